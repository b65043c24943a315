"""What the methods of one comparison start from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from yoten.analysis.analyser import Analyser
from yoten.analysis.query import Query, plain_query
from yoten.analysis.text import Text
from yoten.cache import Cache
from yoten.corpus.documents import Corpus
from yoten.messages import tr
from yoten.points.edits import codes_in
from yoten.points.tally import Tally, tally_of
from yoten.summaries.comparison import CompareRequest, Comparison, Summary
from yoten.summaries.gathering import gather, with_surroundings
from yoten.summaries.gist import asks_for_the_gist
from yoten.summaries.known import Known, set_apart
from yoten.summaries.material import Material
from yoten.summaries.method import Method
from yoten.summaries.statements import read_in_scope
from yoten.work import Work, at_once, finish

_KEPT_RANKINGS = 16


@dataclass(frozen=True, eq=False)
class Prepared:
    """Threads may share it."""

    request: CompareRequest
    query: Query  # as the preset reads it
    plain: Material  # the language of the scope that suits the query, and the words as typed
    evidence: Material | None  # under the tuned preset
    tally: Callable[[], Work[Tally]] | None = None  # the scope's points, where it holds opinions
    known: Known | None = None  # the scope is then the other documents
    restated: int = 0
    is_gist: bool = False  # the query named no subject, and was set aside
    rankings: Cache = field(default_factory=lambda: Cache(_KEPT_RANKINGS), init=False)

    @property
    def scope(self) -> Text:
        """In all its languages. Chosen sentences go by their numbers here."""
        return self.plain.scope

    @property
    def text(self) -> Text:
        return self.plain.text

    @property
    def notes(self) -> tuple[str, ...]:
        """Those that concern every method."""
        own = self.evidence.notes if self.evidence else ()
        if self.is_gist:
            own = (tr("The query names no subject, so this is an overview."), *own)
        if self.known:
            own = (*own, *self.known.notes(self.restated))
        return (*(() if self.evidence else self.plain.notes), *self.scope.notes, *own)

    def comparison(self, summaries: Iterable[Summary] = ()) -> Comparison:
        read = self.scope if self.evidence else self.text
        return Comparison(
            summaries=tuple(summaries),
            language=(self.evidence or self.plain).language,
            documents=len(read.documents),
            sentences=len(read),
            notes=self.notes,
            languages=self.scope.scope_languages,
            question=self.query.question,
            restated=self.restated,
        )

    def material_for(self, method: Method[Any, Any]) -> Work[Material]:
        request, material = self.request, self.plain
        if reads := method.reads.get(request.preset):
            material = self.evidence or (yield from gather(self.scope, self.query, request.length))
        if reads == "surroundings":
            material = with_surroundings(material)
        if self.known:
            material = yield from self.known.news_in(material)
        if reads == "one language":
            material = material.in_one_language()
        return replace(material, text=self.parsed_as_asked(material.text))

    def parsed_as_asked(self, text: Text) -> Text:
        if not self.request.fast_events:
            return text
        return finish(text.shared("fast", lambda: at_once(lambda: replace(text, fast_events=True))))


def prepare(analyser: Analyser, corpus: Corpus, request: CompareRequest) -> Work[Prepared]:
    """The reranker is not called, so that the methods can start."""
    request.check()
    whole = yield from analyser.in_scope(corpus, request.scope)
    scope, known = whole.answers, None
    if request.known is not None:
        known = yield from set_apart(analyser, corpus, whole, request.known)
        scope = known.scope
    suited = yield from analyser.analyse(corpus, request.scope, request.query)
    text = scope.by_language.get(suited.language) or scope.by_language[scope.language]
    query = plain_query(text, request.query)
    plain = Material(text, query, scope, scope.places_of(text.language), notes=suited.notes)
    prepared = Prepared(request, query, plain, None, known=known)
    if request.preset == "tuned":
        query = yield from read_in_scope(scope, request.query, request.question, text)
        if is_gist := asks_for_the_gist(query, text):
            query = Query()
            plain = replace(plain, query=query)
        evidence = yield from gather(scope, query, request.length)
        is_counted = query.question or (len(text.documents) > 1 and text.kind.is_mostly_opinions)
        tally = partial(tally_of, whole, codes_in(analyser.project)) if is_counted else None
        prepared = Prepared(request, query, plain, evidence, tally, known, is_gist=is_gist)
    if known is None:
        return prepared
    sources = yield from known.sources_of((prepared.evidence or plain).places)
    return replace(prepared, restated=int((sources >= 0).sum()))
