"""Changing the project in the background, and then bringing the window up to date."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from yoten.messages import InputError, tr
from yoten.project.project import Project
from yoten.work import at_once
from yoten_gui.jobs import Job
from yoten_gui.session import Session
from yoten_gui.widgets.basics import warn

T = TypeVar("T")


def in_background(
    session: Session,
    call: Callable[[], T],
    done: Callable[[T], object],
    failed: Callable[[InputError], object],
) -> None:
    """Each call has a job of its own, so that the next one does not cancel it."""
    job = Job(session)
    job.busy_changed.connect(lambda busy: busy or job.deleteLater())
    job.start(at_once(call), done, failed)


def change(
    session: Session,
    parent: QWidget,
    edit: Callable[[Project], object],
    then: Callable[[], object] = lambda: None,
) -> None:
    """Call `edit`, which must touch no widget. The corpus and scope stay chosen if they can."""
    project, shown = session.project, session.corpus
    before = None if shown is None else project.state_of(shown)

    def edit_and_read() -> str | None:
        edit(project)
        corpora = project.corpora()
        same = [info for info in corpora if before is not None and info.id == before.id]
        return next((project.corpus(info.name).name for info in same or corpora), None)

    def show(name: str | None) -> None:
        scope = session.scope
        stayed = session.corpus is shown
        session.refresh_corpora(name if stayed else None)
        after = None if name is None else project.state_of(name)
        if stayed and before is not None and after is not None and after.id == before.id:
            session.set_scope(scope)
        session.runs_changed.emit()
        then()

    in_background(session, edit_and_read, show, partial(_failed, session, parent))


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
    job.start(
        at_once(lambda: project.corpus(name)),
        lambda _: (session.refresh_corpora(name), then()),
        partial(_failed, session, parent),
    )


def _failed(session: Session, parent: QWidget, error: InputError) -> None:
    session.corpora_changed.emit()  # so that the sidebar shows what is so, not what was clicked
    warn(parent, error)


class _Choosing(Job):
    """The session's one job for `select_corpus`."""
