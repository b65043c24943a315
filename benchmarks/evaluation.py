"""Check Yoten's ROUGE-2 F and coverage against an independent scorer, on the same summaries."""

import argparse
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import print_table
from benchmarks.summaries import common_arguments, open_workspace, run_scorer, task_sets
from yoten.evaluation.report import EvaluationRequest
from yoten.evaluation.run import evaluate
from yoten.evaluation.tables import summaries_file
from yoten.work import finish


def rows(options: argparse.Namespace, path: Path) -> Iterator[list[object]]:
    request = EvaluationRequest(task_file=str(path), methods=("lead", "bm25-mmr"), seeds=1)
    with open_workspace(options) as workspace:
        for name, every_task in task_sets(options):
            tasks = every_task[: options.tasks]
            path.write_text("\n".join(map(json.dumps, tasks)), encoding="utf-8")
            evaluation = finish(evaluate(workspace, None, request))
            summaries = [json.loads(line) for line in summaries_file(evaluation).splitlines()]
            theirs = run_scorer(options, tasks, summaries)
            measure = "rouge-2.f" if tasks[0]["references"] else "coverage"
            for each in evaluation.scores:
                pair = (each.estimates[measure].mean, theirs[each.method][0])
                yield [name, each.method, measure, *(f"{score:.4f}" for score in pair)]


def main() -> None:
    parser = common_arguments(__doc__)
    parser.add_argument("--tasks", type=int, default=6, help="how many of each set")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        columns = ["Set", "Method", "Measure", "Yoten", "Scorer"]
        print_table(columns, rows(options, Path(folder, "tasks.jsonl")))


if __name__ == "__main__":
    main()
