"""Rows taken out of the file, and held in memory so that they can be put back."""

import sqlite3
from collections import Counter
from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass, field
from typing import Any

from yoten.corpus.documents import Document
from yoten.project import documents
from yoten.project.catalogue import CorpusInfo, read_corpora
from yoten.project.documents import Row
from yoten.project.quotations import Quoting, find_quoting

_ROW = slice(-len(Row._fields), None)  # of a row of `documents` or of `replaced`


@dataclass
class Removal:
    label: str  # what was removed, for the Undo command
    corpus: CorpusInfo | None = None  # the one that lost documents, as it was before
    documents: list[Document] = field(default_factory=list)  # in every version
    quoting: Quoting | None = None  # None if their quotations were kept
    _rows: dict[str, list[tuple[Any, ...]]] = field(default_factory=dict)
    _last_position: int = 0  # documents beyond it were added after the removal

    @property
    def took_something(self) -> bool:
        return any(self._rows.values())

    def take(
        self, connection: sqlite3.Connection, table: str, where: str, keys: Iterable[object]
    ) -> None:
        """Delete the rows that meet `where` for any of `keys`."""
        rows = self._rows.setdefault(table, [])
        for key in keys:
            rows += connection.execute(f"SELECT * FROM {table} WHERE {where}", (key,))
            connection.execute(f"DELETE FROM {table} WHERE {where}", (key,))

    def take_documents(
        self, connection: sqlite3.Connection, corpus: CorpusInfo, ids: Collection[str] | None
    ) -> None:
        """Take their earlier versions too. With no `ids`, take the corpus."""
        self.corpus = corpus
        last = connection.execute("SELECT max(position) FROM documents").fetchone()[0]
        self._last_position = last or 0
        if ids is None:
            self.take(connection, "corpora", "id = ?", [corpus.id])
            self.take(connection, "documents", "corpus = ?", [corpus.id])
        else:
            self.take(connection, "documents", f"corpus = {corpus.id:d} AND id = ?", ids)
        self.take(connection, "replaced", "position = ?", (r[0] for r in self._rows["documents"]))
        rows = [Row(*row[_ROW]) for row in (*self._rows["documents"], *self._rows["replaced"])]
        self.documents = [*map(documents.decoded, rows)]
        self.documents += (documents.document_as_read(row) for row in rows if row.as_read)
        documents.recount(connection, corpus.id)

    def take_quotations(self, connection: sqlite3.Connection) -> Quoting:
        if self.corpus is None or not self.documents:
            return Quoting()
        self.quoting = find_quoting(connection, self.documents, self.corpus.id)
        self.quoting.erase(connection)
        self.take(connection, "runs", "id = ?", self.quoting.whole_runs)
        return self.quoting

    def restore(self, connection: sqlite3.Connection) -> None:
        """Put the rows back. Whatever has taken the name or id of one meanwhile stays too."""
        if self.corpus is not None:
            corpora = read_corpora(connection)
            if all(info.id != self.corpus.id for info in corpora.values()):
                name = free_name(self.corpus.name, corpora)
                row = (self.corpus.id, name, "{}", "", self.corpus.revision)
                _insert(connection, "corpora", [row])
            missing = self._missing_documents(connection, self.corpus.id)
            _insert(connection, "documents", missing)
            back = {position for position, *_ in missing}
            _insert(connection, "replaced", [r for r in self._rows["replaced"] if r[1] in back])
            documents.recount(connection, self.corpus.id)
        for table in ("queries", "runs"):
            _insert(connection, table, self._rows.get(table, []))
        if self.quoting is not None:
            self.quoting.restore(connection)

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
