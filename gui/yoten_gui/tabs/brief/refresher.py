"""Marking the open brief's stale items, and refreshing them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from yoten.brief.face import BriefEditor
from yoten.export.face import Clipping, Item, Provenance
from yoten.messages import tr, trn
from yoten.study.face import REPEATED, Refreshed, is_counterpart, refresh, renewed, stale_items
from yoten_gui.jobs import Job
from yoten_gui.session import Session
from yoten_gui.tabs import find_pages
from yoten_gui.tabs.brief.keeper import Keeper
from yoten_gui.tabs.brief.replay import Replay
from yoten_gui.widgets.basics import confirm, warn
from yoten_gui.widgets.differences import DifferenceView
from yoten_gui.widgets.notes import Notes

_MOST_TOLD = 3


def _origin_of(item: Item) -> Provenance | None:
    return None if item.clipping is None else item.clipping.provenance


class Refresher(QObject):
    changed = Signal()

    def __init__(self, session: Session, keeper: Keeper, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._keeper, self._parent = session, keeper, parent
        self.job = Job(self)
        self.job.busy_changed.connect(self.changed)
        self.view: DifferenceView | None = None
        self._by_hand: list[Item] = []  # those that could not be made again
        self._replay: Replay | None = None
        session.closing.connect(self.stop)
        keeper.takes_place = self._takes_place

    def stale(self) -> dict[int, str]:
        return stale_items(self._session.project, self._keeper.brief)

    def refresh(self, places: Iterable[int]) -> None:
        items, editor = [self._keeper.brief.items[at] for at in places], self._keeper.editor

        def done(refreshed: list[Refreshed]) -> None:
            self._by_hand += [i for i in items if all(i is not each.old for each in refreshed)]
            self._session.runs_changed.emit()
            if editor is not None:
                self._put(refreshed, editor)

        def replay_the_rest(refreshed: list[Refreshed]) -> None:
            rest = [i for i in items if all(i is not each.old for each in refreshed)]
            self._replay_next(rest, refreshed, done)

        self.stop()
        work = refresh(self._session.workspace, items)
        self.job.start(work, replay_the_rest, partial(warn, self._parent))

    @property
    def busy(self) -> bool:
        return self.job.busy or self._replay is not None

    def stop(self) -> None:
        self.job.stop()
        if self._replay is not None:
            self._replay.end()
            self._replay = None
            self.changed.emit()

    def _replay_next(
        self, items: list[Item], so_far: list[Refreshed], done: Callable[[list[Refreshed]], None]
    ) -> None:
        """One run at a time, with all of its items."""
        self.stop()
        pages = {page.kind: page for page in find_pages() if page.kind not in REPEATED}
        for origin in filter(None, map(_origin_of, items)):
            if origin.kind in pages and (origin.run or origin.request):
                own = [item for item in items if _origin_of(item) == origin]
                rest = [item for item in items if _origin_of(item) != origin]
                self._replay = Replay(self._session, pages[origin.kind], origin, own)
                self._replay.finished.connect(
                    lambda more, rest=rest: self._replay_next(rest, so_far + more, done)
                )
                self.changed.emit()
                return
        done(so_far)

    def tell(self, notes: Notes, stale: Mapping[int, str]) -> None:
        """Say what is stale, and offer what can be done about it."""
        items = self._keeper.brief.items
        left = [at for at in stale if items[at] in self._by_hand]
        if self.busy:
            notes.add(tr("Refreshing…"), (tr("Stop"), self.stop))
        elif waiting := [at for at in stale if at not in left]:
            count = trn(len(waiting), "{n} item is stale.", "{n} items are stale.")
            causes = dict.fromkeys(stale[at] for at in waiting)
            notes.add(" ".join([count, *causes]), (tr("Refresh"), partial(self.refresh, waiting)))
        for item in (items[at] for at in left[:_MOST_TOLD]):
            note = tr(
                "“{title}” could not be refreshed. Run it again and add it, and it takes this"
                " item's place; or remove the item.",
                title=item.text[:60] or tr("Quotation"),
            )
            notes.add(note, self._offer_run(item))

    def _offer_run(self, item: Item) -> tuple[str, Callable[[], None]] | None:
        origin = _origin_of(item)
        for run in self._session.project.runs():
            if origin and run.id == origin.run:
                return tr("Open its run"), partial(self._session.open_run, run.kind, run.id)
        return None

    def may_hand_over(self, verb: str) -> bool:
        if not (count := len(self.stale())):
            return True
        question = trn(
            count,
            "{n} item is stale, so its quotations or figures may be wrong. Go on all the same?",
            "{n} items are stale, so their quotations or figures may be wrong. Go on all the same?",
        )
        return confirm(self._parent, question, verb)

    def _takes_place(self, clipping: Clipping) -> bool:
        """What is added again takes the place of an item that could not be refreshed."""
        if (editor := self._keeper.editor) is None or (new := clipping.provenance) is None:
            return False
        for item in (each for each in editor.brief.items if each in self._by_hand):
            old = _origin_of(item)
            is_same_question = old and (old.kind, old.query) == (new.kind, new.query)
            if is_same_question and item.clipping and is_counterpart(item.clipping, clipping):
                self._put([renewed(item, clipping)], editor)
                return True
        return False

    def _put(self, refreshed: Sequence[Refreshed], editor: BriefEditor) -> None:
        """The items may have been moved, edited or removed meanwhile, or another brief opened."""
        gesture, put = object(), []
        for each in refreshed:
            for place, item in enumerate(editor.brief.items):
                if item.clipping is each.old.clipping and each.new.clipping is not None:
                    put.append(each if item is each.old else renewed(item, each.new.clipping))
                    editor.update(place, put[-1].new, gesture)
        self._keeper.edit(lambda _: None)
        if differences := [each.difference for each in put if each.difference]:
            self.view = DifferenceView(self._session)
            self.view.pop_up(self._parent.window(), tr("What the refresh changed"))
            self.view.show_differences(differences)
        elif put:
            self._session.notify(tr("Refreshed. Nothing differs."))
