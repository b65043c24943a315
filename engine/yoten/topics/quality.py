"""Whether topics can be trusted: coherence, stability across seeds, and how many to ask for."""

import dataclasses
from collections.abc import Iterable, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.features import Features
from yoten.messages import InputError, tr
from yoten.models.rows import unit_rows
from yoten.topics.model import TopicFit, TopicSettings, fit_topics, nth_seed
from yoten.topics.report import RELEVANCE, Suggestion, Trial
from yoten.work import Progress, Work

T = TypeVar("T")

CANDIDATES = (2, 3, 4, 6, 8, 10, 15, 20, 30, 50)
_COHERENT_WORDS = 10
_SAME_TOPIC = 0.5  # the cosine of two topics' distinctive features
_ROWS_PER_TOPIC = 4
_FEWEST_ROWS = 12
_TRIAL_TOKENS = 200_000
_HELD_OUT_SHARE = 0.2
_HELD_OUT_TOKENS = 20_000
_TRIAL_REPEATS = 3  # for a text small enough to afford them
_BACKGROUND = 0.1  # of every prediction, since sparse topics give most words no chance
_ENOUGH_GAIN = 0.8  # of the best gain in held-out fit over having no topics
_SLIGHT_GAIN = 0.01  # in nats per token
_AS_COHERENT = 0.01


def top_features(fit: TopicFit, topic: int, relevance: float, count: int) -> NDArray[np.int32]:
    """Rank by Sievert and Shirley's relevance, then by frequency."""
    entries = slice(*fit.counts.indptr[topic : topic + 2])
    features, counts = fit.counts.indices[entries], fit.counts.data[entries]
    scores = (np.log(counts) - (1 - relevance) * np.log(fit.totals[features])).round(6)
    return np.asarray(features[np.lexsort((features, -counts, -scores))[:count]])


def coherences(fit: TopicFit, features: Features) -> NDArray[np.float64]:
    """Return each topic's mean NPMI: how much more than by chance its top features share rows."""
    holders = features.counts.sign().tocsc()
    found = np.zeros(len(fit.sizes))
    for topic in range(len(found)):
        top = holders[:, top_features(fit, topic, RELEVANCE, _COHERENT_WORDS)]
        together = (top.T @ top).toarray() / len(features)
        first, second = np.triu_indices(len(together), 1)
        joint, alone = together[first, second], together.diagonal()
        with np.errstate(divide="ignore", invalid="ignore"):
            npmi = np.log(joint / (alone[first] * alone[second])) / -np.log(joint)
        if len(joint):
            found[topic] = np.where(joint == 0, -1, np.where(joint == 1, 0, npmi)).mean()
    return found


def returns(
    fit: TopicFit, features: Features, model: str, settings: TopicSettings, seed: int, runs: int
) -> Work[NDArray[np.int64]]:
    """Fit `runs` more times, and count those in which each topic of `fit` has its own twin."""
    from scipy.optimize import linear_sum_assignment

    ours, counted = _distinctive(fit), np.zeros(settings.topics, np.int64)
    for run in range(runs):
        fitting = fit_topics(features, model, settings, nth_seed(seed, run + 1))
        other = yield from _as_step(fitting, Progress(tr("Checking stability"), run, runs))
        cosines = (ours @ _distinctive(other).T).toarray()
        counted += cosines[linear_sum_assignment(cosines, maximize=True)] >= _SAME_TOPIC
    return counted


def _distinctive(fit: TopicFit) -> sparse.csr_array:
    """What each topic holds beyond its fair share: common words would make all topics alike."""
    excess = fit.counts.copy()
    shares = np.repeat(fit.sizes / fit.sizes.sum(), np.diff(excess.indptr))
    # The root keeps one frequent word from deciding alone.
    excess.data = np.sqrt(np.maximum(excess.data - shares * fit.totals[excess.indices], 0))
    return unit_rows(excess)


