"""LDA over each sentence's events, with MMR (Kitajima and Kobayashi, 2011)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from yoten.analysis.events import Events
from yoten.analysis.text import Text
from yoten.messages import InputError, later, tr
from yoten.settings import setting
from yoten.summaries.material import Material
from yoten.summaries.method import Method, Ranking
from yoten.summaries.topical.asking import Asked, Reply, questions_of
from yoten.summaries.topical.lda_ranking import LdaReader, Weights
from yoten.summaries.topical.replies import crowding_notes, ranking_of
from yoten.summaries.topical.sentence_topics import LdaSettings, SentenceTopics, fit_sentence_topics
from yoten.work import Work

_NO_EVENTS = later("It has no event that the model uses.")
_FINENESS = 2.5  # events seldom recur, so a broad topic would join them by chance
_BESIDE = 0.5  # how strongly a word leads to the events of its sentences that it is no member of


@dataclass(frozen=True)
class EventLdaSettings(LdaSettings):
    rare_events: bool = setting(
        True, "Keep rare events", "Whether an event that occurs only once is modelled."
    )
    through_words: bool = setting(
        True,
        "Match through words",
        "Whether each word of the query also asks for the events that it occurs with.",
    )


_TUNED = EventLdaSettings(relevance=0.9, chains=16, alpha=0.03)
_PUBLISHED = EventLdaSettings(
    topics=10,
    relevance=0.8,
    similarity="js",
    common_words=0,
    chains=1,
    iterations=200,
    early_stop=False,
    alpha=0.1,
    beta=0.01,
    rare_events=False,
    through_words=False,
)


@dataclass(frozen=True, eq=False)
class EventTopics:
    events: Events
    topics: SentenceTopics

    def led_to_by(self, words: Sequence[int]) -> Weights:
        return sum(map(self._shares_of, words), np.zeros(len(self.topics.features.names)))

    def _shares_of(self, word: int) -> Weights:
        """Share a word among the events that it is in, and less so among those beside it.

        Many words are in no event, such as the first half of a compound.
        """
        words, features = self.events.text.words, self.topics.features
        shares = _BESIDE * (words.holders[[word]].sign() @ features.counts).toarray()[0]
        name = words.names[word]
        for event in np.flatnonzero(shares).tolist():
            # A verbal noun is 利用する in an event, and 利用 as a word.
            if {name, f"{name}する"}.intersection(self.events.members[features.names[event]][:2]):
                shares[event] /= _BESIDE
        return np.asarray(shares / (shares.sum() or 1))


def fit(text: Text, settings: EventLdaSettings, seed: int) -> Work[EventTopics]:
    events = yield from text.events()
    if not events.every.names:
        raise InputError("The text has no events: no noun is linked to a verb or an adjective.")
    kind, features = ("all events", events.every)
    if not settings.rare_events:
        kind, features = ("repeated events", events.sentences)
    topics = yield from fit_sentence_topics(text, kind, features, settings, seed, _FINENESS)
    return EventTopics(events, topics)


def score(model: EventTopics, material: Material, settings: EventLdaSettings) -> Work[Ranking]:
    questions, replies = questions_of(material), []
    for asked in questions:
        replies.append((yield from _reply(model, asked, settings)))
    notes = crowding_notes(settings.topics, len(model.topics.features.names))
    return ranking_of(model.topics, questions, replies, notes)


def _reply(model: EventTopics, asked: Asked, settings: EventLdaSettings) -> Work[Reply]:
    text, features = model.events.text, model.topics.features
    parsed = yield from asked.query.events(text)
    own = features.known(map(model.events.name, parsed))
    weights = np.bincount(np.array(own, np.int64), minlength=len(features.names)).astype(np.float64)
    if settings.through_words:
        weights += model.led_to_by(text.words.known(asked.words))
    events, notes = asked.known(features, np.flatnonzero(weights).tolist())
    if notes and not events:
        cause = model.events.why_unused(parsed)
        notes = [tr("The query could not be used. {cause} This is an overview.", cause=cause)]
    elif weights.any() and not own:
        notes = [tr("The query was matched through its words, not as events.")]
    elif events and not weights.any():
        np.add.at(weights, events, 1)
    reader = LdaReader(model.topics, settings, text.words, model.led_to_by, _NO_EVENTS)
    return (yield from reader.reply(weights, notes))


METHOD = Method(
    id="event-lda",
    name=later("Event LDA"),
    about=later("Finds topics in pairs such as “room → clean”, and matches them to the query."),
    presets={"tuned": _TUNED, "published": _PUBLISHED},
    fit=fit,
    score=score,
    curve=(later("Iteration"), later("Log-likelihood")),
    stochastic=True,
    reads={"tuned": "one language"},
)
