"""An evaluation in words and tables, for the window and the command alike."""

import json
import math
from collections.abc import Sequence

from yoten.brief.clippings import method_name
from yoten.evaluation.intervals import Estimate
from yoten.evaluation.measures import measure_name
from yoten.evaluation.report import Evaluation, EvaluationRequest, MethodScores
from yoten.export.tables import Cell, Table
from yoten.messages import tr, trn

_MOST_NAMED = 4


def _entrant_name(scores: MethodScores) -> str:
    name = method_name(scores.method)
    return name if scores.value is None else f"{name} ({scores.value})"


def _tasks_with(evaluation: Evaluation, measure: str) -> int:
    if verdict := evaluation.verdicts.get(measure):
        return verdict.tasks
    trials = (trial for each in evaluation.scores for trial in each.trials)
    return len({trial.task for trial in trials if measure in trial.scores}) or evaluation.tasks


def basis(request: EvaluationRequest, evaluation: Evaluation, measure: str) -> str:
    """Say what a measure's figures were taken over, and what ROUGE counted."""
    count = _tasks_with(evaluation, measure)
    if request.questions is None:
        tasks = trn(count, "{n} task", "{n} tasks")
    elif count < evaluation.tasks:
        tasks = tr("{some} of {all} saved questions", some=count, all=evaluation.tasks)
    else:
        tasks = trn(count, "{n} saved question", "{n} saved questions")
    parts = [tasks, trn(evaluation.seeds, "{n} seed", "{n} seeds")]
    if any(each.startswith("rouge") for each in evaluation.measures):
        if request.rouge_unit == "words" or evaluation.languages == ("en",):
            parts.append(tr("ROUGE by words"))
        elif "en" in evaluation.languages:
            parts.append(tr("ROUGE by characters, and by words in English"))
        else:
            parts.append(tr("ROUGE by characters"))
    return " · ".join(parts)


def _leaders(evaluation: Evaluation, measure: str) -> list[int]:
    means = [each.estimates[measure].mean for each in evaluation.scores]
    best = means[evaluation.verdicts[measure].best]
    return [row for row, mean in enumerate(means) if math.isclose(mean, best)]


def statement(evaluation: Evaluation, measure: str) -> str:
    """Say plainly who leads on `measure`, and whether the lead is more than noise."""
    if (verdict := evaluation.verdicts.get(measure)) is None:
        return ""

    def names(rows: Sequence[int]) -> str:
        listed = ", ".join(_entrant_name(evaluation.scores[row]) for row in rows[:_MOST_NAMED])
        more = len(rows) - _MOST_NAMED
        return tr("{names} and {more} more", names=listed, more=more) if more > 0 else listed

    if len(_leaders(evaluation, measure)) == len(evaluation.scores):
        return tr("All score the same on {measure}.", measure=measure_name(measure))
    best, name = _leaders(evaluation, measure), measure_name(measure)
    if len(best) > 1:
        said = [tr("{best} tie for best on {measure}.", best=names(best), measure=name)]
    else:
        said = [tr("{best} does best on {measure}.", best=names(best), measure=name)]
    if rows := [row for row in verdict.within_noise if row not in best]:
        said.append(tr("The difference from {others} is within noise.", others=names(rows)))
    if rows := list(verdict.behind):
        said.append(tr("The difference from {others} is more than noise.", others=names(rows)))
    if rows := [row for row in verdict.untested if row not in best]:
        said.append(
            tr("One score each cannot tell a gap from noise for {others}.", others=names(rows))
        )
    if verdict.tasks == 1 and verdict.behind:
        said.append(tr("This is one question: another may rank them differently."))
    return " ".join(said)


def measure_table(request: EvaluationRequest, evaluation: Evaluation, measure: str) -> Table:
    """One measure, with its interval: a row for each method and value."""
    verdict = evaluation.verdicts.get(measure)
    standing: dict[int, str] = {}
    if verdict is not None:
        standing |= dict.fromkeys(verdict.within_noise, tr("Within noise"))
        standing |= dict.fromkeys(verdict.behind, tr("Behind"))
        best = _leaders(evaluation, measure)
        standing |= dict.fromkeys(best, tr("Best") if len(best) == 1 else tr("Tied"))
    swept = [request.sweep.label] if request.sweep else []
    rows = []
    for number, each in enumerate(evaluation.scores):
        found = each.estimates[measure]
        value = [each.value if isinstance(each.value, int | None) else str(each.value)]
        figures: list[Cell] = [found.mean, found.low, found.high, standing.get(number, "")]
        rows.append([method_name(each.method), *value[: len(swept)], *figures])
    columns = [tr("Mean"), tr("95% from"), tr("95% to"), tr("Standing")]
    return Table(measure_name(measure), [tr("Method"), *swept, *columns], rows)


