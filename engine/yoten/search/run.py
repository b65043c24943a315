"""Searching a scope, and judging the ranking against a label."""

import dataclasses
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.analyser import Analyser
from yoten.analysis.query import plain_query
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus, Language, Quotation
from yoten.corpus.fields import fields_of
from yoten.corpus.filters import meeting, quoted
from yoten.corpus.scope import Scope
from yoten.messages import InputError, later, tr
from yoten.models.checks import check_count
from yoten.search.meaning import by_likeness, by_meaning
from yoten.search.quality import RankingQuality, eleven_point
from yoten.search.scores import Scores
from yoten.search.topical import SearchSettings, by_shared_topics, by_topics
from yoten.settings import Preset, check_seed
from yoten.topics.model import MODELS, check_model
from yoten.work import Progress, Work

BLEND = "blend"
SEARCH_MODELS = {BLEND: later("Words, meaning and opinions"), **MODELS}
USUAL_RESULTS, MOST_RESULTS = 20, 1_000_000
_HITS_PER_STEP = 2_000
_MOST_LABELS = 20


@dataclass(frozen=True)
class SearchRequest:
    query: str = ""
    scope: Scope = field(default_factory=Scope)
    like: str | None = None  # a document's id, in place of a query
    model: str = BLEND
    top: int = USUAL_RESULTS
    relevant: str = ""  # a condition that the right answers meet, such as "label=positive"
    settings: SearchSettings = field(default_factory=SearchSettings)
    seed: int = 0
    fast_events: bool = False
    preset: Preset = "tuned"  # `published` takes the query as the source does
    only_bearing: bool = False  # list fewer than `top`, where fewer bear on the query


@dataclass(frozen=True)
class Hit:
    quotation: Quotation  # the sentence of the document that matches best
    score: float
    parts: dict[str, float]  # which add up to the score
    on_subject: bool = True  # false if it is only the next nearest
    relevant: bool | None = None


@dataclass(frozen=True)
class SearchResult:
    language: Language
    documents: int  # how many were searched
    hits: tuple[Hit, ...]
    quality: RankingQuality | None = None  # of the whole ranking, not only of `hits`
    notes: tuple[str, ...] = ()
    bearing: int | None = None  # how many documents bear on the query, where that can be told

    @property
    def found(self) -> tuple[str, ...]:
        """The ids of the hits that are on the query's subject or, if none is, of them all."""
        hits = [hit for hit in self.hits if hit.on_subject] or self.hits
        return tuple(hit.quotation.document for hit in hits)


def search(analyser: Analyser, corpus: Corpus, request: SearchRequest) -> Work[SearchResult]:
    _check(request)
    text = yield from _searched(analyser, corpus, request)
    searched = np.diff(text.first_sentences) > 0
    if request.like is not None:
        searched[text.document_numbers[request.like]] = False
    if not searched.any():
        raise InputError("There is no other document in the scope to compare it with.")
    relevant = _relevant(text, request.relevant, searched) if request.relevant.strip() else None
    scores = yield from _score(text, request)
    notes = (*text.notes, *scores.notes)
    if not scores.parts:
        return SearchResult(text.language, int(searched.sum()), (), None, notes)

    total, hits = scores.total, []
    order = np.argsort(-total, kind="stable")
    bears = searched if scores.on_subject is None else searched & scores.on_subject
    if not bears.any():
        notes = (*notes, tr("No document bears on the query."))
    listed = bears if request.only_bearing else searched
    for done, number in enumerate(order[listed[order]][: request.top].tolist()):
        if done % _HITS_PER_STEP == 0:
            yield Progress(tr("Searching"))
        hits.append(
            Hit(
                scores.quote(text, number),
                float(total[number]),
                {name: float(part[number]) for name, part in scores.parts.items() if part[number]},
                bool(bears[number]),
                None if relevant is None else bool(relevant[number]),
            )
        )
    quality = None if relevant is None else eleven_point(total[searched], relevant[searched])
    bearing = None if scores.on_subject is None else int(bears.sum())
    return SearchResult(text.language, int(searched.sum()), tuple(hits), quality, notes, bearing)


def scope_of(request: SearchRequest, result: SearchResult) -> Scope:
    """The documents to summarise or to cluster."""
    return dataclasses.replace(request.scope, documents=result.found, label=describe(request))


def describe(request: SearchRequest) -> str:
    if request.like is not None:
        return tr("More like {document}", document=request.like)
    return tr("Found by “{search}”", search=" ".join(request.query.split()))


def label_conditions(corpus: Corpus) -> list[str]:
    """Offer a condition for each value of the fields that have only a few."""
    fields = [each for each in fields_of(corpus) if 1 < len(each.values) <= _MOST_LABELS]
    return [
        f"{each.name}={quoted(str(value))}"
        for each in fields
        if each.kind != "date"
        for value in each.values
    ]


def _check(request: SearchRequest) -> None:
    check_model(request.model, tuple(SEARCH_MODELS))
    check_seed(request.seed)
    check_count("top", request.top, 1, MOST_RESULTS)
    if request.like is None and not request.query.strip():
        raise InputError("Give some words or a sentence to search for.")
    if request.like is not None and request.query.strip():
        raise InputError("Search either for a query or for more like a document, not for both.")


def _searched(analyser: Analyser, corpus: Corpus, request: SearchRequest) -> Work[Text]:
    """A topic model is of one language."""
    scope, example = request.scope, None
    if request.like is not None and (example := scope.listed(corpus).find(request.like)) is None:
        raise InputError("No document in the scope has the id “{id}”.", id=request.like)
    if request.model == BLEND:
        return analyser.in_scope(corpus, scope)
    if example is not None:
        scope = dataclasses.replace(scope, language=example.language)
    fast_events = request.fast_events and request.model == "event-lda"
    return analyser.analyse(corpus, scope, request.query, fast_events)


def _score(text: Text, request: SearchRequest) -> Work[Scores]:
    fitting = (request.model, request.settings, request.seed)
    if request.like is not None:
        example = text.document_numbers[request.like]
        if request.model == BLEND:
            return by_likeness(text, example)
        return by_shared_topics(text, example, *fitting)
    if request.model == BLEND:
        return by_meaning(text, request.query)
    published = request.preset == "published"
    return by_topics(text, plain_query(text, request.query), *fitting, published=published)


def _relevant(text: Text, condition: str, searched: NDArray[np.bool_]) -> NDArray[np.bool_]:
    relevant = meeting(text.corpus, [condition])
    if not relevant[searched].any():
        raise InputError(
            "No document searched meets “{condition}”, so the ranking cannot be judged.",
            condition=condition,
        )
    return relevant
