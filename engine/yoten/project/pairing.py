"""Which row of a file is which row of its earlier version. Row numbers shift, so they never say."""

import bisect
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence

from yoten.project.kinship import ALIKE, Saying, likeness, once_in_both, pieces

_NEAREST = 50  # earlier rows that a changed one is compared with, on either side

_Keys = tuple[Sequence[Hashable], Sequence[Hashable]]  # for each old row, and for each new one


class Pairing:
    """Pairs rows one to one, the surest first: three equal rows against two leave one over."""

    def __init__(self, old: Sequence[Saying], new: Sequence[Saying]) -> None:
        self.pairs: dict[int, int] = {}  # the place of the old row, by that of the new one
        self._rows = (old, new)
        self._left = (dict.fromkeys(range(len(old))), dict.fromkeys(range(len(new))))

    def pair_identical(self) -> None:
        self._pair_by(self._keys(lambda row: row))
        if not all(any(row.id for row in rows) for rows in self._rows):
            self._pair_by(self._keys(lambda row: row.content))

    def pair_versions(self, sheets: _Keys, same_place: bool, rows: _Keys | None) -> None:
        """`rows` are row numbers, given if the very same file has been read again."""
        contents = self._keys(lambda row: row.content)
        anchors = once_in_both(*contents)
        if self._ids_hold(anchors):
            self._pair_by_id()
        anchors = [(was, at) for was, at in anchors if was in self._left[0] and at in self._left[1]]
        in_order = anchors == sorted(anchors)
        gaps: _Keys = sheets
        if in_order:
            gaps = (
                _gaps(sheets[0], dict(anchors)),
                _gaps(sheets[1], {at: at for _, at in anchors}),
            )
        texts = self._keys(lambda row: row.text)
        self._pair_by(gaps, contents)
        self._pair_by(contents)
        if rows is not None:
            self._pair_by(rows, texts)
            self._pair_by(rows)
        self._pair_by(gaps, texts)
        for old, new in self._groups(gaps):
            self._pair_alike(old, new)
        if in_order:
            self._pair_rewritten(gaps, same_place)

    def _ids_hold(self, anchors: list[tuple[int, int]]) -> bool:
        """They do not if the rows have been numbered afresh."""
        old, new = self._rows
        shared = ({row.id for row in old} & {row.id for row in new}) - {""}
        moved = ({old[was].id, new[at].id} for was, at in anchors if old[was].id != new[at].id)
        return bool(shared) and all(map(shared.isdisjoint, moved))

    def _pair_by_id(self) -> None:
        """A row whose id is new is a new row, whatever it says."""
        self._pair_by(self._keys(lambda row: row if row.id else object()))
        self._pair_by(self._keys(lambda row: row.id or object()))
        for rows, left in zip(self._rows, self._left, strict=True):
            for at in [at for at in left if rows[at].id]:
                del left[at]

    def _pair_alike(self, old: list[int], new: list[int]) -> None:
        before = [pieces(self._rows[0][was].text) for was in old]
        found = []
        for at in new:
            after, near = pieces(self._rows[1][at].text), bisect.bisect(old, at)
            for index in range(max(near - _NEAREST, 0), min(near + _NEAREST, len(old))):
                if (score := likeness(before[index], after)) > ALIKE:
                    found.append((-score, at, old[index]))
        for _, at, was in sorted(found):
            if was in self._left[0] and at in self._left[1]:
                self._pair(was, at)

    def _pair_rewritten(self, gaps: _Keys, same_place: bool) -> None:
        """A new text where an old one stood. At either end, one row may have gone and one come."""
        last = len(self._rows[1]) - 1
        for old, new in self._groups(gaps):
            if len(old) == len(new) and new[0] > 0 and new[-1] < last:
                for was, at in zip(old, new, strict=True):
                    self._pair(was, at)
        if same_place:
            self._pair_by(gaps, self._keys(lambda row: row.cells))

    def _keys(self, key: Callable[[Saying], Hashable]) -> _Keys:
        return [*map(key, self._rows[0])], [*map(key, self._rows[1])]

    def _groups(self, keys: _Keys) -> list[tuple[list[int], list[int]]]:
        """The unpaired rows of either side, for each key that both sides have."""
        groups: defaultdict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, left in enumerate(self._left):
            for at in left:
                groups[keys[side][at]][side].append(at)
        return [group for group in groups.values() if all(group)]

    def _pair_by(self, *keys: _Keys) -> None:
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for was in self._left[0]:
            waiting[tuple(old[was] for old, _ in keys)].append(was)
        for at in list(self._left[1]):
            if queue := waiting.get(tuple(new[at] for _, new in keys)):
                self._pair(queue.popleft(), at)

    def _pair(self, was: int, at: int) -> None:
        self.pairs[at] = was
        del self._left[0][was], self._left[1][at]


def _gaps(sheets: Sequence[Hashable], anchors: dict[int, int]) -> list[Hashable]:
    """Name each row's place by the last unchanged row at or above it, or else by its sheet."""
    gaps: list[Hashable] = []
    for at, sheet in enumerate(sheets):
        gaps.append(anchors.get(at, gaps[-1] if at and sheet == sheets[at - 1] else sheet))
    return gaps
