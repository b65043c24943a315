"""From a sheet's cells to a table, accounting for the rows that are not data."""

from collections.abc import Mapping, Sequence
from typing import Any

from yoten.corpus.documents import Origin, Skipped
from yoten.messages import InputError, tr
from yoten.reading.headers import Cells, Header, Rows, find_header
from yoten.reading.records import Pulse, ReadOptions, Source
from yoten.reading.tables import Row, Table
from yoten.work import Work

_ROWS_TO_LOOK_AT = 60
_ROWS_TO_AGREE = 4


def table_of(
    source: Source,
    grid: Rows,
    options: ReadOptions,
    sheet: str | None = None,
    widths: Mapping[int, int] | None = None,
) -> Work[Table]:
    """Make a table of the rows in `grid`, some of which may be empty.

    `widths` gives the cells in each row of a text file, where a stray delimiter shifts the rest.
    """
    filled = [number for number, cells in grid.items() if cells]
    if not filled:
        return Table(sheet=sheet)
    if options.header_row and not grid.get(options.header_row):
        raise InputError("Row {row} is empty, so it cannot be the header.", row=options.header_row)
    opening = [number for number in filled if number >= (options.header_row or 0)]
    header = find_header({number: grid[number] for number in opening[:_ROWS_TO_LOOK_AT]}, options)
    top = header.first_row
    width = _table_width(widths, top, filled) if widths and top else None
    table, pulse = Table(sheet=sheet, header_row=top), Pulse(source, len(grid))
    names = header.names({column for number in filled if number > top for column in grid[number]})
    used = set(grid.get(top, ()))
    for number, cells in grid.items():
        yield from pulse(number)
        if number == top or not filled[0] <= number <= filled[-1] or (number < top and not cells):
            continue
        if reason := _why_not_data(number, cells, header, width):
            table.skipped.append(Skipped(Origin(source.name, sheet, number).cite(), reason))
        else:
            used.update(cells)
            table.rows.append(Row(number, {names[column]: cell for column, cell in cells.items()}))
    table.columns = [name for column, name in names.items() if column in used]
    return table


def filled_cells(row: Sequence[Any]) -> Cells:
    stripped = (cell.strip() if isinstance(cell, str) else cell for cell in row)
    return {column: cell for column, cell in enumerate(stripped, 1) if cell != ""}


def _why_not_data(number: int, cells: Cells, header: Header, width: int | None) -> str | None:
    if number < header.first_row:
        return tr("This row is above the header.")
    if number in header.rows:
        return tr("This row is part of the header.")
    if cells in header.rows.values():
        return tr("This row repeats the header.")
    if width and max(cells, default=0) > width:
        return tr("This row has more cells than the header. Put its text in quotation marks.")
    return None


def _table_width(widths: Mapping[int, int], header_row: int, filled: list[int]) -> int:
    """Return the header's width, or more if many rows all agree on a last column with no name."""
    below = [widths[number] for number in filled if number > header_row]
    agreed = len(below) >= _ROWS_TO_AGREE and len(set(below)) == 1
    return max(widths[header_row], below[0] if agreed else 0)
