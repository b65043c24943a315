"""The account that ends an import: every row that was not added, with its reason."""

from PySide6.QtWidgets import QApplication, QWidget

from yoten.export.tables import Table, delimited
from yoten.messages import tr
from yoten.workspace.importing import Account
from yoten_gui.importing.dialogs import Dialog, TextGrid, without_flags
from yoten_gui.widgets.basics import button, column, label, row


class AccountDialog(Dialog):
    def __init__(self, parent: QWidget, account: Account) -> None:
        super().__init__(parent, tr("Import finished"))
        rows = [(item.source, without_flags(item.reason)) for item in account.not_added]
        self._table = Table("", (tr("Not added"), tr("Reason")), rows)
        self.summary = label(account.describe(), "heading", wrap=True)
        self.grid = TextGrid(tr("Not added"))
        self.grid.show_cells(self._table.columns, rows, stretch=1)
        footer = row(button(tr("Copy"), self.copy), None, self.main_button(tr("Close")))
        self.setLayout(column(self.summary, self.grid, footer, margin=16))
        self.resize(860, 400)

    def copy(self) -> None:
        QApplication.clipboard().setText(delimited(self._table, "\t"))
