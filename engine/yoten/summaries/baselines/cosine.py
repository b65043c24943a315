"""The subtopic source's baseline: cosine with the query, skipping what is mostly said already."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from yoten.analysis.features import Features
from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.messages import later, tr
from yoten.models.rows import unit_rows
from yoten.settings import Settings, setting
from yoten.summaries.material import Material
from yoten.summaries.method import Gains, Method, Ranking
from yoten.summaries.redundancy import REDUNDANCY
from yoten.work import Work, at_once


@dataclass(frozen=True)
class CosineSettings(Settings):
    redundancy: float = setting(
        0.7,
        "Redundancy threshold",
        "A sentence is taken only if the summary holds less than this share of its words.",
        bounds=(0.01, 1.0),
    )


def fit(text: Text, _settings: CosineSettings, _seed: int) -> Work[Features]:
    return at_once(lambda: text.words)


def score(words: Features, material: Material, settings: CosineSettings) -> Work[Ranking]:
    return at_once(lambda: _rank(words, material.query, settings.redundancy))


def _rank(words: Features, query: Query, threshold: float) -> Ranking:
    """With no query, the whole text's counts stand in for one."""
    asked = np.array(words.known(query.all_words), np.int64) if query else words.ids
    vector = np.bincount(asked, minlength=len(words.names))
    cosines = unit_rows(words.counts) @ vector / (np.linalg.norm(vector) or 1)
    holds = words.counts.sign()
    distinct = np.maximum(np.diff(holds.indptr), 1)

    def gains(chosen: Sequence[int]) -> Gains:
        overlap = holds @ (holds[list(chosen)].sum(axis=0) > 0) / distinct
        return {
            later("Nearness to the query"): cosines,
            REDUNDANCY: np.where(overlap < threshold, 0, -np.inf),
        }

    usable = len(asked) or not query
    return Ranking(
        gains,
        [] if usable else [tr("No word of the query is in the text.")],
        passed_over={later("It holds no word of the query."): (cosines == 0) & bool(query)},
    )


METHOD = Method(
    id="cosine",
    name=later("Query cosine"),
    about=later("A baseline: the sentences nearest the query that do not repeat the summary."),
    presets={"tuned": CosineSettings(), "published": CosineSettings()},
    fit=fit,
    score=score,
)
