"""Rows taken out of the file, and held in memory so that they can be put back."""

import sqlite3
from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import Any

from yoten.project import documents
from yoten.project.catalogue import CorpusInfo, read_corpora


@dataclass
class Removal:
    label: str  # what was removed, for the Undo command
    corpus: CorpusInfo | None = None  # the one that lost documents, as it was before
    _rows: dict[str, list[tuple[Any, ...]]] = field(default_factory=dict)
    _last_position: int = 0  # documents beyond it were added after the removal

    @property
    def took_something(self) -> bool:
        return any(self._rows.values())

    def take(
        self, connection: sqlite3.Connection, table: str, where: str, keys: Iterable[object]
    ) -> None:
        """Delete the rows that meet `where` for any of `keys`."""
        last = connection.execute("SELECT max(position) FROM documents").fetchone()[0]
        self._last_position = last or 0
        rows = self._rows.setdefault(table, [])
        for key in keys:
            rows += connection.execute(f"SELECT * FROM {table} WHERE {where}", (key,))
            connection.execute(f"DELETE FROM {table} WHERE {where}", (key,))
        self._recount(connection)

    def restore(self, connection: sqlite3.Connection) -> None:
        """Put the rows back. Whatever has taken the name or id of one meanwhile stays too."""
        if self.corpus is not None:
            corpora = read_corpora(connection)
            if all(info.id != self.corpus.id for info in corpora.values()):
                name = free_name(self.corpus.name, corpora)
                row = (self.corpus.id, name, "{}", "", self.corpus.revision)
                _insert(connection, "corpora", [row])
            _insert(connection, "documents", self._missing_documents(connection, self.corpus.id))
        for table in ("queries", "runs"):
            _insert(connection, table, self._rows.get(table, []))
        self._recount(connection)

    def _missing_documents(
        self, connection: sqlite3.Connection, corpus: int
    ) -> list[tuple[Any, ...]]:
        """Leave out the documents that have been imported again since their removal."""
        present = connection.execute(
            "SELECT id, position, fingerprint, source FROM documents WHERE corpus = ?", (corpus,)
        ).fetchall()
        ids = {key for key, *_ in present}
        again = Counter(tuple(content) for _, at, *content in present if at > self._last_position)
        rows = []
        for position, _, key, language, fingerprint, source, *rest in self._rows["documents"]:
            if again[fingerprint, source]:
                again[fingerprint, source] -= 1
            else:
                ids.add(free := free_name(key, ids))
                rows.append((position, corpus, free, language, fingerprint, source, *rest))
        return rows

    def _recount(self, connection: sqlite3.Connection) -> None:
        if self.corpus is not None:
            documents.recount(connection, self.corpus.id)


def free_name(name: str, taken: Container[str]) -> str:
    """Return `name`, or if it is taken the first free one of "name (2)", "name (3)" and so on."""
    free, number = name, 1
    while free in taken:
        number += 1
        free = f"{name} ({number})"
    return free


def _insert(connection: sqlite3.Connection, table: str, rows: list[tuple[Any, ...]]) -> None:
    if rows:
        connection.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows[0]))})", rows)
