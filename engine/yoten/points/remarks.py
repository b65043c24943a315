"""Remarks: the runs of statements that each make one point, in all of a text's languages.

A clause alone often says too little ("because of the cost"), and a review says many things. A short
answer is therefore one remark until something shows that the writer has moved on.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Column, Mask, Numbers, totals_before
from yoten.analysis.features import Features
from yoten.analysis.opinions import Opinions
from yoten.analysis.text import Text
from yoten.analysis.tokens import Tokens
from yoten.corpus.documents import Quotation
from yoten.corpus.outline import picked
from yoten.language.wordlists import word_set
from yoten.opinions.qualities import GENERAL
from yoten.opinions.statement import Basis
from yoten.work import Work, at_once

_LONGEST = 24  # content words
_SHORT_ANSWER = 3  # sentences; in a longer document, no remark runs on to the next
_ONE_THING = 1.4  # remarks in the average document
_FEWEST_WORDS = 2  # of a clause that passes no judgement, for it to stand alone
_VERDICT_WORDS = 4  # a longer remark is more than its praise or blame


@dataclass(frozen=True, eq=False)
class Remarks:
    """Statements are numbered through `parts`, one language after another, and so are remarks."""

    text: Text
    parts: tuple[Opinions, ...]
    firsts: NDArray[np.int64]  # each remark's first statement, then the number of statements
    words: Features
    subjects: Features  # what it praises or blames, whether it names that or carries it on
    qualities: Features  # the kinds of opinion word in it, by which "slow" is like "late"

    @classmethod
    def of(cls, text: Text, parts: Sequence[Opinions]) -> Self:
        clauses = [_clauses(part) for part in parts]
        opens = np.concatenate([_openings(*each) for each in zip(parts, clauses, strict=True)])
        firsts = np.append(np.flatnonzero(opens), len(opens))
        words = _joined([each.words for each in clauses])
        subjects = _joined([each.subjects for each in clauses])
        judges = np.concatenate([part.statements.signs != 0 for part in parts])
        subjects = subjects.only(judges.repeat(subjects.lengths))
        qualities = _joined([each.qualities for each in clauses])
        features = (each.grouped(firsts) for each in (words, subjects, qualities))
        return cls(text, tuple(parts), firsts, *features)

    def __len__(self) -> int:
        return len(self.firsts) - 1

    # Over statements

    @cached_property
    def part_firsts(self) -> NDArray[np.int64]:
        """Each part's first statement, then the number of statements."""
        return totals_before([len(part.statements) for part in self.parts])

    @cached_property
    def of_statements(self) -> NDArray[np.int64]:
        return np.repeat(np.arange(len(self)), np.diff(self.firsts))

    @cached_property
    def statement_documents(self) -> NDArray[np.int64]:
        """Each statement's index into the whole text's documents."""
        numbers = np.zeros(len(self.text.analysis.sentences.documents), np.int64)
        numbers[self.text.document_places] = np.arange(len(self.text.document_places))
        return np.concatenate([numbers[p.text.document_places][p.documents] for p in self.parts])

    @cached_property
    def statement_spans(self) -> NDArray[np.int32]:
        return np.concatenate([part.statements.spans for part in self.parts])

    @cached_property
    def statement_scores(self) -> NDArray[np.float64]:
        return np.concatenate([part.statements.scores for part in self.parts])

    @cached_property
    def statement_sentences(self) -> Numbers:
        """As the corpus numbers them."""
        return np.concatenate([p.text.numbers[p.statements.sentences] for p in self.parts])

    def as_given(self, statements: Numbers) -> Numbers:
        """Put `statements` in the user's order of their documents."""
        places = self.text.document_places[self.statement_documents[statements]]
        return statements[np.argsort(places, kind="stable")]

    def place_of(self, statement: int) -> tuple[Opinions, int]:
        """Return a statement's part, and its number there."""
        part = int(np.searchsorted(self.part_firsts, statement, side="right")) - 1
        return self.parts[part], statement - int(self.part_firsts[part])

    def statements_at(self, document: int, start: int, end: int) -> Numbers:
        """Return the statements that overlap a span."""
        own = self._by_document[slice(*self._document_firsts[document : document + 2])]
        spans = self.statement_spans[own]
        return own[(spans[:, 0] < end) & (start < spans[:, 1])]

    # Over remarks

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

    def at(self, quotation: Quotation) -> int | None:
        """Return the remark in which `quotation` starts, if its words are still at that place."""
        if (number := self.text.document_numbers.get(quotation.document)) is None:
            return None
        document, (_, start, end) = self.text.documents[number], quotation.span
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

    @cached_property
    def _by_document(self) -> Numbers:
        return np.argsort(self.statement_documents, kind="stable")

    @cached_property
    def _document_firsts(self) -> NDArray[np.int64]:
        documents = len(self.text.document_places)
        return totals_before(np.bincount(self.statement_documents, minlength=documents))


def remarks_of(text: Text) -> Work[Remarks]:
    """Made once for each state of the user's corrections."""
    parts = []
    for part in text.by_language.values():
        parts.append((yield from part.opinions()))
    key = (Remarks, text.analysis.means.corrections())
    return (yield from text.shared(key, lambda: at_once(lambda: Remarks.of(text, parts))))


def stance_of(scores: NDArray[np.float64], words: Numbers) -> NDArray[np.float32]:
    weights = _VERDICT_WORDS / np.maximum(words, _VERDICT_WORDS)
    return (np.clip(scores, -1, 1) * weights).astype(np.float32)


