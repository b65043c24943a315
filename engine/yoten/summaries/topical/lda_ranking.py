"""Ranking sentences by their LDA topics, whether the features are events or words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.messages import later, tr
from yoten.models.similarity import similarity
from yoten.summaries.method import Gains, Ranking
from yoten.summaries.redundancy import REDUNDANCY, nearest_chosen, novelty
from yoten.summaries.topical.scoring import answer_each, as_parts, length_scale, non_answers
from yoten.summaries.topical.sentence_topics import LdaSettings, SentenceTopics
from yoten.work import Progress, Work

_MATCH = later("Topics shared with the query")
_TYPICAL = later("How common its topics are")
_COVERAGE = later("Topics that the summary lacks")

_CELLS_PER_STEP = 2_000_000  # of any dense array made on the way
_LENGTH_WEIGHT = 0.5
_CHANCE = 0.8  # less than all is taken off, or a term that is in every sentence would match none
_SATURATION = 0.5  # of a term's best match, at which half of its weight is earned
_TYPICALITY = 0.6  # the power of how common a sentence's topics are
_SAID_ONCE = 0.1  # what a word that never recurs adds to its topic, in an overview
_LARGE_TOPICS = 2  # the power of a topic's size, in an overview


@dataclass(frozen=True, eq=False)
class WeightedTerms:
    """One question. A term is one feature, or the several that a word of the query leads to."""

    terms: sparse.csr_array  # (terms, features)
    weights: NDArray[np.float64]

    @classmethod
    def of(cls, features: Sequence[int], weights: NDArray[np.float64]) -> Self:
        """Make a term of each of `features`. `weights` has a value for every feature."""
        entries = (np.ones(len(features)), features, np.arange(len(features) + 1))
        return cls(
            sparse.csr_array(entries, shape=(len(features), len(weights))), weights[list(features)]
        )


def rank_by_topics(
    text: Text,
    model: SentenceTopics,
    questions: Sequence[WeightedTerms],
    query: Query,
    settings: LdaSettings,
    *,
    notes: Sequence[str],
    featureless: str,
    leads: sparse.csr_array | None = None,
) -> Work[Ranking]:
    """Rank by MMR-MD, or give an overview if there is no question.

    `featureless` is the reason for passing over a sentence with no feature. `leads` is
    (words, features), where the features are not the words themselves.
    """
    passed_over = {featureless: model.features.lengths == 0}
    if questions:
        matches = np.zeros((len(questions), len(text)))
        for number, question in enumerate(questions):
            if settings.similarity == "likelihood":
                matches[number] = yield from _likelihood(model, question)
            else:
                matches[number] = yield from _similarity(model, question, settings.similarity)
        if settings.tuned:
            factors = {_MATCH: matches, _TYPICAL: _typicality(model) ** _TYPICALITY}
            gains = answer_each(text, query, factors, settings.relevance)
            passed_over |= non_answers(text, query, gains)
        else:
            gains = _mmr(model, matches[0], settings.relevance)
    elif settings.tuned:
        gains = _tuned_overview(text, model, leads, query.among, settings.relevance)
    else:
        gains = _overview(model)
    return Ranking(
        gains,
        [*notes, *model.notes(settings)],
        model.curve,
        model.describe,
        passed_over,
        brevity=settings.brevity,
    )


def _likelihood(model: SentenceTopics, question: WeightedTerms) -> Work[NDArray[np.float64]]:
    """Score from 0 to 1 by how often each sentence's topics would produce each term."""
    lengths = model.features.lengths
    scale = length_scale(lengths, _LENGTH_WEIGHT)
    total = np.zeros(len(scale))
    step = max(1, _CELLS_PER_STEP // max(len(scale), len(model.sizes)))
    for first in range(0, len(question.weights), step):
        terms = question.terms[first : first + step]
        phi = (terms @ model.by_feature).toarray() / np.maximum(model.sizes, 1)
        expected = model.by_sentence @ phi.T  # Σ_k n_dk · φ_kw
        by_chance = np.outer(lengths / lengths.sum(), expected.sum(axis=0))
        expected = np.maximum(expected - _CHANCE * by_chance, 0) / scale[:, None]
        half = _SATURATION * np.maximum(expected.max(axis=0), 1e-12)
        total += expected / (expected + half) @ question.weights[first : first + step]
        yield Progress(tr("Scoring sentences"))
    return total / float(question.weights.sum())


def _similarity(
    model: SentenceTopics, question: WeightedTerms, measure: str
) -> Work[NDArray[np.float64]]:
    """Sim1, between each θ and the query's topics, as a mean over the chains."""
    weights = question.weights / question.terms.sum(axis=1) @ question.terms
    asked = np.flatnonzero(weights)
    total = np.zeros(len(model.features))
    for chain in model.chains:
        query_topics = chain.query_topics(asked, weights[asked])
        step = _CELLS_PER_STEP // chain.topics
        for first in range(0, len(total), step):
            rows = slice(first, first + step)
            total[rows] += similarity(chain.theta(rows), query_topics, measure)
            yield Progress(tr("Scoring sentences"))
    return total / len(model.chains)


def _mmr(
    model: SentenceTopics, match: NDArray[np.float64], relevance: float
) -> Callable[[Sequence[int]], Gains]:
    return lambda chosen: {
        _MATCH: relevance * match,
        REDUNDANCY: (relevance - 1) * nearest_chosen(model.vectors, chosen),
    }


def _typicality(model: SentenceTopics) -> NDArray[np.float64]:
    """The mean size of a sentence's topics, over that of the whole text's."""
    tokens = np.maximum(model.features.lengths, 1) * len(model.chains)
    usual = model.sizes @ model.sizes / model.sizes.sum()
    return np.asarray(model.by_sentence @ model.sizes / tokens / usual)


def _overview(model: SentenceTopics) -> Callable[[Sequence[int]], Gains]:
    """Gain the fall in KL(text's topics ‖ summary's topics), smoothed as θ is."""
    first, lengths = model.chains[0], model.features.lengths
    shares = model.sizes / model.sizes.sum()

    def gains(chosen: Sequence[int]) -> Gains:
        total = lengths[list(chosen)].sum() + first.topics * first.alpha
        covered = _added_topics(model, chosen, shares, first.alpha)
        return {_COVERAGE: covered - np.log1p(lengths / total)}

    return gains


def _tuned_overview(
    text: Text,
    model: SentenceTopics,
    leads: sparse.csr_array | None,
    among: NDArray[np.bool_] | None,
    relevance: float,
) -> Callable[[Sequence[int]], Gains]:
    """Cover the largest topics first, at the least cost in length."""
    # A topic can be large by one long sentence, or by "I → think". Count the words that recur.
    recurring = np.log(text.words.row_frequencies) + _SAID_ONCE
    sizes = model.by_feature.T @ (recurring if leads is None else recurring @ leads)
    new = novelty(text.words, [], relevance)
    if among is not None:
        sizes *= model.by_sentence.T @ among / np.maximum(model.sizes, 1)
    weights = (sizes / (sizes.max() or 1)) ** _LARGE_TOPICS / len(model.chains)
    scale = length_scale(model.features.lengths, _LENGTH_WEIGHT)
    return lambda chosen: as_parts(
        {_COVERAGE: _added_topics(model, chosen, weights, 1) / scale}, {REDUNDANCY: new(chosen)}
    )


def _added_topics(
    model: SentenceTopics, chosen: Sequence[int], weights: NDArray[np.float64], prior: float
) -> NDArray[np.float64]:
    """How much each sentence would raise Σ_k weight_k · ln(the summary's n_k + prior)."""
    added = model.by_sentence.copy()
    held = model.by_sentence[list(chosen)].sum(axis=0) + prior
    added.data = np.log1p(added.data / held[added.indices])
    return np.asarray(added @ weights)
