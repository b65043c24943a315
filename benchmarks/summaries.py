"""Score the summary methods on every task set, through the path that the window and command use.

Scores come from an independent scorer. Each is divided by the set's reference score: for `blend`,
the best of lead, sumy's LexRank and BM25 with MMR; for every other method, BM25 with MMR.
"""

import argparse
import csv
import json
import math
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from benchmarks.common import arguments, cache_project, corpus_of, print_table, read_rows
from yoten.cli.options import settings_by_method
from yoten.settings import Preset, Value
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest, Summary
from yoten.summaries.length import Length
from yoten.summaries.registry import METHODS
from yoten.work import finish
from yoten.workspace.workspace import Workspace

Task: TypeAlias = dict[str, Any]

_BLEND_RIVALS = ("lead", "sumy-lexrank", "bm25-mmr")
_LONGEST = 1.25  # times the characters of the reference BM25 summaries


@dataclass(frozen=True)
class System:
    """One column of the table: a method under a preset, with any changes to its settings."""

    name: str
    method: str
    preset: Preset = "tuned"
    changes: Mapping[str, Value] = field(default_factory=dict)


class Score(NamedTuple):
    value: float
    ratio: float  # to the reference
    length: float | None  # characters over the reference's, where the limit is in sentences


def common_arguments(description: str | None) -> argparse.ArgumentParser:
    parser = arguments(description)
    parser.add_argument("--scorer", type=Path, help="default: DATA/../tools/score_summaries.py")
    parser.add_argument("--sets", nargs="+", default=[""], help="beginnings of set names")
    parser.add_argument("--half", choices=("tune", "check"), help="every other group of documents")
    parser.add_argument("--cache", type=Path, help="a project file that keeps the analysed text")
    parser.add_argument("--processes", action="store_true", help="parse on every core")
    parser.add_argument("--seed", type=int, default=0)
    return parser


def open_workspace(options: argparse.Namespace) -> Workspace:
    return Workspace(cache_project(options.cache), options.processes)


def task_sets(options: argparse.Namespace) -> Iterator[tuple[str, list[Task]]]:
    """Tasks with the same documents are adjacent, so they share a fit, and in the same half."""
    for path in sorted((options.data / "summaries").glob("*.jsonl")):
        if path.stem.startswith(tuple(options.sets)):
            groups: defaultdict[str, list[Task]] = defaultdict(list)
            for task in read_rows(path):
                groups[json.dumps(task["documents"])].append(task)
            half = {None: slice(None), "tune": slice(0, None, 2), "check": slice(1, None, 2)}
            kept = list(groups.values())[half[options.half]]
            yield path.stem, [task for group in kept for task in group]


def summarise(workspace: Workspace, task: Task, system: System, seed: int = 0) -> Summary:
    request = CompareRequest(
        query=task["query"],
        methods=(system.method,),
        length=Length(**task["length"]),
        preset=system.preset,
        seed=seed,
        settings={system.method: dict(system.changes)},
    )
    corpus = corpus_of(task["documents"], task["language"])
    [summary] = finish(compare(workspace, corpus, request)).summaries
    if summary.failed:
        print(f"{task['id']}: {system.name} failed: {summary.notes[0]}", file=sys.stderr)
    return summary


def run_scorer(
    options: argparse.Namespace, tasks: Sequence[Task], rows: Sequence[Mapping[str, object]]
) -> dict[str, tuple[float, float]]:
    """Return the mean score and characters of each method that `rows` names."""
    scorer = options.scorer or options.data.resolve().parent / "tools" / "score_summaries.py"
    with tempfile.TemporaryDirectory() as folder:
        files = {Path(folder, "tasks.jsonl"): tasks, Path(folder, "summaries.jsonl"): rows}
        for path, lines in files.items():
            path.write_text("".join(f"{json.dumps(line)}\n" for line in lines), encoding="utf-8")
        printed = subprocess.check_output([sys.executable, scorer, *files], text=True)
    table = csv.DictReader(printed.splitlines(), delimiter="\t")
    return {row["method"]: (float(row["score"]), float(row["characters"])) for row in table}


def reference_scores(data: Path) -> dict[str, dict[str, float]]:
    with (data / "reference-scores.tsv").open(encoding="utf-8") as file:
        rows = {row.pop("set"): row for row in csv.DictReader(file, delimiter="\t")}
    return {name: {key: float(cell) for key, cell in row.items()} for name, row in rows.items()}


def score_sets(
    options: argparse.Namespace, systems: Sequence[System]
) -> Iterator[tuple[str, list[Score]]]:
    """Yield each set's name and a score per system."""
    references = reference_scores(options.data)
    with open_workspace(options) as workspace:
        for name, tasks in task_sets(options):
            rows = [
                {
                    "task": task["id"],
                    "method": system.name,
                    "sentences": [
                        sentence.span._asdict()
                        for sentence in summarise(workspace, task, system, options.seed).sentences
                    ],
                }
                for task in tasks
                for system in systems
            ]
            scored, reference = run_scorer(options, tasks, rows), references[name]
            in_sentences = tasks[0]["length"]["unit"] == "sentences"
            scores = []
            for system in systems:
                value, characters = scored[system.name]
                rivals = _BLEND_RIVALS if system.method == "blend" else ("bm25-mmr",)
                length = characters / reference["bm25-characters"] if in_sentences else None
                scores.append(Score(value, value / max(reference[r] for r in rivals), length))
            yield name, scores


def geometric_mean(ratios: Sequence[float]) -> float:
    return float(math.prod(ratios) ** (1 / len(ratios)))


def report(options: argparse.Namespace, systems: Sequence[System]) -> None:
    """Print each score with its ratio, a set at a time, and then what holds over all sets."""

    def rows() -> Iterator[list[object]]:
        table = []
        for name, scores in score_sets(options, systems):
            table.append(scores)
            yield [name, *(f"{each.value:.3f} ({each.ratio:.2f})" for each in scores)]
        columns = list(zip(*table, strict=True))
        yield ["**Mean ratio**", *(geometric_mean([s.ratio for s in each]) for each in columns)]
        lengths = [max((s.length or 0.0 for s in each), default=0.0) for each in columns]
        yield ["Longest", *(f"{x:.2f}{' (over)' if x > _LONGEST else ''}" for x in lengths)]

    print_table(["Set", *(system.name for system in systems)], rows())


def main() -> None:
    parser = common_arguments(__doc__)
    parser.add_argument("--methods", nargs="+", choices=list(METHODS), default=list(METHODS))
    presets = ("tuned", "published")
    parser.add_argument("--presets", nargs="+", choices=presets, default=presets)
    parser.add_argument("--set", action="append", metavar="METHOD.NAME=VALUE")
    options = parser.parse_args()
    changes = settings_by_method(options.set)
    for preset in options.presets:
        print(f"\n{preset}\n")
        systems = [System(each, each, preset, changes.get(each, {})) for each in options.methods]
        report(options, systems)


if __name__ == "__main__":
    main()
