"""Editing a project's brief. Every change can be undone, and `save` stores the latest."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from yoten.export.brief import Brief, Item
from yoten.project.encoding import encode
from yoten.project.project import Project

UNDO_DEPTH = 200


class BriefEditor:
    """Raises `ProjectError` if the stored brief cannot be read, and so never overwrites it.

    Changes in a row that are given the same `gesture`, such as the keys of one word, are undone
    together.
    """

    def __init__(self, project: Project, kept_as: str = "brief") -> None:
        self.project, self._kept_as = project, kept_as
        self.brief = self._saved = project.kept(kept_as, Brief, Brief())
        self._past: list[Brief] = []
        self._future: list[Brief] = []
        self._gesture: object = None

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def insert(self, place: int, item: Item, gesture: object = None) -> None:
        items = self.brief.items
        self._arrange((*items[:place], item, *items[place:]), gesture)

    def update(self, place: int, item: Item, gesture: object = None) -> None:
        items = self.brief.items
        self._arrange((*items[:place], item, *items[place + 1 :]), gesture)

    def remove(self, places: Sequence[int]) -> None:
        self._arrange(item for at, item in enumerate(self.brief.items) if at not in places)

    def move(self, places: Sequence[int], before: int) -> range:
        """Put the items at `places` together before the one at `before`. Return their places."""
        items = self.brief.items
        staying = [at for at in range(len(items)) if at not in places]
        first = sum(at < before for at in staying)
        self._arrange(items[at] for at in (*staying[:first], *sorted(places), *staying[first:]))
        return range(first, first + len(places))

    def rename(self, title: str, gesture: object = None) -> None:
        self._change(replace(self.brief, title=title), gesture)

    def clear(self) -> None:
        self._change(Brief(), None)

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def save(self) -> None:
        """If this raises, the changes are still here, to be exported or saved again.

        It may run on another thread while editing goes on.
        """
        if (brief := self.brief) is not self._saved:
            self.project.keep(self._kept_as, brief)
            self._saved = brief

    def catch_up(self) -> bool:
        """Take the stored brief if a removal has changed it, and drop the history, which quotes."""
        if self.brief is not self._saved:
            return False
        stored = self.project.kept(self._kept_as, Brief, Brief())
        if encode(stored) == encode(self.brief):
            return False
        self.brief = self._saved = stored
        self._past, self._future, self._gesture = [], [], None
        return True

    def _arrange(self, items: Iterable[Item], gesture: object = None) -> None:
        self._change(replace(self.brief, items=tuple(items)), gesture)

    def _change(self, brief: Brief, gesture: object) -> None:
        if brief == self.brief:
            return
        if gesture is None or gesture != self._gesture:
            self._past = [*self._past, self.brief][-UNDO_DEPTH:]
        self.brief, self._future, self._gesture = brief, [], gesture

    def _step(self, origin: list[Brief], other: list[Brief]) -> None:
        if origin:
            other.append(self.brief)
            self.brief, self._gesture = origin.pop(), None
