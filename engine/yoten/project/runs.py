"""Runs as rows of the project file. Requests and results are JSON."""

import sqlite3
from collections.abc import Mapping

from yoten.corpus.documents import Corpus, digest
from yoten.corpus.vocabulary import Vocabulary
from yoten.messages import InputError
from yoten.project.catalogue import RunRecord
from yoten.project.documents import as_json, now
from yoten.project.encoding import encode
from yoten.project.project import Project
from yoten.project.quotations import Cell
from yoten.project.undo import outdated


def add_run(
    project: Project,
    kind: str,
    corpus: Corpus | str,
    vocabulary: Vocabulary,
    title: str,
    versions: Mapping[str, str],
    request: object,
    result: object,
) -> int:
    state = project.state_of(corpus)
    name = corpus if isinstance(corpus, str) else corpus.name
    with project.changing() as connection:
        row = {
            "kind": kind,
            "title": title,
            "created": now(),
            "corpus": state.id if state else None,
            "corpus_name": name,
            "documents": state.fingerprint if state else "",
            "vocabulary": fingerprint_of(vocabulary),
            "versions": as_json(versions),
            "request": b"",
            "result": b"",
        }
        added = connection.execute(
            f"INSERT INTO runs ({', '.join(row)}) VALUES (:{', :'.join(row)})", row
        )
        run_id = added.lastrowid or 0
        _save(project, connection, run_id, request=request, result=result)
        return run_id


def replace_result(project: Project, run_id: int, result: object) -> None:
    with project.database.writing() as connection:
        _save(project, connection, run_id, result=result)


def set_version(project: Project, run_id: int, name: str, version: str) -> None:
    with project.changing() as connection:
        change = (as_json({name: version}), run_id)
        connection.execute(
            "UPDATE runs SET versions = json_patch(versions, ?) WHERE id = ?", change
        )


def _save(project: Project, connection: sqlite3.Connection, run_id: int, **parts: object) -> None:
    """A run of documents that have changed since it began may hold text that was removed."""
    found = connection.execute(
        "SELECT corpus, corpus IS NULL OR documents IS fingerprint"
        " FROM runs LEFT JOIN corpora ON corpora.id = corpus WHERE runs.id = ?",
        (run_id,),
    ).fetchone()
    if found is None:
        raise _removed()
    corpus, is_current = found
    if not is_current and not project.removals.are_all_known(connection):
        raise outdated()
    for column, value in parts.items():
        if is_current and corpus is not None:
            encoded = encode(value)
        else:
            cell, drawn_from = Cell("runs", column, run_id), corpus if column == "result" else None
            encoded = project.removals.erased(connection, cell, value, drawn_from)
        connection.execute(f"UPDATE runs SET {column} = ? WHERE id = ?", (encoded, run_id))


def read_run(project: Project, run_id: int) -> tuple[bytes, bytes]:
    """Return the request and the result, still encoded."""
    with project.database.reading() as connection:
        row = connection.execute(
            "SELECT request, result FROM runs WHERE id = ?", (run_id,)
        ).fetchone()
    if row is None:
        raise _removed()
    return row[0], row[1]


def read_request(project: Project, run_id: int) -> bytes:
    with project.database.reading() as connection:
        row = connection.execute("SELECT request FROM runs WHERE id = ?", (run_id,)).fetchone()
    if row is None:
        raise _removed()
    return bytes(row[0])


def stale_runs(project: Project) -> list[tuple[RunRecord, bool]]:
    """Pair each run with whether its documents or the vocabulary have changed since."""
    documents: dict[int | None, str] = {info.id: info.fingerprint for info in project.corpora()}
    documents[None] = ""  # a run over documents from outside the project
    vocabulary = fingerprint_of(project.vocabulary)
    return [
        (run, (run.documents, run.vocabulary) != (documents.get(run.corpus), vocabulary))
        for run in project.runs()
    ]


def fingerprint_of(vocabulary: Vocabulary) -> str:
    return digest(as_json((vocabulary.stop_words, vocabulary.terms, vocabulary.synonyms)))


def _removed() -> InputError:
    return InputError("This run has been removed from the project.")
