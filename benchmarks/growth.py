"""How the time and memory of an analysis grow from a tenth of a `speed/` corpus to all of it."""

import argparse
import gc
import resource
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from typing import TypeAlias

from benchmarks.common import arguments, print_table, read_corpus
from yoten.corpus.documents import Corpus
from yoten.project.project import Project
from yoten.work import Work, finish
from yoten.workspace.workspace import Workspace

Task: TypeAlias = Callable[[Workspace, Corpus], Work[object]]

_COLUMNS = ("Set", "Work", "Tenth s", "All s", "Ratio", "Peak MB", "Whole run's ratio")


def growth_arguments(description: str | None) -> argparse.ArgumentParser:
    parser = arguments(description)
    parser.add_argument("--speed", action="store_true", help="measure growth instead")
    parser.add_argument("--cache", type=Path, help="a project that keeps the words between runs")
    return parser


def cache_project(path: Path | None) -> Project:
    if path is None:
        return Project.in_memory()
    return Project.open(path) if path.exists() else Project.create(path)


def print_growth(options: argparse.Namespace, tasks: Mapping[str, Task]) -> None:
    """Times are of the processor, once the words are found. Each set has a process of its own."""

    def rows() -> Iterator[tuple[object, ...]]:
        for path in sorted((options.data / "speed").glob("*.jsonl.gz")):
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                yield from pool.submit(_measure, path, options.cache, tasks).result()

    print_table(_COLUMNS, rows())


def _measure(path: Path, cache: Path | None, tasks: Mapping[str, Task]) -> list[tuple[object, ...]]:
    whole = read_corpus(path)
    tenths = [Corpus(whole.documents[first::10]) for first in range(10)]
    rows: list[tuple[object, ...]] = []
    with cache_project(cache) as project:
        finish(Workspace(project).analyse(whole))  # stores the words
        for name, task in tasks.items():
            _seconds(project, tenths[0], task)  # loads the kernels
            timed = [_seconds(project, tenth, task) for tenth in tenths]
            small_words, small = map(fmean, zip(*timed, strict=True))
            large_words, large = _seconds(project, whole, task)
            overall = f"{(large_words + large) / (small_words + small):.1f}"
            times = (f"{small:.2f}", f"{large:.2f}", f"{large / small:.1f}")
            rows.append((path.name.partition(".")[0], name, *times, _peak_megabytes(), overall))
    return rows


def _seconds(project: Project, corpus: Corpus, task: Task) -> tuple[float, float]:
    """Time reading the stored words into a new workspace, and then the task."""
    workspace = Workspace(project)
    gc.collect()
    began = time.process_time()
    finish(workspace.analyse(corpus))
    analysed = time.process_time()
    finish(task(workspace, corpus))
    return analysed - began, time.process_time() - analysed


def _peak_megabytes() -> int:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak // (2**20 if sys.platform == "darwin" else 2**10)
