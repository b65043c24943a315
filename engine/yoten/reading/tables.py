"""Tables, from whatever file: each row becomes a document, and its other cells metadata."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from yoten.corpus.documents import Origin, Skipped, digest
from yoten.messages import InputError, tr
from yoten.reading.cells import UNCALCULATED, Merged, as_text, is_placeholder, type_columns
from yoten.reading.columns import Roles, choose_roles, doubts_about, without_aside
from yoten.reading.headings import is_text_name, may_ask, wants_views
from yoten.reading.limits import check_row_count
from yoten.reading.prose import Profile
from yoten.reading.records import Blank, Contents, Pulse, ReadOptions, Source, default_id
from yoten.reading.refusals import UnclearError
from yoten.reading.scraped import is_scraped, without_markup
from yoten.work import Work

_QUESTION_FIELD = "question"  # it is stored, so it is not translated
_SIDE_SHEET = re.compile(
    r"note|read ?me|about|code|legend|summary|instruction|pivot|question(?:s| list)"
    r"|凡例|説明|注[意記]|集計|設問|コード|メモ|[说說]明|[汇彙][总總]|[统統][计計]|备注|[编編][码碼]",
    re.IGNORECASE,
)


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

    @cached_property
    def by_column(self) -> dict[str, list[Any]]:
        """Each column's filled cells. Ask only once the table has all its rows."""
        columns: dict[str, list[Any]] = {name: [] for name in self.columns}
        for row in self.rows:
            for name, cell in row.cells.items():
                columns[name].append(cell)
        return columns

    def roles(self, options: ReadOptions) -> Roles:
        return choose_roles(self.by_column, options, self.is_json)


def main_table(tables: Sequence[Table]) -> Table:
    """Return the table with the most text."""

    def characters(table: Table) -> int:
        cells = (cell for row in table.rows[:1000] for cell in row.cells.values())
        return sum(len(cell) for cell in cells if isinstance(cell, str))

    return max(tables, key=characters, default=Table())


def read_tables(source: Source, tables: Sequence[Table], options: ReadOptions) -> Work[Contents]:
    """Read a file's tables. Of several, one that lacks the columns asked for is only listed."""
    check_row_count(sum(len(table.rows) for table in tables))
    contents = Contents()
    usable: list[tuple[Table, Roles]] = []
    for table in tables:
        contents.skipped += table.skipped
        try:
            usable += [(table, table.roles(options))] if table.rows else []
        except InputError as error:
            _check_calculated(table.by_column)  # the text itself may be formulas
            if len(tables) == 1:
                raise
            contents.skip(Origin(source.name, table.sheet), error)
    if len(usable) > 1 and not options.chosen_text:
        usable = _without_side_sheets(source, usable, contents)
    # Sheets often number their rows from 1 again, and then those numbers are not ids.
    keep_ids = len(usable) == 1 or options.id_column or _ids_differ(usable)
    for table, roles in usable:
        roles = roles if keep_ids else replace(roles, id="")
        contents.extend((yield from _read_rows(source, table, roles, options)))
    if not contents.records and not contents.skipped:
        contents.add("", Origin(source.name))
    return contents


def _ids_differ(sheets: list[tuple[Table, Roles]]) -> bool:
    ids = [as_text(cell) for table, roles in sheets for cell in table.by_column.get(roles.id, ())]
    return len(set(ids)) == len(ids)


def _without_side_sheets(
    source: Source, sheets: list[tuple[Table, Roles]], contents: Contents
) -> list[tuple[Table, Roles]]:
    """Beside the main sheet there are often notes, totals and code lists. List those instead."""
    main = main_table([table for table, _ in sheets])
    kept = []
    for table, roles in sheets:
        if table is main or _holds_answers(table, roles, main):
            kept.append((table, roles))
        else:
            reason = tr("This sheet is unlike the others. To read it, choose it (--sheet).")
            contents.skip(Origin(source.name, table.sheet), reason)
    return kept


def _holds_answers(sheet: Table, roles: Roles, main: Table) -> bool:
    names, main_names = ({without_aside(name) for name in t.columns} for t in (sheet, main))
    if names == main_names:
        return True
    if _SIDE_SHEET.search(sheet.sheet or ""):
        return False
    return any(
        without_aside(name) in main_names
        or is_text_name(name)
        or wants_views(name)
        or (
            (may_ask(name) or len(sheet.rows) > 2 or not names.isdisjoint(main_names))
            and Profile(sheet.by_column[name]).sentences >= 0.5
        )
        for name in roles.text
    )


