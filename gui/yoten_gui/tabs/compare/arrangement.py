"""How the reader likes a comparison laid out. It is kept on their machine, not with a run."""

from collections.abc import Sequence

from PySide6.QtCore import QSettings

from yoten.summaries.face import METHODS

_FIRST = "blend"


class Arrangement:
    def __init__(self) -> None:
        self._order = list(dict.fromkeys([*_recall("order"), _FIRST, *METHODS]))
        self._hidden = set(_recall("hidden"))

    @property
    def in_rows(self) -> bool:
        return bool(QSettings().value("compare/rows", False, bool))

    @in_rows.setter
    def in_rows(self, wanted: bool) -> None:
        QSettings().setValue("compare/rows", wanted)

    def ordered(self, methods: Sequence[str]) -> list[str]:
        """A saved run may name a method that this release does not have."""
        self._order += [each for each in methods if each not in self._order]
        return [each for each in self._order if each in methods]

    def shown(self, methods: Sequence[str]) -> list[str]:
        ordered = self.ordered(methods)
        return [each for each in ordered if each not in self._hidden] or ordered

    def move(self, method: str, to_place_of: str) -> None:
        place = self._order.index(to_place_of)
        self._order.remove(method)
        self._order.insert(place, method)
        QSettings().setValue("compare/order", " ".join(self._order))

    def set_hidden(self, method: str, hidden: bool) -> None:
        self._hidden = self._hidden | {method} if hidden else self._hidden - {method}
        QSettings().setValue("compare/hidden", " ".join(sorted(self._hidden)))


def _recall(name: str) -> list[str]:
    return str(QSettings().value(f"compare/{name}", "")).split()
