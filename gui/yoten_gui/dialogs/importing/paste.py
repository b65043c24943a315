"""Pasted text, as one document or one for each line."""

from PySide6.QtWidgets import QApplication, QCheckBox, QPlainTextEdit, QWidget

from yoten.messages import tr
from yoten.workspace.face import is_tab_separated
from yoten_gui.dialogs.importing.dialogs import CorpusChoice, Dialog
from yoten_gui.session import Session
from yoten_gui.widgets.basics import column


class PasteDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, corpus: str) -> None:
        super().__init__(parent, tr("Paste text"))
        hint = tr("Paste text, or cells from a spreadsheet.")
        self.editor = QPlainTextEdit(placeholderText=hint, tabChangesFocus=True)
        self.editor.setAccessibleName(hint)
        self.by_line = QCheckBox(tr("Each line or row is a document"))
        self.corpus = CorpusChoice(session, corpus)
        self.confirm = self.main_button(tr("Import"))
        footer = self.corpus.footer(self, self.confirm)
        self.setLayout(column(self.editor, self.by_line, footer, margin=16))
        self.resize(720, 460)
        self.editor.textChanged.connect(self._text_changed)
        self.editor.setPlainText(QApplication.clipboard().text())
        self._text_changed()

    def _text_changed(self) -> None:
        text = self.editor.toPlainText()
        self.confirm.setEnabled(bool(text.strip()))
        if is_tab_separated(text):
            self.by_line.setChecked(True)
