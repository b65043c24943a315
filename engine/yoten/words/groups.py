"""A scope's documents by the values of a field, and how far a count differs between them."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Column, Numbers, rows_of
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus
from yoten.corpus.fields import Field, Value, find_field
from yoten.corpus.outline import Coded
from yoten.messages import InputError, trn
from yoten.words.occurrences import Occurrences, Unit, incidence
from yoten.words.periods import Period, check_period, period_label, period_number
from yoten.work import Work, at_once

if TYPE_CHECKING:
    from scipy import sparse

MAX_GROUPS = 2_000


@dataclass(frozen=True, eq=False)
class Groups:
    """A document with a list of values is in several groups, and one with none is in no group."""

    field: str
    labels: tuple[str, ...]  # numbers and dates in order; categories with the largest first
    documents: Numbers  # with `numbers`, a pair for each document in each of its groups
    numbers: Numbers
    scope_size: int
    period: Period | None = None
    places: tuple[int, ...] = ()  # of periods, each one's number in the calendar

    @cached_property
    def sizes(self) -> NDArray[np.int64]:
        return np.bincount(self.numbers, minlength=len(self.labels))

    @property
    def notes(self) -> tuple[str, ...]:
        if not (lacking := self.scope_size - np.count_nonzero(np.bincount(self.documents))):
            return ()
        note = trn(
            int(lacking),
            "{n} document has no value for “{field}”, and is in no group.",
            "{n} documents have no value for “{field}”, and are in no group.",
            field=self.field,
        )
        return (note,)

    def members(self, found: Occurrences, unit: Unit) -> "sparse.csr_array":
        """The (units, groups) matrix that is 1 where the unit is in the group."""
        units = found.respondents[self.documents] if unit == "respondent" else self.documents
        rows = found.size("respondent") if unit == "respondent" else self.scope_size
        members = incidence(units, self.numbers, (rows, len(self.labels)))
        return members[found.text.sentence_documents] if unit == "sentence" else members

    def require_two(self) -> None:
        if len(self.labels) < 2:
            raise InputError(
                "Every document in the scope has the same “{field}” ({value}), so there is"
                " nothing to compare. Choose another field, or widen the scope.",
                field=self.field,
                value=self.labels[0],
            )


def groups_in(text: Text, corpus: Corpus, name: str, period: Period | None = None) -> Work[Groups]:
    """Dates are grouped by month unless `period` says otherwise."""
    field = find_field(corpus, name)
    if period is not None:
        check_period(field, period)
    period = period or ("month" if field.kind == "date" else None)
    key = (Groups, field.name, period)
    return text.shared(key, lambda: at_once(lambda: _grouped(text, field, period)))


def values_in(text: Text, field: Field) -> Counter[Value]:
    """How many of its documents have each value."""
    values: Counter[Value] = Counter()
    for labels, count in _column(text, field).counts.items():
        values.update(dict.fromkeys(field.values_of(labels), count))
    return values


def _column(text: Text, field: Field) -> Coded[tuple[str, ...]]:
    return text.corpus.outline.labels[field.name]


def _grouped(text: Text, field: Field, period: Period | None) -> Groups:
    keys: dict[Value, int] = {
        value: period_number(value, period) if period else number
        for number, value in enumerate(field.values)
    }
    column = _column(text, field)
    rows = [sorted({keys[value] for value in field.values_of(each)}) for each in column.values]
    listed = Column.of([key for row in rows for key in row], list(map(len, rows)), np.int64)
    [found], starts = rows_of([listed.values], listed.starts, column.codes)
    documents = np.repeat(np.arange(len(column.codes)), np.diff(starts))
    if not len(found):
        raise InputError("No document in the scope has a value for “{field}”.", field=field.name)
    distinct, numbers, sizes = np.unique(found, return_inverse=True, return_counts=True)
    if len(distinct) > MAX_GROUPS:
        raise InputError(
            "“{field}” makes {count:,} groups, and at most {most:,} can be compared. Choose"
            " another field or a longer period, or narrow the scope.",
            field=field.name,
            count=len(distinct),
            most=MAX_GROUPS,
        )
    places, size = distinct.tolist(), len(text.document_places)
    if period:
        labels = [period_label(place, period) for place in places]
        return Groups(field.name, tuple(labels), documents, numbers, size, period, tuple(places))
    labels = [str(field.values[place]) for place in places]
    order = list(range(len(labels)))
    if field.kind == "category":
        order.sort(key=lambda group: (-sizes[group], labels[group]))
    ordered = tuple(labels[group] for group in order)
    return Groups(field.name, ordered, documents, np.argsort(order)[numbers], size)


def beyond_chance(scores: NDArray[np.float64], tests: int) -> NDArray[np.bool_]:
    """Mark the G² whose p is under 0.05 even after allowing for so many `tests` (Bonferroni)."""
    from scipy.special import chdtri

    return np.asarray(scores > chdtri(1, 0.05 / max(tests, 1)))
