"""A line over the window that offers to install the models, while they are missing or damaged."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QProgressBar, QWidget

from yoten.messages import InputError, tr
from yoten.work import Progress, at_once
from yoten.workspace.face import ModelStatus, install_models, model_statuses, models_installed
from yoten_gui import jobs
from yoten_gui.session import Session
from yoten_gui.widgets.basics import button, label, row

_BAR_WIDTH = 220


class ModelOffer(QWidget):
    """Nothing is downloaded until the user asks."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._job = jobs.Job(self)
        self.message = label(role="caption", wrap=True)
        self.message.setMinimumWidth(1)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedWidth(_BAR_WIDTH)
        self.download = button(tr("Download (690 MB)"), lambda: self._install(None))
        self.from_folder = button(tr("From a folder…"), self._choose_folder, role="link")
        self._later = button(tr("Not now"), self.hide, role="link")
        self.stop = button(tr("Stop"), self._job.stop)
        buttons = (self.download, self.from_folder, self._later, self.stop)
        line = row(self.message, self.bar, *buttons, margin=2)
        line.setStretch(0, 1)
        self.setLayout(line)
        self._reason = tr(
            "Questions are matched by their words alone. "
            "To match by meaning and across languages, install two models."
        )
        self._job.progressed.connect(self._report)
        self._job.busy_changed.connect(self._show_busy)
        self._show_busy(False)
        if models_installed():
            self.hide()

    def look_for_damage(self) -> None:
        def found(statuses: Sequence[ModelStatus]) -> None:
            if any(status.state == "damaged" for status in statuses) and not self._job.busy:
                self._reason = tr("A model is damaged, and must be installed again.")
                self._show_busy(False)
                self.show()

        jobs.start(self, at_once(model_statuses), found, self._failed)

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("From a folder…")):
            self._install(Path(name))

    def _install(self, source: Path | None) -> None:
        self._job.start(install_models(source), self._installed, self._failed)

    def _show_busy(self, busy: bool) -> None:
        self.message.setText(self._reason)
        self.bar.setMaximum(0)
        for part in (self.bar, self.stop):
            part.setVisible(busy)
        for part in (self.download, self.from_folder, self._later):
            part.setVisible(not busy)

    def _report(self, progress: Progress) -> None:
        self.message.setText(progress.stage)
        self.bar.setMaximum(progress.total)
        self.bar.setValue(progress.done)

    def _installed(self, _statuses: object) -> None:
        self.hide()
        self._session.notify(tr("The models are installed. Run your question again."))

    def _failed(self, error: InputError) -> None:
        self.message.setText(str(error))
