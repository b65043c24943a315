"""The correspondence plot, which can be zoomed and panned."""

import math

from PySide6.QtWidgets import QWidget

from yoten.corpus.face import Corpus, Field
from yoten.export.face import Point
from yoten.messages import InputError, later, tr
from yoten.words.face import (
    WHOLE,
    Correspondence,
    CorrespondenceRequest,
    CorrespondenceSettings,
    Spot,
    Zoom,
    correspondence_figure,
    map_correspondence,
    position_table,
)
from yoten.work import Work
from yoten.workspace.face import Workspace
from yoten_gui.tabs.words.view import View
from yoten_gui.widgets.basics import button, named
from yoten_gui.widgets.form import SettingsForm

_BEST_SIZE = 6  # groups, for the field that is offered first
_BUTTON_ZOOM = 1.6


class CorrespondencePage(View[CorrespondenceRequest, Correspondence]):
    kind = "correspondence"
    title = later("Correspondence")

    def build_view(self) -> list[tuple[str, QWidget]]:
        self.form = SettingsForm(CorrespondenceSettings())
        self.form.changed.connect(self.redraw_soon)
        self.settings.add(self.form)
        self.zoom, canvas = WHOLE, self.picture.canvas
        canvas.zooms = True
        canvas.zoomed.connect(lambda at, by: self.set_zoom(self.zoom.about(at, canvas.area, by)))
        canvas.dragged.connect(self._pan)
        self.zoom_in = button("+", lambda: canvas.zoom(_BUTTON_ZOOM), "quiet", tr("Zoom in"))
        self.zoom_out = button("−", lambda: canvas.zoom(1 / _BUTTON_ZOOM), "quiet", tr("Zoom out"))
        self.picture.tools.insertWidget(0, named(self.zoom_in, tr("Zoom in")))
        self.picture.tools.insertWidget(1, named(self.zoom_out, tr("Zoom out")))
        return super().build_view()

    def fields(self, corpus: Corpus) -> list[Field]:
        """The first is drawn unasked, so it should make a plot that can be read."""

        def awkwardness(each: Field) -> tuple[bool, float]:
            return len(each.values) < 2, abs(math.log(len(each.values) / _BEST_SIZE))

        return sorted(super().fields(corpus), key=awkwardness)

    def request(self) -> CorrespondenceRequest:
        if not (by := self.by.value()):
            raise InputError("This compares the values of a field, and these documents have none.")
        scope, period = self.session.scope, self.period.value()
        return CorrespondenceRequest(by, scope, self.counting(), period, self.form.value())

    def work(
        self, workspace: Workspace, corpus: Corpus, request: CorrespondenceRequest
    ) -> Work[Correspondence]:
        return map_correspondence(workspace, corpus, request)

    def present(self, request: CorrespondenceRequest, result: Correspondence) -> Spot:
        self.set_zoom(WHOLE)
        words = [Spot((each.label,)) for each in result.rows]
        groups = [Spot(group=each.label) for each in result.columns]
        self.table.show_spots(position_table(result), groups + words, result.language)
        return words[0]

    def set_zoom(self, zoom: Zoom) -> None:
        self.zoom = zoom
        self.zoom_out.setEnabled(zoom != WHOLE)
        if self.shown is not None:
            self.picture.show_figure(correspondence_figure(self.shown[1], zoom))

    def _pan(self, _spot: Spot | None, _to: Point, by: Point) -> None:
        self.set_zoom(self.zoom.dragged(by, self.picture.canvas.area))
