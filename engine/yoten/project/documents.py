"""Documents as rows of the project file."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple, cast

import msgspec

from yoten.corpus.documents import Document, Language, Origin, digest

PAGE = 2000  # rows read at a time, between which other threads can use the file

decode_origin = msgspec.json.Decoder(Origin).decode
_decode_metadata = msgspec.json.Decoder(dict[str, Any]).decode


class Row(NamedTuple):
    """A document made ready beforehand, so that the transaction that saves it is short."""

    id: str
    language: str
    fingerprint: str  # of what it says, whatever its id and origin
    source: str
    title: str
    origin: str
    metadata: str
    text: str


def row_of(document: Document, source: str = "") -> Row:
    """`source` is a key by which the document's file is known again."""
    d = document
    metadata = as_json(d.metadata)
    fingerprint = digest(d.language, d.title, metadata, d.text)
    return Row(d.id, d.language, fingerprint, source, d.title, as_json(d.origin), metadata, d.text)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def insert(connection: sqlite3.Connection, corpus: int, rows: Iterable[Row]) -> None:
    connection.executemany(
        f"INSERT INTO documents (corpus, {', '.join(Row._fields)})"
        f" VALUES ({corpus:d}{', ?' * len(Row._fields)})",
        rows,
    )


def read_page(connection: sqlite3.Connection, corpus: int, after: int) -> dict[int, Document]:
    """Return the next documents of a corpus, by position."""
    rows = read_rows(connection, corpus, after)
    return {position: _document_of(row) for position, row in rows.items()}


def _document_of(row: Row) -> Document:
    # SQLite checks its own structures, but not the bytes within a value.
    if row.fingerprint != digest(row.language, row.title, row.metadata, row.text):
        raise sqlite3.DatabaseError(f"document {row.id} does not match its fingerprint")
    metadata, origin = _decode_metadata(row.metadata), decode_origin(row.origin)
    return Document(row.id, row.text, cast(Language, row.language), row.title, metadata, origin)


def read_rows(connection: sqlite3.Connection, corpus: int, after: int) -> dict[int, Row]:
    """Like `read_page`, without decoding."""
    rows = connection.execute(
        f"SELECT position, {', '.join(Row._fields)} FROM documents"
        " WHERE corpus = ? AND position > ? ORDER BY position LIMIT ?",
        (corpus, after, PAGE),
    )
    return {position: Row(*rest) for position, *rest in rows}


def recount(connection: sqlite3.Connection, corpus: int) -> None:
    """Bring a corpus's counts and fingerprint up to date with its documents."""
    rows = connection.execute(
        "SELECT language, position || ':' || fingerprint FROM documents"
        " WHERE corpus = ? ORDER BY position",
        (corpus,),
    ).fetchall()
    languages = dict(Counter(language for language, _ in rows).most_common())
    connection.execute(
        "UPDATE corpora SET languages = ?, fingerprint = ?, revision = revision + 1 WHERE id = ?",
        (as_json(languages), digest("".join(fingerprint for _, fingerprint in rows)), corpus),
    )


def new_corpus(connection: sqlite3.Connection, name: str) -> int:
    added = connection.execute("INSERT INTO corpora VALUES (NULL, ?, '{}', '', 0)", (name,))
    return added.lastrowid or 0


def retitle(connection: sqlite3.Connection, corpus: int, document_id: str, title: str) -> None:
    where = "WHERE corpus = ? AND id = ?"
    for language, metadata, text in connection.execute(
        f"SELECT language, metadata, text FROM documents {where}", (corpus, document_id)
    ).fetchall():
        fingerprint = digest(language, title, metadata, text)
        connection.execute(
            f"UPDATE documents SET title = ?, fingerprint = ? {where}",
            (title, fingerprint, corpus, document_id),
        )
    recount(connection, corpus)
