"""Files of word pairs: two words and an optional weight to a row, as text or a workbook."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from yoten.corpus.values import DecimalMark, plain, read_number
from yoten.messages import InputError
from yoten.reading.cells import as_text
from yoten.reading.decoding import decode
from yoten.reading.delimited import table_in
from yoten.reading.limits import MEGABYTE
from yoten.reading.records import Pulse, ReadOptions, Source
from yoten.reading.refusals import naming
from yoten.reading.tables import Row
from yoten.reading.workbooks import read_workbook
from yoten.work import Work

MAX_FILE_BYTES = 20 * MEGABYTE
_WORKBOOKS = (".xlsx", ".xls", ".ods")
_NO_HEADER = ReadOptions(header_row=0)
_ROWS_ABOVE_HEADER = 10
# Notes and code fences. A first cell such as #hashtag is a word.
_COMMENT = re.compile(r'^[ "]*(```|#(?![^\W\d]\S*[\t,;]|[\t,;])).*', re.MULTILINE)
_LOOSE_SEPARATOR = re.compile(r"\s*[\t，、;；]\s*|\s*,(?!\d)\s*|(?<!\d),")
_WORD_HEADING = re.compile(
    r"(word|term|first|second|source|target|from|to|left|right|w|単語|語|用語|词|词语|单词|詞)"
    r"( word)?[ _]?[12ab]?|[ab]"
)
_WEIGHT_HEADING = re.compile(
    r"(link[ _]?)?(weight|strength|score|value|similarity|kind|type|link|chi2?|χ2|重み|強さ|値"
    r"|类型|权重|權重)( ?\(.*\))?"
)
_KINDS = {"must": 1.0, "cannot": -1.0}


class Pair(NamedTuple):
    first: str
    second: str
    weight: float


class _Row(NamedTuple):
    number: int
    cells: Sequence[str]


def read_pairs(path: Path) -> Work[list[Pair]]:
    """Weights beyond ±1, such as χ² values, are all divided by the largest."""
    with naming(path):
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError("A link file can be up to {n} MB.", n=MAX_FILE_BYTES // MEGABYTE)
        pairs = yield from _pairs(Source(path, path.name))
        if not pairs:
            raise InputError("There are no links. Write two words and a weight on each line.")
    largest = max(1, *(abs(pair.weight) for pair in pairs))
    return [Pair(first, second, weight / largest) for first, second, weight in pairs]


def _pairs(source: Source) -> Work[list[Pair]]:
    if source.path.suffix.lower() in _WORKBOOKS:
        tables = yield from read_workbook(source, _NO_HEADER)
    else:
        text = _COMMENT.sub("", decode(source.path, None).text)
        tables = [(yield from table_in(source, text + "\n", _NO_HEADER))]
    pairs, pulse = [], Pulse(source)
    for table in tables:
        if table.skipped and table.sheet is None:
            broken = table.skipped[0]
            raise InputError("{file}: {cause}", file=broken.source, cause=broken.reason)
        rows = [
            _Row(row.number, _split([as_text(row.cells.get(name)) for name in table.columns]))
            for row in _below_titles([row for row in table.rows if row.cells])
        ]
        rows = list(_below_header(rows))
        decimal = _decimal_mark(rows, table.semicolons)
        is_graded = any(abs(_weight(row, decimal)) != 1 for row in rows if any(row.cells[2:3]))
        for row in rows:
            pairs.append(_pair(row, decimal, is_graded))
            yield from pulse(row.number)
    return pairs


def _below_titles(rows: Sequence[Row]) -> Sequence[Row]:
    """In a table, lone cells above a gap are its title, not words parted by a space."""
    first = next((n for n, row in enumerate(rows) if len(row.cells) > 1), 0)
    has_gap = first > 0 and rows[first].number > rows[first - 1].number + 1
    return rows[first:] if has_gap else rows


def _split(cells: list[str]) -> list[str]:
    """A typed line may part its words by spaces, or by a mark that the other lines do not use."""
    while cells and not cells[-1]:
        cells.pop()
    if len(cells) != 1:
        return cells
    parts = _LOOSE_SEPARATOR.split(cells[0])
    return parts if len(parts) > 1 else cells[0].split()


def _below_header(rows: Sequence[_Row]) -> Iterator[_Row]:
    """Under a header, take its columns wherever they stand. Titles may come above it."""
    for place, header in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        names = [plain(cell) for cell in header.cells]
        words = [n for n, name in enumerate(names) if _WORD_HEADING.fullmatch(name)]
        weights = [n for n, name in enumerate(names) if _WEIGHT_HEADING.fullmatch(name)]
        if len(names) == 3 and weights == [2]:
            words = [0, 1]
        is_named = len(words) == 2 and (weights or not any(map(_is_number, names)))
        if is_named and (weights or place == 0 or len(rows[0].cells) != len(names)):
            columns = [*words, *(weights[:1] or [n for n in (2,) if words == [0, 1]])]
            for number, cells in rows[place + 1 :]:
                if len(cells) > max(len(names), 3):
                    yield _Row(number, cells)
                elif cells != header.cells:
                    yield _Row(number, [cells[n] if n < len(cells) else "" for n in columns])
            return
        if len(names) == 3 and _is_number(names[2]):
            break
    yield from rows


def _decimal_mark(rows: Sequence[_Row], semicolons: bool) -> DecimalMark:
    weights = [row.cells[2] for row in rows if len(row.cells) > 2 and "," in row.cells[2]]
    is_comma = any(semicolons or read_number(weight) is None for weight in weights)
    return "comma" if is_comma else "point"


def _is_number(cell: str) -> bool:
    return read_number(cell) is not None or read_number(cell, "comma") is not None


def _pair(row: _Row, decimal: DecimalMark, is_graded: bool) -> Pair:
    """No weight means a must-link, except among graded weights, where it may be a slip."""
    first, second, given, *others = (*row.cells, "", "", "")
    lacks_weight = not given and (is_graded or _is_number(second))
    if not (first and second) or any(others) or lacks_weight:
        raise _malformed(row)
    return Pair(first, second, _weight(row, decimal) if given else 1.0)


def _weight(row: _Row, decimal: DecimalMark) -> float:
    if len(row.cells) > 3:
        raise _malformed(row)
    given = row.cells[2]
    kind = re.sub(r"[ _-]?link$", "", plain(given))
    if (weight := _KINDS.get(kind, read_number(given, decimal))) is None:
        raise InputError(
            "Row {row}: the weight “{text}” is not a number. Start a heading or a note with #.",
            row=row.number,
            text=given[:80],
        )
    return weight / 100 if given.endswith(("%", "％")) else weight


def _malformed(row: _Row) -> InputError:
    text = " ".join(row.cells).strip()[:80]
    return InputError(
        "Row {row} should hold two words and a weight, not “{text}”.", row=row.number, text=text
    )
