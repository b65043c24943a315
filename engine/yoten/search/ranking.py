"""Ranking documents for a query or by likeness to one of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.corpus.documents import Quotation
from yoten.messages import later, tr
from yoten.models.similarity import MEASURES, similarity
from yoten.opinions.lexicon import lexicon_of
from yoten.search.keywords import agreement, keywords_of, match_keywords
from yoten.settings import setting
from yoten.topics.description import best_sentence
from yoten.topics.model import (
    MODELS,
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

BLEND = "blend"
SEARCH_MODELS = {BLEND: later("Keywords, topics and opinions"), **MODELS}
PARTS = {
    "keywords": later("Keywords"),
    "negation": later("Negation"),
    "topics": later("Topics"),
    "opinion": later("Opinion"),
}

_TOPIC_WEIGHT = 0.15
_LIKENESS_TOPIC_WEIGHT = 0.3
_NAMED_UNKNOWN = 5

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


@dataclass(frozen=True, eq=False)
class Scores:
    """A document's score is the sum of its parts. With no parts, nothing could be searched for."""

    parts: Mapping[str, NDArray[np.float64]] = field(default_factory=dict)  # under `PARTS`' keys
    sentences: NDArray[np.float64] = field(default_factory=lambda: np.zeros(0))  # which to quote
    on_subject: NDArray[np.bool_] | None = None  # where keywords can tell
    notes: Sequence[str] = ()
    runs_on: NDArray[np.bool_] | None = None  # the sentences to quote together with the next

    @property
    def total(self) -> NDArray[np.float64]:
        return np.asarray(np.sum(list(self.parts.values()), axis=0))

    def quote(self, text: Text, document: int) -> Quotation:
        first = best_sentence(text, document, self.sentences)
        last = first + int(self.runs_on is not None and self.runs_on[first])
        return text.documents[document].quote(text.span(first).start, text.span(last).end)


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


def by_blend(text: Text, query: Query, settings: SearchSettings, seed: int) -> Work[Scores]:
    """Add keywords, negation and topics; and opinions, if the text and the query hold any."""
    sign = yield from query.stance(text)
    opinions = (yield from text.opinions()) if sign else None
    lexicon = lexicon_of(text.language) if opinions is None else opinions.lexicon
    keywords = keywords_of(text, query.words, lexicon, judging=bool(sign))
    sought = [each for each in keywords if not each.judges]
    unknown = ", ".join([each.word for each in sought if not each.forms][:_NAMED_UNKNOWN])
    notes = [tr("No document has “{words}”.", words=unknown)] if unknown else []
    found = [max(each.forms, key=each.forms.__getitem__) for each in sought if each.forms]
    if not found and (sought or not sign):  # "praise" alone is a query; "a good sauna" needs one
        return Scores(notes=notes or [tr("No word of the query is in the text.")])

    match = yield from match_keywords(text, query, keywords)
    parts = {"keywords": match.documents, "negation": match.contradiction}
    sentences, on_subject = match.sentences, match.on_subject
    if found:
        alike, near = yield from _alike(text, "word-lda", settings, seed, _asking(found))
        parts["topics"] = _TOPIC_WEIGHT * alike
        sentences = sentences + _TOPIC_WEIGHT * near
    if opinions is None:
        return Scores(parts, sentences, on_subject, notes)
    agreed = agreement(opinions, sign, [each.word for each in sought], match)
    parts["opinion"] = agreed.documents
    on_subject = on_subject if sought else on_subject | (agreed.documents > 0)
    notes.append(tr("Praise comes first.") if sign > 0 else tr("Complaints come first."))
    return Scores(parts, sentences + agreed.sentences, on_subject, notes, agreed.runs_on)


def by_example(
    text: Text, document: int, model: str, settings: SearchSettings, seed: int
) -> Work[Scores]:
    """More like this: by the document's topics, and in the blend by its words too."""
    rows = yield from rows_for(text, model)
    if not rows.pooling[[document]].nnz:
        return Scores(notes=[tr("That document has nothing that the model uses.")])
    fitted = "word-lda" if model == BLEND else model
    alike, near = yield from _alike(text, fitted, settings, seed, lambda _, theta: theta[document])
    if model != BLEND:
        return Scores({"topics": alike}, near)
    vectors = text.document_index.vectors
    example = vectors[[document]].toarray()[0]
    parts = {"keywords": vectors @ example, "topics": _LIKENESS_TOPIC_WEIGHT * alike}
    return Scores(parts, rows.by_sentence @ example)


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
