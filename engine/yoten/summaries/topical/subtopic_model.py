"""Subtopics: each document cut into segments, and the segments clustered (Ye and Cai)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.text import Text
from yoten.messages import InputError
from yoten.models.c99 import segment_documents
from yoten.models.linkage import cluster_segments
from yoten.models.rows import unit_rows
from yoten.settings import Settings, setting
from yoten.summaries.topical.replies import strongest
from yoten.work import Work

MOST_SENTENCES = 30_000  # clustering compares every pair of segments that differ


@dataclass(frozen=True)
class SubtopicSettings(Settings):
    threshold: float = setting(
        0.1,
        "Merge threshold",
        "Segments join one subtopic while they are more alike than this.",
        bounds=(0.0, 1.0),
    )
    rare_words: bool = setting(
        True, "Favour rare words", "Whether words that most sentences have count for less."
    )
    shortest_segment: int = setting(
        25,
        "Shortest segment",
        "A segment with fewer words than this runs on into the next.",
        bounds=(0, 1_000),
    )
    subtopics: int = setting(
        6,
        "Subtopics kept (K)",
        "The most subtopics that may give sentences for one question.",
        bounds=(1, 10_000),
    )
    expansion: float = setting(
        0.5,
        "Query expansion",
        "The weight of the related word that is added for each word of the query. 0 adds none.",
        bounds=(0.0, 1.0),
    )


@dataclass(frozen=True, eq=False)
class Subtopics:
    """Segment s runs from sentence `bounds[s]` to `bounds[s + 1]`, with no gap."""

    text: Text
    bounds: NDArray[np.int64]
    segment_subtopics: NDArray[np.int64]
    curve: tuple[tuple[float, float], ...]  # (merges, similarity of the last)
    converged: bool = True  # merging always runs down to the threshold

    @cached_property
    def sentence_segments(self) -> NDArray[np.int64]:
        return np.repeat(np.arange(len(self.segment_subtopics)), np.diff(self.bounds))

    @cached_property
    def sentence_subtopics(self) -> NDArray[np.int64]:
        return self.segment_subtopics[self.sentence_segments]

    @cached_property
    def sizes(self) -> NDArray[np.int64]:
        """Each subtopic's number of sentences."""
        return np.bincount(self.sentence_subtopics)

    @cached_property
    def segment_counts(self) -> sparse.csr_array:
        """(segments, words)"""
        return _summed(self.text.words.counts, self.sentence_segments)

    @cached_property
    def counts(self) -> sparse.csr_array:
        """(subtopics, words)"""
        return _summed(self.segment_counts, self.segment_subtopics)

    def top_words(self, topic: int, count: int = 5) -> list[str]:
        """Those that it repeats, and that the other subtopics do not."""
        return strongest(self.text.words.names, _weighted(self.counts[[topic]], self.text), count)

    def shares(self, sentence: int) -> NDArray[np.float64]:
        return np.asarray(np.arange(len(self.sizes)) == self.sentence_subtopics[sentence], float)

    def related_words(self, words: Sequence[int]) -> dict[int, int]:
        """Map each word to the other that most nearly occurs in the same subtopics."""
        frequencies = self._frequencies
        cosines = self._word_vectors[list(words)] @ self._word_vectors.T
        related = {}
        for row, word in enumerate(words):
            entries = slice(*cosines.indptr[row : row + 2])
            others, nearness = cosines.indices[entries], cosines.data[entries].round(9)
            order = others[np.lexsort((others, -frequencies[others], -nearness))[:2]].tolist()
            if nearest := [other for other in order if other != word]:
                related[word] = nearest[0]
        return related

    @cached_property
    def _frequencies(self) -> NDArray[np.float64]:
        return np.asarray(self.counts.sum(axis=0))

    @cached_property
    def _word_vectors(self) -> sparse.csr_array:
        return unit_rows(self.counts.sign().T.tocsr())


def _weighted(counts: sparse.csr_array, text: Text) -> sparse.csr_array:
    weights = counts.log1p()
    weights.data *= text.index.rarities[weights.indices]
    return weights


def _summed(rows: sparse.csr_array, groups: NDArray[np.int64]) -> sparse.csr_array:
    membership = sparse.csr_array((np.ones(len(groups)), (groups, np.arange(len(groups)))))
    return membership @ rows


def fit_subtopics(text: Text, settings: SubtopicSettings) -> Work[Subtopics]:
    text.require_words()
    _, distinct = np.unique(text.corpus.outline.keys, return_index=True)  # copies count once
    if (count := int(np.diff(text.first_sentences)[distinct].sum())) > MOST_SENTENCES:
        raise InputError(
            "Subtopics are found in at most {most} different sentences, and there are {count}. "
            "Narrow the scope, or use the tuned preset.",
            most=f"{MOST_SENTENCES:,}",
            count=f"{count:,}",
        )

    def make() -> Work[Subtopics]:
        firsts = yield from text.shared(
            segment_documents, lambda: segment_documents(text.words.counts, text.first_of_runs)
        )
        bounds = _long_enough(text, firsts, settings.shortest_segment)
        vectors = text.words.grouped(bounds).counts
        if settings.rare_words:  # or the subject's own words would join all of its evidence
            vectors = _weighted(vectors, text)
        found = yield from cluster_segments(vectors, settings.threshold)
        return Subtopics(text, bounds, found.labels, found.curve)

    key = (Subtopics, settings.threshold, settings.rare_words, settings.shortest_segment)
    return text.shared(key, make)


def _long_enough(text: Text, firsts: Sequence[int], shortest: int) -> NDArray[np.int64]:
    """Drop each boundary that comes fewer than `shortest` words after the last one kept."""
    opens_run, words_before = set(text.first_of_runs.tolist()), text.words.starts
    kept: list[int] = []
    for first in firsts:
        if first in opens_run or words_before[first] - words_before[kept[-1]] >= shortest:
            kept.append(first)
    return np.array([*kept, len(text)], np.int64)
