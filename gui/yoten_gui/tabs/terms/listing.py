"""A list of terms, what each is nested with, and the buttons that add to the vocabulary."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QInputDialog, QMenu, QPushButton

from yoten.corpus.face import Language, Vocabulary
from yoten.export.face import Table
from yoten.messages import later, tr
from yoten.words.face import Term
from yoten_gui import jobs
from yoten_gui.widgets.basics import action, boxed, button, column, literal, row, warn
from yoten_gui.widgets.panel import Host
from yoten_gui.widgets.table import ResultTable


class _Nested(QPushButton):
    """A menu of the terms that hold one, or that it holds."""

    def __init__(self, template: str, choose: Callable[[str], object]) -> None:
        super().__init__()
        self.setProperty("role", "quiet")
        self.setMenu(QMenu(self))
        self._template, self._choose = template, choose
        self.offer(())

    def offer(self, texts: Sequence[str]) -> None:
        self.setText(literal(tr(self._template, count=len(texts))))
        self.setEnabled(bool(texts))
        for old in self.menu().actions():  # one of them may be why this was called
            self.menu().removeAction(old)
            old.deleteLater()
        for text in texts:
            action(self.menu(), text, partial(self._choose, text))


class TermList(ResultTable):
    chosen = Signal(object)  # Term
    nested_chosen = Signal(str)  # the text of a term in this list or another

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.terms: Sequence[Term] = ()
        self.longer = _Nested(later("Longer terms ({count})"), self.nested_chosen.emit)
        self.shorter = _Nested(later("Shorter terms ({count})"), self.nested_chosen.emit)
        self.keep_button = button(
            tr("Keep whole"), self.keep_whole, tip=tr("Count it as one word in every model.")
        )
        self.stop_button = button(
            tr("Stop word"), self.make_stop_word, tip=tr("Leave it out of every model.")
        )
        self.same_button = button(
            tr("Synonym"),
            self.make_synonyms,
            tip=tr("Count the selected rows as one. With one row selected, type the other."),
        )
        self.buttons = boxed(row(self.keep_button, self.stop_button, self.same_button, None, gap=6))
        self.body.addLayout(
            column(row(self.longer, self.shorter, None), self.buttons, gap=4, margin=6)
        )
        self.body.setStretch(0, 1)
        self.row_selected.connect(self._choose)

    def show_terms(
        self, table: Table, terms: Sequence[Term], caption: str, language: Language
    ) -> None:
        """`table` has a row for each of `terms`."""
        self.terms = terms
        self.show_table(table, caption, language=language, bars=[len(table.columns) - 1])
        self.longer.offer(())
        self.shorter.offer(())
        # An event has no lemmas, and cannot be put in the vocabulary.
        self.buttons.setEnabled(any(term.lemmas for term in terms))
        self.keep_button.setEnabled(any(len(term.lemmas) > 1 for term in terms))
        self.select_row(0)

    def keep_whole(self) -> None:
        if entries := self._entries():
            done = tr("Kept whole: {words}", words=", ".join(entries))
            self._save(lambda old: old.adding(terms=entries), done)

    def make_stop_word(self) -> None:
        if entries := self._entries():
            done = tr("Left out from now on: {words}", words=", ".join(entries))
            self._save(lambda old: old.adding(stop_words=entries), done)

    def make_synonyms(self) -> None:
        entries = self._entries()
        if len(entries) == 1:
            typed, accepted = QInputDialog.getText(self, "Yoten", tr("Another word for the same"))
            entries += [typed.strip()] if accepted and typed.strip() else []
        if len(entries) > 1:
            done = tr("Counted as one: {words}", words=", ".join(entries))
            self._save(lambda old: old.adding(same=entries), done)

    def _entries(self) -> list[str]:
        return [self.terms[row].entry or self.terms[row].text for row in self.selected_rows()]

    def _save(self, edit: Callable[[Vocabulary], Vocabulary], done: str) -> None:
        session = self._host.session
        work = session.edit_vocabulary(edit)
        jobs.start(session, work, lambda _: session.notify(done), partial(warn, self))

    def _choose(self, row: int) -> None:
        term = self.terms[row]
        self.longer.offer(term.longer)
        self.shorter.offer(term.shorter)
        self.chosen.emit(term)
