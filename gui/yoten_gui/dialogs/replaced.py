"""The rows that corrected files replaced, to read and to bring back."""

from functools import partial

from PySide6.QtWidgets import QWidget

from yoten.messages import tr, trn
from yoten.workspace.face import Replaced, replaced_table
from yoten_gui import jobs
from yoten_gui.dialogs.changes import change
from yoten_gui.dialogs.importing.dialogs import Dialog, TextGrid
from yoten_gui.session import Session
from yoten_gui.widgets.basics import button, column, label, row, warn


class ReplacedDialog(Dialog):
    def __init__(self, parent: QWidget, rows: list[Replaced]) -> None:
        super().__init__(parent, tr("Replaced rows"))
        self._rows = rows
        table = replaced_table(rows)
        self.grid = TextGrid(table.title)
        # The number is for the command.
        cells = [[str(cell) for cell in each[1:]] for each in table.rows]
        self.grid.show_cells(table.columns[1:], cells, stretch=2)
        self.restore = self.main_button(tr("Restore"))
        self.restore.setEnabled(False)
        self.grid.selectionModel().selectionChanged.connect(
            lambda: self.restore.setEnabled(bool(self.chosen()))
        )
        about = label(tr("Restoring a row keeps its present version here in turn."), wrap=True)
        footer = row(None, button(tr("Close"), self.reject), self.restore)
        self.setLayout(column(self.grid, about, footer, margin=16))
        self.resize(960, 400)

    def chosen(self) -> list[int]:
        return [self._rows[at.row()].number for at in self.grid.selectionModel().selectedRows()]


def show_replaced(session: Session, parent: QWidget) -> None:
    if session.corpus is None:
        return
    corpus = session.corpus.name

    def restore(numbers: list[int]) -> None:
        done = trn(len(numbers), "{n} row was restored.", "{n} rows were restored.")
        change(session, parent, lambda p: p.restore(corpus, numbers), partial(session.notify, done))

    def show(rows: list[Replaced]) -> None:
        if not rows:
            session.notify(tr("No rows have been replaced."))
            return
        dialog = ReplacedDialog(parent, rows)
        dialog.accepted.connect(lambda: restore(dialog.chosen()))
        dialog.open()

    listing = jobs.saving(partial(session.project.replaced, corpus))
    jobs.start(session, listing, show, partial(warn, parent))
