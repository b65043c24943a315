"""Which statements answer a question, and which sentences a summary may quote for it."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.opinions import Opinions
from yoten.opinions.question import Question
from yoten.opinions.statement import SIGNS

_CHOICE = 3  # methods get this many candidates for each sentence wanted, where there are as many
_SPARE = 2  # in case some are fragments or repeats


def answering(opinions: Opinions, question: Question) -> list[int]:
    """Return the statements on the question's subjects that have its polarity, or else either."""
    signs = opinions.statements.signs
    is_wanted = signs == SIGNS[question.polarity] if question.polarity else signs != 0
    numbers = np.array(opinions.about(question.subjects), int) if question.subjects else None
    found: list[int] = (
        np.flatnonzero(is_wanted) if numbers is None else numbers[is_wanted[numbers]]
    ).tolist()
    return found


def on_theme(opinions: Opinions, question: Question) -> list[int]:
    """Return the answers that have one of the qualities which the question names."""
    qualities = opinions.statements.qualities
    has_one = qualities.per_row(qualities.among(question.qualities))
    return [number for number in answering(opinions, question) if has_one[number]]


def quotable(opinions: Opinions, question: Question, wanted: int) -> NDArray[np.bool_]:
    """Mark the clearest answers, from which a summary of about `wanted` sentences is chosen.

    A sentence answers by its balance on the subject, so none answers both for and against.
    """
    clarity = _clarity(opinions, question)
    themed = set(opinions.statements.sentences[on_theme(opinions, question)].tolist())
    ranked = sorted(clarity, key=lambda each: (each in themed, clarity[each]), reverse=True)
    documents = opinions.text.sentence_documents
    best_of_each = {documents[sentence]: sentence for sentence in reversed(ranked)}
    if len(best_of_each) >= wanted:
        ranked = [sentence for sentence in ranked if best_of_each[documents[sentence]] == sentence]
    if themed:  # other themes only make up the number
        ranked = ranked[: max(len(themed.intersection(ranked)), wanted)]
    # Plain answers that name their subject can be read alone; the rest only make up the number.
    named = [clarity[each] for each in ranked if clarity[each].is_plain and clarity[each].names_it]
    as_asked = sum(each.as_asked for each in named)
    plain = as_asked if as_asked >= wanted else len(named)
    kept = max(wanted + _SPARE, min(plain * 2 // 3, _CHOICE * wanted), plain // 2)
    if len(named) >= wanted and not themed:  # a spare that leaves its subject unsaid is padding
        kept = min(kept, len(named))
    allowed = np.zeros(len(opinions.text), np.bool_)
    allowed[ranked[:kept]] = True
    return allowed


class _Clarity(NamedTuple):
    """How sure it is that a sentence answers. Earlier fields matter more."""

    is_plain: bool  # neither doubtful nor conceded, and not outweighed by the rest of the sentence
    names_it: bool
    as_asked: bool  # by the question's own word: "bed", though "pillow" counts too
    support: float  # its strength, and how far its other clauses and document lean its way


def _clarity(opinions: Opinions, question: Question) -> dict[int, _Clarity]:
    statements, documents = opinions.statements, opinions.text.sentence_documents
    said: dict[int, list[float]] = defaultdict(list)
    for number in answering(opinions, Question(question.subjects)):
        if not statements.in_title[number]:  # its sentence does not say it
            said[int(statements.sentences[number])].append(float(statements.scores[number]))
    naming = opinions.sentences_naming(question.subjects)
    own_words = {opinions.lexicon.family_of(name): name for name in reversed(question.subjects)}
    as_asked = opinions.sentences_naming(own_words.values())
    totals = opinions.sentence_scores
    leanings = np.bincount(documents, totals) / (np.bincount(documents, np.abs(totals)) + 1)
    clarity = {}
    for sentence, scores in said.items():
        sign = SIGNS[question.polarity] if question.polarity else 1 if sum(scores) > 0 else -1
        if sign * sum(scores) > 0 or not question.polarity:
            share = sum(sign * score > 0 for score in scores) / len(
                opinions.statements.in_sentence(sentence)
            )
            strongest = max(sign * score for score in scores)
            clarity[sentence] = _Clarity(
                bool(sign * totals[sentence] > 0) and strongest >= 1,
                sentence in naming or not question.subjects,
                sentence in as_asked,
                float(share / 4 + strongest / 2 + sign * leanings[documents[sentence]]),
            )
    return clarity
