"""A dialog whose edits are saved in the project."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QWidget

from yoten.messages import InputError
from yoten.work import Work
from yoten_gui.jobs import Job
from yoten_gui.widgets.basics import label


class EditDialog(QDialog):
    """It stays open, with what was typed, unless that is saved. Lay out `problem` in it."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.problem = label(role="error", wrap=True)
        self.problem.hide()
        self.saving = Job(self)
        self._closing: int | None = None  # the result that it was asked to close with meanwhile

    def save(self, queue: Callable[[], Work[object]], then: Callable[[], object]) -> None:
        """`queue` reads the controls and returns `jobs.saving`. It may raise `InputError`."""

        def saved(_: object) -> None:
            self.problem.hide()
            closing, self._closing = self._closing, None
            then()
            if closing is not None and self.isVisible():
                self.done(closing)

        try:
            self.saving.start(queue(), saved, self.complain)
        except InputError as error:
            self.complain(error)

    def complain(self, error: InputError) -> None:
        self._closing = None
        self.problem.setText(str(error))
        self.problem.show()

    def done(self, result: int) -> None:
        """Closing waits for a save, so that its failure is seen."""
        if self.saving.busy:
            self._closing = result
        else:
            super().done(result)
