"""What web systems call an Excel download: a table in HTML, MHT or XML Spreadsheet 2003."""

import re
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, fromstring

from yoten.corpus.values import tidy_number
from yoten.messages import InputError
from yoten.reading.decoding import decode_bytes
from yoten.reading.grids import Merge, fill_merged, header_of, table_of
from yoten.reading.headers import Cells
from yoten.reading.limits import check_sheet_size
from yoten.reading.records import Pulse, ReadOptions, Source
from yoten.reading.refusals import parsing
from yoten.reading.tables import Table
from yoten.reading.web.mht import pages_in
from yoten.reading.web.tree import parse
from yoten.reading.workbooks import chosen_sheets, hidden_sheet
from yoten.reading.wrapping import join_wrapped
from yoten.work import Work

_MARKUP = re.compile(
    r"\s*(?:<div[^>]*>\s*)?<(?:!--|(?:!doctype|\?xml|html|head|meta|style|table|body)\b)"
    r"|\s*<(?:\w+:)?workbook\b"
    r"|MIME-Version:",
    re.IGNORECASE,
)
_SPREADSHEET = "urn:schemas-microsoft-com:office:spreadsheet"
_WORKBOOK = re.compile(r"<(?:\w+:)?Workbook\b")
_BREAKS = {"br", "p", "div", "li"}
_UNSEEN = {"script", "style", "rt", "rp"}
_LINE_BREAK = "\0"  # one that shows, as against those that wrap the page's source


@dataclass
class _Sheet:
    name: str = ""
    is_hidden: bool = False
    grid: dict[int, Cells] = field(default_factory=dict)
    merged: list[Merge] = field(default_factory=list)
    row: int = 0
    column: int = 0
    _covered_to: dict[int, int] = field(default_factory=dict)  # by column, the last row

    def start_row(self, number: int = 0) -> None:
        self.row, self.column = number or self.row + 1, 0
        check_sheet_size(self.row, 1)
        self.grid[self.row] = {}

    def add(self, value: object, across: int, down: int, column: int = 0) -> None:
        """Put a cell that spans so many more columns and rows at `column`, or the next free one."""
        at = column or self.column + 1
        while self._covered_to.get(at, 0) >= self.row:
            at += 1
        self.column = at + across
        check_sheet_size(self.row + down, self.column)
        if value != "":
            self.grid[self.row][at] = value
        if down:
            self._covered_to |= dict.fromkeys(range(at, self.column + 1), self.row + down)
            self.merged.append(Merge(self.row, self.row + down, at))


def is_markup(text: str) -> bool:
    return _MARKUP.match(text) is not None


def tables_in_markup(source: Source, text: str, options: ReadOptions) -> Work[list[Table]]:
    if _WORKBOOK.search(text, 0, 4096) and _SPREADSHEET in text[:4096]:
        sheets = yield from _xml_sheets(source, text)
    else:
        sheets = []
        for page in _pages(source, text):
            sheets += yield from _html_sheets(source, page)
    if not sheets:
        raise InputError("This is a web page named as a table. Save it from Excel as XLSX.")
    named = {sheet.name or str(number): sheet for number, sheet in enumerate(sheets, 1)}
    tables = []
    for name in chosen_sheets(list(named), options.sheet):
        sheet = named[name]
        if sheet.is_hidden and options.sheet is None:
            tables.append(hidden_sheet(source, name))
            continue
        fill_merged(sheet.grid, sheet.merged)
        cited = name if sheet.name or len(sheets) > 1 else None
        tables.append(
            (yield from table_of(source, sheet.grid, header_of(sheet.grid, options), cited))
        )
    return tables


def _pages(source: Source, text: str) -> list[str]:
    if text.lstrip().startswith("<"):
        return [text]
    return [decode_bytes(*page).text for page in pages_in(source.path.read_bytes())]


