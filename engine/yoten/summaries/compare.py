"""Comparing summary methods: prepare the text once, then run each method on its own."""

import dataclasses
import time
from collections.abc import Sequence

import numpy as np

from yoten.analysis.analyser import Analyser
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus, Quotation, Span
from yoten.language.forms import speaker_label
from yoten.language.parsers import ParserMissingError
from yoten.messages import InputError
from yoten.points.echo import echoes_of
from yoten.summaries.choosing import Choice, choose
from yoten.summaries.comparison import CompareRequest, Comparison, Summary, SummarySentence
from yoten.summaries.key_words import key_words
from yoten.summaries.preparing import Prepared, prepare
from yoten.summaries.readability import context_of
from yoten.summaries.registry import find_method
from yoten.summaries.selection import Pick
from yoten.summaries.verdicts import answers_to
from yoten.work import Work


def compare(analyser: Analyser, corpus: Corpus, request: CompareRequest) -> Work[Comparison]:
    """Run every method of `request`, one after another, and then give the verdict."""
    prepared = yield from prepare(analyser, corpus, request)
    summaries = []
    for method_id in dict.fromkeys(find_method(name).id for name in request.methods):
        summary = yield from summarise(prepared, method_id)
        summaries.append((yield from with_counts(prepared, summary)))
    answers = yield from answers_to(prepared)
    return dataclasses.replace(prepared.comparison(summaries), answers=answers)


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
        choice = yield from choose(prepared, method_id, pinned, rejected)
    except InputError as error:
        missing = isinstance(error, ParserMissingError)
        return dataclasses.replace(
            summary, notes=(str(error),), failed=True, parser_missing=missing
        )
    material, ranking = choice.material, choice.ranking
    left_out = [note for note in material.notes if note not in prepared.notes]
    reads = find_method(method_id).reads.get(prepared.request.preset)
    return dataclasses.replace(
        summary,
        sentences=tuple(_quote(prepared, choice, pick) for pick in choice.selection.picks),
        notes=(*left_out, *ranking.notes, *choice.selection.notes),
        convergence=tuple((step, float(value)) for step, value in ranking.convergence),
        converged=ranking.converged,
        topics=tuple(ranking.topics),
        language=None if reads in ("evidence", "surroundings") else material.language,
        seconds=time.perf_counter() - started,
    )


def with_counts(prepared: Prepared, summary: Summary) -> Work[Summary]:
    """Add who says the same and the opposite. It reads the whole scope, so it comes last."""
    if prepared.tally is None or not summary.sentences:
        return summary
    spans = [each.span for each in summary.sentences]
    echoes = yield from echoes_of((yield from prepared.tally()), spans, prepared.query.question)
    pairs = zip(summary.sentences, echoes, strict=True)
    sentences = tuple(dataclasses.replace(sentence, echo=echo) for sentence, echo in pairs)
    return dataclasses.replace(summary, sentences=sentences)


def in_its_language(scope: Text, place: int) -> tuple[Text, int]:
    """Return the part of `scope` in a sentence's language, and the sentence's number there."""
    language = scope.document_of(place).language
    if (text := scope.by_language[language]) is scope:
        return scope, place
    return text, int(np.searchsorted(scope.places_of(language), place))


def _quote(prepared: Prepared, choice: Choice, pick: Pick) -> SummarySentence:
    """What a sentence leans on need not be in the evidence."""
    place = int(choice.material.places[pick.sentence])
    text, sentence = in_its_language(prepared.scope, place)
    before = context_of(text, sentence) if prepared.request.preset == "tuned" else None
    return SummarySentence(
        **dataclasses.asdict(_attributed(text, sentence)),
        score=float(pick.score),
        context=(
            None
            if before is None or place - (sentence - before) in choice.places
            else text.quote(before)
        ),
        topic=choice.ranking.topic_of(pick.sentence),
        leans_on=None if before is None else text.span(before),
        words=key_words(text, sentence, prepared.query.all_words),
    )


def _attributed(text: Text, sentence: int) -> Quotation:
    """Cite the speaker too, for a sentence from the middle of a turn."""
    quotation = text.quote(sentence)
    is_cited = text.document_of(sentence).origin.place(quotation.start).speaker
    speakers = [] if is_cited or speaker_label(quotation.text) else text.speakers.names_in(sentence)
    return dataclasses.replace(quotation, citation=", ".join([quotation.citation, *speakers]))
