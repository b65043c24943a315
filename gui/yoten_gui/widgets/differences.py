"""Two results side by side: what differs, and the sentences lost, kept and gained."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from yoten.corpus.face import Quotation
from yoten.export.face import Clipping
from yoten.messages import tr, trn
from yoten.study.face import Difference
from yoten_gui.session import Session
from yoten_gui.widgets.basics import Choice, column, label, popup, row, split
from yoten_gui.widgets.quotations import Entry, QuotationList
from yoten_gui.widgets.table import ResultTable


class DifferenceView(QWidget):
    """Shows one of several differences. `controls` has room for more."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.differences: Sequence[Difference] = ()
        self.part = Choice(tr("Show"))
        self.part.setMinimumWidth(120)
        self.part.activated.connect(self._show_part)
        self.same = label(tr("Nothing differs."), "muted")
        self.controls = row(self.part, self.same, None)
        self.changes = ResultTable(self)
        self.lost, self.kept, self.gained = (QuotationList(self) for _ in range(3))
        self._lists = split((self.lost, 1), (self.kept, 1), (self.gained, 1))
        layout = column(self.controls, split((self.changes, 1), (self._lists, 2), vertical=True))
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_source(self, quotation: Quotation) -> None:
        self.session.show_source(quotation)

    def add_to_brief(self, clipping: Clipping) -> None:
        self.session.add_to_brief(clipping)

    def show_differences(self, differences: Sequence[Difference]) -> None:
        self.differences = differences
        self.part.set_options((each.title, each.title[:80]) for each in differences)
        self._show_part()

    def pop_up(self, parent: QWidget, title: str) -> QDialog:
        dialog = popup(parent, title, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.resize(980, 600)
        # What it quotes may be about to go, with its project or its documents.
        self.session.closing.connect(dialog.close)
        self.session.corpus_changed.connect(dialog.close)
        return dialog

    def _show_part(self) -> None:
        shown = self.differences[self.part.currentIndex()]
        self.same.setVisible(not shown)
        self.changes.show_table(shown.table())
        self.changes.setVisible(bool(shown.changes))
        self._lists.setVisible(bool(shown.lost or shown.kept or shown.gained or not shown.changes))
        for view, title, own in (
            (self.lost, tr("Lost"), shown.lost),
            (self.kept, tr("In both"), shown.kept),
            (self.gained, tr("Gained"), shown.gained),
        ):
            count = trn(len(own), "{n} sentence", "{n} sentences")
            view.show_entries(title, [Entry(each) for each in own], count)
