"""From a sheet's cells to a table: finding the header, and accounting for the rows around it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from yoten.corpus.documents import Origin, Skipped
from yoten.corpus.values import plain
from yoten.messages import InputError, tr
from yoten.reading.cells import as_text
from yoten.reading.columns import is_text_name, is_usual_name, is_value
from yoten.reading.records import Pulse, ReadOptions, Source
from yoten.reading.tables import Row, Table
from yoten.work import Work

Cells: TypeAlias = dict[int, Any]  # a row's filled cells, by column number from 1

_ROWS_TO_LOOK_AT = 60
_ROWS_TO_AGREE = 4
_LONGEST_LONE_NAME = 24  # in bytes of UTF-8
_STATEMENT = re.compile(r"[。.!！]$")
_REQUEST = re.compile(r"[?？]|ください|下さい|ますか|ですか|请|請|please|^q\d|^問|^no\.$")


def table_of(
    source: Source,
    grid: Mapping[int, Cells],
    options: ReadOptions,
    sheet: str | None = None,
    widths: Mapping[int, int] | None = None,
) -> Work[Table]:
    """Make a table of the rows in `grid`, which are numbered from 1 and may be empty.

    `widths` gives the cells in each row of a text file, where a stray delimiter shifts the rest.
    """
    filled = [number for number, cells in grid.items() if cells]
    if not filled:
        return Table(sheet=sheet)
    opening = {number: grid[number] for number in filled[:_ROWS_TO_LOOK_AT]}
    header_row = (
        _find_header(opening, options) if options.header_row is None else options.header_row
    )
    if header_row and not grid.get(header_row):
        raise InputError("Row {row} is empty, so it cannot be the header.", row=header_row)
    header = grid.get(header_row, {})
    width = _table_width(widths, header_row, filled) if widths and header else None
    table, pulse = Table(sheet=sheet, header_row=header_row), Pulse(source, len(grid))
    names = _names(header, {column for n in filled if n > header_row for column in grid[n]})
    used = set(header)
    for number, cells in grid.items():
        yield from pulse(number)
        reason = None
        if number == header_row or not filled[0] <= number <= filled[-1]:
            continue
        if number < header_row:
            if not cells:
                continue
            reason = tr("This row is above the header.")
        elif header and cells == header:
            reason = tr("This row repeats the header.")
        elif width and max(cells, default=0) > width:
            reason = tr("This row has more cells than the header. Put its text in quotation marks.")
        if reason:
            table.skipped.append(Skipped(Origin(source.name, sheet, number).cite(), reason))
        else:
            used.update(cells)
            table.rows.append(Row(number, {names[column]: cell for column, cell in cells.items()}))
    table.columns = [name for column, name in names.items() if column in used]
    return table


def filled_cells(row: Sequence[Any]) -> Cells:
    stripped = (cell.strip() if isinstance(cell, str) else cell for cell in row)
    return {column: cell for column, cell in enumerate(stripped, 1) if cell != ""}


def _table_width(widths: Mapping[int, int], header_row: int, filled: list[int]) -> int:
    """Return the header's width, or more if many rows all agree on a last column with no name."""
    below = [widths[number] for number in filled if number > header_row]
    agreed = len(below) >= _ROWS_TO_AGREE and len(set(below)) == 1
    return max(widths[header_row], below[0] if agreed else 0)


def _find_header(rows: Mapping[int, Cells], options: ReadOptions) -> int:
    """Return the header's row number, or 0 if the table starts with data."""
    widths = Counter(len(cells) for cells in rows.values())
    usual_width = max(widths, key=lambda width: (widths[width], width))
    # A title fills one cell, and a note such as "Exported: 2024-03-01" two.
    wide = {n: cells for n, cells in rows.items() if len(cells) >= min(usual_width, 2)}
    first = next(n for n, cells in wide.items() if len(cells) > 0.6 * usual_width)
    if usual_width == 1 and first + 1 not in rows and len(rows) > 3 and min(rows) == first:
        second, *rest = (n for n in rows if n > first)
        if rest == list(range(second + 1, second + 1 + len(rest))):
            first = second  # over a single column, only the gap below it marks a title
    wanted = {plain(name) for name in (options.text_column or "").split(",")}
    for number, cells in rows.items():
        names = [as_text(cell) for cell in cells.values()]
        only_names = not any(map(is_value, cells.values()))
        usual = number in wide and number <= first + 5 and any(map(is_text_name, names))
        if only_names and (usual or wanted.intersection(map(plain, names))):
            return number
    # Notes as wide as the table give themselves away by their values, or by the gap below them.
    candidates = [n for n in wide if first <= n <= first + 10 and len(wide[n]) >= len(wide[first])]
    for number in candidates:
        below = [cells for n, cells in rows.items() if n > number]
        if _heads_values(rows[number], below):
            return number
    return 0 if _is_data(rows[first], [c for n, c in rows.items() if n > first]) else first


def _value_columns(rows: list[Cells]) -> set[int]:
    """Return the columns that hold numbers or dates in nearly every row."""
    filled = Counter(column for cells in rows for column in cells)
    values = Counter(column for cells in rows for column, cell in cells.items() if is_value(cell))
    return {column for column in values if values[column] >= 0.8 * filled[column]}


def _heads_values(row: Cells, below: list[Cells]) -> bool:
    """Say whether a row has only words, some of them over columns of values."""
    if any(map(is_value, row.values())) or any(map(_is_statement, row.values())):
        return False
    return not _value_columns(below).isdisjoint(row)


def _is_statement(cell: object) -> bool:
    text = plain(as_text(cell))
    return bool(_STATEMENT.search(text)) and not _REQUEST.search(text)


def _is_data(row: Cells, below: list[Cells]) -> bool:
    if any(is_usual_name(as_text(cell)) for cell in row.values()):
        return False
    if over_values := [row[column] for column in _value_columns(below) if column in row]:
        return all(map(is_value, over_values))
    texts = [plain(as_text(cell)) for cell in row.values()]
    if len(texts) == 1 and len(texts[0].encode()) > _LONGEST_LONE_NAME:
        return not _REQUEST.search(texts[0])
    recurs = any(cells.get(column) == cell for cells in below for column, cell in row.items())
    return not below or any(map(_is_statement, texts)) or (recurs and row not in below)


def _names(header: Cells, used: set[int]) -> dict[int, str]:
    """Name every column, and no two alike. Names are stored, so they are not translated."""
    names: dict[int, str] = {}
    taken: set[str] = set()
    for column in sorted(used.union(header)):
        name = " ".join(as_text(header.get(column)).split()) or f"column {column}"
        while name in taken:
            name = f"{name} ({column})"
        names[column] = name
        taken.add(name)
    return names
