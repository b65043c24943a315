"""How far the rest of a corpus bears one sentence out."""

from collections.abc import Sequence
from dataclasses import dataclass

from yoten.analysis.opinions import Opinions
from yoten.analysis.text import Text
from yoten.corpus.documents import Span
from yoten.opinions.question import Question
from yoten.points.themes import agreement, mean_rating
from yoten.work import Work


@dataclass(frozen=True)
class Echo:
    """The ids of the documents that say the same as a sentence (its own too), or the opposite."""

    agreeing: tuple[str, ...]
    opposing: tuple[str, ...]
    mean_rating: float | None
    """Of the agreeing documents, where they have a rating."""
    # A sentence in which each document says so, in the order of the ids.
    agreeing_spans: tuple[Span, ...] = ()
    opposing_spans: tuple[Span, ...] = ()


def echoes_of(
    text: Text, sentences: Sequence[int], question: Question | None
) -> Work[list[Echo | None]]:
    """Return who agrees with each sentence; None where it, or the text, holds no opinion."""
    if question is None and (len(text.documents) < 2 or not text.kind.is_mostly_opinions):
        return [None] * len(sentences)
    opinions = yield from text.opinions()
    found: list[Echo | None] = []
    for sentence in sentences:
        sides = agreement(opinions, sentence, question or Question())
        if sides is None:
            found.append(None)
        else:
            agreeing, opposing = (_first_spans(opinions, side) for side in sides)
            found.append(
                Echo(
                    tuple(agreeing),
                    tuple(opposing),
                    mean_rating(agreeing, text.kind.ratings),
                    tuple(agreeing.values()),
                    tuple(opposing.values()),
                )
            )
    return found


def _first_spans(opinions: Opinions, statements: Sequence[int]) -> dict[str, Span]:
    spans: dict[str, Span] = {}
    for number in statements:
        sentence = opinions.text.span(opinions.statements.sentences[number])
        spans.setdefault(sentence.document, sentence)
    return spans
