"""Every event of a scope, sentence by sentence, in each language that it holds."""

from dataclasses import dataclass, replace

from yoten.analysis.analyser import Analyser
from yoten.corpus.documents import Corpus, Quotation
from yoten.corpus.scope import Scope
from yoten.language.parsers import ParserMissingError
from yoten.language.tokens import Event
from yoten.work import Work


@dataclass(frozen=True)
class EventList:
    sentences: list[tuple[Quotation, list[Event]]]  # those that have events, in corpus order
    notes: list[str]  # the languages left out for want of a parser


def list_events(analyser: Analyser, corpus: Corpus, scope: Scope, fast: bool) -> Work[EventList]:
    first = yield from analyser.analyse(corpus, scope)
    languages = first.scope_languages if scope.language is None else (scope.language,)
    sentences: list[tuple[Quotation, list[Event]]] = []
    missing: list[ParserMissingError] = []
    for language in languages:
        text = yield from analyser.analyse(corpus, replace(scope, language=language), "", fast)
        try:
            found = yield from text.events()
        except ParserMissingError as error:
            missing.append(error)
        else:
            sentences += [(text.quote(n), events) for n, events in enumerate(found) if events]
    if len(missing) == len(languages):
        raise missing[0]
    order = {document.id: number for number, document in enumerate(corpus)}
    sentences.sort(key=lambda sentence: order[sentence[0].document])
    return EventList(sentences, [str(error) for error in missing])
