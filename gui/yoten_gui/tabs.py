"""What every tab is built on. A package of `yoten_gui` adds one as `TAB` in its `tab.py`."""

import dataclasses
import importlib
import importlib.util
import pkgutil
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, Literal, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

import yoten
import yoten_gui
from yoten.corpus.documents import Corpus, Quotation
from yoten.corpus.scope import Scope
from yoten.export.clippings import Clipping, Provenance
from yoten.messages import InputError, later, tr
from yoten.work import Progress, Work, at_once
from yoten.workspace import runs
from yoten.workspace.workspace import Workspace
from yoten_gui import theme
from yoten_gui.jobs import Job
from yoten_gui.recorder import Recorder
from yoten_gui.session import Session
from yoten_gui.widgets.basics import boxed, column, row, split
from yoten_gui.widgets.form import Drawer
from yoten_gui.widgets.notes import Notes
from yoten_gui.widgets.panel import Notice
from yoten_gui.widgets.source import SourcePane

Request = TypeVar("Request")
Result = TypeVar("Result")


class Tab(QWidget):
    """A page of the window, built when it is first shown. Most tabs are a `RunTab`."""

    kind: ClassVar[str]  # names the tab, and the runs that it saves
    title: ClassVar[str]  # a `later` template, as are `about` and `prompt`
    order: ClassVar[int]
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
        self.settings = Drawer()
        self.notes = Notes()
        self.notice = Notice()
        self.pages = QStackedWidget()
        # Parents first, so that no part is ever shown as a window of its own.
        for part in (self.source, self.bar_box, self.settings):
            part.setParent(self)
        self.bar_box.hide()
        self.settings.hide()
        self.source.setVisible(self.source_at is not None)
        self.content = self._with_source(self.build())
        self.pages.addWidget(self.content)
        self.pages.addWidget(self.notice)
        main = column(self.controls, self.notes, self.pages, gap=6)
        main.setStretch(2, 1)
        layout = row(main, self.settings)
        layout.setContentsMargins(0, theme.GAP, 0, 0)
        self.setLayout(layout)

    def build(self) -> QWidget:
        """Return the content, and fill `controls` and `settings`. Use this for `__init__`."""
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return False

    def run(self) -> None:
        """Answer the Run button."""

    def stop(self) -> None:
        """Answer the Stop button."""

    def open_run(self, run_id: int) -> None:
        """Show a saved run of this tab's kind."""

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
        return Provenance(self.kind, name, scope, version=yoten.__version__)

    def _with_source(self, content: QWidget) -> QWidget:
        if self.source_at is None:
            return content
        return split((content, 7), (self.source, 3), vertical=self.source_at == "below")


