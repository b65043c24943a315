"""What is printed on a page but is no part of its text: ruby, watermarks and line numbers."""

import re
from collections.abc import Iterator
from itertools import pairwise

from yoten.reading.pages.geometry import Box, Layer, Line, Page, Rows, usual_size
from yoten.reading.pages.wording import STOP, STOP_WITHIN, runs_on
from yoten.reading.wrapping import is_wide

_NUMBER = re.compile(r"\d{1,6}")
_GAP = re.compile(r"(?<=[^\0-\u2fff]) (?=[^\0-\u2fff])")
# Kana, bopomofo or pinyin, or dots for emphasis.
_RUBY = re.compile(r"[\u3041-\u30ff\u3105-\u312fa-zà-ǜɑɡˊˇˋ˙﹅﹆•●、\s]+")


def clear(layer: Layer) -> None:
    """Remove what can be told from one page."""
    rows, size = Rows(layer.lines), usual_size(layer.lines)
    gone = {x for x in layer.lines if not x.meets(layer.paper) or _is_watermark(x, rows, size)}
    for line in layer.lines:
        for base in _bases(line, rows):
            gone.add(line)
            base.headroom = base.top - line.top
            _close_up(base)
    layer.lines = [line for line in layer.lines if line not in gone]
    layer.line_numbers = list(_numbered_margins(layer.lines))
    _remove_line_numbers(layer, layer.line_numbers)


def _bases(ruby: Line, rows: Rows) -> list[Line]:
    """Return the lines to which this one gives the reading, if it is ruby."""
    return [
        base
        for base in (rows.near(ruby, 0.5, 3.5) if _RUBY.fullmatch(ruby.text) else ())
        if ruby.height < 0.73 * base.height
        and base.top - ruby.bottom < 0.5 * base.height
        and base.shared_width(ruby) > min(ruby.width, base.height) / 2
        and any(map(is_wide, base.text))
    ]


def _close_up(base: Line) -> None:
    """Take out the gaps that were made beside a word for its long ruby."""
    gaps = {found.start() for found in _GAP.finditer(base.text)}
    base.starts = [start for n, start in enumerate(base.starts) if n not in gaps]
    base.text = _GAP.sub("", base.text)


def _is_watermark(line: Line, rows: Rows, size: float) -> bool:
    """Large type that lies across the text. No heading does."""
    return line.height > 1.8 * size and any(
        other.height < line.height / 1.5 and other.shared_width(line) > line.height / 2
        for other in rows.near(line, -0.3, 0.3)
    )


def _remove_line_numbers(layer: Layer, margins: list[Box]) -> None:
    layer.lines = [
        line
        for line in layer.lines
        if not (_NUMBER.fullmatch(line.text) and any(x.shared_width(line) > 0 for x in margins))
    ]


def _numbered_margins(lines: list[Line]) -> Iterator[Box]:
    """Yield the strips whose numbers count lines of prose, not the items of a list or a table."""
    numbers = sorted((x for x in lines if _NUMBER.fullmatch(x.text)), key=lambda line: line.left)
    margins: list[list[Line]] = []
    for number in numbers:
        if not margins or number.left > margins[-1][0].right:
            margins.append([])
        margins[-1].append(number)
    for margin in margins:
        margin.sort(key=lambda line: line.top)
        steps = [int(b.text) - int(a.text) for a, b in pairwise(margin)]
        for step in (1, 5, 10):
            counted = [n for n, found in enumerate(steps) if found == step]
            if counted and len(counted) >= len(steps) - 2:  # a page number may stand in line
                series = margin[counted[0] : counted[-1] + 2]
                if _counts_lines(series, step, lines):
                    yield Box.around(series)


def _counts_lines(series: list[Line], step: int, lines: list[Line]) -> bool:
    strip, numbers = Box.around(series), set(series)
    text = [line for line in lines if line not in numbers and line.shared_height(strip) > 0]
    if not text or any(line.shared_width(strip) > 0 for line in text):
        return False
    if step > 1:
        is_spread = strip.height > 0.9 * step * (len(series) - 1) * series[0].height
        return is_spread and not int(series[0].text) % step and len(text) > 2 * len(series)
    rows = Rows(text)
    numbered = [rows.near(number, -0.7, 0.7) for number in series]
    # A list numbers only the first line of each item. Pleading paper numbers blank lines too.
    if sum(map(len, numbered)) < 0.85 * len(text):
        return False
    beside = [max(row, key=lambda line: line.width) for row in numbered if row]
    widest = max(line.width for line in beside)
    wrapped = [
        after
        for before, after in pairwise(beside)
        if before.width > max(0.8 * widest, 12 * before.height)
        and not STOP.search(before.text)
        and (runs_on(before.text, after.text) or "。" in before.text + after.text)
    ]
    return bool(wrapped) and any(STOP_WITHIN.search(line.text) for line in beside)


def carry_line_numbers(pages: list[Page]) -> None:
    """A page with few lines cannot show what its numbers count, but the page before it can."""
    for before, after in pairwise(page.layers[0] for page in pages if page.layers):
        clear_of_text = [
            margin
            for margin in before.line_numbers
            if all(x.shared_width(margin) <= 0 or _NUMBER.fullmatch(x.text) for x in after.lines)
        ]
        after.line_numbers = after.line_numbers or clear_of_text
        _remove_line_numbers(after, after.line_numbers)
