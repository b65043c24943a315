"""Which statements answer a question, and which sentences a summary may quote for it."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from yoten.opinions.index import Opinions
from yoten.opinions.question import Question
from yoten.opinions.statement import SIGNS

_CHOICE = 3  # methods get this many candidates for each sentence wanted, where there are as many


def answering(opinions: Opinions, question: Question) -> list[int]:
    """Return the statements on the question's subjects that have its polarity, or else either."""
    statements = opinions.statements
    on_subject = opinions.about(question.subjects) if question.subjects else range(len(statements))
    wanted = (question.polarity,) if question.polarity else ("positive", "negative")
    return [number for number in on_subject if statements[number].polarity in wanted]


def quotable(opinions: Opinions, question: Question, wanted: int) -> NDArray[np.bool_]:
    """Mark the clearest answers, from which a summary of about `wanted` sentences is chosen.

    A sentence answers by its balance on the subject, so none answers both for and against.
    """
    clarity = _clarity(opinions, question)
    ranked = sorted(clarity, key=lambda sentence: -clarity[sentence])
    documents = opinions.text.sentence_documents
    best_of_each = {int(documents[sentence]): sentence for sentence in reversed(ranked)}
    if len(best_of_each) >= wanted:
        ranked = [sentence for sentence in ranked if best_of_each[documents[sentence]] == sentence]
    allowed = np.zeros(len(opinions.text), np.bool_)
    if ranked:
        # An answer that names its subject can be read alone; the others only make up the number.
        named = sum(clarity[sentence] >= _NAMED for sentence in ranked)
        allowed[ranked[: max(wanted, min(named, _CHOICE * wanted), named // 2)]] = True
    return allowed


_NAMED = 100.0  # outweighs every other part of clarity


def _clarity(opinions: Opinions, question: Question) -> dict[int, float]:
    """Score each answering sentence by how sure its reading is."""
    statements, text = opinions.statements, opinions.text
    balance: dict[int, float] = defaultdict(float)
    for number in answering(opinions, Question(question.subjects)):
        balance[statements[number].sentence] += statements[number].score
    naming = {statements[number].sentence for number in opinions.mentioning(question.subjects)}
    scores = opinions.sentence_scores
    totals, masses = (np.bincount(text.sentence_documents, s) for s in (scores, np.abs(scores)))
    document_tones = totals / (masses + 1)
    clarity = {}
    for sentence, score in balance.items():
        sign = SIGNS[question.polarity] if question.polarity else np.sign(score)
        if sign * score > 0 or not question.polarity:
            parts = (
                _NAMED + 5 if sentence in naming or not question.subjects else 0,
                min(sign * score, 1.0) * 2,
                np.clip(sign * scores[sentence], -1, 1),  # the rest of the sentence agrees
                sign * document_tones[text.sentence_documents[sentence]],  # so does its review
            )
            clarity[sentence] = float(sum(parts))
    return clarity
