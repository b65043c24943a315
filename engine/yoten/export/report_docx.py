"""A report as a Word document. Importing this loads python-docx."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from docx.enum.text import WD_ALIGN_PARAGRAPH

from yoten.corpus.documents import Language
from yoten.export.clippings import Passage
from yoten.export.report import (
    Columns,
    Finding,
    Heading,
    Note,
    Report,
    cell_texts,
    cited,
    numeric_columns,
    png_size,
    printable,
)
from yoten.export.report_docx_styles import element, new_document, rule_table, set_language
from yoten.export.tables import Table, text_width
from yoten.messages import tr
from yoten.reading.mark import MARK

_MOST_SIDE_BY_SIDE = 5
_MOST_TABLE_COLUMNS = 9  # a wider table goes on below, repeating its first column
_LONGEST_PROPERTY = 255
_LINE, _PADDING, _LONGEST_WORD = 78, 3, 14  # in characters of a table


def docx_bytes(report: Report) -> bytes:
    writer = _Writer(report)
    writer.write()
    output = io.BytesIO()
    writer.document.save(output)
    return output.getvalue()


class _Writer:
    def __init__(self, report: Report) -> None:
        self._report = report
        self.document = new_document(report.tag("", report.language), landscape=report.is_wide)
        page = self.document.sections[0]
        self._width: int = page.page_width - page.left_margin - page.right_margin
        self._height: int = page.page_height - page.top_margin - page.bottom_margin
        # By id, since python-docx searches every style each time that one is named.
        self._styles = {style.name: style.style_id for style in self.document.styles}

    def write(self) -> None:
        report, body = self._report, self.document
        about = body.core_properties
        about.title = printable(report.title)[:_LONGEST_PROPERTY]
        about.author = about.comments = about.last_modified_by = ""
        about.category = MARK
        about.created = about.modified = datetime.now(UTC)
        self._say(body, report.title, "Title")
        self._say(body, report.subtitle, "Subtitle")
        for part in report.parts:
            match part:
                case Heading(text):
                    self._say(body, text, "Heading 1")
                case Note(text):
                    self._say(body, text, "Normal")
                case Finding():
                    self._finding(part)
                case Columns(findings):
                    for first in range(0, len(findings), _MOST_SIDE_BY_SIDE):
                        self._columns(Columns(findings[first : first + _MOST_SIDE_BY_SIDE]))
        if report.methods:
            self._say(body, tr("Methods"), "Heading 1")
        for paragraph in report.methods:
            self._say(body, paragraph, "Methods")

    def _finding(self, finding: Finding) -> None:
        body = self.document
        self._say(body, finding.heading, "Heading 2")
        self._say(body, finding.tally, "Tally")
        if caption := self._say(body, finding.caption, "Caption"):
            caption.paragraph_format.keep_with_next = True
        for passage in finding.passages:
            self._quote(body, passage, ("Quote Context", "Quote", "Citation"))
        if finding.passages and finding.footnote:
            body.paragraphs[-1].paragraph_format.keep_with_next = True
        if (table := finding.table) is not None and table.columns:
            others = range(1, len(table.columns))
            for first in range(0, len(others) or 1, _MOST_TABLE_COLUMNS - 1):
                self._table(table, [0, *others[first : first + _MOST_TABLE_COLUMNS - 1]])
        if finding.png is not None:
            across, down = png_size(finding.png)
            width = min(self._width, int(self._height * 0.85 * across / down))
            picture = body.add_picture(io.BytesIO(finding.png), width=width)
            picture._inline.attrib.update({"distL": "0", "distR": "0"})  # no side margins
            picture._inline.docPr.set("descr", printable(finding.title))
        self._say(body, finding.footnote, "Caption")

    def _quote(self, within: Any, passage: Passage, styles: tuple[str, str, str]) -> None:
        if passage.context is not None:
            self._say(within, passage.context.text, styles[0], passage.language)
        self._say(within, passage.quotation.text, styles[1], passage.language)
        self._say(within, cited(passage), styles[2])

    def _table(self, table: Table, columns: Sequence[int]) -> None:
        texts, numeric = [table.columns, *cell_texts(table)], numeric_columns(table)
        shares = _shares([[row[column] for row in texts] for column in columns])
        for number, cells in enumerate(self._grid(len(texts), shares, upright=False)):
            for cell, column in zip(cells, columns, strict=True):
                style = "Table Text" if number else "Table Heading"
                if paragraph := self._say(cell, texts[number][column], style):
                    paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT if numeric[column] else None
                    paragraph.paragraph_format.keep_with_next = number < 2 or None

    def _columns(self, columns: Columns) -> None:
        findings, rows = columns.findings, columns.rows()
        has_notes = any(each.footnote for each in findings)
        head, *body = self._grid(1 + len(rows) + has_notes, [1] * len(findings), upright=True)
        for cell, finding in zip(head, findings, strict=True):
            self._say(cell, finding.title, "Table Heading")
        for cells, row in zip(body, rows, strict=False):
            for cell, passage in zip(cells, row, strict=True):
                if passage is not None:
                    self._quote(cell, passage, ("Table Caption", "Table Text", "Table Caption"))
        if has_notes:
            for cell, finding in zip(body[-1], findings, strict=True):
                self._say(cell, finding.footnote, "Table Caption")

    def _grid(self, rows: int, shares: Sequence[float], *, upright: bool) -> list[Sequence[Any]]:
        """Add a table, and return its cells row by row."""
        table = self.document.add_table(rows, len(shares))
        table.autofit = False
        widths = [int(self._width * share / sum(shares)) for share in shares]
        for column, width in zip(table.columns, widths, strict=True):
            column.width = width
        cells = []
        for row in table.rows:
            row._tr.get_or_add_trPr().append(element("w:cantSplit"))
            cells.append(row.cells)
            for cell, width in zip(cells[-1], widths, strict=True):
                cell.width = width
                cell.paragraphs[0]._p.style = self._styles["Table Text"]
        rule_table(table, upright=upright)
        # Word would join two tables that nothing stands between.
        self.document.add_paragraph().paragraph_format.line_spacing = 0.3
        return cells

    def _say(self, within: Any, text: str, style: str, language: Language | None = None) -> Any:
        """Add a paragraph to the document or a cell, unless there is no text."""
        if not text:
            return None
        is_empty_cell = within is not self.document and not within.paragraphs[0].runs
        paragraph = within.paragraphs[0] if is_empty_cell else within.add_paragraph()
        paragraph._p.style = self._styles[style]
        run = paragraph.add_run(printable(text))
        set_language(run._r.get_or_add_rPr(), self._report.tag(text, language))
        return paragraph


def _shares(columns: Sequence[Sequence[str]]) -> list[float]:
    """Give each column room for its longest word, and the rest of the line to those that wrap."""
    wanted = [max(map(text_width, cells)) for cells in columns]
    words = ([word for cell in cells for word in cell.split()] for cells in columns)
    least = [min(max(map(text_width, each), default=0), _LONGEST_WORD) for each in words]
    spare = max(_LINE - sum(least) - _PADDING * len(columns), 0)
    given = min(spare / max(sum(wanted) - sum(least), 1), 1)
    return [low + _PADDING + (high - low) * given for low, high in zip(least, wanted, strict=True)]
