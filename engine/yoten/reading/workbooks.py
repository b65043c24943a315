"""Spreadsheets: XLSX, XLS and ODS. Each sheet is a table."""

import datetime
import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from yoten.corpus.documents import Origin, Skipped
from yoten.corpus.values import tidy_number
from yoten.messages import InputError, tr
from yoten.reading import archives
from yoten.reading.columns import find_by_name_or_number
from yoten.reading.decoding import unify_line_ends
from yoten.reading.extents import check_extents
from yoten.reading.grids import filled_cells, table_of
from yoten.reading.headers import Cells
from yoten.reading.limits import check_sheet_size
from yoten.reading.records import Pulse, ReadOptions, Source
from yoten.reading.refusals import locked, parsing
from yoten.reading.tables import Table
from yoten.work import Progress, Work

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook, SheetMetadata

_ODS_MANIFEST = "META-INF/manifest.xml"
_LONGEST_CATEGORY = 20


def read_workbook(source: Source, options: ReadOptions) -> Work[list[Table]]:
    from python_calamine import SheetVisibleEnum

    yield from _check(source)
    workbook = _open(source)
    sheets, tables = _worksheets(workbook), []
    for name in _chosen(list(sheets), options.sheet):
        if options.sheet is None and sheets[name].visible != SheetVisibleEnum.Visible:
            reason = tr("This sheet is hidden. To read it, choose it (--sheet).")
            hidden = Skipped(Origin(source.name, name).cite(), reason)
            tables.append(Table(sheet=name, skipped=[hidden]))
            continue
        with parsing():
            grid = yield from _grid(source, workbook.get_sheet_by_name(name))
        if grid:
            tables.append((yield from table_of(source, grid, options, name)))
    return tables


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


def _chosen(names: list[str], wanted: str | None) -> list[str]:
    if wanted is None:
        return names
    if (name := find_by_name_or_number(names, wanted)) is None:
        raise InputError(
            "There is no sheet “{name}”. The sheets are: {known}.",
            name=wanted,
            known=", ".join(names),
        )
    return [name]


def _check(source: Source) -> Iterator[Progress]:
    if archives.signature(source.path) == archives.OLE_SIGNATURE:
        archives.check_not_encrypted(source.path)
        return
    with archives.open_archive(source.path) as archive:
        manifest = archive.read(_ODS_MANIFEST) if _ODS_MANIFEST in archive.namelist() else b""
        if b"encryption-data" in manifest:
            raise locked()
        yield from check_extents(archive, Pulse(source))


def _grid(source: Source, sheet: "CalamineSheet") -> Work[dict[int, Cells]]:
    if sheet.start is None or sheet.end is None:
        return {}
    check_sheet_size(sheet.end[0] + 1, sheet.end[1] + 1)
    grid, pulse = {}, Pulse(source, sheet.end[0])
    for number, row in enumerate(sheet.to_python(skip_empty_area=False), 1):
        yield from pulse(number)
        grid[number] = filled_cells([_plain_value(cell) for cell in row])
    # A cell merged down over several rows is the category of each; text is not repeated so.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        value = grid.get(top + 1, {}).get(left + 1)
        for number in range(top + 2, min(bottom + 1, len(grid)) + 1):
            if value is not None and grid[number] and len(str(value)) <= _LONGEST_CATEGORY:
                grid[number] = dict(sorted((grid[number] | {left + 1: value}).items()))
    return grid


def _plain_value(cell: Any) -> str | int | float:
    match cell:
        case str():
            return unify_line_ends(cell)
        case int():
            return cell
        case float():
            # 0.1 + 0.2 shows as 0.3 in a spreadsheet, which keeps 15 digits.
            return tidy_number(float(f"{cell:.15g}")) if math.isfinite(cell) else ""
        case datetime.date():
            return cell.isoformat()[:10]
        case _:
            return str(cell)
