"""Which reader takes which file. A new format is one module and one line here."""

import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from yoten.messages import InputError
from yoten.reading.archives import OLE_SIGNATURE, ZIP_SIGNATURE, signature
from yoten.reading.delimited import holds_table, read_delimited
from yoten.reading.docx import read_docx
from yoten.reading.html import read_html
from yoten.reading.json_ import read_json
from yoten.reading.limits import check_file_size
from yoten.reading.markdown import read_markdown
from yoten.reading.pdf import read_pdf, read_scan
from yoten.reading.pptx import read_pptx
from yoten.reading.records import Contents, ReadOptions, Source
from yoten.reading.subtitles import read_subtitles
from yoten.reading.tables import Table, read_tables
from yoten.reading.text import read_text
from yoten.reading.workbooks import read_workbook
from yoten.work import Work

_TableReader: TypeAlias = Callable[[Source, ReadOptions], Work[list[Table]]]

_DOCUMENT_READERS = {
    **dict.fromkeys((".txt", ".text", ""), read_text),
    **dict.fromkeys((".md", ".markdown"), read_markdown),
    **dict.fromkeys((".html", ".htm", ".xhtml"), read_html),
    **dict.fromkeys((".vtt", ".srt"), read_subtitles),
    ".docx": read_docx,
    ".pptx": read_pptx,
    ".pdf": read_pdf,
    **dict.fromkeys((".png", ".jpg", ".jpeg"), read_scan),
}
_TABLE_READERS: dict[str, _TableReader] = {
    **dict.fromkeys((".csv", ".tsv", ".tab"), read_delimited),
    **dict.fromkeys((".xlsx", ".xlsm", ".xls", ".ods"), read_workbook),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), read_json),
}
TABLE_SUFFIXES = tuple(_TABLE_READERS)
SUFFIXES = tuple(filter(None, (*_DOCUMENT_READERS, *_TABLE_READERS)))


def read(source: Source, options: ReadOptions) -> Work[Contents]:
    """Read one file, or raise `InputError` with the cause."""
    tables = yield from tables_in(source, options)
    with _reading():
        if tables is not None:
            return (yield from read_tables(source, tables, options))
        return (yield from _DOCUMENT_READERS[source.path.suffix.lower()](source, options))


def tables_in(source: Source, options: ReadOptions) -> Work[list[Table] | None]:
    """Return a file's tables, or None if it is a single document."""
    with _reading():
        _check(source)
        reader = _table_reader(source, options)
        return None if reader is None else (yield from reader(source, options))


def _check(source: Source) -> None:
    status, suffix = source.path.stat(), source.path.suffix.lower()
    if stat.S_ISDIR(status.st_mode):
        raise InputError("This folder cannot be opened.")
    if not stat.S_ISREG(status.st_mode) or suffix not in (*SUFFIXES, ""):
        raise InputError(
            "This kind of file cannot be read. Save it as one of: {kinds}.",
            kinds=", ".join(suffix[1:].upper() for suffix in SUFFIXES),
        )
    if not status.st_size:
        raise InputError("The file is empty.")
    check_file_size(status.st_size)


def _table_reader(source: Source, options: ReadOptions) -> _TableReader | None:
    suffix = source.path.suffix.lower()
    reader = _TABLE_READERS.get(suffix)
    is_workbook = signature(source.path) in (ZIP_SIGNATURE, OLE_SIGNATURE)
    # A workbook renamed to .csv, and an export that is called .xls so that Excel opens it.
    if reader is read_delimited and is_workbook:
        return read_workbook
    if suffix == ".xls" and not is_workbook:
        return read_delimited
    # Excel saves "Unicode text" as a table in a .txt file.
    return read_delimited if suffix == ".txt" and holds_table(source, options) else reader


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except PermissionError:
        raise InputError(
            "The file cannot be opened: permission is denied, or another program has it open."
        ) from None
    except OSError as error:
        raise InputError("The file cannot be opened: {cause}.", cause=error.strerror) from None
    except MemoryError:
        raise InputError("There is not enough memory to read the file. Split it.") from None