def suggest(
    features: Features, model: str, settings: TopicSettings, seed: int, candidates: Sequence[int]
) -> Work[Suggestion]:
    """Fit each number of topics to most of the rows, and test it on the others."""
    rows = np.random.default_rng(seed).permutation(np.flatnonzero(features.lengths))
    if len(rows) < _FEWEST_ROWS:
        raise InputError("There is too little text to compare numbers of topics.")
    read = np.cumsum(features.lengths[rows])
    held = min(int(np.searchsorted(read, _HELD_OUT_TOKENS)) + 1, int(len(rows) * _HELD_OUT_SHARE))
    end = max(int(np.searchsorted(read, read[held] + _TRIAL_TOKENS)), held + _FEWEST_ROWS)
    training = _packed(features, map(features.row, rows[held:end].tolist()))
    seen, unseen = _halves(training, map(features.row, rows[:held].tolist()))
    if not len(unseen.ids):
        raise InputError("There is too little text to compare numbers of topics.")
    sizes = sorted(set(candidates))
    sizes = [size for size in sizes if size * _ROWS_PER_TOPIC <= len(training)] or sizes[:1]
    repeats = int(np.clip(_TRIAL_TOKENS // len(training.ids), 1, _TRIAL_REPEATS))
    background = np.bincount(training.ids, minlength=len(features.names)) / len(training.ids)

    trials = []
    for done, size in enumerate(sizes):
        step, measured = Progress(tr("Trying numbers of topics"), done, len(sizes)), []
        for run in range(repeats):
            sized = dataclasses.replace(settings, topics=size)
            fit = yield from _as_step(fit_topics(training, model, sized, nth_seed(seed, run)), step)
            coherence = np.average(coherences(fit, training), weights=fit.sizes)
            measured.append((coherence, _perplexity(fit, seen, unseen, background)))
        trials.append(Trial(size, *np.mean(measured, axis=0).tolist()))
    suggestion = recommend(trials, float(np.exp(-np.log(background[unseen.ids]).mean())))
    if end >= len(rows):
        return suggestion
    note = tr("The trials read a sample: {share:.0%} of the text.", share=end / len(rows))
    return dataclasses.replace(suggestion, notes=(note,))


def recommend(trials: Sequence[Trial], without_topics: float) -> Suggestion:
    """Of the trials that predict nearly as well as the best, take the most coherent."""
    gains = np.log(without_topics / np.array([trial.perplexity for trial in trials]))
    has_structure = gains.max() >= _SLIGHT_GAIN
    fitting = [
        trial
        for trial, gain in zip(trials, gains, strict=True)
        if not has_structure or gain >= _ENOUGH_GAIN * gains.max()
    ]
    clearest = max(trial.coherence for trial in fitting)
    chosen = next(trial for trial in fitting if trial.coherence >= clearest - _AS_COHERENT)
    if not has_structure:
        reason = tr(
            "Try {k} topics, whose words go together best. No number of topics helped to predict"
            " text that the model had not seen, so read them with care.",
            k=chosen.topics,
        )
    elif chosen is trials[-1]:
        reason = tr(
            "Try {k} topics. That was the largest number tried, and the best at predicting unseen"
            " text with topics whose words go together. More may do better still.",
            k=chosen.topics,
        )
    else:
        reason = tr(
            "Try {k} topics. Of the numbers that predict unseen text well, it is the smallest"
            " whose topics' words go together as well as any.",
            k=chosen.topics,
        )
    return Suggestion(chosen.topics, reason, tuple(trials))


def _packed(like: Features, rows: Iterable[NDArray[np.int32]]) -> Features:
    listed = list(rows)
    return Features(like.names, np.concatenate(listed), np.cumsum([0, *map(len, listed)]))


def _halves(training: Features, rows: Iterable[NDArray[np.int32]]) -> tuple[Features, Features]:
    """Deal each row's known features into a half to infer its topics from, and one to predict."""
    known = [row[training.row_frequencies[row] > 0][:_HELD_OUT_TOKENS] for row in rows]
    return _packed(training, (r[::2] for r in known)), _packed(training, (r[1::2] for r in known))


def _perplexity(
    fit: TopicFit, seen: Features, unseen: Features, background: NDArray[np.float64]
) -> float:
    theta = np.repeat(fit.infer(seen), unseen.lengths, axis=0)
    phi = fit.counts[:, unseen.ids].toarray().T / np.maximum(fit.sizes, 1e-12)
    chances = (1 - _BACKGROUND) * (theta * phi).sum(axis=1) + _BACKGROUND * background[unseen.ids]
    return float(np.exp(-np.log(chances).mean()))


def _as_step(work: Work[T], step: Progress) -> Work[T]:
    """Report all of `work` as one step of something longer."""
    try:
        while True:
            next(work)
            yield step
    except StopIteration as end:
        result: T = end.value
        return result
    finally:
        work.close()
