"""Documents as rows of the project file."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple, TypeAlias, cast

import msgspec

from yoten.corpus.documents import Document, Language, Origin, digest
from yoten.messages import InputError

Fields: TypeAlias = Mapping[str, Any]  # values by name. None takes the field away

PAGE = 2000  # rows read at a time, between which other threads can use the file

_decode_origin = msgspec.json.Decoder(Origin).decode
_decode_metadata = msgspec.json.Decoder(dict[str, Any]).decode


class Row(NamedTuple):
    """A document made ready beforehand, so that the transaction that saves it is short."""

    id: str
    language: str
    fingerprint: str  # of what it says, whatever its id and origin
    source: str  # the place of the file that it cites
    title: str
    origin: str
    metadata: str
    text: str
    series: str  # shared by the rows of a file and of its versions
    given_id: str  # the id in the file, which another file's row may have taken here
    as_read: str  # the file's title and metadata, if the user has changed them
    imported: str  # when its first version was; "" if before format version 2


COLUMNS = ", ".join(Row._fields)


def row_of(
    document: Document, imported: str, source: str = "", series: str = "", given_id: str = ""
) -> Row:
    d = document
    metadata = as_json(d.metadata)
    fingerprint = digest(d.language, d.title, metadata, d.text)
    said = (d.title, as_json(d.origin), metadata, d.text)
    return Row(d.id, d.language, fingerprint, source, *said, series, given_id, "", imported)


def amended(row: Row, edited: Document) -> Row:
    """Give a row the user's title and metadata, remembering the file's for the next import."""
    read = document_as_read(row)
    original = (read.title, read.metadata)
    as_read = "" if (edited.title, edited.metadata) == original else as_json(original)
    return row_of(edited, row.imported, row.source, row.series, row.given_id)._replace(
        as_read=as_read
    )


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def as_json(value: object) -> str:
    return msgspec.json.encode(value, enc_hook=str).decode()


def insert(connection: sqlite3.Connection, corpus: int, rows: Iterable[Row]) -> None:
    connection.executemany(
        f"INSERT INTO documents (corpus, {COLUMNS}) VALUES ({corpus:d}{', ?' * len(Row._fields)})",
        rows,
    )


def read_page(connection: sqlite3.Connection, corpus: int, after: int) -> dict[int, Document]:
    """Return the next documents of a corpus, by position."""
    rows = read_rows(connection, corpus, after)
    return {position: document_of(row) for position, row in rows.items()}


def read_at(connection: sqlite3.Connection, positions: Sequence[int]) -> dict[int, Document]:
    marks = ",".join("?" * len(positions))
    query = f"SELECT position, {COLUMNS} FROM documents WHERE position IN ({marks})"
    return {at: document_of(Row(*rest)) for at, *rest in connection.execute(query, positions)}


def document_of(row: Row) -> Document:
    # SQLite checks its own structures, but not the bytes within a value.
    if row.fingerprint != digest(row.language, row.title, row.metadata, row.text):
        raise sqlite3.DatabaseError(f"document {row.id} does not match its fingerprint")
    return decoded(row)


def decoded(row: Row) -> Document:
    """Without the check for damage, which must not stand in the way of a removal."""
    metadata, origin = _decode_metadata(row.metadata), _decode_origin(row.origin)
    language = cast(Language, row.language)
    return Document(row.id, row.text, language, row.title, metadata, origin, row.imported)


def document_as_read(row: Row) -> Document:
    if not row.as_read:
        return decoded(row)
    title, metadata = msgspec.json.decode(row.as_read, type=tuple[str, dict[str, Any]])
    return replace(decoded(row), title=title, metadata=metadata)


def find_row(connection: sqlite3.Connection, corpus: int, document_id: str) -> tuple[int, Row]:
    query = f"SELECT position, {COLUMNS} FROM documents WHERE corpus = ? AND id = ?"
    if (found := connection.execute(query, (corpus, document_id)).fetchone()) is None:
        raise InputError("This document has been removed.")
    return found[0], Row(*found[1:])


def update(connection: sqlite3.Connection, position: int, row: Row) -> None:
    values = ", ".join("?" * len(row))
    query = f"UPDATE documents SET ({COLUMNS}) = ({values}) WHERE position = ?"
    connection.execute(query, (*row, position))


def read_rows(connection: sqlite3.Connection, corpus: int, after: int) -> dict[int, Row]:
    """Like `read_page`, without decoding."""
    rows = connection.execute(
        f"SELECT position, {COLUMNS} FROM documents"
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
    position, row = find_row(connection, corpus, document_id)
    update(connection, position, amended(row, replace(document_of(row), title=title)))
    recount(connection, corpus)


def set_fields(connection: sqlite3.Connection, corpus: int, given: Mapping[str, Fields]) -> None:
    """Set each document's, by its id. Its other fields stay."""
    changed = False
    for document_id, fields in given.items():
        position, row = find_row(connection, corpus, document_id)
        document = document_of(row)
        if (metadata := with_fields(document.metadata, fields)) != document.metadata:
            update(connection, position, amended(row, replace(document, metadata=metadata)))
            changed = True
    if changed:
        recount(connection, corpus)


def with_fields(metadata: Mapping[str, Any], fields: Fields) -> dict[str, Any]:
    merged = {**metadata, **fields}
    return {name: v for name, v in merged.items() if v is not None or name not in fields}
