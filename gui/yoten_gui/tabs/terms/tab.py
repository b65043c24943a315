"""The Terms tab."""

import dataclasses
from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from yoten.corpus.face import Corpus
from yoten.messages import InputError, later, tr, trn
from yoten.words.face import (
    ContextRequest,
    Term,
    TermSettings,
    TermsReport,
    TermsRequest,
    count_table,
    list_frequent_events,
    list_terms,
    term_table,
)
from yoten.work import Work
from yoten.workspace.face import Workspace
from yoten_gui.jobs import Job
from yoten_gui.tabs import RunTab
from yoten_gui.tabs.terms.listing import TermList
from yoten_gui.widgets.basics import Choice, boxed, column, named, row, split
from yoten_gui.widgets.context import ContextTable
from yoten_gui.widgets.form import SettingsForm, field
from yoten_gui.widgets.panel import describe

_LISTS = {
    "terms": later("Terms"),
    "names": later("Names"),
    "words": later("Words"),
    "events": later("Events"),
}


class TermsTab(RunTab[TermsRequest, TermsReport]):
    kind = "terms"
    title = later("Words")
    page_title = later("Terms")
    order = 30
    about = later("The phrases that these documents use as terms, and any word in its context.")
    request_type = TermsRequest
    result_type = TermsReport

    def build(self) -> QWidget:
        self.form = SettingsForm(TermSettings())
        self.fast_events = QCheckBox()
        about_fast = tr(
            "Finds Japanese events from particles, without the parser. Far quicker, less accurate."
        )
        self.settings.add(
            self.form, field(tr("Fast Japanese events"), self.fast_events, about_fast)
        )
        self.lists = Choice(tr("List"), [(key, tr(name)) for key, name in _LISTS.items()])
        self.lists.activated.connect(lambda: self.show_list(self.lists.value()))
        self.listing = TermList(self)
        self.listing.tools.insertWidget(0, self.lists)
        self.listing.chosen.connect(self._show_term)
        self.listing.nested_chosen.connect(self._go_to)
        self.keyword = named(QLineEdit(clearButtonEnabled=True), tr("Keyword"))
        self.keyword.setPlaceholderText(tr("Find a word, a phrase or an event (room → clean)"))
        self.keyword.returnPressed.connect(lambda: self.look_up(self.keyword.text()))
        self.context = ContextTable(self, self.source)
        self._events = Job(self)
        self._events.progressed.connect(lambda step: self.listing.caption.setText(describe(step)))
        self._events.stopped.connect(lambda: self.listing.caption.setText(tr("Stopped")))
        for job in (self._events, self.context.job):
            job.busy_changed.connect(self.busy_changed)
        reading = split((self.context, 2), (self.source, 1), vertical=True)
        self.source.show()
        right = column(row(self.keyword), reading, gap=6)
        right.setStretch(1, 1)
        return split((self.listing, 2), (boxed(right), 3))

    @property
    def busy(self) -> bool:
        return super().busy or self._events.busy or self.context.job.busy

    def stop(self) -> None:
        super().stop()
        self._events.stop()
        self.context.job.stop()

    def forget(self) -> None:
        super().forget()
        self.context.clear()

    def request(self) -> TermsRequest:
        return TermsRequest(self.session.scope, self.form.value())

    def work(
        self, workspace: Workspace, corpus: Corpus, request: TermsRequest
    ) -> Work[TermsReport]:
        return list_terms(workspace, corpus, request)

    def restore(self, request: TermsRequest) -> None:
        self.form.set_value(request.settings)

    def present(self, request: TermsRequest, result: TermsReport) -> None:
        keys = (self.lists.value(), "terms", "names")
        self.show_list(next((key for key in keys if getattr(result, key, ())), "words"))

    def show_list(self, key: str) -> None:
        if self.shown is None:
            return
        request, report = self.shown
        self.lists.set_value(key)
        self._events.stop()
        self.context.clear()
        self._fill(getattr(report, key, ()))
        if key == "events" and (corpus := self.session.corpus) is not None:
            fast = self.fast_events.isChecked()
            work = list_frequent_events(self.session.workspace, corpus, request, fast)
            self._events.start(work, self._fill, self._lack_events)

    def look_up(self, keyword: str, lemmas: tuple[str, ...] = ()) -> None:
        if self.shown is not None and keyword.strip():
            request, report = self.shown
            scope = dataclasses.replace(request.scope, language=report.language)
            fast = self.fast_events.isChecked()
            self.context.look_up(ContextRequest(keyword, scope, lemmas=lemmas, fast_events=fast))

    def _fill(self, terms: Sequence[Term]) -> None:
        if self.shown is not None:
            key, report = self.lists.value(), self.shown[1]
            table = (term_table if key in ("terms", "names") else count_table)(
                tr(_LISTS[key]), terms
            )
            caption = trn(report.documents, "{n} document", "{n} documents")
            self.listing.show_terms(table, terms, caption, report.language)

    def _lack_events(self, error: InputError) -> None:
        self.show_list("words")
        if str(error) not in self.notes.texts:
            self.notes.add(str(error))

    def _show_term(self, term: Term) -> None:
        self.keyword.setText(term.text)
        self.source.open(term.example)  # all that a run still has once its corpus is gone
        self.look_up(term.text, term.lemmas)

    def _go_to(self, text: str) -> None:
        if self.shown is None:
            return
        for key, terms in (("terms", self.shown[1].terms), ("names", self.shown[1].names)):
            texts = [term.text for term in terms]
            if text in texts:
                if key != self.lists.value():
                    self.show_list(key)
                self.listing.select_row(texts.index(text))
                return


TAB = TermsTab
