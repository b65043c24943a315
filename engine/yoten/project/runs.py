"""Runs as rows of the project file. Requests and results are JSON."""

from collections.abc import Mapping
from datetime import UTC, datetime

import msgspec

from yoten.corpus.documents import Corpus, digest
from yoten.corpus.vocabulary import Vocabulary
from yoten.messages import InputError
from yoten.project.catalogue import RunRecord
from yoten.project.documents import as_json
from yoten.project.project import Project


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
            "created": datetime.now(UTC).isoformat(timespec="seconds"),
            "corpus": state.id if state else None,
            "corpus_name": name,
            "documents": state.fingerprint if state else "",
            "vocabulary": _fingerprint(vocabulary),
            "versions": as_json(versions),
            "request": msgspec.json.encode(request),
            "result": msgspec.json.encode(result),
        }
        added = connection.execute(
            f"INSERT INTO runs ({', '.join(row)}) VALUES (:{', :'.join(row)})", row
        )
        return added.lastrowid or 0


def replace_result(project: Project, run_id: int, result: object) -> None:
    with project.database.writing() as connection:
        change = (msgspec.json.encode(result), run_id)
        if not connection.execute("UPDATE runs SET result = ? WHERE id = ?", change).rowcount:
            raise _removed()


def read_run(project: Project, run_id: int) -> tuple[bytes, bytes]:
    """Return the request and the result, still encoded."""
    with project.database.reading() as connection:
        row = connection.execute(
            "SELECT request, result FROM runs WHERE id = ?", (run_id,)
        ).fetchone()
    if row is None:
        raise _removed()
    return row[0], row[1]


def stale_runs(project: Project) -> list[tuple[RunRecord, bool]]:
    """Pair each run with whether its documents or the vocabulary have changed since."""
    documents: dict[int | None, str] = {info.id: info.fingerprint for info in project.corpora()}
    documents[None] = ""  # a run over documents from outside the project
    vocabulary = _fingerprint(project.vocabulary)
    return [
        (run, (run.documents, run.vocabulary) != (documents.get(run.corpus), vocabulary))
        for run in project.runs()
    ]


def _fingerprint(vocabulary: Vocabulary) -> str:
    return digest(as_json((vocabulary.stop_words, vocabulary.terms, vocabulary.synonyms)))


def _removed() -> InputError:
    return InputError("This run has been removed from the project.")
