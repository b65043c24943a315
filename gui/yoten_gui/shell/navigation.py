"""The tab bar, and beside it the pages of the open tab."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QTabBar, QWidget

from yoten.messages import tr
from yoten_gui.tabs import Tab
from yoten_gui.widgets.basics import literal, named, row, switch


class Navigation(QWidget):
    """Each tab comes back on the page that it was left on."""

    turned = Signal()

    def __init__(self, tabs: Sequence[Sequence[type[Tab]]]) -> None:
        super().__init__()
        self._tabs = tabs
        self._left_on = [0] * len(tabs)
        self._places = {
            page.kind: (tab, place)
            for tab, pages in enumerate(tabs)
            for place, page in enumerate(pages)
        }
        self.tab_bar = named(QTabBar(expanding=False), tr("Tabs"))
        for pages in tabs:
            self.tab_bar.addTab(literal(tr(pages[0].title)))
        self.page_bar = switch(tr("Pages"))
        self._own_controls: QWidget | None = None
        self._row = row(self.tab_bar, None, self.page_bar)
        self._row.setAlignment(self.page_bar, Qt.AlignmentFlag.AlignBottom)
        self.setLayout(self._row)
        self.tab_bar.currentChanged.connect(self._list_pages)
        self.page_bar.currentChanged.connect(self._turn_page)
        self._list_pages(0)

    @property
    def kind(self) -> str:
        tab = self.tab_bar.currentIndex()
        return self._tabs[tab][self._left_on[tab]].kind

    def turn_to(self, kind: str) -> None:
        tab, page = self._places[kind]
        self._left_on[tab] = page
        self.tab_bar.setCurrentIndex(tab)
        self.page_bar.setCurrentIndex(page)

    def show_controls(self, tab: Tab) -> None:
        if self._own_controls is not None:
            self._own_controls.hide()
            self._row.removeWidget(self._own_controls)
        self._own_controls = tab.view_box
        self._row.insertWidget(2, tab.view_box, 0, Qt.AlignmentFlag.AlignBottom)
        tab.view_box.setVisible(bool(tab.view_controls.count()))

    def step(self, by: int) -> None:
        kinds = list(self._places)
        self.turn_to(kinds[(kinds.index(self.kind) + by) % len(kinds)])

    def _list_pages(self, tab: int) -> None:
        with QSignalBlocker(self.page_bar):
            while self.page_bar.count():
                self.page_bar.removeTab(0)
            for page in self._tabs[tab]:
                self.page_bar.addTab(literal(page.page_name()))
            self.page_bar.setCurrentIndex(self._left_on[tab])
        self.page_bar.setVisible(self.page_bar.count() > 1)
        self.turned.emit()

    def _turn_page(self, page: int) -> None:
        self._left_on[self.tab_bar.currentIndex()] = page
        self.turned.emit()
