"""What the four pictures share: what is counted, the field, and drawing again as things change."""

import dataclasses
from collections.abc import Sequence
from typing import ClassVar, Generic, Protocol, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QStackedWidget, QWidget

from yoten.corpus.face import Corpus, Field, Language, Scope, choosable_fields
from yoten.export.face import Provenance, Table, value_name
from yoten.messages import InputError, tr
from yoten.words.face import (
    CLASS_NAMES,
    COUNTED_NAMES,
    Counting,
    Period,
    PlacesRequest,
    Spot,
    periods_of,
)
from yoten.work import Progress, Work
from yoten.workspace.face import Workspace, decode, encode, flatten
from yoten_gui.jobs import Job
from yoten_gui.tabs import Tab
from yoten_gui.tabs.words.inspector import Inspector
from yoten_gui.widgets.basics import Choice, literal, named, split, switch
from yoten_gui.widgets.figure import FigureView
from yoten_gui.widgets.form import field
from yoten_gui.widgets.table import ResultTable

_TYPING_MS = 250  # a setting is drawn once it has stopped changing


class ViewRequest(Protocol):
    @property
    def scope(self) -> Scope: ...
    @property
    def counting(self) -> Counting: ...
    @property
    def by(self) -> str: ...
    @property
    def period(self) -> Period | None: ...


class ViewResult(Protocol):
    @property
    def notes(self) -> Sequence[str]: ...


Request = TypeVar("Request", bound=ViewRequest)
Result = TypeVar("Result", bound=ViewResult)


class SpotTable(ResultTable):
    """Each row stands for a spot, which choosing it opens."""

    def __init__(self, view: "View[Request, Result]") -> None:
        super().__init__(view)
        self.spots: Sequence[Spot] = ()
        self.row_selected.connect(lambda row: view.open_spot(self.spots[row]))

    def show_spots(
        self,
        table: Table,
        spots: Sequence[Spot],
        language: Language,
        caption: str = "",
        bars: Sequence[int] = (),
    ) -> None:
        self.spots = spots
        self.show_table(table, caption, language=language, bars=bars, percent=table.percent)


