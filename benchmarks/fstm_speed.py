"""Time FSTM against our own Gibbs fit of 200 iterations, and weigh its memory.

Memory is the peak of what a second fit allocates, beside what dense θ and β alone would take.
"""

import tracemalloc
from collections.abc import Iterator
from functools import partial

from benchmarks.common import print_table
from benchmarks.topic_corpora import SMALL_SETS, gibbs, rows_of, speed_arguments, timed
from yoten.analysis.features import Features
from yoten.models.fstm import FstmModel, fit_fstm
from yoten.work import finish

TOPICS = (50, 200)
COLUMNS = ("Set", "Rows", "K", "Iterations", "FSTM s", "Gibbs s", "Ratio")
MEMORY_COLUMNS = ("Non-zeros", "Peak MB", "Bytes per non-zero", "Dense MB")


def measure(rows: Features, topics: int, iterations: int, steps: int) -> Iterator[object]:
    fit = partial(fit_fstm, rows.counts, topics=topics, iterations=iterations, steps=steps, seed=0)
    model: FstmModel
    model, ours = timed(finish, fit())
    _, sampled = timed(gibbs, rows, topics)
    yield from (len(model.curve), ours, sampled, sampled / ours)

    tracemalloc.start()
    finish(fit())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    non_zeros = rows.counts.nnz + model.theta.nnz + model.beta.nnz
    dense = 8 * topics * sum(rows.counts.shape)
    yield from (non_zeros, peak / 1e6, round(peak / non_zeros), dense / 1e6)


def main() -> None:
    parser = speed_arguments(__doc__)
    parser.add_argument("--iterations", type=int, default=10)
    parser.add_argument("--steps", type=int, default=10)
    parser.add_argument("--sets", nargs="+", default=SMALL_SETS, help="files under --data")
    options = parser.parse_args()
    results = (
        (name, kind, topics, *measure(rows, topics, options.iterations, options.steps))
        for name, kind, rows in rows_of(options, *options.sets)
        for topics in TOPICS
    )
    print_table(COLUMNS + MEMORY_COLUMNS, results)


if __name__ == "__main__":
    main()
