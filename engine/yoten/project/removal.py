"""Rows taken out of the file, and held in memory so that they can be put back."""

import sqlite3
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import Any

from yoten.messages import InputError
from yoten.project import documents
from yoten.project.catalogue import read_corpora


@dataclass
class Removal:
    label: str  # what was removed, for the Undo command
    corpus: int | None = None  # the corpus whose documents changed
    _rows: dict[str, list[tuple[Any, ...]]] = field(default_factory=dict)

    def take(
        self, connection: sqlite3.Connection, table: str, where: str, keys: Iterable[object]
    ) -> None:
        """Delete the rows that meet `where` for any of `keys`."""
        rows = self._rows.setdefault(table, [])
        for key in keys:
            rows += connection.execute(f"SELECT * FROM {table} WHERE {where}", (key,))
            connection.execute(f"DELETE FROM {table} WHERE {where}", (key,))
        self._recount(connection)

    def restore(self, connection: sqlite3.Connection) -> None:
        """Put the rows back. Whatever has taken the name or id of one meanwhile stays too."""
        corpora = read_corpora(connection)
        for key, name, *rest in self._rows.get("corpora", ()):
            _insert(connection, "corpora", [(key, free_name(name, corpora), *rest)])
        if self.corpus not in {None, *(info.id for info in read_corpora(connection).values())}:
            raise InputError("The corpus that held these documents has been removed.")
        _insert(connection, "documents", self._documents_to_restore(connection))
        for table in ("queries", "runs"):
            _insert(connection, table, self._rows.get(table, []))
        self._recount(connection)

    def _documents_to_restore(self, connection: sqlite3.Connection) -> list[tuple[Any, ...]]:
        present = dict(
            connection.execute(
                "SELECT id, fingerprint FROM documents WHERE corpus = ?", (self.corpus,)
            )
        )
        rows = []
        for position, corpus, key, language, fingerprint, *rest in self._rows.get("documents", ()):
            if present.get(key) != fingerprint:  # or else it has been imported again
                free = free_name(key, present)
                present[free] = fingerprint
                rows.append((position, corpus, free, language, fingerprint, *rest))
        return rows

    def _recount(self, connection: sqlite3.Connection) -> None:
        if self.corpus is not None:
            documents.recount(connection, self.corpus)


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