class RunTab(Tab, Generic[Request, Result]):
    """Runs, stops, shows progress and failure, and saves and reopens its runs.

    Both types are dataclasses of plain values. A request's `scope`, `query` and `seed`, and a
    result's `notes`, are used if it has them.
    """

    request_type: type[Request]
    result_type: type[Result]
    runnable = True
    verb: ClassVar[str] = later("Run")

    def __init__(self, session: Session) -> None:
        self.shown: tuple[Request, Result] | None = None
        self.stale = False  # a reopened run, whose documents or vocabulary have changed
        self._recorder: Recorder | None = None
        super().__init__(session)
        self.job = Job(self)
        self.job.busy_changed.connect(self.busy_changed)
        self.job.progressed.connect(self.show_progress)
        self.job.stopped.connect(self.show_stopped)
        self._saved_version: str | None = None
        session.corpus_changed.connect(self.reset)
        self.reset()

    def request(self) -> Request:
        """Read the controls and the session. May raise `InputError`."""
        raise NotImplementedError

    def work(self, workspace: Workspace, corpus: Corpus, request: Request) -> Work[Result]:
        """Return the workspace's work. It runs on another thread, so it touches no widget."""
        raise NotImplementedError

    def present(self, request: Request, result: Result) -> None:
        """Fill the content. A reopened run may cite documents that the corpus has lost."""
        raise NotImplementedError

    def restore(self, request: Request) -> None:
        """Set the controls as a reopened run had them. Its scope and query are already set."""

    def run_title(self, request: Request) -> str:
        return " / ".join(getattr(request, "query", "").strip().splitlines()) or tr(self.title)

    @property
    def busy(self) -> bool:
        return self.job.busy

    @property
    def run_id(self) -> int | None:
        """None until the run shown has been saved."""
        return None if self._recorder is None else self._recorder.run_id

    def reset(self) -> None:
        self.stop()
        self.forget()
        self.show_notice(tr(self.title), tr(self.about), [(tr(self.verb), self.run)])

    def forget(self) -> None:
        self.shown = self._recorder = self._saved_version = None
        self.stale = False
        self.notes.set_notes(())
        self.source.clear()

    def run(self) -> None:
        if (corpus := self.session.corpus) is None:
            return
        self.stop()
        self.forget()
        try:
            request = self.request()
        except InputError as error:
            self.show_failure(error)
            return
        self.show_notice(tr("Working…"))
        self.notice.show_progress(Progress(""))
        self._record(corpus, request)
        self.start(corpus, request)

    def start(self, corpus: Corpus, request: Request) -> None:
        """Begin a run. Override it where one job is not enough."""

        def done(result: Result) -> None:
            self._show(request, result)
            self.update_result(result)

        self.job.start(self.work(self.session.workspace, corpus, request), done, self.show_failure)

    def update_result(self, result: Result) -> None:
        """Save a change to the result shown, such as a name that the user has given."""
        if self.shown is not None and self._recorder is not None:
            self.shown = (self.shown[0], result)
            self._recorder.record(result)

    def stop(self) -> None:
        self.job.stop()

    def show_progress(self, progress: Progress) -> None:
        self.notice.show_progress(progress)

    def show_stopped(self) -> None:
        self.show_notice(tr("Stopped"), "", [(tr("Run again"), self.run)])

    def show_failure(self, error: InputError) -> None:
        self.show_notice(tr("This could not be done"), error, [(tr("Run again"), self.run)])

    def open_run(self, run_id: int) -> None:
        workspace = self.session.workspace
        if not (found := [run for run in runs.list_runs(workspace) if run.id == run_id]):
            return
        if any(info.name == found[0].corpus for info in workspace.project.corpora()):
            self.session.select_corpus(found[0].corpus)
        self.stop()
        self.forget()
        self.show_notice(tr("Working…"))
        load = partial(runs.load_run, workspace, run_id, self.request_type, self.result_type)
        self.job.start(at_once(load), lambda run: self._reopen(found[0], *run), self.show_failure)

    def provenance(self) -> Provenance:
        if self.shown is None:
            return super().provenance()
        request = self.shown[0]
        return dataclasses.replace(
            super().provenance(),
            scope=getattr(request, "scope", Scope()).describe(),
            query=getattr(request, "query", ""),
            settings=tuple(flatten(request, skip=("scope", "query", "seed"))),
            seed=getattr(request, "seed", None),
            version=self._saved_version or yoten.__version__,
            run=self.run_id,
        )

    def _record(self, corpus: Corpus | str, request: Request, run_id: int | None = None) -> None:
        title = self.run_title(request)
        self._recorder = Recorder(self.session, self.kind, corpus, title, request, run_id)
        self._recorder.failed.connect(self._say_unsaved)

    def _say_unsaved(self, error: InputError) -> None:
        if (note := tr("This run was not saved. {cause}", cause=error)) not in self.notes.texts:
            self.notes.add(note)

    def _reopen(self, info: runs.RunInfo, request: Request, result: Result) -> None:
        self.session.set_scope(getattr(request, "scope", self.session.scope))
        self.session.set_query(getattr(request, "query", self.session.query))
        self.stale, self._saved_version = info.stale, info.versions.get("yoten")
        self._record(info.corpus, request, info.id)
        self.restore(request)
        self._show(request, result)
        if info.stale:
            stale = tr("The documents or the vocabulary have changed since this run.")
            self.notes.add(stale, (tr("Run again"), self.run))

    def _show(self, request: Request, result: Result) -> None:
        self.shown = (request, result)
        self.notes.set_notes(getattr(result, "notes", ()))
        self.show_content()
        self.present(request, result)


def flatten(value: Any, skip: Sequence[str] = (), within: str = "") -> Iterator[tuple[str, str]]:
    """Give the plain values of nested dataclasses and mappings, as (dotted name, text)."""
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, dict):
        for name, inner in value.items():
            if name not in skip:
                yield from flatten(inner, within=f"{within}.{name}" if within else name)
    elif isinstance(value, tuple | list):
        yield within, ", ".join(map(str, value))
    elif value is not None:
        yield within, str(value)


def find_tabs() -> list[type[Tab]]:
    packages = (found.name for found in pkgutil.iter_modules(yoten_gui.__path__) if found.ispkg)
    names = (f"yoten_gui.{package}.tab" for package in packages)
    modules = (importlib.import_module(name) for name in names if importlib.util.find_spec(name))
    return sorted((module.TAB for module in modules), key=lambda tab: tab.order)
