"""The documents behind one count, each by its clearest statement."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

from yoten.brief.face import point_clipping
from yoten.corpus.face import Quotation
from yoten.export.face import Clipping
from yoten.messages import tr, trn
from yoten.points.face import Point, PointsReport, Share, part_in_group, titled
from yoten_gui.tabs.points.counting import KEYS
from yoten_gui.widgets.panel import Host
from yoten_gui.widgets.quotations import Entry, Link, QuotationList
from yoten_gui.widgets.source import Mark, SourcePane

Links = Callable[[Point, Quotation], Sequence[Link]]


def count_of(point: Point, total: int) -> str:
    return tr("{count} of {total}", count=point.shown, total=f"{total:,}")


class PointsHost(Host, Protocol):
    source: SourcePane

    def add_counts(
        self,
        clippings: Sequence[Clipping],
        points: Sequence[Point],
        again: Callable[[], object] | None,
    ) -> None: ...


class Members(QuotationList):
    def __init__(self, host: PointsHost, links: Links) -> None:
        super().__init__(host)
        self._source, self._links, self._add = host.source, links, host.add_counts
        self.point: Point | None = None  # of which all or a part is listed
        self._clipping: Clipping | None = None
        self._is_whole = True

    def show_point(self, report: PointsReport, point: Point) -> None:
        self._show(point, point, report)

    def show_share(self, report: PointsReport, point: Point, group: str, share: Share) -> None:
        part = part_in_group(point, group, share)
        self._show(point, part, replace(report, respondents=share.out_of))

    def show_copies(self, report: PointsReport) -> None:
        entries = [
            Entry(each.quotation, detail=trn(len(each.documents), "{n} document", "{n} documents"))
            for each in report.copies
        ]
        self._list(tr("Copies"), tr("The same or nearly so. Each is counted."), entries)

    def show_nothing(self) -> None:
        self._list(tr("Statements"), tr("Click a count to read what is behind it."), ())

    def add_to_brief(self) -> None:
        if self.point is None or self._clipping is None:
            super().add_to_brief()
        else:
            # A lesson ends on the whole point, which is not the group that was asked for.
            again = self.add_to_brief if self._is_whole else None
            self._add([self._clipping], [self.point], again)

    def _show(self, point: Point, part: Point, report: PointsReport) -> None:
        key = KEYS[point.polarity]
        entries = [Entry(each, links=self._links(point, each)) for each in part.statements]
        stays = self.view.currentIndex().row() if self.title.text() == part.label else 0
        marks = [Mark(each, key, point.label) for each in part.statements]
        caption = count_of(part, report.respondents)
        if part.estimate is not None:
            caption += " · " + tr("{count} are listed", count=f"{len(entries):,}")
        self._list(part.label, caption, entries, marks, stays)
        self._is_whole = part is point
        self.heading = titled(part.label, rough=part.is_rough)
        self.point, self._clipping = point, point_clipping(report, part)

    def _list(
        self,
        title: str,
        caption: str,
        entries: Sequence[Entry],
        marks: Sequence[Mark] = (),
        chosen: int = 0,
    ) -> None:
        self.point, self._clipping, self.heading = None, None, ""
        self.show_entries(title, entries, caption)
        self._source.clear()
        self._source.set_marks(marks)
        if entries:
            self.view.choose(min(max(chosen, 0), len(entries) - 1))
