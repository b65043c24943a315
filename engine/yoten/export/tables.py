"""Plain tables as XLSX or CSV. Text stays text: a spreadsheet finds no formula in it."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from yoten.export.atomic import Destination, ExportError, write_whole

Cell: TypeAlias = str | int | float | None

# Excel's limits.
MAX_ROWS = 1_048_575
MAX_COLUMNS = 16_384
MAX_CELL_LENGTH = 32_767
_MAX_SHEET_NAME = 31
_MAX_EXACT_INTEGER = 10**15 - 1
_SAMPLED_ROWS = 1000

_FORMULA_START = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_NOT_IN_SHEET_NAMES = re.compile(r"[\[\]:*?/\\'\x00-\x1f\ufffe\uffff]")


@dataclass(frozen=True)
class Table:
    """Each row has a cell per column. None is an empty cell."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    percent: Sequence[int] = ()  # the columns that hold shares, from 0 to 1


def cell_formats(table: Table) -> list[Callable[[Cell], str]]:
    """Return how each column is written for people to read."""

    def decimals(column: int) -> int:
        """Ratings and ratios need fewer than scores do. One column's points line up."""
        cells = (row[column] for row in table.rows[:_SAMPLED_ROWS])
        return 3 if any(isinstance(cell, float) and abs(cell) < 1 for cell in cells) else 2

    return [
        partial(_formatted, percent=column in table.percent, decimals=decimals(column))
        for column in range(len(table.columns))
    ]


def _formatted(cell: Cell, *, percent: bool, decimals: int) -> str:
    if cell is None or isinstance(cell, str):
        return cell or ""
    if percent:
        return f"{cell:.1%}"
    if isinstance(cell, int):
        return str(cell) if abs(cell) < 10_000 else f"{cell:,}"  # a year takes no comma
    return f"{cell:,.1f}" if abs(cell) >= 100 else f"{cell:.{decimals if abs(cell) >= 1 else 3}f}"


def write_table(table: Table, path: Destination) -> None:
    """Write `table` in the format that the end of `path` names."""
    match path.suffix.lower():
        case ".xlsx":
            write_whole(path, xlsx_bytes([table]))
        case ".csv":
            write_whole(path, csv_bytes(table))
        case _:
            raise ExportError("The name of {file} must end in .xlsx or .csv.", file=path)


def csv_bytes(table: Table) -> bytes:
    # Without the byte order mark, Excel reads the file in the system's legacy encoding.
    return delimited(table, ",").encode("utf-8-sig")


def delimited(table: Table, delimiter: str) -> str:
    """CSV has no cell types, so text that looks like a formula gains a leading apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    for row in (table.columns, *table.rows):
        writer.writerow(
            f"'{cell}" if isinstance(cell, str) and _FORMULA_START.match(cell) else cell
            for cell in row
        )
    return text.getvalue()


def xlsx_bytes(tables: Sequence[Table]) -> bytes:
    """Return a workbook with a sheet per table."""
    import xlsxwriter

    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as workbook:
        for table in tables:
            add_sheet(workbook, table)
    return output.getvalue()


def add_sheet(workbook: Any, table: Table) -> Any:
    """Add `table` to an XlsxWriter workbook, and return its sheet."""
    if len(table.rows) > MAX_ROWS or len(table.columns) > MAX_COLUMNS:
        raise ExportError("The table is too large for an XLSX sheet. Export it as CSV.")
    taken = {sheet.name.lower() for sheet in workbook.worksheets()}
    sheet = workbook.add_worksheet(_sheet_name(table.title, taken))
    heading = workbook.add_format({"bold": True, "bottom": 1})
    body = workbook.add_format({"text_wrap": True, "valign": "top"})
    share = workbook.add_format({"num_format": "0.0%", "valign": "top"})
    styles = [share if column in table.percent else body for column in range(len(table.columns))]
    for number, row in enumerate((table.columns, *table.rows)):
        for column, cell in enumerate(row):
            _write_cell(sheet, number, column, cell, styles[column] if number else heading)
    for column, name in enumerate(table.columns):
        widest = max(
            text_width(cell) for cell in (name, *(row[column] for row in table.rows[:100]))
        )
        sheet.set_column(column, column, min(widest + 3, 80))
    sheet.freeze_panes(1, 0)
    return sheet


def _write_cell(sheet: Any, row: int, column: int, cell: Cell, style: Any) -> None:
    if cell is None:
        return
    if isinstance(cell, bool):
        sheet.write_boolean(row, column, cell, style)
    elif not isinstance(cell, str) and _fits_a_number_cell(cell):
        sheet.write_number(row, column, cell, style)
    elif _utf16_length(text := str(cell)) > MAX_CELL_LENGTH:
        raise ExportError(
            "Row {row} has more text than an XLSX cell can hold. Export the table as CSV.", row=row
        )
    elif text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter takes such a string for its own markup, and would not escape it.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], style)
    else:
        sheet.write_string(row, column, text, style)


def _fits_a_number_cell(number: float) -> bool:
    return abs(number) <= _MAX_EXACT_INTEGER if isinstance(number, int) else math.isfinite(number)


def _sheet_name(title: str, taken: set[str]) -> str:
    stem = _NOT_IN_SHEET_NAMES.sub(" ", title).strip()[:_MAX_SHEET_NAME] or "Yoten"
    while _utf16_length(stem) > _MAX_SHEET_NAME - 4:
        stem = stem[:-1]
    name, number = stem, 1
    while name.lower() in taken | {"history"}:  # Excel keeps that name for itself
        number += 1
        name = f"{stem} {number}"
    return name


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def text_width(cell: Cell) -> int:
    """Count wide characters as two, as far as any column needs to know."""
    text = f"{cell:.6g}" if isinstance(cell, float) else str(cell or "")[:80]
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
