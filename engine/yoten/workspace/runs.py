"""Saved runs: any request with its result, to be reopened without computing anything."""

from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from yoten.corpus.documents import Corpus
from yoten.corpus.vocabulary import Vocabulary
from yoten.language.analyser import words_version
from yoten.messages import later
from yoten.project import runs
from yoten.project.catalogue import RunRecord
from yoten.project.encoding import decode
from yoten.versions import versions_of
from yoten.workspace.workspace import Workspace

Request = TypeVar("Request")
Result = TypeVar("Result")

CHANGED_SINCE = later("The documents or the vocabulary have changed since this run.")
_OTHER_VERSION = later("Another version of Yoten made this run. It is shown as it was saved.")

# Raise it whenever any feature would give another result for the same request and words.
ALGORITHMS_VERSION = "2"
_ALGORITHMS = "algorithms"
# What the words, events and numbers of a result depend on.
_PACKAGES = ("yoten", "numpy", "numba", "scipy", "unidic-lite", "ja-ginza", "jieba", "spacy")


@dataclass(frozen=True)
class RunInfo:
    id: int
    kind: str
    title: str
    corpus: str  # its name
    created: datetime
    stale: str  # a `later` template on why it might now come out differently; or empty
    versions: dict[str, str]


def save_run(
    workspace: Workspace,
    kind: str,
    corpus: Corpus | str,
    title: str,
    request: object,
    result: object,
    vocabulary: Vocabulary | None = None,
) -> int:
    """Save two dataclasses and return the run's id.

    Given the corpus and the vocabulary that the run began with, it is stale from the start if
    either changed while it ran.
    """
    used = vocabulary or workspace.project.vocabulary
    versions = {**versions_of(*_PACKAGES), _ALGORITHMS: _algorithms()}
    return runs.add_run(workspace.project, kind, corpus, used, title, versions, request, result)


def update_run(workspace: Workspace, run_id: int, result: object) -> None:
    runs.replace_result(workspace.project, run_id, result)


def list_runs(workspace: Workspace) -> list[RunInfo]:
    """List the runs, the newest first. This never waits for the disk."""
    return [
        RunInfo(
            run.id,
            run.kind,
            run.title,
            run.corpus_name,
            run.created,
            _why_stale(run, changed),
            run.versions,
        )
        for run, changed in runs.stale_runs(workspace.project)
    ]


def load_run(
    workspace: Workspace, run_id: int, request_type: type[Request], result_type: type[Result]
) -> tuple[Request, Result]:
    request, result = runs.read_run(workspace.project, run_id)
    return decode(request, request_type), decode(result, result_type)


def _algorithms() -> str:
    return f"{ALGORITHMS_VERSION}.{words_version()}"


def _why_stale(run: RunRecord, changed: bool) -> str:
    if changed:
        return CHANGED_SINCE
    return "" if run.versions.get(_ALGORITHMS) == _algorithms() else _OTHER_VERSION
