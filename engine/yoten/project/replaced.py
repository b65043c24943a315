"""The versions of documents that corrections have replaced. They go when their document does."""

import sqlite3
from dataclasses import dataclass, replace
from datetime import datetime

from yoten.corpus.documents import Document
from yoten.messages import InputError
from yoten.project import documents
from yoten.project.documents import COLUMNS, Row, document_as_read, document_of


@dataclass(frozen=True)
class Replaced:
    number: int  # by which to restore it
    when: datetime
    earlier: Document
    current: Document


def correct(connection: sqlite3.Connection, corpus: int, row: Row) -> None:
    """Put `row` in the place of the document with its id. What the user set there stays set."""
    position, old = documents.find_row(connection, corpus, row.id)
    edited, read, new = document_of(old), document_as_read(old), document_of(row)
    fields = {k: v for k, v in edited.metadata.items() if v != read.metadata.get(k)}
    fields |= dict.fromkeys(read.metadata.keys() - edited.metadata.keys())
    metadata = documents.with_fields(new.metadata, fields)
    title = new.title if edited.title == read.title else edited.title
    row = documents.amended(row, replace(new, title=title, metadata=metadata))
    connection.execute(
        f"INSERT INTO replaced (position, replaced, {COLUMNS}) VALUES (?, ?{', ?' * len(old)})",
        (position, documents.now(), *old),
    )
    documents.update(connection, position, row._replace(imported=old.imported))


def restore(connection: sqlite3.Connection, corpus: int, number: int) -> None:
    """The version that gives way is kept in its turn."""
    found = connection.execute(
        f"SELECT {_columns_of('replaced')} {_OF_CORPUS} AND number = ?", (corpus, number)
    ).fetchone()
    if found is None:
        raise InputError("This corpus has no replaced row numbered {number}.", number=number)
    row = Row(*found)
    # Coming from no file, it is not replaced again by the same correction.
    correct(connection, corpus, documents.amended(row, document_as_read(row))._replace(source=""))
    connection.execute("DELETE FROM replaced WHERE number = ?", (number,))
    documents.recount(connection, corpus)


def read_rows(connection: sqlite3.Connection, corpus: int) -> list[tuple[int, Row]]:
    """Return each with the position of its document."""
    rows = connection.execute(f"SELECT position, {_columns_of('replaced')} {_OF_CORPUS}", (corpus,))
    return [(position, Row(*rest)) for position, *rest in rows]


def read_replaced(connection: sqlite3.Connection, corpus: int) -> list[Replaced]:
    """List the latest first."""
    rows = connection.execute(
        f"SELECT number, replaced, {_columns_of('replaced')}, {_columns_of('documents')}"
        f" {_OF_CORPUS} ORDER BY replaced DESC, number",
        (corpus,),
    )
    size = len(Row._fields)
    return [
        Replaced(
            number,
            datetime.fromisoformat(when),
            document_of(Row(*both[:size])),
            document_of(Row(*both[size:])),
        )
        for number, when, *both in rows
    ]


_OF_CORPUS = "FROM replaced CROSS JOIN documents USING (position) WHERE corpus = ?"


def _columns_of(table: str) -> str:
    # Undo may have given the document another id.
    return ", ".join(f"{'documents' if name == 'id' else table}.{name}" for name in Row._fields)
