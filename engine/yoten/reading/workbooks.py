"""Spreadsheets: XLSX, XLS and ODS. Each sheet is a table."""

import datetime
import math
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from yoten.corpus.documents import Origin, Skipped
from yoten.corpus.values import tidy_number
from yoten.messages import InputError, tr
from yoten.reading import archives
from yoten.reading.columns import find_by_name_or_number
from yoten.reading.decoding import unify_line_ends
from yoten.reading.grids import Merge, fill_merged, filled_cells, header_of, table_of
from yoten.reading.headers import Cells
from yoten.reading.limits import check_sheet_size
from yoten.reading.records import Pulse, ReadOptions, Source
from yoten.reading.refusals import locked, parsing
from yoten.reading.sheet_scans import SheetScan, scan_sheets
from yoten.reading.tables import Table
from yoten.work import Work

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook, SheetMetadata

_ODS_MANIFEST = "META-INF/manifest.xml"
_EXACT_BELOW = 1e15


def read_workbook(source: Source, options: ReadOptions) -> Work[list[Table]]:
    from python_calamine import SheetVisibleEnum

    scans = yield from _scan(source)
    workbook = _open(source)
    sheets, tables = _worksheets(workbook), []
    for name in chosen_sheets(list(sheets), options.sheet):
        if options.sheet is None and sheets[name].visible != SheetVisibleEnum.Visible:
            tables.append(hidden_sheet(source, name))
            continue
        with parsing():
            sheet = workbook.get_sheet_by_name(name)
            grid = yield from _grid(source, sheet, scans.get(name, SheetScan()))
        if grid:
            tables.append((yield from table_of(source, grid, header_of(grid, options), name)))
    return tables


def hidden_sheet(source: Source, name: str) -> Table:
    reason = tr("This sheet is hidden. To read it, choose it (--sheet).")
    return Table(sheet=name, skipped=[Skipped(Origin(source.name, name).cite(), reason)])


def sheet_names(source: Source) -> list[str]:
    return list(_worksheets(_open(source)))


def _open(source: Source) -> "CalamineWorkbook":
    from python_calamine import CalamineWorkbook, PasswordError

    # Given an open file, calamine goes by its contents and not by its name.
    with parsing(), source.path.open("rb") as file:
        try:
            return CalamineWorkbook.from_filelike(file)
        except PasswordError:
            raise locked() from None


def _worksheets(workbook: "CalamineWorkbook") -> dict[str, "SheetMetadata"]:
    from python_calamine import SheetTypeEnum

    return {s.name: s for s in workbook.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet}


def chosen_sheets(names: list[str], wanted: str | None) -> list[str]:
    if wanted is None:
        return names
    if (name := find_by_name_or_number(names, wanted)) is None:
        raise InputError(
            "There is no sheet “{name}”. The sheets are: {known}.",
            name=wanted,
            known=", ".join(names),
        )
    return [name]


def _scan(source: Source) -> Work[dict[str, SheetScan]]:
    if archives.signature(source.path) == archives.OLE_SIGNATURE:
        archives.check_not_encrypted(source.path)
        return {}
    with archives.open_archive(source.path) as archive:
        manifest = archive.read(_ODS_MANIFEST) if _ODS_MANIFEST in archive.namelist() else b""
        if b"encryption-data" in manifest:
            raise locked()
        return (yield from scan_sheets(archive, Pulse(source)))


def _grid(source: Source, sheet: "CalamineSheet", scan: SheetScan) -> Work[dict[int, Cells]]:
    if sheet.start is None or sheet.end is None:
        return {}
    check_sheet_size(sheet.end[0] + 1, sheet.end[1] + 1)
    grid, pulse = {}, Pulse(source, sheet.end[0])
    for number, row in enumerate(sheet.to_python(skip_empty_area=False), 1):
        yield from pulse(number)
        grid[number] = filled_cells([_plain_value(cell) for cell in row])
    for (top, left), typed in scan.typed.items():
        if top + 1 in grid:
            grid[top + 1][left + 1] = typed
    merged = sheet.merged_cell_ranges or scan.merged
    fill_merged(grid, (Merge(top + 1, end + 1, left + 1) for (top, left), (end, _) in merged))
    return grid


def _plain_value(cell: Any) -> str | int | float:
    match cell:
        case str():
            return unify_line_ends(cell)
        case int():
            return cell
        case float() if _EXACT_BELOW <= abs(cell) < math.inf:  # a code, such as an order number
            return str(int(Decimal(repr(cell))))
        case float():
            # 0.1 + 0.2 shows as 0.3 in a spreadsheet, which keeps 15 digits.
            return tidy_number(float(f"{cell:.15g}")) if math.isfinite(cell) else ""
        case datetime.date():
            return cell.isoformat()[:10]
        case _:
            return str(cell)
