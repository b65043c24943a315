"""What a project holds, without the bulk. It stays in memory, so listing never waits for a save."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime

import msgspec

from yoten.corpus.documents import Language


@dataclass(frozen=True)
class CorpusInfo:
    name: str
    documents: int
    languages: tuple[Language, ...]  # the commonest first
    id: int
    fingerprint: str  # of its documents: undoing a change brings the old one back
    revision: int  # grows with every change, to citations too


@dataclass(frozen=True)
class SavedQuery:
    id: int
    name: str
    text: str


@dataclass(frozen=True)
class RunRecord:
    """A saved run, with the fingerprints that its inputs had."""

    id: int
    kind: str
    title: str
    created: datetime
    corpus: int | None
    corpus_name: str  # shown once the corpus is gone
    documents: str
    vocabulary: str
    versions: dict[str, str]


@dataclass(frozen=True)
class Catalogue:
    corpora: dict[str, CorpusInfo]
    queries: tuple[SavedQuery, ...]
    runs: tuple[RunRecord, ...]  # the newest first


def read_catalogue(connection: sqlite3.Connection) -> Catalogue:
    queries = connection.execute("SELECT id, name, text FROM queries ORDER BY id")
    return Catalogue(
        read_corpora(connection),
        tuple(SavedQuery(*row) for row in queries),
        _read_runs(connection),
    )


def read_corpora(connection: sqlite3.Connection) -> dict[str, CorpusInfo]:
    corpora = {}
    for name, languages, *rest in connection.execute(
        "SELECT name, languages, id, fingerprint, revision FROM corpora ORDER BY id"
    ):
        counts = msgspec.json.decode(languages, type=dict[Language, int])
        corpora[name] = CorpusInfo(name, sum(counts.values()), tuple(counts), *rest)
    return corpora


def _read_runs(connection: sqlite3.Connection) -> tuple[RunRecord, ...]:
    rows = connection.execute(
        "SELECT id, kind, title, created, corpus, corpus_name, documents, vocabulary, versions"
        " FROM runs ORDER BY id DESC"
    )
    names = [column[0] for column in rows.description]
    records = [dict(zip(names, row, strict=True)) for row in rows]
    for record in records:
        record["versions"] = msgspec.json.decode(record["versions"])
    return msgspec.convert(records, tuple[RunRecord, ...])
