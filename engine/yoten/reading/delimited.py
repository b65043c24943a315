"""CSV and TSV, with commas, semicolons, tabs or bars."""

import csv
import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from yoten.corpus.documents import Origin, Skipped
from yoten.messages import tr
from yoten.reading.columns import find_by_name_or_number
from yoten.reading.decoding import decode
from yoten.reading.grids import filled_cells, header_of, table_of
from yoten.reading.headers import Cells, heads_values
from yoten.reading.headings import is_text_name
from yoten.reading.limits import FILE_BYTES, check_row_count
from yoten.reading.markup_tables import is_markup, tables_in_markup
from yoten.reading.prose import is_value
from yoten.reading.ragged import Layout, Line
from yoten.reading.records import Pulse, ReadOptions, Source
from yoten.reading.tables import Table
from yoten.work import Work

_DELIMITERS = "\t;,|"  # a tie goes to the one that is rarest in text
_ONE_COLUMN = "\x1f"
_DECLARED = re.compile(r'"?sep=([^\s"]|\t)"?[,;]*\n', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how exports stop Excel from reading 007 as 7
_ROWS_TO_LOOK_AT = 200
_LONGEST_HEADER = 4096


def read_delimited(source: Source, options: ReadOptions) -> Work[list[Table]]:
    text, encoding = decode(source.path, options.encoding)
    if is_markup(text):
        tables = yield from tables_in_markup(source, text, options)
    else:
        tables = [(yield from table_in(source, text, options))]
    for table in tables:
        table.encoding = encoding
    return tables


def table_in(source: Source, text: str, options: ReadOptions) -> Work[Table]:
    csv.field_size_limit(FILE_BYTES)
    declared = _DECLARED.match(text)
    lines = text[declared.end() if declared else 0 :].rstrip("\x1a").split("\n")
    delimiter = declared[1] if declared else _find_delimiter(lines)
    rows: dict[int, Line] = {}
    grid: dict[int, Cells] = {}
    unread: dict[int, str] = {}
    pulse, filled = Pulse(source, len(lines)), 0
    for number, row in enumerate(_lines(lines, delimiter), 1):
        yield from pulse(number)
        if row is None:
            unread[number] = tr(
                "A quotation mark in this row is never closed. The file may be truncated."
            )
        else:
            rows[number], grid[number] = row, _cells(row.cells)
            check_row_count(filled := filled + bool(grid[number]))
    header = header_of(grid, options)
    if header.first_row or options.header_row is None:
        layout = Layout(rows, header.first_row, delimiter)
        unread |= yield from _mend(grid, rows, layout, header.first_row, pulse)
        if lines[-1] and (last := max(rows, default=0)) in grid and layout.is_cut_short(rows[last]):
            del grid[last]
            unread[last] = tr("The last row stops short. The file may be truncated.")
    del rows  # as large again as the table
    table = yield from table_of(source, grid, header)
    table.skipped += [Skipped(Origin(source.name, row=n).cite(), why) for n, why in unread.items()]
    table.semicolons = delimiter == ";"
    return table


def _mend(
    grid: dict[int, Cells], rows: dict[int, Line], layout: Layout, top: int, pulse: Pulse
) -> Work[dict[int, str]]:
    """Mend the rows that are too wide, and take out those that cannot be, with the reason."""
    unread = {}
    for number, row in rows.items():
        if number > top and len(row.cells) > layout.width and layout.overflows(row):
            yield from pulse(number)
            if cells := layout.mended(row):
                grid[number] = _cells(cells)
            elif top:  # with no header, a row may simply have more cells than most
                del grid[number]
                unread[number] = tr(
                    "This row has more cells than the header. Put its text in quotation marks."
                )
    return unread


def holds_table(source: Source, options: ReadOptions) -> bool:
    """Say whether a text file is tab-separated under a header, and so no script or verse."""
    with source.path.open("rb") as file:
        if b"\t" not in file.readline(_LONGEST_HEADER):
            return False
    text = decode(source.path, options.encoding).text
    if not (rows := _tabbed_rows(text)):
        return False
    header, *below = map(filled_cells, rows)
    chosen = options.chosen_text and find_by_name_or_number(rows[0], options.chosen_text)
    return bool(chosen) or any(map(is_text_name, rows[0])) or heads_values(header, below)


def is_tab_separated(text: str) -> bool:
    """Say whether `text` is cells copied from a spreadsheet, rather than prose with tabs in it."""
    return bool(_tabbed_rows(text))


def _tabbed_rows(text: str) -> list[list[str]]:
    """Return the first rows, if tabs part them all alike."""
    rows = list(itertools.islice(filter(None, _rows(text.split("\n"), "\t")), _ROWS_TO_LOOK_AT))
    is_even = len(rows) > 1 and len({len(row) for row in rows}) == 1
    return rows if is_even and sum(map(bool, rows[0])) > 1 else []


def _cells(row: Sequence[str]) -> Cells:
    if '="' in "".join(row):
        row = [_unwrapped(cell) for cell in row]
    return {column: cell for column, cell in enumerate(map(str.strip, row), 1) if cell}


def _unwrapped(cell: str) -> str:
    return kept[1] if (kept := _KEPT_AS_TEXT.fullmatch(cell)) else cell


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
        even = max(widths.values(), default=0)
        # Bare delimiters in the text make rows uneven, but a column of values still shows.
        if widths.total() > 2 and not is_value((rows[before] or [""])[0]):
            ends = (sum(len(r) > 1 and is_value(r[end]) for r in rows if r) for end in (0, -1))
            even = max(even, *(count + 1 for count in ends))
        return named + even / max(counted, 1)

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
    return (line and line.cells for line in _lines(lines, delimiter, mend))


def _lines(lines: Sequence[str], delimiter: str, mend: bool = True) -> Iterator[Line | None]:
    """Yield each row, or None for a broken one: a stray quote must not swallow later rows."""
    # Many programs write TSV with no quoting. Where every line is a whole row, none runs on.
    tabs = lines[0].count("\t") if delimiter == "\t" else 0
    if tabs and all(line.count("\t") == tabs for line in lines if line):
        return (row for line in lines for row in _parsed([line], delimiter, mend))
    return _parsed(lines, delimiter, mend)


def _parsed(lines: Sequence[str], delimiter: str, mend: bool) -> Iterator[Line | None]:
    start = 0
    widths: Counter[int] = Counter()
    while start < len(lines):
        rest = (lines[index] + "\n" for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        at = start
        try:
            for row in reader:
                yield Line(row, lines[at])
                at = start + reader.line_num
                widths[len(row)] += bool(row)
            return
        except csv.Error:
            width = max(widths, key=widths.__getitem__, default=0)
            cells = _mended(lines[at : at + 2], delimiter, width) if mend else None
            yield None if cells is None else Line(cells, lines[at])
            start = at + 1


def _mended(lines: Sequence[str], delimiter: str, width: int) -> list[str] | None:
    """Read a line whose quotes are escaped with backslashes, padded, or simply part of the text.

    `lines` holds the next line too, and `width` is that of most rows so far.
    """
    line, *following = lines
    unpadded = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', line.replace('\\"', '""'))
    try:
        return next(csv.reader([unpadded], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        cells = line.split(delimiter)
        if delimiter == "\t" or all(cell.count('"') % 2 == 0 for cell in cells):
            return cells
        # A quote that is never closed is a slip if the row is whole and no more of it follows.
        ends_here = any(
            not each or each.count(delimiter) + 1 >= width or re.match(r'"\w', each)
            for each in following
        )
        is_slip = 0 < width <= len(cells) and ends_here
        unquoted = [cell.strip(' "') if cell.count('"') == 1 else cell for cell in cells]
        return unquoted if is_slip else None
