"""Tables, from whatever file: each row becomes a document, and its other cells metadata."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from yoten.corpus.documents import Origin, Skipped
from yoten.messages import InputError, tr
from yoten.reading.cells import as_text, is_placeholder, type_columns
from yoten.reading.columns import Roles, choose_roles, doubt_about, is_text_name
from yoten.reading.records import Contents, Pulse, ReadOptions, Source
from yoten.work import Work


class Row(NamedTuple):
    number: int
    cells: dict[str, Any]  # by column name; empty cells are left out


@dataclass
class Table:
    """Rows under named columns."""

    columns: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    sheet: str | None = None
    header_row: int = 0
    encoding: str | None = None
    is_json: bool = False  # its values come with their types, and are kept as given
    semicolons: bool = False  # the mark of a locale in which 1,234 may be a fraction

    def column(self, name: str) -> list[Any]:
        return [row.cells[name] for row in self.rows if name in row.cells]

    def by_column(self) -> dict[str, list[Any]]:
        return {name: self.column(name) for name in self.columns}

    def roles(self, options: ReadOptions) -> Roles:
        return choose_roles(self.by_column(), options, self.is_json)


def main_table(tables: Sequence[Table]) -> Table:
    """Return the table with the most text."""

    def characters(table: Table) -> int:
        cells = (cell for row in table.rows[:1000] for cell in row.cells.values())
        return sum(len(cell) for cell in cells if isinstance(cell, str))

    return max(tables, key=characters, default=Table())


def read_tables(source: Source, tables: Sequence[Table], options: ReadOptions) -> Work[Contents]:
    """Read a file's tables. Of several, one that lacks the columns asked for is only listed."""
    contents = Contents()
    usable: list[tuple[Table, Roles]] = []
    for table in tables:
        contents.skipped += table.skipped
        try:
            usable += [(table, table.roles(options))] if table.rows else []
        except InputError as error:
            if len(tables) == 1:
                raise
            contents.skip(Origin(source.name, table.sheet), error)
    if len(usable) > 1 and not options.text_column:
        usable = _without_side_sheets(source, usable, contents)
    # Sheets often number their rows from 1 again, and then those numbers are not ids.
    ids = Counter(
        value for table, roles in usable for value in map(as_text, table.column(roles.id))
    )
    keep_ids = len(usable) == 1 or options.id_column or all(n == 1 for n in ids.values())
    for table, roles in usable:
        roles = roles if keep_ids else Roles(roles.text, roles.title, "")
        contents.extend((yield from _read_rows(source, table, roles, options)))
    if not contents.records and not contents.skipped:
        contents.add("", Origin(source.name))
    return contents


def _without_side_sheets(
    source: Source, sheets: list[tuple[Table, Roles]], contents: Contents
) -> list[tuple[Table, Roles]]:
    """Beside the main sheet there are often notes, totals and code lists. List those instead."""
    main = main_table([table for table, _ in sheets])
    main_text = next(roles.text for table, roles in sheets if table is main)
    kept = []
    for table, roles in sheets:
        if roles.text == main_text or is_text_name(roles.text[0]):
            kept.append((table, roles))
        else:
            reason = tr("This sheet is unlike the others. To read it, choose it (--sheet).")
            contents.skip(Origin(source.name, table.sheet), reason)
    return kept


def _read_rows(source: Source, table: Table, roles: Roles, options: ReadOptions) -> Work[Contents]:
    contents, pulse = Contents(), Pulse(source, len(table.rows))
    taken = {*roles.text, roles.title, roles.id} - {""}
    columns = table.by_column()
    if not options.text_column and (doubt := doubt_about(columns, roles)):
        contents.notes.append(doubt)
    others = {name: cells for name, cells in columns.items() if name not in taken}
    typed = yield from type_columns(others, options, pulse, table.is_json, table.semicolons)
    for done, (number, cells) in enumerate(table.rows):
        yield from pulse(done)
        origin = Origin(source.name, table.sheet, number)
        texts = [cells[name] for name in roles.text if cells.get(name) is not None]
        if not table.is_json:
            texts = [text for text in texts if not is_placeholder(text)]
        elif not all(isinstance(text, str) for text in texts):
            error = InputError("The value of “{key}” is not text.", key=", ".join(roles.text))
            contents.skip(origin, error)
            continue
        contents.add(
            "\n\n".join(map(as_text, texts)),
            origin,
            given_id=as_text(cells.get(roles.id)) if roles.id else "",
            title=as_text(cells.get(roles.title)) if roles.title else "",
            metadata=typed.metadata(cells),
        )
    return contents
