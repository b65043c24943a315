"""The Terms page: the one whose runs are saved."""

import dataclasses

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from yoten.corpus.face import Corpus
from yoten.messages import later, tr, trn
from yoten.words.face import (
    ContextRequest,
    Term,
    TermSettings,
    TermsReport,
    TermsRequest,
    count_table,
    list_terms,
    term_table,
)
from yoten.work import Work
from yoten.workspace.face import Workspace
from yoten_gui.tabs import RunTab
from yoten_gui.tabs.words.term_list import TermList
from yoten_gui.widgets.basics import Choice, boxed, column, named, row, split
from yoten_gui.widgets.context import ContextTable
from yoten_gui.widgets.form import SettingsForm, field

# Only runs of the first release list words.
_LISTS = {"terms": later("Terms"), "names": later("Names"), "words": later("Words")}


class TermsPage(RunTab[TermsRequest, TermsReport]):
    kind = "terms"
    title = later("Terms")
    about = later("The phrases that these documents use as terms, and any word in its context.")
    request_type = TermsRequest
    result_type = TermsReport

    def build(self) -> QWidget:
        self.form = SettingsForm(TermSettings(rank="termhood"))
        self.fast_events = QCheckBox()
        about_fast = tr(
            "Finds Japanese events from particles, without the parser. Far quicker, less accurate."
        )
        self.settings.add(
            self.form, field(tr("Fast Japanese events"), self.fast_events, about_fast)
        )
        self.lists = Choice(tr("List"))
        self.lists.activated.connect(lambda: self.show_list(self.lists.value()))
        self.listing = TermList(self)
        self.listing.tools.insertWidget(0, self.lists)
        self.listing.chosen.connect(self._show_term)
        self.listing.nested_chosen.connect(self._go_to)
        self.keyword = named(QLineEdit(clearButtonEnabled=True), tr("Keyword"))
        self.keyword.setPlaceholderText(tr("Find a word, a phrase or an event (room → clean)"))
        self.keyword.returnPressed.connect(lambda: self.look_up(self.keyword.text()))
        self.context = ContextTable(self, self.source)
        self.context.job.busy_changed.connect(self.busy_changed)
        reading = split((self.context, 2), (self.source, 1), vertical=True)
        self.source.show()
        right = column(row(self.keyword), reading, gap=6)
        right.setStretch(1, 1)
        return split((self.listing, 2), (boxed(right), 3))

    @property
    def busy(self) -> bool:
        return super().busy or self.context.job.busy

    def stop(self) -> None:
        super().stop()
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
        offered = [key for key in _LISTS if key != "words" or result.words]
        self.lists.set_options((key, tr(_LISTS[key])) for key in offered)
        filled = (key for key in (self.lists.value(), *offered) if getattr(result, key))
        self.show_list(next(filled, "terms"))

    def show_list(self, key: str) -> None:
        if self.shown is None:
            return
        report, terms = self.shown[1], getattr(self.shown[1], key)
        self.lists.set_value(key)
        self.context.clear()
        table = (count_table if key == "words" else term_table)(tr(_LISTS[key]), terms)
        caption = trn(report.documents, "{n} document", "{n} documents")
        self.listing.show_terms(table, terms, caption, report.language)

    def look_up(self, keyword: str, lemmas: tuple[str, ...] = ()) -> None:
        if self.shown is not None and keyword.strip():
            request, report = self.shown
            scope = dataclasses.replace(request.scope, language=report.language)
            fast = self.fast_events.isChecked()
            self.context.look_up(ContextRequest(keyword, scope, lemmas=lemmas, fast_events=fast))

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
