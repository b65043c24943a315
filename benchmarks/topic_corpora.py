"""The rows that the topic models are timed on, and the clock that times them."""

import argparse
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

from benchmarks.common import arguments, corpus_of, language_of, read_rows
from yoten.analysis.features import Features
from yoten.models.lda import LdaModel, fit_lda
from yoten.models.warm import warm_up
from yoten.work import finish
from yoten.workspace.workspace import Workspace

T = TypeVar("T")

ITERATIONS, ALPHA, BETA = 200, 0.1, 0.01
SMALL_SETS = ("reviews/ja-hotels.jsonl", "clustering/en-20newsgroups.jsonl")


def speed_arguments(description: str | None) -> argparse.ArgumentParser:
    parser = arguments(description)
    parser.add_argument("--quick", action="store_true", help="take 150 documents of each set")
    return parser


def rows_of(options: argparse.Namespace, *sets: str) -> Iterator[tuple[str, str, Features]]:
    """Yield each set's name, a kind of row, and its words in rows of that kind."""
    finish(warm_up())
    for name in sets:
        path = options.data / name
        records = read_rows(path)
        if options.quick:
            records = records[:: max(1, len(records) // 150)][:150]
        with Workspace(processes=not options.quick) as workspace:
            text = finish(workspace.analyse(corpus_of(records, language_of(path))))
        yield name.split(".")[0], "documents", text.document_words
        yield name.split(".")[0], "sentences", text.words


def timed(call: Callable[..., T], *given: object, workers: int = 1) -> tuple[T, float]:
    """Return the call's result and its seconds: the processor's or, if shared out, the clock's."""
    clock = time.process_time if workers == 1 else time.perf_counter
    start = clock()
    return call(*given), clock() - start


def gibbs(rows: Features, topics: int, workers: int = 1) -> LdaModel:
    work = fit_lda(
        rows.ids,
        rows.starts,
        len(rows.names),
        topics=topics,
        iterations=ITERATIONS,
        alpha=ALPHA,
        beta=BETA,
        seed=0,
        workers=workers,
    )
    return finish(work)
