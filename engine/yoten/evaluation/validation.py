"""Cross-validation: no task has a say in the settings that it is scored under."""

import dataclasses
from collections.abc import Sequence
from statistics import fmean

from yoten.corpus.documents import digest
from yoten.evaluation.measures import measure_name
from yoten.evaluation.report import EvaluationRequest, Fold
from yoten.evaluation.sweeps import CrossValidation
from yoten.evaluation.tally import Entrant
from yoten.evaluation.tasks import Task
from yoten.messages import InputError, tr


class Validator:
    """Deals the tasks into folds before any work, and chooses the settings after it."""

    def __init__(
        self, request: EvaluationRequest, validation: CrossValidation, tasks: Sequence[Task]
    ) -> None:
        self._request, self._validation = request, validation
        usual = "rouge-2.f" if any(task.references for task in tasks) else "coverage"
        self._measure = validation.measure or usual
        by_rouge = self._measure.startswith("rouge")
        judged = [task for task in tasks if (task.references if by_rouge else task.answers)]
        count, name = validation.folds, measure_name(self._measure)
        if len(judged) < count:
            raise InputError(
                "{folds} folds need at least {folds} tasks that can be scored by {measure}, and "
                "there are {tasks}.",
                folds=count,
                measure=name,
                tasks=len(judged),
            )
        self._judged = {task.id for task in judged}
        note = tr(
            "Each of {folds} folds was scored under the settings with the best {measure} on the "
            "others.",
            folds=count,
            measure=name,
        )
        self.notes = [note]
        # Questions about the same documents stay together, or they would vouch for each other.
        keys = {task.id: digest(*sorted(each.text for each in task.corpus)) for task in tasks}
        if len({keys[task.id] for task in judged}) < count:
            keys = {task.id: digest(keys[task.id], task.query, task.id) for task in tasks}
            self.notes.append(tr("The folds share documents, so the scores may be a little high."))
        # Those that can be scored are dealt first, so that every fold has some.
        useful = {keys[task.id] for task in judged}
        dealt = sorted(
            set(keys.values()), key=lambda key: (key not in useful, digest(str(request.seed), key))
        )
        folds = {key: place % count for place, key in enumerate(dealt)}
        self._folds = {task: folds[key] for task, key in keys.items()}

    def held_out(self, entrants: Sequence[Entrant]) -> tuple[list[Entrant], list[Fold]]:
        """From an entrant for each candidate, make one for each method."""
        joined, folds = [], []
        for method in dict.fromkeys(each.method for each in entrants):
            own = [each for each in entrants if each.method == method]
            candidates = self._validation.candidates(self._request, method)
            best = [self._best(own, fold) for fold in range(self._validation.folds)]
            trials = {task: own[best[fold]].trials[task] for task, fold in self._folds.items()}
            joined.append(dataclasses.replace(own[0], request=self._request, trials=trials))
            folds += [
                Fold(method, fold + 1, self._tasks_in(fold), candidates[chosen])
                for fold, chosen in enumerate(best)
                if candidates[chosen]
            ]
        return joined, folds

    def _tasks_in(self, fold: int) -> tuple[str, ...]:
        return tuple(task for task, its_fold in self._folds.items() if its_fold == fold)

    def _best(self, candidates: Sequence[Entrant], left_out: int) -> int:
        others = self._judged.difference(self._tasks_in(left_out))
        means = [
            fmean(run.scores[self._measure] for task in others for run in each.trials[task])
            for each in candidates
        ]
        return means.index(max(means))
