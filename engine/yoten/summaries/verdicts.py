"""Whether the text answers a comparison's questions, and which sentences bear on them."""

from dataclasses import replace

import numpy as np

from yoten.analysis.answering import answering
from yoten.analysis.columns import Numbers
from yoten.analysis.query import Query, questions_in
from yoten.analysis.text import Text
from yoten.answers.run import Answer, answer
from yoten.corpus.documents import Quotation
from yoten.evidence.finding import find_evidence
from yoten.opinions.question import Question
from yoten.work import Work


def verdicts(scope: Text, text: Text, query: Query) -> Work[tuple[Answer, ...]]:
    """`query` was read against `text`, which is all or one language of `scope`."""
    if query.question is not None and query.among is not None and query.among.any():
        statements = yield from _statements(text, query.question)
        found = yield from answer(text.only(query.among), " ".join(query.typed.split()))
        documents = len(np.unique(text.sentence_documents[statements]))
        # The opinions are there, however unlike the question they are worded.
        verdict = "related" if found.verdict == "none" else found.verdict
        return (Answer(found.question, verdict, found.sentences, len(statements), documents),)
    answers = []
    for line in questions_in(query.typed):
        found = yield from answer(scope, line)
        if query.question is not None and found.verdict == "answered":
            found = replace(found, verdict="related")  # its subject is there, but no such opinion
        answers.append(found)
    return tuple(answers)


def bearing_on(scope: Text, text: Text, query: Query, line: str) -> Work[list[Quotation]]:
    """The sentences that the answer to `line` counts."""
    if query.question is not None and query.among is not None and query.among.any():
        source, sentences = text, (yield from _statements(text, query.question))
    else:
        source, sentences = scope, (yield from find_evidence(scope, line)).sentences
    return [source.quote(sentence) for sentence in sentences.tolist()]


def _statements(text: Text, question: Question) -> Work[Numbers]:
    opinions = yield from text.opinions()
    return np.unique(opinions.statements.sentences[answering(opinions, question)])
