"""Terms, and their places in the text. Projects store the request and the report."""

from dataclasses import dataclass, field

from yoten.analysis.analyser import Analyser
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus, Language
from yoten.corpus.scope import Scope
from yoten.meaning.networks import installed_models
from yoten.messages import InputError, tr
from yoten.words import concordance
from yoten.words.concordance import Concordance, Order
from yoten.words.termhood import find_by_termhood
from yoten.words.terms import Term, TermSettings, as_listed, count_runs
from yoten.words.token_stream import StreamReader, TokenStream
from yoten.work import Work

_LONGEST_KEYWORD = 500


@dataclass(frozen=True)
class TermsRequest:
    scope: Scope = field(default_factory=Scope)
    settings: TermSettings = field(default_factory=TermSettings)


@dataclass(frozen=True)
class TermsReport:
    terms: tuple[Term, ...]
    names: tuple[Term, ...]
    words: tuple[Term, ...]  # only in runs of the first release
    language: Language
    documents: int
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class ContextRequest:
    keyword: str  # a word, a phrase, or an event written as 部屋 → 広い
    scope: Scope = field(default_factory=Scope)
    order: Order = "text"
    lemmas: tuple[str, ...] = ()  # a listed term's, since it may be split differently when alone
    fast_events: bool = False


def list_terms(analyser: Analyser, corpus: Corpus, request: TermsRequest) -> Work[TermsReport]:
    text = (yield from analyser.analyse(corpus, request.scope)).answers
    settings = request.settings
    reader, stream = yield from _stream(text)
    counted, notes = (yield from count_runs(stream, settings)), list(text.notes)
    if settings.by_termhood:
        terms = yield from find_by_termhood(text, counted, settings, models := installed_models())
        if models is None:
            notes.append(
                tr("Terms were ranked without their meaning, as the models are not installed.")
            )
    else:
        terms = yield from counted.by_c_value(settings.top, names=False)
    names = yield from counted.by_c_value(settings.top, names=True)
    terms, names = as_listed(terms, names, reader)
    if not terms:
        notes.append(
            tr(
                "No term occurs {least} times or more. Add text, or lower the fewest occurrences.",
                least=settings.least,
            )
        )
    return TermsReport(
        tuple(terms), tuple(names), (), text.language, len(text.documents), tuple(notes)
    )


def in_context(analyser: Analyser, corpus: Corpus, request: ContextRequest) -> Work[Concordance]:
    keyword = request.keyword.strip()
    if not 0 < len(keyword) <= _LONGEST_KEYWORD:
        raise InputError("Give a keyword of 1 to {most} characters.", most=_LONGEST_KEYWORD)
    is_event = not request.lemmas and concordance.names_event(keyword)
    fast = is_event and request.fast_events
    text = yield from analyser.analyse(corpus, request.scope, keyword, fast)
    notes = list(text.notes)
    if is_event:
        hits = yield from concordance.event_hits((yield from text.events()), keyword)
    else:
        reader, stream = yield from _stream(text)
        lemmas = request.lemmas or ((keyword,) if keyword in stream.index else ())
        lemmas = lemmas or reader.lemmas_in(keyword)
        hits = concordance.phrase_hits(stream, lemmas)
        if not hits and (hits := (yield from concordance.spelling_hits(text.documents, keyword))):
            notes.append(tr("“{keyword}” was found by its letters, not as words.", keyword=keyword))
    hits.sort(key=lambda hit: text.document_places[text.document_numbers[hit.document.id]])
    return concordance.concordance_of(hits, request.order, len(text.documents), notes)


def _stream(text: Text) -> Work[tuple[StreamReader, TokenStream]]:
    def make() -> Work[tuple[StreamReader, TokenStream]]:
        reader = StreamReader(text.analysis.vocabulary, text.language)
        return reader, (yield from reader.read(text))

    return text.shared(TokenStream, make)
