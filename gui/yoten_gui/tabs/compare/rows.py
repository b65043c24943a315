"""The Rows view: each chosen sentence once, with the marks of the methods that chose it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from yoten.brief.face import agreement_lines, method_name
from yoten.messages import tr
from yoten.summaries.face import Agreement, agreement_of
from yoten_gui import keys, theme
from yoten_gui.tabs.compare.column import Column
from yoten_gui.widgets.basics import boxed, clear, label, row
from yoten_gui.widgets.flow import Flow
from yoten_gui.widgets.panel import Host, Marker
from yoten_gui.widgets.quotations import Entry, QuotationList
from yoten_gui.widgets.wide_card import WideCard


class Rows(QuotationList):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.agreement = agreement_of(())
        self._states: list[tuple[str, str]] = []
        legend = QWidget()
        self._legend = Flow(legend)
        self.caption.hide()
        self.header.insertWidget(0, legend, 1)
        self.lines = label(wrap=True)
        self.lines.setMinimumWidth(1)
        self.lines.setContentsMargins(theme.GAP, 0, theme.GAP, 7)
        rule = label()
        rule.setProperty("role", "rule")
        self.body.insertWidget(0, self.lines)
        self.body.insertWidget(1, rule)
        self.body.setStretchFactor(self.view, 1)
        self.setAccessibleName(tr("Rows"))
        self.view.setAccessibleName(tr("Rows"))

    def show_methods(self, columns: Sequence[Column]) -> None:
        """Say which mark is whose, and which methods have nothing to show."""
        if (states := [(each.method_id, each.state) for each in columns]) == self._states:
            return
        self._states = states
        clear(self._legend)
        for column in columns:
            entry = row(Marker(column.key), label(method_name(column.method_id), "heading"), gap=4)
            if column.state:
                entry.addWidget(label(column.state, "caption"))
            entry.setContentsMargins(0, 3, theme.MARGIN, 3)
            self._legend.addWidget(boxed(entry))

    def show_agreement(self, agreement: Agreement, entries: Sequence[Entry], warning: str) -> None:
        """A `warning` takes the place of what the methods agree on."""
        if agreement.methods != self.agreement.methods:
            slots = [keys.of_method(method) for method in agreement.methods]
            self.view.make_card = partial(WideCard, slots=slots)
            self.view.lay_out_again()
        self.agreement = agreement
        self.lines.setText(warning or "\n".join(agreement_lines(agreement)))
        self.lines.setVisible(bool(self.lines.text()))
        self.view.update_entries(entries)
        self.menu_button.setEnabled(bool(entries))
