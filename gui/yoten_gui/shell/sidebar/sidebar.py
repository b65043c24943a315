"""Corpora, Queries and History."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from yoten.corpus.face import LANGUAGE_NAMES
from yoten.messages import tr, trn
from yoten.workspace.face import CorpusInfo
from yoten_gui.dialogs.changes import change, remove, select_corpus
from yoten_gui.dialogs.removing import remove_documents
from yoten_gui.session import Session
from yoten_gui.shell.sidebar.history import History
from yoten_gui.shell.sidebar.section import Entry, Section
from yoten_gui.widgets.basics import boxed, button, column, icon_button, row, split


class Sidebar(QWidget):
    import_requested = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._change = partial(change, session, self)
        self._remove = partial(remove, session, self)
        self.save_query = icon_button("add", tr("Save this question"), self._save_query)
        self.corpora = Section(
            tr("Corpora"),
            tr("Drop files on the window to begin."),
            icon_button("add", tr("Import files…"), self.import_requested.emit),
        )
        self.queries = Section(
            tr("Queries"), tr("Type a question, then press + to keep it."), self.save_query
        )
        self.history = History(session)
        news = partial(session.show_tab, "news", run=True)
        about = tr("Ask every saved question again, and see what the latest import adds.")
        self.news = button(tr("What is new"), news, "link", about)
        queries = boxed(column(self.queries, row(self.news, None), gap=0))
        parts = split((self.corpora, 3), (queries, 3), (self.history, 5), vertical=True)
        self.setLayout(column(parts))
        self._connect_lists()
        for changed in (session.project_changed, session.corpora_changed, session.runs_changed):
            changed.connect(self.refresh)
        session.corpus_changed.connect(self._mark_corpus)
        session.query_changed.connect(self._mark_query)
        self._run_shown: int | None = None
        session.run_shown.connect(self._mark_run)
        self.refresh()

    def refresh(self) -> None:
        project = self._session.project
        self.corpora.show_entries([_corpus_entry(info) for info in project.corpora()])
        self.queries.show_entries([Entry(q.id, q.name, tip=q.text) for q in project.queries()])
        self.news.setVisible(bool(project.queries() and project.corpora()))
        self.history.refresh()
        self._mark_corpus()
        self._mark_query()

    def _connect_lists(self) -> None:
        corpora, queries, history = self.corpora, self.queries, self.history
        corpora.chosen.connect(partial(select_corpus, self._session, self))
        corpora.renamed.connect(lambda key, to: self._change(lambda p: p.rename_corpus(key, to)))
        corpora.removed.connect(partial(remove_documents, self._session, self))
        queries.chosen.connect(self._ask)
        queries.renamed.connect(lambda key, to: self._change(lambda p: p.rename_query(key, to)))
        queries.removed.connect(lambda key: self._remove(lambda p: p.remove_query(key)))
        history.chosen.connect(self._reopen)
        history.renamed.connect(lambda key, to: self._change(lambda p: p.rename_run(key, to)))
        history.removed.connect(lambda key: self._remove(lambda p: p.remove_run(key)))

    def _mark_corpus(self) -> None:
        corpus = self._session.corpus
        self.corpora.select(None if corpus is None else corpus.name)

    def _mark_run(self, run_id: int | None) -> None:
        """Leave alone an entry that the user has picked, to open, rename or remove."""
        if run_id != self._run_shown:
            if run_id is not None or self.history.current() == self._run_shown:
                self.history.select(run_id)
            self._run_shown = run_id

    def _mark_query(self) -> None:
        typed = self._session.query.strip()
        saved = [q.id for q in self._session.project.queries() if q.text.strip() == typed]
        self.queries.select(next(iter(saved), None))
        self.save_query.setEnabled(bool(typed) and not saved)

    def _save_query(self) -> None:
        text = self._session.query
        self.save_query.setEnabled(False)
        self._change(lambda project: project.add_query(text))

    def _ask(self, query_id: int) -> None:
        for query in self._session.project.queries():
            if query.id == query_id:
                self._session.set_query(query.text)

    def _reopen(self, run_id: int) -> None:
        """Show the run's corpus first, so that its quotations lead to their documents."""
        session = self._session
        names = {info.id: info.name for info in session.project.corpora()}
        for run in session.project.runs():
            if run.id == run_id:
                reopen = partial(session.open_run, run.kind, run.id)
                if run.corpus in names:
                    select_corpus(session, self, names[run.corpus], reopen)
                else:
                    reopen()


def _corpus_entry(info: CorpusInfo) -> Entry:
    count = trn(info.documents, "{n} document", "{n} documents")
    languages = ", ".join(tr(LANGUAGE_NAMES[language]) for language in info.languages)
    caption = " · ".join(filter(None, (count, languages)))
    return Entry(info.name, info.name, caption, tip=f"{info.name}\n{count}\n{languages}".strip())
