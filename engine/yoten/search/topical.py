"""Ranking documents by a topic model alone, as the sources do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.messages import tr
from yoten.models.similarity import MEASURES, similarity
from yoten.search.scores import Scores
from yoten.settings import setting
from yoten.topics.model import (
    Rows,
    TopicFit,
    TopicSettings,
    iterations_setting,
    nth_seed,
    rows_for,
    shared_fit,
    topic_count_setting,
)
from yoten.work import Progress, Work

# The mix of topics to look for, given a fit and its θ of every document.
_TopicsAsked: TypeAlias = Callable[[TopicFit, NDArray[np.float64]], NDArray[np.float64]]


@dataclass(frozen=True)
class SearchSettings(TopicSettings):
    topics: int = topic_count_setting(20)
    iterations: int = iterations_setting(50)
    measure: str = setting(
        "cosine",
        "Similarity",
        "How a document's mix of topics is compared with the query's.",
        choices=MEASURES,
    )
    chains: int = setting(
        4,
        "Chains",
        "How many independent fits are averaged. More are steadier and slower.",
        bounds=(1, 16),
    )


def by_topics(
    text: Text, query: Query, model: str, settings: SearchSettings, seed: int, *, published: bool
) -> Work[Scores]:
    """Rank by the model alone, as Kitajima and Kobayashi do. They take the query as it is."""
    rows = yield from rows_for(text, model)
    if model == "event-lda":
        features, notes = yield from _events_asked(text, rows, query, published)
    else:
        features, notes = rows.features.known(query.all_words if published else query.words), []
    if not features:
        return Scores(notes=notes or [tr("No word of the query is in the text.")])
    documents, sentences = yield from _alike(text, model, settings, seed, _asking(features))
    own = rows.by_sentence[:, sorted(set(features))].sum(axis=1)
    return Scores({"topics": documents}, sentences + own, notes=notes)


def by_shared_topics(
    text: Text, document: int, model: str, settings: SearchSettings, seed: int
) -> Work[Scores]:
    """More like this, by the document's topics."""
    rows = yield from rows_for(text, model)
    if not rows.pooling[[document]].nnz:
        return Scores(notes=[tr("That document has nothing that the model uses.")])
    alike, near = yield from _alike(text, model, settings, seed, lambda _, theta: theta[document])
    return Scores({"topics": alike}, near)


def _alike(
    text: Text,
    model: str,
    settings: SearchSettings,
    seed: int,
    topics_asked: _TopicsAsked,
) -> Work[tuple[NDArray[np.float64], NDArray[np.float64]]]:
    """Compare every document and every sentence with some topics, as a mean over the chains."""
    rows = yield from rows_for(text, model)
    documents, features = np.zeros(len(rows.text.documents)), np.zeros(len(rows.features.names))
    for chain in range(settings.chains):
        fit = yield from shared_fit(text, model, settings, nth_seed(seed, chain))
        yield Progress(tr("Searching"), chain, settings.chains)
        theta = fit.document_topics(rows)
        asked = topics_asked(fit, theta)
        documents += similarity(theta, asked, settings.measure) / settings.chains
        features += asked @ fit.ownership / settings.chains
    return documents, rows.by_sentence @ features / (rows.by_sentence.sum(axis=1) + 2)


def _events_asked(
    text: Text, rows: Rows, query: Query, published: bool
) -> Work[tuple[list[int], list[str]]]:
    """Return the query's events or, if the text has none of them, those with most of its words."""
    events = yield from text.events()
    parsed = yield from query.events(text)
    if own := rows.features.known(map(events.name, parsed)):
        return own, []
    if published:
        return [], [tr("The query could not be used. {cause}", cause=events.why_unused(parsed))]
    words = {form for word in query.words for form in (word, f"{word}する")}
    shared = [len(words.intersection(events.members[name][:2])) for name in rows.features.names]
    if not (most := max(shared)):
        return [], [tr("No word of the query is part of an event in the text.")]
    note = tr("The query was matched through its words, not as events.")
    return [number for number, count in enumerate(shared) if count == most], [note]


def _asking(features: Sequence[int]) -> _TopicsAsked:
    return lambda fit, _theta: fit.ask(np.array(features, np.int32))
