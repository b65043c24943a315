"""Arrays that hold a run of values for each row, so that no value needs a Python object."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

Numbers: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]

BLOCK = 1 << 16  # values: so few that what is made on the way stays in the processor's cache


def new_numbering() -> defaultdict[str, int]:
    """Return a mapping that gives each new name the next number, with no Python code per name."""
    return defaultdict(count().__next__)


def totals_before(values: ArrayLike) -> NDArray[np.int64]:
    """The sum before each value, and then that of all: from rows' lengths, their starts."""
    totals = np.zeros(np.size(values) + 1, np.int64)
    totals[1:] = values  # so that narrow values are not converted a second time
    return np.cumsum(totals, out=totals)


def marked_before(marked: Mask, places: Numbers) -> NDArray[np.int64]:
    """How many values are marked before each of `places`, counted 64 at a time."""
    packed = np.zeros(len(marked) // 64 + 1, "<u8")
    packed.view(np.uint8)[: -(-len(marked) // 8)] = np.packbits(marked, bitorder="little")
    groups, earlier = places >> 6, (np.uint64(1) << (places & 63).astype(np.uint64)) - np.uint64(1)
    whole = totals_before(np.bitwise_count(packed))[groups]
    counts: NDArray[np.int64] = whole + np.bitwise_count(packed[groups] & earlier)
    return counts


def in_blocks(starts: Numbers) -> Iterator[slice]:
    """Cut rows into runs of about `BLOCK` values. There is always one."""
    cuts = np.searchsorted(starts[:-1], range(BLOCK, int(starts[-1]), BLOCK)).tolist()
    return (slice(*ends) for ends in pairwise([0, *dict.fromkeys(cuts), len(starts) - 1]))


def runs(firsts: Numbers, lengths: Numbers) -> NDArray[np.int64]:
    """Count up from each of `firsts` for its length, one run after another."""
    before = totals_before(lengths)
    places: NDArray[np.int64] = np.repeat(firsts - before[:-1], lengths)
    places += np.arange(before[-1])
    return places


def is_all(rows: Numbers, size: int) -> bool:
    """Whether taking `rows` would only copy the whole."""
    return len(rows) == size and bool((rows == np.arange(size)).all())


def places_in(starts: Numbers, rows: Numbers) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Return where the values of `rows` lie, and the rows' starts once they are taken out."""
    lengths = starts[rows + 1] - starts[rows]
    return runs(starts[rows], lengths), totals_before(lengths)


def rows_of(
    arrays: Sequence[NDArray[Any]], starts: Numbers, rows: Numbers
) -> tuple[list[NDArray[Any]], NDArray[np.int64]]:
    """Take the same `rows` from each of `arrays`, and return their new starts too."""
    firsts = starts[rows]
    lengths = starts[rows + 1] - firsts
    before = totals_before(lengths)
    taken = [np.empty((before[-1], *each.shape[1:]), each.dtype) for each in arrays]
    for block in in_blocks(before):
        places, into = (
            runs(firsts[block], lengths[block]),
            slice(*before[[block.start, block.stop]]),
        )
        for given, made in zip(arrays, taken, strict=True):
            np.take(given, places, axis=0, out=made[into], mode="clip")  # "raise" would buffer
    return taken, before


@dataclass(frozen=True, eq=False)
class Column:
    """Row r holds `values[starts[r] : starts[r + 1]]`. With `names`, the values index those."""

    values: NDArray[Any]
    starts: NDArray[np.int64]
    names: tuple[str, ...] | None = None

    @classmethod
    def of(cls, values: ArrayLike, lengths: ArrayLike, dtype: DTypeLike = np.int32) -> Self:
        return cls(np.asarray(values, dtype), totals_before(lengths))

    @classmethod
    def of_names(cls, names: Iterable[str], lengths: ArrayLike) -> Self:
        numbering = new_numbering()
        values = np.fromiter(map(numbering.__getitem__, names), np.int32)
        return cls(values, totals_before(lengths), tuple(numbering))

    @classmethod
    def whole(cls, values: NDArray[Any]) -> Self:
        """An array as one row."""
        return cls(values, np.array([0, len(values)]))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def name_at(self, place: int) -> str:
        return (self.names or ())[int(self.values[place])]


# Columns over the same rows, by name.
Columns: TypeAlias = Mapping[str, Column]


def take(columns: Columns, rows: Numbers) -> Columns:
    """Columns that share their starts go on sharing them."""
    taken = dict(columns)
    for starts in {id(each.starts): each.starts for each in columns.values()}.values():
        if not is_all(rows, len(starts) - 1):
            alike = {label: each for label, each in columns.items() if each.starts is starts}
            arrays, new = rows_of([each.values for each in alike.values()], starts, rows)
            for (label, column), values in zip(alike.items(), arrays, strict=True):
                taken[label] = Column(values, new, column.names)
    return taken


class _Growing:
    """An array in one buffer. Thousands of small ones would never give their memory back."""

    def __init__(self) -> None:
        self._buffer, self._like = bytearray(), np.empty(0)

    def add(self, values: NDArray[Any]) -> None:
        if not self._buffer:
            self._like = np.empty((0, *values.shape[1:]), values.dtype)
        self._buffer += np.ascontiguousarray(values, self._like.dtype).ravel().view(np.uint8).data

    @property
    def array(self) -> NDArray[Any]:
        return np.frombuffer(self._buffer, self._like.dtype).reshape(-1, *self._like.shape[1:])


class Joiner:
    """Columns that arrive some rows at a time. It holds each name, and each value, once."""

    def __init__(self) -> None:
        self._values: dict[str, _Growing] = defaultdict(_Growing)
        self._lengths: dict[str, _Growing] = defaultdict(_Growing)
        self._numberings: dict[str, dict[str, int]] = defaultdict(new_numbering)

    def add(self, columns: Columns) -> None:
        for label, column in columns.items():
            values = column.values
            if column.names is not None:
                number_of = self._numberings[label].__getitem__
                numbers = np.fromiter(map(number_of, column.names), np.int32)
                values = values if is_all(numbers, len(numbers)) else numbers[values]
            self._values[label].add(values)
            self._lengths[label].add(np.diff(column.starts).astype(np.int32))

    def joined(self, rows: Numbers | None = None) -> Columns:
        """Return every row, or `rows`. Only one column at a time is held twice."""
        columns: dict[str, Column] = {}
        for label in list(self._values):
            values = self._values.pop(label).array
            starts = totals_before(self._lengths.pop(label).array)
            if rows is not None and not is_all(rows, len(starts) - 1):
                [values], starts = rows_of([values], starts, rows)
            known = (c.starts for c in columns.values() if np.array_equal(c.starts, starts))
            names = tuple(self._numberings[label]) if label in self._numberings else None
            columns[label] = Column(values, next(known, starts), names)
        return columns


def join(parts: Iterable[Columns], rows: Numbers | None = None) -> Columns:
    """The rows of each part in turn, or `rows` of those."""
    joiner = Joiner()
    for part in parts:
        joiner.add(part)
    return joiner.joined(rows)


def replace_rows(columns: Columns, rows: Sequence[int], new: Columns) -> Columns:
    order = np.arange(len(next(iter(columns.values()))))
    order[list(rows)] = len(order) + np.arange(len(rows))
    return join([columns, new], order)
