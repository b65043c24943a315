"""A look at a workbook's XML before calamine loads it, for what calamine would not survive or tell.

It allocates each sheet's whole rectangle, so one stray cell in a far corner would end the process,
as would its copy of one long shared string for every cell that shows it.
It also rounds long numbers, gives a formula that was never calculated as an empty cell, and knows
no number formats, nor the merged cells of ODS. An XLS sheet is small enough by its format.
"""

import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias
from xml.etree.ElementTree import XMLParser, fromstring

from yoten.reading.archives import chunks
from yoten.reading.cells import UNCALCULATED
from yoten.reading.limits import check_sheet_size, check_workbook_text
from yoten.reading.records import Pulse
from yoten.work import Progress, Work

Address: TypeAlias = tuple[int, int]  # row and column, from 0

_XLSX_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml")
_SHARED_STRINGS = re.compile(r"xl/sharedStrings\.xml", re.IGNORECASE)
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>/]*>')
_CELL = re.compile(
    rb"<(?:\w+:)?c ([^>]*)>\s*(<(?:\w+:)?f\b[^>]*>(?:[^<]*</(?:\w+:)?f>)?)?\s*"
    rb"(?:<(?:\w+:)?v>([^<]*))?"
)
_WORTH_A_LOOK = re.compile(rb"[<:]f[ >/]|v>-?\d{16}")
_SHARED_CELL = re.compile(rb"""t=["']s["'][^>]*>\s*<(?:\w+:)?v>\s*(\d+)""")
_ATTRIBUTE = re.compile(rb'(\w+)="([^"]*)"')
_ADDRESS = re.compile(rb"([A-Z]+)(\d+)")
_LONG_NUMBER = re.compile(r"-?\d{16,}")
_LONGEST_CELL = 100_000  # in bytes of XML
_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}
_TELLING_FORMAT = re.compile(r"[0#.,]+ ?%|0[0-]*0")


@dataclass
class SheetScan:
    typed: dict[Address, str] = field(default_factory=dict)  # in place of calamine's value
    merged: list[tuple[Address, Address]] = field(default_factory=list)  # first and last cells


def scan_sheets(archive: zipfile.ZipFile, pulse: Pulse) -> Work[dict[str, SheetScan]]:
    """Refuse a sheet that is past the limit, and return what was found in each, by name."""
    parts = archive.namelist()
    if "content.xml" in parts:
        parser = XMLParser(target=(ods := _OdsScanner()))
        for chunk in chunks(archive, "content.xml"):
            yield from pulse(0)
            parser.feed(chunk)
        return ods.sheets
    names, formats = _sheet_names(archive), _telling_formats(archive)
    recalculates = re.search(rb'fullCalcOnLoad="(1|true)"', _part(archive, "xl/workbook.xml"))
    parser = XMLParser(target=(shared := _SharedStrings()))
    for part in filter(_SHARED_STRINGS.fullmatch, parts):
        for chunk in chunks(archive, part):
            yield from pulse(0)
            parser.feed(chunk)
    sheets = {}
    for part in filter(_XLSX_SHEET.fullmatch, parts):
        scanner = _XlsxScanner(formats, shared)
        yield from scanner.scan(chunks(archive, part), pulse)
        sheets[names.get(part.rpartition("/")[2], part)] = scanner.result(bool(recalculates))
    return sheets


def _part(archive: zipfile.ZipFile, name: str) -> bytes:
    return archive.read(name) if name in archive.namelist() else b"<absent/>"


def _sheet_names(archive: zipfile.ZipFile) -> dict[str, str]:
    """Return each sheet's name by the name of its file."""
    links = fromstring(_part(archive, "xl/_rels/workbook.xml.rels"))
    files = {link.get("Id"): link.get("Target", "").rpartition("/")[2] for link in links}
    sheets = fromstring(_part(archive, "xl/workbook.xml")).iterfind("{*}sheets/{*}sheet")
    given = (_local_names(sheet.attrib) for sheet in sheets)
    return {files.get(sheet.get("id"), ""): sheet["name"] for sheet in given}


