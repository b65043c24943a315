"""Rows of numbered features: what every model reads."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from scipy import sparse


def new_numbering() -> defaultdict[str, int]:
    """Return a mapping that gives each new name the next number, with no Python code per name."""
    return defaultdict(count().__next__)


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

    def known(self, names: Iterable[str]) -> list[int]:
        """Return the ids of those `names` that occur."""
        return [self.index[name] for name in names if name in self.index]

    def grouped(self, first_rows: NDArray[np.integer]) -> Self:
        """Join consecutive rows: group g runs from `first_rows[g]` to `first_rows[g + 1]`."""
        return type(self)(self.names, self.ids, self.starts[first_rows])
