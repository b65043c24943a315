"""From the trials made so far to means, intervals and verdicts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np

from yoten.evaluation.intervals import Grid, differ, estimate
from yoten.evaluation.measures import MEASURES, overlap
from yoten.evaluation.report import EvaluationRequest, MethodScores, TaskScores, Verdict
from yoten.evaluation.trials import Trial
from yoten.messages import tr, trn
from yoten.settings import Value
from yoten.summaries.registry import find_method


@dataclass(frozen=True, eq=False)
class Entrant:
    """A method under one value of the sweep, with its trials: by task id, then by seed."""

    method: str
    value: Value | None
    request: EvaluationRequest
    seeds: Sequence[int]
    trials: dict[str, list[Trial]] = field(default_factory=dict)

    @property
    def failures(self) -> list[str]:
        """The cause, for each task on which it failed."""
        return [runs[0].failure for runs in self.trials.values() if runs[0].failure]

    @property
    def scored(self) -> bool:
        return len(self.failures) < len(self.trials)

    def grid(self, measure: str, tasks: Sequence[str]) -> Grid:
        return np.array([[run.scores[measure] for run in self.trials[task]] for task in tasks])

    def unestimated(self) -> MethodScores:
        trials = tuple(
            TaskScores(task, seed, run.scores, run.failure)
            for task, runs in self.trials.items()
            for seed, run in zip(self.seeds, runs, strict=False)  # later seeds may be yet to come
        )
        settings = self.request.settings_of(self.method).values()
        return MethodScores(self.method, self.value, {}, settings, trials)


def tally(entrants: Sequence[Entrant]) -> tuple[tuple[MethodScores, ...], dict[str, Verdict]]:
    """Each measure is taken over the tasks that have it for everyone, so that means compare."""
    scores = tuple(each.unestimated() for each in entrants)
    verdicts = {}
    for name, measure in MEASURES.items():
        if not (tasks := _tasks_with(name, entrants)):
            continue
        grids = [each.grid(name, tasks) for each in entrants]
        for row, grid in zip(scores, grids, strict=True):
            row.estimates[name] = estimate(grid, measure.most)
        if measure.better and len(grids) > 1:
            verdicts[name] = _verdict([measure.better * grid for grid in grids])
    return scores, verdicts


def _tasks_with(measure: str, entrants: Sequence[Entrant]) -> list[str]:
    def has(entrant: Entrant, task: str) -> bool:
        runs = entrant.trials.get(task)
        return runs is not None and all(measure in run.scores for run in runs)

    begun = entrants[0].trials if entrants else ()
    return [task for task in begun if all(has(entrant, task) for entrant in entrants)]


def _verdict(grids: Sequence[Grid]) -> Verdict:
    best, *others = sorted(range(len(grids)), key=lambda number: -grids[number].mean())
    told = {other: differ(grids[best], grids[other], len(others)) for other in others}
    return Verdict(
        best,
        behind=tuple(other for other in others if told[other]),
        within_noise=tuple(other for other in others if told[other] is False),
        untested=tuple(other for other in others if told[other] is None),
        tasks=len(grids[best]),
    )


def overlaps(entrants: Sequence[Entrant]) -> tuple[tuple[float, ...], ...]:
    """With the first seed, as a mean over the tasks."""
    chosen = [
        [[sentence.span for sentence in runs[0].sentences] for runs in each.trials.values()]
        for each in entrants
    ]
    return tuple(tuple(fmean(map(overlap, one, other)) for other in chosen) for one in chosen)


def method_notes(entrant: Entrant) -> list[str]:
    """Report failures and, where there is one task, what the method said of it."""
    method = tr(find_method(entrant.method).name)
    if not entrant.scored:
        return [
            tr("{method} could not run. {cause}", method=method, cause=cause)
            for cause in entrant.failures[:1]
        ]
    if len(entrant.trials) == 1:
        [runs] = entrant.trials.values()
        return [f"{method}: {note}" for note in runs[0].notes]
    return [
        trn(
            count,
            "{method} failed on {n} task, which counts as an empty summary. {cause}",
            "{method} failed on {n} tasks, which count as empty summaries. {cause}",
            method=method,
            cause=cause,
        )
        for cause, count in Counter(entrant.failures).items()
    ]
