"""The user's own references and gold sentences, kept in the project for each question."""

from collections.abc import Iterable
from functools import cache

from yoten.corpus.documents import Corpus, Document, Quotation, Span
from yoten.evaluation.report import EvaluationRequest, Gold
from yoten.evaluation.tasks import Task
from yoten.language.sentences import split_sentences
from yoten.messages import InputError, tr, trn
from yoten.project.project import Project

KEPT_GOLD = "gold"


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


def saved_questions(project: Project, corpus: Corpus) -> tuple[Gold, ...]:
    """Return each saved question once, with what is kept for it in this corpus."""
    queries = dict.fromkeys(each.text.strip() for each in project.queries())
    return tuple(gold_for(project, corpus, query) for query in queries)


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


def tasks_of(corpus: Corpus, request: EvaluationRequest) -> tuple[list[Task], list[str]]:
    """Make a task of each of the user's questions, and say what they lack."""
    in_scope, tasks, notes = request.scope.apply(corpus), [], []
    for gold in request.golds():
        answers, lost = _answers(gold, in_scope)
        name = gold.query if request.questions else "1"
        tasks.append(Task(name, corpus, gold.query, gold.references, answers))
        if lost:
            note = trn(
                lost,
                "{n} gold sentence was left out: it is outside the scope, or its text has changed.",
                "{n} gold sentences were left out: they are outside the scope, or their text has "
                "changed.",
            )
            notes.append(said_of([name], note) if request.questions else note)
    bare = [task.id for task in tasks if not task.answers and not task.references]
    if bare and request.questions:
        note = tr(
            "With no reference summary or gold sentence, a question counts only in the measures "
            "that need neither."
        )
        notes.append(said_of(bare, note))
    if len(bare) == len(tasks) and request.relevant is None:
        notes.append(
            tr(
                "With no reference summary or gold sentence, these measures describe the "
                "summaries but cannot say which is right."
            )
        )
    return tasks, notes


def said_of(questions: Iterable[str], note: str) -> str:
    named = ", ".join(f"“{' / '.join(each.splitlines())}”" for each in questions)
    return tr("{questions}: {note}", questions=named, note=note)


def _answers(gold: Gold, in_scope: Corpus) -> tuple[tuple[tuple[Span, ...], ...], int]:
    """Gold sentences that read the same are one answer. Also count those that are not found."""
    answers: dict[str, list[Span]] = {}
    split, lost = cache(split_sentences), 0
    for sentence in gold.sentences:
        document, parts = in_scope.find(sentence.document), []
        if document is not None and document.text[sentence.start : sentence.end] == sentence.text:
            parts = _parts_of(sentence.span, split(document.text, document.language))
        if parts:
            answers.setdefault(sentence.text, []).extend(parts)
        lost += not parts
    return tuple(map(tuple, answers.values())), lost
