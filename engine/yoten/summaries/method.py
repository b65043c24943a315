"""The signature that every summary method has.

A summary is made in three steps. `fit` models the text that the method reads, and never sees the
query. `score` gives named gains for each of its sentences. `selection.select` then takes the best
sentence again and again, so the numbers that explain a choice are the ones that made it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.text import Text
from yoten.settings import Preset, Settings
from yoten.summaries.material import Material
from yoten.work import Work

S = TypeVar("S", bound=Settings)
M = TypeVar("M")

# Named parts, each with a value per sentence, whose sum is what adding that sentence would gain.
# Names are `later` templates. A sum of -inf rules the sentence out.
Gains: TypeAlias = Mapping[str, NDArray[np.float64]]
# The evidence in all its languages, in the one that has most of it, or with what lies nearest.
Reads: TypeAlias = Literal["evidence", "one language", "surroundings"]


@dataclass(frozen=True)
class FoundTopic:
    """A topic, subtopic or theme that a method found in the text."""

    words: tuple[str, ...]  # or events, the most telling first
    share: float  # its weight for this query, from 0 to 1


@dataclass(frozen=True)
class Ranking:
    """A method's view of the sentences, for one query."""

    gains: Callable[[Sequence[int]], Gains]  # given the sentences chosen so far
    notes: Sequence[str] = ()
    convergence: Sequence[tuple[float, float]] = ()
    # What the model holds of one sentence, as (label, text) rows: its topics, say.
    describe: Callable[[int], list[tuple[str, str]]] = field(default=lambda _sentence: [])
    # Sentences that the method's own rules pass over, each mask under its reason (a `later`
    # template).
    passed_over: Mapping[str, NDArray[np.bool_]] = field(default_factory=dict)
    tie_break: NDArray[np.float64] | None = None  # among equal gains, the lowest wins
    # These may come from a document that is already quoted, as the rest of a reply does.
    answers: Sequence[int] = ()
    opening: Sequence[int] = ()  # direct answers, whose documents are read first
    converged: bool = True
    topics: Sequence[FoundTopic] = ()  # the weightiest first
    topic_of: Callable[[int], int | None] = field(default=lambda _sentence: None)
    # What speaks for or against a sentence, in plain words, given those chosen before it.
    in_words: Callable[[int, Sequence[int]], list[str]] = field(default=lambda _at, _before: [])


@dataclass(frozen=True)
class Method(Generic[S, M]):
    """`name`, `about` and the curve's axes are `later` templates."""

    id: str
    name: str
    about: str
    presets: Mapping[Preset, S]
    # Caches its slow parts in `Text.shared`, under only the settings that they depend on.
    fit: Callable[[Text, S, int], Work[M]]  # the last argument is the seed
    score: Callable[[M, Material, S], Work[Ranking]]
    curve: tuple[str, str] | None = None  # x and y; None where nothing converges
    stochastic: bool = False
    # Under any other preset it reads the whole scope, in one language, with the words as typed.
    reads: Mapping[Preset, Reads] = field(default_factory=dict)
