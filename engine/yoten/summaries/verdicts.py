"""Whether the text answers a comparison's questions, and which sentences bear on them."""

from dataclasses import replace
from itertools import compress

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.analysis.query import questions_in
from yoten.answers.run import DEFAULT_SENTENCES, Answer, answer
from yoten.corpus.documents import Quotation
from yoten.evidence.finding import find_evidence
from yoten.evidence.verdict import Verdict
from yoten.meaning.networks import installed_models
from yoten.summaries.known import Known
from yoten.summaries.preparing import Prepared
from yoten.summaries.statements import statements_for
from yoten.work import Work

_COMMON = 3  # documents. An opinion that fewer hold may be a misreading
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
    query, evidence = prepared.query, prepared.evidence
    if len(statements := (yield from _statements(prepared))) and evidence is not None:
        found = yield from answer(evidence.text, " ".join(query.typed.split()), most)
        documents = len(np.unique(prepared.scope.sentence_documents[statements]))
        # The opinions are there, however unlike the question they are worded.
        is_common = documents >= _COMMON and installed_models() is not None
        verdict: Verdict = "answered" if is_common or found.verdict == "answered" else "related"
        return (Answer(found.question, verdict, found.sentences, len(statements), documents),)
    answers = []
    for line in questions_in(query.typed):
        found = yield from answer(prepared.scope, line, most)
        if query.question is not None and found.verdict == "answered":
            found = replace(found, verdict="related")  # its subject is there, but no such opinion
        answers.append(found)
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
