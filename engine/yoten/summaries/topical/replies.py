"""From a topic model's replies to a ranking that explains itself."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.messages import later, tr
from yoten.models.checks import MAX_TOPICS
from yoten.settings import setting
from yoten.summaries.method import FoundTopic, Ranking
from yoten.summaries.topical.asking import Asked, Reply, Turns

NO_WORDS = later("It has no word that the model uses.")
_A_QUESTION = later("It asks a question, and answers none.")

READABLE_TOPICS = 50
_WORDS_SHOWN, _WORDS_NAMED = 8, 3


class TopicModel(Protocol):
    @property
    def curve(self) -> Sequence[tuple[float, float]]: ...

    @property
    def converged(self) -> bool: ...

    def top_words(self, topic: int, count: int) -> list[str]: ...

    def shares(self, sentence: int) -> NDArray[np.float64]:
        """How much of the sentence is in each topic."""


def topics_setting() -> int:
    return setting(
        0,
        "Topics (K)",
        "How many topics the model looks for. At 0 the size of the text decides, up to 50.",
        bounds=(0, MAX_TOPICS),
    )


def topics_for(sentences: int, setting: int, fineness: float = 1) -> int:
    return setting or min(max(round(fineness * sentences**0.5), 2), READABLE_TOPICS)


def strongest(names: Sequence[str], weights: sparse.csr_array, count: int) -> list[str]:
    """Name the heaviest entries of a one-row matrix, heaviest first."""
    order = np.lexsort((weights.indices, -weights.data))[:count]
    return [names[number] for number in weights.indices[order].tolist()]


def listed(words: Sequence[str]) -> str:
    return " · ".join(words[:_WORDS_NAMED])


def ranking_of(
    model: TopicModel,
    questions: Sequence[Asked],
    replies: Sequence[Reply],
    notes: Sequence[str] = (),
    *,
    only_weighty: bool = False,
    topic_of: Callable[[int], int | None] = lambda _sentence: None,
) -> Ranking:
    """`topic_of` names a sentence's topic, where that need not be its largest."""
    offered = np.array(
        [
            reduce(np.logical_and, (~mask for mask in reply.passed_over.values()), asked.evidence)
            for asked, reply in zip(questions, replies, strict=True)
        ]
    )
    turns, weights = Turns(replies, offered), np.mean([each.weights for each in replies], axis=0)
    heaviest = np.argsort(-weights, kind="stable")
    if only_weighty:
        heaviest = heaviest[weights[heaviest] > 0]
    # The query's own words are in most topics, and so tell least about any.
    is_asked = {word for asked in questions for word in asked.words}.__contains__
    words = {t: sorted(model.top_words(t, _WORDS_SHOWN), key=is_asked) for t in heaviest.tolist()}
    places: dict[int | None, int] = {t: n for n, t in enumerate(filter(words.get, words))}

    def own_topic(sentence: int) -> int | None:
        if (topic := topic_of(sentence)) is not None:
            return topic
        shares = model.shares(sentence)
        return int(np.lexsort((-weights, -shares))[0]) if shares.any() else None

    def in_words(sentence: int, before: Sequence[int]) -> list[str]:
        topic = own_topic(sentence)
        if topic is None or topic not in places or not offered[:, sentence].any():
            return []
        question = turns.question_of(sentence, before)
        reply, asked = replies[question], questions[question]
        stands_for = _stands_for(listed(words[topic]), reply.weights[topic], reply, asked)
        return [stands_for, *reply.in_words(sentence, before)]

    def describe(sentence: int) -> list[tuple[str, str]]:
        shares = model.shares(sentence)
        return [
            (
                tr("Topic {number} ({share:.0%})", number=places[topic] + 1, share=shares[topic]),
                ", ".join(words[topic][:5]),
            )
            for topic in np.argsort(-shares, kind="stable")[:3].tolist()
            if shares[topic] and topic in places
        ]

    left_out = ~offered.any(axis=0)
    passed_over: dict[str, NDArray[np.bool_]] = {}
    for reply in replies:
        for reason, mask in reply.passed_over.items():
            passed_over[reason] = passed_over.get(reason, False) | (mask & left_out)
    passed_over[_A_QUESTION] = ~np.any([asked.evidence for asked in questions], axis=0)
    return Ranking(
        turns.gains,
        list(dict.fromkeys([*(note for reply in replies for note in reply.notes), *notes])),
        model.curve,
        describe,
        passed_over,
        answers=np.flatnonzero(offered.any(axis=0)).tolist() if len(replies) > 1 else (),
        converged=model.converged,
        topics=[FoundTopic(tuple(words[t]), float(weights[t])) for t in words if words[t]],
        topic_of=lambda sentence: places.get(own_topic(sentence)),
        in_words=in_words,
    )


def _stands_for(words: str, share: float, reply: Reply, asked: Asked) -> str:
    if reply.is_overview:
        return tr(
            "It stands for the topic “{words}”, which makes up {share:.0%} of the text.",
            words=words,
            share=share,
        )
    if asked.is_one_of_several:
        return tr(
            "It stands for the topic “{words}”, which has {share:.0%} of the weight for "
            "“{question}”.",
            words=words,
            share=share,
            question=asked.query.text,
        )
    return tr(
        "It stands for the topic “{words}”, which has {share:.0%} of the weight for the query.",
        words=words,
        share=share,
    )


def crowding_notes(topics: int, features: int) -> list[str]:
    """`topics` is the number that the user asked for."""
    if topics <= features:
        return []
    return [tr("There are more topics than the text can fill, so some are empty.")]
