"""Erkan and Radev's continuous LexRank: PageRank on the graph of cosines between sentences."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.index import over_highest
from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.messages import later, tr
from yoten.settings import Settings, setting
from yoten.summaries.baselines.fixed_ranking import fixed_ranking
from yoten.summaries.method import Method, Ranking
from yoten.work import Progress, Work

_TOLERANCE = 1e-6
_MOST_ITERATIONS = 200


@dataclass(frozen=True)
class LexRankSettings(Settings):
    jump: float = setting(
        0.15,
        "Random jump",
        "How often the walk between similar sentences restarts anywhere.",
        bounds=(0.01, 1.0),
    )


@dataclass(frozen=True, eq=False)
class Centrality:
    shares: NDArray[np.float64]  # of the walk's time; 0 for a sentence with no words
    curve: list[tuple[float, float]]


def walk(vectors: sparse.csr_array, jump: float) -> Work[Centrality]:
    """Find the stationary distribution over unit rows.

    The graph is V·Vᵀ and is never formed, so an iteration is linear in the number of words.
    """
    has_words = np.diff(vectors.indptr) > 0
    anywhere = has_words / max(int(has_words.sum()), 1)
    degrees = np.where(has_words, vectors @ vectors.sum(axis=0), 1.0)
    shares = anywhere
    curve: list[tuple[float, float]] = []
    for iteration in range(1, _MOST_ITERATIONS + 1):
        moved = jump * anywhere + (1 - jump) * (vectors @ ((shares / degrees) @ vectors))
        change = float(np.abs(moved - shares).sum())
        shares = moved
        curve.append((iteration, change))
        yield Progress(tr("Ranking sentences"), iteration, point=curve[-1])
        if change < _TOLERANCE:
            break
    return Centrality(shares, curve)


def fit(text: Text, settings: LexRankSettings, _seed: int) -> Work[Centrality]:
    return text.shared(("lexrank", settings.jump), lambda: walk(text.index.vectors, settings.jump))


def score(centrality: Centrality, query: Query, _settings: LexRankSettings) -> Work[Ranking]:
    shares = centrality.shares
    scores = np.where(shares > 0, over_highest(shares), -np.inf)
    return fixed_ranking(later("Centrality"), scores, query, centrality.curve)


METHOD = Method(
    id="lexrank",
    name=later("LexRank"),
    about=later("A baseline: the sentences that are most like the others."),
    presets={"tuned": LexRankSettings(), "published": LexRankSettings()},
    fit=fit,
    score=score,
    curve=(later("Iteration"), later("Change")),
)
