"""Summaries that take turns among subtopics (Ye and Cai's SEG_SUM)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from yoten.analysis.index import over_highest
from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.messages import later, tr
from yoten.models.rows import scaled, unit_rows
from yoten.summaries.material import Material
from yoten.summaries.method import Gains, Method, Ranking
from yoten.summaries.topical.scoring import (
    NO_WORDS,
    answer_each,
    asked_words,
    length_scale,
    non_answers,
    query_notes,
)
from yoten.summaries.topical.shortlist import shortlisting
from yoten.summaries.topical.subtopic_model import (
    Subtopics,
    SubtopicSettings,
    fit_subtopics,
    weighted,
)
from yoten.work import Progress, Work

_NEAR_QUERY = later("Nearness to the query")
_NEAR_CENTRE = later("Nearness to its subtopic's centre")
_SUBTOPIC = later("Its subtopic's relevance")
_SEGMENT = later("Its segment's relevance")
_TURN = later("Its subtopic's turn")

_SENTENCE_LENGTH_WEIGHT = 0.4
_PASSAGE_LENGTH_WEIGHT = 0.7
_MEMBERSHIP = 0.3  # what a sentence earns by its subtopic alone, with no word of the query
_REPEATED_SUBTOPIC = 0.8  # what a subtopic is worth each time that it has given a sentence
_RARE_WORDS = 0.3  # the power of a word's rarity, in the query
_OVERVIEW_LENGTH_WEIGHT = 0.6
_RELATED = 0.003  # of the best match, which is a product of several cosines


@dataclass(frozen=True, eq=False)
class Plan:
    """What the method makes of a query, before it takes any sentence."""

    asked: bool  # false for an overview
    expansion: dict[str, str]  # the word that was added for each word of the query
    relevance: NDArray[np.float64]  # (questions, subtopics); 0 where a subtopic is dropped
    nearness: NDArray[np.float64]  # (questions, sentences)
    kept: list[int]  # the subtopics that may give sentences, the most important first
    segment_relevance: NDArray[np.float64] | None = None  # (questions, segments), when tuned


def plan(model: Subtopics, query: Query, settings: SubtopicSettings) -> Plan:
    """Expand the query, then filter and rank the subtopics."""
    text = model.text
    questions = asked_words(text, query) if settings.tuned else [text.words.known(query.all_words)]
    if not any(questions):
        return _overview_plan(model, query.among, settings)
    asked = list(dict.fromkeys(word for words in questions for word in words))
    related = model.related_words(asked) if settings.expansion else {}
    expansion = {text.words.names[word]: text.words.names[new] for word, new in related.items()}
    rarities = text.index.rarities if settings.tuned else np.ones(len(text.words.names))
    vectors = np.zeros((len(questions), len(rarities)))
    for vector, words in zip(vectors, questions, strict=True):
        for word in related.keys() & words:
            # An added word never counts for more than the one that brought it.
            share = settings.expansion * min(rarities[word] / rarities[related[word]], 1)
            vector[related[word]] = max(vector[related[word]], share)
        vector[words] = np.bincount(words)[words]

    if settings.tuned:
        return _tuned_plan(model, vectors, expansion, query.among, settings.subtopics)
    nearness = unit_rows(text.words.counts) @ (vectors[0] / np.linalg.norm(vectors[0]))
    relevance = np.zeros(len(model.sizes))
    np.maximum.at(relevance, model.sentence_subtopics, nearness)
    kept = _best(np.where(relevance > 0, model.sizes, 0), settings.subtopics)
    return Plan(True, expansion, _only(relevance, kept)[None], nearness[None], kept)


def _tuned_plan(
    model: Subtopics,
    questions: NDArray[np.float64],
    expansion: dict[str, str],
    among: NDArray[np.bool_] | None,
    most_kept: int,
) -> Plan:
    """Judge a subtopic by all of its words together, not by its best sentence or its size."""
    rarities = model.text.index.rarities
    asked = (questions * rarities**_RARE_WORDS).T

    def match(counts: sparse.csr_array, length_weight: float) -> NDArray[np.float64]:
        products = _normalised(weighted(counts, rarities), length_weight) @ asked
        return np.array([over_highest(row) for row in products.T])

    in_scope = np.bincount(model.sentence_subtopics, among) > 0
    matches = match(model.counts, _PASSAGE_LENGTH_WEIGHT) * in_scope
    relevance = np.array([_only(row, _best(row, most_kept)) for row in matches.tolist()])
    return Plan(
        True,
        expansion,
        relevance,
        match(model.text.words.counts.sign(), _SENTENCE_LENGTH_WEIGHT),
        _best(relevance.max(axis=0), len(model.sizes)),
        match(model.segment_counts, _PASSAGE_LENGTH_WEIGHT),
    )


def _overview_plan(
    model: Subtopics, among: NDArray[np.bool_] | None, settings: SubtopicSettings
) -> Plan:
    """Rank subtopics by size, and their sentences by nearness to their centroid."""
    counts, subtopics = model.text.words.counts, model.sentence_subtopics
    importance = np.bincount(subtopics, among, len(model.sizes)).astype(np.float64)
    centroids, sentences = unit_rows(model.counts), unit_rows(counts)
    if settings.tuned:
        # The text's own centroid stands in for a query, so that asides give way to its subject.
        whole = counts.sign().T @ (np.ones(len(subtopics)) if among is None else among)
        importance = np.sqrt(np.log1p(importance)) * (centroids @ whole)
        centroids = unit_rows(model.counts @ sparse.diags_array(np.sqrt(whole)))
        lengths = length_scale(model.text.words.lengths, _OVERVIEW_LENGTH_WEIGHT)
        sentences = scaled(counts.sign(), lengths)
    entries = sentences.tocoo()
    products = entries.data * centroids[subtopics[entries.row], entries.col]
    nearness = np.bincount(entries.row, products, len(subtopics)).astype(np.float64)
    kept = _best(importance, settings.subtopics)
    relevance = _only(over_highest(importance), kept)
    return Plan(False, {}, relevance[None], nearness[None], kept)


def _best(values: ArrayLike, count: int) -> list[int]:
    """Return where the `count` highest values above zero are, highest first."""
    values = np.asarray(values)
    return [at for at in np.argsort(-values, kind="stable")[:count].tolist() if values[at] > 0]


def _only(values: ArrayLike, kept: Sequence[int]) -> NDArray[np.float64]:
    return np.where(np.isin(np.arange(np.size(values)), kept), values, 0.0)


def _normalised(vectors: sparse.csr_array, length_weight: float) -> sparse.csr_array:
    """A cosine favours short rows, so divide by only some of each row's length."""
    return scaled(vectors, length_scale(np.sqrt(vectors.power(2).sum(axis=1)), length_weight))


