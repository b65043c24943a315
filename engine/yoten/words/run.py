"""Terms, and their places in the text. Projects store the request and the report."""

from dataclasses import dataclass, field
from functools import partial

from yoten.analysis.analysis import Analysis
from yoten.corpus.documents import Corpus, Language
from yoten.corpus.scope import Scope
from yoten.messages import InputError, tr
from yoten.words import concordance
from yoten.words.concordance import Concordance, Order
from yoten.words.terms import Term, TermSettings, find_terms, frequent_words
from yoten.words.token_stream import TokenStream, lemmas_of, stream_of
from yoten.work import Work
from yoten.workspace.workspace import Workspace

_LONGEST_KEYWORD = 500


@dataclass(frozen=True)
class TermsRequest:
    scope: Scope = field(default_factory=Scope)
    settings: TermSettings = field(default_factory=TermSettings)


@dataclass(frozen=True)
class TermsReport:
    terms: tuple[Term, ...]
    names: tuple[Term, ...]
    words: tuple[Term, ...]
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


def list_terms(workspace: Workspace, corpus: Corpus, request: TermsRequest) -> Work[TermsReport]:
    analysis = yield from workspace.analyse(corpus, request.scope)
    text, settings = analysis.text, request.settings
    stream = yield from _stream(analysis)
    terms, names = yield from find_terms(stream, settings, text.vocabulary)
    words = yield from frequent_words(stream, settings.top)
    notes = list(analysis.notes)
    if not terms:
        notes.append(
            tr(
                "No term of two or more words occurs {least} times or more. Add text, or lower"
                " the fewest occurrences.",
                least=settings.least,
            )
        )
    return TermsReport(
        tuple(terms), tuple(names), tuple(words), text.language, len(text.documents), tuple(notes)
    )


def list_frequent_events(
    workspace: Workspace, corpus: Corpus, request: TermsRequest, fast_events: bool = False
) -> Work[list[Term]]:
    """Unlike the report, this needs a parser."""
    analysis = yield from workspace.analyse(corpus, request.scope, fast_events=fast_events)
    events = yield from analysis.events()
    return (yield from concordance.frequent_events(events, request.settings.top))


def in_context(workspace: Workspace, corpus: Corpus, request: ContextRequest) -> Work[Concordance]:
    keyword = request.keyword.strip()
    if not 0 < len(keyword) <= _LONGEST_KEYWORD:
        raise InputError("Give a keyword of 1 to {most} characters.", most=_LONGEST_KEYWORD)
    is_event = not request.lemmas and concordance.names_event(keyword)
    fast = is_event and request.fast_events
    analysis = yield from workspace.analyse(corpus, request.scope, keyword, fast)
    text, notes = analysis.text, list(analysis.notes)
    if is_event:
        hits = yield from concordance.event_hits((yield from analysis.events()), keyword)
    else:
        stream = yield from _stream(analysis)
        lemmas = request.lemmas or ((keyword,) if keyword in stream.index else ())
        lemmas = lemmas or (yield from lemmas_of(keyword, text.language, text.vocabulary))
        hits = concordance.phrase_hits(stream, lemmas)
        if not hits and (hits := (yield from concordance.spelling_hits(text.documents, keyword))):
            notes.append(tr("“{keyword}” was found by its letters, not as words.", keyword=keyword))
    return concordance.concordance_of(hits, request.order, len(text.documents), notes)


def _stream(analysis: Analysis) -> Work[TokenStream]:
    return analysis.shared(TokenStream, partial(stream_of, analysis.text))
