"""Summaries from the fully sparse topic model (Shao and Zhang)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.text import Text
from yoten.messages import later, tr
from yoten.models.fstm import FstmModel, fit_fstm
from yoten.settings import Settings, setting
from yoten.summaries.material import Material
from yoten.summaries.method import Gains, Method, Ranking
from yoten.summaries.redundancy import REDUNDANCY
from yoten.summaries.topical.asking import Asked, Reply, questions_of
from yoten.summaries.topical.replies import (
    NO_WORDS,
    crowding_notes,
    listed,
    ranking_of,
    strongest,
    topics_for,
    topics_setting,
)
from yoten.work import Progress, Work

_TOPIC_WORDS = later("Words of the main topics")
_DIRECT = later("Best sentence of a main topic")

_FEW_DOCUMENTS = 20


@dataclass(frozen=True)
class FstmSettings(Settings):
    topics: int = topics_setting()
    query_share: float = setting(
        0.5,
        "Weight of the query",
        "How far the query, rather than the whole text, decides which topics matter.",
        bounds=(0.0, 1.0),
    )
    main_share: float = setting(
        0.1,
        "Share of a main topic (λ)",
        "Every topic with a larger share gives its best sentence first.",
        bounds=(0.0, 1.0),
    )
    top_words: int = setting(
        100,
        "Words per topic (N)",
        "How many of each topic's likeliest words count toward a sentence's score.",
        bounds=(1, 10_000),
    )
    brevity: float = setting(
        0.25,
        "Brevity",
        "At 0 a sentence scores by the sum over its words, and at 1 by their mean.",
        bounds=(0.0, 1.0),
    )
    passage: int = setting(
        4,
        "Sentences per passage",
        "With fewer than 20 documents, the model learns from passages of this many sentences.",
        bounds=(1, 1_000),
    )
    iterations: int = setting(
        100, "Iterations", "How many times the model passes over the text.", bounds=(1, 1_000)
    )
    steps: int = setting(
        10,
        "Frank-Wolfe steps",
        "Each step lets a passage take one more topic.",
        bounds=(0, 200),
    )


_PUBLISHED = FstmSettings(
    topics=10,
    query_share=0.0,
    main_share=0.1,
    top_words=20,
    brevity=0.0,
    passage=5,
    iterations=20,
    steps=10,
)


@dataclass(frozen=True, eq=False)
class SparseTopics:
    text: Text
    fitted: FstmModel

    @property
    def curve(self) -> Sequence[tuple[float, float]]:
        return self.fitted.curve

    @property
    def converged(self) -> bool:
        return self.fitted.converged

    def top_words(self, topic: int, count: int) -> list[str]:
        return strongest(self.text.words.names, self.fitted.beta[[topic]], count)

    def shares(self, sentence: int) -> NDArray[np.float64]:
        return np.asarray(self.fitted.infer(self.text.words.counts[[sentence]]).toarray()[0])

    def theta(self, words: NDArray[np.int32] | Sequence[int]) -> NDArray[np.float64]:
        counts = np.bincount(words, minlength=len(self.text.words.names)).astype(np.float64)
        return np.asarray(self.fitted.infer(sparse.csr_array(counts[None])).toarray()[0])

    @cached_property
    def wordings(self) -> NDArray[np.int64]:
        """The same number for sentences that are the same."""
        numbers: dict[str, int] = {}
        return np.array([numbers.setdefault(each, len(numbers)) for each in self.text.sentences])


def fit(text: Text, settings: FstmSettings, seed: int) -> Work[SparseTopics]:
    text.require_words()
    topics = topics_for(len(text), settings.topics)

    def make() -> Work[SparseTopics]:
        fitted = yield from fit_fstm(
            text.words.grouped(_training_rows(text, settings.passage)).counts,
            topics=topics,
            iterations=settings.iterations,
            steps=settings.steps,
            seed=seed,
        )
        return SparseTopics(text, fitted)

    key = (SparseTopics, topics, settings.passage, settings.iterations, settings.steps, seed)
    return text.shared(key, make)


def _training_rows(text: Text, passage: int) -> NDArray[np.int64]:
    """Return the first sentence of each training row, then the number of sentences."""
    if len(text.documents) >= _FEW_DOCUMENTS:
        return text.first_sentences
    firsts = text.first_of_runs
    places = np.arange(len(text)) - firsts[:-1].repeat(np.diff(firsts))
    return np.append(np.flatnonzero(places % passage == 0), len(text))


def score(model: SparseTopics, material: Material, settings: FstmSettings) -> Work[Ranking]:
    text, questions, replies = model.text, questions_of(material), []
    beta = _largest_in_rows(model.fitted.beta, settings.top_words)
    standing_for: dict[int, int] = {}
    for asked in questions:
        yield Progress(tr("Scoring sentences"))
        reply, best_of = _reply(model, beta, asked, settings)
        replies.append(reply)
        standing_for |= best_of
    notes = crowding_notes(settings.topics, len(text.words.names))
    ranking = ranking_of(model, questions, replies, notes, topic_of=standing_for.get)
    content, fitted = text.words.lengths, model.fitted
    filled = f"θ {fitted.theta_sparsity[-1]:.1%}, β {fitted.beta_sparsity[-1]:.1%}"
    return replace(
        ranking,
        describe=lambda at: [*ranking.describe(at), (tr("Non-zeros in the model"), filled)],
        tie_break=content / np.maximum(np.maximum(text.word_counts, 1) - content, 0.5),
    )


def _reply(
    model: SparseTopics, beta: sparse.csr_array, asked: Asked, settings: FstmSettings
) -> tuple[Reply, dict[int, int]]:
    """Each main topic's best sentence, then Score(S), without repeats.

    Also return the topic of which each of those first sentences is the best.
    """
    words = model.text.words
    wanted, notes = asked.known_words(words)
    if not settings.query_share:
        wanted, notes = [], [tr("This method does not use the query.")] if asked.query else []
    theta = model.theta(words.take(np.flatnonzero(asked.evidence)).ids)
    if wanted:
        theta += settings.query_share * (model.theta(wanted) - theta)
    scale = np.maximum(words.lengths, 1) ** -settings.brevity
    chances = beta.T @ theta
    scores = words.counts @ chances * scale
    direct, best_of = np.zeros(len(scores)), {}
    main = [topic for topic in np.argsort(theta).tolist() if theta[topic] > settings.main_share]
    for place, topic in enumerate(main, 1):
        best = int(np.argmax(words.counts @ beta[[topic]].toarray()[0] * scale * asked.evidence))
        # Steps of the highest score put these ahead of the rest, the largest topic first.
        direct[best], best_of[best] = place * scores.max(), topic

    def gains(chosen: Sequence[int]) -> Gains:
        repeats = np.where(np.isin(model.wordings, model.wordings[list(chosen)]), -np.inf, 0.0)
        return {_TOPIC_WORDS: scores, _DIRECT: direct, REDUNDANCY: repeats}

    def in_words(sentence: int, _before: Sequence[int]) -> list[str]:
        held = sparse.csr_array(words.counts[[sentence]].toarray() * chances)
        said = [tr("Each main topic gives its best sentence first, and this is one of those.")]
        if telling := listed(strongest(words.names, held, held.nnz)):
            said.append(tr("It scores most by the words “{words}”.", words=telling))
        return said[sentence not in best_of :]

    passed_over = {NO_WORDS: words.lengths == 0}
    return Reply(gains, theta, not wanted, in_words, notes, passed_over), best_of


def _largest_in_rows(matrix: sparse.csr_array, count: int) -> sparse.csr_array:
    rows = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    order = np.lexsort((matrix.indices, -matrix.data, rows))
    kept = order[np.arange(len(order)) - matrix.indptr[rows] < count]
    return sparse.csr_array((matrix.data[kept], (rows[kept], matrix.indices[kept])), matrix.shape)


METHOD = Method(
    id="fstm",
    name=later("FSTM"),
    about=later("Finds sparse topics, and takes the sentences that are richest in their words."),
    presets={"tuned": FstmSettings(), "published": _PUBLISHED},
    fit=fit,
    score=score,
    curve=(later("Iteration"), later("Log-likelihood")),
    stochastic=True,
    reads={"tuned": "one language"},
)
