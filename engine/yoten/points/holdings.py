"""What one point holds in a text, and how the user's answers and rulings change that."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Numbers, places_in
from yoten.corpus.documents import REMOVED, digest
from yoten.corpus.outline import keys_of
from yoten.points.codes import Answer, Code, Ruling
from yoten.points.describing import vectors_of
from yoten.points.remarks import Remarks
from yoten.points.seeds import Seed, fits_of, side_of
from yoten.points.space import Space
from yoten.points.teaching import Belief, Examples, learn, likeliest_of_each
from yoten.work import Work


@dataclass(frozen=True, eq=False)
class Holding:
    """A document makes the point if, and only if, one of `statements` is in it."""

    space: Space
    code: Code
    seeds: tuple[Seed, ...]
    statements: Numbers  # the clearest first
    odds: NDArray[np.float32] | None = None  # of each remark, once it has been taught
    unchecked: "Holding | None" = None  # as it was before its checks put it right

    @cached_property
    def remarks(self) -> Numbers:
        """The clearest remark of each document, the clearest first."""
        remarks = self.space.remarks
        firsts = np.unique(remarks.statement_documents[self.statements], return_index=True)[1]
        return remarks.of_statements[self.statements[np.sort(firsts)]]

    @cached_property
    def documents(self) -> Numbers:
        return self.space.remarks.documents[self.remarks]

    @cached_property
    def side(self) -> int:
        sides = {seed.side for seed in self.seeds}
        if len(sides) == 1 and 0 not in sides and self.odds is None:
            return sides.pop()
        return side_of(self.space.remarks.stances[self.remarks])

    def scores(self) -> NDArray[np.float32]:
        """How likely each remark is to make the point. Only their order has a meaning."""
        if self.odds is not None:
            return self.odds
        scores = np.zeros(len(self.space), np.float32)
        if self.seeds:
            scores = fits_of(self.space, self.seeds).max(axis=1)
        if not self.seeds or any(code.rule for code in self.code.with_parts()):
            scores[self.space.remarks.of_statements[self.statements]] += 1
        return scores

    def belief(self) -> Work[Belief]:
        """What teaching starts from."""
        remarks, answers = self.space.remarks, self.code.answers
        places = remarks.at([answer.quotation for answer in answers])
        absent = [answer for answer, at in zip(answers, places, strict=True) if at is None]
        absent = [answer for answer in absent if answer.quotation.text != REMOVED]
        examples = yield from vectors_of(self.space, [answer.quotation for answer in absent])
        belongs = np.array([answer.belongs for answer in absent], np.bool_)
        return Belief(self.scores(), Examples(*examples), belongs)

    def taught(self, belief: Belief, answers: Sequence[Answer]) -> Self:
        """Count by what `answers` teach. A document that was answered about stays as answered."""
        remarks, code = self.space.remarks, replace(self.code, answers=tuple(answers))
        judged = answered(remarks, answers)
        odds = learn(self.space, belief, list(judged.items()))
        found = np.flatnonzero((odds > 0) & remarks.is_voiced)
        held = statements_in(remarks, found[np.argsort(-odds[found], kind="stable")])
        return replace(self, code=code, statements=held, odds=odds).deciding(judged)

    def ruled(self, rulings: Iterable[Ruling]) -> Self:
        remarks, rulings = self.space.remarks, list(rulings)
        whole = decided(remarks, (ruling for ruling in rulings if ruling.span is None))
        holding = self.deciding(whole)
        statements = holding.statements
        for ruling in rulings:
            for document in decided(remarks, [ruling]) if ruling.span else ():
                moved = remarks.statements_at(document, *(ruling.span or ()))
                statements = statements[~np.isin(statements, moved)]
                statements = np.append(statements, moved) if ruling.applies else statements
        return replace(holding, statements=statements)

    def deciding(self, decisions: dict[int, bool]) -> Self:
        """Put documents in or take them out. One put in is quoted by its likeliest remark."""
        if not decisions:
            return self
        remarks = self.space.remarks
        owners = remarks.statement_documents[self.statements]
        kept = self.statements[~np.isin(owners, [d for d, is_in in decisions.items() if not is_in])]
        wanted = np.setdiff1d([document for document, is_in in decisions.items() if is_in], owners)
        added = np.flatnonzero(np.isin(remarks.documents, wanted))
        added = added[likeliest_of_each(remarks.documents[added], self.scores()[added])]
        return replace(self, statements=np.concatenate([kept, statements_in(remarks, added)]))


def statements_in(remarks: Remarks, numbers: Numbers) -> Numbers:
    return places_in(remarks.firsts, numbers)[0]


def examples_among(remarks: Remarks, code: Code) -> list[int]:
    """The documents that are, word for word, one of the code's typed examples."""
    keys = remarks.text.corpus.outline.keys
    documents: list[int] = np.flatnonzero(np.isin(keys, keys_of(code.examples))).tolist()
    return documents


def answered(remarks: Remarks, answers: Sequence[Answer]) -> dict[int, bool]:
    """The last answer about each document that is in the text."""
    placed = zip(remarks.at([answer.quotation for answer in answers]), answers, strict=True)
    return {int(remarks.documents[at]): each.belongs for at, each in placed if at is not None}


def decided(remarks: Remarks, rulings: Iterable[Ruling]) -> dict[int, bool]:
    """The last ruling on each document that is in the text, and as it was."""
    text, found = remarks.text, {}
    for ruling in rulings:
        number = text.document_numbers.get(ruling.document)
        if number is not None and digest(text.documents[number].text) == ruling.text_digest:
            found[number] = ruling.applies
    return found
