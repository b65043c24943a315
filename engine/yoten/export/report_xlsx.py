"""A report as a workbook: a row for each quotation, and a sheet for each table and chart."""

import io
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from yoten.export.report import Columns, Finding, Heading, Note, Report, cited, png_size, printable
from yoten.export.tables import Cell, Table, add_sheet
from yoten.messages import tr
from yoten.reading.mark import MARK

_PICTURE_WIDTH = 800  # pixels
_COLUMN_WIDTH = 44  # characters, of a summary beside others


def workbook_bytes(report: Report) -> bytes:
    import xlsxwriter

    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as workbook:
        workbook.set_properties({"title": printable(report.title), "category": MARK})
        for part in report.parts:
            if isinstance(part, Columns):
                sheet = add_sheet(workbook, _side_by_side(part))
                sheet.set_column(0, len(part.findings) - 1, _COLUMN_WIDTH)
        add_sheet(workbook, _contents(report))
        for finding in report.findings():
            if finding.table is not None:
                add_sheet(workbook, replace(finding.table, title=finding.title))
            if finding.png is not None:
                _add_picture(workbook, finding.title, finding.png)
        paragraphs = (report.title, report.subtitle, *report.methods)
        rows = [[printable(text)] for text in paragraphs]
        add_sheet(workbook, Table(tr("Methods"), [tr("Methods")], rows))
    return output.getvalue()


def _side_by_side(columns: Columns) -> Table:
    rows = [
        [f"{each.quotation.text}\n[{cited(each)}]" if each else None for each in row]
        for row in columns.rows()
    ]
    return Table(tr("Side by side"), [each.title for each in columns.findings], rows)


def _contents(report: Report) -> Table:
    """Every row repeats its heading and its count, so that it can be sorted and filtered."""
    columns = (
        *(tr("Heading"), tr("Title"), tr("Documents"), tr("Out of")),
        *(tr("Quotation"), tr("Context"), tr("Source"), tr("Notes")),
    )
    rows: list[tuple[Cell, ...]] = []
    heading = None
    for part in report.parts:
        if isinstance(part, Heading):
            heading = part.text
            rows.append((heading, *[None] * 7))
        elif isinstance(part, Note):
            rows.append((heading, *[None] * 6, part.text))
        else:
            findings = [part] if isinstance(part, Finding) else part.findings
            rows += ((heading, *row) for each in findings for row in _rows(each))
    first = 0 if heading is not None else 1
    return Table(tr("Findings"), columns[first:], [row[first:] for row in rows])


def _rows(finding: Finding) -> Iterator[tuple[Cell, ...]]:
    start = (finding.title, finding.count, finding.out_of)
    for passage in finding.passages:
        quotation, context = passage.quotation, passage.context.text if passage.context else None
        remark = " · ".join(filter(None, (passage.label, passage.remark)))
        yield *start, quotation.text, context, quotation.citation, remark
    notes = "\n".join(filter(None, (finding.caption, finding.footnote)))
    if notes or not finding.passages:
        yield *start, None, None, None, notes


def _add_picture(workbook: Any, title: str, png: bytes) -> None:
    sheet = add_sheet(workbook, Table(title, [title], ()))
    scale = min(_PICTURE_WIDTH / png_size(png)[0], 1)
    options = {"image_data": io.BytesIO(png), "x_scale": scale, "y_scale": scale}
    sheet.insert_image(2, 0, "chart.png", options | {"description": printable(title)})
