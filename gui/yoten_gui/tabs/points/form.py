"""A dialog of labelled fields, which saves them in the project."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QWidget

from yoten_gui import jobs, theme
from yoten_gui.widgets.basics import column, label
from yoten_gui.widgets.editing import EditDialog

_Button = QDialogButtonBox.StandardButton


class Form(EditDialog):
    def __init__(
        self, parent: QWidget, title: str, about: str, fields: Sequence[tuple[str, QWidget]]
    ) -> None:
        super().__init__(parent, title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        form = QFormLayout()
        for name, editor in fields:
            editor.setAccessibleName(name)
            form.addRow(label(name), editor)
        buttons = QDialogButtonBox(_Button.Save | _Button.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        parts = (label(about, "muted", wrap=True), form, self.problem, buttons)
        self.setLayout(column(*parts, gap=theme.MARGIN, margin=theme.MARGIN + 4))
        self.setMinimumWidth(480)

    def writer(self) -> Callable[[], object]:
        """Read the controls, and return what writes them to the project."""
        raise NotImplementedError

    def accept(self) -> None:
        if not self.saving.busy:
            self.save(lambda: jobs.saving(self.writer()), super().accept)
