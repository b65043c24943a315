"""Correcting a statement or a word."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QLineEdit,
    QListWidget,
    QWidget,
)

from yoten.messages import tr
from yoten.points.face import (
    SIGNS,
    Said,
    StatementCorrection,
    WordCorrection,
    correct,
    corrections_in,
    polarity_name,
    quality_name,
    withdraw,
)
from yoten.workspace.face import Project
from yoten_gui import jobs, theme
from yoten_gui.tabs.points.form import Form
from yoten_gui.widgets.basics import Choice, button, column, label, row
from yoten_gui.widgets.editing import EditDialog

_Button = QDialogButtonBox.StandardButton
_LONGEST_QUOTATION = 300


def _polarity_choice() -> Choice:
    return Choice(tr("Polarity"), [(polarity, polarity_name(polarity)) for polarity in SIGNS])


def _theme_edit() -> QLineEdit:
    """A theme that the user types becomes a point."""
    return QLineEdit(placeholderText=tr("Leave empty to keep it"))


class StatementDialog(Form):
    def __init__(self, project: Project, said: Said, parent: QWidget) -> None:
        self._project, self._said = project, said
        self.polarity, self.theme = _polarity_choice(), _theme_edit()
        self.subject = QLineEdit(said.subject)
        self.polarity.set_value(said.polarity)
        super().__init__(
            parent,
            tr("Correct a statement"),
            said.quotation.text[:_LONGEST_QUOTATION],
            [
                (tr("Polarity"), self.polarity),
                (tr("Subject"), self.subject),
                (tr("Theme"), self.theme),
            ],
        )

    def writer(self) -> Callable[[], object]:
        subject, quality = self.subject.text().strip(), self.theme.text().strip()
        correction = StatementCorrection(
            self._said.quotation, self.polarity.value(), subject, quality
        )
        return partial(correct, self._project, correction)


class WordDialog(Form):
    def __init__(self, project: Project, word: str, parent: QWidget) -> None:
        self._project = project
        self.word = QLineEdit(word)
        self.polarity, self.theme = _polarity_choice(), _theme_edit()
        super().__init__(
            parent,
            tr("Correct a word"),
            tr("This holds wherever the word or phrase occurs. Negation still reverses it."),
            [(tr("Word"), self.word), (tr("Polarity"), self.polarity), (tr("Theme"), self.theme)],
        )

    def writer(self) -> Callable[[], object]:
        word, quality = self.word.text().strip(), self.theme.text().strip()
        correction = WordCorrection(word, self.polarity.value(), quality)
        return partial(correct, self._project, correction)


class CorrectionsDialog(EditDialog):
    """Every correction in the project. Changes are saved as they are made."""

    def __init__(self, project: Project, parent: QWidget) -> None:
        super().__init__(parent, tr("Corrections"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._project = project
        self._listed: list[WordCorrection | StatementCorrection] = []
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setAccessibleName(tr("Corrections"))
        self._remove = button(tr("Remove"), self.remove_selected)
        self.list.currentRowChanged.connect(lambda at: self._remove.setEnabled(at >= 0))
        close = QDialogButtonBox(_Button.Close)
        close.rejected.connect(self.reject)
        about = label(
            tr(
                "Where Yoten reads an opinion wrongly, press “Correct…” under it. Corrections"
                " are listed here, and apply to every corpus in this project."
            ),
            "muted",
            wrap=True,
        )
        footer = row(button(tr("Correct a word…"), self.add_word), self._remove, None, close)
        parts = (about, self.list, self.problem, footer)
        self.setLayout(column(*parts, gap=theme.MARGIN, margin=theme.MARGIN + 4))
        self.resize(560, 380)
        self._fill()

    def add_word(self) -> None:
        dialog = WordDialog(self._project, "", self)
        dialog.accepted.connect(self._fill)
        dialog.open()

    def remove_selected(self) -> None:
        withdrawing = partial(withdraw, self._project, self._listed[self.list.currentRow()])
        self.save(partial(jobs.saving, withdrawing), self._fill)

    def _fill(self) -> None:
        corrections = corrections_in(self._project)
        self._listed = [*corrections.words, *corrections.statements]
        self.list.clear()
        for each in self._listed:
            text = each.word if isinstance(each, WordCorrection) else each.quotation.text
            parts = (polarity_name(each.polarity), quality_name(each.quality))
            self.list.addItem(f"{text[:_LONGEST_QUOTATION]} → {' · '.join(filter(None, parts))}")
        self._remove.setEnabled(False)
