"""Words and events kept in the project file. They can be made again, so losing them is no error."""

import sqlite3
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from yoten.corpus.documents import Document
from yoten.project.database import Database, ProjectError
from yoten.project.undo import Removals

_BATCH = 900  # rows in a transaction: few enough that no other thread waits long
_FLUSH_SECONDS = 2.0  # every save waits for the disk, so small batches are gathered


class StoredCache:
    def __init__(self, database: Database, removals: Removals) -> None:
        self._database, self._removals = database, removals
        self._unsaved: dict[str, bytes] = {}
        self._flushed = -_FLUSH_SECONDS

    def get(self, keys: Sequence[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        for start in range(0, len(keys), _BATCH):
            batch = keys[start : start + _BATCH]
            query = f"SELECT key, value FROM cache WHERE key IN ({','.join('?' * len(batch))})"
            with suppress(ProjectError), self._database.reading() as connection:
                found.update((key, self._unsaved[key]) for key in batch if key in self._unsaved)
                found.update(connection.execute(query, batch))
        return found

    def put(self, items: Mapping[str, bytes], documents: Iterable[Document]) -> None:
        with self._database.held():
            if not self._removals.include_any(documents):
                self._unsaved.update(items)
        if time.monotonic() - self._flushed >= _FLUSH_SECONDS:
            self.flush()

    def flush(self) -> None:
        with self._database.held():
            keys = sorted(self._unsaved)
        for start in range(0, len(keys), _BATCH):
            # Rows stay in `_unsaved` until their turn, so that a removal meanwhile drops them.
            with self._database.held(), suppress(ProjectError):
                batch = [key for key in keys[start : start + _BATCH] if key in self._unsaved]
                rows = [(key, self._unsaved.pop(key)) for key in batch]
                # Waiting for this program's threads, but not for another program.
                with self._database.writing(wait=False) as connection:
                    if self._removals.are_all_known(connection):
                        connection.executemany("REPLACE INTO cache VALUES (?, ?)", rows)
        self._flushed = time.monotonic()

    def clear(self, connection: sqlite3.Connection) -> None:
        self._unsaved.clear()
        connection.execute("DELETE FROM cache")
