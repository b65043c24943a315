"""Trends as lines, each named at its end, over bars for the denominators."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import groupby

import numpy as np

from yoten.export.figures import (
    SMALL_SIZE,
    Figure,
    Label,
    Line,
    Mark,
    Point,
    Shape,
    polygon,
    rectangle,
    shortened,
    text_width,
    ticks,
)
from yoten.messages import tr
from yoten.words.figures.placing import Box, pushed_apart
from yoten.words.places import Spot
from yoten.words.trends import Trends

_LEFT = 58
_STRIP = 46  # the height of the denominators
_MOST_MARKERS = 14  # on one line
_DASHES = ((), (3.5, 1.5), (1, 1.2))
_MARKERS = ((24, 0), (4, 0.5), (3, 0), (4, 0), (3, 0.5), (5, 0), (3, 0.25), (3, 0.75))


def trend_figure(trends: Trends, shares: bool = True) -> Figure:
    if trends.unit == "respondent":
        reading = tr("Lines are the respondents who use each; bars are all respondents.")
    else:
        reading = tr("Lines are the documents that hold each; bars are all documents.")
    title = tr("{title}: {about}", title=tr("Trends"), about=trends.field)
    return Figure(title, reading, trends.language, partial(_draw, trends, shares), (800, 460))


def _draw(trends: Trends, shares: bool, width: float, height: float) -> list[Mark]:
    names = [shortened(each.text, min(width / 4, 170)) for each in trends.series]
    right, bottom = width - max(map(text_width, names)) - 32, height - _STRIP - 36
    slot = (right - _LEFT) / len(trends.periods)
    xs = [_LEFT + (at + 0.5) * slot for at in range(len(trends.periods))]
    rows = [each.shares if shares else each.counts for each in trends.series]
    highest = max(value or 0 for row in rows for value in row) * 1.04 or 1
    marks = _scale(trends, shares, highest, (_LEFT, 8, right, bottom))
    marks += _denominators(trends, xs, (_LEFT, height - 20 - _STRIP, right, height - 20))
    ends = []
    for number, row in enumerate(rows):
        points = [
            (x, bottom - (value or 0) / highest * (bottom - 8)) if total else None
            for x, value, total in zip(xs, row, trends.totals, strict=True)
        ]
        marks += _series(trends, number, points)
        ends.append((0, (points[-1] or (0, bottom))[1]))
    halves, free = np.full((len(ends), 2), 8.0), np.zeros(len(ends), np.bool_)
    heights = pushed_apart(np.array(ends), halves * (4, 1), free, (0, bottom + 8))[:, 1].tolist()
    for number, (name, y) in enumerate(zip(names, heights, strict=True)):
        spot = Spot((trends.series[number].text,))
        marks += [
            Line(((right + 4, y), (right + 26, y)), number, 1.8, _DASHES[number % len(_DASHES)]),
            _marker(number, (right + 15, y), 4.2, spot, ""),
            Label(right + 30, y, name, anchor="start", target=spot),
        ]
    return marks


def _series(trends: Trends, number: int, points: Sequence[Point | None]) -> list[Mark]:
    """A period without documents breaks the line: its share is unknown, not 0."""
    series, dashes = trends.series[number], _DASHES[number % len(_DASHES)]
    pieces = (list(filter(None, run)) for _, run in groupby(points, lambda point: point is None))
    marks: list[Mark] = [Line(piece, number, 1.8, dashes) for piece in pieces if len(piece) > 1]
    every = math.ceil(len(points) / _MOST_MARKERS)
    for at, point in enumerate(points):
        if point is not None:
            period, count, total = trends.periods[at], series.counts[at], trends.totals[at]
            tip = f"{series.text} · {period}: {count:,} / {total:,} ({count / total:.1%})"
            is_alone = sum(map(bool, points[max(at - 1, 0) : at + 2])) == 1
            radius = 4.2 if is_alone or at % every == number % every else 0  # 0 can be clicked
            marks.append(_marker(number, point, radius, Spot((series.text,), period), tip))
    return marks


def _marker(number: int, at: Point, radius: float, spot: Spot, tip: str) -> Shape:
    corners, turn = _MARKERS[number % len(_MARKERS)]
    outline = polygon(*at, radius * (0.75 + 1.2 / corners), corners, turn) if radius else [at]
    return Shape(outline, number, target=spot, tip=tip)


def _scale(trends: Trends, shares: bool, highest: float, frame: Box) -> list[Mark]:
    left, top, right, bottom = frame
    marks: list[Mark] = []
    for value in ticks(0, highest, (bottom - top) / 45):
        if shares or value.is_integer():
            y = bottom - value / highest * (bottom - top)
            text = f"{value * 100:g}%" if shares else f"{value:,.0f}"
            marks += [
                Line(((left, y), (right, y)), "line" if value else "faint"),
                Label(left - 4, y, text, "muted", SMALL_SIZE, "end"),
            ]
    if trends.unit == "respondent":
        name = tr("Share of respondents") if shares else tr("Respondents")
    else:
        name = tr("Share of documents") if shares else tr("Documents")
    return [*marks, Label(8, (top + bottom) / 2, name, "muted", upright=True)]


def _denominators(trends: Trends, xs: Sequence[float], frame: Box) -> list[Mark]:
    left, top, right, bottom = frame
    most, slot = max(trends.totals), (right - left) / len(xs)
    marks: list[Mark] = [
        Label(left - 4, top + 4, f"{most:,}", "muted", SMALL_SIZE, "end"),
        Label(left - 4, bottom - 4, "0", "muted", SMALL_SIZE, "end"),
        Label(right + 6, (top + bottom) / 2, f"n = {sum(trends.totals):,}", "muted", 10, "start"),
    ]
    every = _label_step(trends, math.ceil((text_width(trends.periods[0], SMALL_SIZE) + 12) / slot))
    first = next((at for at, p in enumerate(trends.periods[:every]) if p[4:] in ("-01", " Q1")), 0)
    for at, (x, period, total) in enumerate(zip(xs, trends.periods, trends.totals, strict=True)):
        half, y = min(0.4 * slot, 24), bottom - total / most * (bottom - top)
        bar, spot = rectangle(x - half, y, x + half, bottom), Spot(group=period)
        marks += [Shape(bar, "faint", target=spot, tip=f"{period}: {total:,}")] if total else []
        if slot > text_width(f"{most:,}", 10) + 4:
            marks.append(Label(x, y - 7, f"{total:,}", "muted", 10))
        if at % every == first:
            marks.append(Line(((x, bottom), (x, bottom + 4)), "muted"))
            marks.append(Label(x, bottom + 12, period, "muted", SMALL_SIZE))
    return marks


def _label_step(trends: Trends, least: int) -> int:
    """Name the same months or quarters of each year."""
    per_year = {"month": 12, "quarter": 4}.get(trends.period, 1)
    steps = range(least, least + per_year)
    return next(step for step in steps if step % per_year == 0 or per_year % step == 0)
