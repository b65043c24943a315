"""Time Gibbs sampling against tomotopy: the same tokens and priors, 200 iterations.

Our time is the whole fit, with its set-up and its curve; tomotopy's is `train` alone.
"""

import math
import statistics
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import tomotopy

from benchmarks.common import print_table
from benchmarks.topic_corpora import (
    ALPHA,
    BETA,
    ITERATIONS,
    SMALL_SETS,
    gibbs,
    rows_of,
    speed_arguments,
    timed,
)
from yoten.analysis.features import Features

REPEATS = 2  # taken in turn; the quicker counts
TOPICS = (10, 50, 200)
LARGE_SETS = ("speed/en-20newsgroups.jsonl.gz",)
COLUMNS = ("Set", "Rows", "Tokens", "K", "Yoten s", "tomotopy s", "Ratio", "Likelihood gap %")


def peer_model(rows: Features, topics: int) -> Any:
    model = tomotopy.LDAModel(k=topics, alpha=ALPHA, eta=BETA, seed=0)
    model.optim_interval = 0
    for row in np.flatnonzero(rows.lengths).tolist():
        model.add_doc(rows.names_in(row))
    return model


def race(corpora: Iterable[tuple[str, str, Features]], workers: int) -> None:
    ratios: list[float] = []
    gaps: list[float] = []
    repeated: list[bool] = []

    def results() -> Iterator[tuple[object, ...]]:
        for name, kind, rows in corpora:
            for topics in TOPICS:
                ours = theirs = math.inf
                for _ in range(REPEATS):
                    model, seconds = timed(gibbs, rows, topics, workers, workers=workers)
                    peer = peer_model(rows, topics)
                    _, peers = timed(peer.train, ITERATIONS, workers, workers=workers)
                    ours, theirs = min(ours, seconds), min(theirs, peers)
                ratios.append(theirs / ours)
                # Above zero where our log-likelihood is the higher.
                gaps.append(100 * (1 - model.curve[-1][1] / len(rows.ids) / peer.ll_per_word))
                if topics == TOPICS[0]:
                    again = gibbs(rows, topics, workers)
                    repeated.append(np.array_equal(again.assignments, model.assignments))
                yield name, kind, len(rows.ids), topics, ours, theirs, ratios[-1], gaps[-1]

    print(f"\nWorkers: {workers}; tomotopy {tomotopy.__version__} ({tomotopy.isa})\n")
    print_table(COLUMNS, results())
    print(
        f"\nGeometric mean {statistics.geometric_mean(ratios):.2f}×, lowest {min(ratios):.2f}×; "
        f"likelihood gap {min(gaps):+.2f}% to {max(gaps):+.2f}%; "
        f"the seed repeated {sum(repeated)} of {len(repeated)} fits."
    )


def main() -> None:
    parser = speed_arguments(__doc__)
    parser.add_argument("--workers", type=int, nargs="+", default=[1, 2])
    parser.add_argument("--sets", nargs="+", help="files under --data, instead of the usual ones")
    options = parser.parse_args()
    for workers in options.workers:
        sets = options.sets or (SMALL_SETS if workers == 1 else LARGE_SETS)
        race(rows_of(options, *sets), workers)


if __name__ == "__main__":
    main()
