"""Baselines that read neither the query nor what is already chosen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.text import Text
from yoten.messages import tr
from yoten.settings import Preset, Settings
from yoten.summaries.material import Material
from yoten.summaries.method import Method, Ranking
from yoten.work import Work, at_once

S = TypeVar("S", bound=Settings)


@dataclass(frozen=True, eq=False)
class Fixed:
    """A score for each sentence. The name of the score and the notes are `later` templates."""

    name: str
    scores: NDArray[np.float64]
    curve: Sequence[tuple[float, float]] = ()
    notes: Sequence[str] = ()


def fixed_method(
    method_id: str,
    name: str,
    about: str,
    rank: Callable[[Text, S], Work[Fixed]],
    settings: S,
    curve: tuple[str, str] | None = None,
) -> Method[S, Fixed]:
    def fit(text: Text, settings: S, _seed: int) -> Work[Fixed]:
        return text.shared((method_id, settings), lambda: rank(text, settings))

    def score(fixed: Fixed, material: Material, _settings: S) -> Work[Ranking]:
        notes = [tr("This method does not use the query.")] if material.query else []
        notes += map(tr, fixed.notes)
        return at_once(lambda: Ranking(lambda _: {fixed.name: fixed.scores}, notes, fixed.curve))

    presets: dict[Preset, S] = {"tuned": settings, "published": settings}
    return Method(method_id, name, about, presets, fit, score, curve)
