"""The scores behind an evaluation's means, as one long table for a statistics package."""

from collections.abc import Iterator

from yoten.brief.clippings import method_name
from yoten.evaluation.measures import measure_name
from yoten.evaluation.report import Evaluation, EvaluationRequest, MethodScores
from yoten.evaluation.sweeps import SEED
from yoten.export.tables import Cell, Table
from yoten.messages import tr
from yoten.summaries.registry import find_method


def score_table(request: EvaluationRequest, evaluation: Evaluation) -> Table:
    """A row for each question, method, setting, seed and measure."""
    sweep, has_ids = request.sweep, request.task_file is not None
    swept = [sweep.label] if sweep and sweep.setting != SEED else []
    measures = {each: measure_name(each) for each in evaluation.measures}

    def rows_of(entrant: MethodScores) -> Iterator[list[Cell]]:
        method = method_name(entrant.method)
        settings = {
            task: _settings(request, evaluation, entrant, task) for task in evaluation.queries
        }
        for trial in entrant.trials:
            which: list[Cell] = [
                *([trial.task] if has_ids else []),
                evaluation.queries.get(trial.task) or tr("Overview"),
                method,
                settings.get(trial.task),
                *([entrant.value] if swept else []),
                trial.seed,
            ]
            for measure, name in measures.items():
                if measure in trial.scores:
                    yield [*which, name, trial.scores[measure], trial.failure or ""]

    columns = [
        *([tr("Task")] if has_ids else []),
        *(tr("Question"), tr("Method"), tr("Settings"), *swept),
        *(tr("Seed"), tr("Measure"), tr("Score"), tr("Failure")),
    ]
    rows = [row for entrant in evaluation.scores for row in rows_of(entrant)]
    return Table(tr("Every score"), columns, rows)


def _settings(
    request: EvaluationRequest, evaluation: Evaluation, entrant: MethodScores, task: str
) -> str:
    """Name the preset, and then what the user, a sweep or the task's fold changed in it."""
    preset = find_method(entrant.method).presets[request.preset].values()
    changes = {name: v for name, v in entrant.settings.items() if v != preset.get(name)}
    if request.sweep and entrant.value is not None and request.sweep.setting != SEED:
        changes[request.sweep.setting] = entrant.value
    for fold in evaluation.folds:
        if fold.method == entrant.method and task in fold.tasks:
            changes |= fold.settings
    return ", ".join([request.preset, *(f"{name} = {value}" for name, value in changes.items())])
