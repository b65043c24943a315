"""The three views of a report: ranked, by group, and on a map."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QStackedWidget

from yoten.export.face import Clipping, Table, png_bytes, write_figure, write_table
from yoten.messages import tr, trn
from yoten.points.face import (
    Crossing,
    Point,
    PointsReport,
    bar_figure,
    crossed,
    document_point_table,
    point_table,
    ranked,
)
from yoten_gui import theme
from yoten_gui.tabs.points.counting import KEYS
from yoten_gui.tabs.points.members import PointsHost
from yoten_gui.tabs.points.ranking import Ranking
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import action, button, clear, named, row
from yoten_gui.widgets.panel import Notice, Panel
from yoten_gui.widgets.table import ResultTable

_COLUMNS_A_GROUP = 3  # its count, its share, and whether that differs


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
        self.set_title(
            trn(len(report.points), "{n} point", "{n} points"),
            trn(len(report.documents), "in {n} document", "in {n} documents"),
        )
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
            table = make(self._report)
            write = partial(write_table, table)
            saving.export(self._host.session, self, table.title, suffix, write)

    def _link(self, name: str, count: int, opens: Callable[[], object]) -> None:
        text = tr("{name}: {count}", name=name, count=f"{count:,}")
        self.rest.addWidget(button(text, opens, "quiet"))


class _CrossTable(ResultTable):
    def __init__(self, host: PointsHost) -> None:
        super().__init__(host)
        self._add = host.add_counts
        self.points: Sequence[Point] = ()

    def add_to_brief(self) -> None:
        table = self.table()
        self._add(
            [Clipping(table.title, table=table, caption=self.caption.text())],
            self.points,
            self.add_to_brief,
        )


class GroupsView(QStackedWidget):
    point_opened = Signal(object)  # Point
    share_opened = Signal(object, str, object)  # Point, the group's label, Share

    def __init__(self, host: PointsHost) -> None:
        super().__init__()
        self.table, self._notice = _CrossTable(host), Notice()
        self._shown: tuple[PointsReport, Crossing] | None = None
        self._notice.say(
            tr("Compare groups"),
            tr("Choose a field beside Run, to see each point by group or by month."),
        )
        self.addWidget(self._notice)
        self.addWidget(self.table)
        self.table.cell_clicked.connect(self.open)
        self.table.view.selectionModel().currentChanged.connect(self._follow_keys)

    def show_report(self, report: PointsReport) -> None:
        self._shown = (report, crossed(report)) if report.groups and report.points else None
        self.setCurrentWidget(self._notice if self._shown is None else self.table)
        if self._shown is not None:
            table, self.table.points = self._shown[1].table, report.points
            self.table.show_table(
                table,
                tr("▲ and ▼ differ from the other groups beyond chance."),
                language=report.language,
                row_keys=[KEYS[point.polarity] for point in report.points],
                bars=table.percent,
                percent=table.percent,
            )

    def open(self, place: int, column: int) -> None:
        if self._shown is None:
            return
        (report, crossing), group = self._shown, (column - 1) // _COLUMNS_A_GROUP
        if column == 0:
            self.point_opened.emit(report.points[place])
        else:
            share = crossing.cells[place][group]
            self.share_opened.emit(report.points[place], report.groups[group].label, share)

    def _follow_keys(self) -> None:
        if (current := self.table.view.currentIndex()).isValid():
            self.open(self.table.row_at(current), current.column())
