"""CSV and TSV, with commas, semicolons, tabs or bars."""

import csv
import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from yoten.corpus.documents import Origin, Skipped
from yoten.messages import InputError, tr
from yoten.reading.columns import find_by_name_or_number, is_text_name, is_value
from yoten.reading.decoding import decode
from yoten.reading.grids import filled_cells, table_of
from yoten.reading.headers import Cells, heads_values
from yoten.reading.limits import FILE_BYTES
from yoten.reading.records import Pulse, ReadOptions, Source
from yoten.reading.tables import Table
from yoten.work import Work

_DELIMITERS = "\t;,|"  # a tie goes to the one that is rarest in text
_ONE_COLUMN = "\x1f"
_DECLARED = re.compile(r'"?sep=([^\s"]|\t)"?[,;]*\n', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how exports stop Excel from reading 007 as 7
_WEB_PAGE = re.compile(
    r"\s*(?:<div[^>]*>\s*)?<(?:!doctype|\?xml|html|head|meta|style|table)\b|MIME-Version:",
    re.IGNORECASE,
)
_ROWS_TO_LOOK_AT = 200
_LONGEST_HEADER = 4096


def read_delimited(source: Source, options: ReadOptions) -> Work[list[Table]]:
    text, encoding = decode(source.path, options.encoding)
    if _WEB_PAGE.match(text):
        raise InputError("This is a web page named as a table. Save it from Excel as XLSX.")
    table = yield from table_in(source, text, options)
    table.encoding = encoding
    return [table]


def table_in(source: Source, text: str, options: ReadOptions) -> Work[Table]:
    csv.field_size_limit(FILE_BYTES)
    declared = _DECLARED.match(text)
    lines = text[declared.end() if declared else 0 :].rstrip("\x1a").split("\n")
    delimiter = declared[1] if declared else _find_delimiter(lines)
    grid: dict[int, Cells] = {}
    widths: dict[int, int] = {}
    broken: list[Skipped] = []
    pulse = Pulse(source, len(lines))
    for number, row in enumerate(_rows(lines, delimiter), 1):
        yield from pulse(number)
        if row is None:
            reason = tr("A quotation mark in this row is never closed. The file may be truncated.")
            broken.append(Skipped(Origin(source.name, row=number).cite(), reason))
        else:
            grid[number] = filled_cells([_unwrapped(cell) for cell in row])
            widths[number] = len(row)
    if lines[-1] and _last_is_short(widths):
        last, _ = grid.popitem()
        reason = tr("The last row stops short. The file may be truncated.")
        broken.append(Skipped(Origin(source.name, row=last).cite(), reason))
    table = yield from table_of(source, grid, options, widths=widths)
    table.skipped += broken
    table.semicolons = delimiter == ";"
    return table


def holds_table(source: Source, options: ReadOptions) -> bool:
    """Say whether a text file is tab-separated under a header, and so no script or verse."""
    with source.path.open("rb") as file:
        if b"\t" not in file.readline(_LONGEST_HEADER):
            return False
    text = decode(source.path, options.encoding).text
    if not (rows := _tabbed_rows(text)):
        return False
    header, *below = map(filled_cells, rows)
    chosen = options.text_column and find_by_name_or_number(rows[0], options.text_column)
    return bool(chosen) or any(map(is_text_name, rows[0])) or heads_values(header, below)


def is_tab_separated(text: str) -> bool:
    """Say whether `text` is cells copied from a spreadsheet, rather than prose with tabs in it."""
    return bool(_tabbed_rows(text))


def _tabbed_rows(text: str) -> list[list[str]]:
    """Return the first rows, if tabs part them all alike."""
    rows = list(itertools.islice(filter(None, _rows(text.split("\n"), "\t")), _ROWS_TO_LOOK_AT))
    is_even = len(rows) > 1 and len({len(row) for row in rows}) == 1
    return rows if is_even and sum(map(bool, rows[0])) > 1 else []


def _last_is_short(widths: dict[int, int]) -> bool:
    *before, last = list(widths.values())[-_ROWS_TO_LOOK_AT:] or [0]
    return len(before) > 2 and len(set(before)) == 1 and last < before[0]


def _unwrapped(cell: str) -> str:
    return kept[1] if cell.startswith("=") and (kept := _KEPT_AS_TEXT.fullmatch(cell)) else cell


def _find_delimiter(lines: Sequence[str]) -> str:
    """Choose the delimiter that gives the most rows of one width."""
    if is_text_name(lines[0].strip('" ')):
        return _ONE_COLUMN

    def evenness(delimiter: str) -> float:
        sample = itertools.islice(_rows(lines, delimiter, mend=False), _ROWS_TO_LOOK_AT)
        rows = [row for row in sample if row != []]
        widths = Counter(len(row) for row in rows if row and len(row) > 1)
        named = any(row and len(row) > 1 and any(map(is_text_name, row)) for row in rows[:20])
        # Titles and notes come before the first full row, and are not held against it.
        before = sum(1 for _ in itertools.takewhile(lambda row: len(row or ()) == 1, rows))
        counted = len(rows) - (before if widths.total() > 2 else 0)
        return named + max(widths.values(), default=0) / max(counted, 1)

    scores = {delimiter: evenness(delimiter) for delimiter in _DELIMITERS}
    best = max(scores, key=scores.__getitem__)
    is_delimiter = scores[best] > 0.6 and not _is_punctuation(best, lines[:_ROWS_TO_LOOK_AT])
    return best if is_delimiter else _ONE_COLUMN


def _is_punctuation(mark: str, lines: Sequence[str]) -> bool:
    """Say whether a mark only parts clauses, in a list of answers typed one to a line."""
    rows = [line.strip().split(mark) for line in lines if mark in line]
    return (
        mark in ",;"
        and all(cell.startswith(" ") for row in rows for cell in row[1:])
        and not any(is_value(cell) or is_text_name(cell) for row in rows for cell in row)
        and (mark not in lines[0] or lines[0].rstrip().endswith((".", "!")))
    )


def _rows(lines: Sequence[str], delimiter: str, mend: bool = True) -> Iterator[list[str] | None]:
    """Yield each row, or None for a broken one: a stray quote must not swallow later rows."""
    # Many programs write TSV with no quoting. Where every line is a whole row, none runs on.
    tabs = lines[0].count("\t") if delimiter == "\t" else 0
    if tabs and all(line.count("\t") == tabs for line in lines if line):
        return (row for line in lines for row in _parsed([line], delimiter, mend))
    return _parsed(lines, delimiter, mend)


def _parsed(lines: Sequence[str], delimiter: str, mend: bool) -> Iterator[list[str] | None]:
    start = 0
    while start < len(lines):
        rest = (lines[index] + "\n" for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        read = 0
        try:
            for row in reader:
                read = reader.line_num
                yield row
            return
        except csv.Error:
            yield _mended(lines[start + read], delimiter) if mend else None
            start += read + 1


def _mended(line: str, delimiter: str) -> list[str] | None:
    """Read a line whose quotes are escaped with backslashes, padded, or simply part of the text."""
    unpadded = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', line.replace('\\"', '""'))
    try:
        return next(csv.reader([unpadded], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        cells = line.split(delimiter)
        balanced = all(cell.count('"') % 2 == 0 for cell in cells)
        return cells if balanced or delimiter == "\t" else None
