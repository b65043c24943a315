"""The project's briefs: the open one takes what other tabs clip, and each change is saved."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from yoten.brief.face import BriefEditor, Shelf, with_context
from yoten.export.face import MOST_KEPT, Brief, Clipping, finding
from yoten.messages import InputError, tr
from yoten_gui.jobs import Job, saving
from yoten_gui.session import Session

_TYPING_PAUSE_MS = 400


class Keeper(QObject):
    changed = Signal(object)  # the places to select, or None to leave the selection
    trouble_changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.shelf: Shelf | None = None  # None if a stored brief cannot be read
        self.takes_place: Callable[[Clipping], bool] = lambda _: False  # of an earlier item
        self.trouble: InputError | None = None
        self._click = object()
        self._saving = Job(self)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.save)
        session.clipped.connect(self._take)
        session.closing.connect(self._close)
        session.project_changed.connect(self.open)
        session.runs_changed.connect(self._catch_up)  # which follows every removal and undo

    @property
    def editor(self) -> BriefEditor | None:
        return None if self.shelf is None else self.shelf.editor

    @property
    def brief(self) -> Brief:
        return Brief() if self.editor is None else self.editor.brief

    def open(self) -> None:
        if self.editor is not None and self.editor.project is self._session.project:
            self.save()  # it has a new file, which may have the room that the old one lacked
            return
        try:
            self.shelf, self.trouble = Shelf(self._session.project), None
        except InputError as error:
            self.shelf, self.trouble = None, error
        self.changed.emit(())
        self.trouble_changed.emit()

    def edit(
        self, change: Callable[[BriefEditor], Iterable[int] | None], *, typing: bool = False
    ) -> None:
        """`change` returns the places to select afterwards."""
        if self.editor is None:
            return
        self.changed.emit(change(self.editor))
        if typing:
            self._pause.start()
        else:
            self.save()

    def arrange(self, change: Callable[[Shelf], None]) -> None:
        """Open, add or remove a brief."""
        if self.shelf is not None:
            change(self.shelf)
            self.edit(lambda _: ())

    def save(self) -> None:
        self._pause.stop()
        if self.shelf is not None:
            work = saving(self.shelf.save)
            self._saving.start(work, self._saved, self._set_trouble)

    def _saved(self, _: None) -> None:
        self._set_trouble(None)
        self._catch_up()

    def _catch_up(self) -> None:
        if self.shelf is not None and self.shelf.catch_up():
            self.changed.emit(())

    def _close(self) -> None:
        self.save()  # words may just have been typed
        self.shelf = None

    def _set_trouble(self, error: InputError | None) -> None:
        before, self.trouble = self.trouble, error
        if error is not None:
            self._session.notify(tr("The brief was not saved. {cause}", cause=error))
        if before or error:
            self.trouble_changed.emit()

    def _take(self, clipping: Clipping) -> None:
        if self.takes_place(clipping):
            return
        item, place = finding(clipping), len(self.brief.items)
        if item.clipping is not None and (corpus := self._session.corpus) is not None:
            item = replace(item, clipping=with_context(item.clipping, corpus))
        # What one click adds is undone in one step.
        self.edit(lambda editor: editor.insert(place, item, self._click))
        QTimer.singleShot(0, self, self._end_click)
        if self.editor is None:
            message = tr("The brief was not saved. {cause}", cause=self.trouble)
        elif item.offered > MOST_KEPT:
            kept, total = f"{MOST_KEPT:,}", f"{item.offered:,}"
            message = tr("Added the first {n} of {total} to the brief.", n=kept, total=total)
        else:
            message = tr("Added to the brief.")
        self._session.notify(message)

    def _end_click(self) -> None:
        self._click = object()
