"""Yoten's own method: cover what each question asks, with the sentences nearest to it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from yoten.features.material import Material
from yoten.features.query import Query
from yoten.features.text import Text
from yoten.messages import later
from yoten.settings import Settings
from yoten.summaries.method import Gains, Method, Ranking
from yoten.summaries.term_weights import Bm25, scaled
from yoten.work import Work, at_once


@dataclass(frozen=True)
class BlendSettings(Settings):
    """There is nothing to set."""


def fit(material: Material, _settings: BlendSettings, _seed: int) -> Work[tuple[Text, Bm25]]:
    text = material.text
    return material.shared("blend", lambda: at_once(lambda: (text, Bm25.of(text.words.counts))))


def score(model: tuple[Text, Bm25], query: Query, _settings: BlendSettings) -> Work[Ranking]:
    text, bm25 = model
    questions = [text.words.known(line.words) for line in query.lines]
    common = np.flatnonzero(text.words.row_frequencies > 1).tolist()
    matches = np.array([scaled(bm25.scores(words)) for words in questions or [common]])

    def gains(chosen: Sequence[int]) -> Gains:
        unanswered = np.prod(1 - 0.9 * matches[:, list(chosen)] ** 2, axis=1)
        best = (unanswered[:, None] * matches).max(axis=0)
        return {later("Keyword match"): np.where(best > 0, best, -np.inf)}

    return at_once(lambda: Ranking(gains))


METHOD = Method(
    id="blend",
    name=later("Blend"),
    about=later("Yoten's own mix of signals, aimed at the best summary."),
    presets={"tuned": BlendSettings(), "published": BlendSettings()},
    fit=fit,
    score=score,
)
