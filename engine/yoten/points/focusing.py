"""Opinions for a comparison: the scope that a question sets, and the counts beside sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.analysis import Analysis
from yoten.analysis.answering import answering, on_theme, quotable
from yoten.analysis.query_subjects import question_of, with_suggestions
from yoten.analysis.statements import Opinions
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus, Span
from yoten.corpus.fields import find_field, rating_field
from yoten.messages import tr
from yoten.opinions.qualities import quality_name
from yoten.opinions.question import Question
from yoten.opinions.question_wording import Asked, read_wording
from yoten.opinions.reading import OPINIONATED_SHARE, opinion_share, read_opinions
from yoten.points.echo import Echo
from yoten.points.edits import corrections_in
from yoten.points.themes import agreement, mean_rating
from yoten.work import Work, at_once

_FEW_SENTENCES = 30  # too few to tell what kind of text they are
_MIXED_SHARE = 0.13  # of sentences that judge, in survey answers that mostly report
_FEW_DOCUMENTS = 5
_SHORT_ANSWER = 3  # mean sentences per document: fewer than an article's paragraphs have
_LONGEST_ANSWER = 60  # mean sentences per document, beyond which they are stories or meetings


@dataclass(frozen=True, eq=False)
class Focus:
    """Every method gets `query` in place of the question, and chooses among `allowed` sentences."""

    question: Question
    query: str
    allowed: NDArray[np.bool_]
    notes: tuple[str, ...]


def opinions_of(analysis: Analysis) -> Work[Opinions]:
    """Return the statements of the text, as the user has corrected them."""
    corrections = corrections_in(analysis.project)
    read = yield from read_opinions(analysis, corrections.words)
    if not corrections.statements:
        return read
    return (
        yield from analysis.shared(
            corrections, lambda: at_once(lambda: read.corrected(corrections.statements))
        )
    )


def focus(
    analysis: Analysis, query: str, question: Question | None, wanted: int = 6
) -> Work[Focus | None]:
    """Narrow a summary of about `wanted` sentences to the answers to an opinion question.

    `question` is the user's edit of what was read from `query`. Return None for a factual query,
    and for a question whose parts are all switched off.
    """
    if question is None:
        question = yield from _read_if_opinion(analysis, query)
        if question is None:
            return None
    if not question.subjects and not question.polarity:
        return None
    opinions = yield from opinions_of(analysis)
    question = with_suggestions(question, opinions)
    allowed = quotable(opinions, question, wanted)
    return Focus(question, " ".join(question.subjects), allowed, answer_notes(opinions, question))


def _read_if_opinion(analysis: Analysis, query: str) -> Work[Question | None]:
    text = analysis.text
    asked = read_wording(query, text.language, text.vocabulary)
    if not asked.wants_opinions:
        return None
    share = yield from opinion_share(analysis)
    if share < _share_needed(text, asked, is_rated=bool((yield from ratings_of(analysis)))):
        return None
    return question_of(asked, (yield from opinions_of(analysis)))


def _share_needed(text: Text, asked: Asked, *, is_rated: bool) -> float:
    """The more the question and the documents suggest reviews, the less their words have to."""
    documents = len(text.documents)
    are_answers = documents >= _FEW_DOCUMENTS and len(text) <= _SHORT_ANSWER * documents
    if is_rated or are_answers:
        return 0.0 if asked.is_certain else _MIXED_SHARE
    if asked.is_certain and len(text) < _FEW_SENTENCES:
        return 0.0
    if asked.is_certain and len(text) <= _LONGEST_ANSWER * documents:
        return _MIXED_SHARE
    return OPINIONATED_SHARE


def answer_notes(opinions: Opinions, question: Question) -> tuple[str, ...]:
    """Say how many documents answer, and how many of them on the themes that were asked for."""
    found = len(opinions.ids_of(answering(opinions, question)))
    themed = len(opinions.ids_of(on_theme(opinions, question)))
    notes = (_how_many_answer(opinions, question, found),)
    if not question.qualities or themed == found:
        return notes
    themes = ", ".join(map(quality_name, question.qualities))
    return (*notes, tr("Of those, on {theme}: {found}.", theme=themes, found=f"{themed:,}"))


def _how_many_answer(opinions: Opinions, question: Question, found: int) -> str:
    subject = ", ".join(question.subjects) or tr("any subject")
    could = opinions.discussing(question.subjects) if question.subjects else opinions.text.documents
    total = len(could)
    if not total:
        return tr("No document in this scope mentions {subject}.", subject=subject)
    fields = {"subject": subject, "found": f"{found:,}", "total": f"{total:,}"}
    if question.polarity == "negative":
        if not found:
            return tr("No complaint about {subject} was found in this scope.", **fields)
        return tr("Complaints about {subject}: {found} of {total} documents.", **fields)
    if question.polarity == "positive":
        if not found:
            return tr("No praise for {subject} was found in this scope.", **fields)
        return tr("Praise for {subject}: {found} of {total} documents.", **fields)
    if not found:
        return tr("No opinion on {subject} was found in this scope.", **fields)
    return tr("Opinions on {subject}: {found} of {total} documents.", **fields)


def echoes(
    analysis: Analysis, sentences: Sequence[int], focus: Focus | None
) -> Work[list[Echo | None]]:
    """Return who agrees with each sentence; None where it, or the text, holds no opinion."""
    if focus is None and (
        len(analysis.text.documents) < 2 or (yield from opinion_share(analysis)) < OPINIONATED_SHARE
    ):
        return [None] * len(sentences)
    opinions = yield from opinions_of(analysis)
    ratings = yield from ratings_of(analysis)
    found: list[Echo | None] = []
    for sentence in sentences:
        sides = agreement(opinions, sentence, focus.question if focus else Question())
        if sides is None:
            found.append(None)
        else:
            agreeing, opposing = (_first_spans(opinions, side) for side in sides)
            found.append(
                Echo(
                    tuple(agreeing),
                    tuple(opposing),
                    mean_rating(agreeing, ratings),
                    tuple(agreeing.values()),
                    tuple(opposing.values()),
                )
            )
    return found


def _first_spans(opinions: Opinions, statements: Sequence[int]) -> dict[str, Span]:
    spans: dict[str, Span] = {}
    for number in statements:
        sentence = opinions.text.span(opinions.statements[number].sentence)
        spans.setdefault(sentence.document, sentence)
    return spans


def ratings_of(analysis: Analysis) -> Work[dict[str, float]]:
    """Return the rating of each document that has one."""

    def make() -> dict[str, float]:
        corpus = Corpus(analysis.text.documents)
        if (name := rating_field(corpus)) is None:
            return {}
        field = find_field(corpus, name)
        values = ((document.id, field.values_in(document)) for document in corpus)
        return {document: float(given[0]) for document, given in values if given}

    return analysis.shared(ratings_of, lambda: at_once(make))