def _xml_sheets(source: Source, text: str) -> Work[list[_Sheet]]:
    def given(element: Element, name: str) -> str:
        return element.get(f"{{{_SPREADSHEET}}}{name}") or element.get(name, "")

    sheets, pulse = [], Pulse(source)
    with parsing():
        for worksheet in fromstring(text.lstrip()).iterfind("{*}Worksheet"):
            is_hidden = "Hidden" in worksheet.findtext("{*}WorksheetOptions/{*}Visible", "")
            sheets.append(sheet := _Sheet(given(worksheet, "Name"), is_hidden))
            for row in worksheet.iterfind("{*}Table/{*}Row"):
                yield from pulse(0)
                sheet.start_row(int(given(row, "Index") or 0))
                for cell in row.iterfind("{*}Cell"):
                    data = cell.find("{*}Data")
                    value = "" if data is None else _xml_value(data, given(data, "Type"))
                    place = (
                        int(given(cell, n) or 0) for n in ("MergeAcross", "MergeDown", "Index")
                    )
                    sheet.add(value, *place)
    return sheets


def _xml_value(data: Element, kind: str) -> object:
    text = "".join(data.itertext()).strip()
    if kind == "Number" and re.fullmatch(r"-?\d{1,15}(?:\.\d+)?(?:[eE][-+]?\d\d?)?", text):
        return tidy_number(float(f"{float(text):.15g}"))
    if kind == "Boolean":
        return text == "1"
    return text[:10] if kind == "DateTime" else text


def _html_sheets(source: Source, page: str) -> Work[list[_Sheet]]:
    from yoten.reading.web.visibility import visible

    root = yield from parse(source, page)
    tables, pulse = _HtmlTables(), Pulse(source)
    with parsing():
        for item in visible(root, None):
            yield from pulse(0)
            tables.take(item)
    return tables.sheets


@dataclass
class _OpenTable:
    sheet: _Sheet = field(default_factory=_Sheet)
    pieces: list[str] = field(default_factory=list)  # of the open cell
    inner: list[_Sheet] = field(default_factory=list)


class _HtmlTables:
    """Of a table within a table, the one with more rows is the data and the other is layout."""

    def __init__(self) -> None:
        self._open = [_OpenTable()]
        self._elements: list[Element] = []
        self.sheets = self._open[0].inner

    def take(self, item: Element | str | None) -> None:
        """Take an element as it opens, text, or None as an element closes."""
        if item is None:
            self._close(self._elements.pop())
        elif not isinstance(item, str):
            self._start(item)
        elif not self._elements or self._elements[-1].tag not in _UNSEEN:
            self._open[-1].pieces.append(item)

    def _start(self, element: Element) -> None:
        self._elements.append(element)
        table = self._open[-1]
        if element.tag == "table":
            self._open.append(_OpenTable())
        elif element.tag == "tr":
            table.sheet.start_row()
        elif element.tag in ("td", "th"):
            table.pieces.clear()
        elif element.tag in _BREAKS:
            table.pieces.append(_LINE_BREAK)

    def _close(self, element: Element) -> None:
        table = self._open[-1]
        if element.tag == "table":
            self._open.pop()
            rows = table.sheet.grid.values()
            is_layout = any(len(inner.grid) > len(rows) for inner in table.inner)
            self._open[-1].inner += table.inner if is_layout else [table.sheet] * any(rows)
            if not is_layout:
                self._open[-1].pieces += (_LINE_BREAK + c for row in rows for c in row.values())
        elif element.tag in ("td", "th"):
            if not table.sheet.row:
                table.sheet.start_row()
            spans = (element.get(name, "") for name in ("colspan", "rowspan"))
            across, down = (max(int(n) - 1, 0) if n.isdecimal() else 0 for n in spans)
            table.sheet.add(_cell_text("".join(table.pieces)), across, down)


def _cell_text(raw: str) -> str:
    lines = (join_wrapped(line.split("\n")) for line in raw.split(_LINE_BREAK))
    return "\n".join(filter(None, (re.sub(r"[ \t\xa0]+", " ", line).strip() for line in lines)))
