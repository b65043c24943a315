"""Making one summary and scoring it."""

import dataclasses
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from yoten.analysis.analyser import Analyser
from yoten.corpus.documents import Quotation, Span
from yoten.evaluation import measures, rouge
from yoten.evaluation.report import EvaluationRequest, TaskSummary
from yoten.evaluation.tasks import Task
from yoten.messages import InputError, tr
from yoten.summaries.choosing import choose
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.preparing import Prepared, prepare
from yoten.work import Work


@dataclass(frozen=True)
class Trial:
    """A method that failed has chosen nothing, and is scored on that."""

    sentences: tuple[Quotation, ...]
    scores: dict[str, float]
    notes: tuple[str, ...] = ()
    failure: str | None = None
    answering: tuple[int, ...] = ()  # which of the sentences hold an answer, or part of one


class Judge:
    """Scores summaries of one task. Seeds often choose alike, so ROUGE is remembered."""

    def __init__(self, analyser: Analyser, task: Task, request: EvaluationRequest) -> None:
        self.analyser, self.task = analyser, task
        self.notes: dict[str, None] = {}
        self.request = dataclasses.replace(
            request,
            query=task.query,
            length=task.length or request.length,
            sweep=None,
            validation=None,
        )
        self._quadratic = request.sweep is None and request.validation is None
        self._references: list[rouge.Tokens] = []
        self._answers: list[list[range]] = []  # the sentences of each place of each answer
        self._rouge: dict[tuple[Span, ...], dict[str, float]] = {}

    def prepare(self) -> Work[Prepared]:
        try:
            prepared = yield from prepare(self.analyser, self.task.corpus, self.request)
            self._references = self._references or self._tokenised_references(prepared)
        except InputError as error:
            if not self.request.has_many_tasks:
                raise
            raise InputError("Task {id}: {cause}", id=self.task.id, cause=error) from error
        self.language = prepared.text.language
        self.notes |= dict.fromkeys(prepared.notes)
        under = partial(measures.sentences_under, prepared.scope)
        self._answers = [list(map(under, places)) for places in self.task.answers]
        if any(len(place) > 1 for places in self._answers for place in places):
            note = tr(
                "An answer that runs over several sentences counts toward coverage by the share "
                "of them that is chosen."
            )
            self.notes[note] = None
        return prepared

    def trial(self, prepared: Prepared, method_id: str, variant: CompareRequest) -> Work[Trial]:
        """Summarise with the seed and the settings of `variant`."""
        request = dataclasses.replace(self.request, seed=variant.seed, settings=variant.settings)
        own = dataclasses.replace(prepared, request=request)
        chosen, failure, started = [], None, time.perf_counter()
        notes: tuple[str, ...] = ()
        try:
            choice = yield from choose(own, method_id)
            chosen, notes = choice.places, tuple(choice.ranking.notes)
        except InputError as error:
            failure = str(error)
        scores = {"seconds": time.perf_counter() - started}
        text = prepared.scope
        sentences = tuple(map(text.quote, chosen))
        scores |= measures.plain_scores(text, prepared.query, chosen)
        if self._answers:
            scores |= measures.answer_scores(chosen, self._answers)
        if self._references:
            scores |= yield from self._rouge_of(sentences)
        answering = tuple(
            turn
            for turn, sentence in enumerate(chosen)
            if any(sentence in place for places in self._answers for place in places)
        )
        return Trial(sentences, scores, notes, failure, answering)

    def summary(self, method_id: str, trial: Trial) -> TaskSummary:
        task = self.task
        notes = trial.notes if trial.failure is None else (trial.failure,)
        return TaskSummary(
            task.id, method_id, trial.sentences, trial.scores, task.query, trial.answering, notes
        )

    def _tokenised_references(self, prepared: Prepared) -> list[rouge.Tokens]:
        language, unit = prepared.text.language, self.request.rouge_unit
        references = [rouge.reference_tokens(each, language, unit) for each in self.task.references]
        if [] in references:
            raise InputError(
                "Reference summary {number} has no words in the language of the documents.",
                number=references.index([]) + 1,
            )
        return references

    def _rouge_of(self, sentences: Sequence[Quotation]) -> Work[dict[str, float]]:
        if (key := tuple(each.span for each in sentences)) not in self._rouge:
            texts = (each.text for each in sentences)
            summary = rouge.tokens_of(texts, self.language, self.request.rouge_unit)
            if self._quadratic and rouge.too_long(summary, *self._references):
                self._quadratic = False
                note = tr(
                    "ROUGE-L, W, S* and SU* leave out any task with a summary or a reference "
                    "of more than {most:,} tokens.",
                    most=rouge.MOST_TOKENS,
                )
                self.notes[note] = None
            scoring = rouge.rouge(summary, self._references, quadratic=self._quadratic)
            self._rouge[key] = yield from scoring
        return self._rouge[key]
