"""Fields that the user gives to files: typed, in a table with a row for each, or as folders."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any, TypeAlias

from yoten.corpus.values import plain
from yoten.messages import InputError, tr, trn
from yoten.reading.cells import as_text, type_columns
from yoten.reading.folders import source_at
from yoten.reading.formats import tables_in
from yoten.reading.records import ReadOptions, Source, well_formed
from yoten.reading.tables import Table, main_table
from yoten.work import Work, finish

Cells: TypeAlias = dict[str, Any]

_AUTOMATIC = ReadOptions()


@dataclass(frozen=True)
class FileFields:
    by_file: dict[str, Cells] = field(default_factory=dict)
    notes: tuple[str, ...] = ()


def read_assignments(assignments: Iterable[str]) -> dict[str, str]:
    """Read each `NAME=VALUE`."""
    given: dict[str, str] = {}
    for assignment in assignments:
        name, equals, value = map(str.strip, assignment.replace("＝", "=", 1).partition("="))
        if not (name and equals):
            raise InputError("Write a field as speaker=Sato, not “{x}”.", x=assignment)
        if given.setdefault(name, value) != value:
            raise InputError("The field “{name}” is given two values.", name=name)
    return given


def typed_fields(given: Mapping[str, Any], options: ReadOptions = _AUTOMATIC) -> Cells:
    """Read numbers and dates as in a table's cells. An empty value becomes None."""
    cells = {_checked(name): value for name, value in given.items()}
    filled = {
        name: well_formed(as_text(value)).strip() if isinstance(value, str) else value
        for name, value in cells.items()
        if as_text(value).strip()
    }
    return dict.fromkeys(cells) | finish(_typed({"": filled}, options))[""]


def fields_from_names(
    parts: Mapping[str, Sequence[str]], names: Sequence[str], options: ReadOptions = _AUTOMATIC
) -> Work[FileFields]:
    """Give each file's `parts`, such as its folders from the outermost, to the fields `names`."""
    names = [_checked(name) for name in names]
    rows = {file: dict(zip(names, own, strict=False)) for file, own in parts.items()}
    notes = []
    if short := [file for file, cells in rows.items() if len(cells) < len(names)]:
        notes.append(
            trn(
                len(short),
                "{n} file, {file}, is in no folder that gives “{name}”.",
                "{n} files, such as {file}, are in no folder that gives “{name}”.",
                file=PurePosixPath(short[0]).name,
                name=names[-1],
            )
        )
    return FileFields((yield from _typed(rows, options)), tuple(notes))


def fields_from_table(
    path: Path, files: Collection[str], options: ReadOptions = _AUTOMATIC
) -> Work[FileFields]:
    """The column that names most of `files` is the key, and each other column is a field."""
    source = source_at(path, path.parent)
    try:
        tables = yield from tables_in(source, ReadOptions(encoding=options.encoding))
        if tables and not main_table(tables).header_row:
            tables = yield from tables_in(
                source, ReadOptions(encoding=options.encoding, header_row=1)
            )
        if not tables:
            raise InputError("It is not a table.")
        table, finder = main_table(tables), _Finder(files)
        if table.skipped:
            raise InputError(
                "{place}: {cause}", place=table.skipped[0].source, cause=table.skipped[0].reason
            )
        rows, strays = _rows_by_file(table, finder)
        typed = yield from _typed(rows, options, source, table)
    except InputError as error:
        raise InputError(
            "The fields in {file} cannot be used. {cause}", file=source.name, cause=error
        ) from None
    return FileFields(typed, _unmatched([file for file in files if file not in rows], strays))


class _Finder:
    """A cell may give a file's path or its end, with or without the suffix, in any letter case."""

    def __init__(self, files: Iterable[str]) -> None:
        self._whole: defaultdict[str, list[str]] = defaultdict(list)
        self._ending: defaultdict[str, list[str]] = defaultdict(list)
        for file in files:
            path = PurePosixPath(plain(file))
            for spelling in {str(path), str(path.with_name(path.stem or path.name))}:
                self._whole[spelling].append(file)
                for ending in _endings(spelling):
                    self._ending[ending].append(file)

    def named_by(self, cell: object) -> list[str]:
        whole = isinstance(cell, float) and cell.is_integer()
        endings = _endings(plain(f"{cell:.0f}" if whole else as_text(cell)).replace("\\", "/"))
        if not endings:
            return []
        within = (self._whole[each] for each in endings if each in self._whole)
        return self._whole.get(endings[0]) or self._ending.get(endings[0]) or next(within, [])


def _endings(path: str) -> list[str]:
    """The longest first."""
    parts = PurePosixPath(path).parts
    return [str(PurePosixPath(*parts[first:])) for first in range(len(parts))]


def _rows_by_file(table: Table, finder: _Finder) -> tuple[dict[str, Cells], list[str]]:
    """Also return the names that fit no file."""
    named = {
        column: len({file for cell in cells for file in finder.named_by(cell)})
        for column, cells in table.by_column.items()
    }
    if not any(named.values()):
        raise InputError("No column holds the names of these files.")
    if len(named) == 1:
        raise InputError("It needs a column for each field, beside the files' names.")
    key = max(named, key=named.__getitem__)
    rows: dict[str, Cells] = {}
    strays = []
    for row in table.rows:
        cells = {name: cell for name, cell in row.cells.items() if name != key}
        name, found = as_text(row.cells.get(key)), finder.named_by(row.cells.get(key))
        if len(found) > 1:
            raise InputError("“{name}” fits several files. Add its folder or suffix.", name=name)
        if not found:
            strays.append(name or tr("row {row}", row=row.number))
        elif rows.setdefault(found[0], cells) != cells:
            raise InputError("Two rows give “{name}” different values.", name=name)
    return rows, strays


def _unmatched(files: Sequence[str], rows: Sequence[str]) -> tuple[str, ...]:
    notes = []
    if files:
        notes.append(
            trn(
                len(files),
                "{n} file, {file}, has no row in the table of fields.",
                "{n} files, such as {file}, have no row in the table of fields.",
                file=PurePosixPath(files[0]).name,
            )
        )
    if rows:
        notes.append(
            trn(
                len(rows),
                "{n} row of the table of fields, “{name}”, names none of the files.",
                "{n} rows of the table of fields, such as “{name}”, name none of the files.",
                name=rows[0],
            )
        )
    return tuple(notes)


def _typed(
    rows: Mapping[str, Cells],
    options: ReadOptions,
    source: Source | None = None,
    table: Table | None = None,
) -> Work[dict[str, Cells]]:
    columns: defaultdict[str, list[Any]] = defaultdict(list)
    for cells in rows.values():
        for name, cell in cells.items():
            columns[name].append(cell)
    source, table = source or Source(Path(), ""), table or Table()
    typed = yield from type_columns(source, columns, options, table.is_json, table.semicolons)
    return {file: typed.metadata(cells) for file, cells in rows.items()}


def _checked(name: str) -> str:
    if not name.strip():
        raise InputError("A name cannot be empty.")
    return well_formed(name.strip())
