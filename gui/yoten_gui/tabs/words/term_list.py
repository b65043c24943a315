"""A list of terms, what each is nested with, and the buttons that add to the vocabulary."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton

from yoten.corpus.face import Language
from yoten.export.face import Table
from yoten.messages import later, tr
from yoten.words.face import Term
from yoten_gui.tabs.words.vocabulary import VocabularyButtons
from yoten_gui.widgets.basics import action, column, literal, row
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
        self.edits = VocabularyButtons(host.session)
        self.body.addLayout(
            column(row(self.longer, self.shorter, None), self.edits, gap=4, margin=6)
        )
        self.body.setStretch(0, 1)
        self.row_selected.connect(self._choose)
        self.view.selectionModel().selectionChanged.connect(self._offer_edits)

    def show_terms(
        self, table: Table, terms: Sequence[Term], caption: str, language: Language
    ) -> None:
        """`table` has a row for each of `terms`."""
        self.terms = terms
        self.show_table(table, caption, language=language, bars=[len(table.columns) - 1])
        self.longer.offer(())
        self.shorter.offer(())
        self.edits.offer(())
        self.select_row(0)

    def _offer_edits(self) -> None:
        chosen = [self.terms[row] for row in self.selected_rows()]
        compounds = [term.entry or term.text for term in chosen if len(term.lemmas) > 1]
        self.edits.offer([term.entry or term.text for term in chosen], compounds=compounds)

    def _choose(self, row: int) -> None:
        term = self.terms[row]
        self.longer.offer(term.longer)
        self.shorter.offer(term.shorter)
        self.chosen.emit(term)
