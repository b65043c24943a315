"""Answering each line of a query with its best sentences, and saying whether they answer it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Self

import numpy as np

from yoten.analysis.analyser import Analyser
from yoten.analysis.columns import Numbers
from yoten.analysis.query import questions_in
from yoten.analysis.text import Text
from yoten.answers.groups import parts_by
from yoten.answers.opinions import opinions_in
from yoten.corpus.documents import Corpus, Quotation
from yoten.corpus.scope import Scope
from yoten.evidence.finding import find_evidence, words_only_notes
from yoten.evidence.verdict import Judgement, Verdict, judge
from yoten.language.forms import leaning
from yoten.meaning.networks import installed_models
from yoten.messages import InputError, tr
from yoten.models.checks import check_count
from yoten.work import Progress, Work, shown_as

DEFAULT_SENTENCES = 3
MOST_SENTENCES = 1_000
_CHOICE = 20  # candidates for each sentence wanted, in case most are repeats
_COMMON = 3  # documents. An opinion that fewer hold may be a misreading


@dataclass(frozen=True)
class AskRequest:
    query: str = ""
    scope: Scope = field(default_factory=Scope)
    sentences: int = DEFAULT_SENTENCES  # at most, for each question
    by: str = ""  # a field, or "speaker": each of its values is asked on its own


@dataclass(frozen=True, slots=True)
class AnswerSentence(Quotation):
    score: float  # from 0 to 1, for ordering one answer's sentences
    context: Quotation | None = None  # the sentence before, where this one leans on it

    @property
    def quotation(self) -> Quotation:
        return Quotation(self.document, self.start, self.end, self.text, self.citation)


@dataclass(frozen=True)
class Answer:
    question: str
    verdict: Verdict
    sentences: tuple[AnswerSentence, ...]  # the best first. On `none`, only the nearest
    evidence_sentences: int = 0  # how many bear on the question
    evidence_documents: int = 0
    group: str | None = None  # the value of the field that it was asked by

    def counting(self, text: Text, sentences: Numbers) -> Self:
        documents = len(np.unique(text.sentence_documents[sentences]))
        return replace(self, evidence_sentences=len(sentences), evidence_documents=documents)


@dataclass(frozen=True)
class Answers:
    answers: tuple[Answer, ...]
    notes: tuple[str, ...] = ()


def ask(analyser: Analyser, corpus: Corpus, request: AskRequest) -> Work[Answers]:
    check_count(tr("The number of sentences"), request.sentences, 1, MOST_SENTENCES)
    if not (questions := questions_in(request.query)):
        raise InputError("Give a question or a keyword to ask.")
    if request.by:
        grouped = yield from _by_group(analyser, corpus, request, questions)
        return Answers(grouped, words_only_notes())
    text = yield from analyser.in_scope(corpus, request.scope)
    answers = []
    for question in questions:
        answers.append((yield from reply(text, question, request.sentences)))
    return Answers(tuple(answers), words_only_notes())


def answer(text: Text, question: str, most: int = DEFAULT_SENTENCES) -> Work[Answer]:
    evidence = yield from find_evidence(text, question)
    judgement = yield from judge(evidence)
    bearing = evidence.sentences[: 0 if judgement.verdict == "none" else None]
    return Answer(question, judgement.verdict, _best(text, judgement, most)).counting(text, bearing)


def answer_from_opinions(
    scope: Text, holding: Text | None, question: str, most: int
) -> Work[Answer]:
    """Answer a request for opinions from the clearest sentences of `scope` that hold them."""
    if holding is None:  # its subject may be there, but no such opinion is
        found = yield from answer(scope, question, most)
        return replace(found, verdict="none" if found.verdict == "none" else "related")
    found = yield from answer(holding, question, most)
    # The opinions are there, however unlike the question they are worded.
    is_common = len(holding.documents) >= _COMMON and installed_models() is not None
    is_answered = is_common or found.verdict == "answered"
    return replace(found, verdict="answered" if is_answered else "related")


def reply(text: Text, question: str, most: int) -> Work[Answer]:
    """As `answer`, but a request for opinions is answered from those that it asks for."""
    evidence = yield from find_evidence(text, question)
    if (places := (yield from opinions_in(evidence))) is None:
        return (yield from answer(text, question, most))
    holding = text.only(places) if len(places) else None
    found = yield from answer_from_opinions(text, holding, question, most)
    if holding is None:
        return found
    # Not every opinion was read, so what is counted is what bears on their subject.
    return found.counting(text, np.union1d(evidence.sentences, places))


def _by_group(
    analyser: Analyser, corpus: Corpus, request: AskRequest, questions: Sequence[str]
) -> Work[tuple[Answer, ...]]:
    """In the order of the questions, and within each, of the values."""
    parts = yield from parts_by(analyser, corpus, request.scope, request.by)
    rows: list[list[Answer]] = [[] for _ in questions]
    for done, (group, part) in enumerate(parts.items()):
        progress = Progress(tr("Asking of {group}", group=group), done, len(parts))
        text = yield from part()
        for row, question in zip(rows, questions, strict=True):
            found = yield from shown_as(progress, reply(text, question, request.sentences))
            row.append(replace(found, group=group))
    return tuple(each for row in rows for each in row)


def _best(text: Text, judgement: Judgement, most: int) -> tuple[AnswerSentence, ...]:
    """Say each thing once."""
    ranked = judgement.sentences[: most * _CHOICE].tolist()
    if not ranked:
        return ()
    numbers, among = sorted(ranked), text.only(ranked)
    chosen: list[AnswerSentence] = []
    said: set[int] = set()
    for sentence, score in zip(ranked, judgement.scores.tolist(), strict=False):
        if sentence not in said and len(chosen) < most:
            said.update(numbers[each] for each in among.repeats.of(numbers.index(sentence)))
            quotation = asdict(text.quote(sentence))
            chosen.append(
                AnswerSentence(**quotation, score=score, context=_context(text, sentence))
            )
    return tuple(chosen)


def _context(text: Text, sentence: int) -> Quotation | None:
    is_first = sentence == text.first_sentences[text.sentence_documents[sentence]]
    leans = leaning(text.sentence(sentence), text.document_of(sentence).language)
    return text.quote(sentence - 1) if leans and not is_first else None
