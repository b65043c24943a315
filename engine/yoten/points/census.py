"""From what a point holds to its count: of respondents, with its standing and its interval."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.analysis.text import Text
from yoten.opinions.statement import TONES
from yoten.points.checking import checks_of, estimate_of, sample_order
from yoten.points.codes import Code
from yoten.points.copies import originals_of
from yoten.points.holdings import Holding, decided
from yoten.points.results import Point, Standing
from yoten.work import Work, at_once

ENOUGH_ANSWERS = 20  # for a count to be rough no longer


@dataclass(frozen=True, eq=False)
class Census:
    """What counting needs to know of a text's documents. Each array is over those."""

    text: Text

    @classmethod
    def of(cls, text: Text) -> Work[Self]:
        return text.shared(Census, lambda: at_once(lambda: cls(text)))

    @property
    def ids(self) -> Sequence[str]:
        return self.text.corpus.outline.ids

    @cached_property
    def writers(self) -> Numbers:
        """The same number for the answers of one respondent."""
        respondents = self.text.corpus.outline.respondents
        own = len(respondents.values) + np.arange(len(self.ids))
        return np.where(respondents.mapped(bool), respondents.codes, own)

    @cached_property
    def shared_writers(self) -> dict[str, int]:
        """By id, the writers of those documents whose writer gave other answers too."""
        shared = np.flatnonzero(np.bincount(self.writers)[self.writers] > 1).tolist()
        return {self.ids[number]: int(self.writers[number]) for number in shared}

    @cached_property
    def originals(self) -> Numbers:
        return originals_of(self.text)

    @cached_property
    def order(self) -> Numbers:
        return sample_order(self.ids)

    def respondents(self, documents: Numbers) -> int:
        return len(np.unique(self.writers[documents]))

    def mean_rating(self, documents: Iterable[str]) -> float | None:
        ratings = self.text.kind.ratings
        given = [ratings[each] for each in documents if each in ratings] if ratings else []
        return float(np.mean(given)) if given else None

    def count(self, holding: Holding) -> Point:
        """The point without its quotations."""
        return self._counted(holding, None)[0]

    def point(
        self, holding: Holding, *, saved: bool, checks: Mapping[int, bool] | None = None
    ) -> Point:
        """`checks` stand in for those that its code has kept."""
        point, holding = self._counted(holding, checks)
        statements = tuple(holding.space.remarks.quotes(holding.remarks))
        return replace(
            point,
            statements=statements,
            copies=len(statements) - len(np.unique(self.originals[holding.documents])),
            mean_rating=self.mean_rating(each.document for each in statements),
            saved=saved,
        )

    def _counted(
        self, holding: Holding, checks: Mapping[int, bool] | None
    ) -> tuple[Point, Holding]:
        code, holding = holding.code, holding.unchecked or holding
        if checks is None:
            checks = checks_of(holding, self.order) if code.checks else {}
        estimate = estimate_of(holding, checks) if checks else None
        holding = checked(holding).deciding(dict(checks))
        standing = "checked" if estimate else standing_of(code)
        count = self.respondents(holding.documents)
        point = Point(code.name, TONES[holding.side], count=count, standing=standing, code=code)
        return replace(point, **estimate._asdict()) if estimate else point, holding


def checked(holding: Holding) -> Holding:
    """Put right the documents that the user has checked. The estimate rests on the uncorrected."""
    if not holding.code.checks:
        return holding
    corrected = holding.deciding(decided(holding.space.remarks, holding.code.checks))
    return replace(corrected, unchecked=holding)


def standing_of(code: Code) -> Standing:
    if len(code.answers) >= ENOUGH_ANSWERS:
        return "taught"
    standings = {standing_of(part) for part in code.parts}
    if code.examples or code.quotations or code.answers or "theme:" in code.rule.lower():
        standings.add("rough")
    return "rough" if "rough" in standings else "taught" if "taught" in standings else "rule"
