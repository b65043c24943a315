"""Ranking sentences by their LDA topics, whether the features are events or words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.features import Features
from yoten.messages import later, tr
from yoten.models.lda import LdaModel
from yoten.models.similarity import similarity
from yoten.summaries.method import Gains
from yoten.summaries.redundancy import REDUNDANCY, nearest_chosen
from yoten.summaries.topical.asking import Gainer, Reply, Teller
from yoten.summaries.topical.replies import listed
from yoten.summaries.topical.sentence_topics import LdaSettings, SentenceTopics
from yoten.work import Progress, Work, finish

Weights: TypeAlias = NDArray[np.float64]

_MATCH = later("Topics shared with the query")
_COVERAGE = later("Topics that the summary lacks")

_CELLS_PER_STEP = 2_000_000  # of any dense array made on the way
_KEPT_MATCHES = 8
_ALIKE = 0.3  # a cosine at which an overlap is worth a mention


@dataclass(frozen=True, eq=False)
class LdaReader:
    """Puts questions to a model."""

    model: SentenceTopics
    settings: LdaSettings
    words: Features  # of the same sentences
    led_to_by: Callable[[Sequence[int]], Weights]  # from some of those words to the features
    featureless: str  # the reason for passing over a sentence with no feature

    def reply(self, asked: Weights, notes: Sequence[str]) -> Work[Reply]:
        """Rank by MMR-MD or, where no feature has weight, give an overview."""
        model, passed_over = self.model, {self.featureless: self.model.features.lengths == 0}
        if not asked.any():
            shares = model.chains[0].topic_sizes / model.chains[0].topic_sizes.sum()
            gains, in_words = self._by_common_words() if self.settings.common_words else self._mix()
            return Reply(gains, shares, True, in_words, notes, passed_over)
        match = yield from self._sim1(asked)

        def in_words_for_query(sentence: int, before: Sequence[int]) -> list[str]:
            nearness = tr(
                "By how near its mix of topics is to the query's, it is number {rank} of {all}.",
                rank=int(np.count_nonzero(match > match[sentence])) + 1,
                all=len(match),
            )
            return [nearness, *self._repeating(sentence, before)]

        topics = _topics_of(model.chains[0], asked)
        gains = partial(self._mmr, _MATCH, match)
        return Reply(gains, topics, False, in_words_for_query, notes, passed_over)

    def _sim1(self, asked: Weights) -> Work[Weights]:
        total = np.zeros(len(self.model.features))
        for chain in self.model.chains:
            query, step = _topics_of(chain, asked), _CELLS_PER_STEP // chain.topics
            for rows in (slice(first, first + step) for first in range(0, len(total), step)):
                total[rows] += similarity(chain.theta(rows), query, self.settings.similarity)
                yield Progress(tr("Scoring sentences"))
        return total / len(self.model.chains)

    def _mmr(self, name: str, match: Weights, chosen: Sequence[int]) -> Gains:
        relevance, nearest = self.settings.relevance, nearest_chosen(self.model.vectors, chosen)
        return {name: relevance * match, REDUNDANCY: (relevance - 1) * nearest}

    def _repeating(self, sentence: int, before: Sequence[int]) -> list[str]:
        if not before:
            return []
        if nearest_chosen(self.model.vectors, before)[sentence] < _ALIKE:
            return [tr("It has little in common with the sentences chosen before it.")]
        return [tr("It partly repeats a sentence chosen before it.")]

    def _by_common_words(self) -> tuple[Gainer, Teller]:
        words = self.words
        commonest = np.argsort(-words.row_frequencies, kind="stable")

        def lacking(chosen: Sequence[int]) -> tuple[int, ...]:
            said = words.take(np.array(chosen, np.int64)).ids
            left = commonest[~np.isin(commonest, said)]
            return tuple(left[: self.settings.common_words].tolist())

        @lru_cache(_KEPT_MATCHES)
        def match(asked: tuple[int, ...]) -> Weights:
            return finish(self._sim1(self.led_to_by(asked)))

        def in_words(sentence: int, before: Sequence[int]) -> list[str]:
            compared = tr(
                "Its topics were compared with those of “{words}”: the commonest words that the "
                "summary lacked.",
                words=listed([words.names[word] for word in lacking(before)]),
            )
            return [compared, *self._repeating(sentence, before)]

        return lambda chosen: self._mmr(_COVERAGE, match(lacking(chosen)), chosen), in_words

    def _mix(self) -> tuple[Gainer, Teller]:
        model = self.model

        def gains(chosen: Sequence[int]) -> Gains:
            return {_COVERAGE: np.mean([_nearer(chain, chosen) for chain in model.chains], axis=0)}

        def in_words(sentence: int, before: Sequence[int]) -> list[str]:
            topic = model.shares(sentence).argmax()
            if any(model.shares(each).argmax() == topic for each in before):
                return [tr("A sentence chosen before it is on that topic too.")]
            return [tr("No sentence chosen before it is on that topic.")]

        return gains, in_words


def _topics_of(chain: LdaModel, asked: Weights) -> Weights:
    features = np.flatnonzero(asked)
    return chain.query_topics(features, asked[features])


def _nearer(chain: LdaModel, chosen: Sequence[int]) -> NDArray[np.float64]:
    """Each sentence's fall in KL(text's topics ‖ summary's topics), smoothed as θ is."""
    added, lengths = chain.row_topic_counts.astype(np.float64), np.diff(chain.starts)
    held = chain.row_topic_counts[list(chosen)].sum(axis=0) + chain.alpha
    added.data = np.log1p(added.data / held[added.indices])
    covered = added @ chain.topic_sizes / chain.topic_sizes.sum()
    return np.asarray(covered - np.log1p(lengths / held.sum()))
