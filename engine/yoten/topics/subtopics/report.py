"""SEG_SUM's subtopics, laid out for reading: their segments, and what a query makes of them."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.corpus.documents import Language, Quotation
from yoten.messages import tr
from yoten.summaries.topical.scoring import query_notes
from yoten.summaries.topical.shortlist import shortlist, shortlist_note
from yoten.summaries.topical.subtopic import plan
from yoten.summaries.topical.subtopic_model import SubtopicSettings, fit_subtopics
from yoten.work import Progress, Work

_SUBTOPICS_PER_STEP = 50


@dataclass(frozen=True)
class Subtopic:
    number: int  # from 1, in order of first appearance
    words: tuple[str, ...]
    sentences: int
    segments: tuple[Quotation, ...]  # the one nearest the query, or the centre, first
    rank: int | None  # among those kept, from 1
    relevance: float

    @property
    def name(self) -> str:
        return ", ".join(self.words)

    @property
    def title(self) -> str:
        return f"{self.number}. {self.name}"

    @property
    def documents(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(segment.document for segment in self.segments))


@dataclass(frozen=True)
class SubtopicReport:
    language: Language
    subtopics: tuple[Subtopic, ...]  # those kept first, by rank; then the others, by size
    asked: tuple[str, ...]  # the words of the query that the text has
    expansion: dict[str, str]  # the word that was added for each
    convergence: tuple[tuple[float, float], ...]
    notes: tuple[str, ...] = ()

    @property
    def kept(self) -> list[Subtopic]:
        return [subtopic for subtopic in self.subtopics if subtopic.rank is not None]


def report_subtopics(text: Text, query: Query, settings: SubtopicSettings) -> Work[SubtopicReport]:
    whole, notes = text, query_notes(text, query)
    numbers = np.arange(len(whole))  # of the modelled sentences, in the whole text
    if settings.tuned and len(whole) > settings.most_sentences:
        numbers = shortlist(whole, query)
        text = whole.only(numbers)
        notes.append(shortlist_note(whole, query))
    model = yield from fit_subtopics(text, settings)
    planned = plan(model, query, settings)
    ranks = {subtopic: rank for rank, subtopic in enumerate(planned.kept, 1)}
    relevance, nearness = planned.relevance.max(axis=0), planned.nearness.max(axis=0)
    bounds = list(pairwise(model.bounds.tolist()))
    segments: list[list[Quotation]] = [[] for _ in model.sizes]
    for at in sorted(range(len(bounds)), key=lambda at: -nearness[slice(*bounds[at])].max()):
        segments[model.segment_subtopics[at]] += _quote_runs(whole, numbers[slice(*bounds[at])])
    if len(bounds) == 1:
        notes.append(tr("The text is too short to divide, so it is one subtopic."))

    subtopics = []
    for number, size in enumerate(model.sizes.tolist()):
        if number % _SUBTOPICS_PER_STEP == 0:
            yield Progress(tr("Describing topics"), number, len(segments))
        words, quoted = tuple(model.top_words(number)), tuple(segments[number])
        subtopics.append(
            Subtopic(number + 1, words, size, quoted, ranks.get(number), float(relevance[number]))
        )
    subtopics.sort(key=lambda each: (each.rank or len(ranks) + 1, -each.sentences))
    used = dict.fromkeys(query.words if settings.tuned else query.all_words)
    asked = tuple(word for word in used if word in text.words.index)
    return SubtopicReport(
        whole.language, tuple(subtopics), asked, planned.expansion, model.curve, tuple(notes)
    )


def _quote_runs(text: Text, sentences: NDArray[np.intp]) -> list[Quotation]:
    """Quote a segment: in pieces, where a shortlist has left out sentences within it."""
    return [
        text.document_of(run[0]).quote(text.span(run[0]).start, text.span(run[-1]).end)
        for run in np.split(sentences, np.flatnonzero(np.diff(sentences) > 1) + 1)
    ]
