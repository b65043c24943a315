"""Keeping a run in the project, as its result arrives and changes."""

from PySide6.QtCore import QObject, Signal

from yoten.corpus.face import Corpus
from yoten.workspace.face import save_run, update_run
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
        run_id: int | None = None,
    ) -> None:
        super().__init__()
        self.run_id = run_id
        self._session, self._workspace = session, session.workspace
        self.corpus_name = corpus if isinstance(corpus, str) else corpus.name
        self._run = (kind, corpus, title, request)
        self.vocabulary = session.project.vocabulary  # as it was when the run began
        self._latest: object = None
        self._written: object = None

    def record(self, result: object) -> None:
        self._latest, session = result, self._session
        work = jobs.saving(self._write)
        jobs.start(session, work, lambda _: session.runs_changed.emit(), self.failed.emit)

    def _write(self) -> None:
        """Of several writes that are waiting, the first saves the latest result."""
        if (result := self._latest) is self._written:
            return
        if self.run_id is None:
            self.run_id = save_run(self._workspace, *self._run, result, self.vocabulary)
        else:
            update_run(self._workspace, self.run_id, result)
        self._written = result
