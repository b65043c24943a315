"""Saved runs: any request with its result, to be reopened without computing anything."""

from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from yoten.analysis.analyser import corrections_in
from yoten.corpus.documents import Corpus, digest
from yoten.corpus.vocabulary import Vocabulary
from yoten.export.clippings import Inputs
from yoten.language.analyser import words_version
from yoten.messages import later
from yoten.points.edits import codes_in
from yoten.project import runs
from yoten.project.catalogue import RunRecord
from yoten.project.encoding import decode, encode
from yoten.project.project import Project
from yoten.versions import versions_of
from yoten.workspace.workspace import Workspace

Request = TypeVar("Request")
Result = TypeVar("Result")

CHANGED_SINCE = later("The documents or the vocabulary have changed since this run.")
_OTHER_VERSION = later("Another version of Yoten made this run. It is shown as it was saved.")

# Raise it whenever any feature would give another result for the same request and words.
ALGORITHMS_VERSION = "2"
_ALGORITHMS = "algorithms"
# Beside the versions of the code stand those of the inputs.
_EDITS, DOCUMENT_COUNT = "edits", "documents"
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
    inputs: Inputs | None


def save_run(
    workspace: Workspace,
    kind: str,
    corpus: Corpus | str,
    title: str,
    request: object,
    result: object,
    vocabulary: Vocabulary | None = None,
    inputs: Inputs | None = None,
) -> int:
    """Save two dataclasses and return the run's id.

    Given the corpus and the vocabulary that the run began with, it is stale from the start if
    either changed while it ran.
    """
    used = vocabulary or workspace.project.vocabulary
    versions = {**versions_of(*_PACKAGES), _ALGORITHMS: _algorithms()}
    versions[_EDITS] = edits_in(workspace.project) if inputs is None else inputs.edits
    if (state := workspace.project.state_of(corpus)) is not None:
        versions[DOCUMENT_COUNT] = str(state.documents)
    return runs.add_run(workspace.project, kind, corpus, used, title, versions, request, result)


def update_run(workspace: Workspace, run_id: int, result: object, edits: str | None = None) -> None:
    """Give `edits` if it was counted again, under other corrections or codes."""
    runs.replace_result(workspace.project, run_id, result)
    if edits is not None:
        runs.set_version(workspace.project, run_id, _EDITS, edits)


def edits_in(project: Project) -> str:
    """A fingerprint of the corrections and the codebook."""
    codes, corrections = codes_in(project), corrections_in(project)
    is_edited = codes or corrections != type(corrections)()
    return digest(encode((codes, corrections)).decode()) if is_edited else ""


def inputs_now(project: Project, corpus: Corpus | str, edits: str) -> Inputs | None:
    """None for documents from outside the project."""
    state, vocabulary = project.state_of(corpus), runs.fingerprint_of(project.vocabulary)
    return None if state is None else Inputs(state.id, state.fingerprint, vocabulary, edits)


def inputs_of(run: RunRecord) -> Inputs | None:
    edits = run.versions.get(_EDITS, "")
    return None if run.corpus is None else Inputs(run.corpus, run.documents, run.vocabulary, edits)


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
            inputs_of(run),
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
