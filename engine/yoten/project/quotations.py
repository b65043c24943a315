"""Finding and erasing removed documents' text in a project's runs, queries and kept values."""

import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from yoten.corpus.documents import Document
from yoten.project import documents
from yoten.project.catalogue import read_corpora
from yoten.project.erasure import Erased, Erasure, restored


class Cell(NamedTuple):
    table: str
    column: str
    key: int | str  # the row's id, or a kept value's name

    @property
    def where(self) -> str:
        return "WHERE name = ?" if self.table == "kept" else "WHERE id = ?"


# Wherever the user's text can be, besides documents, their earlier versions and the cache.
_COLUMNS = {"runs": ("result", "request", "title"), "queries": ("name", "text"), "kept": ("value",)}


@dataclass
class Quoting:
    """Where the text of some documents is, and what is left without it."""

    cells: dict[Cell, tuple[Any, Erased]] = field(default_factory=dict)  # before, and after
    whole_runs: list[int] = field(default_factory=list)  # from which it cannot be taken

    def erase(self, connection: sqlite3.Connection) -> None:
        for cell, (before, erased) in self.cells.items():
            _write(connection, cell, erased.value, is_json=not isinstance(before, _Plain))

    def restore(self, connection: sqlite3.Connection) -> None:
        for cell, (before, erased) in self.cells.items():
            query = f"SELECT {cell.column} FROM {cell.table} {cell.where}"
            for (stored,) in connection.execute(query, (cell.key,)).fetchall():
                now = _decoded(stored)
                value = before if now == erased.value else restored(now, erased.originals)
                _write(connection, cell, value, is_json=isinstance(stored, bytes))


class _Plain(str):
    """A column's own text, as against a string that is stored as JSON."""


class _Remaining:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def __iter__(self) -> Iterator[Document]:
        rows = self._connection.execute(f"SELECT {documents.COLUMNS} FROM documents")
        return (documents.decoded(documents.Row(*row)) for row in rows)

    def texts_of(self, document_id: str) -> list[str]:
        query = "SELECT text FROM documents WHERE corpus IN (SELECT id FROM corpora) AND id = ?"
        return [text for (text,) in self._connection.execute(query, (document_id,))]


def erasure_of(connection: sqlite3.Connection, removed: Sequence[Document], corpus: int) -> Erasure:
    """Call it once `removed` have left `corpus`."""
    erasure = Erasure(removed, _Remaining(connection))
    erasure.other_corpora = {n for n, info in read_corpora(connection).items() if info.id != corpus}
    return erasure


def find_quoting(
    connection: sqlite3.Connection, removed: Sequence[Document], corpus: int
) -> Quoting:
    """A corpus that has gone takes its runs with it, since nothing would be left of them."""
    erasure, quoting = erasure_of(connection, removed, corpus), Quoting()
    own = {run for (run,) in connection.execute("SELECT id FROM runs WHERE corpus = ?", (corpus,))}
    if all(info.id != corpus for info in read_corpora(connection).values()):
        quoting.whole_runs += sorted(own)
        erasure.spoilt_runs |= own
    for table, columns in _COLUMNS.items():
        query = f"SELECT {'name' if table == 'kept' else 'id'}, {', '.join(columns)} FROM {table}"
        for key, *stored in connection.execute(query):
            for column, each in zip(columns, stored, strict=True):
                if table == "runs" and key in quoting.whole_runs:
                    break
                derived = column == "result" and key in own
                erased = erasure.erase(before := _decoded(each), derived=derived)
                if derived and (erased.lost_words or erased.is_unsafe):
                    erasure.spoilt_runs.add(key)
                if derived and erased.is_unsafe:
                    quoting.whole_runs.append(key)
                elif erased.value != before:
                    quoting.cells[Cell(table, column, key)] = (before, erased)
    return quoting


def _decoded(stored: str | bytes) -> Any:
    if isinstance(stored, str):
        return _Plain(stored)
    try:
        return msgspec.json.decode(stored)
    except (msgspec.DecodeError, UnicodeDecodeError):  # damaged, yet its words can still be read
        return stored.decode(errors="replace")


def _write(connection: sqlite3.Connection, cell: Cell, value: Any, *, is_json: bool) -> None:
    connection.execute(
        f"UPDATE {cell.table} SET {cell.column} = ? {cell.where}",
        (msgspec.json.encode(value) if is_json else str(value), cell.key),
    )
