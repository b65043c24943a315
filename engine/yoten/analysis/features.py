"""Rows of numbered features: what every model reads."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Column, Mask, Numbers, new_numbering, places_in, totals_before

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

    def __len__(self) -> int:
        return len(self.starts) - 1

    @cached_property
    def index(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.names)}

    @cached_property
    def counts(self) -> "sparse.csr_array":
        """The (rows, features) matrix of counts."""
        from scipy import sparse  # late, so that the first window need not wait for it

        # Wide starts would make SciPy widen the indices too, here and in every product.
        columns = (np.ones(len(self.ids)), self.ids.copy(), self.starts.astype(np.int32))
        matrix = sparse.csr_array(columns, shape=(len(self), len(self.names)))
        matrix.sum_duplicates()
        return matrix

    @cached_property
    def holders(self) -> "sparse.csr_array":
        """The (features, rows) matrix that is 1 where the row holds the feature."""
        return self.counts.sign().T.tocsr()

    @cached_property
    def row_frequencies(self) -> NDArray[np.int64]:
        """How many rows hold each feature."""
        return np.bincount(self.counts.indices, minlength=len(self.names))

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

    def among(self, names: Iterable[str]) -> Mask:
        """Mark the places in `ids` of any of `names`."""
        listed = np.zeros(len(self.names), np.bool_)
        listed[self.known(names)] = True
        return listed[self.ids]

    def per_row(self, marked: Mask) -> NDArray[np.int64]:
        """Count each row's `marked` places."""
        return np.diff(totals_before(marked)[self.starts])

    def take(self, rows: Numbers) -> Self:
        places, starts = places_in(self.starts, rows)
        return type(self)(self.names, self.ids[places], starts)

    def only(self, kept: Mask) -> Self:
        """Keep the marked places of `ids`, and every name."""
        return type(self)(self.names, self.ids[kept], totals_before(kept)[self.starts])

    def renumbered(self) -> Self:
        """Keep only the names that occur, numbered in order of first appearance."""
        firsts = np.full(len(self.names), len(self.ids))
        np.minimum.at(firsts, self.ids, np.arange(len(self.ids)))
        used = np.argsort(firsts)[: np.count_nonzero(firsts < len(self.ids))]
        numbers = np.zeros(len(self.names), np.int32)
        numbers[used] = np.arange(len(used))
        names = tuple(map(self.names.__getitem__, used.tolist()))
        return type(self)(names, numbers[self.ids], self.starts)
