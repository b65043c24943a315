"""How far a workbook's cells reach, measured before it is loaded.

calamine allocates each sheet's whole rectangle, so one stray cell in a far corner would end the
process. An XLS sheet is small enough by its format.
"""

import re
import zipfile
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import XMLParser

from yoten.reading.archives import chunks
from yoten.reading.limits import check_sheet_size
from yoten.reading.records import Pulse
from yoten.work import Progress

_XLSX_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml")
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>/]*>')
_LONGEST_TAG = 200


def check_extents(archive: zipfile.ZipFile, pulse: Pulse) -> Iterator[Progress]:
    for name in archive.namelist():
        if _XLSX_SHEET.fullmatch(name):
            yield from _check_xlsx(chunks(archive, name), pulse)
        elif name == "content.xml":
            parser = XMLParser(target=_OdsExtent())
            for chunk in chunks(archive, name):
                yield from pulse(0)
                parser.feed(chunk)


def _check_xlsx(sheet: Iterator[bytes], pulse: Pulse) -> Iterator[Progress]:
    rows, columns, tail = 0, 0, b""
    for chunk in sheet:
        yield from pulse(0)
        if cells := _FILLED_CELL.findall(tail + chunk):
            rows = max(rows, *(int(row) for _, row in cells))
            columns = max(columns, *map(_column_number, {letters for letters, _ in cells}))
            check_sheet_size(rows, columns)
        tail = chunk[-_LONGEST_TAG:]


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + letter - ord("A") + 1
    return number


class _OdsExtent:
    """A target for the XML parser. ODS gives no addresses, only counts of repeats."""

    def __init__(self) -> None:
        self._row = self._column = self._widest = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        name = tag.rpartition("}")[2]
        given = {key.rpartition("}")[2]: value for key, value in attributes.items()}
        if name == "table":
            self._row = self._widest = 0
        elif name == "table-row":
            self._row += int(given.get("number-rows-repeated", 1))
            self._column = 0
        elif name.endswith("table-cell"):
            self._column += int(given.get("number-columns-repeated", 1))
            if "value-type" in given:
                self._widest = max(self._widest, self._column)
                check_sheet_size(self._row, self._widest)
