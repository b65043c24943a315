"""Changing the project in the background, and then bringing the window up to date."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from yoten.messages import InputError, tr
from yoten.work import at_once
from yoten.workspace.face import Project, ready
from yoten_gui import jobs
from yoten_gui.session import Session
from yoten_gui.widgets.basics import warn

_SLOW_TO_READ = 20_000  # documents


def change(
    session: Session,
    parent: QWidget,
    edit: Callable[[Project], object],
    then: Callable[[], object] = lambda: None,
) -> None:
    """Call `edit`, which must touch no widget. The corpus and scope stay chosen if they can."""
    project, before = session.project, _shown_id(session)

    def edit_and_read() -> str | None:
        edit(project)
        corpora = project.corpora()
        same = [info for info in corpora if info.id == before]
        return next((ready(project.corpus(info.name)).name for info in same or corpora), None)

    def show(name: str | None) -> None:
        scope = session.scope
        stayed = _shown_id(session) == before  # or the user has chosen another meanwhile
        session.refresh_corpora(name if stayed else None)
        if stayed and _shown_id(session) == before:
            session.set_scope(scope)
        session.runs_changed.emit()
        then()

    jobs.start(session, jobs.saving(edit_and_read), show, partial(_failed, session, parent))


def remove(session: Session, parent: QWidget, edit: Callable[[Project], object]) -> None:
    """Removals can be undone, so the user is told how instead of being asked."""

    def tell() -> None:
        message = tr("Removed “{name}”. Edit → Undo brings it back.", name=session.project.undoable)
        session.notify(message)

    change(session, parent, edit, tell)


def select_corpus(
    session: Session, parent: QWidget, name: str, then: Callable[[], object] = lambda: None
) -> None:
    """Read a corpus and show it. A later choice takes the place of an earlier one."""
    job = session.findChild(_Choosing) or _Choosing(session)
    project = session.project
    state = project.state_of(name)
    if state is not None and state.documents >= _SLOW_TO_READ and state.id != _shown_id(session):
        session.notify(tr("Opening “{name}”…", name=name))

    def show(_: object) -> None:
        session.refresh_corpora(name)
        then()

    job.start(at_once(lambda: ready(project.corpus(name))), show, partial(_failed, session, parent))


def _shown_id(session: Session) -> int | None:
    state = None if session.corpus is None else session.project.state_of(session.corpus)
    return None if state is None else state.id


def _failed(session: Session, parent: QWidget, error: InputError) -> None:
    session.corpora_changed.emit()  # so that the sidebar shows what is so, not what was clicked
    warn(parent, error)


class _Choosing(jobs.Job):
    """The session's one job for `select_corpus`."""
