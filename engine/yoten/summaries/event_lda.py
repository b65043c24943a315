"""LDA over each sentence's events, with MMR (Kitajima and Kobayashi, 2011)."""

from dataclasses import dataclass

from yoten.features.events import EventFeatures
from yoten.features.material import Material
from yoten.features.query import Query
from yoten.messages import later, tr
from yoten.summaries.lda_ranking import LdaSettings, SentenceTopics, fit_topics, rank
from yoten.summaries.method import Method, Ranking
from yoten.work import Work, at_once


@dataclass(frozen=True, eq=False)
class EventTopics:
    events: EventFeatures
    topics: SentenceTopics


def fit(material: Material, settings: LdaSettings, seed: int) -> Work[EventTopics]:
    events = yield from material.events()
    key = ("event-lda", settings.topics, settings.iterations, settings.chains, seed)
    topics = yield from material.shared(key, lambda: fit_topics(events.sentences, settings, seed))
    return EventTopics(events, topics)


def score(model: EventTopics, query: Query, settings: LdaSettings) -> Work[Ranking]:
    words = set(query.words)
    asked = model.topics.features.known(
        name for name, event in model.events.members.items() if words.intersection(event[:2])
    )
    notes = [tr("The query reached the events through its words.")] if asked else []
    return at_once(lambda: rank(model.topics, asked, settings, notes))


METHOD = Method(
    id="event-lda",
    name=later("Event LDA"),
    about=later("Finds topics in pairs such as “room → clean”, and matches them to the query's."),
    presets={"tuned": LdaSettings(topics=40, chains=8, iterations=50), "published": LdaSettings()},
    fit=fit,
    score=score,
    curve=(later("Iteration"), later("Log-likelihood")),
    stochastic=True,
)
