"""Powers, indices and fractions on one line, so that 10⁶ is not 106, nor 1/3 13."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

Height: TypeAlias = Literal[-1, 0, 1]

_FULL_SIZE = "0123456789０１２３４５６７８９+-−–－=()（）"
_SMALL = {
    1: str.maketrans(_FULL_SIZE, "⁰¹²³⁴⁵⁶⁷⁸⁹" * 2 + "⁺⁻⁻⁻⁻⁼⁽⁾⁽⁾"),
    -1: str.maketrans(_FULL_SIZE, "₀₁₂₃₄₅₆₇₈₉" * 2 + "₊₋₋₋₋₌₍₎₍₎"),
}
_NUMERIC = re.compile(rf"[{re.escape(_FULL_SIZE)},\s]+")
_BASE = re.compile(r"(?:\d|\b[A-Za-z])$")
_EXPONENT = re.compile(r"(?!(?:st|nd|rd|th|tm)$)[-−]?[a-z\d][-−+/.a-z\d]*", re.IGNORECASE)


class Piece(NamedTuple):
    text: str
    height: Height = 0


def joined(pieces: Iterable[Piece]) -> str:
    """Join the pieces of a line of prose. The letters of 1st or Brand™ only come down to it."""
    parts = [""]
    for height, group in groupby(pieces, key=lambda piece: piece.height):
        text = "".join(piece.text for piece in group)
        is_power = height > 0 and _BASE.search(parts[-1][-2:]) and _EXPONENT.fullmatch(text.strip())
        if height and (is_power or _NUMERIC.fullmatch(text)):
            text = text.replace(text.strip(), script(text.strip(), height))
        parts.append(text)
    return "".join(parts)


def script(text: str, height: Height) -> str:
    """Write a power or an index: `⁶` or `₂` where there are such characters, else `^(n+1)`."""
    if not text or _NUMERIC.fullmatch(text):
        return text.translate(_SMALL[height])
    return ("^" if height > 0 else "_") + _grouped(text)


def fraction(above: str, below: str) -> str:
    return f"{_grouped(above)}/{_grouped(below)}"


def root(degree: str, of: str) -> str:
    return f"{script(degree, 1)}√{_grouped(of)}"


def after(before: str, formula: str) -> str:
    """Return a formula as it must follow `before`: 2 and 1/3 are not 21/3."""
    return f" {formula}" if before[-1:].isdigit() and formula[:1].isdigit() else formula


def _grouped(text: str) -> str:
    """Put brackets round anything but one number or name."""
    return text if re.fullmatch(r"[\d.]*|[^\W\d]+[⁰¹²³⁴-⁹₀-₉]*|\([^()]*\)", text) else f"({text})"
