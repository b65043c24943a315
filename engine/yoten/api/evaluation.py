"""Scoring the summary methods on a file of tasks."""

from collections.abc import Iterable, Mapping
from os import PathLike, fspath

from yoten.evaluation import run
from yoten.evaluation.experiments import request_from
from yoten.evaluation.report import Evaluation, EvaluationRequest
from yoten.evaluation.sweeps import Sweep
from yoten.settings import Preset, Value
from yoten.work import finish
from yoten.workspace.workspace import Workspace


def evaluate(
    tasks: str | PathLike[str],
    *,
    methods: Iterable[str] | str = (),
    preset: Preset | None = None,
    experiment: str | None = None,
    seed: int = 0,
    seeds: int | None = None,
    settings: Mapping[str, Mapping[str, Value]] | None = None,
    sweeps: Mapping[str, Iterable[Value]] | None = None,
    folds: int | None = None,
    measure: str = "",
    processes: bool = False,
) -> Evaluation:
    """Score methods as `yoten evaluate` does, with the options of the same names.

    `sweeps` gives the values to try, as in `{"topics": [5, 10]}`. With `folds`, they are chosen
    among by cross-validation.
    """
    own = {method: dict(changes) for method, changes in (settings or {}).items()}
    request = request_from(
        EvaluationRequest(task_file=fspath(tasks), seed=seed, seeds=1, settings=own),
        experiment=experiment,
        methods=(methods,) if isinstance(methods, str) else tuple(methods),
        preset=preset,
        seeds=seeds,
        sweeps=[Sweep.read(name, ",".join(map(str, v))) for name, v in (sweeps or {}).items()],
        folds=folds,
        measure=measure,
    )
    with Workspace(processes=processes) as workspace:
        return finish(run.evaluate(workspace, None, request))
