"""What an import would do with a file, for the user to confirm or correct first."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from yoten.corpus.documents import Corpus, Document
from yoten.corpus.fields import Kind, fields_of
from yoten.messages import InputError, tr
from yoten.reading import formats
from yoten.reading.batches import Batch
from yoten.reading.cells import as_text
from yoten.reading.columns import Roles
from yoten.reading.decoding import ENCODINGS, UndecodableError, decode
from yoten.reading.folders import list_files, source_at
from yoten.reading.records import ReadOptions, Source
from yoten.reading.refusals import DateOrderError, DecimalMarkError
from yoten.reading.tables import Table, main_table, read_tables
from yoten.reading.workbooks import sheet_names
from yoten.work import Progress, Work

__all__ = [
    "ENCODINGS",
    "DateOrderError",
    "DecimalMarkError",
    "Preview",
    "UndecodableError",
    "preview_table",
    "previews_to_confirm",
]

_AUTOMATIC = ReadOptions()
_ROWS_SHOWN = 50
# In so few bytes, the older Japanese and Chinese encodings are easily taken for one another.
_SHORT_TEXT_BYTES = 400


@dataclass
class Preview:
    """The start of a table or of a short text. If `problem` is set, other parts may be missing."""

    path: Path
    alike: list[Path] = field(default_factory=list)  # further files that take the same answers
    encoding: str | None = None  # None for a workbook
    sheets: list[str] = field(default_factory=list)
    table: Table = field(default_factory=Table)  # only its first rows
    rows: int = 0  # in every sheet that would be read
    roles: Roles | None = None
    kinds: dict[str, Kind] = field(default_factory=dict)  # of the metadata columns
    batch: Batch | None = None  # the files that are imported with it
    excerpt: str = ""  # of a file that is not a table
    problem: InputError | None = None

    @property
    def awaits_answer(self) -> bool:
        """Whether one of the answers on offer is sure to get it read."""
        return isinstance(self.problem, DateOrderError | DecimalMarkError)

    def cell(self, row: int, column: str) -> str:
        return as_text(self.table.rows[row].cells.get(column))


def previews_to_confirm(paths: Iterable[str | os.PathLike[str]]) -> Work[list[Preview]]:
    """Preview the files about which something was guessed, once for each group of like files."""
    files = list_files(paths)
    groups: dict[object, Preview] = {}
    batch = Batch(path for path, _ in files)
    for done, (path, _) in enumerate(files):
        yield Progress(tr("Reading files"), done, len(files))
        if path.suffix.lower() in (*formats.TABLE_SUFFIXES, ".txt"):
            preview = yield from preview_table(path, batch=batch)
            if _needs_confirming(preview):
                shape = (preview.encoding, *preview.sheets, preview.table.header_row)
                key = (shape, *preview.table.columns, type(preview.problem), preview.roles)
                if (first := groups.setdefault(key, preview)) is not preview:
                    first.alike.append(path)
    return list(groups.values())


def preview_table(
    path: Path, options: ReadOptions = _AUTOMATIC, batch: Batch | None = None
) -> Work[Preview]:
    """Read a file as an import would. What stands in the way is returned, and not raised."""
    batch = batch or Batch([path])
    source = batch.informed(source_at(path, path.parent))
    preview = Preview(path, encoding=options.encoding, batch=batch)
    try:
        tables = yield from formats.tables_in(source, options)
        if tables is not None:
            yield from _describe(preview, source, tables, options)
        elif path.stat().st_size < _SHORT_TEXT_BYTES:
            preview.excerpt, preview.encoding = decode(path, options.encoding)
    except InputError as error:
        preview.problem = error
    if (yield from batch.settles(preview.problem, options)):
        return (yield from preview_table(path, options, batch))
    return preview


def _describe(
    preview: Preview, source: Source, tables: list[Table], options: ReadOptions
) -> Work[None]:
    table = main_table(tables)
    preview.encoding, preview.rows = table.encoding, sum(len(each.rows) for each in tables)
    preview.sheets = [] if table.encoding else sheet_names(source)
    preview.table = Table(
        table.columns,
        table.rows[:_ROWS_SHOWN],
        sheet=table.sheet,
        header_row=table.header_row,
        is_json=table.is_json,
    )
    if table.rows:
        preview.roles = table.roles(options) if len(tables) == 1 else _roles_if_any(table, options)
        contents = yield from read_tables(source, tables, options)
        sample = contents.records[:: len(contents.records) // 1000 + 1]
        corpus = Corpus(
            Document(str(n), "", "en", metadata=r.metadata) for n, r in enumerate(sample)
        )
        preview.kinds = {found.name: found.kind for found in fields_of(corpus)}


def _roles_if_any(table: Table, options: ReadOptions) -> Roles | None:
    try:
        return table.roles(options)
    except InputError:
        return None  # the import lists this sheet, and reads the others


def _needs_confirming(preview: Preview) -> bool:
    if isinstance(preview.problem, UndecodableError):
        return True
    if preview.excerpt:
        return preview.encoding not in ("ascii", "utf-8", "utf-8-sig", "utf-16")
    if preview.table.is_json and preview.roles and preview.roles.text == ("text",):
        return preview.problem is not None
    return bool(preview.table.rows)
