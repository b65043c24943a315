"""Two views of a report: ranked, and by group."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from yoten.export.face import Clipping, Table, png_bytes, write_figure, write_table
from yoten.messages import tr, trn
from yoten.points.face import (
    PointsReport,
    bar_figure,
    crossed,
    document_point_table,
    group_figure,
    point_table,
    ranked,
)
from yoten_gui import theme
from yoten_gui.tabs.points.members import PointsHost
from yoten_gui.tabs.points.ranking import Ranking
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import action, button, clear, named, row
from yoten_gui.widgets.figure import FigureView
from yoten_gui.widgets.panel import Host, Notice, Panel

_ROWS_ON_SCREEN = 60  # an exported table has them all


class RankedView(Panel):
    """The bars, over links to what no point holds."""

    rest_opened = Signal(object)  # the Point of what fits nowhere, or of the non-answers
    copies_opened = Signal()

    def __init__(self, host: PointsHost) -> None:
        self.ranking = Ranking()
        super().__init__("", self.ranking)
        self._host = host
        self._report: PointsReport | None = None
        self.finder = named(QLineEdit(placeholderText=tr("Find a point")), tr("Find a point"))
        self.finder.setClearButtonEnabled(True)
        self.finder.setMaximumWidth(150)
        self.finder.textChanged.connect(self.ranking.narrow)
        self.rest = row(gap=theme.GAP)
        self.body.addLayout(row(self.rest, None))
        self.body.setContentsMargins(3, 3, 3, 0)
        export = saving.export_button(self.add_to_brief, self.export, "xlsx", "csv", "png", "svg")
        self.menu = export.menu()
        self.menu.addSeparator()
        for suffix in ("xlsx", "csv"):
            text = tr("Export documents by point as {format}…", format=suffix.upper())
            action(self.menu, text, partial(self.export_table, document_point_table, suffix))
        self.tools.addWidget(self.finder)
        self.tools.addWidget(export)

    def show_report(self, report: PointsReport) -> None:
        self._report, self.ranking.language = report, report.language
        caption = trn(len(report.documents), "in {n} document", "in {n} documents")
        self.set_title(trn(len(report.points), "{n} point", "{n} points"), caption)
        self.ranking.show_points([*ranked(report), *report.hidden])
        self.ranking.narrow(self.finder.text())
        clear(self.rest)
        for rest in (report.unplaced, report.non_answers):
            if rest.count:
                self._link(rest.label, rest.count, partial(self.rest_opened.emit, rest))
        if copied := sum(len(each.documents) for each in report.copies):
            self._link(tr("Copies"), copied, self.copies_opened.emit)

    def add_to_brief(self) -> None:
        if (report := self._report) is not None:
            figure = bar_figure(report)
            self._host.add_counts(
                [Clipping(figure.title, png=png_bytes(figure))], report.points, self.add_to_brief
            )

    def export(self, suffix: str) -> None:
        if suffix in ("xlsx", "csv"):
            self.export_table(point_table, suffix)
        elif self._report is not None:
            figure = bar_figure(self._report)
            write = partial(write_figure, figure)
            saving.export(self._host.session, self, figure.title, suffix, write)

    def export_table(self, make: Callable[[PointsReport], Table], suffix: str) -> None:
        if self._report is not None:
            _export(self._host, self, make(self._report), suffix)

    def _link(self, name: str, count: int, opens: Callable[[], object]) -> None:
        text = tr("{name}: {count}", name=name, count=f"{count:,}")
        self.rest.addWidget(button(text, opens, "quiet"))


class _Grid(FigureView):
    def __init__(self, host: PointsHost) -> None:
        super().__init__(host)
        self._add = host.add_counts
        self.report: PointsReport | None = None
        for suffix in ("xlsx", "csv"):
            text = tr("Export as {format}…", format=suffix.upper())
            action(self.menu, text, partial(self.export_table, suffix))

    def add_to_brief(self) -> None:
        if (report := self.report) is not None:
            figure = group_figure(report)
            clipping = Clipping(figure.title, png=png_bytes(figure))
            self._add([clipping], report.points, self.add_to_brief)

    def export_table(self, suffix: str) -> None:
        if self.report is not None:
            _export(self._host, self, crossed(self.report).table, suffix)


class GroupsView(QStackedWidget):
    def __init__(self, host: PointsHost) -> None:
        super().__init__()
        self.grid, self._notice = _Grid(host), Notice()
        self._notice.say(
            tr("Compare groups"),
            tr("Choose a field beside Run, to see each point by group or by month."),
        )
        self.addWidget(self._notice)
        self.addWidget(self.grid)

    def show_report(self, report: PointsReport) -> None:
        self.grid.report = report if report.groups and report.points else None
        self.setCurrentWidget(self._notice if self.grid.report is None else self.grid)
        if self.grid.report is not None:
            self.grid.show_figure(group_figure(report, _ROWS_ON_SCREEN))


def _export(host: Host, parent: QWidget, table: Table, suffix: str) -> None:
    saving.export(host.session, parent, table.title, suffix, partial(write_table, table))
