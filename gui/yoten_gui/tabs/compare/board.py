"""A comparison laid out: the answer, the summaries as columns or as rows, and their notes."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from yoten.brief.face import method_name, method_notes
from yoten.corpus.face import Span
from yoten.messages import tr
from yoten.summaries.face import Comparison, Summary, agreement_of
from yoten_gui.tabs.compare.answers import AnswerPanel
from yoten_gui.tabs.compare.arrangement import Arrangement
from yoten_gui.tabs.compare.column import Column
from yoten_gui.tabs.compare.columns import Columns
from yoten_gui.tabs.compare.entries import Entries, marks_of
from yoten_gui.tabs.compare.rows import Rows
from yoten_gui.widgets.basics import action, button, column, switch
from yoten_gui.widgets.notes import Notes
from yoten_gui.widgets.panel import Host, Notice
from yoten_gui.widgets.quotations import QuotationView

_NEAREST = 3  # sentences, in place of an answer


class Board(QWidget):
    """A hidden method is still run and saved, but counts in nothing that is shown or exported."""

    marks_changed = Signal(object)  # the Marks of the sentences in view
    chosen = Signal(object)  # Quotation
    column_entered = Signal(object)  # the Column in which a sentence is about to be chosen
    menu_opening = Signal(object, object)  # QMenu, and a Span for each Column that it acts on
    documents_requested = Signal(str, object, object)  # title, ids, spans

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._comparison: Comparison | None = None
        self._wants_nearest = False
        self._arrangement = Arrangement()
        self.columns, self.rows = Columns(host, self._arrangement), Rows(host)
        self.answers, self.notes = AnswerPanel(host), Notes()
        self.no_answer = Notice()
        self.no_answer.say(
            tr("There is nothing to summarise"),
            tr("Try other words, a broader question or a wider scope."),
            [(tr("Show each method's nearest sentences"), self._show_nearest)],
        )
        self._views = QStackedWidget()
        for view in (self.columns, self.rows, self.no_answer):
            self._views.addWidget(view)
        layout = column(self.answers, self._views, self.notes, gap=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)

        self.switch = switch(tr("Views"), tr("Columns"), tr("Rows"))
        self.switch.setCurrentIndex(self._arrangement.in_rows)
        self.switch.currentChanged.connect(self._turn)
        self.methods = button("", role="quiet", tip=tr("Show or hide methods."))
        self.methods.setMenu(menu := QMenu(self.methods))
        menu.aboutToShow.connect(self._list_methods)
        self.answers.chosen.connect(self.chosen)
        self.columns.made.connect(self._adopt)
        self.columns.arranged.connect(self._fill)
        self.rows.view.chosen.connect(partial(self._choose, self.rows.view))
        self.rows.view.menu_opening.connect(self._open_row_menu)
        self._fill()

    @property
    def is_withheld(self) -> bool:
        """Summaries of what does not answer the question are shown only when asked for."""
        comparison = self._comparison
        return comparison is not None and comparison.is_unanswered and not self._wants_nearest

    def forget(self) -> None:
        self._comparison, self._wants_nearest = None, False

    def show_comparison(self, comparison: Comparison) -> None:
        """The columns hold the summaries. This gives the rest, and draws them anew."""
        self._comparison = comparison
        self._fill()

    def in_view(self, comparison: Comparison) -> Comparison:
        return replace(comparison, summaries=tuple(self._summaries()))

    def select(self, span: Span | None) -> list[Column]:
        """Select the card of `span` wherever it is, and return the columns that have one."""
        self.answers.select(span)
        rows = (row for row in self.rows.agreement.rows if span in row.spans)
        self.rows.view.select_span(next((row.sentence.span for row in rows), None))
        return [each for each in self.columns.in_view if each.view.select_span(span)]

    def reveal_selection(self) -> None:
        for view in self._lists():
            view.scrollTo(view.currentIndex())

    def focus_selection(self) -> None:
        if lists := self._lists():
            max(lists, key=lambda view: view.currentIndex().isValid()).setFocus()

    def _lists(self) -> list[QuotationView]:
        views = (self.rows.view, *(each.view for each in self.columns.in_view))
        return [view for view in views if view.isVisible()]

    def _summaries(self) -> list[Summary]:
        return [each.summary for each in self.columns.in_view if each.summary is not None]

    def _fill(self) -> None:
        shown, summaries = self.columns.in_view, self._summaries()
        agreement, entries, warning = agreement_of(summaries), [], ""
        if (comparison := self._comparison) is not None:
            made = Entries(self.in_view(comparison), agreement, self.documents_requested.emit)
            entries = made.of_rows()
            for each in shown:
                each.show_entries_of(comparison, made.of_column(each.summary))
            if answers := comparison.answers:
                alone = self.is_withheld and len(answers) == 1
                self.answers.show_answers(answers, _NEAREST if alone else 1)
            if comparison.is_unanswered:
                warning = tr("These are only the nearest sentences")
        self.rows.heading = warning or tr("Sentences chosen by the methods")
        self.rows.show_agreement(agreement, entries, warning)
        self.marks_changed.emit([] if self.is_withheld else marks_of(summaries))
        every = len(list(self.columns))
        some = tr("{shown} of {all} methods", shown=len(shown), all=every)
        self.methods.setText(f"{tr('Methods') if len(shown) == every else some} ▾")
        self._show_view()

    def _show_view(self) -> None:
        in_rows = bool(self.switch.currentIndex())
        view = self.rows if in_rows else self.columns
        self.switch.setEnabled(not self.is_withheld)
        self.methods.setEnabled(bool(self.columns.in_view) and not self.is_withheld)
        self._views.setCurrentWidget(self.no_answer if self.is_withheld else view)
        # A column without sentences gives its notes in their place.
        noted = [each for each in self._summaries() if in_rows or each.sentences]
        general = " ".join(self._comparison.notes if self._comparison else ())
        self.notes.set_lines([general, *(() if self.is_withheld else method_notes(noted))])
        self._show_legend()

    def _show_legend(self) -> None:
        if self._views.currentWidget() is self.rows:
            self.rows.show_methods(self.columns.in_view)

    def _turn(self, view: int) -> None:
        self._arrangement.in_rows = bool(view)
        self._show_view()

    def _show_nearest(self) -> None:
        self._wants_nearest = True
        self._fill()

    def _list_methods(self) -> None:
        menu, columns = self.methods.menu(), self.columns
        menu.clear()
        for method_id in self._arrangement.ordered([each.method_id for each in columns]):
            shown = columns.of(method_id) in columns.in_view
            hide = partial(columns.set_hidden, columns.of(method_id), shown)
            command = action(menu, method_name(method_id), hide)
            command.setCheckable(True)
            command.setChecked(shown)

    def _adopt(self, made: Column) -> None:
        made.view.chosen.connect(lambda _: self.column_entered.emit(made))
        made.view.chosen.connect(partial(self._choose, made.view))
        made.view.menu_opening.connect(partial(self._open_card_menu, made))
        made.state_changed.connect(self._show_legend)

    def _choose(self, view: QuotationView, row: int) -> None:
        self.chosen.emit(view.entries[row].quotation)

    def _open_card_menu(self, owner: Column, menu: QMenu, row: int) -> None:
        self.menu_opening.emit(menu, {owner: owner.view.entries[row].quotation.span})

    def _open_row_menu(self, menu: QMenu, row: int) -> None:
        places = self.rows.agreement.rows[row].spans
        spans = {
            each: sentence.span
            for each in self.columns.in_view
            for sentence in (each.summary.sentences if each.summary else ())
            if sentence.span in places
        }
        self.menu_opening.emit(menu, spans)
