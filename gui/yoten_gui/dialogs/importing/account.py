"""The account that ends an import: every row that was not added, with its reason."""

from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from yoten.export.face import Table, delimited, write_table
from yoten.messages import tr
from yoten.workspace.face import Account
from yoten_gui.dialogs.importing.dialogs import Dialog, TextGrid, without_flags
from yoten_gui.session import Session
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import button, column, label, row


class AccountDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, account: Account) -> None:
        super().__init__(parent, tr("Import finished"))
        self._session, self._window = session, parent
        listed = (*account.corrected, *account.not_added)
        rows = [(item.source, without_flags(item.reason)) for item in listed]
        self._table = Table(tr("Not added"), (tr("Not added"), tr("Reason")), rows)
        summary = account.describe()
        if account.corrected:
            summary += " " + tr("The earlier versions are in Edit → Replaced rows.")
        self.summary = label(summary, "heading", wrap=True)
        self.grid = TextGrid(tr("Not added"))
        self.grid.show_cells(self._table.columns, rows, stretch=1)
        self.exports = {
            suffix: button(
                tr("Export as {format}…", format=suffix.upper()), partial(self._export, suffix)
            )
            for suffix in ("xlsx", "csv")
        }
        ways_out = (button(tr("Copy"), self.copy), *self.exports.values())
        footer = row(*ways_out, None, self.main_button(tr("Close")))
        self.setLayout(column(self.summary, self.grid, footer, margin=16))
        self.resize(860, 400)

    def copy(self) -> None:
        QApplication.clipboard().setText(delimited(self._table, "\t"))

    def _export(self, suffix: str) -> None:
        # A failure is shown on the window, since this dialog may have closed by then.
        write = partial(write_table, self._table)
        saving.export(self._session, self._window, self._table.title, suffix, write)
