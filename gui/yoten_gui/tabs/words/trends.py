"""Trends over a date field, above the list of what rose and fell most."""

import dataclasses
import re

from PySide6.QtWidgets import QWidget

from yoten.corpus.face import Corpus, Field
from yoten.messages import later, tr
from yoten.words.face import (
    MOST_CHOSEN,
    PlacesRequest,
    Spot,
    Trends,
    TrendSettings,
    TrendsRequest,
    change_table,
    date_fields,
    follow_trends,
    trend_figure,
    trend_table,
)
from yoten.work import Work
from yoten.workspace.face import Workspace
from yoten_gui.tabs.words.view import SpotTable, View
from yoten_gui.widgets.basics import Choice, button, split
from yoten_gui.widgets.form import SettingsForm

# A topic's name holds commas, so only words are parted by them.
_BETWEEN_WORDS, _BETWEEN_OTHERS = re.compile("[,，、;；]"), re.compile("[;；]")


class TrendsPage(View[TrendsRequest, Trends]):
    kind = "trends"
    title = later("Trends")

    def build_view(self) -> list[tuple[str, QWidget]]:
        self.form = SettingsForm(TrendSettings())
        self.form.changed.connect(self.redraw_soon)
        self.settings.add(self.form)
        self.chosen = self.add_entry(tr("Words to follow"), tr("Words to follow, with ; between"))
        self.counted.currentIndexChanged.connect(self.chosen.clear)
        self.measure = Choice(tr("Measure"), [(True, tr("Shares")), (False, tr("Counts"))])
        self.measure.currentIndexChanged.connect(self._draw)
        self.picture.tools.insertWidget(0, self.measure)
        self.changes = SpotTable(self)
        self.changes.row_activated.connect(self._follow_selected)
        self.follow_button = button(tr("Draw the selected"), self._follow_selected, "quiet")
        self.changes.tools.insertWidget(0, self.follow_button)
        both = split((self.picture, 2), (self.changes, 1), vertical=True)
        return [(tr("Picture"), both), (tr("Table"), self.table)]

    def fields(self, corpus: Corpus) -> list[Field]:
        return date_fields(corpus)

    def request(self) -> TrendsRequest:
        counting, by = self.counting(), self.by.value() or ""
        between = _BETWEEN_WORDS if counting.of == "words" else _BETWEEN_OTHERS
        chosen = tuple(filter(None, map(str.strip, between.split(self.chosen.text()))))
        period, settings = self.period.value(), self.form.value()
        return TrendsRequest(self.session.scope, counting, by, period, chosen, settings)

    def work(self, workspace: Workspace, corpus: Corpus, request: TrendsRequest) -> Work[Trends]:
        return follow_trends(workspace, corpus, request)

    def present(self, request: TrendsRequest, result: Trends) -> Spot:
        self._draw()
        periods = [Spot(group=period) for period in result.periods]
        self.table.show_spots(trend_table(result), periods, result.language)
        changed = [Spot((change.text,)) for change in result.rose + result.fell]
        caption = tr("The later half of the documents against the earlier")
        self.changes.show_spots(change_table(result), changed, result.language, caption)
        return Spot((result.series[0].text,))

    def places_request(self, spot: Spot, request: TrendsRequest, result: Trends) -> PlacesRequest:
        usual = super().places_request(spot, request, result)
        return dataclasses.replace(usual, by=result.field, period=result.period)

    def _draw(self) -> None:
        if self.shown is not None:
            self.picture.show_figure(trend_figure(self.shown[1], self.measure.value()))

    def _follow_selected(self) -> None:
        if rows := self.changes.selected_rows()[:MOST_CHOSEN]:
            self.chosen.setText("; ".join(self.changes.spots[row].describe() for row in rows))
            self.redraw()