def fit(text: Text, settings: SubtopicSettings, _seed: int) -> Work[Subtopics]:
    return fit_subtopics(text, settings)


def score(model: Subtopics, material: Material, settings: SubtopicSettings) -> Work[Ranking]:
    query = material.query
    yield Progress(tr("Scoring sentences"))
    text, subtopics = model.text, model.sentence_subtopics
    planned = plan(model, query, settings)

    def describe(sentence: int) -> list[tuple[str, str]]:
        subtopic, words = int(subtopics[sentence]), text.words.names_in(sentence)
        rows = [
            (tr("Subtopic {number}", number=subtopic + 1), ", ".join(model.top_words(subtopic)))
        ]
        if added := [f"{old} → {new}" for old, new in planned.expansion.items() if new in words]:
            rows.append((tr("Added to the query"), ", ".join(added)))
        return rows

    passed_over = {
        NO_WORDS: text.words.lengths == 0,
        later("Its subtopic is not one of those kept."): ~np.isin(subtopics, planned.kept),
    }
    gains = _weighed(model, planned, query, settings) if settings.tuned else _rounds(model, planned)
    if settings.tuned and planned.asked:
        passed_over |= non_answers(text, query, gains, _RELATED)
    notes = query_notes(text, query) if settings.tuned or not planned.asked else []
    return Ranking(gains, notes, model.curve, describe, passed_over, brevity=settings.brevity)


def _rounds(model: Subtopics, planned: Plan) -> Callable[[Sequence[int]], Gains]:
    """The source's selection: each kept subtopic in turn gives its nearest sentence."""
    subtopics, kept = model.sentence_subtopics, np.array(planned.kept, np.int64)
    near = _NEAR_QUERY if planned.asked else _NEAR_CENTRE

    def gains(chosen: Sequence[int]) -> Gains:
        given = np.bincount(subtopics[list(chosen)], minlength=len(model.sizes))
        queue = kept[np.argsort(given[kept], kind="stable")]
        turns = np.zeros(len(model.sizes))
        turns[queue] = 2 * np.arange(len(queue), 0, -1)  # a place outweighs any cosine
        return {near: planned.nearness[0], _TURN: turns[subtopics]}

    return gains


def _weighed(
    model: Subtopics, planned: Plan, query: Query, settings: SubtopicSettings
) -> Callable[[Sequence[int]], Gains]:
    """Soft rounds: a subtopic that has spoken yields to others, unless it is far more relevant."""
    subtopics = model.sentence_subtopics
    if planned.segment_relevance is None:
        factors = {_NEAR_CENTRE: planned.nearness, _SUBTOPIC: planned.relevance[:, subtopics]}
    else:
        factors = {
            _NEAR_QUERY: (_MEMBERSHIP + planned.nearness) / (_MEMBERSHIP + 1),
            _SUBTOPIC: planned.relevance[:, subtopics] ** 2,
            _SEGMENT: planned.segment_relevance[:, model.sentence_segments],
        }

    def turns(chosen: Sequence[int]) -> Gains:
        given = np.bincount(subtopics[list(chosen)], minlength=len(model.sizes))
        return {_TURN: np.asarray(_REPEATED_SUBTOPIC ** given[subtopics])}

    # Its segment already gives each sentence a context.
    return answer_each(model.text, query, factors, settings.relevance, turns, in_context=False)


METHOD = shortlisting(
    Method(
        id="subtopic",
        name=later("Subtopics"),
        about=later("Groups passages into subtopics, and takes a sentence from each in turn."),
        presets={
            "tuned": SubtopicSettings(),
            "published": SubtopicSettings(
                scoring="published", threshold=0.15, shortest_segment=0, subtopics=8, expansion=1.0
            ),
        },
        fit=fit,
        score=score,
        curve=(later("Merges"), later("Similarity")),
    )
)
