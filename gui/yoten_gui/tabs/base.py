"""A page of the window: its controls, settings, notes, source pane and states."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar, Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

import yoten
from yoten.corpus.face import Quotation
from yoten.export.face import Clipping, Provenance
from yoten.messages import tr
from yoten.workspace.face import edits_in, inputs_now
from yoten_gui import jobs, theme
from yoten_gui.session import Session
from yoten_gui.widgets.basics import boxed, column, row, split
from yoten_gui.widgets.form import Drawer
from yoten_gui.widgets.notes import Notes
from yoten_gui.widgets.panel import Notice
from yoten_gui.widgets.source import SourcePane


class Tab(QWidget):
    """A page of the window, built when it is first shown. Most tabs are a `RunTab`."""

    kind: ClassVar[str]  # names the tab, and the runs that it saves
    title: ClassVar[str]  # a `later` template, as are `about` and `prompt`
    page_title: ClassVar[str] = ""  # of a tab's first page, where `title` would not do
    order: ClassVar[int]  # in the tab bar. Further pages need none
    about: ClassVar[str] = ""
    prompt: ClassVar[str] = ""  # in the empty question box; without one the box is off
    runnable: ClassVar[bool] = False
    eager: ClassVar[bool] = False  # built with the window, so as to hear signals while hidden
    source_at: ClassVar[Literal["below", "beside"] | None] = None

    busy_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.source = SourcePane(session)
        self.controls = row()  # above the content, in every state
        self.bar_controls = row()  # in the query bar, beside Run
        self.bar_box = boxed(self.bar_controls)
        self.view_controls = row()  # at the right of the tab bar
        self.view_box = boxed(self.view_controls)
        self.settings = Drawer()
        self.notes = Notes()
        self.notice = Notice()
        self.pages = QStackedWidget()
        # Parents first, so that no part is ever shown as a window of its own.
        for part in (self.source, self.bar_box, self.view_box, self.settings):
            part.setParent(self)
            part.hide()
        self.source.setVisible(self.source_at is not None)
        self.column = column(self.controls, self.notes, self.pages, gap=6)
        self.column.setStretch(2, 1)
        layout = row(self.column, self.settings)
        layout.setContentsMargins(0, theme.GAP, 0, 0)
        self.setLayout(layout)
        # Last, since Qt styles a whole tree of widgets anew each time that it gets a parent.
        self.content = self._with_source(self.build())
        self.pages.addWidget(self.content)
        self.pages.addWidget(self.notice)

    @classmethod
    def page_name(cls) -> str:
        return tr(cls.page_title or cls.title)

    def build(self) -> QWidget:
        """Return the content, and fill `controls` and `settings`. Use this for `__init__`."""
        raise NotImplementedError

    def build_ahead(self) -> Iterator[None]:
        """Build what the first run will need, a part at each step."""
        yield from ()

    @property
    def busy(self) -> bool:
        return False

    def run(self) -> None:
        """Answer the Run button."""

    def stop(self) -> None:
        """Answer the Stop button."""

    def open_run(self, run_id: int) -> None:
        """Show a saved run of this tab's kind."""

    def run_request(self, request: str) -> None:
        """Run a request that a tab which saves no runs has put in its provenance."""

    @property
    def shows_content(self) -> bool:
        return self.pages.currentWidget() is self.content

    def show_notice(
        self,
        title: str,
        message: object = "",
        offers: Sequence[tuple[str, Callable[[], object]]] = (),
    ) -> None:
        self.notice.say(title, message, offers)
        self.pages.setCurrentWidget(self.notice)

    def show_content(self) -> None:
        self.pages.setCurrentWidget(self.content)

    def paint_later(self) -> None:
        """Call before filling the page, so that the window can listen before it is painted."""
        self.setUpdatesEnabled(False)
        jobs.soon(self, partial(self.setUpdatesEnabled, True))

    def show_source(self, quotation: Quotation) -> None:
        if self.source.isHidden():
            self.session.show_source(quotation)
        else:
            self.source.open(quotation)

    def add_to_brief(self, clipping: Clipping) -> None:
        provenance = clipping.provenance or self.provenance()
        self.session.add_to_brief(dataclasses.replace(clipping, provenance=provenance))

    def provenance(self) -> Provenance:
        corpus, scope = self.session.corpus, self.session.scope.describe()
        name = "" if corpus is None else corpus.name
        project = self.session.project
        inputs = None if corpus is None else inputs_now(project, corpus, edits_in(project))
        return Provenance(self.kind, name, scope, version=yoten.__version__, inputs=inputs)

    def _with_source(self, content: QWidget) -> QWidget:
        if self.source_at is None:
            return content
        return split((content, 7), (self.source, 3), vertical=self.source_at == "below")
