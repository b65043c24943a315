"""The Search tab."""

import dataclasses
from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from yoten.corpus.face import Corpus
from yoten.export.face import Provenance
from yoten.messages import later, tr, trn
from yoten.search.face import (
    BLEND,
    PARTS,
    RECALL_LEVELS,
    SEARCH_MODELS,
    Hit,
    RankingQuality,
    SearchRequest,
    SearchResult,
    SearchSettings,
    describe,
    label_conditions,
    preset_settings,
    scope_of,
    search,
    usual_model,
)
from yoten.work import Work, at_once
from yoten.workspace.face import Workspace
from yoten_gui.jobs import Job
from yoten_gui.tabs.topics.modelling import ModelTab
from yoten_gui.widgets.basics import Choice, button, label, split, tooltip, warn
from yoten_gui.widgets.chart import Chart, ChartView, Series
from yoten_gui.widgets.form import SettingsForm, field
from yoten_gui.widgets.quotations import Entry, Link, QuotationList
from yoten_gui.widgets.source import Mark

_LISTED, _MOST_LISTED = 50, 5_000


class SearchTab(ModelTab[SearchRequest, SearchResult]):
    kind = "search"
    title = later("Search")
    order = 50
    about = later("Ranks documents by their words, their topics and the opinions that they hold.")
    prompt = later("Words or a sentence to search for")
    verb = later("Search")
    request_type = SearchRequest
    result_type = SearchResult

    def build(self) -> QWidget:
        self._like: str | None = None  # in force until the user types a query
        self.session.query_changed.connect(self._drop_example)
        self.session.corpus_changed.connect(self._drop_example)
        self._listing_labels = Job(self)
        self.form = SettingsForm(SearchSettings())
        self.preset = Choice(tr("Preset"), [("tuned", tr("Tuned")), ("published", tr("Published"))])
        self.settings.add(field(tr("Preset"), self.preset))
        self.add_model_controls(SEARCH_MODELS, self.form)
        self.preset.activated.connect(self._take_preset)
        self.model.activated.connect(self._follow_model)
        self._build_controls()
        self.results, self.quality = QuotationList(self), ChartView(self)
        self.send = button(tr("Summarise these"), self.summarise, "quiet")
        self.results.tools.insertWidget(0, self.send)
        self.group = button(tr("Cluster these results"), self.cluster, "quiet")
        self.results.tools.insertWidget(1, self.group)
        self.source.mark_clicked.connect(lambda m: self.results.view.select_span(m.quotation.span))
        reading = split((self.source, 1), (self.quality, 1), vertical=True)
        self.source.show()
        return split((self.results, 11), (reading, 9))

    def _build_controls(self) -> None:
        self.top = QSpinBox(minimum=1, maximum=_MOST_LISTED, value=_LISTED, singleStep=10)
        self.relevant = QComboBox(insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.relevant.setLineEdit(QLineEdit(placeholderText=tr("Optional, such as rating>=4")))
        self.relevant.setMinimumWidth(220)
        about = tr(
            "A condition that the right answers meet, such as rating>=4. The ranking is then"
            " scored by 11-point average precision."
        )
        self.relevant.setToolTip(tooltip(about))
        self.relevant.activated.connect(self._judge_again)
        for name, editor in ((tr("Results"), self.top), (tr("Judge against"), self.relevant)):
            editor.setAccessibleName(name)
            self.controls.addWidget(label(name, "muted"))
            self.controls.addWidget(editor)
        self.nearest = QCheckBox(tr("Fill up with the next nearest"))
        self.controls.addWidget(self.nearest)
        self.controls.addStretch(1)

    def reset(self) -> None:
        super().reset()
        self.relevant.clear()
        self._listing_labels.stop()
        if (corpus := self.session.corpus) is not None:
            listing = at_once(partial(label_conditions, corpus))
            self._listing_labels.start(listing, self._offer_labels, partial(warn, self))

    def request(self) -> SearchRequest:
        return SearchRequest(
            query=self.session.query,
            scope=self.session.scope,
            like=self._like,
            model=self.model.value(),
            top=self.top.value(),
            relevant=self.relevant.currentText(),
            settings=self.form.value(),
            seed=self.seed.value(),
            fast_events=self.fast_events.isChecked(),
            preset=self.preset.value(),
            only_bearing=not self.nearest.isChecked(),
        )

    def work(
        self, workspace: Workspace, corpus: Corpus, request: SearchRequest
    ) -> Work[SearchResult]:
        return search(workspace, corpus, request)

    def restore(self, request: SearchRequest) -> None:
        self.restore_model(request.model, request.seed, request.fast_events)
        self.preset.set_value(request.preset)
        self.form.set_value(request.settings)
        self.top.setValue(request.top)
        self.nearest.setChecked(not request.only_bearing)
        self.relevant.setEditText(request.relevant)
        self._like = request.like

    def run_title(self, request: SearchRequest) -> str:
        return super().run_title(request) if request.like is None else describe(request)

    def provenance(self) -> Provenance:
        searched = None if self.shown is None else self.shown[1].documents
        return dataclasses.replace(super().provenance(), documents=searched)

    def present(self, request: SearchRequest, result: SearchResult) -> None:
        if not result.hits:
            self.notes.set_notes(())
            self.show_notice(tr("Nothing found"), " ".join(result.notes))
            return
        entries = [self._entry(hit, result) for hit in result.hits]
        shown = f"{len(entries):,}"
        caption = trn(
            result.documents, "{some} of {n} document", "{some} of {n} documents", some=shown
        )
        if result.bearing is not None:
            counts = {"bearing": f"{result.bearing:,}", "all": f"{result.documents:,}"}
            caption = tr(
                "{bearing} of {all} documents bear on this; {shown} listed", **counts, shown=shown
            )
        self.results.show_entries(describe(request), entries, caption)
        self.source.set_marks([Mark(hit.quotation) for hit in result.hits])
        self.results.view.choose(0)
        self.quality.setVisible(result.quality is not None)
        if result.quality is not None:
            self._show_quality(result.quality)

    def more_like(self, document: str) -> None:
        if self.shown is not None:
            self.session.set_scope(self.shown[0].scope)
        self.session.set_query("")
        self._like = document
        self.run()

    def summarise(self) -> None:
        if self.shown is not None and self.shown[1].hits:
            self.session.summarise(scope_of(*self.shown), self.shown[0].query)

    def cluster(self) -> None:
        if self.shown is not None and self.shown[1].hits:
            self.session.set_scope(scope_of(*self.shown))
            self.session.show_tab("clusters", run=True)

    def _take_preset(self) -> None:
        if self.model.value() == BLEND:
            self.model.set_value(usual_model(self.preset.value()))
        self.form.set_value(preset_settings(self.preset.value(), self.model.value()))

    def _follow_model(self) -> None:
        """The source's settings differ by model. Ours do not, so the user's changes stay."""
        if self.preset.value() == "published":
            self.form.set_value(preset_settings("published", self.model.value()))

    def _entry(self, hit: Hit, result: SearchResult) -> Entry:
        details = [tr("score {score:.2f}", score=hit.score)]
        if not hit.on_subject:
            details.append(tr("only the next nearest"))
        if hit.relevant is not None:
            details.append(tr("right") if hit.relevant else tr("wrong"))
        parts = (f"{tr(PARTS.get(name, name))} {value:+.2f}" for name, value in hit.parts.items())
        more = Link(tr("More like this"), partial(self.more_like, hit.quotation.document))
        document = corpus.find(hit.quotation.document) if (corpus := self.session.corpus) else None
        return Entry(
            hit.quotation,
            detail=" · ".join(details),
            links=[more],
            tip="\n".join(parts),
            language=result.language if document is None else document.language,
        )

    def _show_quality(self, quality: RankingQuality) -> None:
        series = [
            Series(tr("Search"), list(zip(RECALL_LEVELS, quality.precisions, strict=True)), 0),
            Series(tr("Chance"), [(0, quality.chance), (1, quality.chance)], 8),
        ]
        title = tr("11-point average precision: {value:.3f}", value=quality.average_precision)
        self.quality.show_chart(Chart(title, tr("Recall"), tr("Precision"), series))

    def _offer_labels(self, conditions: list[str]) -> None:
        typed = self.relevant.currentText()
        self.relevant.addItems(["", *conditions])
        self.relevant.setEditText(typed)

    def _judge_again(self) -> None:
        if self.shown is not None:
            self.run()

    def _drop_example(self) -> None:
        self._like = None


TAB = SearchTab
