"""`yoten evaluate`: score summary methods on a file of tasks."""

import dataclasses
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from yoten.cli.options import (
    FastEventsFlag,
    JsonFlag,
    SeedOption,
    SetOption,
    checked_query,
    opened_source,
    path_option,
    settings_by_method,
    takes_read_options,
    user_path,
)
from yoten.cli.output import print_json, print_table, run, say, warn
from yoten.messages import InputError
from yoten.settings import Preset

if TYPE_CHECKING:
    from yoten.evaluation.report import Evaluation, EvaluationRequest
    from yoten.workspace.sources import ReadOptions


def register(app: typer.Typer) -> None:
    app.command("evaluate")(evaluate_command)


@takes_read_options
def evaluate_command(
    reading: "ReadOptions",
    tasks: Annotated[
        Path,
        typer.Argument(
            parser=user_path,
            help="A task file, one task a line; with --relevant, the text to search.",
        ),
    ],
    methods: Annotated[
        list[str] | None, typer.Option("--method", help="As for compare. Repeatable.")
    ] = None,
    preset: Annotated[Preset | None, typer.Option(help="Our settings, or the source's.")] = None,
    experiment: Annotated[
        str | None,
        typer.Option(
            help="Repeat a source's: topics, similarity, relevance, baselines, fstm, subtopics,"
            " expansion; with --relevant, search-topics or search-similarity."
        ),
    ] = None,
    summaries: Annotated[
        Path | None, path_option("Write the first seed's summaries here, as JSON Lines.")
    ] = None,
    seed: SeedOption = 0,
    seeds: Annotated[
        int | None, typer.Option(help="How many seeds to run, counting from --seed.")
    ] = None,
    assignments: SetOption = None,
    sweeps: Annotated[
        list[str] | None,
        typer.Option(
            "--sweep",
            metavar="NAME[=VALUES]",
            help="Vary a setting: topics=5,10,20; or seed. Repeatable with --folds.",
        ),
    ] = None,
    folds: Annotated[
        int | None, typer.Option(help="Choose settings by cross-validation in this many folds.")
    ] = None,
    measure: Annotated[str, typer.Option(help="What --folds chooses by: rouge-2.recall.")] = "",
    relevant: Annotated[
        str | None, typer.Option(help="Judge searches, against a label: 'label=positive'.")
    ] = None,
    query: Annotated[
        str, typer.Option("--query", "-q", help="What to search for.", callback=checked_query)
    ] = "",
    corpus: Annotated[str | None, typer.Option(help="Which corpus of a project to search.")] = None,
    rouge_unit: Annotated[
        Literal["characters", "words"], typer.Option(help="For Japanese and Chinese.")
    ] = "characters",
    fast_events: FastEventsFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Score summary methods against reference summaries and gold answers."""
    from yoten.evaluation.experiments import request_from
    from yoten.evaluation.report import EvaluationRequest
    from yoten.evaluation.run import evaluate
    from yoten.evaluation.sweeps import Sweep

    base = EvaluationRequest(
        query=query,
        task_file=str(tasks) if relevant is None else None,
        encoding=reading.encoding,
        seed=seed,
        seeds=1,
        settings=settings_by_method(assignments),
        rouge_unit=rouge_unit,
        fast_events=fast_events,
        relevant=relevant,
    )
    request = request_from(
        base,
        experiment=experiment,
        methods=methods or (),
        preset=preset,
        seeds=seeds,
        sweeps=[Sweep.read(*each.partition("=")[::2]) for each in sweeps or ()],
        folds=folds,
        measure=measure,
    )
    if summaries is not None and (request.sweep is not None or relevant is not None):
        raise InputError("A sweep or a search keeps no summaries. Leave out --summaries.")
    if relevant is not None:
        with opened_source(reading, [str(tasks)], corpus) as source:
            evaluation = run(evaluate(source.workspace, source.corpus, request))
    elif query or corpus or reading != type(reading)(encoding=reading.encoding):
        raise InputError("A task file has its own queries and text. To search, add --relevant.")
    else:
        evaluation = _score_tasks(request, tasks, summaries)
    for note in evaluation.notes:
        warn(note)
    if as_json:
        print_json(_as_json(request, evaluation))
    else:
        _print_tables(request, evaluation)


def _score_tasks(request: "EvaluationRequest", tasks: Path, summaries: Path | None) -> "Evaluation":
    from yoten.evaluation.run import evaluate
    from yoten.evaluation.tables import summaries_file
    from yoten.export.atomic import write_whole
    from yoten.workspace.exporting import destination
    from yoten.workspace.workspace import Workspace

    with Workspace(processes=True) as workspace:
        workspace.sources.add(tasks)
        file = destination(workspace, summaries) if summaries else None
        evaluation = run(evaluate(workspace, None, request))
    if file:
        write_whole(file, summaries_file(evaluation))
    return evaluation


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
        "folds": [dataclasses.asdict(each) for each in evaluation.folds],
        "notes": evaluation.notes,
    }


def _print_tables(request: "EvaluationRequest", evaluation: "Evaluation") -> None:
    from yoten.evaluation import tables
    from yoten.evaluation.measures import headline, remark

    measure = headline(evaluation.measures)
    shown = [] if request.sweep else [tables.full_table(evaluation, intervals=True)]
    if len(evaluation.overlap) > 1:
        shown.append(tables.overlap_table(evaluation))
    if evaluation.folds:
        shown.append(tables.fold_table(evaluation))
    for table in (*shown, tables.measure_table(request, evaluation, measure)):
        say(f"== {table.title} ==")
        print_table(table.columns, (["" if c is None else c for c in row] for row in table.rows))
        say()
    for said in filter(None, set(map(remark, evaluation.measures))):
        say(said)
    say(tables.basis(request, evaluation, measure))
    say(tables.statement(evaluation, measure))
