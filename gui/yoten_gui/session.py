"""What the parts of the window share. They talk through it, and never to each other."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal

from yoten.corpus.face import Corpus, Quotation, Scope, Vocabulary
from yoten.export.face import Clipping
from yoten.work import Work
from yoten.workspace.face import Citing, Project, Workspace, cited_in, keep_cited
from yoten_gui import jobs


class Session(QObject):
    project_changed = Signal()  # another project, or the same one under a new name
    closing = Signal()  # the last chance to queue a change to the open project
    corpora_changed = Signal()  # one was added, grown, renamed or removed
    corpus_changed = Signal()
    scope_changed = Signal()
    query_changed = Signal()
    vocabulary_changed = Signal()
    citing_changed = Signal()  # other fields were chosen for citations, or the corpus has changed
    runs_changed = Signal()
    run_shown = Signal(object)  # the id of the saved run in view, or None

    # The window answers these. Ask through the methods below.
    source_requested = Signal(object)  # Quotation
    tab_requested = Signal(str, bool)  # its kind, and whether to run it
    run_requested = Signal(str, int)  # kind and id of a saved run
    teaching_requested = Signal(str)  # a point's name
    clipped = Signal(object)  # Clipping
    notified = Signal(str)

    _vocabulary_saved = Signal()  # from the thread that saves
    _cited_saved = Signal()

    def __init__(self, *, processes: bool = False, workspace: Workspace | None = None) -> None:
        """One that is given another's `workspace` works aside from it, and is never closed."""
        super().__init__()
        self._processes = processes
        self.workspace = workspace or Workspace(Project.in_memory(), processes=processes)
        self.corpus: Corpus | None = None
        self.scope = Scope()
        self.query = ""
        self._citing: Citing | None = None
        self._cited_saved.connect(self._cite_anew, Qt.ConnectionType.QueuedConnection)
        self.corpus_changed.connect(self._cite_anew)
        self._vocabulary_saved.connect(self.vocabulary_changed, Qt.ConnectionType.QueuedConnection)
        self.vocabulary_changed.connect(self.runs_changed)  # saved runs may now be stale

    @property
    def project(self) -> Project:
        return self.workspace.project

    def set_project(self, project: Project) -> None:
        """Stop all work, close the open project, and show the usual corpus of `project`."""
        self.close()
        self.workspace = Workspace(project, processes=self._processes)
        self.select_corpus(None)
        self.set_query("")
        self.project_changed.emit()
        self.refresh_corpora(usual_corpus(project))
        self.runs_changed.emit()

    def refresh_corpora(self, select: str | None = None) -> None:
        """Call after changing the project's corpora. Selects `select`, else what it can."""
        names = [info.name for info in self.project.corpora()]
        wanted = (select, None if self.corpus is None else self.corpus.name, *names)
        self.select_corpus(next((name for name in wanted if name in names), None))
        self.corpora_changed.emit()

    def select_corpus(self, name: str | None) -> None:
        corpus = None if name is None else self.project.corpus(name)
        if corpus is not self.corpus:
            self.corpus, self.scope = corpus, Scope()
            self.corpus_changed.emit()
            self.scope_changed.emit()

    def set_scope(self, scope: Scope) -> None:
        if scope != self.scope:
            self.scope = scope
            self.scope_changed.emit()

    def set_query(self, query: str) -> None:
        if query != self.query:
            self.query = query
            self.query_changed.emit()

    def edit_vocabulary(self, edit: Callable[[Vocabulary], Vocabulary]) -> Work[None]:
        """Queue `edit`, which is given the vocabulary as every earlier edit has left it."""
        project = self.project

        def write() -> None:
            if (edited := edit(project.vocabulary)) != project.vocabulary:
                project.set_vocabulary(edited)
                self._vocabulary_saved.emit()

        return jobs.saving(write)

    @property
    def citing(self) -> Citing:
        """Adds the chosen fields to the corpus's citations. Store none that it has made."""
        if self._citing is None:
            self._citing = Citing(self.corpus or Corpus(()), cited_in(self.project), strict=False)
        return self._citing

    def cite(self, name: str, *, shown: bool) -> Work[None]:
        """Queue showing a field in citations, or no longer."""
        project = self.project

        def write() -> None:
            others = [each for each in cited_in(project) if each != name]
            keep_cited(project, [*others, name] if shown else others)
            self._cited_saved.emit()

        return jobs.saving(write)

    def _cite_anew(self) -> None:
        self._citing = None
        self.citing_changed.emit()

    def show_source(self, quotation: Quotation) -> None:
        self.source_requested.emit(quotation)

    def show_tab(self, kind: str, *, run: bool = False) -> None:
        self.tab_requested.emit(kind, run)

    def summarise(self, scope: Scope | None = None, query: str | None = None) -> None:
        """Go to Compare and run it. What is not given stays as it is."""
        self.set_scope(self.scope if scope is None else scope)
        self.set_query(self.query if query is None else query)
        self.show_tab("compare", run=True)

    def teach(self, point: str) -> None:
        """Go to Points and begin a lesson on the point of that name, in the present scope."""
        self.show_tab("points")
        self.teaching_requested.emit(point)

    def open_run(self, kind: str, run_id: int) -> None:
        self.run_requested.emit(kind, run_id)

    def add_to_brief(self, clipping: Clipping) -> None:
        """From a tab, use `Tab.add_to_brief`, which adds the provenance."""
        self.clipped.emit(clipping)

    def notify(self, message: str) -> None:
        """Show a short message that goes away by itself."""
        self.notified.emit(message)

    def end_work(self) -> None:
        """Stop every job, and wait until every change is saved."""
        self.closing.emit()
        jobs.stop_all()

    def close(self) -> None:
        self.end_work()
        self.workspace.close()


def usual_corpus(project: Project) -> str | None:
    """Name the corpus that was analysed last, or else the first."""
    names = {info.id: info.name for info in project.corpora()}
    wanted = (*(run.corpus for run in project.runs()), *names)
    return next((names[each] for each in wanted if each in names), None)
