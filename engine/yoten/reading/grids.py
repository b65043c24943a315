"""From a sheet's cells to a table, accounting for the rows that are not data."""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from yoten.corpus.documents import Origin, Skipped
from yoten.messages import InputError, tr
from yoten.reading.cells import Merged
from yoten.reading.headers import Cells, Header, Rows, find_header
from yoten.reading.records import Pulse, ReadOptions, Source
from yoten.reading.tables import Row, Table
from yoten.reading.totals import total_rows
from yoten.work import Work

_ROWS_TO_LOOK_AT = 60
_LONGEST_CATEGORY = 300


class Merge(NamedTuple):
    """A cell that is merged down over several rows, numbered from 1."""

    top: int
    bottom: int
    column: int


def fill_merged(grid: Rows, merged: Iterable[Merge]) -> None:
    """Give each row the cells that are merged into it. Only a text is so long as to be left out."""
    last = max(grid, default=0)
    for top, bottom, column in merged:
        value = grid.get(top, {}).get(column)
        if value is not None and len(str(value)) <= _LONGEST_CATEGORY:
            value = Merged(value) if isinstance(value, str) else value
            for number in range(top + 1, min(bottom, last) + 1):
                if grid.get(number):
                    grid[number][column] = value


def header_of(grid: Rows, options: ReadOptions) -> Header:
    if options.header_row and any(grid.values()) and not grid.get(options.header_row):
        raise InputError("Row {row} is empty, so it cannot be the header.", row=options.header_row)
    opening = ((n, cells) for n, cells in grid.items() if cells and n >= (options.header_row or 0))
    rows = dict(itertools.islice(opening, _ROWS_TO_LOOK_AT))
    return find_header(rows, options) if rows else Header()


def table_of(source: Source, grid: Rows, header: Header, sheet: str | None = None) -> Work[Table]:
    """Make a table of the rows in `grid`, some of which may be empty."""
    filled = [number for number, cells in grid.items() if cells]
    if not filled:
        return Table(sheet=sheet)
    top = header.first_row
    totals = total_rows({number: cells for number, cells in grid.items() if number > top > 0})
    table, pulse = Table(sheet=sheet, header_row=top), Pulse(source, len(grid))
    names = header.names(set[int]().union(*(grid[number] for number in filled if number > top)))
    used = set(grid.get(top, ()))
    for number, cells in grid.items():
        yield from pulse(number)
        if number == top or not filled[0] <= number <= filled[-1] or (number < top and not cells):
            continue
        if reason := _why_not_data(number, cells, header, totals):
            table.skipped.append(Skipped(Origin(source.name, sheet, number).cite(), reason))
        else:
            used.update(cells)
            table.rows.append(Row(number, {names[column]: cell for column, cell in cells.items()}))
    table.columns = [name for column, name in names.items() if column in used]
    return table


def filled_cells(row: Sequence[Any]) -> Cells:
    stripped = (cell.strip() if isinstance(cell, str) else cell for cell in row)
    return {column: cell for column, cell in enumerate(stripped, 1) if cell != ""}


def _why_not_data(number: int, cells: Cells, header: Header, totals: set[int]) -> str | None:
    if number < header.first_row:
        return tr("This row is above the header.")
    if number in header.rows:
        return tr("This row is part of the header.")
    if cells in header.rows.values():
        return tr("This row repeats the header.")
    if number in totals:
        return tr("This row sums up the others.")
    return None
