"""Summaries from the fully sparse topic model (Shao and Zhang)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.text import Text
from yoten.messages import later, tr
from yoten.models.checks import MAX_TOPICS
from yoten.models.fstm import FstmModel, fit_fstm
from yoten.settings import MAX_SEED, setting
from yoten.summaries.material import Material
from yoten.summaries.method import Gains, Method, Ranking
from yoten.summaries.redundancy import REDUNDANCY
from yoten.summaries.topical.scoring import (
    NO_WORDS,
    ModelSettings,
    answer_each,
    asked_words,
    length_scale,
    non_answers,
    query_notes,
    relevance_setting,
    strongest,
    topics_setting,
)
from yoten.summaries.topical.shortlist import shortlisting
from yoten.work import Progress, Work

_TOPIC_WORDS = later("Words of the main topics")
_QUERY_WORDS = later("Words of the query's topics")
_DIRECT = later("Best sentence of a main topic")

_FEW_DOCUMENTS = 20
_PASSAGE = 5  # sentences, where published scoring has too few documents
_SENTENCES_PER_TOPIC = 1.5
_LENGTH_WEIGHT = 0.3
_REPEATED_WORD = 0.7  # what a word is worth each time that an overview says it again
_RARE_WORDS = 0.5  # the power of a word's rarity, in a query's Score(S)
_QUERY_STEPS = 10
_OVERVIEW_STEPS = 30


@dataclass(frozen=True)
class FstmSettings(ModelSettings):
    topics: int = topics_setting()
    relevance: float = relevance_setting(0.8)
    fits: int = setting(
        6,
        "Fits",
        "With tuned scoring, how many independent fits are averaged. More are steadier and slower.",
        bounds=(1, 64),
    )
    iterations: int = setting(
        4, "Iterations", "How many times the model passes over the text.", bounds=(1, 1_000)
    )
    steps: int = setting(
        4,
        "Frank-Wolfe steps",
        "Each step lets a passage take one more topic.",
        bounds=(0, 200),
    )
    top_words: int = setting(
        100,
        "Words per topic (N)",
        "How many of each topic's likeliest words count toward a sentence's score.",
        bounds=(1, 10_000),
    )
    main_share: float = setting(
        0.1,
        "Share of a main topic (λ)",
        "With published scoring, every topic with a larger share of the text gives a sentence.",
        bounds=(0.0, 1.0),
    )


@dataclass(frozen=True, eq=False)
class SparseTopics:
    text: Text
    fits: tuple[FstmModel, ...]
    top_words: tuple[sparse.csr_array, ...]  # each fit's β, cut to its topics' likeliest words

    def word_chances(self, counts: sparse.csr_array, steps: int) -> sparse.csr_array:
        """Infer θ for each row of `counts`; return Σ_k θ_k β_kv, as a mean over the fits."""
        pairs = zip(self.fits, self.top_words, strict=True)
        return sum(each.infer(counts, steps) @ beta for each, beta in pairs) / len(self.fits)

    def describe(self, sentence: int) -> list[tuple[str, str]]:
        """Show the sentence's three largest topics in the first fit, and how sparse that is."""
        first, words = self.fits[0], self.text.words
        theta = first.infer(words.counts[[sentence]])
        largest = sorted(zip(theta.data.tolist(), theta.indices.tolist(), strict=True))[:-4:-1]
        rows = [
            (
                tr("Topic {number} ({share:.0%})", number=topic + 1, share=share),
                ", ".join(strongest(words.names, first.beta[[topic]])),
            )
            for share, topic in largest
        ]
        filled = f"θ {first.theta_sparsity[-1]:.1%}, β {first.beta_sparsity[-1]:.1%}"
        return [*rows, (tr("Non-zeros in the model"), filled)]


def fit(text: Text, settings: FstmSettings, seed: int) -> Work[SparseTopics]:
    text.require_words()
    automatic = min(max(round(len(text) / _SENTENCES_PER_TOPIC), 2), MAX_TOPICS)
    topics = settings.topics or automatic
    count = settings.fits if settings.tuned else 1

    def make_fits() -> Work[tuple[FstmModel, ...]]:
        fits: list[FstmModel] = []
        for number in range(count):
            work = fit_fstm(
                text.words.grouped(_training_rows(text, number, settings.tuned)).counts,
                topics=topics,
                iterations=settings.iterations,
                steps=settings.steps,
                seed=(seed * count + number) % MAX_SEED,
            )
            fits.append((yield from _as_share(work, number, count)))
        return tuple(fits)

    key = (FstmModel, settings.tuned, count, topics, settings.iterations, settings.steps, seed)

    def make() -> Work[SparseTopics]:
        fits = yield from text.shared(key, make_fits)
        cut = tuple(_largest_in_rows(each.beta, settings.top_words) for each in fits)
        return SparseTopics(text, fits, cut)

    return text.shared((key, settings.top_words), make)


