"""Topics, Search and Subtopics on a tenth of each speed corpus and on all of it."""

import multiprocessing
import resource
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.common import arguments, corpus_of, language_of, print_table, read_rows
from yoten.corpus.documents import Corpus
from yoten.models.warm import warm_up
from yoten.work import Work, finish
from yoten.workspace.search import SearchRequest, search
from yoten.workspace.subtopics import SubtopicRequest, find_subtopics
from yoten.workspace.topics import TopicRequest, find_topics
from yoten.workspace.workspace import Workspace

QUERIES = {"ja": "スマートフォンの電池が長持ちする", "en": "The government should not ban guns"}


def tasks(workspace: Workspace, corpus: Corpus) -> dict[str, Callable[[], Work[object]]]:
    query = QUERIES[corpus.documents[0].language]
    return {
        "Finding words": lambda: workspace.analyse(corpus),
        "Topics": lambda: find_topics(workspace, corpus, TopicRequest()),
        "Topics, FSTM": lambda: find_topics(workspace, corpus, TopicRequest(model="fstm")),
        "Search": lambda: search(workspace, corpus, SearchRequest(query)),
        "Search again": lambda: search(workspace, corpus, SearchRequest(query[:-4])),
        "Subtopics": lambda: find_subtopics(workspace, corpus, SubtopicRequest(query)),
    }


def measure(path: Path, every: int) -> dict[str, float]:
    """Return each task's processor seconds, and the peak memory of this process."""
    corpus, figures = corpus_of(read_rows(path)[::every], language_of(path)), {}
    finish(warm_up())
    with Workspace() as workspace:
        for name, task in tasks(workspace, corpus).items():
            began = time.process_time()
            finish(task())
            figures[f"{name} (s)"] = time.process_time() - began
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return figures | {"Peak memory (GB)": peak / (2**30 if sys.platform == "darwin" else 2**20)}


def rows(paths: list[Path]) -> Iterator[list[object]]:
    for path in paths:
        # A fresh process for each size, so that neither inherits the other's memory or caches.
        with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
            tenth, whole = (pool.apply(measure, (path, every)) for every in (10, 1))
        for name, figure in whole.items():
            yield [
                path.name.split(".")[0],
                name,
                tenth[name],
                figure,
                f"{figure / tenth[name]:.1f}×",
            ]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--sets", nargs="+", default=[""], help="starts of file names, such as ja")
    options = parser.parse_args()
    paths = sorted((options.data / "speed").glob("*.jsonl.gz"))
    chosen = [path for path in paths if path.name.startswith(tuple(options.sets))]
    print_table(["Corpus", "Work", "A tenth", "All", "Ratio"], rows(chosen))


if __name__ == "__main__":
    main()
