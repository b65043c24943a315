"""The baselines that rank a sentence by its place in a graph.

No graph of sentences is ever formed: it is a product V·Vᵀ, so a step is linear in the text.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.index import over_highest
from yoten.analysis.text import Text
from yoten.messages import later, tr
from yoten.settings import Settings, setting
from yoten.summaries.baselines.fixed_ranking import Fixed, fixed_method
from yoten.work import Progress, Work

_TOLERANCE = 1e-6
_MOST_ITERATIONS = 200
_CURVE = (later("Iteration"), later("Change"))

_Step: TypeAlias = Callable[[NDArray[np.float64]], NDArray[np.float64]]


@dataclass(frozen=True)
class WalkSettings(Settings):
    jump: float = setting(
        0.15,
        "Random jump",
        "How often the walk between similar sentences restarts anywhere.",
        bounds=(0.01, 1.0),
    )


def _lexrank(text: Text, settings: WalkSettings) -> Work[Fixed]:
    """Erkan and Radev's continuous LexRank: PageRank on the cosines of TF-IDF."""
    vectors = text.index.vectors
    return _walk(vectors, lambda shares: vectors @ (shares @ vectors), settings.jump)


def _pagerank(text: Text, settings: WalkSettings) -> Work[Fixed]:
    """An edge weighs the number of words that two different sentences share."""
    holds = text.words.counts.sign()
    own = np.diff(holds.indptr)
    return _walk(holds, lambda shares: holds @ (shares @ holds) - own * shares, settings.jump)


def _hits(text: Text, _settings: Settings) -> Work[Fixed]:
    """Kleinberg's HITS, with sentences as the hubs and their words as the authorities."""
    holds = text.words.counts.sign()
    return _settle(holds, lambda hubs: _as_shares(holds @ (hubs @ holds)))


def _walk(vectors: sparse.csr_array, along_edges: _Step, jump: float) -> Work[Fixed]:
    anywhere = _evenly(vectors)
    degrees = along_edges(np.ones(len(anywhere)))
    per_edge = np.divide(1, degrees, out=np.zeros(len(degrees)), where=degrees > 0)

    def step(shares: NDArray[np.float64]) -> NDArray[np.float64]:
        walked = (1 - jump) * along_edges(shares * per_edge)
        return walked + (1 - float(walked.sum())) * anywhere  # from a dead end, it always jumps

    return _settle(vectors, step)


def _settle(vectors: sparse.csr_array, step: _Step) -> Work[Fixed]:
    """Repeat `step` until the sentences' shares stop changing."""
    shares = start = _evenly(vectors)
    curve: list[tuple[float, float]] = []
    while len(curve) < _MOST_ITERATIONS and (not curve or curve[-1][1] >= _TOLERANCE):
        before, shares = shares, step(shares)
        curve.append((len(curve) + 1, float(np.abs(shares - before).sum())))
        yield Progress(tr("Ranking sentences"), len(curve), point=curve[-1])
    return Fixed(later("Centrality"), np.where(start > 0, over_highest(shares), -np.inf), curve)


def _evenly(vectors: sparse.csr_array) -> NDArray[np.float64]:
    """Equal shares for the sentences that have words."""
    return _as_shares((np.diff(vectors.indptr) > 0).astype(np.float64))


def _as_shares(values: NDArray[np.float64]) -> NDArray[np.float64]:
    return values / (float(values.sum()) or 1)


LEXRANK = fixed_method(
    "lexrank",
    later("LexRank"),
    later("A baseline: the sentences that are most like the others."),
    _lexrank,
    WalkSettings(),
    _CURVE,
)
PAGERANK = fixed_method(
    "pagerank",
    later("PageRank"),
    later("A baseline: the sentences that share the most words with the others."),
    _pagerank,
    WalkSettings(),
    _CURVE,
)
HITS = fixed_method(
    "hits",
    later("HITS"),
    later("A baseline: the sentences that hold the words of other good sentences."),
    _hits,
    Settings(),
    _CURVE,
)