class _Clauses(NamedTuple):
    """A row for each statement of one language."""

    words: Features
    subjects: Features  # one or none, by the first of its synonyms
    qualities: Features
    leans_back: Mask


def _clauses(opinions: Opinions) -> _Clauses:
    text, statements = opinions.text, opinions.statements
    tokens = text.analysis.tokens.take(text.numbers)
    owners = statements_of(tokens, opinions)
    is_word = tokens.is_word & np.append(statements.bases < Basis.NO_VIEW, False)[owners]
    starts = totals_before(np.bincount(owners[is_word], minlength=len(statements)))
    words = Features(tokens.lemmas.names, tokens.lemmas.ids[is_word], starts)
    titles = statements.mentions.only(statements.in_title.repeat(statements.mentions.lengths))
    is_first = np.diff(owners, prepend=-1) != 0
    leans_back = np.zeros(len(statements), np.bool_)
    leans_back[owners[(owners >= 0) & is_first & tokens.lemmas.among(word_set("ties"))]] = True
    # A question after a statement asks about it: "I was charged twice. Can you look into that?"
    asking = np.flatnonzero(tokens.lemmas.per_row(tokens.lemmas.among("?")))
    leans_back |= np.isin(statements.sentences, asking)
    named = statements.subjects
    families = Features.of([opinions.lexicon.family_of(name)] for name in named.names)
    subjects = Features(families.names, families.ids[named.ids], named.starts)
    return _Clauses(
        side_by_side(words, titles).renumbered(),
        subjects.only(~named.among(filter(opinions.is_whole, named.names))),
        statements.qualities.only(~statements.qualities.among([GENERAL])),
        leans_back,
    )


def statements_of(tokens: Tokens, opinions: Opinions) -> NDArray[np.int64]:
    """Return the statement of each of the text's `tokens`, or -1."""
    statements = opinions.statements
    written = np.flatnonzero(~statements.in_title)
    places = (tokens.spread(np.arange(len(opinions.text))) << 32) + tokens.spans[:, 0]
    starts, ends = (statements.sentences[written] << 32) + statements.spans[written].T
    owners = np.searchsorted(starts, places, side="right") - 1
    return np.where(places < np.append(ends, 0)[owners], np.append(written, -1)[owners], -1)


def _openings(opinions: Opinions, clauses: _Clauses) -> Mask:
    """Mark the statements that begin a remark."""
    statements, sizes = opinions.statements, clauses.words.lengths
    numbers = np.arange(len(statements))
    begins = np.diff(opinions.documents, prepend=-1) != 0
    judges = statements.signs != 0
    # The last judgement of the same document, or else the document's first statement.
    last = np.roll(np.maximum.accumulate(np.where(judges | begins, numbers, 0)), 1)
    turns = statements.signs * statements.signs[last] < 0

    moves_on = (clauses.subjects.lengths > 0) & ~_shares_with_previous(clauses.subjects)
    kinds = clauses.qualities
    both_kinds = (kinds.lengths > 0) & (np.roll(kinds.lengths, 1) > 0)
    stands = judges | (sizes >= _FEWEST_WORDS)
    new_sentence = np.diff(statements.sentences, prepend=-1) != 0
    is_verdict = (np.abs(statements.scores) >= 1) & (sizes <= _VERDICT_WORDS)
    if opinions.text.kind.is_mostly_opinions:  # a review moves on with every verdict
        moves_on |= is_verdict | np.roll(is_verdict, 1)
    is_apart = (
        new_sentence
        | (moves_on & (judges | np.roll(judges, 1)))
        | (both_kinds & ~_shares_with_previous(kinds))
    )
    is_tied = clauses.leans_back | _shares_with_previous(clauses.words)
    # Whatever ties them, two verdicts on two things or of two kinds are two points.
    is_tied &= ~(is_verdict & np.roll(is_verdict, 1))
    may_end = np.roll(stands, 1) | new_sentence
    opens: Mask = begins | turns | (is_apart & ~is_tied & stands & may_end)
    is_long = np.diff(opinions.text.first_sentences) > _SHORT_ANSWER
    opens |= new_sentence & is_long[opinions.documents]
    if opens.sum() < _ONE_THING * begins.sum():
        # Where most answers say one thing, it takes two opinions to show that one says two.
        is_plain, is_brief = np.abs(statements.scores) >= 1, judges & (sizes <= _VERDICT_WORDS)
        opens &= (
            begins
            | (is_brief & np.roll(is_brief, 1))
            | (new_sentence & (judges & judges[last] | is_long[opinions.documents]))
            | (turns & is_plain & is_plain[last])
        )
    is_alone = statements.bases >= Basis.TITLE  # or no one's view, such as an interviewer's turn
    opens |= is_alone | np.roll(is_alone, 1)

    before = totals_before(sizes)[:-1]
    stretches = (before - np.maximum.accumulate(np.where(opens, before, 0))) // _LONGEST
    return opens | (np.diff(stretches, prepend=0) > 0)


def _shares_with_previous(features: Features) -> Mask:
    counts = features.counts
    shared: Mask = np.append(False, counts[1:].multiply(counts[:-1]).sum(axis=1) > 0)
    return shared[: len(features)]


def side_by_side(first: Features, second: Features) -> Features:
    """Each row of `first`, followed by the same row of `second`."""
    rows = np.arange(2 * len(first)).reshape(2, -1).T.ravel()
    return _joined([first, second]).take(rows).grouped(np.arange(0, len(rows) + 1, 2))


def _joined(parts: Sequence[Features]) -> Features:
    column = Column.joined([Column(each.ids, each.starts, each.names) for each in parts])
    return Features.in_rows(column, column.starts)
