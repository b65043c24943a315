"""The signature that every summary method has.

A summary is made in three steps. `fit` never sees the query, so a second question is instant.
`score` gives named gains for every sentence. `selection.select` then takes the best sentence
again and again, so the numbers that explain a choice are the ones that made it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.settings import Preset, Settings
from yoten.work import Work

S = TypeVar("S", bound=Settings)
M = TypeVar("M")

# Named parts, each with a value per sentence, whose sum is what adding that sentence would gain.
# Names are `later` templates. A sum of -inf rules the sentence out.
Gains: TypeAlias = Mapping[str, NDArray[np.float64]]


@dataclass(frozen=True)
class Ranking:
    """A method's view of the sentences, for one query."""

    gains: Callable[[Sequence[int]], Gains]  # given the sentences chosen so far
    notes: Sequence[str] = ()
    convergence: Sequence[tuple[float, float]] = ()
    # What the model holds of one sentence, as (label, text) rows: its topics, say.
    describe: Callable[[int], list[tuple[str, str]]] = field(default=lambda _sentence: [])
    # Sentences that the method's own rules pass over, each mask under its reason (a `later`
    # template). Unlike a gain of -inf, these give way when the user's scope holds nothing else.
    passed_over: Mapping[str, NDArray[np.bool_]] = field(default_factory=dict)
    tie_break: NDArray[np.float64] | None = None  # among equal gains, the lowest wins
    # A limit in sentences would make long ones free. Under it, the gain of a sentence that is
    # longer than the mean is divided by this power of how much longer.
    brevity: float = 0.0
    # Each answers one of several questions, so it may come from a document already quoted.
    answers: Sequence[int] = ()


@dataclass(frozen=True)
class Method(Generic[S, M]):
    """`name`, `about` and the curve's axes are `later` templates."""

    id: str
    name: str
    about: str
    presets: Mapping[Preset, S]
    # Caches its slow parts in `Text.shared`, under only the settings that they depend on.
    fit: Callable[[Text, S, int], Work[M]]  # the last argument is the seed
    score: Callable[[M, Query, S], Work[Ranking]]
    curve: tuple[str, str] | None = None  # x and y; None where nothing converges
    stochastic: bool = False
