"""Summaries that take turns among subtopics (Ye and Cai's SEG_SUM)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from yoten.features.counts import Features
from yoten.features.material import Material
from yoten.features.query import Query
from yoten.messages import later
from yoten.models.c99 import segment_documents
from yoten.models.linkage import cluster_segments
from yoten.models.rows import unit_rows
from yoten.settings import Settings, setting
from yoten.summaries.method import Gains, Method, Ranking
from yoten.work import Work, at_once


@dataclass(frozen=True)
class SubtopicSettings(Settings):
    threshold: float = setting(0.15, "Threshold", "Segments merge above it.", bounds=(0.0, 1.0))


@dataclass(frozen=True, eq=False)
class Subtopics:
    words: Features
    labels: NDArray[np.int64]
    curve: Sequence[tuple[float, float]]


def fit(material: Material, settings: SubtopicSettings, _seed: int) -> Work[Subtopics]:
    text = material.text

    def make() -> Work[Subtopics]:
        firsts = yield from segment_documents(text.words.counts, text.first_sentences)
        bounds = np.array([*firsts, len(text)])
        found = yield from cluster_segments(text.words.grouped(bounds).counts, settings.threshold)
        return Subtopics(text.words, np.repeat(found.labels, np.diff(bounds)), found.curve)

    return material.shared(("subtopic", settings.threshold), make)


def score(model: Subtopics, query: Query, _settings: SubtopicSettings) -> Work[Ranking]:
    words = model.words
    asked = np.bincount(words.known(query.words) or words.ids, minlength=len(words.names))
    nearness = unit_rows(words.counts) @ (asked / (np.linalg.norm(asked) or 1))
    nearness[nearness == 0] = -np.inf

    def gains(chosen: Sequence[int]) -> Gains:
        used = np.bincount(model.labels[list(chosen)], minlength=len(words))[model.labels]
        return {later("Nearness to the query"): nearness, later("Its subtopic's turn"): -1.0 * used}

    return at_once(lambda: Ranking(gains, [], model.curve))


METHOD = Method(
    id="subtopic",
    name=later("Subtopics"),
    about=later("Groups passages into subtopics, and takes a sentence from each in turn."),
    presets={"tuned": SubtopicSettings(), "published": SubtopicSettings()},
    fit=fit,
    score=score,
    curve=(later("Merges"), later("Similarity")),
)