def _with_interval(found: Estimate) -> str:
    interval = "" if found.low is None else f" ({found.low:.3f}–{found.high:.3f})"
    return f"{found.mean:.3f}{interval}"


def full_table(evaluation: Evaluation, *, intervals: bool = False) -> Table:
    """Every measure, with a column for each method. Without `intervals` its cells are numbers."""
    rows: list[list[Cell]] = []
    for measure in evaluation.measures:
        found = [each.estimates[measure] for each in evaluation.scores]
        cells = [_with_interval(each) if intervals else each.mean for each in found]
        rows.append([measure_name(measure), *cells])
    return Table(tr("All measures"), [tr("Measure"), *map(_entrant_name, evaluation.scores)], rows)


def overlap_table(evaluation: Evaluation) -> Table:
    names = [_entrant_name(each) for each in evaluation.scores]
    rows: list[list[Cell]] = [
        [names[row], *shares] for row, shares in enumerate(evaluation.overlap)
    ]
    return Table(
        tr("Overlap between methods"), [tr("Method"), *names], rows, range(1, len(names) + 1)
    )


def task_table(evaluation: Evaluation, measure: str) -> Table:
    """A row for each of `evaluation.summaries`."""
    rows: list[list[Cell]] = [
        [method_name(each.method), each.task, each.scores.get(measure)]
        for each in evaluation.summaries
    ]
    return Table(tr("Summaries"), [tr("Method"), tr("Task"), measure_name(measure)], rows)


def fold_table(evaluation: Evaluation) -> Table:
    rows: list[list[Cell]] = [
        [
            method_name(each.method),
            each.number,
            len(each.tasks),
            ", ".join(f"{name} = {value}" for name, value in each.settings.items()),
        ]
        for each in evaluation.folds
    ]
    return Table(
        tr("Settings chosen"), [tr("Method"), tr("Fold"), tr("Tasks"), tr("Settings")], rows
    )


def settings_used(request: EvaluationRequest, evaluation: Evaluation) -> list[tuple[str, str]]:
    """For a brief's methods paragraph: every setting, and what the methods were judged against."""
    sweep = request.sweep
    used: dict[str, object] = {"preset": request.preset, "seeds": evaluation.seeds}
    if request.fast_events:
        used["fast_events"] = True
    if request.task_file is not None:
        used["tasks"] = evaluation.tasks
    elif request.relevant is not None:
        used["relevant"] = request.relevant
    else:
        used["length"] = request.length.describe()
        if request.questions is not None:
            used["tasks"] = evaluation.tasks
        used["references"] = sum(len(each.references) for each in request.golds())
        used["gold"] = sum(len(each.sentences) for each in request.golds())
    if any(measure.startswith("rouge") for measure in evaluation.measures):
        used["rouge_unit"] = "words" if evaluation.languages == ("en",) else request.rouge_unit
    for each in evaluation.scores:
        used |= {f"{each.method}.{name}": value for name, value in each.settings.items()}
        if sweep is not None and sweep.setting in each.settings:
            used[f"{each.method}.{sweep.setting}"] = ", ".join(map(str, evaluation.values))
    for method, name in {(f.method, name): None for f in evaluation.folds for name in f.settings}:
        chosen = (each.settings[name] for each in evaluation.folds if each.method == method)
        used[f"{method}.{name}"] = ", ".join(map(str, chosen))
    return [(name, str(value)) for name, value in used.items()]


def summaries_file(evaluation: Evaluation) -> bytes:
    """A line of JSON for each task and method, for another program to score."""
    lines = (
        {"task": s.task, "method": s.method, "sentences": [q.span._asdict() for q in s.sentences]}
        for s in evaluation.summaries
    )
    return "".join(f"{json.dumps(line, ensure_ascii=False)}\n" for line in lines).encode()
