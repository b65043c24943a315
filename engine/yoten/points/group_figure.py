"""Points by group as a grid of shaded cells, so that a year of months fits side by side."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from yoten.export.figures import (
    SMALL_SIZE,
    Figure,
    Ink,
    Label,
    Mark,
    Shape,
    rectangle,
    shortened,
    text_width,
)
from yoten.messages import tr
from yoten.points.figures import TONE_SERIES
from yoten.points.point_tables import SIGNS_OF_DIFFERENCE, Share, crossed, is_rough_in_groups
from yoten.points.report import Group
from yoten.points.results import Point, PointsReport

ROWS_ON_A_PAGE = 15  # after which the groups are named again
_ROW, _GAP = 22, 6
_FLAT, _UPRIGHT = 34, 84  # the room for the groups' names
_MOST_FLAT = 4  # groups
_WIDEST_CELL, _LEAST_NAMES = 90, 0.34  # pixels; and a share of the width


class GroupCell(NamedTuple):
    point: str
    group: str
    share: Share


def group_figure(report: PointsReport, most: int = ROWS_ON_A_PAGE) -> Figure:
    """Of the first `most` points. A cell's target is a `GroupCell`, and a name's its point's id."""
    rows = list(zip(report.points, crossed(report).cells, strict=True))[:most]
    caption = tr(
        "The percentage of each group that makes the point. ▲ and ▼ differ from the other groups"
        " beyond chance. ≈ marks a rough count."
    )
    if len(report.points) > most:
        caption += " " + tr("The first {most} points are drawn.", most=most)
    height = (
        _ROW * len(rows) + _heading_room(report.groups) * -(-len(rows) // ROWS_ON_A_PAGE) + _GAP
    )
    draw = partial(_grid, rows, report.groups)
    return Figure(tr("Points by group"), caption, report.language, draw, (800, height), height)


def _grid(
    rows: Sequence[tuple[Point, Sequence[Share]]],
    groups: Sequence[Group],
    width: float,
    _height: float,
) -> list[Mark]:
    cell = min((width - _GAP) * (1 - _LEAST_NAMES) / len(groups), _WIDEST_CELL)
    left = width - _GAP - cell * len(groups)
    middles = [left + cell * (place + 0.5) for place in range(len(groups))]
    darkest = max((_fraction(share) for _, shares in rows for share in shares), default=0) or 1
    marks: list[Mark] = []
    y = -_ROW / 2
    for place, (point, shares) in enumerate(rows):
        y += _ROW
        if place % ROWS_ON_A_PAGE == 0:
            y += _heading_room(groups)
            marks += _headings(groups, shares, middles, cell, y - _ROW / 2)
        name = shortened("≈ " * is_rough_in_groups(point) + point.label, left - 2 * _GAP)
        marks.append(Label(_GAP, y, name, anchor="start", target=point.id, tip=point.label))
        for group, share, x in zip(groups, shares, middles, strict=True):
            target = GroupCell(point.id, group.label, share)
            tip = f"{point.label}\n{group.label}: {share.count:,} / {share.out_of:,}"
            if share.count:
                box = rectangle(x - cell / 2 + 1, y - 9.5, x + cell / 2 - 1, y + 9.5)
                shade = 0.08 + 0.5 * _fraction(share) / darkest
                marks.append(Shape(box, TONE_SERIES[point.polarity], shade, target=target, tip=tip))
            text, differs = _written(share, cell), bool(share.differs)
            ink: Ink = "text" if share.count or differs else "faint"
            marks.append(Label(x, y, text, ink, SMALL_SIZE, bold=differs, target=target, tip=tip))
    return marks


def _fraction(share: Share) -> float:
    return share.count / max(share.out_of, 1)


def _written(share: Share, room: float) -> str:
    """As much as fits. A difference is always marked."""
    if not share.out_of:
        return ""
    percent, sign = 100 * _fraction(share), SIGNS_OF_DIFFERENCE[share.differs] or ""
    number = "<1" if 0 < percent < 1 else f"{percent:.0f}"
    # By the room alone, so that every cell is written alike.
    unit = f"% ({share.count:,})" if room >= _WIDEST_CELL else "%" * (room >= _WIDEST_CELL / 2)
    whole = f"{number}{unit}{sign}"
    return whole if text_width(whole, SMALL_SIZE) < room else sign


def _heading_room(groups: Sequence[Group]) -> float:
    return _FLAT if len(groups) <= _MOST_FLAT else _UPRIGHT


def _headings(
    groups: Sequence[Group],
    shares: Sequence[Share],
    middles: Sequence[float],
    cell: float,
    bottom: float,
) -> Iterator[Label]:
    """With each group's size, since 75% may be three people."""
    step = int(SMALL_SIZE // cell) + 1  # or they would overlap
    for group, share, x in list(zip(groups, shares, middles, strict=True))[::step]:
        size = f"({share.out_of:,})"
        if len(groups) <= _MOST_FLAT:
            yield Label(x, bottom - 22, shortened(group.label, cell, SMALL_SIZE), size=SMALL_SIZE)
            yield Label(x, bottom - 8, size, "muted", SMALL_SIZE)
        else:
            room = _UPRIGHT - _GAP - text_width(size, SMALL_SIZE)
            name = f"{shortened(group.label, room, SMALL_SIZE)} {size}"
            rise = text_width(name, SMALL_SIZE) / 2
            yield Label(x, bottom - rise, name, "muted", SMALL_SIZE, upright=True)
