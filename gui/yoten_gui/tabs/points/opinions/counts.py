"""Tables in which every count opens the documents that it counts."""

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QTableView

from yoten.corpus.face import Language
from yoten.export.face import Table
from yoten.points.face import CountTable, Listing
from yoten_gui.tabs.points.counting import KEYS
from yoten_gui.widgets.panel import Host
from yoten_gui.widgets.table import ResultTable

NO_COUNTS = CountTable(Table("", (), ()), ())
_ALIKE = 0.5  # Jaccard's index


class CountsView(ResultTable):
    opened = Signal(object)  # Listing

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.counts = NO_COUNTS
        self.place = (0, 0)  # the row and column opened last
        self.row_selected.connect(lambda row: self.open(row, self.view.currentIndex().column()))
        self.cell_clicked.connect(self.open)
        # Arrow keys reach each count in a row, as a click does.
        self.view.selectionModel().currentColumnChanged.connect(self._follow_column)
        self.view.setSelectionMode(QTableView.SelectionMode.SingleSelection)

    def show_counts(
        self, counts: CountTable, language: Language, caption: str = "", bars: tuple[int, ...] = ()
    ) -> None:
        self.counts = counts
        self.show_table(
            counts.table,
            caption,
            language=language,
            row_keys=[KEYS[polarity] for polarity in counts.polarities],
            bars=bars or counts.percent,
            percent=counts.percent,
        )

    def open(self, row: int, column: int = 0) -> None:
        self.place = (row, column)
        self.opened.emit(self.counts.listing(row, column))

    def open_titled(self, title: str) -> bool:
        """Select and open the count with this title, if it is still here."""
        for row, listings in enumerate(self.counts.listings):
            for column, listing in listings.items():
                if listing.title == title:
                    self.select_row(row)
                    self.open(row, column)
                    return True
        return False

    def open_like(self, old: Listing) -> bool:
        """Open the count that has most of the documents of `old`, and few others."""

        def likeness(row: int) -> float:
            before, now = old.count.statements.keys(), self.counts.listing(row).count.statements
            return len(before & now) / len(before | now)

        row = max(range(len(self.counts.listings)), key=likeness, default=None)
        if row is None or likeness(row) < _ALIKE:
            return False
        self.select_row(row)
        self.open(row)
        return True

    def _follow_column(self, current: QModelIndex, previous: QModelIndex) -> None:
        if current.isValid() and current.row() == previous.row():
            self.open(self.place[0], current.column())
