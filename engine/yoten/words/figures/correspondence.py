"""The correspondence plot: words as dots, groups as squares."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from yoten.export.figures import (
    LINE_HEIGHT,
    SMALL_SIZE,
    TEXT_SIZE,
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
from yoten.words.correspondence import Correspondence, Position
from yoten.words.figures.placing import Array, Box, Room
from yoten.words.places import Spot

_MARGINS = (54, 6, 8, 40)  # left, top, right and bottom
_PADDING = 0.06
_LONGEST_LABEL = 150
_GROUPS_NAMED = 24
_WORD_REACH, _GROUP_REACH = 48, 120
_GROUP_INK = 5
_WORDS_PER_FAR_ONE = 20
_NEAR = 0.4  # of the extent of all the others
_MOST_ZOOM = 200


@dataclass(frozen=True)
class Zoom:
    """The part in view, in shares of the whole plot from its top left."""

    left: float = 0
    top: float = 0
    size: float = 1

    def about(self, at: Point, picture: Point, factor: float) -> "Zoom":
        """Magnify, keeping what is at a point of the picture where it is."""
        left, top, right, bottom = _frame(*picture)
        size = min(max(self.size / factor, 1 / _MOST_ZOOM), 1)
        x, y = (at[0] - left) / (right - left), (at[1] - top) / (bottom - top)
        return _within(self.left + x * (self.size - size), self.top + y * (self.size - size), size)

    def dragged(self, by: Point, picture: Point) -> "Zoom":
        left, top, right, bottom = _frame(*picture)
        x, y = by[0] / (right - left), by[1] / (bottom - top)
        return _within(self.left - x * self.size, self.top - y * self.size, self.size)


WHOLE = Zoom()


def _within(left: float, top: float, size: float) -> Zoom:
    return Zoom(min(max(left, 0), 1 - size), min(max(top, 0), 1 - size), size)


def correspondence_figure(result: Correspondence, zoom: Zoom = WHOLE) -> Figure:
    title = tr("{title}: {about}", title=tr("Correspondence analysis"), about=result.field)
    reading = tr(
        "A word (●) is typical of the groups (■) that lie the same way from where the dashed lines"
        " cross; the farther out, the more so."
    )
    if _is_flat(result):
        reading = tr(
            "These groups differ along one axis only. A word (●) is typical of the group (■) on its"
            " side of the dashed line; higher words are in more documents."
        )
    if (_values(result) != _to_scale(result)).any():
        far = tr("A triangle points to a word beyond the edge.")
        reading = f"{reading} {far}"
    return Figure(title, reading, result.language, partial(_draw, result, zoom), (800, 600))


def _is_flat(result: Correspondence) -> bool:
    return not any(result.inertia[1:])


def _values(result: Correspondence) -> Array:
    """Words, and then groups. With one axis, words are spread upwards by how common they are."""
    words = len(result.rows)
    values = np.array([(each.x, each.y) for each in result.rows + result.columns])
    if _is_flat(result):
        values[:words, 1] = np.log10([each.documents for each in result.rows])
        values[words:, 1] = values[:words, 1].max() + 0.08 * (np.ptp(values[:words, 1]) or 1)
    return values


def _to_scale(result: Correspondence) -> Array:
    """The values, with a few far words brought to the edge: they would squeeze all the others."""
    values, words = _values(result), len(result.rows)
    ordered, groups, few = np.sort(values[:words], 0), values[words:], words // _WORDS_PER_FAR_ONE
    low = np.minimum(ordered[few], groups.min(0))
    high = np.maximum(ordered[-1 - few], groups.max(0))
    reach = _NEAR * (high - low)
    near = np.where((values >= low - reach) & (values <= high + reach), values, np.nan)
    return np.asarray(
        np.clip(values, np.nanmin(near, 0) - reach / 5, np.nanmax(near, 0) + reach / 5)
    )


def _frame(width: float, height: float) -> Box:
    return _MARGINS[0], _MARGINS[1], width - _MARGINS[2], height - _MARGINS[3]


def _draw(result: Correspondence, zoom: Zoom, width: float, height: float) -> list[Mark]:
    words, frame, values = len(result.rows), _frame(width, height), _to_scale(result)
    extent = np.ptp(values, axis=0) * (1, -1)  # pixels count downwards
    corner = np.array([values[:, 0].min(), values[:, 1].max()]) - _PADDING * extent
    extent *= 1 + 2 * _PADDING
    corner, extent = corner + extent * (zoom.left, zoom.top), extent * zoom.size
    pixels = frame[:2] + (values - corner) / extent * np.subtract(frame[2:], frame[:2])
    marks = _axes(result, frame, corner, extent)
    is_shown = ((pixels > frame[:2]) & (pixels < frame[2:])).all(1)
    if result.in_time:
        steps = (at for at in range(words, len(pixels) - 1) if is_shown[at : at + 2].all())
        marks += [Line(pixels[at : at + 2].tolist(), _GROUP_INK, 0.5) for at in steps]

    return marks + _points(result, pixels, is_shown.tolist(), Room(frame))


def _points(result: Correspondence, pixels: Array, is_shown: list[bool], room: Room) -> list[Mark]:
    words, commonest = len(result.rows), max(each.documents for each in result.rows)
    radii = [2.5 + 5 * math.sqrt(each.documents / commonest) for each in result.rows]
    radii += [6 if len(result.columns) <= _GROUPS_NAMED else 3.5] * len(result.columns)
    positions, outwards = result.rows + result.columns, np.sign(_values(result) - _to_scale(result))
    marks: list[Mark] = []
    for at in np.flatnonzero(is_shown).tolist():
        (x, y), radius, is_word = pixels[at].tolist(), radii[at], at < words
        outline = polygon(x, y, radius) if is_word else polygon(x, y, radius * 1.2, 4, 0.5)
        if outwards[at].any():
            outline = polygon(x, y, radius + 2, 3, 3 * math.atan2(*outwards[at]) / math.tau)
        spot, tip = _about(positions[at], is_word)
        ink, strength = (0, 0.4) if is_word else (_GROUP_INK, 1)
        marks.append(Shape(outline, ink, strength, target=spot, tip=tip))
        room.take((x - radius, y - radius, x + radius, y + radius))
    for at in _naming_order(result, is_shown):
        own, place = positions[at], tuple(pixels[at].tolist())
        truly = f"{own.x:.2f}" if _is_flat(result) else f"{own.x:.2f}, {own.y:.2f}"
        beyond = f" ({truly})" if outwards[at].any() else ""
        marks += _named(own, at < words, beyond, place, radii[at], room)
    return marks


def _naming_order(result: Correspondence, is_shown: list[bool]) -> list[int]:
    """Groups, and then words. Of many groups: evenly spaced periods, or else the largest."""
    words = len(result.rows)
    groups = [at for at in range(words, len(is_shown)) if is_shown[at]]
    if len(groups) > _GROUPS_NAMED and result.in_time:
        groups = [groups[round(at)] for at in np.linspace(0, len(groups) - 1, _GROUPS_NAMED // 2)]
    else:
        groups.sort(key=lambda at: -result.columns[at - words].documents)
    return groups[:_GROUPS_NAMED] + [at for at in range(words) if is_shown[at]]


def _about(position: Position, is_word: bool) -> tuple[Spot, str]:
    tip = tr("{name}: {count} documents", name=position.label, count=f"{position.documents:,}")
    return Spot((position.label,)) if is_word else Spot(group=position.label), tip


def _named(
    position: Position, is_word: bool, beyond: str, at: Point, radius: float, room: Room
) -> list[Mark]:
    """A label that finds no room is left out. Zooming in brings it back."""
    name, bold = shortened(position.label, _LONGEST_LABEL) + beyond, not is_word
    size = SMALL_SIZE if is_word else TEXT_SIZE + 0.5
    box = (text_width(name, size, bold) + 2, size * LINE_HEIGHT)
    if (found := room.beside(at, radius, box, _WORD_REACH if is_word else _GROUP_REACH)) is None:
        return []
    (x, y), is_far = found
    spot, tip = _about(position, is_word)
    label = Label(x, y, name, "text", size, bold=bold, halo=True, target=spot, tip=tip)
    left, top, right, bottom = label.box
    nearest = (min(max(at[0], left), right), min(max(at[1], top), bottom))
    leader = Line((at, nearest), "faint" if is_word else _GROUP_INK, 0.7)
    return [leader, label] if is_far else [label]


def _axes(result: Correspondence, frame: Box, corner: Array, extent: Array) -> list[Mark]:
    left, top, right, bottom = frame
    outline = rectangle(*frame)
    marks: list[Mark] = [Line([*outline, outline[0]], "faint", 0.7)]
    for value in ticks(corner[0], corner[0] + extent[0], (right - left) / 70):
        x = left + (value - corner[0]) / extent[0] * (right - left)
        marks.append(Label(x, bottom + 11, f"{value:g}", "muted", SMALL_SIZE))
        marks += [Line(((x, top), (x, bottom)), "faint", 1, (4, 4))] if value == 0 else []
    low, high = corner[1] + extent[1], corner[1]
    steps = {value: f"{value:g}" for value in ticks(low, high, (bottom - top) / 50)}
    names = [
        tr("Axis {number} ({share:.1%} of inertia)", number=number, share=share)
        for number, share in enumerate(result.shares[:2], 1)
    ]
    if _is_flat(result):
        counts = (digit * 10**power for power in range(8) for digit in (1, 2, 5))
        steps = {math.log10(n): f"{n:,}" for n in counts if low <= math.log10(n) <= high}
        names[1:] = [tr("Documents")]
    for value, text in steps.items():
        y = top + (value - corner[1]) / extent[1] * (bottom - top)
        marks.append(Label(left - 4, y, text, "muted", SMALL_SIZE, "end"))
        marks += [Line(((left, y), (right, y)), "faint", 1, (4, 4))] if text == "0" else []
    marks.append(Label((left + right) / 2, bottom + 29, names[0], "muted"))
    return [*marks, Label(8, (top + bottom) / 2, names[1], "muted", upright=True)]
