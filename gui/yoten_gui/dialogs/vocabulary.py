"""Editing the project's stop words, terms and synonyms."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QGridLayout, QPlainTextEdit, QWidget

from yoten.corpus.face import Vocabulary
from yoten.messages import InputError, later, tr
from yoten.work import Work
from yoten.workspace.face import WordLists, read_vocabulary, write_vocabulary
from yoten_gui import theme
from yoten_gui.dialogs import choosing
from yoten_gui.session import Session
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import button, column, label, row
from yoten_gui.widgets.editing import EditDialog

_Button = QDialogButtonBox.StandardButton
# In the order of `WordLists`: heading, help and example.
_LISTS = (
    (
        later("Stop words"),
        later("Left out of topics and counts. One a line."),
        later("hotel\nstay"),
    ),
    (
        later("Terms"),
        later("Kept whole, as one word. One a line."),
        later("Sky Lounge\nfront desk"),
    ),
    (
        later("Synonyms"),
        later("Counted as the first on their line. Put commas between."),
        later("WiFi, wireless, internet"),
    ),
)


class VocabularyDialog(EditDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Vocabulary"))
        self._session = session
        self.editors: list[QPlainTextEdit] = []
        grid = QGridLayout()
        grid.setHorizontalSpacing(theme.MARGIN)
        grid.setVerticalSpacing(4)
        for place, (heading, explanation, example) in enumerate(_LISTS):
            editor = QPlainTextEdit(tabChangesFocus=True)
            editor.setPlaceholderText(tr("For example:") + "\n" + tr(example))
            editor.setAccessibleName(tr(heading))
            grid.addWidget(label(tr(heading), "heading"), 0, place)
            grid.addWidget(
                label(tr(explanation), "caption", wrap=True), 1, place, Qt.AlignmentFlag.AlignTop
            )
            grid.addWidget(editor, 2, place)
            grid.setColumnStretch(place, 1)
            self.editors.append(editor)
        buttons = QDialogButtonBox(_Button.Save | _Button.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        importing = button(tr("Import…"), self.import_file, tip=tr("Add a text file's entries."))
        footer = row(importing, button(tr("Export…"), self.export_file), None, buttons)
        self.setLayout(
            column(grid, self.problem, footer, gap=theme.MARGIN, margin=theme.MARGIN + 4)
        )
        self.resize(760, 460)
        self._show(session.project.vocabulary)

    def vocabulary(self) -> Vocabulary:
        return WordLists(*(editor.toPlainText() for editor in self.editors)).vocabulary()

    def accept(self) -> None:
        def queue() -> Work[None]:
            typed = self.vocabulary()
            return self._session.edit_vocabulary(lambda _: typed)

        self.save(queue, super().accept)

    def import_file(self) -> None:
        pattern = f"{tr('Text files')} (*.txt)"
        if path := choosing.ask_existing(self, tr("Import vocabulary"), pattern):
            self._session.workspace.sources.add(path)
            try:
                self._show(read_vocabulary(path, adding_to=self.vocabulary()))
            except InputError as error:
                self.complain(error)

    def export_file(self) -> None:
        try:
            write = partial(write_vocabulary, self.vocabulary())
        except InputError as error:
            self.complain(error)
        else:
            saving.export(self._session, self, tr("Vocabulary"), "txt", write)

    def _show(self, vocabulary: Vocabulary) -> None:
        self.problem.hide()
        for editor, text in zip(self.editors, WordLists.of(vocabulary), strict=True):
            editor.setPlainText(text)


def edit_vocabulary(session: Session, parent: QWidget) -> VocabularyDialog:
    dialog = VocabularyDialog(session, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog
