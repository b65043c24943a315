"""Arrays that hold a run of values for each row, so that no value needs a Python object."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

Numbers: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]


def new_numbering() -> defaultdict[str, int]:
    """Return a mapping that gives each new name the next number, with no Python code per name."""
    return defaultdict(count().__next__)


def totals_before(values: ArrayLike) -> NDArray[np.int64]:
    """The sum before each value, and then that of all: from rows' lengths, their starts."""
    totals = np.zeros(np.size(values) + 1, np.int64)
    totals[1:] = values  # so that narrow values are not converted a second time
    return np.cumsum(totals, out=totals)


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
    def joined(cls, parts: Sequence[Self]) -> Self:
        """The rows of each part in turn."""
        if len(parts) == 1:
            return parts[0]
        starts = totals_before(np.concatenate([np.diff(part.starts) for part in parts]))
        if parts[0].names is None:
            return cls(np.concatenate([part.values for part in parts]), starts)
        numbering = new_numbering()
        values = [
            np.fromiter(map(numbering.__getitem__, part.names or ()), np.int32)[part.values]
            for part in parts
        ]
        return cls(np.concatenate(values), starts, tuple(numbering))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def name_at(self, place: int) -> str:
        return (self.names or ())[int(self.values[place])]

    def take(self, rows: Numbers) -> Self:
        if is_all(rows, len(self)):
            return self
        places, starts = places_in(self.starts, rows)
        return type(self)(self.values[places], starts, self.names)


# Columns over the same rows, by name.
Columns: TypeAlias = Mapping[str, Column]


def take(columns: Columns, rows: Numbers) -> Columns:
    return {name: column.take(rows) for name, column in columns.items()}


def join(parts: Sequence[Columns]) -> Columns:
    return {name: Column.joined([part[name] for part in parts]) for name in parts[0]}


def replace_rows(columns: Columns, rows: Sequence[int], new: Columns) -> Columns:
    order = np.arange(len(next(iter(columns.values()))))
    order[list(rows)] = len(order) + np.arange(len(rows))
    return take(join([columns, new]), order)
