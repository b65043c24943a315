"""Named values that are read, edited and saved whole, such as the vocabulary."""

import sqlite3
from typing import TypeVar

from yoten.project.database import Database, ProjectError
from yoten.project.encoding import decode
from yoten.project.quotations import Cell, Quoting
from yoten.project.undo import Removals

T = TypeVar("T")


class KeptValues:
    """A value that another program changed is never overwritten with an edit of the older one."""

    def __init__(self, database: Database, removals: Removals) -> None:
        self._database, self._removals = database, removals
        with database.reading() as connection:
            self._seen: dict[str, bytes] = dict(connection.execute("SELECT name, value FROM kept"))

    def get(self, name: str, kind: type[T], default: T) -> T:
        stored = self._seen.get(name)
        return default if stored is None else decode(stored, kind)

    def put(self, name: str, value: object) -> None:
        with self._database.held():
            with self._database.writing() as connection:
                encoded = self._removals.erased(connection, Cell("kept", "value", name), value)
                if _stored(connection, name) not in (self._seen.get(name), encoded):
                    raise ProjectError(
                        "Another copy of Yoten has changed this part of the project, so your "
                        "change was not saved. Open the project again to see the other change."
                    )
                connection.execute("REPLACE INTO kept VALUES (?, ?)", (name, encoded))
            self._seen[name] = encoded

    def catch_up(self, quoting: Quoting) -> None:
        """Read again the values that a removal, or its undoing, has changed."""
        with self._database.reading() as connection:
            for name in (str(cell.key) for cell in quoting.cells if cell.table == "kept"):
                if (stored := _stored(connection, name)) is not None:
                    self._seen[name] = stored


def _stored(connection: sqlite3.Connection, name: str) -> bytes | None:
    row = connection.execute("SELECT value FROM kept WHERE name = ?", (name,)).fetchone()
    return bytes(row[0]) if row else None
