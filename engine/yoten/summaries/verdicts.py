"""Whether the text answers a comparison's questions, and which sentences bear on them."""

from dataclasses import replace

import numpy as np

from yoten.analysis.answering import answering
from yoten.analysis.columns import Numbers
from yoten.analysis.query import questions_in
from yoten.answers.run import Answer, answer
from yoten.corpus.documents import Quotation
from yoten.evidence.finding import find_evidence
from yoten.evidence.verdict import Verdict
from yoten.meaning.networks import installed_models
from yoten.summaries.preparing import Prepared
from yoten.work import Work

_COMMON = 3  # documents. An opinion that fewer hold may be a misreading


def answers_to(prepared: Prepared) -> Work[tuple[Answer, ...]]:
    """Only this waits for the reranker, so the methods can run beside it."""
    query, evidence = prepared.query, prepared.evidence
    if len(statements := (yield from _statements(prepared))) and evidence is not None:
        found = yield from answer(evidence.text, " ".join(query.typed.split()))
        documents = len(np.unique(prepared.text.sentence_documents[statements]))
        # The opinions are there, however unlike the question they are worded.
        is_common = documents >= _COMMON and installed_models() is not None
        verdict: Verdict = "answered" if is_common or found.verdict == "answered" else "related"
        return (Answer(found.question, verdict, found.sentences, len(statements), documents),)
    answers = []
    for line in questions_in(query.typed):
        found = yield from answer(prepared.scope, line)
        if query.question is not None and found.verdict == "answered":
            found = replace(found, verdict="related")  # its subject is there, but no such opinion
        answers.append(found)
    return tuple(answers)


def evidence_for(prepared: Prepared, answer: Answer) -> Work[list[Quotation]]:
    """The sentences that `answer` counts."""
    source, sentences = prepared.text, (yield from _statements(prepared))
    if not len(sentences):
        source = prepared.scope
        sentences = (yield from find_evidence(source, answer.question)).sentences
    return [source.quote(sentence) for sentence in sentences.tolist()]


def _statements(prepared: Prepared) -> Work[Numbers]:
    """The sentences that hold the opinions asked for, if any are."""
    question, evidence = prepared.query.question, prepared.evidence
    if question is None or evidence is None or not len(evidence.text):
        return np.zeros(0, np.int64)
    opinions = yield from prepared.text.opinions()
    return np.unique(opinions.statements.sentences[answering(opinions, question)])
