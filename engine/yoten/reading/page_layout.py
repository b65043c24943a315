"""From lines placed on pages to running text: columns in order, no running heads, no wraps."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from yoten.corpus.values import plain
from yoten.reading.wrapping import is_wide, space_between

_MARGIN = 0.12  # the share of a page's height in which running heads are looked for
_NARROWEST_COLUMN = 8  # in characters; anything narrower is a list's numbers or a table's cells
_PAGE_NUMBER = re.compile(
    r"[-–—―(\[]*(?:page|p\.?|第)?(?:#|x{0,2}(?:ix|iv|v?i{1,3}|v|x))(?:(?:/|of|页/?共|頁/?共)#)?"
    r"(?:页|頁|ページ)?[-–—―)\]]*"
)
_SENTENCE_END = re.compile(r"[。．.!?！？][」』”’\")）]*$")
_LIST_ITEM = re.compile(r"[•・●■◆□○※▪]|[-*] |[(（]?\d{1,2}[.)）、] ")


@dataclass(frozen=True, slots=True)
class Line:
    """Positions are measured from the top left of the page."""

    text: str
    left: float
    right: float
    top: float
    bottom: float
    vertical: bool = False
    full: bool = False  # reaches the end of its column, and so was probably wrapped

    @property
    def size(self) -> float:
        return self.bottom - self.top

    def turned(self) -> "Line":
        """Turn the page a quarter to the left, so that vertical text reads like horizontal."""
        return Line(self.text, self.top, self.bottom, -self.right, -self.left, not self.vertical)


@dataclass(frozen=True)
class Page:
    lines: list[Line]
    height: float
    has_pictures: bool = False
    is_damaged: bool = False

    def in_margin(self, line: Line) -> bool:
        return line.bottom < self.height * _MARGIN or line.top > self.height * (1 - _MARGIN)


def flow(pages: list[Page]) -> tuple[str, tuple[int, ...]]:
    """Return the text, and the offset at which each page starts."""
    text, starts = "", []
    previous: Line | None = None
    for body in _without_running_heads(pages):
        if sum(len(line.text) * (1 if line.vertical else -1) for line in body) > 0:
            body = [line.turned() for line in body]
        start = None
        for line in _in_reading_order(body):
            if previous is not None:
                if _is_hyphenated(previous, line):
                    text = text[:-1]
                else:
                    text += _separator(previous, line)
            start = len(text) if start is None else start
            text += line.text
            previous = line
        starts.append(len(text) if start is None else start)
    return text, tuple(starts)


def _without_running_heads(pages: list[Page]) -> Iterator[list[Line]]:
    def shape(line: Line) -> str:
        return re.sub(r"\d+", "#", plain(line.text).replace(" ", ""))

    def key(line: Line) -> str:
        # Sentences that differ in a number are different text; heads differ in the page number.
        return line.text if _SENTENCE_END.search(line.text) else shape(line)

    seen = Counter(
        found for page in pages for found in {key(x) for x in page.lines if page.in_margin(x)}
    )
    # Books alternate two heads, and change them with each chapter.
    often = 2 if len(pages) <= 5 else 3
    for page in pages:
        body = [
            line
            for line in page.lines
            if not page.in_margin(line)
            or not (seen[key(line)] >= often or _PAGE_NUMBER.fullmatch(shape(line)))
        ]
        yield body or [line for line in page.lines if not _PAGE_NUMBER.fullmatch(shape(line))]


def _in_reading_order(lines: list[Line]) -> Iterator[Line]:
    """Read down the page, and column by column wherever a gutter runs through several lines."""
    regions: list[list[Line]] = []
    for band in _bands(lines):
        if regions and _gutter(regions[-1] + band) is not None:
            regions[-1] += band
        else:
            regions.append(band)
    edges = sorted(line.right for line in lines)
    for region in regions:
        if (gutter := _gutter(region)) is None:
            for line in _merged_rows(region):
                yield replace(line, full=len(region) < 3 and _is_full(line, edges))
        else:
            yield from _in_reading_order([line for line in region if line.left < gutter])
            yield from _in_reading_order([line for line in region if line.left >= gutter])


def _bands(lines: list[Line]) -> list[list[Line]]:
    """Group lines that stand side by side."""
    bands: list[list[Line]] = []
    bottom = float("-inf")
    for line in sorted(lines, key=lambda line: line.top):
        if line.top + 0.3 * line.size >= bottom:
            bands.append([])
        bands[-1].append(line)
        bottom = max(bottom, line.bottom)
    return bands


def _gutter(lines: list[Line]) -> float | None:
    """Return where the second column starts, if there is one."""
    lines = sorted(lines, key=lambda line: line.left)
    size = sorted(line.size for line in lines)[len(lines) // 2]
    reach, far_right = lines[0].right, max(line.right for line in lines)
    for line in lines[1:]:
        narrower = min(reach - lines[0].left, far_right - line.left)
        if line.left - reach > 0.7 * size and narrower > _NARROWEST_COLUMN * size:
            return line.left
        reach = max(reach, line.right)
    return None


def _merged_rows(band: list[Line]) -> list[Line]:
    """Join the pieces of one printed line. A table's row of wrapped cells is read cell by cell."""
    pieces = sorted(band, key=lambda line: line.left)
    if max(line.top for line in band) < min(line.bottom for line in band):
        text = " ".join(line.text for line in pieces)
        return [replace(pieces[0], text=text, right=max(line.right for line in band))]
    cells: list[list[Line]] = []
    reach = float("-inf")
    for line in pieces:
        if line.left >= reach:
            cells.append([])
        cells[-1].append(line)
        reach = max(reach, line.right)
    return [line for cell in cells for line in sorted(cell, key=lambda line: line.top)]


def _is_full(line: Line, edges: list[float]) -> bool:
    # One stray line in ten may jut into the margin.
    edge = edges[len(edges) * 9 // 10]
    slack = 2 if is_wide(line.text[-1]) else 6  # a whole word may have moved to the next line
    long_enough = line.right - line.left > _NARROWEST_COLUMN * line.size
    return long_enough and line.right > edge - slack * line.size


def _is_hyphenated(before: Line, after: Line) -> bool:
    return bool(re.search(r"[a-z][-\xad]$", before.text)) and after.text[0].islower()


def _separator(before: Line, after: Line) -> str:
    if abs(before.size - after.size) > 0.25 * before.size or _LIST_ITEM.match(after.text):
        return "\n\n"
    if _SENTENCE_END.search(before.text):
        # "Dr." may end a line, so English sentences are left for the splitter to find.
        close_below = 0 < after.top - before.top < 1.7 * before.size
        return " " if before.full and close_below and not is_wide(before.text[-1]) else "\n\n"
    indented = after.top > before.top and after.left > before.left + 4 * before.size
    if (before.full and not indented) or after.text[0].islower() or before.text[-1] in "、，,":
        return space_between(before.text, after.text)
    return "\n\n"
