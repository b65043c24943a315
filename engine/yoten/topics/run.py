"""Topics of a scope: finding them, checking them, and choosing how many."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from yoten.analysis.analyser import Analyser
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus, Quotation
from yoten.corpus.scope import Scope
from yoten.messages import InputError, tr
from yoten.models.checks import check_count
from yoten.settings import check_seed
from yoten.topics import quality
from yoten.topics.description import largest_first, report_topics
from yoten.topics.model import Rows, TopicSettings, check_model, rows_for, shared_fit
from yoten.topics.report import Suggestion, Topic, TopicReport
from yoten.work import Work

STABILITY_RUNS = 10
_MOST_RUNS = 100
_MOST_QUOTED = 500


@dataclass(frozen=True)
class TopicRequest:
    scope: Scope = field(default_factory=Scope)
    model: str = "word-lda"
    settings: TopicSettings = field(default_factory=TopicSettings)
    seed: int = 0
    suggest: bool = False  # use the suggested number of topics, not that of `settings`
    runs: int = 0  # further fits that check stability
    fast_events: bool = False


def find_topics(analyser: Analyser, corpus: Corpus, request: TopicRequest) -> Work[TopicReport]:
    check_count("runs", request.runs, 0, _MOST_RUNS)
    text, rows = yield from _read(analyser, corpus, request)
    suggestion = (yield from suggest_topics(analyser, corpus, request)) if request.suggest else None
    request = as_fitted(request, suggestion)
    fit = yield from shared_fit(text, request.model, request.settings, request.seed)
    report = yield from report_topics(rows, fit, request.model)
    notes = (*text.notes, *report.notes)
    report = dataclasses.replace(report, suggestion=suggestion, notes=notes)
    if not request.runs:
        return report
    returns = yield from count_returns(analyser, corpus, request, report, request.runs)
    return report.with_stability(returns, request.runs)


def as_fitted(request: TopicRequest, suggestion: Suggestion | None) -> TopicRequest:
    """Return the request that gives the same topics without trying other numbers first."""
    if suggestion is None:
        return request
    settings = request.settings.changed({"topics": suggestion.topics})
    return dataclasses.replace(request, settings=settings, suggest=False)


def suggest_topics(
    analyser: Analyser,
    corpus: Corpus,
    request: TopicRequest,
    candidates: Sequence[int] = quality.CANDIDATES,
) -> Work[Suggestion]:
    _, rows = yield from _read(analyser, corpus, request)
    fitting = (request.model, request.settings, request.seed)
    return (yield from quality.suggest(rows.features, *fitting, candidates))


def count_returns(
    analyser: Analyser,
    corpus: Corpus,
    request: TopicRequest,
    report: TopicReport,
    runs: int = STABILITY_RUNS,
) -> Work[tuple[int, ...]]:
    """Count, for each topic of `report`, the further runs in which it comes back."""
    request = as_fitted(request, report.suggestion)
    text, rows = yield from _read(analyser, corpus, request)
    fitting = (request.model, request.settings, request.seed)
    fit = yield from shared_fit(text, *fitting)
    order, saved = largest_first(fit), [topic.share for topic in report.topics]
    if len(order) != len(saved) or not np.allclose(fit.sizes[order] / fit.sizes.sum(), saved):
        raise InputError("The text no longer gives these topics. Run it again, and check those.")
    counted = yield from quality.returns(fit, rows.features, *fitting, runs)
    return tuple(counted[order].tolist())


def sentences_with(
    analyser: Analyser, corpus: Corpus, request: TopicRequest, topic: Topic, feature: str
) -> Work[tuple[list[Quotation], int]]:
    """Quote sentences that hold a word or event, the topic's documents first; and count all."""
    _, rows = yield from _read(analyser, corpus, request)
    text = rows.text
    holders = rows.by_sentence[:, rows.features.known([feature])].nonzero()[0]
    own = [text.document_numbers.get(document, -1) for document in topic.documents]
    order = np.argsort(~np.isin(text.sentence_documents[holders], own), kind="stable")
    return [text.quote(number) for number in holders[order[:_MOST_QUOTED]].tolist()], len(holders)


def scope_of(request: TopicRequest, topic: Topic) -> Scope:
    """The documents to summarise for a topic. One that is nowhere large has its typical ones."""
    documents = topic.documents or tuple(each.quotation.document for each in topic.typical)
    label = tr("Topic {name}", name=topic.title)
    return dataclasses.replace(request.scope, documents=documents, label=label)


def _read(analyser: Analyser, corpus: Corpus, request: TopicRequest) -> Work[tuple[Text, Rows]]:
    check_model(request.model)
    check_seed(request.seed)
    fast_events = request.fast_events and request.model == "event-lda"
    text = (yield from analyser.analyse(corpus, request.scope, fast_events=fast_events)).answers
    rows = yield from rows_for(text, request.model)
    if np.count_nonzero(rows.features.lengths) < 2 or len(rows.features.names) < 2:
        raise InputError(
            "There is too little text to find topics in. Widen the scope, or add more."
        )
    return text, rows
