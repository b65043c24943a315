"""Making a tab's tables and charts again, by running a copy of the tab that is never shown."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TypeAlias

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from yoten.export.face import Clipping, Item, Provenance
from yoten.messages import InputError
from yoten.study.face import is_counterpart, is_the_same, renewed
from yoten_gui.session import Session
from yoten_gui.tabs import RunTab, Tab
from yoten_gui.widgets.chart import ChartView
from yoten_gui.widgets.figure import FigureView
from yoten_gui.widgets.panel import Panel
from yoten_gui.widgets.quotations import QuotationList
from yoten_gui.widgets.table import ResultTable

_View: TypeAlias = ResultTable | ChartView | FigureView | QuotationList
_QUEUED = Qt.ConnectionType.QueuedConnection


class Replay(QObject):
    """Reopens a run, finds the view that gave each item, runs again, and reads those views.

    An item that the reopened run does not show, such as a third topic's words, is left out.
    """

    finished = Signal(object)  # a list of Refreshed

    def __init__(
        self, session: Session, page: type[Tab], origin: Provenance, items: Sequence[Item]
    ) -> None:
        super().__init__(session)
        self._aside = Session(workspace=session.workspace)
        self._aside.setParent(self)
        self._clipped: list[Clipping] = []
        self._aside.clipped.connect(self._clipped.append)
        self._tab = page(self._aside)
        self._views = [(item, self._all_views()) for item in items]  # that may show each
        self._next: Callable[[], None] | None = self._collect
        self._tab.busy_changed.connect(self._go_on, _QUEUED)
        self._aside.runs_changed.connect(self._go_on, _QUEUED)
        if origin.run is not None:
            self._next = self._run_again
            self._tab.open_run(origin.run)
        else:
            own = origin.inputs and origin.inputs.corpus
            names = (info.name for info in session.project.corpora() if info.id == own)
            with suppress(InputError):  # the tab then shows no content
                self._tab.show_notice("")
                self._aside.select_corpus(next(names, None))
                self._tab.run_request(origin.request)
        QTimer.singleShot(0, self, self._go_on)

    def end(self) -> None:
        self._next = None
        self._tab.stop()
        self._tab.deleteLater()
        self.deleteLater()

    def _all_views(self) -> list[_View]:
        return [each for each in self._tab.findChildren(Panel) if isinstance(each, _View)]

    def _go_on(self) -> None:
        tab = self._tab
        if self._next is None or tab.busy:
            return
        if not tab.shows_content or not self._views:
            self.finished.emit([])
        elif not isinstance(tab, RunTab) or tab.run_id is not None or tab.is_unsaved:
            self._next()

    def _run_again(self) -> None:
        self._views = [
            (item, [view])
            for item, views in self._views
            for view, shown in self._read(item, views)
            if is_the_same(item.clipping or shown, shown)
        ]
        self._next = self._collect
        if self._views:
            self._tab.run()
        self._go_on()

    def _collect(self) -> None:
        read = {
            id(item): (item, new) for item, own in self._views for _, new in self._read(item, own)
        }
        self.finished.emit([renewed(item, new) for item, new in read.values()])

    def _read(self, item: Item, views: Sequence[_View]) -> Iterator[tuple[_View, Clipping]]:
        """Take what “Add to brief” gives, in each view that has the item's title and shape."""
        old = item.clipping or Clipping()
        for view in views:
            if old.title and old.title in (view.title.text(), getattr(view, "heading", "")):
                self._clipped.clear()
                view.add_to_brief()
                yield from [(view, new) for new in self._clipped if is_counterpart(old, new)]
