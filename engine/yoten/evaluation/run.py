"""Judging summary methods over tasks and seeds, as they are, in a sweep or cross-validated."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from yoten.analysis.analyser import Analyser
from yoten.corpus.documents import Corpus
from yoten.corpus.scope import Scope
from yoten.evaluation.gold import said_of, tasks_of
from yoten.evaluation.report import Evaluation, EvaluationRequest, Fold
from yoten.evaluation.search_trials import SearchJudge
from yoten.evaluation.sweeps import SEED
from yoten.evaluation.tally import Entrant, method_notes, overlaps, tally
from yoten.evaluation.tasks import Task, read_tasks
from yoten.evaluation.trials import Judge
from yoten.evaluation.validation import Validator
from yoten.messages import InputError, tr
from yoten.settings import Value
from yoten.summaries.registry import find_method
from yoten.work import Progress, Work

T = TypeVar("T")


def evaluate(
    analyser: Analyser,
    corpus: Corpus | None,
    request: EvaluationRequest,
    so_far: Callable[[Evaluation], object] | None = None,
) -> Work[Evaluation]:
    """Score the request's task file if it names one, and else its questions about `corpus`.

    `so_far` is given the scores as they come, on the thread that does the work.
    """
    settings = {find_method(name).id: changes for name, changes in request.settings.items()}
    request = dataclasses.replace(request, settings=settings)
    request.check()
    if request.task_file is not None:
        tasks, notes = yield from read_tasks(Path(request.task_file), request.encoding)
        request = dataclasses.replace(request, scope=Scope())
    elif corpus is not None:
        tasks, notes = tasks_of(corpus, request)
    else:
        raise InputError("Choose a corpus or a task file.")
    if request.has_many_tasks:  # the user's reading of one question is not that of the others
        request = dataclasses.replace(request, question=None)
    bench = _Bench(analyser, request, tasks, notes)
    yield from bench.run(so_far if request.validation is None else None)
    evaluation = bench.evaluation()
    if not evaluation.scores:
        raise InputError("No method could run. {cause}", cause=bench.entrants[0].failures[0])
    return evaluation


def _entrants(request: EvaluationRequest) -> Iterator[Entrant]:
    sweep, every_seed = request.sweep, range(request.seed, request.seed + request.seeds)
    for method in {m.id: m for m in map(find_method, request.methods)}.values():
        seeds = every_seed if method.stochastic else every_seed[:1]
        if sweep is not None and sweep.setting == SEED and method.stochastic:
            yield from (Entrant(method.id, seed, request, [seed]) for seed in seeds)
        elif sweep is not None and sweep.varies(request, method.id):
            for value in sweep.parsed(request):
                varied = _varied(request, method.id, {sweep.setting: value})
                yield Entrant(method.id, value, varied, seeds)
        elif request.validation is not None:
            for changes in request.validation.candidates(request, method.id):
                yield Entrant(method.id, None, _varied(request, method.id, changes), seeds)
        else:
            yield Entrant(method.id, None, request, seeds)


def _varied(
    request: EvaluationRequest, method_id: str, changes: Mapping[str, Value]
) -> EvaluationRequest:
    own = {**request.settings.get(method_id, {}), **changes}
    return dataclasses.replace(request, settings={method_id: own})


class _Bench:
    """Takes one seed at a time, so that a whole curve comes early and then steadies."""

    def __init__(
        self,
        analyser: Analyser,
        request: EvaluationRequest,
        tasks: Sequence[Task],
        notes: Sequence[str],
    ) -> None:
        self._request, self._notes = request, notes
        validation = request.validation
        self._validator = Validator(request, validation, tasks) if validation else None
        self.entrants = list(_entrants(request))
        judge = Judge if request.relevant is None else SearchJudge
        self._judges = [judge(analyser, task, request) for task in tasks]
        self._done = 0
        self._total = len(tasks) * sum(len(each.seeds) for each in self.entrants)
        self._seeds = 0  # that have been begun

    def run(self, so_far: Callable[[Evaluation], object] | None) -> Work[None]:
        groups: dict[Corpus, list[Judge]] = {}
        for judge in self._judges:
            groups.setdefault(judge.task.corpus, []).append(judge)
        for seed in sorted({seed for each in self.entrants for seed in each.seeds}):
            self._seeds += 1
            for number, group in enumerate(groups.values(), 1):
                yield from self._run_group(group, seed)
                # Part of a later seed would leave some tasks with more runs than others.
                if so_far is not None and (self._seeds == 1 or number == len(groups)):
                    so_far(self.evaluation())

    def _run_group(self, judges: Sequence[Judge], seed: int) -> Work[None]:
        """The tasks of one corpus follow each other, while the model fitted to it is cached."""
        prepared = []
        for judge in judges:
            prepared.append((yield from self._counted(judge.prepare())))
        for entrant in (each for each in self.entrants if seed in each.seeds):
            variant = dataclasses.replace(entrant.request, seed=seed)
            for judge, ready in zip(judges, prepared, strict=True):
                trial = yield from self._counted(judge.trial(ready, entrant.method, variant))
                entrant.trials.setdefault(judge.task.id, []).append(trial)
                self._done += 1

    def _counted(self, work: Work[T]) -> Work[T]:
        """Report the whole run's progress in place of each step's own."""
        progress = Progress(tr("Scoring"), self._done, self._total)
        with closing(work):
            while True:
                yield progress
                try:
                    next(work)
                except StopIteration as end:
                    result: T = end.value
                    return result

    def _task_notes(self, judges: Sequence[Judge]) -> Iterator[str]:
        """A note that holds for only some of the saved questions names them."""
        for note in dict.fromkeys(note for judge in judges for note in judge.notes):
            own = [judge.task.id for judge in judges if note in judge.notes]
            is_general = self._request.questions is None or len(own) == len(judges)
            yield note if is_general else said_of(own, note)

    def evaluation(self) -> Evaluation:
        everyone, folds = self.entrants, list[Fold]()
        if self._validator is not None:
            everyone, folds = self._validator.held_out(self.entrants)
        entrants = [each for each in everyone if each.scored]
        judges = [each for each in self._judges if each.task.id in self.entrants[0].trials]
        scores, verdicts = tally(entrants)
        notes = [
            *self._notes,
            *(self._validator.notes if self._validator else ()),
            *self._task_notes(judges),
            *(note for entrant in everyone for note in method_notes(entrant)),
        ]
        evaluation = Evaluation(
            scores,
            verdicts,
            tasks=len(judges),
            seeds=self._seeds,
            languages=tuple(dict.fromkeys(judge.language for judge in judges)),
            values=tuple(dict.fromkeys(e.value for e in entrants if e.value is not None)),
            notes=tuple(dict.fromkeys(notes)),
            folds=tuple(folds),
            queries={judge.task.id: judge.task.query for judge in judges},
        )
        if self._request.sweep is not None or self._request.relevant is not None:
            return evaluation
        summaries = (
            judge.summary(each.method, each.trials[judge.task.id][0])
            for judge in judges
            for each in entrants
        )
        return dataclasses.replace(
            evaluation, summaries=tuple(summaries), overlap=overlaps(entrants)
        )
