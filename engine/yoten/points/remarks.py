"""Remarks: the runs of statements that each make one point, in all of a text's languages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Mask, Numbers
from yoten.analysis.features import Features
from yoten.analysis.text import Text
from yoten.corpus.documents import Document, Quotation
from yoten.corpus.outline import picked
from yoten.points.cutting import VERDICT_WORDS, cut_remarks
from yoten.points.keeping import kept_columns, state_of
from yoten.points.views import Views, views_of
from yoten.work import Work, at_once


@dataclass(frozen=True, eq=False)
class Remarks(Views):
    """They are numbered as their statements are, one language after another."""

    state: str  # stands for all that they were made from
    firsts: NDArray[np.int64]  # each remark's first statement, then the number of statements
    words: Features
    subjects: Features  # what it praises or blames, whether it names that or carries it on
    qualities: Features  # the kinds of opinion word in it, by which "slow" is like "late"

    def __len__(self) -> int:
        return len(self.firsts) - 1

    @cached_property
    def of_statements(self) -> NDArray[np.int64]:
        return np.repeat(np.arange(len(self)), np.diff(self.firsts))

    @cached_property
    def documents(self) -> NDArray[np.int64]:
        return self.statement_documents[self.firsts[:-1]]

    @cached_property
    def spans(self) -> NDArray[np.int32]:
        spans = self.statement_spans
        return np.column_stack([spans[self.firsts[:-1], 0], spans[self.firsts[1:] - 1, 1]])

    @cached_property
    def languages(self) -> NDArray[np.int64]:
        """Each remark's index into `parts`."""
        return np.searchsorted(self.part_firsts, self.firsts[:-1], side="right") - 1

    @cached_property
    def scores(self) -> NDArray[np.float64]:
        return np.add.reduceat(self.statement_scores, self.firsts[:-1])

    @cached_property
    def stances(self) -> NDArray[np.float32]:
        """From -1 for a bare complaint to 1 for bare praise."""
        return stance_of(self.scores, self.words.lengths)

    @cached_property
    def in_title(self) -> Mask:
        """Mark the verdicts of titles, which are quoted by their document's first clause."""
        marked: Mask = np.concatenate([part.statements.in_title for part in self.parts])
        return marked[self.firsts[:-1]]

    @cached_property
    def is_voiced(self) -> Mask:
        """Mark those that may make a point: they have a content word, or pass judgement."""
        return np.logical_or(self.words.lengths, self.stances)

    def quotes(self, remarks: Numbers) -> list[Quotation]:
        documents = picked(self.text.documents, self.documents[remarks])
        spans = self.spans[remarks].tolist()
        quoted = [document.quote(*span) for document, span in zip(documents, spans, strict=True)]
        for at in np.flatnonzero(self.in_title[remarks]).tolist():
            part, statement = self.place_of(self.firsts[remarks[at]])
            quoted[at] = part.cited(quoted[at], statement)
        return quoted

    def wordings(self, remarks: Numbers) -> list[str]:
        """The words that make each: its own, or its document's title."""
        documents = picked(self.text.documents, self.documents[remarks])
        rows = zip(documents, self.spans[remarks].tolist(), self.in_title[remarks], strict=True)
        return [each.title if titled else each.text[slice(*span)] for each, span, titled in rows]

    def at(self, quotations: Sequence[Quotation]) -> list[int | None]:
        """Return the remark in which each starts, if its words are still at that place."""
        numbers = [self.text.document_numbers.get(each.document) for each in quotations]
        here = np.array([number for number in numbers if number is not None], np.int64)
        documents = iter(picked(self.text.documents, here))
        return [
            None if number is None else self._at(quotation, number, next(documents))
            for quotation, number in zip(quotations, numbers, strict=True)
        ]

    def _at(self, quotation: Quotation, number: int, document: Document) -> int | None:
        _, start, end = quotation.span
        found = self.of_statements[self.statements_at(number, start, end)].tolist()
        if not found or document.text[start:end] != quotation.text:
            return None
        cites_title = document.title in quotation.citation[1:]
        return int(min(found, key=lambda remark: self.in_title[remark] != cites_title))

    def best_by_document(self, scores: NDArray[np.floating]) -> NDArray[np.float32]:
        """Give each document its remarks' highest score, or minus infinity if it has none."""
        best = np.full(len(self.text.document_places), -np.inf, np.float32)
        np.maximum.at(best, self.documents, scores.astype(np.float32))
        return best


def remarks_of(text: Text) -> Work[Remarks]:
    """Made once for each state of the user's corrections."""

    def make() -> Work[Remarks]:
        views = yield from views_of(text)
        parts, state = views.parts, state_of(views)
        made = yield from kept_columns(
            text, "remarks", state, lambda: at_once(lambda: cut_remarks(parts))
        )
        named = (made[label] for label in ("words", "subjects", "qualities"))
        features = (Features.in_rows(column, column.starts) for column in named)
        return Remarks(text, parts, state, made["firsts"].values, *features)

    return text.shared((Remarks, text.analysis.means.corrections()), make)


def stance_of(scores: NDArray[np.float64], words: Numbers) -> NDArray[np.float32]:
    weights = VERDICT_WORDS / np.maximum(words, VERDICT_WORDS)
    return (np.clip(scores, -1, 1) * weights).astype(np.float32)
