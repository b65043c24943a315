"""A text's statements in columns, and the user's corrections of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Column, Columns, Mask, Numbers, replace_rows, take, totals_before
from yoten.analysis.features import Features
from yoten.corpus.documents import Quotation
from yoten.opinions.corrections import StatementCorrection
from yoten.opinions.lexicon import WEAK, Lexicon
from yoten.opinions.qualities import GENERAL
from yoten.opinions.statement import SIGNS, TONES, Basis, Statement

if TYPE_CHECKING:
    from yoten.analysis.text import Text

_LISTS = ("about", "mentions", "qualities")
_NONE = {"qualities": (GENERAL,)}


@dataclass(frozen=True, eq=False)
class Names:
    """A list of words for each statement. Every scope reads the corpus's lists, and their index."""

    every: Features
    numbers: Numbers  # each statement's row there
    places: Numbers  # the reverse, with -1 for the rows of other scopes

    def names_in(self, statement: int) -> list[str]:
        return self.every.names_in(int(self.numbers[statement]))

    def of(self, statements: Numbers) -> Features:
        return self.every.take(self.numbers[statements])

    def holding(self, names: Iterable[str]) -> Numbers:
        """The statements that have any of `names`, in order."""
        places = self.places[self.every.rows_holding(names)]
        return np.sort(places[places >= 0])


class Statements:
    """Statements are in text order, and are known by their numbers. Each array is over those."""

    def __init__(self, columns: Columns, lists: dict[str, Features] | None = None) -> None:
        """`lists` are those of the statements that these were taken from."""
        if lists is None:
            lists = {name: _listed(columns, name) for name in _LISTS}
            numbers = np.arange(len(columns["signs"].values), dtype=np.int32)
            columns = {**columns, "numbers": Column(numbers, columns["signs"].starts)}
        self._columns, self._lists = columns, lists
        self.firsts = columns["signs"].starts  # each sentence's first statement, then their number
        self.spans: NDArray[np.int32] = columns["spans"].values  # in the document's text
        self.signs: NDArray[np.int8] = columns["signs"].values
        self.strengths: NDArray[np.float64] = columns["strengths"].values
        self.is_corrected: NDArray[np.bool_] = columns["corrected"].values
        self.bases: NDArray[np.uint8] = columns["bases"].values
        numbers, places = columns["numbers"].values, np.full(len(lists["about"]), -1, np.int32)
        places[numbers] = np.arange(len(numbers))
        self.about, self.mentions = (
            Names(lists[n], numbers, places) for n in ("about", "mentions")
        )

    def __len__(self) -> int:
        return len(self.signs)

    def __getitem__(self, number: int) -> Statement:
        """One statement as an object. For many, the arrays are far quicker."""
        start, end = self.spans[number].tolist()
        return Statement(
            int(self.sentences[number]),
            start,
            end,
            self.subjects.names[self.subjects.ids[number]],
            tuple(self.about.names_in(number)),
            tuple(self.mentions.names_in(number)),
            TONES[int(self.signs[number])],
            tuple(self.qualities.names_in(number)),
            float(self.strengths[number]),
            bool(self.is_corrected[number]),
            Basis(int(self.bases[number])),
        )

    def __iter__(self) -> Iterator[Statement]:
        return map(self.__getitem__, range(len(self)))

    @cached_property
    def subjects(self) -> Features:
        return Features.in_rows(self._columns["subjects"], np.arange(len(self) + 1))

    @cached_property
    def qualities(self) -> Features:
        """A neutral statement's are stored, in case it turns out to be an opinion."""
        stored = self._lists["qualities"].take(self._columns["numbers"].values)
        return stored.only(np.repeat(self.signs != 0, stored.lengths))

    @cached_property
    def sentences(self) -> NDArray[np.int64]:
        return np.repeat(np.arange(len(self.firsts) - 1), np.diff(self.firsts))

    @cached_property
    def scores(self) -> NDArray[np.float64]:
        return self.signs * self.strengths

    @cached_property
    def in_title(self) -> Mask:
        """Mark the verdicts of titles, which have the span of their document's first statement."""
        in_title: Mask = self.bases == Basis.TITLE
        return in_title

    def take(self, sentences: Numbers) -> "Statements":
        own = {name: each for name, each in self._columns.items() if not name.startswith(_LISTS)}
        return Statements(take(own, sentences), self._lists)

    def with_signs(self, signs: NDArray[np.int8]) -> "Statements":
        """A verdict that the words did not give is a doubtful one."""
        strengths = np.where(signs == self.signs, self.strengths, WEAK * np.abs(signs))
        changed = {"signs": Column(signs, self.firsts), "strengths": Column(strengths, self.firsts)}
        return Statements({**self._columns, **changed}, self._lists)

    def in_sentence(self, sentence: int) -> range:
        return range(*self.firsts[sentence : sentence + 2].tolist())

    def corrected(
        self, text: "Text", corrections: Sequence[StatementCorrection], lexicon: Lexicon
    ) -> "Statements":
        """Apply those `corrections` whose words are still in the text, before any is taken."""
        rows: dict[int, list[Statement]] = {}
        for correction in corrections:
            for sentence in _sentences_of(correction.quotation, text):
                _, start, end = correction.quotation.span
                rows[sentence] = [
                    correction.applied_to(s, lexicon) if s.start < end and start < s.end else s
                    for s in rows.get(sentence) or map(self.__getitem__, self.in_sentence(sentence))
                ]
        if not rows:
            return self
        new = columns_of(list(rows.values()))
        return Statements(
            replace_rows({name: self._columns[name] for name in new}, list(rows), new)
        )


def _listed(columns: Columns, name: str) -> Features:
    return Features.in_rows(columns[name], totals_before(columns[f"{name} sizes"].values))


def _sentences_of(quotation: Quotation, text: "Text") -> list[int]:
    return [
        sentence
        for sentence in text.sentences_of(quotation.span)
        if text.document_of(sentence).text[quotation.start : quotation.end] == quotation.text
    ]


def columns_of(rows: Sequence[Sequence[Statement]]) -> Columns:
    """A row for each sentence."""
    every, sizes = list(chain.from_iterable(rows)), [len(row) for row in rows]
    columns = {
        "spans": Column.of([(each.start, each.end) for each in every], sizes),
        "signs": Column.of([SIGNS[each.polarity] for each in every], sizes, np.int8),
        "strengths": Column.of([each.strength for each in every], sizes, np.float64),
        "corrected": Column.of([each.corrected for each in every], sizes, np.bool_),
        "bases": Column.of([each.basis for each in every], sizes, np.uint8),
        "subjects": Column.of_names((each.subject for each in every), sizes),
    }
    for name in _LISTS:
        lists = [getattr(each, name) or _NONE.get(name, ()) for each in every]
        lengths = columns[f"{name} sizes"] = Column.of([len(each) for each in lists], sizes)
        in_rows = np.diff(totals_before(lengths.values)[lengths.starts])
        columns[name] = Column.of_names(chain.from_iterable(lists), in_rows)
    return columns
