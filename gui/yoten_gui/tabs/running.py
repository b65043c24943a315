"""A tab that runs a request and shows its result."""

import dataclasses
from functools import partial
from typing import ClassVar, Generic, TypeVar

from PySide6.QtGui import QHideEvent, QShowEvent

import yoten
from yoten.corpus.face import Corpus
from yoten.export.face import Provenance
from yoten.messages import InputError, later, tr
from yoten.work import Progress, Work, at_once
from yoten.workspace.face import CHANGED_SINCE, RunInfo, Workspace, flatten, list_runs, load_run
from yoten_gui.jobs import Job
from yoten_gui.session import Session
from yoten_gui.tabs.base import Tab
from yoten_gui.tabs.recorder import Recorder
from yoten_gui.tabs.requests import Noted, Scoped, Seeded, asked, query_of, question_of
from yoten_gui.widgets.notes import Notes

Request = TypeVar("Request", bound=Scoped)
Result = TypeVar("Result", bound=Noted)


class RunTab(Tab, Generic[Request, Result]):
    """Runs, stops, shows progress and failure, and saves and reopens its runs.

    Both types are dataclasses of plain values.
    """

    request_type: type[Request]
    result_type: type[Result]
    runnable = True
    verb: ClassVar[str] = later("Run")

    def __init__(self, session: Session) -> None:
        self.shown: tuple[Request, Result] | None = None
        self.stale = ""  # why the run shown cannot be explained or added to, if it cannot
        self._recorder: Recorder | None = None
        super().__init__(session)
        self.job = Job(self)
        self.job.busy_changed.connect(self.busy_changed)
        self.job.progressed.connect(self.show_progress)
        self.job.stopped.connect(self.show_stopped)
        self._saved_version: str | None = None
        self.asked_before = Notes()
        self.column.insertWidget(0, self.asked_before)
        session.scope_changed.connect(self._say_what_was_asked)
        session.query_changed.connect(self._unsay_what_is_asked)
        self._is_reset_due = False
        session.corpus_changed.connect(self._leave_corpus)
        session.project_changed.connect(self._leave_closed_project)
        session.runs_changed.connect(self._tell_run_shown)
        session.vocabulary_changed.connect(lambda: self._mark_stale(CHANGED_SINCE))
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
        return question_of(request) or self.page_name()

    def answers_the_bar(self, request: Request) -> bool:
        """Whether `request` has the question and scope that stand above the tabs."""
        query = query_of(request, self.session.query)
        return (query.strip(), request.scope) == (self.session.query.strip(), self.session.scope)

    @property
    def busy(self) -> bool:
        return self.job.busy

    @property
    def run_id(self) -> int | None:
        """None until the run shown has been saved."""
        return None if self._recorder is None else self._recorder.run_id

    @property
    def is_unsaved(self) -> bool:
        """Whether saving the run shown has failed."""
        return self._recorder is not None and self._recorder.has_failed

    def reset(self) -> None:
        self.stop()
        self.forget()
        offers = [(tr(self.verb), self.run)]
        if self._last_run() is not None:
            offers.append((tr("Show the last result"), self._open_last_run))
        self.show_notice(self.page_name(), tr(self.about), offers)

    def forget(self) -> None:
        self.shown = self._recorder = self._saved_version = None
        self.stale = ""
        self.notes.set_notes(())
        self.asked_before.set_notes(())
        self.source.clear()
        self._tell_run_shown()

    def run(self) -> None:
        if (corpus := self.session.corpus) is None:
            self.session.notify(tr("Choose a corpus, or open some files, first."))
            return
        self.run_on(corpus)

    def run_on(self, corpus: Corpus) -> None:
        self._reset_if_due()
        self.paint_later()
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
            if self._recorder.vocabulary != self.session.project.vocabulary:
                # It was edited while there was nothing to mark.
                self._mark_stale(CHANGED_SINCE)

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
        if not (found := [run for run in list_runs(workspace) if run.id == run_id]):
            return
        # With its corpus gone, the run must not seem to be about another one.
        kept = any(info.name == found[0].corpus for info in workspace.project.corpora())
        self.session.select_corpus(found[0].corpus if kept else None)
        self._reset_if_due()
        self.stop()
        self.forget()
        self.show_notice(tr("Working…"))
        load = partial(load_run, workspace, run_id, self.request_type, self.result_type)
        self.job.start(at_once(load), lambda run: self._reopen(found[0], *run), self.show_failure)

    def provenance(self) -> Provenance:
        if self.shown is None or self._recorder is None:
            return super().provenance()
        request = self.shown[0]
        return dataclasses.replace(
            super().provenance(),
            corpus=self._recorder.corpus_name,  # which may since have been removed
            scope=request.scope.describe(),
            query=query_of(request),
            settings=tuple(flatten(request, skip=("scope", "query", "seed"))),
            seed=request.seed if isinstance(request, Seeded) else None,
            version=self._saved_version or yoten.__version__,
            run=self.run_id,
            inputs=self._recorder.inputs,
            notes=tuple(self.shown[1].notes),
        )

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._reset_if_due()
            self._say_what_was_asked()
            self._tell_run_shown()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.session.run_shown.emit(None)

    def _tell_run_shown(self) -> None:
        if self.isVisible():
            self.session.run_shown.emit(self.run_id)

    def _last_run(self) -> int | None:
        corpus, project = self.session.corpus, self.session.project
        if corpus is None or (state := project.state_of(corpus)) is None:
            return None
        own = (run for run in project.runs() if (run.kind, run.corpus) == (self.kind, state.id))
        return next((run.id for run in own), None)

    def _open_last_run(self) -> None:
        if (run_id := self._last_run()) is None:  # it has been removed meanwhile
            self.reset()
        else:
            self.open_run(run_id)

    def _say_what_was_asked(self) -> None:
        """Tabs share the bar, so a result may stand under a question or scope not its own."""
        self.asked_before.set_notes(())
        if self.shown is not None and not self.answers_the_bar(request := self.shown[0]):
            note = tr("These results are for: {asked}", asked=asked(request))
            self.asked_before.add(note, (tr("Run again"), self.run))

    def _unsay_what_is_asked(self) -> None:
        """Typing never brings that note, which would move the page, but may make it needless."""
        if self.asked_before.texts and self.isVisible():
            self._say_what_was_asked()

    def _leave_corpus(self) -> None:
        """A dozen empty pages that are out of view need not all be reset at once."""
        self._is_reset_due = True
        if self.isVisible() or self.shown is not None or self.busy:
            self._reset_if_due()

    def _reset_if_due(self) -> None:
        if self._is_reset_due:
            self._is_reset_due = False
            self.reset()

    def _leave_closed_project(self) -> None:
        # A run may be open without its corpus, and then no change of corpus clears it.
        if self.session.corpus is None:
            self._leave_corpus()

    def _record(self, corpus: Corpus | str, request: Request, saved: RunInfo | None = None) -> None:
        title = self.run_title(request)
        self._recorder = Recorder(self.session, self.kind, corpus, title, request, saved)
        self._recorder.failed.connect(self._say_unsaved)

    def _say_unsaved(self, error: InputError) -> None:
        if (note := tr("This run was not saved. {cause}", cause=error)) not in self.notes.texts:
            self.notes.add(note)

    def _reopen(self, info: RunInfo, request: Request, result: Result) -> None:
        self.session.set_scope(request.scope)
        self.session.set_query(query_of(request, self.session.query))
        self._saved_version = info.versions.get("yoten")
        self._record(info.corpus, request, info)
        self._tell_run_shown()
        self.restore(request)
        self._show(request, result)
        self._mark_stale(info.stale)

    def _mark_stale(self, why: str) -> None:
        if why and self.shown is not None and not self.stale:
            self.stale = why
            self.notes.add(tr(why), (tr("Run again"), self.run))

    def _show(self, request: Request, result: Result) -> None:
        self.paint_later()
        self.shown = (request, result)
        self.notes.set_notes(result.notes)
        self.show_content()
        self.present(request, result)
        self._say_what_was_asked()
