"""The preview in which the user confirms how tables are read. Right guesses take one click."""

import dataclasses
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QStackedWidget, QWidget

from yoten.export.face import Table, write_table
from yoten.messages import InputError, later, tr, trn
from yoten.workspace.face import (
    ENCODINGS,
    DateOrderError,
    DecimalMarkError,
    Preview,
    ReadOptions,
    UndecodableError,
    preview_table,
)
from yoten_gui.dialogs.importing.dialogs import CorpusChoice, Dialog, TextGrid, without_flags
from yoten_gui.jobs import Job
from yoten_gui.session import Session
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import Choice, ElidedLabel, column, label, row

# By the field of `ReadOptions` that each sets.
_QUESTIONS = {
    "text_column": later("Text"),
    "title_column": later("Title"),
    "id_column": later("Id"),
    "header_row": later("Header"),
    "sheet": later("Sheet"),
    "encoding": later("Encoding"),
    "date_order": later("Dates"),
    "decimal": later("Numbers"),
}
_KINDS = {"number": later("Number"), "date": later("Date"), "category": later("Category")}
_EACH = "\n"  # before columns that give a document each; no heading has it
_QUESTIONS_IN_A_ROW = 4
_HEADER_ROWS_OFFERED = 15


class PreviewPage(QWidget):
    """One file, or several with the same columns. Only what the user changes becomes an option."""

    changed = Signal()

    def __init__(self, session: Session, preview: Preview) -> None:
        super().__init__()
        self._session = session
        self._shown = Table("", (), ())
        self.paths = [preview.path, *preview.alike]
        self.options = ReadOptions()
        self.ready = self.awaits_answer = False
        self._preview = preview
        self.choices = {option: Choice(tr(name)) for option, name in _QUESTIONS.items()}
        self.grid = TextGrid(tr("Preview"))
        self.problem = label(role="error", wrap=True)
        self._count = label(role="muted")
        self._job = Job(self)
        self._hint = label(tr("Click a heading to read its column too, or to stop."), role="muted")
        self.grid.horizontalHeader().sectionClicked.connect(self._toggle_question)
        self._questions = QGridLayout()
        self._fields = {option: self._field(option) for option in _QUESTIONS}
        self.export_button = saving.export_button(None, self.export, "xlsx", "csv")
        footer = row(self._count, self._hint, None, self.export_button)
        self.setLayout(column(self._questions, self.problem, self.grid, footer))
        self._show(preview)

    def stop(self) -> None:
        self._job.stop()

    def export(self, suffix: str) -> None:
        """Export the rows shown, as they were read."""
        write = partial(write_table, self._shown)
        # A failure is shown on the main window, since this dialog may have closed by then.
        owner = self.window().parentWidget() or self
        saving.export(self._session, owner, self._shown.title, suffix, write)

    def _field(self, option: str) -> QWidget:
        choice, field = self.choices[option], QWidget(self)
        choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        choice.activated.connect(partial(self._choose, option))
        field.setLayout(column(label(tr(_QUESTIONS[option]), "caption"), choice, gap=2))
        field.hide()
        return field

    def _choose(self, option: str, _index: int) -> None:
        answers = {option: self.choices[option].value()}
        if option in ("sheet", "encoding", "header_row"):  # the columns will have other names
            answers |= dict.fromkeys(
                ("text_column", "question_columns", "title_column", "id_column")
            )
        if option == "sheet":
            answers["header_row"] = None
        if option == "text_column":
            answers["question_columns"] = None
            if (chosen := answers[option] or "").startswith(_EACH):
                answers = {option: None, "question_columns": chosen.removeprefix(_EACH)}
        self._read_with(answers)

    def _toggle_question(self, section: int) -> None:
        columns, roles = self._preview.table.columns, self._preview.roles
        if roles and (chosen := set(roles.text) ^ {columns[section]}):
            names = [name for name in columns if name in chosen]
            self._read_with({"text_column": None, "question_columns": _numbers_of(names, columns)})

    def _read_with(self, answers: dict[str, Any]) -> None:
        self.options = dataclasses.replace(self.options, **answers)
        self.ready = False
        self._count.setText(tr("Reading files"))
        reading = preview_table(self.paths[0], self.options, self._preview.batch)
        self._job.start(reading, self._show, self._show_problem)
        self.changed.emit()

    def _show(self, preview: Preview) -> None:
        self._preview, self.awaits_answer = preview, preview.awaits_answer
        self._offer(preview)
        table, roles = preview.table, preview.roles
        self._hint.setVisible(roles is not None and len(table.columns) > 1)
        if preview.excerpt:
            columns, cells = [tr("Text")], [[line] for line in preview.excerpt.split("\n")]
            self.grid.show_cells(columns, cells, 0)
        else:
            columns = list(table.columns)
            cells = [[preview.cell(n, name) for name in columns] for n in range(len(table.rows))]
            self.grid.show_cells(
                [f"{name}\n{_use_of(name, preview)}" for name in columns],
                cells,
                stretch=columns.index(roles.text[0]) if roles else 0,
                row_names=[str(each.number) for each in table.rows],
            )
        self._shown = Table(f"{preview.path.stem} – {tr('Preview')}", columns, cells)
        self.export_button.setEnabled(bool(cells))
        self._count.setText("" if preview.excerpt else _rows_shown(preview))
        self._show_problem(preview.problem)

    def _show_problem(self, problem: InputError | None) -> None:
        self.problem.setText(without_flags(problem or ""))
        self.problem.setVisible(problem is not None)
        self.ready = problem is None
        self.changed.emit()

    def _offer(self, preview: Preview) -> None:
        """Show the questions that apply to this file, each at its present answer."""
        offers = _offers(preview, self.options)
        if not preview.sheets and self.options.sheet:  # the sheet failed: keep the way back
            offers["sheet"] = ([], self.options.sheet)
        for option, field in self._fields.items():
            self._questions.removeWidget(field)
            field.setVisible(option in offers)
        for place, option in enumerate(option for option in _QUESTIONS if option in offers):
            options, answer = offers[option]
            if options:
                self.choices[option].set_options(options)
            self.choices[option].set_value(answer)
            self._questions.addWidget(self._fields[option], *divmod(place, _QUESTIONS_IN_A_ROW))
        for place in range(_QUESTIONS_IN_A_ROW):
            self._questions.setColumnStretch(place, 1)


