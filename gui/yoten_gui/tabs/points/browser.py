"""Reading a report: its three views, beside the documents of whichever count is open."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from yoten.messages import tr
from yoten.points.face import Dot, GroupCell, Point, PointsReport, map_figure
from yoten_gui import theme
from yoten_gui.tabs.points.hand import Hand
from yoten_gui.tabs.points.members import Members, PointsHost
from yoten_gui.tabs.points.sitting import MOST_AT_ONCE
from yoten_gui.tabs.points.views import GroupsView, RankedView
from yoten_gui.widgets.basics import boxed, button, menu_button, row, split
from yoten_gui.widgets.figure import FigureView


class Browser(QWidget):
    teaching_requested = Signal(object)  # Point
    checking_requested = Signal(object)  # list[Point]

    def __init__(self, host: PointsHost, hand: Hand) -> None:
        super().__init__()
        self._host, self._hand = host, hand
        self._report: PointsReport | None = None
        self.ranked, self.groups, self.map = RankedView(host), GroupsView(host), FigureView(host)
        self.ranking = self.ranked.ranking
        self.members = Members(host, hand.links)
        self.views = QTabWidget()
        self.views.addTab(self.ranked, tr("Ranked"))
        self.views.addTab(self.groups, tr("Groups"))
        self.views.addTab(self.map, tr("Map"))
        self.members.body.insertWidget(0, self._build_actions())
        self.ranking.selectionModel().selectionChanged.connect(self._open_selected)
        self.ranking.clicked.connect(self._open_selected)
        self.ranking.doubleClicked.connect(hand.edit)
        self.ranking.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for each in hand.menu.actions():
            each.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            self.ranking.addAction(each)
        self.ranked.rest_opened.connect(self._open_rest)
        self.ranked.copies_opened.connect(partial(self._open_rest, None))
        self.groups.grid.canvas.chosen.connect(self._open_mark)
        self.map.canvas.chosen.connect(self._open_mark)
        reading = split((self.members, 3), (host.source, 2), vertical=True)
        self.setLayout(row(split((self.views, 1), (reading, 1))))

    def _build_actions(self) -> QWidget:
        self.teach = button(
            tr("Teach…"),
            lambda: self.teaching_requested.emit(self.ranking.selected()[0]),
            "primary",
            tr("A minute of yes or no, on the documents that the model is least sure of."),
        )
        self.check = button(
            tr("Check…"),
            lambda: self.checking_requested.emit(self.ranking.selected()),
            tip=tr(
                "Judge a random sample, for a corrected count with a 95% interval. Select up to"
                " nine points to check them together."
            ),
        )
        self.edit = menu_button(tr("Edit"), self._hand.menu)
        add = button(tr("Add to brief"), self.members.add_to_brief, "quiet")
        self._actions = boxed(row(self.teach, self.check, self.edit, None, add))
        self._actions.setContentsMargins(theme.GAP, 2, theme.GAP, 6)
        return self._actions

    def show_report(self, report: PointsReport, wanted: Collection[str]) -> None:
        """Select the `wanted` points, or else stay with what was open."""
        selected, rest = self.ranking.selected(), self.members.point
        kept = [_successor(point, report).id for point in selected]
        place, self._report = max(self.ranking.currentIndex().row(), 0), report
        self.ranked.show_report(report)
        self.groups.show_report(report)
        self.map.show_figure(map_figure(report))
        ids = [point.id for point in self.ranking.points]
        if not wanted and rest is not None and rest.label == report.unplaced.label:
            self._open_rest(report.unplaced)
        else:
            choices = (wanted, kept, ids[place : place + 1], ids[:1])
            self.select(next((each for each in choices if set(each) & set(ids)), ()))

    def forget(self) -> None:
        self._report = None
        self.ranking.show_points(())
        self.ranked.finder.clear()
        self._open_selected()

    def select(self, ids: Collection[str]) -> None:
        self.ranking.select(ids)
        if ids and not self.ranking.selected():  # what was typed to find another point hides it
            self.ranked.finder.clear()
        self._open_selected()

    def _open_selected(self) -> None:
        points = self.ranking.selected()
        self._hand.enable_for(points)
        self._actions.setVisible(bool(points))
        self.teach.setEnabled(len(points) == 1)
        self.check.setEnabled(len(points) <= MOST_AT_ONCE)
        self._highlight(points[0].id if points else None)
        if self._report is None or not points:
            self.members.show_nothing()
            return
        current = self.ranking.points[max(self.ranking.currentIndex().row(), 0)]
        point = next((each for each in points if each is current), points[0])
        self.members.show_point(self._report, point)

    def _open_rest(self, rest: Point | None) -> None:
        """None is the copies."""
        if self._report is None:
            return
        self.select(())
        if rest is None:
            self.members.show_copies(self._report)
        else:
            self.members.show_point(self._report, rest)

    def _open_mark(self, target: Dot | GroupCell | str) -> None:
        """Of the map or the grid. A name stands for its whole point."""
        if isinstance(target, str):
            self.select([target])
            return
        self.select([target.point] if target.point else ())
        self._highlight(target)
        if isinstance(target, Dot):
            self.members.view.select_span(target.quotation.span)
            self._host.show_source(target.quotation)
        elif self._report is not None:
            (point,) = self.ranking.selected()
            self.members.show_share(self._report, point, target.group, target.share)

    def _highlight(self, target: object) -> None:
        for canvas in (self.map.canvas, self.groups.grid.canvas):
            canvas.selected = target
            canvas.update()


def _successor(point: Point, report: PointsReport) -> Point:
    """A point that was found takes another name when the quotation that named it is corrected."""
    if any(each.id == point.id for each in report.points):
        return point
    said = {*point.statements}
    best = max(report.points, key=lambda each: len(said & {*each.statements}), default=point)
    return best if 2 * len(said & {*best.statements}) > len(said) else point
