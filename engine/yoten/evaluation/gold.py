"""The user's own references and gold sentences, kept in the project for each question."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from yoten.corpus.documents import Corpus, Document, Quotation, Span
from yoten.evaluation.report import EvaluationRequest
from yoten.evaluation.tasks import Task
from yoten.language.sentences import split_sentences
from yoten.messages import InputError, tr, trn
from yoten.project.project import Project

KEPT_GOLD = "gold"


@dataclass(frozen=True)
class Gold:
    """What a good answer to one question holds."""

    corpus: int  # its id, which outlasts a change of name
    query: str
    references: tuple[str, ...] = ()
    sentences: tuple[Quotation, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.references or self.sentences)


def _everything(project: Project) -> list[Gold]:
    return project.kept(KEPT_GOLD, list[Gold], [])


def marked_questions(project: Project, corpus_id: int) -> list[Gold]:
    return [gold for gold in _everything(project) if gold.corpus == corpus_id]


def gold_for(project: Project, corpus: Corpus, query: str) -> Gold:
    """Return what is kept for this question, which may be nothing yet."""
    state = project.state_of(corpus.name)
    if state is None:
        raise InputError("This corpus is no longer in the project.")
    found = (gold for gold in marked_questions(project, state.id) if gold.query == query.strip())
    return next(found, Gold(state.id, query.strip()))


def keep_gold(project: Project, gold: Gold) -> None:
    others = [g for g in _everything(project) if (g.corpus, g.query) != (gold.corpus, gold.query)]
    project.keep(KEPT_GOLD, [*others, gold] if gold else others)


def sentence_around(document: Document, offset: int) -> Quotation | None:
    spans = split_sentences(document.text, document.language)
    return next((document.quote(start, end) for start, end in spans if start <= offset < end), None)


def _parts_of(marked: Span, sentences: Iterable[tuple[int, int]]) -> list[Span]:
    """A sentence marked in an earlier release may now be several. Any of them is the answer."""
    return [
        Span(marked.document, max(start, marked.start), min(end, marked.end))
        for start, end in sentences
        if marked.meets(Span(marked.document, start, end))
    ]


def task_of(corpus: Corpus, request: EvaluationRequest) -> tuple[Task, list[str]]:
    """Make a task of the user's question. Gold sentences that read the same are one answer."""
    in_scope = request.scope.apply(corpus)
    answers: dict[str, list[Span]] = {}
    split, lost = cache(split_sentences), 0
    for sentence in request.gold:
        document, parts = in_scope.find(sentence.document), []
        if document is not None and document.text[sentence.start : sentence.end] == sentence.text:
            parts = _parts_of(sentence.span, split(document.text, document.language))
        if parts:
            answers.setdefault(sentence.text, []).extend(parts)
        lost += not parts
    notes = []
    if lost:
        notes.append(
            trn(
                lost,
                "{n} gold sentence was left out: it is outside the scope, or its text has changed.",
                "{n} gold sentences were left out: they are outside the scope, or their text has "
                "changed.",
            )
        )
    if not answers and not request.references and request.relevant is None:
        notes.append(
            tr(
                "With no reference summary or gold sentence, these measures describe the "
                "summaries but cannot say which is right."
            )
        )
    places = tuple(map(tuple, answers.values()))
    return Task("1", corpus, request.query, request.references, places), notes
