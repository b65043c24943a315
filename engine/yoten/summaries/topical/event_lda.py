"""LDA over each sentence's events, with MMR (Kitajima and Kobayashi, 2011)."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from yoten.analysis.events import Events
from yoten.analysis.features import Features
from yoten.analysis.index import rarity
from yoten.analysis.query import Query, QueryLine
from yoten.analysis.text import Text
from yoten.messages import InputError, later, tr
from yoten.models.rows import scaled
from yoten.settings import setting
from yoten.summaries.material import Material
from yoten.summaries.method import Method, Ranking
from yoten.summaries.topical.lda_ranking import WeightedTerms, rank_by_topics
from yoten.summaries.topical.scoring import query_notes, questions_of
from yoten.summaries.topical.sentence_topics import LdaSettings, SentenceTopics, fit_sentence_topics
from yoten.summaries.topical.shortlist import shortlisting
from yoten.work import Work, at_once

_BESIDE = 0.5  # how strongly a word leads to the events of its sentences that it is no member of
_OWN_EVENTS = 0.3  # the weight of an event of the query, whose two words are asked for as well


@dataclass(frozen=True)
class EventLdaSettings(LdaSettings):
    rare_events: bool = setting(
        True, "Keep rare events", "Whether an event that occurs only once is modelled."
    )


_PUBLISHED = EventLdaSettings(
    scoring="published",
    topics=10,
    relevance=0.8,
    similarity="js",
    chains=1,
    iterations=200,
    alpha=0.1,
    beta=0.01,
    rare_events=False,
)


@dataclass(frozen=True, eq=False)
class EventTopics:
    text: Text
    events: Events
    topics: SentenceTopics
    leads: sparse.csr_array  # (words, events): how strongly a word of a query stands for an event


def fit(text: Text, settings: EventLdaSettings, seed: int) -> Work[EventTopics]:
    events = yield from text.events()
    if not events.every.names:
        raise InputError("The text has no events: no noun is linked to a verb or an adjective.")
    kind = "all events" if settings.rare_events else "repeated events"
    features, leads = yield from text.shared(
        kind, lambda: at_once(lambda: _features(events, settings.rare_events))
    )
    topics = yield from fit_sentence_topics(text, kind, features, settings, seed)
    return EventTopics(text, events, topics, leads)


def _features(events: Events, rare: bool) -> tuple[Features, sparse.csr_array]:
    """Return the events to model, and the (words, events) matrix of `EventTopics.leads`."""
    features = events.every if rare else events.sentences
    words = events.text.words
    pairs = [
        (word, number)
        for number, name in enumerate(features.names)
        for member in events.members[name][:2]
        # A verbal noun is 利用する in an event, and 利用 as a word.
        for word in words.known([member, member.removesuffix("する")])
    ]
    places = np.array(pairs, np.int64).reshape(-1, 2).T
    shape = (len(words.names), len(features.names))
    members = sparse.csr_array((np.ones(len(pairs)), places), shape=shape).sign()
    # Many words are in no event, such as the first half of a compound.
    shares = scaled(features.counts, features.lengths.astype(np.float64))
    beside = words.counts.sign().T @ shares @ sparse.diags_array(1 / features.counts.sum(axis=0))
    return features, sparse.csr_array(members.maximum(_BESIDE * beside))


def score(model: EventTopics, material: Material, settings: EventLdaSettings) -> Work[Ranking]:
    query = material.query
    ask = _through_words if settings.tuned else _through_events
    questions, notes = yield from ask(model, query)
    return (
        yield from rank_by_topics(
            model.text,
            model.topics,
            questions,
            query,
            settings,
            notes=notes,
            featureless=later("It has no event that the model uses."),
            leads=model.leads,
        )
    )


def _known_events(model: EventTopics, query: Query | QueryLine) -> Work[list[int]]:
    parsed = yield from query.events(model.text)
    return model.topics.features.known(map(model.events.name, parsed))


def _through_events(
    model: EventTopics, query: Query
) -> Work[tuple[list[WeightedTerms], list[str]]]:
    if asked := (yield from _known_events(model, query)):
        return [WeightedTerms.of(asked, np.ones(len(model.topics.features.names)))], []
    cause = model.events.why_unused((yield from query.events(model.text)))
    note = tr("The query could not be used. {cause} This is an overview.", cause=cause)
    return [], [note] if query else []


def _through_words(model: EventTopics, query: Query) -> Work[tuple[list[WeightedTerms], list[str]]]:
    """Ask for the query's own events, and for those that each of its words leads to."""
    text, features = model.text, model.topics.features
    event_weights = _OWN_EVENTS * rarity(features.row_frequencies, len(features))
    word_weights, leads_anywhere = text.index.rarities, np.diff(model.leads.indptr) > 0
    questions, has_events = [], False
    for line in questions_of(query):
        own = WeightedTerms.of((yield from _known_events(model, line)), event_weights)
        words = [w for w in text.words.known(dict.fromkeys(line.words)) if leads_anywhere[w]]
        has_events |= bool(own.weights.size)
        if words or own.weights.size:
            terms = sparse.vstack([own.terms, model.leads[words]], format="csr")
            questions.append(
                WeightedTerms(terms, np.concatenate([own.weights, word_weights[words]]))
            )
    if has_events:
        return questions, query_notes(text, query) if len(questions) < len(query.lines) else []
    if questions:
        note = tr("The query was matched through its words, not as events.")
        return questions, [note, *query_notes(text, query)]
    if text.words.known(query.words):
        return [], [tr("No word of the query is near an event, so this is an overview.")]
    return [], query_notes(text, query)


METHOD = shortlisting(
    Method(
        id="event-lda",
        name=later("Event LDA"),
        about=later("Finds topics in pairs such as “room → clean”, and matches them to the query."),
        presets={"tuned": EventLdaSettings(), "published": _PUBLISHED},
        fit=fit,
        score=score,
        curve=(later("Iteration"), later("Log-likelihood")),
        stochastic=True,
    )
)