def _telling_formats(archive: zipfile.ZipFile) -> dict[bytes, str]:
    """Return the formats, by style, under which 0.45 was typed as 45% or 7 as 007."""
    styles = fromstring(_part(archive, "xl/styles.xml"))
    codes = _BUILT_IN_FORMATS | {
        each.get("numFmtId", ""): each.get("formatCode", "").partition(";")[0].replace("\\", "")
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    used = (codes.get(xf.get("numFmtId", ""), "") for xf in styles.iterfind("{*}cellXfs/{*}xf"))
    return {b"%d" % n: code for n, code in enumerate(used) if _TELLING_FORMAT.fullmatch(code)}


def _as_typed(value: str, number_format: str) -> str | None:
    """Return a number as it was typed, if its value alone would not give that."""
    if _LONG_NUMBER.fullmatch(value):
        return value
    if number_format.endswith("%"):
        return f"{float(value) * 100:.12g}%"
    if number_format and value.isdecimal() and len(value) <= number_format.count("0"):
        digits = iter(value.zfill(number_format.count("0")))
        return "".join(next(digits) if mark == "0" else mark for mark in number_format)
    return None


def _local_names(attributes: Mapping[str, str]) -> dict[str, str]:
    return {key.rpartition("}")[2]: value for key, value in attributes.items()}


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + letter - ord("A") + 1
    return number


class _SharedStrings:
    """A target for the XML parser, which then adds up the text of the cells that use them."""

    def __init__(self) -> None:
        self._sizes: list[int] = []
        self._used = 0

    def start(self, tag: str, _attributes: Mapping[str, str]) -> None:
        if tag.rpartition("}")[2] == "si":
            self._sizes.append(0)

    def data(self, text: str) -> None:
        if self._sizes:
            self._sizes[-1] += len(text.encode())

    def use(self, numbers: Iterable[bytes]) -> None:
        self._used += sum(self._sizes[n] for n in map(int, numbers) if n < len(self._sizes))
        check_workbook_text(self._used)


class _XlsxScanner:
    """Patterns, and no parser, since most sheets have nothing to find and may be very large."""

    def __init__(self, formats: Mapping[bytes, str], shared: _SharedStrings) -> None:
        self._formats, self._shared = formats, shared
        self._typed: dict[Address, str] = {}
        self._formulas: dict[Address, bytes | None] = {}
        self._rows = self._columns = 0

    def scan(self, sheet: Iterator[bytes], pulse: Pulse) -> Iterator[Progress]:
        tail = b""
        for chunk in sheet:
            yield from pulse(0)
            xml = tail + chunk
            whole = max(xml.rfind(b"</c>"), xml.rfind(b":c>"), len(xml) - _LONGEST_CELL, 0)
            self._measure(xml)
            self._shared.use(_SHARED_CELL.findall(xml, 0, whole))
            if self._formats or _WORTH_A_LOOK.search(xml):
                for attributes, formula, value in _CELL.findall(xml, 0, whole):
                    self._note(dict(_ATTRIBUTE.findall(attributes)), bool(formula), value)
            tail = xml[whole:]

    def result(self, recalculates: bool) -> SheetScan:
        # Some programs save 0 for every formula, and leave the spreadsheet to work them out.
        stand_ins = recalculates and set(self._formulas.values()) <= {b"0", None}
        unsaved = [at for at, value in self._formulas.items() if value is None or stand_ins]
        return SheetScan(self._typed | dict.fromkeys(unsaved, UNCALCULATED))

    def _measure(self, xml: bytes) -> None:
        if cells := _FILLED_CELL.findall(xml):
            self._rows = max(self._rows, *(int(row) for _, row in cells))
            widths = map(_column_number, {letters for letters, _ in cells})
            self._columns = max(self._columns, *widths)
            check_sheet_size(self._rows, self._columns)

    def _note(self, given: Mapping[bytes, bytes], is_formula: bool, value: bytes) -> None:
        is_number = given.get(b"t", b"n") == b"n"
        if not (is_formula or is_number) or not (at := _ADDRESS.fullmatch(given.get(b"r", b""))):
            return
        address = (int(at[2]) - 1, _column_number(at[1]) - 1)
        if is_formula:
            self._formulas[address] = None if is_number and not value else value
        number_format = self._formats.get(given.get(b"s", b"0"), "")
        if is_number and value and (typed := _as_typed(value.decode(), number_format)):
            self._typed[address] = typed


class _OdsScanner:
    """A target for the XML parser. ODS gives no addresses, only counts of repeats."""

    def __init__(self) -> None:
        self.sheets: dict[str, SheetScan] = {}
        self._sheet = SheetScan()
        self._rows = self._columns = range(0)  # of the present cell, with its repeats
        self._widest = self._text = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        name, given = tag.rpartition("}")[2], _local_names(attributes)
        if name == "table":
            self._rows, self._widest = range(0), 0
            self._sheet = self.sheets[given.get("name", "")] = SheetScan()
        elif name == "table-row":
            self._rows = _following(self._rows, given.get("number-rows-repeated"))
            self._columns = range(0)
        elif name.endswith("table-cell"):
            self._columns = _following(self._columns, given.get("number-columns-repeated"))
            self._note(given)

    def data(self, text: str) -> None:
        self._add_text(text.strip())

    def _add_text(self, text: str) -> None:
        self._text += len(text.encode()) * len(self._rows) * len(self._columns)
        check_workbook_text(self._text)

    def _note(self, given: Mapping[str, str]) -> None:
        first = row, column = self._rows.start, self._columns.start
        if "value-type" in given:
            self._widest = max(self._widest, self._columns.stop)
            check_sheet_size(self._rows.stop, self._widest)
            self._add_text(given.get("string-value", ""))
        elif "formula" in given and first not in self._sheet.typed:
            self._sheet.typed[first] = UNCALCULATED
        number_format = "%" if given.get("value-type") == "percentage" else ""
        if "value-type" in given and (typed := _as_typed(given.get("value", "0"), number_format)):
            self._sheet.typed |= {(r, c): typed for r in self._rows for c in self._columns}
        if (spanned := int(given.get("number-rows-spanned", 1))) > 1:
            self._sheet.merged.append((first, (row + spanned - 1, column)))


def _following(before: range, repeats: str | None) -> range:
    return range(before.stop, before.stop + int(repeats or 1))
