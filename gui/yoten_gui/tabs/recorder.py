"""Keeping a run in the project, as its result arrives and changes."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from yoten.corpus.face import Corpus
from yoten.messages import InputError
from yoten.workspace.face import RunInfo, edits_in, inputs_now, save_run, update_run
from yoten_gui import jobs
from yoten_gui.session import Session


class Recorder(QObject):
    """One per run. The session owns its job, so that starting another run loses nothing."""

    failed = Signal(object)  # InputError

    def __init__(
        self,
        session: Session,
        kind: str,
        corpus: Corpus | str,
        title: str,
        request: object,
        saved: RunInfo | None = None,
    ) -> None:
        super().__init__()
        self.run_id = None if saved is None else saved.id
        self._session, self._workspace = session, session.workspace
        project = session.project
        self.inputs = saved.inputs if saved else inputs_now(project, corpus, edits_in(project))
        self._edits: str | None = None  # once it has been counted again under others
        self._run = (kind, corpus, title, request)
        self.vocabulary = session.project.vocabulary  # as it was when the run began
        self.has_failed = False
        self._latest: object = None
        self._written: object = None

    @property
    def corpus_name(self) -> str:
        """Today's, or the last that is known if it has been removed."""
        corpus, own = self._run[1], self.inputs and self.inputs.corpus
        names = (info.name for info in self._workspace.project.corpora() if info.id == own)
        return next(names, corpus if isinstance(corpus, str) else corpus.name)

    def note_edits(self, edits: str) -> None:
        """The next result was counted under these corrections and codes."""
        self._edits, self.inputs = edits, self.inputs and replace(self.inputs, edits=edits)

    def record(self, result: object) -> None:
        self._latest, session = result, self._session
        work = jobs.saving(self._write)
        jobs.start(session, work, lambda _: session.runs_changed.emit(), self._fail)

    def _fail(self, error: InputError) -> None:
        self.has_failed = True
        self.failed.emit(error)
        self._session.runs_changed.emit()

    def _write(self) -> None:
        """Of several writes that are waiting, the first saves the latest result."""
        if (result := self._latest) is self._written:
            return
        if self.run_id is None:
            self.run_id = save_run(
                self._workspace, *self._run, result, self.vocabulary, self.inputs
            )
        else:
            update_run(self._workspace, self.run_id, result, self._edits)
        self._written = result
