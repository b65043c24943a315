"""Saying what a good summary holds: reference summaries, and gold sentences in the reader."""

import dataclasses
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import (
    QFileDialog,
    QLineEdit,
    QListView,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from yoten.corpus.face import Corpus, Document
from yoten.evaluation.face import Gold, keep_gold, marked_questions, sentence_around
from yoten.messages import InputError, tr, trn
from yoten.workspace.face import Browser, Listing, read_references
from yoten_gui.jobs import Job, saving
from yoten_gui.session import Session
from yoten_gui.widgets.basics import (
    ElidedLabel,
    action,
    boxed,
    button,
    column,
    label,
    named,
    row,
    split,
    warn,
)
from yoten_gui.widgets.editing import EditDialog
from yoten_gui.widgets.source import Mark, SourcePane

_DIVIDER = "\n---\n"
_DIVIDERS = re.compile(r"^\s*[-－ー―—]{3,}\s*$", re.MULTILINE)
_SHOWN_CHARACTERS = 80


def describe(gold: Gold) -> str:
    references = trn(len(gold.references), "{n} reference summary", "{n} reference summaries")
    return f"{references} · {trn(len(gold.sentences), '{n} gold sentence', '{n} gold sentences')}"


def describe_all(questions: Sequence[Gold]) -> str:
    count = trn(len(questions), "{n} saved question", "{n} saved questions")
    if bare := sum(not each for each in questions):
        return f"{count} · {tr('{n} with nothing to judge against', n=bare)}"
    return count


def menu_name(gold: Gold) -> str:
    return " ".join(gold.query[:_SHOWN_CHARACTERS].split()) or tr("Overview")


class GoldDialog(EditDialog):
    """Edits one question's `Gold`. However it is closed, the edits are kept."""

    def __init__(self, parent: QWidget, session: Session, corpus: Corpus, gold: Gold) -> None:
        super().__init__(parent, tr("References and gold sentences"))
        self._session, self._project, self._kept = session, session.project, gold
        self._sentences = dict.fromkeys(gold.sentences)
        self._browser = Browser(corpus)
        self._finding, self._loading = Job(self), Job(self)
        self._tried = gold
        self.count = label(role="muted")
        question = ElidedLabel(gold.query or tr("Overview"), "title")
        parts = split((self._build_references(), 3), (self._build_reader(), 7))
        footer = row(
            self.count, None, self._copy_button(), button(tr("Done"), self.accept, "primary")
        )
        layout = column(question, parts, self.problem, footer, margin=16)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.resize(1080, 600)
        self.add_references(list(gold.references))
        self._show_marks()
        self._find()
        self.editor.setFocus()

    def _build_references(self) -> QWidget:
        hint = tr("Paste a summary that a person wrote. Put a line of --- between several.")
        self.editor = QPlainTextEdit(placeholderText=hint, tabChangesFocus=True)
        self.editor.textChanged.connect(lambda: self.count.setText(describe(self.gold())))
        title = tr("Reference summaries")
        heading = row(label(title, "heading"), None, button(tr("Load…"), self._ask_files, "link"))
        return boxed(column(heading, named(self.editor, title)))

    def _build_reader(self) -> QWidget:
        self.search = named(QLineEdit(placeholderText=tr("Find in the documents")), tr("Find"))
        self.search.textChanged.connect(self._find)
        self._names = _Openings(self)
        self.documents = named(QListView(), tr("Documents"))
        self.documents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.documents.setUniformItemSizes(True)
        self.documents.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.documents.setModel(self._names)
        self.documents.selectionModel().currentChanged.connect(self._open)
        self.reader = SourcePane(self._session)
        self.reader.prefers_page = False  # sentences are chosen in the text
        self.reader.text.setPlaceholderText(tr("Choose a document to read it."))
        self.reader.text.clicked.connect(self.toggle)
        hint = ElidedLabel(tr("Click a sentence to mark it, and again to unmark it."), "muted")
        heading = row(label(tr("Gold sentences"), "heading"), hint)
        heading.setStretch(1, 1)
        listing = boxed(column(self.search, self.documents))
        layout = column(heading, split((listing, 4), (self.reader, 6)))
        layout.setStretch(1, 1)
        return boxed(layout)

    def _copy_button(self) -> QWidget:
        """Rewording a question must not mean marking everything again."""
        self.copy_menu = QMenu(self)
        for other in marked_questions(self._project, self._kept.corpus):
            if other.query != self._kept.query:
                action(self.copy_menu, menu_name(other), partial(self._copy, other))
        made = button(tr("Copy from another question"))
        made.setMenu(self.copy_menu)
        made.setEnabled(not self.copy_menu.isEmpty())
        return made

    def gold(self) -> Gold:
        references = filter(None, map(str.strip, _DIVIDERS.split(self.editor.toPlainText())))
        return dataclasses.replace(
            self._kept, references=tuple(references), sentences=tuple(self._sentences)
        )

    def add_references(self, references: list[str]) -> None:
        self.editor.setPlainText(
            _DIVIDER.join(dict.fromkeys([*self.gold().references, *references]))
        )

    def load(self, paths: list[Path]) -> None:
        self._session.workspace.sources.update(paths)
        self._loading.start(read_references(paths), self.add_references, self._warn)

    def toggle(self, offset: int) -> None:
        document = self.reader.document
        if document is None or (sentence := sentence_around(document, offset)) is None:
            return
        marked = [each for each in self._sentences if each.span.meets(sentence.span)]
        for each in marked:
            del self._sentences[each]
        if not marked:
            self._sentences[sentence] = None
        self._show_marks()
        self.reader.text.set_current(0, 0, scroll=False)

    def done(self, result: int) -> None:
        """If the project refuses the edits, stay open once so that they can be copied out."""
        if (gold := self.gold()) != self._tried:
            self._tried = gold
            self.save(partial(saving, partial(keep_gold, self._project, gold)), lambda: None)
        self._finding.stop()
        self._loading.stop()
        super().done(result)

    def _copy(self, other: Gold) -> None:
        self._sentences |= dict.fromkeys(other.sentences)
        self.add_references(list(other.references))
        self._show_marks()

    def _ask_files(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self, tr("Reference summaries"))
        self.load([Path(name) for name in names])

    def _show_marks(self) -> None:
        self.reader.set_marks([Mark(each, None, tr("Gold sentence")) for each in self._sentences])
        self.count.setText(describe(self.gold()))

    def _find(self) -> None:
        listing = self._browser.listing(self._session.scope, self.search.text())
        self._finding.start(listing, self._list, self._warn)

    def _list(self, listing: Listing) -> None:
        self._names.list(listing.documents)
        self.documents.setCurrentIndex(self._names.index(0))

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            self.reader.open_document(self._names.documents[index.row()])

    def _warn(self, error: InputError) -> None:
        warn(self, error)


class _Openings(QAbstractListModel):
    """A document is read only when its row is shown."""

    documents: Sequence[Document] = ()

    def list(self, documents: Sequence[Document]) -> None:
        self.beginResetModel()
        self.documents = documents
        self.endResetModel()

    def rowCount(self, _parent: object = None) -> int:
        return len(self.documents)

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        document = self.documents[index.row()]
        return " ".join((document.title or document.text)[:_SHOWN_CHARACTERS].split())