def _training_rows(text: Text, fit_number: int, tuned: bool) -> NDArray[np.int64]:
    """Return the first sentence of each training row, then the number of sentences."""
    if not tuned and len(text.documents) >= _FEW_DOCUMENTS:
        return text.first_sentences
    # Fits take turns at passages of one, two and three sentences, cut in different places.
    size = 1 + fit_number % 3 if tuned else _PASSAGE
    place = np.arange(len(text)) - text.first_sentences[text.sentence_documents]
    starts = (place == 0) | ((place + fit_number // 3) % size == 0)
    return np.append(np.flatnonzero(starts), len(text))


def _as_share(work: Work[FstmModel], number: int, count: int) -> Work[FstmModel]:
    """Report one fit as a share of `count`. Only the first draws the curve."""
    while True:
        try:
            step = next(work)
        except StopIteration as end:
            model: FstmModel = end.value
            return model
        point = None if number else step.point
        yield Progress(step.stage, number * step.total + step.done, count * step.total, point)


def _largest_in_rows(matrix: sparse.csr_array, count: int) -> sparse.csr_array:
    rows = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    order = np.lexsort((matrix.indices, -matrix.data, rows))
    kept = order[np.arange(len(order)) - matrix.indptr[rows] < count]
    return sparse.csr_array((matrix.data[kept], (rows[kept], matrix.indices[kept])), matrix.shape)


def score(model: SparseTopics, material: Material, settings: FstmSettings) -> Work[Ranking]:
    query = material.query
    text = model.text
    yield Progress(tr("Scoring sentences"))
    notes, tie_break = query_notes(text, query), None
    passed_over = {NO_WORDS: text.words.lengths == 0}
    if not settings.tuned:
        notes = [tr("This method does not use the query.")] if query else []
        gains = _main_topics_first(model, settings)
        content = text.words.lengths
        tie_break = content / np.maximum(np.maximum(text.word_counts, 1) - content, 0.5)
    elif questions := asked_words(text, query):
        factors = {_QUERY_WORDS: _query_scores(model, questions)}
        gains = answer_each(text, query, factors, settings.relevance)
        passed_over |= non_answers(text, query, gains)
    else:
        gains = _tuned_overview(model, query.among)
    if settings.topics > len(text.words.names):
        notes.append(tr("There are more topics than the text can fill, so some are empty."))
    return Ranking(
        gains,
        notes,
        model.fits[0].curve,
        model.describe,
        passed_over,
        tie_break=tie_break,
        brevity=settings.brevity,
    )


def _pooled(text: Text, among: NDArray[np.bool_] | None = None) -> sparse.csr_array:
    """The whole selection as one row of counts."""
    weights = np.ones(len(text)) if among is None else among
    return sparse.csr_array((text.words.counts.T @ weights)[None])


def _main_topics_first(
    model: SparseTopics, settings: FstmSettings
) -> Callable[[Sequence[int]], Gains]:
    """The source's algorithm: each main topic's best sentence, then Score(S), without repeats."""
    text, counts, beta = model.text, model.text.words.counts, model.top_words[0]
    theta = model.fits[0].infer(_pooled(text)).toarray()[0]
    scores = counts @ (beta.T @ theta)
    direct = np.zeros(len(text))
    main = [topic for topic in np.argsort(theta).tolist() if theta[topic] > settings.main_share]
    for place, topic in enumerate(main, 1):
        # Steps of the highest score put these ahead of the rest, the largest topic first.
        direct[np.argmax(counts @ beta[[topic]].toarray()[0])] = place * scores.max()
    numbers: dict[str, int] = {}
    wordings = np.array([numbers.setdefault(each, len(numbers)) for each in text.sentences])

    def gains(chosen: Sequence[int]) -> Gains:
        repeats = np.where(np.isin(wordings, wordings[list(chosen)]), -np.inf, 0.0)
        return {_TOPIC_WORDS: scores, _DIRECT: direct, REDUNDANCY: repeats}

    return gains


def _query_scores(model: SparseTopics, questions: Sequence[Sequence[int]]) -> NDArray[np.float64]:
    """Score(S) under each question's θ, counting a sentence's words once each."""
    words, rarities = model.text.words, model.text.index.rarities
    ids = np.concatenate(questions)
    starts = np.cumsum([0, *map(len, questions)])
    asked = sparse.csr_array((rarities[ids], ids, starts), (len(questions), len(words.names)))
    chances = model.word_chances(asked, _QUERY_STEPS) @ sparse.diags_array(rarities**_RARE_WORDS)
    scores = (chances @ words.counts.sign().T).toarray()
    return np.asarray(scores / length_scale(words.lengths, _LENGTH_WEIGHT))


def _tuned_overview(
    model: SparseTopics, among: NDArray[np.bool_] | None
) -> Callable[[Sequence[int]], Gains]:
    """Score(S) under the selection's θ, where a word fades each time that it is said."""
    words = model.text.words
    chances = model.word_chances(_pooled(model.text, among), _OVERVIEW_STEPS).toarray()[0]
    holds, scale = words.counts.sign(), length_scale(words.lengths, _LENGTH_WEIGHT)
    scores = holds @ chances / scale

    def gains(chosen: Sequence[int]) -> Gains:
        faded = chances * _REPEATED_WORD ** holds[list(chosen)].sum(axis=0)
        return {_TOPIC_WORDS: scores, REDUNDANCY: holds @ faded / scale - scores}

    return gains


METHOD = shortlisting(
    Method(
        id="fstm",
        name=later("FSTM"),
        about=later(
            "Finds sparse topics, and takes the sentences that are richest in their words."
        ),
        presets={
            "tuned": FstmSettings(),
            "published": FstmSettings(
                scoring="published", topics=10, fits=1, iterations=20, steps=10, top_words=20
            ),
        },
        fit=fit,
        score=score,
        curve=(later("Iteration"), later("Log-likelihood")),
        stochastic=True,
    )
)
