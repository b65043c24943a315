"""The project's commands in the File and Edit menus."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from yoten.messages import InputError, tr
from yoten.work import at_once
from yoten.workspace.face import (
    SUFFIX,
    Project,
    is_unnamed,
    keep_as,
    new_project,
    open_project,
    ready,
    recent_projects,
    startup_project,
    title_of,
)
from yoten_gui import jobs
from yoten_gui.dialogs import choosing
from yoten_gui.dialogs.changes import change
from yoten_gui.dialogs.replaced import show_replaced
from yoten_gui.dialogs.scope import edit_scope
from yoten_gui.dialogs.vocabulary import edit_vocabulary
from yoten_gui.session import Session, usual_corpus
from yoten_gui.tabs import find_tabs
from yoten_gui.widgets.basics import action, confirm, literal, tooltip, warn

_LOOK_MS = 2000  # how often to look for what another program has saved
_Key = QKeySequence.StandardKey


class ProjectActions(QObject):
    """`file` and `edit` hold the commands for those menus."""

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        self.recent = QMenu(tr("Open recent"), window, toolTipsVisible=True)
        self.recent.aboutToShow.connect(self._list_recent)
        self.file = [
            action(window, tr("New project…"), self._ask_new, _Key.New),
            action(window, tr("Open project…"), self._ask_open),
            self.recent.menuAction(),
            action(window, tr("Save project as…"), self._ask_save_as, "Ctrl+Shift+S"),
            action(window, tr("Make project file smaller…"), self._clear_cache),
        ]
        action(window, tr("Save"), self._save, _Key.Save)  # in no menu: only for the habit
        self.undo = action(window, tr("Undo"), self._undo, _Key.Undo)
        self._scope = action(window, tr("Scope…"), partial(edit_scope, session, window))
        vocabulary = action(window, tr("Vocabulary…"), partial(edit_vocabulary, session, window))
        self._replaced = action(
            window, tr("Replaced rows…"), partial(show_replaced, session, window)
        )
        self.edit = [self.undo, self._replaced, self._scope, vocabulary]
        for changed in (session.corpora_changed, session.corpus_changed, session.runs_changed):
            changed.connect(self._enable)
        self._enable()
        looking = QTimer(self, interval=_LOOK_MS)
        looking.timeout.connect(self.look_for_changes)
        looking.start()

    def start(self) -> None:
        """Open the project used last, or else the unnamed one."""
        warnings: list[str] = []
        self._switch(lambda: startup_project(warnings.append), warnings)

    def open(self, path: Path) -> None:
        self._switch(lambda: open_project(path), [])

    def look_for_changes(self) -> None:
        if self._session.project.refresh():
            change(self._session, self._window, lambda _: None)

    def _switch(self, open_project: Callable[[], Project], warnings: list[str]) -> None:
        """The open project stays open unless the next one opens."""
        current = self._session.project
        if current.path is None and current.corpora() and not self._may_discard():
            return

        def open_and_read() -> Project:
            project = open_project()
            with suppress(InputError):  # said when it is shown
                if (name := usual_corpus(project)) is not None:
                    ready(project.corpus(name))
                    find_tabs()  # which are about to show it
            return project

        def show(project: Project) -> None:
            try:
                self._session.set_project(project)
            except InputError as error:  # that corpus is damaged; the rest may be whole
                warnings.append(str(error))
                self._session.corpora_changed.emit()
            if warnings:
                warn(self._window, "\n\n".join(warnings))

        jobs.start(self._session, at_once(open_and_read), show, self._failed)

    def _may_discard(self) -> bool:
        question = tr("This project has not been saved to a file. Discard it?")
        return confirm(self._window, question, tr("Discard"))

    def _ask_new(self) -> None:
        name = tr("New project") + SUFFIX
        if path := choosing.ask_new(self._window, tr("New project"), _pattern(), name):
            self._switch(lambda: new_project(path), [])

    def _ask_open(self) -> None:
        if path := choosing.ask_existing(self._window, tr("Open project"), _pattern()):
            self.open(path)

    def _ask_save_as(self) -> None:
        session, project = self._session, self._session.project
        name = title_of(project) + SUFFIX
        if not (path := choosing.ask_new(self._window, tr("Save project as"), _pattern(), name)):
            return
        confirmed = path.suffix.lower() == SUFFIX  # else the dialog asked about another name

        def saved(kept: Path) -> None:
            session.project_changed.emit()
            session.notify(tr("Changes are now saved in {file}.", file=kept.name))

        keep = partial(keep_as, project, path, replace=confirmed)
        jobs.start(session, jobs.saving(keep), saved, self._failed)

    def _save(self) -> None:
        if is_unnamed(self._session.project.path):
            self._ask_save_as()
        else:
            self._session.notify(tr("Every change is saved automatically."))

    def _clear_cache(self) -> None:
        question = tr(
            "Remove the stored words and events? Documents and results stay, but the next "
            "analysis of each corpus will be as slow as the first."
        )
        if confirm(self._window, question, tr("Remove")):
            done = partial(self._session.notify, tr("The stored words and events were removed."))
            change(self._session, self._window, Project.clear_cache, done)

    def _undo(self) -> None:
        back = tr("“{name}” is back.", name=self._session.project.undoable)
        change(self._session, self._window, Project.undo, partial(self._session.notify, back))

    def _enable(self) -> None:
        removed = self._session.project.undoable
        text = tr("Undo removing “{name}”", name=removed[:40]) if removed else tr("Undo")
        self.undo.setText(literal(text))
        self.undo.setEnabled(removed is not None)
        for each in (self._replaced, self._scope):
            each.setEnabled(self._session.corpus is not None)

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in recent_projects():
            if path != self._session.project.path:
                entry = action(self.recent, title_of(path), partial(self.open, path))
                entry.setToolTip(tooltip(str(path)))
        if self.recent.isEmpty():
            self.recent.addAction(tr("No other projects yet")).setEnabled(False)

    def _failed(self, error: InputError) -> None:
        warn(self._window, error)


def project_actions(session: Session, parent: QWidget) -> ProjectActions:
    return ProjectActions(session, parent)


def _pattern() -> str:
    return f"{tr('Yoten projects')} (*{SUFFIX})"
