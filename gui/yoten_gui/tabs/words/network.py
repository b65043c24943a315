"""The co-occurrence network, whose nodes can be dragged."""

import dataclasses

from PySide6.QtWidgets import QWidget

from yoten.corpus.face import Corpus
from yoten.export.face import Point
from yoten.messages import later, tr
from yoten.words.face import (
    Network,
    NetworkRequest,
    NetworkSettings,
    PlacesRequest,
    Spot,
    edge_spots,
    edge_table,
    find_network,
    network_figure,
    node_place,
    node_spot,
)
from yoten.work import Work
from yoten.workspace.face import Workspace
from yoten_gui.tabs.words.view import View
from yoten_gui.widgets.form import SettingsForm


class NetworkPage(View[NetworkRequest, Network]):
    kind = "network"
    title = later("Network")
    no_field = later("No groups")
    negation_at_first = True

    def build_view(self) -> list[tuple[str, QWidget]]:
        self.form = SettingsForm(NetworkSettings())
        self.form.changed.connect(self.redraw_soon)
        self.settings.add(self.form)
        self.around = self.add_entry(tr("Around a word"), tr("Around a word"))
        self.picture.canvas.dragged.connect(self._drag)
        return super().build_view()

    def request(self) -> NetworkRequest:
        by, period = self.by.value(), self.period.value()
        self.around.setEnabled(not by)
        around = "" if by else self.around.text().strip()
        scope, settings = self.session.scope, self.form.value()
        return NetworkRequest(scope, self.counting(), around, by, period, settings)

    def work(self, workspace: Workspace, corpus: Corpus, request: NetworkRequest) -> Work[Network]:
        return find_network(workspace, corpus, request)

    def present(self, request: NetworkRequest, result: Network) -> Spot:
        self.picture.show_figure(network_figure(result))
        self.table.show_spots(edge_table(result), edge_spots(result), result.language, bars=[2])
        return node_spot(result.nodes[0])

    def places_request(self, spot: Spot, request: NetworkRequest, result: Network) -> PlacesRequest:
        usual = super().places_request(spot, request, result)
        return dataclasses.replace(usual, period=result.period, unit=result.unit)

    def _drag(self, spot: Spot | None, to: Point, _by: Point) -> None:
        if self.shown is None:
            return
        request, network = self.shown
        for node in network.nodes:
            if node_spot(node) == spot:
                moved = network.moved(node.text, *node_place(to, self.picture.canvas.area))
                self.shown = (request, moved)
                self.picture.show_figure(network_figure(moved))
