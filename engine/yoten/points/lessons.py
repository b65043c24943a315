"""Teaching a point, and checking counts: an answer at a time, each taken in at once."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from yoten.corpus.documents import Quotation
from yoten.messages import InputError
from yoten.points.census import ENOUGH_ANSWERS, Census
from yoten.points.checking import checks_of
from yoten.points.codes import Answer, Code, Ruling, with_rulings
from yoten.points.editing import with_code
from yoten.points.holdings import Holding, answered, decided
from yoten.points.results import Point
from yoten.points.teaching import Belief, likeliest_of_each, most_needed
from yoten.work import Work

_RECENT = 10  # answers
_LITTLE = 0.05  # of the point's documents


@dataclass(frozen=True, eq=False)
class Lesson:
    """It never changes: keep an earlier one to undo an answer."""

    census: Census
    untaught: Holding
    belief: Belief
    given: tuple[Answer, ...]

    @classmethod
    def on(cls, census: Census, untaught: Holding) -> Work[Self]:
        return cls(census, untaught, (yield from untaught.belief()), untaught.code.answers)

    @property
    def answers(self) -> int:
        return len(self.given)

    @property
    def code(self) -> Code:
        """What to save."""
        return replace(self.untaught.code, answers=self.given)

    @cached_property
    def holding(self) -> Holding:
        return self._after(self.given)

    @cached_property
    def point(self) -> Point:
        return self.census.point(self.holding, saved=False)

    @cached_property
    def settled(self) -> bool:
        """Whether the last ten answers changed little, so that more would too."""
        if self.answers < ENOUGH_ANSWERS + _RECENT:
            return not self.next()
        before, now = self._after(self.given[:-_RECENT]).documents, self.holding.documents
        return len(np.setxor1d(before, now)) <= max(_LITTLE * len(now), 1) or not self.next()

    def next(self, count: int = 1) -> list[Quotation]:
        """The documents that it most needs judged, each by the remark that might make the point."""
        space, code = self.untaught.space, self.untaught.code
        remarks, scores = space.remarks, self._scores
        judged = answered(remarks, self.given)
        ruled = decided(remarks, (ruling for ruling in code.rulings if ruling.span is None))
        best = likeliest_of_each(remarks.documents, scores)
        is_open = ~np.isin(remarks.documents[best], [*judged, *ruled]) & remarks.is_voiced[best]
        # An answer says as much of every other document that has the same words.
        met, best = set(space.originals[best[~is_open]].tolist()), best[is_open]
        accepted = sum(answer.belongs for answer in self.given)
        chosen: list[int] = []
        for remark in best[most_needed(scores[best], accepted)]:
            if len(chosen) == count:
                break
            if (original := int(space.originals[remark])) not in met:
                met.add(original)
                chosen.append(remark)
        return remarks.quotes(np.array(chosen, np.int64))

    def answered(self, document: str, belongs: bool) -> Self:
        return self.answered_all({document: belongs})

    def answered_all(self, answers: dict[str, bool]) -> Self:
        remarks = self.untaught.space.remarks
        new: list[Answer] = []
        for document, belongs in answers.items():
            own = np.flatnonzero(remarks.documents == number_of(self.census, document))
            likeliest = own[likeliest_of_each(remarks.documents[own], self._scores[own])]
            new += (Answer(quotation, belongs) for quotation in remarks.quotes(likeliest))
        again = {answer.quotation.document for answer in new}
        # The same id may be another document's, in the corpus that an old answer came from.
        old = [
            answer
            for answer in self.given
            if answer.quotation.document not in again or remarks.at([answer.quotation]) == [None]
        ]
        return replace(self, given=(*old, *new))

    @cached_property
    def _scores(self) -> NDArray[np.float32]:
        return self.holding.scores() if self.given else self.belief.fits

    def _after(self, answers: Sequence[Answer]) -> Holding:
        holding = self.untaught.taught(self.belief, answers) if answers else self.untaught
        return holding.ruled(holding.code.rulings)


@dataclass(frozen=True, eq=False)
class Check:
    """It never changes: keep an earlier one to undo an answer."""

    census: Census
    holdings: tuple[Holding, ...]

    @cached_property
    def answers(self) -> int:
        return min(len(checks_of(holding, self.census.order)) for holding in self.holdings)

    @property
    def size(self) -> int:
        """Of the largest sample that there could be."""
        return len(self.census.order)

    @cached_property
    def points(self) -> tuple[Point, ...]:
        return tuple(self.census.point(holding, saved=False) for holding in self.holdings)

    def next(self) -> Quotation | None:
        """The next document of the random sample, whole."""
        if self.answers == len(self.census.order):
            return None
        document = self.census.text.documents[int(self.census.order[self.answers])]
        return document.quote(0, len(document.text))

    def answered(self, document: str, points: Collection[str]) -> Self:
        """`points` are the ids of those that the document makes."""
        judged = self.census.text.documents[number_of(self.census, document)]

        def with_check(code: Code) -> Code:
            ruling = Ruling.on(judged, code.name in points)
            return replace(code, checks=with_rulings(code.checks, [ruling]))

        return replace(
            self, holdings=tuple(replace(h, code=with_check(h.code)) for h in self.holdings)
        )

    def saved_in(self, codes: Sequence[Code]) -> tuple[Code, ...]:
        for holding in self.holdings:
            codes = with_code(codes, holding.code, replacing=holding.code.name)
        return tuple(codes)


def number_of(census: Census, document: str) -> int:
    if (number := census.text.document_numbers.get(document)) is None:
        raise InputError("There is no document “{id}” in this scope.", id=document)
    return number
