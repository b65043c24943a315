"""Whether the text answers a comparison's questions, and which sentences bear on them."""

from dataclasses import replace
from itertools import compress

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.analysis.query import questions_in
from yoten.answers.run import DEFAULT_SENTENCES, Answer, answer, answer_from_opinions
from yoten.corpus.documents import Quotation
from yoten.evidence.finding import find_evidence
from yoten.summaries.known import Known
from yoten.summaries.preparing import Prepared
from yoten.summaries.statements import statements_for
from yoten.work import Work

_BEFORE_KNOWN = 50  # sentences of an answer, among which the new ones are sought


def answers_to(prepared: Prepared) -> Work[tuple[Answer, ...]]:
    """This waits for the reranker, so the methods run beside it."""
    if prepared.known is None:
        return (yield from _answers(prepared, DEFAULT_SENTENCES))
    answers = []
    for found in (yield from _answers(prepared, _BEFORE_KNOWN)):
        answers.append((yield from _what_is_new(found, prepared.known)))
    return tuple(answers)


def _what_is_new(found: Answer, known: Known) -> Work[Answer]:
    """The verdict was on the first sentence, and does not pass to another."""
    places = np.array([known.scope.sentences_of(each.span)[0] for each in found.sentences], int)
    is_new = (yield from known.sources_of(places)) < 0
    if not is_new.any():
        return Answer(found.question, "none", ())
    verdict = "related" if found.verdict == "answered" and not is_new[0] else found.verdict
    new = tuple(compress(found.sentences, is_new))
    return replace(found, verdict=verdict, sentences=new[:DEFAULT_SENTENCES])


def _answers(prepared: Prepared, most: int) -> Work[tuple[Answer, ...]]:
    scope, query, evidence = prepared.scope, prepared.query, prepared.evidence
    if len(statements := (yield from _statements(prepared))) and evidence is not None:
        typed = " ".join(query.typed.split())
        found = yield from answer_from_opinions(scope, evidence.text, typed, most)
        return (found.counting(scope, statements),)
    answers = []
    for line in questions_in(query.typed):
        if query.question is None:
            answers.append((yield from answer(scope, line, most)))
        else:
            answers.append((yield from answer_from_opinions(scope, None, line, most)))
    return tuple(answers)


def evidence_for(prepared: Prepared, answer: Answer) -> Work[list[Quotation]]:
    """The sentences that `answer` counts."""
    source, sentences = prepared.scope, (yield from _statements(prepared))
    if not len(sentences):
        sentences = (yield from find_evidence(source, answer.question)).sentences
    return [source.quote(sentence) for sentence in sentences.tolist()]


def _statements(prepared: Prepared) -> Work[Numbers]:
    """The sentences that hold the opinions asked for, if any are."""
    question, evidence = prepared.query.question, prepared.evidence
    if question is None or evidence is None or not len(evidence.text):
        return np.zeros(0, np.int64)
    return (yield from statements_for(prepared.scope, question)).places()
