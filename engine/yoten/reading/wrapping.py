"""Lines that were wrapped to fit a page, joined again."""

import unicodedata
from collections.abc import Iterable


def join_wrapped(lines: Iterable[str]) -> str:
    pieces: list[str] = []
    for line in filter(None, (line.strip(" \t") for line in lines)):
        pieces += [space_between(pieces[-1], line), line] if pieces else [line]
    return "".join(pieces)


def space_between(before: str, after: str) -> str:
    """Return what a wrap stands for: a space, except in Japanese and Chinese."""
    return "" if is_wide(before[-1]) or is_wide(after[0]) else " "


def is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WFH"
