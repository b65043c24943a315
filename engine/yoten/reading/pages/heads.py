"""Running heads and page numbers, which are told by what recurs from page to page."""

import re
from collections import defaultdict
from collections.abc import Iterator

from yoten.corpus.values import plain
from yoten.reading.pages.geometry import (
    Box,
    Layer,
    Line,
    Page,
    usual_size,
)
from yoten.reading.pages.wording import (
    STOP,
    STOP_WITHIN,
)

_HEAD_MARGIN, _NUMBER_MARGIN = 0.13, 0.2  # shares of the page's height
_MOST_ROWS = 4  # of a head or a foot
_PAGE_NUMBER = re.compile(
    r"[-–—―(\[]*(?:page|p\.?|第)?(?:#|x{0,2}(?:ix|iv|v?i{1,3}|v|x))(?:(?:/|of|页/?共|頁/?共)#)?"
    r"(?:页|頁|ページ)?[-–—―)\]]*"
)
_WORD = re.compile(r"\w+")


class _Margin:
    """The rows at the head or the foot of a layer, from the edge of the paper inwards."""

    def __init__(self, page: Page, layer: Layer, edge: float) -> None:
        self.number, self._layer, self._edge = page.number, layer, edge
        self._size = usual_size(layer.lines)
        self.rows: list[list[Line]] = []
        for line in sorted(layer.lines, key=self._depth):
            if self.rows and line.shared_height(self.rows[-1][0]) > self.rows[-1][0].height / 3:
                self.rows[-1].append(line)
            elif self._depth(line) < _NUMBER_MARGIN and len(self.rows) < _MOST_ROWS:
                self.rows.append([line])
            else:
                break

    def keys(self, line: Line) -> Iterator[object]:
        """Yield what a running head would have in common with its twins on other pages."""
        is_outer = self._depth(line) < _HEAD_MARGIN
        is_wording = line.height > 1.15 * self._size or STOP_WITHIN.search(line.text)
        if is_outer:
            # Headings, sentences and figures that differ in a number are different text.
            is_exact = line.height > 1.15 * self._size or STOP.search(line.text)
            yield line.text if is_exact or not any(map(str.isalpha, line.text)) else _shape(line)
        # A head that changes with each section still begins or ends with the page's number.
        if _is_page_number(line) or (is_outer and not is_wording and len(line.text) < 90):
            words = _WORD.findall(line.text)
            for word in words[:1] + words[-1:]:
                if word.isdecimal() and len(word) < 7:
                    yield int(word) - self.number, self._edge < self._layer.paper.middle

    def heads(self, recurring: set[object]) -> Iterator[Line]:
        outer: list[Line] = []
        for row in self.rows:
            outer += row
            others = [line for line in row if recurring.isdisjoint(self.keys(line))]
            recurs = len(others) < min(len(row), 3) and not any(STOP.search(x.text) for x in others)
            is_number = len(row) == 1 and _is_page_number(row[0])
            is_sure = self._depth(row[0]) < _HEAD_MARGIN and not re.search(r"\d{4}", row[0].text)
            if not recurs and not (is_number and is_sure):
                return
            if is_number or self._stands_apart(outer):
                yield from outer

    def _depth(self, line: Line) -> float:
        return abs(line.middle - self._edge) / self._layer.paper.height

    def _stands_apart(self, outer: list[Line]) -> bool:
        box, least = Box.around(outer), min(line.height for line in outer) / 2
        return all(x in outer or -box.shared_height(x) > least for x in self._layer.lines)


def remove_running_heads(pages: list[Page]) -> None:
    margins = [
        _Margin(page, layer, edge)
        for page in pages
        for layer in page.layers
        for edge in (layer.paper.top, layer.paper.bottom)
    ]
    seen: defaultdict[object, set[int]] = defaultdict(set)
    for margin in margins:
        for key in (key for row in margin.rows for line in row for key in margin.keys(line)):
            seen[key].add(margin.number)
    # Books alternate two heads, and change them with each chapter.
    often = 2 if len(pages) <= 5 else 3
    recurring = {key for key, numbers in seen.items() if len(numbers) >= often}
    heads = {line for margin in margins for line in margin.heads(recurring)}
    layers = [layer for page in pages for layer in page.layers]
    if all(line in heads for layer in layers for line in layer.lines):
        heads = set(filter(_is_page_number, heads))  # the rest is all the text that there is
    for layer in layers:
        layer.lines = [line for line in layer.lines if line not in heads]


def _is_page_number(line: Line) -> bool:
    return _PAGE_NUMBER.fullmatch(_shape(line)) is not None


def _shape(line: Line) -> str:
    return re.sub(r"\d+", "#", plain(line.text).replace(" ", ""))
