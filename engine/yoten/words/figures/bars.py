"""Frequencies as bars: the commonest words, or a panel for each group."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from yoten.export.figures import (
    SMALL_SIZE,
    Figure,
    Label,
    Line,
    Mark,
    Shape,
    rectangle,
    shortened,
    text_width,
)
from yoten.messages import tr
from yoten.words.frequencies import Word, WordGroup, WordsReport
from yoten.words.places import Spot

_ROW = 19
_MOST_WORDS = 30
_MOST_PANELS = 12
_WORDS_PER_PANEL = (20, 8)  # of a few panels, and of many
_FEW_PANELS = 6
_PANEL_WIDTH = 195  # at the least
_PANEL_GAP = 14
_FILE_WIDTH = 800


def frequency_figure(report: WordsReport, counted: str) -> Figure:
    """`counted` says what the words are, such as "Noun"."""
    if report.groups:
        return _group_figure(report)
    words = report.words[:_MOST_WORDS]
    caption = tr(
        "A whole bar is the occurrences, and its solid part the documents that hold them, of"
        " {total}. The {shown} commonest of {distinct}.",
        total=f"{report.documents:,}",
        shown=len(words),
        distinct=f"{report.distinct:,}",
    )
    title = tr("{title}: {about}", title=tr("Frequencies"), about=counted)
    height = _ROW * len(words)
    return Figure(title, caption, report.language, partial(_bars, words), (700, height), height)


def _bars(words: Sequence[Word], width: float, height: float) -> list[Mark]:
    names = [shortened(word.text, width / 3) for word in words]
    figures = [f"{word.count:,} / {word.documents:,}" for word in words]
    left = max(map(text_width, names)) + 8
    scale = (width - left - text_width(figures[0], SMALL_SIZE) - 8) / words[0].count
    step = min(height / len(words), 1.5 * _ROW)
    marks: list[Mark] = []
    for row, (word, name, figure) in enumerate(zip(words, names, figures, strict=True)):
        y, end, spot = (row + 0.5) * step, left + word.count * scale, Spot((word.text,))
        solid = rectangle(left, y - 6, left + word.documents * scale, y + 6)
        marks += [
            Label(left - 6, y, name, anchor="end", target=spot),
            Shape(rectangle(left, y - 5.5, end, y + 5.5), 0, 0.2, target=spot),
            Shape(solid, 0, target=spot),
            Label(end + 5, y, figure, "muted", SMALL_SIZE, "start", target=spot),
        ]
    return marks


def _group_figure(report: WordsReport) -> Figure:
    caption = tr(
        "Words are ranked by log-likelihood (G²) against the other groups. A bar is the share of"
        " the group's documents that hold the word, and a tick the share elsewhere. A hollow bar"
        " could be chance. Each panel has its own scale."
    )
    groups, count = _drawn_groups(report), len(report.groups)
    if len(groups) < count:
        rest = tr(
            "{shown} of {count} groups are drawn; the table has all.",
            shown=len(groups),
            count=f"{count:,}",
        )
        caption = f"{caption} {rest}"
    rows = _WORDS_PER_PANEL[len(groups) > _FEW_PANELS]
    groups = [replace(group, words=group.words[:rows]) for group in groups]
    title = tr("{title}: {about}", title=tr("Distinctive words"), about=report.field)
    tall = _panel_height(groups)
    height = tall * math.ceil(len(groups) / _across(groups, _FILE_WIDTH))
    least = tall * math.ceil(len(groups) / _across(groups, 3 * _PANEL_WIDTH))
    draw = partial(_panels, groups)
    return Figure(title, caption, report.language, draw, (_FILE_WIDTH, height), least)


def _drawn_groups(report: WordsReport) -> Sequence[WordGroup]:
    """Of many groups: evenly spaced periods that end with the last, or else the largest."""
    if report.in_time:
        return report.groups[:: -math.ceil(len(report.groups) / _MOST_PANELS)][::-1]
    largest = sorted(report.groups, key=lambda group: -group.documents)[:_MOST_PANELS]
    return [group for group in report.groups if group in largest]


def _panel_height(groups: Sequence[WordGroup]) -> float:
    return _ROW * (max(1, *(len(group.words) for group in groups)) + 2)


def _across(groups: Sequence[WordGroup], width: float) -> int:
    """As few as fill the same number of rows, so that the last is not nearly empty."""
    rows = math.ceil(len(groups) / max(width // _PANEL_WIDTH, 3))
    return math.ceil(len(groups) / rows)


def _panels(groups: Sequence[WordGroup], width: float, _height: float) -> list[Mark]:
    across, tall = _across(groups, width), _panel_height(groups)
    wide = (width + _PANEL_GAP) / across
    marks: list[Mark] = []
    for number, group in enumerate(groups):
        row, column = divmod(number, across)
        marks += _panel(group, column * wide, row * tall, wide - _PANEL_GAP)
    return marks


def _panel(group: WordGroup, left: float, top: float, width: float) -> list[Mark]:
    size, spot = f"n = {group.documents:,}", Spot(group=group.label)
    heading = shortened(group.label, 0.92 * (width - text_width(size, SMALL_SIZE) - 4))
    marks: list[Mark] = [
        Label(left, top + _ROW / 2, heading, anchor="start", bold=True, target=spot),
        Label(left + width, top + _ROW / 2, size, "muted", SMALL_SIZE, "end", target=spot),
        Line(((left, top + _ROW + 1), (left + width, top + _ROW + 1)), "faint", 0.7),
    ]
    if not (words := group.words):
        none = shortened(tr("No word stands out."), width)
        return [*marks, Label(left, top + 1.7 * _ROW, none, "muted", anchor="start")]
    start = left + min(0.55 * width, max(text_width(word.text) for word in words) + 8)
    scale = (left + width - start - 38) / max(word.share for word in words)
    for row, word in enumerate(words):
        y, spot = top + (row + 1.7) * _ROW, Spot((word.text,), group.label)
        end, tick = start + word.share * scale, start + word.share_elsewhere * scale
        tip = f"{word.documents:,} / {group.documents:,}, G² {word.log_likelihood:,.1f}"
        name = shortened(word.text, start - left - 4)
        share = f"{word.share:.0%}" if word.share >= 0.1 else f"{word.share:.1%}"
        bar = rectangle(start, y - 5, end, y + 5)
        marks += [
            Label(left, y, name, anchor="start", target=spot, tip=tip),
            Shape(bar, 0, 0.55 if word.beyond_chance else 0, target=spot, tip=tip),
            Line(((tick, y - 7), (tick, y + 7)), "text", 1.5),
            Label(end + 4, y, share, "muted", SMALL_SIZE, "start", target=spot, tip=tip),
        ]
    return marks
