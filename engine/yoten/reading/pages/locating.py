"""Where on its page a quotation stands.

Positions are not stored. The page is read again and the words are looked for, which works as well
for text that an earlier reader gave.
"""

import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby, takewhile

from yoten.reading.pages.flow import blocks_on
from yoten.reading.pages.geometry import Box, Layer, Line, Page

CONTEXT = 200  # characters on each side, which tell repeats of a sentence apart
_SHORTEST_PIECE = 5
_LEAST_SHARE = 0.8


def outlines_of(page: Page, before: str, quoted: str, after: str) -> list[list[complex]]:
    """Return the four corners of each printed line's share of `quoted`, or none if it is absent."""
    places: list[tuple[Layer, Line, int]] = []
    printed: list[str] = []
    for layer, block in blocks_on(page):
        for line in (line for lines in block.paragraphs for line in lines):
            for index, character in _comparable(line.text):
                places.append((layer, line, index))
                printed.append(character)
    found = _positions("".join(printed), *(_key(text) for text in (before, quoted, after)))
    outlines = []
    for (layer, line), group in groupby((places[n] for n in found), key=lambda place: place[:2]):
        indices = [index for _, _, index in group]
        end = indices[-1] + 1
        right = line.starts[end] if end < len(line.starts) else line.right
        box = Box(line.starts[indices[0]], right, line.top, line.bottom)
        box = line if line in layer.answers else box
        outlines.append([corner * layer.direction for corner in box.corners()])
    return outlines


def _comparable(text: str) -> Iterator[tuple[int, str]]:
    """Leave out spaces and hyphens, which joining lines adds and removes."""
    for index, character in enumerate(text):
        if not character.isspace() and character not in "-‐\xad":
            yield from ((index, part) for part in unicodedata.normalize("NFKC", character))


def _key(text: str) -> str:
    return "".join(character for _, character in _comparable(text))


def _agreement(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def _positions(printed: str, before: str, quoted: str, after: str) -> list[int]:
    def shared_context(start: int) -> int:
        end = start + len(quoted)
        leading = _agreement(printed[max(start - CONTEXT, 0) : start][::-1], before[::-1])
        return leading + _agreement(printed[end : end + CONTEXT], after)

    if not quoted:
        return []
    if starts := [n for n in range(len(printed)) if printed.startswith(quoted, n)]:
        start = max(starts, key=shared_context)
        return list(range(start, start + len(quoted)))
    # The sentence runs on past a footnote or a table.
    pieces = SequenceMatcher(None, printed, quoted, autojunk=False).get_matching_blocks()
    found = [
        position
        for start, offset, size in pieces
        if size >= _SHORTEST_PIECE or (size > 1 and offset + size == len(quoted))
        for position in range(start, start + size)
    ]
    return found if len(found) >= _LEAST_SHARE * len(quoted) else []
