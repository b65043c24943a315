"""Writing a report in the format that its file's name asks for."""

from collections.abc import Callable
from pathlib import Path

from yoten.export.atomic import Destination, ExportError, check_writable, write_whole
from yoten.export.report import Report
from yoten.export.report_html import html_bytes
from yoten.export.report_xlsx import workbook_bytes


def _docx_bytes(report: Report) -> bytes:
    from yoten.export.report_docx import docx_bytes

    return docx_bytes(report)


FORMATS: dict[str, Callable[[Report], bytes]] = {
    "docx": _docx_bytes,
    "xlsx": workbook_bytes,
    "html": html_bytes,
}


def check_destination(path: Path) -> None:
    """Refuse a file that `write_report` could not write, before any slow work."""
    _format_of(path)
    check_writable(path)


def holds_source_text(path: Path) -> bool:
    """Tell whether this format has a place for the text around each quotation."""
    return _format_of(path) is html_bytes


def write_report(report: Report, path: Destination) -> None:
    write_whole(path, _format_of(path)(report))


def _format_of(path: Path) -> Callable[[Report], bytes]:
    suffix = path.suffix.lower().removeprefix(".")
    if writer := FORMATS.get("html" if suffix == "htm" else suffix):
        return writer
    raise ExportError("The name of {file} must end in .docx, .xlsx or .html.", file=path)
