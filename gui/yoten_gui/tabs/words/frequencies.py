"""The frequency list, the words that set groups apart, and spellings to merge."""

from PySide6.QtWidgets import QLineEdit, QWidget

from yoten.corpus.face import Corpus
from yoten.messages import later, tr
from yoten.words.face import (
    Spot,
    WordSettings,
    WordsReport,
    WordsRequest,
    count_words,
    frequency_figure,
    group_table,
    variant_table,
    word_table,
)
from yoten.work import Work
from yoten.workspace.face import Workspace
from yoten_gui.tabs.words.view import SpotTable, View
from yoten_gui.widgets.basics import button, named
from yoten_gui.widgets.form import SettingsForm

_PICTURE, _TABLE, _SPELLINGS = range(3)


class FrequenciesPage(View[WordsRequest, WordsReport]):
    kind = "words"
    title = later("Words")
    page_title = later("Frequencies")
    order = 30
    no_field = later("No groups")

    def build_view(self) -> list[tuple[str, QWidget]]:
        self.form = SettingsForm(WordSettings())
        self.form.changed.connect(self.redraw_soon)
        self.settings.add(self.form)
        self.keyword = named(QLineEdit(clearButtonEnabled=True), tr("Keyword"))
        self.keyword.setPlaceholderText(tr("Find a word or a phrase"))
        self.keyword.returnPressed.connect(self._look_up)
        self.controls.addWidget(self.keyword, 1)
        self.spellings = SpotTable(self)
        self.merge_button = button(tr("Merge the selected"), self._merge_selected)
        self.spellings.tools.insertWidget(0, self.merge_button)
        self._was_grouped: bool | None = None
        return [*super().build_view(), (tr("Spellings to merge"), self.spellings)]

    def request(self) -> WordsRequest:
        by, period = self.by.value(), self.period.value()
        return WordsRequest(self.session.scope, self.counting(), by, period, self.form.value())

    def work(
        self, workspace: Workspace, corpus: Corpus, request: WordsRequest
    ) -> Work[WordsReport]:
        return count_words(workspace, corpus, request)

    def present(self, request: WordsRequest, result: WordsReport) -> Spot:
        self.picture.show_figure(frequency_figure(result, request.counting.describe()))
        if result.groups:
            spots = [Spot((w.text,), group.label) for group in result.groups for w in group.words]
            caption = tr("By log-likelihood (G²) against the other groups")
            self.table.show_spots(group_table(result), spots, result.language, caption)
        else:
            spots, table = (
                [Spot((w.text,)) for w in result.words],
                word_table(result, request.counting),
            )
            caption = tr(
                "{shown} of {distinct}, in {total} documents",
                shown=f"{len(result.words):,}",
                distinct=f"{result.distinct:,}",
                total=f"{result.documents:,}",
            )
            bars = [list(table.columns).index(tr("Count"))]
            self.table.show_spots(table, spots, result.language, caption, bars)
        rarer = [Spot((each.spellings[1],)) for each in result.variants]
        self.spellings.show_spots(variant_table(result), rarer, result.language)
        self.display.setTabText(_SPELLINGS, tr("Spellings to merge ({count})", count=len(rarer)))
        if self._was_grouped != bool(result.groups):
            self._was_grouped = bool(result.groups)
            self.display.setCurrentIndex(_PICTURE if result.groups else _TABLE)
            self.sides.setSizes([5000, 3000] if result.groups else [4000, 5000])
        return spots[0] if spots else Spot((result.words[0].text,))

    def _look_up(self) -> None:
        if typed := self.keyword.text().strip():
            self.open_spot(Spot((typed,)))

    def _merge_selected(self) -> None:
        if self.shown is not None and (rows := self.spellings.selected_rows()):
            self.inspector.edits.merge(*(self.shown[1].variants[row].spellings for row in rows))
