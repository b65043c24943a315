"""SEG_SUM's subtopics, laid out for reading: their segments, and what a query makes of them."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from yoten.corpus.documents import Language, Quotation
from yoten.messages import tr
from yoten.summaries.material import NOTHING_BEARS, Material
from yoten.summaries.topical.asking import questions_of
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


def report_subtopics(material: Material, settings: SubtopicSettings) -> Work[SubtopicReport]:
    """With several questions, a subtopic is kept if any of them keeps it."""
    text = material.text
    if not len(text):
        return SubtopicReport(material.language, (), (), {}, (), (tr(NOTHING_BEARS),))
    model = yield from fit_subtopics(text, settings)
    plans = [plan(model, asked, settings) for asked in questions_of(material)]
    kept = {subtopic for each in plans for subtopic in each.kept}
    by_size = sorted(kept, key=lambda subtopic: (-model.sizes[subtopic], subtopic))
    ranks = {subtopic: rank for rank, subtopic in enumerate(by_size, 1)}
    relevance = np.max([each.relevance for each in plans], axis=0)
    nearness = np.max([each.nearness for each in plans], axis=0)
    bounds = list(pairwise(model.bounds.tolist()))
    segments: list[list[Quotation]] = [[] for _ in model.sizes]
    for at in sorted(range(len(bounds)), key=lambda at: -nearness[slice(*bounds[at])].max()):
        first, last = text.span(bounds[at][0]), text.span(bounds[at][1] - 1)
        quotation = text.document_of(bounds[at][0]).quote(first.start, last.end)
        segments[model.segment_subtopics[at]].append(quotation)
    notes = [note for each in plans for note in each.notes]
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
    asked = tuple(dict.fromkeys(word for each in plans for word in each.asked))
    expansion = {word: added for each in plans for word, added in each.expansion.items()}
    return SubtopicReport(
        text.language, tuple(subtopics), asked, expansion, model.curve, tuple(notes)
    )
