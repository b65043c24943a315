"""How far the rest of a corpus bears one sentence out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from yoten.analysis.columns import Mask, Numbers
from yoten.corpus.documents import Span
from yoten.opinions.question import Question
from yoten.opinions.statement import SIGNS
from yoten.points.census import Census, checked
from yoten.points.holdings import Holding
from yoten.points.subjects import about, asked_subjects
from yoten.points.tally import Tally
from yoten.work import Work

_OPPOSITES = 0.45  # the cosine of two points that praise and blame the same thing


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
    point: str = ""  # the label of the one that it makes
    # The two counts as they are to be printed, such as "about 6".
    agreeing_shown: str = ""
    opposing_shown: str = ""
    opposite: str = ""  # the label of the point that the opposing make


def echoes_of(
    tally: Tally, sentences: Sequence[Span], question: Question | None
) -> Work[list[Echo | None]]:
    """Count the point that each sentence makes; None where it makes none that others do."""
    census = yield from Census.of(tally.space.remarks.text)
    points = [checked(each) for each in tally.holdings if each.seeds and not each.code.hidden]
    question = question or Question()
    subjects = yield from asked_subjects(tally.space.remarks, question)
    words = tuple(word for synonyms in subjects for word in synonyms)
    asked = None
    if words:
        asked = np.zeros(tally.space.remarks.part_firsts[-1], np.bool_)
        asked[about(tally.space.remarks, words)] = True
    found: list[Echo | None] = []
    for sentence in sentences:
        statements = _main_first(tally, sentence, question, asked)
        made = (p for number in statements.tolist() for p in points if number in p.statements)
        if (point := next(made, None)) is None:
            found.append(None)
            continue
        # Several methods' sentences make the same point, which may be in thousands of documents.
        count = partial(_echo, census, point, points, asked)
        found.append(tally.echoes.at_once((point.code.name, words), count))
    return found


def _main_first(tally: Tally, sentence: Span, question: Question, asked: Mask | None) -> Numbers:
    """Return a sentence's opinions, and only those that answer if there is a question."""
    remarks = tally.space.remarks
    document = remarks.text.document_numbers[sentence.document]
    own = remarks.statements_at(document, sentence.start, sentence.end)
    scores = remarks.statement_scores[own]
    wanted = scores * SIGNS[question.polarity] > 0 if question.polarity else scores != 0
    if asked is not None:
        wanted &= asked[own]
    own, scores = own[wanted], scores[wanted]
    return own[np.lexsort((-np.abs(scores), scores * scores.sum() < 0))]


def _on_subject(point: Holding, asked: Mask | None) -> Holding:
    """Keep only the `asked` statements of a point that is not mainly about their subject.

    Any other point stays whole, since people also make it without naming the subject.
    """
    if asked is None:
        return point
    statements = point.statements[asked[point.statements]]
    # Its checks estimate the whole point, not this part.
    part = replace(
        point, statements=statements, code=replace(point.code, checks=()), unchecked=None
    )
    return point if 2 * len(part.documents) > len(point.documents) else part


def _echo(
    census: Census, point: Holding, points: Sequence[Holding], asked: Mask | None
) -> Echo | None:
    def likeness(other: Holding) -> float:
        pairs = ((a, b) for a in point.seeds for b in other.seeds)
        return max(float(a.centre @ b.centre) for a, b in pairs) * (point.side * other.side < 0)

    same = _on_subject(point, asked)
    agreeing = _sentences(census, same)
    if same is not point and len(agreeing) == 1:
        return None
    ids = tuple(span.document for span in agreeing)
    # A part of a point on other things would only be misnamed by that point's label.
    name = point.code.name if same is point else ""
    echo = Echo(ids, (), census.mean_rating(ids), agreeing, (), name, census.count(same).shown)
    if likeness(opposite := max(points, key=likeness)) < _OPPOSITES:
        return echo
    whole, opposite = opposite, _on_subject(opposite, asked)
    if not len(opposite.statements):
        return echo
    opposing = _sentences(census, opposite)
    return replace(
        echo,
        opposing=tuple(span.document for span in opposing),
        opposing_spans=opposing,
        opposing_shown=census.count(opposite).shown,
        opposite=opposite.code.name if opposite is whole else "",
    )


def _sentences(census: Census, point: Holding) -> tuple[Span, ...]:
    """The sentence in which each document's clearest remark begins."""
    remarks = point.space.remarks
    numbers = remarks.statement_sentences[remarks.firsts[point.remarks]]
    spans = remarks.text.analysis.sentences.spans[numbers].tolist()
    placed = zip(point.documents.tolist(), spans, strict=True)
    return tuple(Span(census.ids[document], *span) for document, span in placed)
