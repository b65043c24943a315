"""Rows of numbered features: what every model reads."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import DTypeLike, NDArray

from yoten.analysis.columns import (
    BLOCK,
    Column,
    Mask,
    Numbers,
    join,
    marked_before,
    new_numbering,
    rows_of,
)

if TYPE_CHECKING:
    from scipy import sparse


@dataclass(frozen=True, eq=False)
class Features:
    """Row r holds `ids[starts[r] : starts[r + 1]]`, in text order. An id indexes `names`."""

    names: tuple[str, ...]
    ids: NDArray[np.int32]
    starts: NDArray[np.int64]

    @classmethod
    def of(cls, rows: Iterable[Iterable[str]]) -> Self:
        """Number features in order of first appearance."""
        index = new_numbering()
        ids: list[int] = []
        starts = [0]
        for row in rows:
            ids.extend(map(index.__getitem__, row))
            starts.append(len(ids))
        return cls(tuple(index), np.array(ids, np.int32), np.array(starts, np.int64))

    @classmethod
    def in_rows(cls, column: Column, starts: NDArray[np.int64]) -> Self:
        """Cut a column of names into rows."""
        return cls(column.names or (), column.values, starts)

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """The rows of each part in turn."""
        if len(parts) == 1:
            return parts[0]
        [column] = join({"": part.column} for part in parts).values()
        return cls.in_rows(column, column.starts)

    @property
    def column(self) -> Column:
        return Column(self.ids, self.starts, self.names)

    def __len__(self) -> int:
        return len(self.starts) - 1

    @cached_property
    def index(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.names)}

    @cached_property
    def counts(self) -> "sparse.csr_array":
        """The (rows, features) matrix of counts."""
        return self.counted(np.float64)

    def counted(self, kind: DTypeLike) -> "sparse.csr_array":
        """Like `counts`, as a copy that is the caller's own."""
        matrix = self._occurrences(self.ids.copy(), kind)
        matrix.sum_duplicates()
        return matrix

    @cached_property
    def holders(self) -> "sparse.csr_array":
        """The (features, rows) matrix of counts."""
        narrowest = np.min_scalar_type(self.lengths.max(initial=1))
        matrix = self._occurrences(self.ids, narrowest).T.tocsr()
        matrix.sum_duplicates()  # which has nothing to sort, once transposed
        return matrix

    def _occurrences(self, ids: Numbers, kind: DTypeLike) -> "sparse.csr_array":
        from scipy import sparse  # late, so that the first window need not wait for it

        # Wide starts would make SciPy widen the indices too, here and in every product.
        entries = (np.ones(len(ids), kind), ids, self.starts.astype(np.int32))
        return sparse.csr_array(entries, shape=(len(self), len(self.names)))

    @cached_property
    def row_frequencies(self) -> NDArray[np.int64]:
        """How many rows hold each feature."""
        return np.asarray(np.diff(self.holders.indptr), np.int64)

    @property
    def lengths(self) -> NDArray[np.int64]:
        return np.diff(self.starts)

    def row(self, row: int) -> NDArray[np.int32]:
        return self.ids[self.starts[row] : self.starts[row + 1]]

    def names_in(self, row: int) -> list[str]:
        return [self.names[number] for number in self.row(row).tolist()]

    @property
    def every_name(self) -> list[str]:
        """The names in all its rows, one after another."""
        return [self.names[number] for number in self.ids.tolist()]

    def known(self, names: Iterable[str]) -> list[int]:
        """Return the ids of those `names` that occur."""
        return [self.index[name] for name in names if name in self.index]

    def grouped(self, first_rows: NDArray[np.integer]) -> Self:
        """Join consecutive rows: group g runs from `first_rows[g]` to `first_rows[g + 1]`."""
        return type(self)(self.names, self.ids, self.starts[first_rows])

    def beside(self, other: Self) -> Self:
        """Each row, followed by the same row of `other`."""
        rows = np.arange(2 * len(self)).reshape(2, -1).T.ravel()
        return self.joined([self, other]).take(rows).grouped(np.arange(0, len(rows) + 1, 2))

    def among(self, names: Iterable[str]) -> Mask:
        """Mark the places in `ids` of any of `names`."""
        listed = np.zeros(len(self.names), np.bool_)
        listed[self.known(names)] = True
        return listed[self.ids]

    def rows_holding(self, names: Iterable[str]) -> Numbers:
        """The rows that hold any of `names`, in order."""
        marked = np.zeros(len(self), np.bool_)
        marked[self.holders[self.known(names)].indices] = True
        return np.flatnonzero(marked)

    def per_row(self, marked: Mask) -> NDArray[np.int64]:
        """Count each row's `marked` places."""
        return np.diff(marked_before(marked, self.starts))

    def take(self, rows: Numbers) -> Self:
        [ids], starts = rows_of([self.ids], self.starts, rows)
        return type(self)(self.names, ids, starts)

    def only(self, kept: Mask) -> Self:
        """Keep the marked places of `ids`, and every name."""
        return type(self)(self.names, self.ids[kept], marked_before(kept, self.starts))

    def renumbered(self) -> Self:
        """Keep only the names that occur, numbered in order of first appearance."""
        firsts = np.full(len(self.names), len(self.ids))
        for first in range(0, len(self.ids), BLOCK):
            ids = self.ids[first : first + BLOCK]
            np.minimum.at(firsts, ids, np.arange(first, first + len(ids)))
        used = np.argsort(firsts)[: np.count_nonzero(firsts < len(self.ids))]
        numbers = np.zeros(len(self.names), np.int32)
        numbers[used] = np.arange(len(used))
        names = tuple(map(self.names.__getitem__, used.tolist()))
        return type(self)(names, numbers[self.ids], self.starts)
