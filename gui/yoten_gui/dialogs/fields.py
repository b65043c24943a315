"""Giving documents a field: a typed value, their files' or folders' names, or a table's columns."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from yoten.corpus.face import Corpus, Document, fields_of
from yoten.messages import InputError, later, tr, trn
from yoten.workspace.face import FieldChanges, GivenFields, fields_for_documents
from yoten_gui import theme
from yoten_gui.dialogs.changes import change
from yoten_gui.dialogs.choosing import ask_existing
from yoten_gui.jobs import Job
from yoten_gui.session import Session
from yoten_gui.widgets.basics import Choice, button, column, label, literal, warn
from yoten_gui.widgets.editing import EditDialog

_Button = QDialogButtonBox.StandardButton
_WAYS = {
    "value": (later("One value"), later("It replaces any that they have. Empty takes it away.")),
    "file": (later("The files' names"), later("Sato.txt gives Sato.")),
    "folders": (
        later("The folders' names"),
        later("For folders within folders, name a field for each level, as in party/speaker."),
    ),
    "table": (
        later("A table with a row for each file"),
        later("One column names the files, and each other column is a field."),
    ),
}


class FieldsDialog(EditDialog):
    def __init__(
        self,
        session: Session,
        parent: QWidget,
        corpus: Corpus,
        selected: Sequence[Document],
        listed: Sequence[Document],
    ) -> None:
        super().__init__(parent, tr("Set fields"))
        self._session, self._corpus, self._owner = session, corpus, parent
        self._selected, self._listed = selected, listed
        self._table: Path | None = None
        self._finding = Job(self)
        self.rejected.connect(self._finding.stop)
        self.way = Choice(tr("Take it from"), [(way, tr(name)) for way, (name, _) in _WAYS.items()])
        self.which = Choice(tr("Documents"), self._counts())
        self.name = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.name.addItems([each.name for each in fields_of(corpus)])
        self.name.setEditText("" if self.name.count() else tr("speaker"))
        self.value = QLineEdit()
        self.choose = button(tr("Choose a table…"), self.choose_table)
        self.hint = label(role="caption", wrap=True)
        self._form = QFormLayout()
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name, editor in (
            (tr("Take it from"), self.way),
            (tr("Field"), self.name),
            (tr("Value"), self.value),
            (tr("Table"), self.choose),
            (tr("Documents"), self.which),
        ):
            editor.setAccessibleName(name)
            self._form.addRow(name, editor)
        buttons = QDialogButtonBox(_Button.Save | _Button.Cancel)
        buttons.accepted.connect(self.apply)
        buttons.rejected.connect(self.reject)
        self.setLayout(
            column(self._form, self.hint, self.problem, None, buttons, margin=theme.MARGIN + 4)
        )
        self.setMinimumWidth(440)
        self.way.currentIndexChanged.connect(self._follow_way)
        session.corpus_changed.connect(self.reject)
        self._follow_way()

    def choose_table(self) -> None:
        pattern = tr("Tables") + " (*.csv *.tsv *.xlsx *.xls *.ods *.json *.jsonl)"
        if (path := ask_existing(self, tr("Choose a table…"), pattern)) is not None:
            self._table = path
            self._session.workspace.sources.add(path)
            self.choose.setText(literal(path.name))

    def apply(self) -> None:
        documents = self._selected if self.which.value() == "selected" else self._listed
        try:
            finding = fields_for_documents(self._given(), self._corpus, documents)
        except InputError as error:
            self.complain(error)
        else:
            self._finding.start(finding, self._store, self.complain)

    def _counts(self) -> list[tuple[str, str]]:
        selected = tr("{n} selected", n=f"{len(self._selected):,}")
        listed = trn(len(self._listed), "The {n} that is listed", "All {n} that are listed")
        return [("selected", selected), ("listed", listed)][not self._selected :]

    def _follow_way(self) -> None:
        way = self.way.value()
        self.hint.setText(tr(_WAYS[way][1]))
        self._form.setRowVisible(self.name, way != "table")
        self._form.setRowVisible(self.value, way == "value")
        self._form.setRowVisible(self.choose, way == "table")
        # One row is selected whenever a document is being read.
        self.which.set_value("selected" if way == "value" or len(self._selected) > 1 else "listed")

    def _given(self) -> GivenFields:
        name = self.name.currentText().strip()
        if (way := self.way.value()) == "table":
            if self._table is None:
                raise InputError("Choose a table first.")
            return GivenFields(table=self._table)
        if not name:
            raise InputError("A name cannot be empty.")
        if way == "folders":
            return GivenFields(folders=name.replace("／", "/").split("/"))
        return (
            GivenFields(file_name=name) if way == "file" else GivenFields({name: self.value.text()})
        )

    def _store(self, changes: FieldChanges) -> None:
        session, owner, name = self._session, self._owner, self._corpus.name
        count = sum(map(bool, changes.by_document.values()))

        def tell() -> None:
            session.notify(trn(count, "Set for {n} document.", "Set for {n} documents."))
            if changes.notes:
                warn(owner, "\n".join(changes.notes))

        change(session, owner, lambda project: project.set_fields(name, changes.by_document), tell)
        self.accept()
