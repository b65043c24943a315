"""The query bar, the tabs, and the requests that travel between them."""

from collections.abc import Iterator

from PySide6.QtCore import QByteArray, QSettings, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from yoten.corpus.face import Quotation
from yoten.messages import tr
from yoten_gui.session import Session
from yoten_gui.shell.navigation import Navigation
from yoten_gui.shell.query_bar import QueryBar
from yoten_gui.tabs import Tab, find_pages, find_tabs
from yoten_gui.widgets.basics import column, popup
from yoten_gui.widgets.source import SourcePane


class Workbench(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._types = {page.kind: page for page in find_pages()}
        self._built: dict[str, Tab] = {}
        self.query_bar = QueryBar(session)
        self.navigation = Navigation(find_tabs())
        self.tab_bar = self.navigation.tab_bar
        # Not a stack, which would measure every page whenever anything on one of them changed.
        self._pages = column()
        self._in_view: Tab | None = None
        layout = column(self.query_bar, self.navigation, self._pages, gap=0)
        layout.setStretchFactor(self._pages, 1)
        layout.insertSpacing(1, 4)
        self.setLayout(layout)
        for kind, tab in self._types.items():
            if tab.eager:
                self.tab(kind)
        self.navigation.turned.connect(self._turn)

    @property
    def current(self) -> Tab:
        return self.tab(self.navigation.kind)

    def tab(self, kind: str) -> Tab:
        """Return a tab, building it if it has not been needed yet."""
        if kind not in self._built:
            self._built[kind] = self._types[kind](self._session)
        if (tab := self._built[kind]).parent() is None:
            tab.hide()
            self._pages.addWidget(tab)
            for name, splitter in _splitters(tab):
                if isinstance(state := QSettings().value(name), QByteArray):
                    splitter.restoreState(state)
        return tab

    def build_ahead(self) -> Iterator[None]:
        """Build every page, a part at each step, so that turning to one need not."""
        for kind, page in self._types.items():
            if kind not in self._built:
                self._built[kind] = page(self._session)
                yield
            tab = self.tab(kind)
            yield
            tab.ensurePolished()
            yield
            yield from tab.build_ahead()

    def show_tab(self, kind: str) -> Tab | None:
        if kind not in self._types:
            self._session.notify(tr("This needs a later version of Yoten."))
            return None
        self.navigation.turn_to(kind)
        self._turn()
        return self.current

    def show_source(self, quotation: Quotation) -> None:
        """Use the tab's own source pane where it is in view, and else a small window."""
        if self.current.source.isVisible():
            self.current.source.open(quotation)
            return
        source = SourcePane(self._session)
        popup(self, tr("Source"), source).setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        source.open(quotation)

    def remember_layout(self) -> None:
        for tab in self._built.values():
            for name, splitter in _splitters(tab):
                QSettings().setValue(name, splitter.saveState())

    def showEvent(self, event: QShowEvent) -> None:
        self._turn()

    def _turn(self) -> None:
        if (tab := self.current) is self.query_bar.tab:
            return
        focused = self.window().focusWidget()
        self.query_bar.set_tab(tab)
        self.navigation.show_controls(tab)
        # Left to Qt, the focus would land on any control, which the next key would then change.
        if self.isAncestorOf(focused) and not self.navigation.isAncestorOf(focused):
            (self.query_bar if tab.runnable else tab).setFocus()
        if self._in_view is not None:
            self._in_view.hide()
        self._in_view = tab
        tab.show()


def _splitters(tab: Tab) -> list[tuple[str, QSplitter]]:
    splitters = tab.findChildren(QSplitter)
    return [(f"dividers/{tab.kind}/{number}", each) for number, each in enumerate(splitters)]
