"""Comparing summary methods: prepare the text once, then run each method on its own."""

import dataclasses
import math
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from yoten.analysis.analyser import Analyser
from yoten.analysis.answering import quotable
from yoten.analysis.query import Query, plain_query, read_query
from yoten.analysis.text import Text
from yoten.answers.run import Answer
from yoten.cache import Cache
from yoten.corpus.documents import Corpus, Quotation, Span
from yoten.language.forms import speaker_label
from yoten.language.parsers import ParserMissingError
from yoten.messages import InputError
from yoten.points.echo import Echo, echoes_of
from yoten.points.notes import answer_notes
from yoten.summaries.comparison import CompareRequest, Comparison, Summary, SummarySentence
from yoten.summaries.key_words import key_words
from yoten.summaries.method import Ranking
from yoten.summaries.readability import context_of
from yoten.summaries.registry import find_method
from yoten.summaries.selection import Selection, select
from yoten.summaries.verdicts import bearing_on, verdicts
from yoten.work import Work

_KEPT_RANKINGS = 16


@dataclass(frozen=True, eq=False)
class Prepared:
    """What every method of one comparison starts from. Threads may share it."""

    request: CompareRequest
    text: Text
    query: Query
    notes: tuple[str, ...] = ()  # on the query
    scope: Text | None = None  # in all its languages, where `text` is only one of them
    rankings: Cache = field(default_factory=lambda: Cache(_KEPT_RANKINGS))

    def comparison(self, summaries: Iterable[Summary] = ()) -> Comparison:
        text = self.text
        return Comparison(
            summaries=tuple(summaries),
            language=text.language,
            documents=len(text.documents),
            sentences=len(text),
            notes=(*text.notes, *self.notes),
            languages=text.scope_languages,
            question=self.query.question,
        )


def compare(analyser: Analyser, corpus: Corpus, request: CompareRequest) -> Work[Comparison]:
    """Run every method of `request`, one after another."""
    prepared = yield from prepare(analyser, corpus, request)
    summaries = []
    for method_id in dict.fromkeys(find_method(name).id for name in request.methods):
        summaries.append((yield from summarise(prepared, method_id)))
    answers = yield from answers_to(prepared)
    return dataclasses.replace(prepared.comparison(summaries), answers=answers)


def answers_to(prepared: Prepared) -> Work[tuple[Answer, ...]]:
    """Only this waits for the reranker, so the methods can run beside it."""
    return verdicts(prepared.scope or prepared.text, prepared.text, prepared.query)


def evidence_for(prepared: Prepared, answer: Answer) -> Work[list[Quotation]]:
    text = prepared.text
    return bearing_on(prepared.scope or text, text, prepared.query, answer.question)


def prepare(analyser: Analyser, corpus: Corpus, request: CompareRequest) -> Work[Prepared]:
    request.check()
    text = yield from analyser.analyse(corpus, request.scope, request.query, request.fast_events)
    scope = yield from analyser.in_scope(corpus, request.scope)
    return dataclasses.replace((yield from understand(text.answers, request)), scope=scope.answers)


def understand(text: Text, request: CompareRequest) -> Work[Prepared]:
    if request.preset != "tuned":
        return Prepared(request, text, plain_query(text, request.query))
    query = yield from read_query(text, request.query, request.question)
    if (question := query.question) is None:
        return Prepared(request, text, query)
    # Every method then chooses among the same sentences: the clearest that hold those opinions.
    opinions = yield from text.opinions()
    wanted = math.ceil(request.length.value / request.length.costs(text).mean())
    query = dataclasses.replace(query, among=quotable(opinions, question, wanted))
    return Prepared(request, text, query, answer_notes(opinions, question))


def summarise(
    prepared: Prepared, method_id: str, pinned: Sequence[Span] = (), rejected: Sequence[Span] = ()
) -> Work[Summary]:
    """A method that cannot work on this text gives a failed summary, and holds up no other."""
    started = time.perf_counter()
    summary = Summary(
        method_id,
        settings=prepared.request.settings_of(method_id).values(),
        pinned=tuple(pinned),
        rejected=tuple(rejected),
    )
    try:
        ranking = yield from rank(prepared, method_id)
        selection = choose(prepared, ranking, summary)
    except InputError as error:
        missing = isinstance(error, ParserMissingError)
        return dataclasses.replace(
            summary, notes=(str(error),), failed=True, parser_missing=missing
        )
    return dataclasses.replace(
        summary,
        sentences=(yield from _quote(prepared, selection)),
        notes=(*ranking.notes, *selection.notes),
        convergence=tuple((step, float(value)) for step, value in ranking.convergence),
        seconds=time.perf_counter() - started,
    )


def rank(prepared: Prepared, method_id: str) -> Work[Ranking]:
    """Kept with `prepared`, so that pinning, rejecting and explaining only select again."""
    method, request = find_method(method_id), prepared.request
    settings = request.settings_of(method_id)

    def make() -> Work[Ranking]:
        model = yield from method.fit(prepared.text, settings, request.seed)
        return (yield from method.score(model, prepared.query, settings))

    return prepared.rankings.once(method_id, make)


def choose(prepared: Prepared, ranking: Ranking, summary: Summary) -> Selection:
    """Select under the request's length, with the sentences that `summary` pins and rejects."""
    text = prepared.text

    def sentences(spans: Iterable[Span]) -> list[int]:
        return [sentence for span in spans for sentence in text.sentences_of(span)]

    return select(
        ranking,
        text,
        prepared.request.length,
        readable=prepared.request.preset == "tuned",
        allowed=prepared.query.among,
        pinned=sentences(summary.pinned),
        rejected=sentences(summary.rejected),
    )


def _quote(prepared: Prepared, selection: Selection) -> Work[tuple[SummarySentence, ...]]:
    text, tuned = prepared.text, prepared.request.preset == "tuned"
    chosen = [pick.sentence for pick in selection.picks]
    echoes: Sequence[Echo | None] = [None] * len(chosen)
    if tuned:
        echoes = yield from echoes_of(text, chosen, prepared.query.question)
    quoted = []
    for pick, echo in zip(selection.picks, echoes, strict=True):
        before = context_of(text, pick.sentence) if tuned else None
        quoted.append(
            SummarySentence(
                **dataclasses.asdict(_attributed(text, pick.sentence)),
                score=float(pick.score),
                context=None if before is None or before in chosen else text.quote(before),
                echo=echo,
                leans_on=None if before is None else text.span(before),
                words=key_words(text, pick.sentence, prepared.query.all_words),
            )
        )
    return tuple(quoted)


def _attributed(text: Text, sentence: int) -> Quotation:
    """Cite the speaker too, for a sentence from the middle of a turn."""
    quotation = text.quote(sentence)
    is_cited = text.document_of(sentence).origin.place(quotation.start).speaker
    speakers = [] if is_cited or speaker_label(quotation.text) else text.speakers.names_in(sentence)
    return dataclasses.replace(quotation, citation=", ".join([quotation.citation, *speakers]))
