"""In reviews, the opinions that most people hold: each subject once, and both sides."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.index import over_highest
from yoten.analysis.opinions import Opinions
from yoten.opinions.qualities import GENERAL

_VAGUE = 0.5  # "it was good", which gives no reason or no subject
_BY_KIND = 1 / 3  # a much-discussed subject counts, even if people say different things of it
_WEAR = 4  # an opinion of a kind that was said once keeps a fifth of its worth
_SMALLEST_SIDE = 0.05  # of the documents that hold an opinion


@dataclass(frozen=True, eq=False)
class Views:
    """Every opinion of a text, in columns: one for each quality that a statement gives."""

    opinions: Opinions
    statements: NDArray[np.int64]
    sentences: NDArray[np.int64]
    documents: NDArray[np.int64]
    subjects: NDArray[np.int64]
    qualities: NDArray[np.int64]
    themes: NDArray[np.int64]  # subject, side and quality together
    sides: NDArray[np.int64]  # 1 or -1
    one_sided: NDArray[np.bool_]  # its sentence is plainly on this side, and on no other
    clarity: NDArray[np.float64]

    @classmethod
    def of(cls, opinions: Opinions) -> Self:
        scored = np.flatnonzero(opinions.statements.scores).tolist()
        judging = {number: opinions.statements[number] for number in scored}
        numbers = [n for n, s in judging.items() for _ in s.qualities]
        views = [(s, quality) for s in judging.values() for quality in s.qualities]
        sentences = np.array([s.sentence for s, _ in views], np.int64)
        subjects = [
            "" if opinions.is_whole(s.subject) else opinions.lexicon.family_of(s.subject)
            for s, _ in views
        ]
        sides = np.array([1 if s.score > 0 else -1 for s, _ in views], np.int64)
        clarity = np.array(
            [
                min(s.strength, 1.0)
                * (_VAGUE if quality == GENERAL else 1.0)
                * (1.0 if subject and s.subject in s.mentions else _VAGUE)
                for (s, quality), subject in zip(views, subjects, strict=True)
            ]
        )
        # A complaint inside a sentence of praise does not read as one.
        balance = sides * opinions.sentence_scores[sentences]
        unmixed = np.abs(np.bincount(sentences, sides)) == np.bincount(sentences)
        qualities = [(quality, s.polarity) for s, quality in views]
        return cls(
            opinions,
            np.array(numbers, np.int64),
            sentences,
            opinions.text.sentence_documents[sentences],
            _numbered(subjects),
            _numbered(qualities),
            _numbered(zip(subjects, qualities, strict=True)),
            sides,
            unmixed[sentences] & (clarity >= _VAGUE),
            clarity * np.where(balance > 0, 1.0, _VAGUE),
        )

    def holders(self, groups: NDArray[np.int64], counted: NDArray[np.bool_]) -> NDArray[np.int64]:
        """For each opinion, how many documents hold a `counted` one of the same group."""
        size = len(groups) + 2
        pairs = np.unique(self.documents[counted] * size + groups[counted])
        return np.bincount(pairs % size, minlength=size)[groups]


class Themes:
    """The opinions in the sentences that may answer one query."""

    def __init__(
        self, views: Views, candidates: NDArray[np.bool_], subjects: Sequence[str]
    ) -> None:
        self._views = views
        counted = candidates[views.sentences]
        # A sentence on parking may praise the staff too, but that was not asked.
        asked = counted & np.isin(views.statements, views.opinions.about(subjects))
        self._counted = counted = asked if asked.any() else counted
        # An overview moves from subject to subject, and an answer from quality to quality.
        self._kinds = views.qualities if asked.any() else views.subjects
        in_theme, of_kind = (views.holders(each, counted) for each in (views.themes, self._kinds))
        self._in_theme = counted * views.clarity * np.sqrt(in_theme)
        self._worth = self._in_theme * (of_kind / np.maximum(in_theme, 1)) ** _BY_KIND
        on_side = views.holders((views.sides > 0).astype(np.int64), counted)
        self._has_a_side = on_side >= _SMALLEST_SIDE * len(np.unique(views.documents[counted]))

    def common(self, chosen: Sequence[int]) -> NDArray[np.float64]:
        """Score each sentence by its most widely held opinion of a kind that is not yet said."""
        return self._best(self._worth * self._newness(chosen))

    def unheard(self, chosen: Sequence[int]) -> NDArray[np.float64]:
        """Score the complaints if the summary has only praise, and the reverse."""
        views = self._views
        heard = views.sides[np.isin(views.sentences, chosen) & views.one_sided]
        unheard = self._has_a_side & views.one_sided & ~np.isin(views.sides, heard)
        return self._best(self._in_theme * unheard)

    def repeated(self, chosen: Sequence[int]) -> NDArray[np.float64]:
        """The share of each sentence's opinions that the summary has already, in any words."""
        sentences, size = self._views.sentences, len(self._views.opinions.text)
        said = np.bincount(sentences, self._counted * (1 - self._newness(chosen)), size)
        return said / np.maximum(np.bincount(sentences, self._counted, size), 1)

    def _newness(self, chosen: Sequence[int]) -> NDArray[np.float64]:
        said = self._counted & np.isin(self._views.sentences, chosen)
        times = np.bincount(self._kinds[said], minlength=len(self._kinds))[self._kinds]
        return 1 / (1 + _WEAR * times)

    def _best(self, worth: NDArray[np.float64]) -> NDArray[np.float64]:
        best = np.zeros(len(self._views.opinions.text))
        np.maximum.at(best, self._views.sentences, worth)
        return over_highest(best)


def _numbered(keys: Iterable[Hashable]) -> NDArray[np.int64]:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.int64)