def _read_rows(source: Source, table: Table, roles: Roles, options: ReadOptions) -> Work[Contents]:
    contents, pulse = Contents(), Pulse(source, len(table.rows))
    taken = {*roles.text, roles.title, roles.id} - {""}
    columns = table.by_column
    _check_calculated(columns)
    if not table.is_json and (scraped := [n for n, cells in columns.items() if is_scraped(cells)]):
        table = yield from _without_markup(table, scraped, pulse)
        columns = table.by_column
        contents.notes += [
            tr("HTML tags were removed from the column “{name}”.", name=name) for name in scraped
        ]
    if not options.chosen_text:
        contents.notes += doubts_about(roles)
    others = {name: cells for name, cells in columns.items() if name not in taken}
    typed = yield from type_columns(source, others, options, table.is_json, table.semicolons)
    lone = roles.text[0] if len(roles.text) == 1 else ""
    question = lone if table.header_row and not is_text_name(lone) else ""
    question_field = (
        f"{_QUESTION_FIELD} (heading)" if _QUESTION_FIELD in others else _QUESTION_FIELD
    )
    for done, (number, cells) in enumerate(table.rows):
        yield from pulse(done)
        origin = Origin(source.name, table.sheet, number, question=question)
        try:
            texts = _texts(cells, roles, table.is_json)
        except InputError as error:
            contents.skip(origin, error)
            continue
        row_id = _id_in(cells.get(roles.id), table.is_json) if roles.id else ""
        title = as_text(cells.get(roles.title)) if roles.title else ""
        metadata = typed.metadata(cells)
        if not texts and any(isinstance(cells.get(name), Merged) for name in roles.text):
            contents.skipped.append(Blank(origin.cite(), tr("Its text is that of the row above.")))
        elif not (texts and roles.is_survey):
            text = "\n\n".join(texts.values())
            contents.add(text, origin, given_id=row_id, title=title, metadata=metadata)
        else:
            # Two files may share a name or their ids, but hardly a respondent's answers as well.
            respondent = digest(row_id or default_id(origin), *texts.values())[:16]
            for name, text in texts.items():
                contents.add(
                    text,
                    replace(origin, question=name, respondent=respondent),
                    given_id=row_id and f"{row_id}:{name}",
                    title=title,
                    metadata=metadata | {question_field: name},
                )
    return contents


def _without_markup(table: Table, names: Sequence[str], pulse: Pulse) -> Work[Table]:
    rows: list[Row] = []
    for number, cells in table.rows:
        yield from pulse(len(rows))
        marked = {name: cell for name in names if isinstance(cell := cells.get(name), str)}
        cleaned = {name: type(cell)(without_markup(cell)) for name, cell in marked.items()}
        rows.append(Row(number, cells | cleaned))
    return replace(table, rows=rows)


def _id_in(cell: object, is_json: bool) -> str:
    """A data frame with a gap in its ids writes it as NaN, and the others as 1.0 and 2.0."""
    text = as_text(cell)
    if is_json:
        return text
    whole = text.removesuffix(".0")
    return "" if is_placeholder(text) else whole if whole.isdecimal() else text


def _texts(cells: Mapping[str, Any], roles: Roles, is_json: bool) -> dict[str, str]:
    """Return what a row's text columns hold. A text merged over several rows is the first's."""
    texts = {}
    for name in roles.text:
        if (cell := cells.get(name)) is None or cell == "":
            continue
        if is_json and not isinstance(cell, str):
            raise InputError("The value of “{key}” is not text.", key=name)
        if is_json or not (isinstance(cell, Merged) or is_placeholder(cell)):
            texts[name] = as_text(cell)
    return texts


def _check_calculated(columns: Mapping[str, Sequence[Any]]) -> None:
    for name, cells in columns.items():
        if UNCALCULATED in cells:
            raise UnclearError(
                "The formulas in the column “{name}” have no saved values. Open the file in a "
                "spreadsheet program, and save it.",
                name=name,
            )