class View(Tab, Generic[Request, Result]):
    """A picture or its table, beside what lies behind the chosen mark. It saves no run."""

    runnable = True
    no_field: ClassVar[str] = ""  # the choice of none, as a `later` template, if a page has one
    negation_at_first: ClassVar[bool] = False

    def build(self) -> QWidget:
        self.shown: tuple[Request, Result] | None = None
        self.job = Job(self)
        self.job.progressed.connect(lambda step: self.notice.show_progress(step))
        self.job.stopped.connect(lambda: self._offer(tr("Stopped")))
        self._is_due = True
        self._waiting = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._waiting.timeout.connect(self.redraw)
        self._add_controls()
        self.picture, self.table = FigureView(self), SpotTable(self)
        self.picture.canvas.chosen.connect(self.open_spot)
        self.inspector = Inspector(self, self.source)
        self._displays = QStackedWidget()
        for name, display in self.build_view():
            self.display.addTab(literal(name))
            self._displays.addWidget(display)
        self.controls.addStretch(1)
        self.controls.addWidget(self.display)
        self.display.currentChanged.connect(self._displays.setCurrentIndex)
        for job in (self.job, *self.inspector.jobs):
            job.busy_changed.connect(self.busy_changed)
        self.session.corpus_changed.connect(self._offer_fields)  # and then the scope changes
        for changed in (self.session.scope_changed, self.session.vocabulary_changed):
            changed.connect(self.redraw)
        self._offer_fields()
        self.sides = split((self._displays, 5), (self.inspector, 3))
        return self.sides

    def build_view(self) -> list[tuple[str, QWidget]]:
        """Add the page's own controls and options, and return its displays with their names."""
        return [(tr("Picture"), self.picture), (tr("Table"), self.table)]

    def fields(self, corpus: Corpus) -> list[Field]:
        """Those that the page can be drawn by."""
        return [each for each in choosable_fields(corpus) if each.values]

    def request(self) -> Request:
        """Read the controls and the session. May raise `InputError`."""
        raise NotImplementedError

    def work(self, workspace: Workspace, corpus: Corpus, request: Request) -> Work[Result]:
        raise NotImplementedError

    def present(self, request: Request, result: Result) -> Spot:
        """Fill the displays, and return the spot to open first."""
        raise NotImplementedError

    def places_request(self, spot: Spot, request: Request, result: Result) -> PlacesRequest:
        return PlacesRequest(spot, request.scope, request.counting, request.by, request.period)

    def counting(self) -> Counting:
        negation, fast = self.negation.isChecked(), self.fast_events.isChecked()
        chosen: Counting = self.counted.value()
        return dataclasses.replace(chosen, negation=negation, fast_events=fast)

    @property
    def busy(self) -> bool:
        return self.job.busy or any(job.busy for job in self.inspector.jobs)

    def redraw(self) -> None:
        """At once if it is in view, and else when it next is."""
        self._is_due = True
        if self.isVisible():
            self.run()

    def add_entry(self, name: str, prompt: str) -> QLineEdit:
        """Add a box to the controls that redraws on Enter, and when it is emptied."""
        entry = named(QLineEdit(clearButtonEnabled=True, placeholderText=prompt), name)
        entry.returnPressed.connect(self.redraw)
        entry.textChanged.connect(lambda typed: None if typed else self.redraw())
        self.controls.addWidget(entry, 1)
        return entry

    def redraw_soon(self) -> None:
        self._waiting.start()

    def run(self) -> None:
        self.stop()
        self.shown, self._is_due = None, False
        self.notes.set_notes(())
        self.inspector.clear()
        if (corpus := self.session.corpus) is None:
            self.show_notice(self.page_name(), tr("Choose a corpus, or open some files, first."))
            return
        try:
            request = self.request()
        except InputError as error:
            self._fail(error)
            return
        self._start(corpus, request)

    def run_request(self, request: str) -> None:
        if self.session.corpus is not None:
            self._start(self.session.corpus, decode(request.encode(), type(self.request())))

    def _start(self, corpus: Corpus, request: Request) -> None:
        self.show_notice(tr("Working…"))
        self.notice.show_progress(Progress(""))
        work = self.work(self.session.workspace, corpus, request)
        self.job.start(work, lambda result: self._show(request, result), self._fail)

    def stop(self) -> None:
        self._waiting.stop()
        for job in (self.job, *self.inspector.jobs):
            job.stop()

    def open_spot(self, spot: Spot) -> None:
        if self.shown is not None:
            self.picture.canvas.selected = spot
            self.picture.canvas.update()
            self.inspector.open(self.places_request(spot, *self.shown))

    def provenance(self) -> Provenance:
        if self.shown is None:
            return super().provenance()
        request, result = self.shown
        settings = (
            *flatten(request, skip=("scope",)),
            ("negation", str(request.counting.negation)),
        )
        return dataclasses.replace(
            super().provenance(),
            settings=settings,
            notes=tuple(result.notes),
            request=encode(request).decode(),
        )

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_due:
            self.run()

    def _add_controls(self) -> None:
        kinds = [(Counting(of), tr(name)) for of, name in COUNTED_NAMES.items()]
        kinds[1:1] = [(Counting(pos=(pos,)), tr(name)) for pos, name in CLASS_NAMES.items()]
        self.counted = Choice(tr("What to count"), kinds)
        self.by, self.period = Choice(tr("Field")), Choice(tr("Period"))
        self.by.setMaximumWidth(220)
        self.by.activated.connect(self._offer_periods)
        for choice in (self.counted, self.by, self.period):
            choice.activated.connect(self.redraw)
            self.controls.addWidget(choice)
        self.display = switch(tr("Show"))
        self.negation, self.fast_events = QCheckBox(), QCheckBox()
        self.negation.setChecked(self.negation_at_first)
        for box in (self.negation, self.fast_events):
            box.toggled.connect(self.redraw)
        about_negation = tr("Counts “not clean” as another word than “clean”.")
        about_fast = tr(
            "Finds Japanese events from particles, without the parser. Far quicker, less accurate."
        )
        self.settings.add(
            field(tr("Count negated words apart"), self.negation, about_negation),
            field(tr("Fast Japanese events"), self.fast_events, about_fast),
        )

    def _offer_fields(self) -> None:
        self.counted.setCurrentIndex(0)  # events or points of another corpus could take minutes
        corpus = self.session.corpus
        self._fields = {each.name: each for each in (self.fields(corpus) if corpus else ())}
        none = [("", tr(self.no_field))] if self.no_field else []
        self.by.set_options([*none, *((name, f.label) for name, f in self._fields.items())])
        self.by.setEnabled(bool(self._fields))
        self._offer_periods()

    def _offer_periods(self) -> None:
        chosen = self._fields.get(self.by.value())
        periods = periods_of(chosen) if chosen is not None and chosen.kind == "date" else ()
        usual = (None, tr("Usual period"))
        self.period.set_options([usual, *((each, value_name(each)) for each in periods)])
        self.period.setHidden(not periods)

    def _show(self, request: Request, result: Result) -> None:
        self.paint_later()
        self.shown = (request, result)
        self.notes.set_notes(result.notes)
        self.show_content()
        self.open_spot(self.present(request, result))

    def _fail(self, error: InputError) -> None:
        self._offer(tr("This could not be done"), error)

    def _offer(self, title: str, message: object = "") -> None:
        self.show_notice(title, message, [(tr("Run again"), self.run)])
