"""Ask how much each tuned method owes to its model, and whether the sources' claims hold.

`shuffled` deals the fitted model out at random: each sentence is scored with another's topics
or subtopic, and in FSTM each word with another's weights. `random` is the harder test. It puts
in a model that has learned nothing, but whose counts still agree with the text, so that a word
of the query still leads to the random groups in which it falls.
"""

import dataclasses
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from benchmarks.summaries import System, common_arguments, report
from yoten.analysis.text import Text
from yoten.models.rows import scaled
from yoten.settings import Settings
from yoten.summaries.registry import METHODS
from yoten.summaries.topical.event_lda import EventTopics
from yoten.summaries.topical.fstm import SparseTopics
from yoten.summaries.topical.sentence_topics import SentenceTopics
from yoten.summaries.topical.subtopic_model import Subtopics
from yoten.summaries.topical.word_lda import WordTopics
from yoten.work import Work

_CLAIMS = [
    System("events", "event-lda", "published"),
    System("words", "word-lda", "published"),
    System("fstm", "fstm", "published"),
    System("expanded", "subtopic", "published"),
    System("not expanded", "subtopic", "published", {"expansion": 0}),
    System("tuned, expanded", "subtopic"),
    System("tuned, not expanded", "subtopic", changes={"expansion": 0}),
]


def _order(size: int) -> NDArray[np.int64]:
    return np.random.default_rng(0).permutation(size)


class _ShuffledTopics(SentenceTopics):
    @cached_property
    def by_sentence(self) -> sparse.csr_array:
        """Each sentence keeps its length, and takes another's mix of topics."""
        lengths = self.features.lengths
        filled, order = np.flatnonzero(lengths), np.arange(len(lengths))
        order[filled] = filled[_order(len(filled))]
        return scaled(super().by_sentence[order], lengths[order] / np.maximum(lengths, 1))


class _RandomSubtopics(Subtopics):
    @cached_property
    def sentence_segments(self) -> NDArray[np.int64]:
        return super().sentence_segments[_order(len(self.text))]


class _ShuffledSubtopics(_RandomSubtopics):
    @cached_property
    def segment_counts(self) -> sparse.csr_array:
        return self.text.words.grouped(self.bounds).counts


def _spoil_lda(model: EventTopics | WordTopics, consistent: bool) -> EventTopics | WordTopics:
    features, chains = model.topics.features, model.topics.chains
    if not consistent:
        return dataclasses.replace(model, topics=_ShuffledTopics(features, chains))
    random = np.random.default_rng(0)
    chains = tuple(
        dataclasses.replace(chain, assignments=random.permutation(chain.assignments))
        for chain in chains
    )
    return dataclasses.replace(model, topics=SentenceTopics(features, chains))


def _spoil_fstm(model: SparseTopics, consistent: bool) -> SparseTopics:
    order = _order(len(model.text.words.names))
    fits = tuple(dataclasses.replace(each, beta=each.beta[:, order]) for each in model.fits)
    top_words = tuple(beta[:, order] for beta in model.top_words)
    return SparseTopics(model.text, fits if consistent else model.fits, top_words)


def _spoil_subtopics(model: Subtopics, consistent: bool) -> Subtopics:
    spoiled = _RandomSubtopics if consistent else _ShuffledSubtopics
    return spoiled(model.text, model.bounds, model.segment_subtopics, model.curve)


_SPOILERS: dict[str, Callable[[Any, bool], object]] = {
    "event-lda": _spoil_lda,
    "word-lda": _spoil_lda,
    "fstm": _spoil_fstm,
    "subtopic": _spoil_subtopics,
}


def _spoiled(method_id: str, consistent: bool) -> System:
    """Register a copy of a method whose model is spoiled between `fit` and `score`."""
    method = METHODS[method_id]
    name = f"{method_id} {'random' if consistent else 'shuffled'}"

    def fit(material: Text, settings: Settings, seed: int) -> Work[object]:
        return _SPOILERS[method_id]((yield from method.fit(material, settings, seed)), consistent)

    METHODS[name] = dataclasses.replace(method, id=name, fit=fit)
    return System(name, name)


def main() -> None:
    parser = common_arguments(__doc__)
    parser.add_argument("--tables", nargs="+", choices=("models", "claims"), default=None)
    options = parser.parse_args()
    tables = {
        "models": [
            system
            for each in _SPOILERS
            for system in (System(each, each), _spoiled(each, False), _spoiled(each, True))
        ],
        "claims": _CLAIMS,
    }
    for name in options.tables or tables:
        print(f"\n{name}\n")
        report(options, tables[name])


if __name__ == "__main__":
    main()
