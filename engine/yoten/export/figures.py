"""A picture as plain marks, which the window paints and a file holds alike. Units are pixels."""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from yoten.corpus.documents import Language

Point: TypeAlias = tuple[float, float]
# A colour by its job, so that a theme can choose it; or a series' number.
Ink: TypeAlias = Literal["text", "muted", "faint", "line", "surface", "accent"] | int

TEXT_SIZE = 12.0
SMALL_SIZE = 11.0
LINE_HEIGHT = 1.25  # of the size
_REACH = 7
_NARROW, _BROAD = frozenset("fijlrtI .,:;!|'()[]-"), frozenset("mwMW%@")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]")
_BREAKS = re.compile(r"[!-~‘-”]+[。、，）]? *|.[。、，）」]? *")


@dataclass(frozen=True, kw_only=True)
class _Clickable:
    target: object = None  # what a click on it opens
    tip: str = ""


@dataclass(frozen=True)
class Line(_Clickable):
    points: Sequence[Point]
    ink: Ink
    width: float = 1
    dashes: tuple[float, ...] = ()  # on and off, in widths


@dataclass(frozen=True)
class Shape(_Clickable):
    """A polygon. With `strength` under 1 its ink is thinned with the surface's, and outlines it."""

    points: Sequence[Point]
    ink: Ink
    strength: float = 1


@dataclass(frozen=True)
class Label(_Clickable):
    """One line, centred on `y`."""

    x: float
    y: float
    text: str
    ink: Ink = "text"
    size: float = TEXT_SIZE
    anchor: Literal["start", "middle", "end"] = "middle"
    bold: bool = False
    halo: bool = False  # cleared of the lines behind it
    upright: bool = False  # turned to read upwards

    @property
    def box(self) -> tuple[float, float, float, float]:
        """Its left, top, right and bottom."""
        width, height = text_width(self.text, self.size, self.bold), self.size * LINE_HEIGHT
        if self.upright:
            width, height = height, width
        left = self.x - width * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]
        return left, self.y - height / 2, left + width, self.y + height / 2


Mark: TypeAlias = Line | Shape | Label


@dataclass(frozen=True)
class Figure:
    title: str
    caption: str  # how to read it
    language: Language  # whose shapes its characters take
    draw: Callable[[float, float], list[Mark]]  # for a width and a height; the lowest first
    size: Point = (800, 540)  # in a file
    least_height: float = 0  # below which the window scrolls it


def polygon(x: float, y: float, radius: float, corners: int = 40, turn: float = 0) -> list[Point]:
    """A regular one with a corner at the top, unless turned. The default looks like a circle."""
    angles = (math.tau * (corner + turn) / corners for corner in range(corners))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


def rectangle(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def text_width(text: str, size: float = TEXT_SIZE, bold: bool = False) -> float:
    """A little more than usual fonts need: a file may be opened with any of them."""

    def ems(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF" or letter in "→…":
            return 1.0
        usual = 0.72 if letter.isupper() else 0.6
        own = 0.36 if letter in _NARROW else 0.94 if letter in _BROAD else usual
        return own * 1.07 if bold else own

    return size * sum(map(ems, text))


def shortened(text: str, width: float, size: float = TEXT_SIZE) -> str:
    """Return users' text on one line that fits."""
    text = " ".join(_UNPRINTABLE.sub(" ", text).split())[: int(4 * width / size) + 1]
    if text_width(text, size) <= width:
        return text
    while text and text_width(f"{text}…", size) > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


def wrapped(text: str, width: float, size: float) -> list[str]:
    lines = [""]
    for piece in _BREAKS.findall(_UNPRINTABLE.sub(" ", text)):
        if lines[-1] and text_width(lines[-1] + piece.rstrip(), size) > width:
            lines.append("")
        lines[-1] += piece
    return [line.strip() for line in lines if line.strip()]


def ticks(low: float, high: float, most: float) -> list[float]:
    """Round numbers from `low` to `high`."""
    rough = (high - low) / max(most, 2)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= rough)
    numbers = range(math.ceil(low / step), math.floor(high / step + 1e-9) + 1)
    return [round(number * step, 12) for number in numbers]


def mark_at(marks: Sequence[Mark], at: Point) -> Mark | None:
    """The nearest that can be clicked, within reach; of several, the one on top."""
    near = [(_distance(mark, at), mark) for mark in reversed(marks) if mark.target is not None]
    distance, nearest = min(near, key=lambda each: each[0], default=(math.inf, None))
    return nearest if distance <= _REACH else None


def _distance(mark: Mark, at: Point) -> float:
    if isinstance(mark, Line):
        start, end, point = (complex(*each) for each in (mark.points[0], mark.points[-1], at))
        along = min(max(((point - start) / ((end - start) or 1)).real, 0), 1)
        return abs(start + along * (end - start) - point) + 0.5  # what is drawn over it wins
    if isinstance(mark, Label):
        left, top, right, bottom = mark.box
    else:
        (left, right), (top, bottom) = ((min(c), max(c)) for c in zip(*mark.points, strict=True))
    return math.hypot(max(left - at[0], at[0] - right, 0), max(top - at[1], at[1] - bottom, 0))
