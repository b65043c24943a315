"""`yoten evaluate`: score summary methods on a file of tasks."""

import dataclasses
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from yoten.cli.options import (
    FastEventsFlag,
    JsonFlag,
    PresetOption,
    SeedOption,
    SetOption,
    path_option,
    settings_by_method,
    user_path,
)
from yoten.cli.output import print_json, print_table, run, say, warn
from yoten.messages import InputError

if TYPE_CHECKING:
    from yoten.evaluation.report import Evaluation, EvaluationRequest


def register(app: typer.Typer) -> None:
    app.command("evaluate")(evaluate_command)


def evaluate_command(
    tasks: Annotated[
        Path, typer.Argument(parser=user_path, help="A task file: JSON Lines, one task a line.")
    ],
    methods: Annotated[
        list[str] | None, typer.Option("--method", help="As for compare. Repeatable.")
    ] = None,
    preset: PresetOption = "tuned",
    summaries: Annotated[
        Path | None, path_option("Write the first seed's summaries here, as JSON Lines.")
    ] = None,
    seed: SeedOption = 0,
    seeds: Annotated[int, typer.Option(help="How many seeds to run, counting from --seed.")] = 1,
    assignments: SetOption = None,
    sweep: Annotated[
        str | None,
        typer.Option(metavar="NAME[=VALUES]", help="Vary a setting: topics=5,10,20; or seed."),
    ] = None,
    rouge_unit: Annotated[
        Literal["characters", "words"], typer.Option(help="For Japanese and Chinese.")
    ] = "characters",
    encoding: Annotated[str | None, typer.Option(help="Of the task file, such as cp932.")] = None,
    fast_events: FastEventsFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Score summary methods against reference summaries and gold answers."""
    from yoten.evaluation.report import EvaluationRequest
    from yoten.evaluation.run import evaluate
    from yoten.evaluation.sweeps import Sweep
    from yoten.evaluation.tables import summaries_file
    from yoten.export.atomic import write_whole
    from yoten.summaries.registry import DEFAULT_METHODS
    from yoten.workspace.exporting import destination
    from yoten.workspace.workspace import Workspace

    request = EvaluationRequest(
        task_file=str(tasks),
        encoding=encoding,
        methods=tuple(methods or DEFAULT_METHODS),
        preset=preset,
        seed=seed,
        seeds=seeds,
        settings=settings_by_method(assignments),
        sweep=None if sweep is None else Sweep.read(*sweep.partition("=")[::2]),
        rouge_unit=rouge_unit,
        fast_events=fast_events,
    )
    if summaries is not None and sweep is not None:
        raise InputError("A sweep keeps no summaries. Leave out --sweep or --summaries.")
    with Workspace(processes=True) as workspace:
        workspace.sources.add(tasks)
        file = destination(workspace, summaries) if summaries else None
        evaluation = run(evaluate(workspace, None, request))
    if file:
        write_whole(file, summaries_file(evaluation))
    for note in evaluation.notes:
        warn(note)
    if as_json:
        print_json(_as_json(request, evaluation))
    else:
        _print_tables(request, evaluation)


def _as_json(request: "EvaluationRequest", evaluation: "Evaluation") -> dict[str, Any]:
    from yoten.evaluation.tables import statement

    scores = [
        {
            "method": each.method,
            "value": each.value,
            "measures": {name: dataclasses.asdict(e) for name, e in each.estimates.items()},
        }
        for each in evaluation.scores
    ]
    units = {
        language: "words" if language == "en" else request.rouge_unit
        for language in evaluation.languages
    }
    return {
        "tasks": evaluation.tasks,
        "seeds": evaluation.seeds,
        "rouge_units": units,
        "scores": scores,
        "verdicts": {measure: statement(evaluation, measure) for measure in evaluation.verdicts},
        "overlap": evaluation.overlap,
        "notes": evaluation.notes,
    }


def _print_tables(request: "EvaluationRequest", evaluation: "Evaluation") -> None:
    from yoten.evaluation import tables
    from yoten.evaluation.measures import headline

    measure = headline(evaluation.measures)
    shown = [] if request.sweep else [tables.full_table(evaluation, intervals=True)]
    if len(evaluation.overlap) > 1:
        shown.append(tables.overlap_table(evaluation))
    for table in (*shown, tables.measure_table(request, evaluation, measure)):
        say(f"== {table.title} ==")
        print_table(table.columns, (["" if c is None else c for c in row] for row in table.rows))
        say()
    say(tables.basis(request, evaluation, measure))
    say(tables.statement(evaluation, measure))