_Offer = tuple[list[tuple[object, str]], object]  # the options, and the present answer


def _offers(preview: Preview, options: ReadOptions) -> dict[str, _Offer]:
    offers = _column_offers(preview) if preview.table.columns else {}
    if options.header_row is not None or (preview.table.columns and not preview.table.is_json):
        header = preview.table.header_row or options.header_row or 0
        numbers = range(1, max(header, _HEADER_ROWS_OFFERED) + 1)
        rows = [(number, tr("row {row}", row=number)) for number in numbers]
        offers["header_row"] = ([(0, tr("None")), *rows], header)
    if len(preview.sheets) > 1:
        sheets = [(name, name) for name in preview.sheets]
        offers["sheet"] = ([(None, tr("All sheets")), *sheets], options.sheet)
    unanswered = (None, tr("Choose…"))
    if preview.encoding is not None or isinstance(preview.problem, UndecodableError):
        offers["encoding"] = ([unanswered, *ENCODINGS.items()], preview.encoding)
    if isinstance(preview.problem, DateOrderError) or options.date_order:
        orders = [("dmy", tr("Day, month, year")), ("mdy", tr("Month, day, year"))]
        orders.append(("ymd", tr("Year, month, day")))
        offers["date_order"] = ([unanswered, *orders], options.date_order)
    if isinstance(preview.problem, DecimalMarkError) or options.decimal:
        marks = [("point", "1,234.5"), ("comma", "1.234,5")]
        offers["decimal"] = ([unanswered, *marks], options.decimal)
    return offers


