"""Where one remark ends and the next begins.

A clause alone often says too little ("because of the cost"), and a review says many things. A short
answer is therefore one remark until something shows that the writer has moved on.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Column, Columns, Mask, in_blocks, totals_before
from yoten.analysis.features import Features
from yoten.analysis.opinions import Opinions
from yoten.analysis.statements import Statements
from yoten.analysis.tokens import Tokens
from yoten.language.wordlists import word_set
from yoten.opinions.qualities import GENERAL
from yoten.opinions.statement import Basis

_LONGEST = 24  # content words
_SHORT_ANSWER = 3  # sentences; in a longer document, no remark runs on to the next
_ONE_THING = 1.4  # remarks in the average document
_FEWEST_WORDS = 2  # of a clause that passes no judgement, for it to stand alone
VERDICT_WORDS = 4  # a longer remark is more than its praise or blame


def cut_remarks(parts: Sequence[Opinions]) -> Columns:
    """Return the columns of `Remarks`."""
    clauses = [_clauses(part) for part in parts]
    opens = np.concatenate([_openings(*each) for each in zip(parts, clauses, strict=True)])
    firsts = np.append(np.flatnonzero(opens), len(opens))
    subjects = Features.joined([each.subjects for each in clauses])
    judges = np.concatenate([part.statements.signs != 0 for part in parts])
    features = {
        "words": Features.joined([each.words for each in clauses]),
        "subjects": subjects.only(judges.repeat(subjects.lengths)),
        "qualities": Features.joined([each.qualities for each in clauses]),
    }
    columns = {label: each.grouped(firsts).column for label, each in features.items()}
    return columns | {"firsts": Column.whole(firsts)}


class _Clauses(NamedTuple):
    """A row for each statement of one language."""

    words: Features
    subjects: Features  # one or none, by the first of its synonyms
    qualities: Features
    leans_back: Mask


def _clauses(opinions: Opinions) -> _Clauses:
    statements = opinions.statements
    words, leans_back = _from_tokens(opinions)
    if len(titled := np.flatnonzero(statements.in_title)):
        titles = statements.mentions.of(titled).grouped(totals_before(statements.in_title))
        words = words.beside(titles)
    named = statements.subjects
    families = Features.of([opinions.lexicon.family_of(name)] for name in named.names)
    subjects = Features(families.names, families.ids[named.ids], named.starts)
    return _Clauses(
        words.renumbered(),
        subjects.only(~named.among(filter(opinions.is_whole, named.names))),
        statements.qualities.only(~statements.qualities.among([GENERAL])),
        leans_back,
    )


def _from_tokens(opinions: Opinions) -> tuple[Features, Mask]:
    """Each statement's words, and whether it leans back. The tokens are read a block at a time."""
    text, statements, every = opinions.text, opinions.statements, opinions.text.analysis.tokens
    ties, marks = (every.lemmas.known(names) for names in (word_set("ties"), "?"))
    is_view = np.append(statements.bases < Basis.NO_VIEW, False)
    ids, sizes = [], np.zeros(len(statements), np.int64)
    leans_back, asks = np.zeros(len(statements), np.bool_), np.zeros(len(text), np.bool_)
    for block in in_blocks(totals_before(every.lemmas.lengths[text.numbers])):
        tokens = every.take(text.numbers[block])
        lemmas, owners = tokens.lemmas, statements_of(tokens, statements, block.start)
        is_word = tokens.is_word & is_view[owners]
        ids.append(lemmas.ids[is_word])
        np.add.at(sizes, owners[is_word], 1)
        firsts = np.flatnonzero((np.diff(owners, prepend=-1) != 0) & (owners >= 0))
        leans_back[owners[firsts[np.isin(lemmas.ids[firsts], ties)]]] = True
        asks[block] = lemmas.per_row(np.isin(lemmas.ids, marks)) > 0
    # A question after a statement asks about it: "I was charged twice. Can you look into that?"
    leans_back |= asks[statements.sentences]
    return Features(every.lemmas.names, np.concatenate(ids), totals_before(sizes)), leans_back


def statements_of(tokens: Tokens, statements: Statements, first: int = 0) -> NDArray[np.int64]:
    """Return the statement of each of `tokens`, or -1. They begin at the sentence `first`."""
    sentences = np.arange(first, first + len(tokens.lemmas))
    own = np.arange(*statements.firsts[[first, first + len(sentences)]])
    written = own[~statements.in_title[own]]
    places = tokens.spread(sentences << 32) + tokens.spans[:, 0]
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
    is_verdict = (np.abs(statements.scores) >= 1) & (sizes <= VERDICT_WORDS)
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
        is_plain, is_brief = np.abs(statements.scores) >= 1, judges & (sizes <= VERDICT_WORDS)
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
    counts = features.counted(np.bool_)
    shared: Mask = np.append(False, counts[1:].multiply(counts[:-1]).sum(axis=1) > 0)
    return shared[: len(features)]
