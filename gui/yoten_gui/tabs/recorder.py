"""Keeping a run in the project, as its result arrives and changes."""

import threading
from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from yoten.corpus.documents import Corpus
from yoten.messages import InputError
from yoten.work import at_once
from yoten.workspace import runs
from yoten_gui.jobs import Job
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
        self._run = (kind, corpus, title, request)
        self.vocabulary = session.project.vocabulary  # as it was when the run began
        self._lock = threading.Lock()
        self._latest: object = None
        self._written: object = None

    def record(self, result: object) -> None:
        self._latest = result
        job = Job(self._session)
        job.stopped.connect(lambda: self._flush())
        job.start(
            at_once(self._write), lambda _: self._session.runs_changed.emit(), self.failed.emit
        )
        job.busy_changed.connect(job.deleteLater)

    def _write(self) -> None:
        """Whichever job comes first writes the latest result, and leaves the others nothing."""
        with self._lock:
            if (result := self._latest) is self._written:
                return
            if self.run_id is None:
                self.run_id = runs.save_run(self._workspace, *self._run, result, self.vocabulary)
            else:
                runs.update_run(self._workspace, self.run_id, result)
            self._written = result

    def _flush(self) -> None:
        """The project is about to close, and there is nowhere left to report a failure."""
        with suppress(InputError):
            self._write()