def _column_offers(preview: Preview) -> dict[str, _Offer]:
    columns, roles = preview.table.columns, preview.roles
    named: list[tuple[object, str]] = [(name, name) for name in columns]
    if roles is None:
        return {"text_column": ([(None, tr("Choose…")), *named], None)}

    questions = [name for name in columns if name in (*roles.text, *roles.passed_over)]
    several = roles.text if len(roles.text) > 1 else questions
    numbers = _numbers_of(several, columns)
    together = [(_EACH + numbers, tr("Each of: {names}", names=", ".join(several)))]
    together = [*together, (numbers, " + ".join(several))] if len(several) > 1 else []
    text = roles.text[0] if len(roles.text) == 1 else numbers if roles.joined else _EACH + numbers
    return {
        "text_column": ([*named, *together], text),
        "title_column": ([("", tr("None")), *named], roles.title),
        "id_column": ([("", tr("None")), *named], roles.id),
    }


def _numbers_of(names: Sequence[str], columns: list[str]) -> str:
    """Name columns by number, since a name may have a comma in it."""
    return ",".join(str(columns.index(name) + 1) for name in names)


def _rows_shown(preview: Preview) -> str:
    if (shown := len(preview.table.rows)) < preview.rows:
        return tr("The first {shown} of {n} rows", shown=shown, n=f"{preview.rows:,}")
    return trn(preview.rows, "{n} row", "{n} rows")


def _use_of(name: str, preview: Preview) -> str:
    roles = preview.roles
    if roles is not None and name in (*roles.text, roles.title, roles.id):
        role = "text" if name in roles.text else "title" if name == roles.title else "id"
        return f"▸ {tr(_QUESTIONS[f'{role}_column'])}"
    return tr(_KINDS[preview.kinds[name]]) if name in preview.kinds else ""


class PreviewDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, previews: list[Preview], corpus: str
    ) -> None:
        super().__init__(parent, tr("Import"))
        self.pages = [PreviewPage(session, preview) for preview in previews]
        self.corpus = CorpusChoice(session, corpus)
        self.confirm = self.main_button(tr("Import"))
        self.files = Choice(tr("File"), enumerate(map(_name_of, previews)))
        stack = QStackedWidget()
        for page in self.pages:
            stack.addWidget(page)
            page.changed.connect(self._update)
            self.finished.connect(page.stop)
        self.files.currentIndexChanged.connect(stack.setCurrentIndex)
        if len(previews) > 1:
            top = row(
                label(tr("{n} files to check:", n=len(previews)), "heading"), self.files, None
            )
        else:
            top = row(ElidedLabel(_name_of(previews[0]), "title"))
        self.setLayout(column(top, stack, self.corpus.footer(self, self.confirm), margin=16))
        self.resize(960, 580)
        self.files.set_value(next((n for n, page in enumerate(self.pages) if not page.ready), 0))
        self._update()

    def answers(self) -> dict[Path, ReadOptions]:
        return {path: page.options for page in self.pages for path in page.paths}

    def _update(self) -> None:
        # A file that no answer may mend is listed in the account, and holds up no other.
        is_answered = not any(page.awaits_answer for page in self.pages)
        self.confirm.setEnabled(is_answered and any(page.ready for page in self.pages))
        # Otherwise nothing would say why Import is still off.
        if self.pages[self.files.currentIndex()].ready and not is_answered:
            self.files.set_value(next(n for n, page in enumerate(self.pages) if page.awaits_answer))


def _name_of(preview: Preview) -> str:
    if not preview.alike:
        return preview.path.name
    return trn(
        len(preview.alike),
        "{file} and {n} file like it",
        "{file} and {n} files like it",
        file=preview.path.name,
    )
