"""A report of points as pictures: the ranked bars, and the map of statements."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import median

from yoten.export.figures import (
    Figure,
    Ink,
    Label,
    Line,
    Mark,
    Shape,
    polygon,
    rectangle,
    shortened,
    text_width,
)
from yoten.messages import tr
from yoten.opinions.statement import Tone
from yoten.points.results import Dot, Point, PointsReport

TONE_SERIES: dict[Tone, int] = {"positive": 2, "negative": 5, "neutral": 8}
_MOST_NAMED = 20
_ROW, _EDGE = 26, 14
_LONGEST_NAME = 170  # pixels, on the map
_LONGEST_TIP = 200


def bar_length(point: Point) -> float:
    return point.count if point.estimate is None else point.estimate


def bar_scale(points: Sequence[Point]) -> float:
    """The count that fills the room for bars."""
    return max([1, *(max(bar_length(point), point.high or 0) for point in points)])


def ranked(report: PointsReport) -> list[Point]:
    """The longest bar first, after the one that was asked about."""
    first = int(report.asked)
    return [*report.points[:first], *sorted(report.points[first:], key=bar_length, reverse=True)]


def bar_figure(report: PointsReport) -> Figure:
    points = ranked(report)[:_MOST_NAMED]
    caption = tr(
        "How many of {total} make each point. A pale bar is a rough count, and a line across a"
        " bar is a 95% interval.",
        total=f"{report.respondents:,}",
    )
    size = (800, _ROW * len(points) + 2 * _EDGE)
    return Figure(tr("Points"), caption, report.language, partial(_bars, points), size)


def map_figure(report: PointsReport) -> Figure:
    """A dot's target is its `Dot`, and a name's is its point's id."""
    caption = tr(
        "Each dot is a statement, in the colour of its point; grey ones are in none of those"
        " listed. Like points lie near each other, and the directions mean nothing."
    )
    return Figure(
        tr("Map of statements"), caption, report.language, partial(_map, report), (800, 640)
    )


def _bars(points: Sequence[Point], width: float, _height: float) -> list[Mark]:
    counts = max((text_width(point.shown) for point in points), default=0)
    names = min(max((text_width(point.label) for point in points), default=0), width / 2)
    left = _EDGE + names + 8
    unit = (width - left - counts - _EDGE - 6) / bar_scale(points)
    marks: list[Mark] = []
    for row, point in enumerate(points):
        y, end = _EDGE + _ROW * (row + 0.5), left + unit * bar_length(point)
        strength = 0.25 if point.is_rough else 1
        marks += [
            Label(left - 8, y, shortened(point.label, names + 1), anchor="end"),
            Shape(rectangle(left, y - 8, end, y + 8), TONE_SERIES[point.polarity], strength),
        ]
        if point.low is not None and point.high is not None:
            end = left + unit * point.high
            marks.append(Line([(left + unit * point.low, y), (end, y)], "text", 1.5))
        marks.append(Label(end + 6, y, point.shown, anchor="start"))
    return marks


def _map(report: PointsReport, width: float, height: float) -> list[Mark]:
    if not report.map:
        return []
    xs = _spread([dot.x for dot in report.map], width)
    ys = _spread([dot.y for dot in report.map], height)
    inks: dict[str | None, Ink] = {p.id: _colourful(n) for n, p in enumerate(report.points)}
    islands: dict[str | None, list[tuple[float, float]]] = defaultdict(list)
    dots: list[Mark] = []
    for dot, x, y in sorted(zip(report.map, xs, ys, strict=True), key=lambda at: bool(at[0].point)):
        islands[dot.point].append((x, y))
        shape = polygon(x, y, 3 if dot.point else 1.8, 8)
        dots.append(Shape(shape, inks.get(dot.point, "faint"), 0.55, target=dot, tip=_tip(dot)))
    return [*dots, *_names(report.points, islands, width)]


def _colourful(number: int) -> int:
    """Any series but the grey one, which is for what fits nowhere."""
    return number % TONE_SERIES["neutral"]


def _spread(values: Sequence[float], room: float) -> list[float]:
    low, span = min(values), max(values) - min(values)
    return [_EDGE + (room - 2 * _EDGE) * ((v - low) / span if span else 0.5) for v in values]


def _tip(dot: Dot) -> str:
    return "\n→ ".join(filter(None, (dot.quotation.text[:_LONGEST_TIP], dot.point)))


def _names(
    points: Sequence[Point], islands: dict[str | None, list[tuple[float, float]]], width: float
) -> Iterator[Label]:
    """The largest are named first, and no name is written over another."""
    taken: list[tuple[float, float, float, float]] = []
    for point in points[:_MOST_NAMED]:
        if point.id not in islands:
            continue
        x, y = map(median, zip(*islands[point.id], strict=True))
        text = shortened(point.label, _LONGEST_NAME)
        half = text_width(text, bold=True) / 2
        x, tip = min(max(x, half), width - half), f"{point.label}: {point.shown}"
        name = Label(x, y, text, bold=True, halo=True, target=point.id, tip=tip)
        left, top, right, bottom = name.box
        if not any(left < r and a < right and top < b and t < bottom for a, t, r, b in taken):
            taken.append((left - _EDGE, top - _EDGE, right + _EDGE, bottom + _EDGE))
            yield name
