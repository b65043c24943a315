"""How each tab's time and memory grow from a tenth of a `speed/` corpus to all of it.

Times are of the processor. Words and events are found beforehand and read from the project, and
parsers run in other processes, so neither their time nor their memory is counted. The rows of a
set share a workspace, as tabs do: what several need is charged to the first, and the peak memory
includes all that earlier rows left behind. For one tab alone, give `--work`.
"""

import gc
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from typing import TypeVar

from benchmarks.common import cache_project, caching_arguments, print_table, read_corpus
from yoten.clusters.run import ClusterRequest, cluster_documents
from yoten.corpus.documents import Corpus
from yoten.corpus.scope import Scope
from yoten.evaluation.report import EvaluationRequest
from yoten.evaluation.run import evaluate
from yoten.points.report import OpinionRequest
from yoten.points.run import count_opinions
from yoten.search.run import SearchRequest, search
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.registry import DEFAULT_METHODS
from yoten.topics.run import TopicRequest, find_topics
from yoten.topics.subtopics.run import SubtopicRequest, find_subtopics
from yoten.words.run import TermsRequest, list_terms
from yoten.words.terms import TermSettings
from yoten.work import Work, finish
from yoten.workspace.browsing import Browser
from yoten.workspace.warming import warm_up
from yoten.workspace.workspace import Workspace

R = TypeVar("R")

_QUESTIONS = {
    "en": "How does the encryption chip keep its keys?",
    "ja": "スマートフォンの電池の持ち",
}
_TENTHS = 3  # the smaller run is the mean of this many
_WARMING_DOCUMENTS = 30


def summarise(workspace: Workspace, corpus: Corpus, request: CompareRequest) -> Work[None]:
    for summary in (yield from compare(workspace, corpus, request)).summaries:
        if not summary.sentences:
            raise RuntimeError(f"{summary.method} gave no summary: {summary.notes}")


def tasks(workspace: Workspace, corpus: Corpus) -> dict[str, Callable[[], Work[object]]]:
    def task(
        work: Callable[[Workspace, Corpus, R], Work[object]], request: R
    ) -> Callable[[], Work[object]]:
        return partial(work, workspace, corpus, request)

    first = corpus.documents[0]
    question, fast = _QUESTIONS[first.language], first.language == "ja"
    # Without a fast mode, events for the whole set take many minutes to parse.
    event_topics = TopicRequest(model="event-lda", fast_events=True)
    scoring = EvaluationRequest(question, fast_events=fast, references=(first.text[:400],))
    return {
        "Reading the words": partial(workspace.analyse, corpus),
        "Documents, a search": partial(Browser(corpus).listing, Scope(), question[:3]),
        "Opinions": task(count_opinions, OpinionRequest()),
        **{
            f"Compare, {m}": task(
                summarise, CompareRequest(question, methods=(m,), fast_events=fast)
            )
            for m in DEFAULT_METHODS
        },
        "Evaluate": task(evaluate, scoring),
        "Topics": task(find_topics, TopicRequest()),
        "Topics, FSTM": task(find_topics, TopicRequest(model="fstm")),
        **({"Topics, fast events": task(find_topics, event_topics)} if fast else {}),
        "Terms": task(list_terms, TermsRequest()),
        "Terms, collocations": task(
            list_terms, TermsRequest(settings=TermSettings(collocations=True))
        ),
        "Clusters": task(cluster_documents, ClusterRequest(9)),
        "Clusters, published": task(cluster_documents, ClusterRequest(9, preset="published")),
        "Search": task(search, SearchRequest(question)),
        "Subtopics": task(find_subtopics, SubtopicRequest(question)),
    }


def seconds(corpus: Corpus, cache: Path, wanted: Sequence[str]) -> Iterator[tuple[str, float]]:
    with Workspace(cache_project(cache), processes=True) as workspace:
        for name, task in tasks(workspace, corpus).items():
            if name.startswith(("Reading", *wanted)):
                gc.collect()
                began = time.process_time()
                finish(task())
                yield name, time.process_time() - began


def fill_cache(path: Path, cache: Path) -> None:
    corpus = read_corpus(path)
    with Workspace(cache_project(cache), processes=True) as workspace:
        analysis = finish(workspace.analyse(corpus, fast_events=True))
        if analysis.fast_events:
            finish(analysis.events())


def print_growth(path: Path, cache: Path, wanted: Sequence[str]) -> None:
    documents = read_corpus(path).documents
    finish(warm_up())
    dict(seconds(Corpus(documents[::10][:_WARMING_DOCUMENTS]), cache, wanted))  # loads word lists
    tenths = [dict(seconds(Corpus(documents[n::10]), cache, wanted)) for n in range(_TENTHS)]

    def row(name: str, whole: float) -> tuple[object, ...]:
        tenth = fmean(each[name] for each in tenths)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        megabytes = peak // (2**20 if sys.platform == "darwin" else 2**10)
        return name, f"{tenth:.2f}", f"{whole:.2f}", f"{whole / tenth:.1f}×", megabytes

    print(f"\n{path.name.partition('.')[0]}\n")
    print_table(
        ("Work", "A tenth, s", "All, s", "Ratio", "Peak MB so far"),
        (row(*each) for each in seconds(Corpus(documents), cache, wanted)),
    )


def main() -> None:
    parser = caching_arguments(__doc__)
    parser.add_argument("--sets", nargs="+", default=[""], help="starts of file names, such as ja")
    parser.add_argument("--work", nargs="+", default=[""], help="starts of rows, such as Terms")
    options = parser.parse_args()
    # Each step has a process of its own, so that none inherits another's memory.
    pool = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with tempfile.TemporaryDirectory() as folder, pool:
        cache = options.cache or Path(folder) / "cache.yoten"
        for path in sorted((options.data / "speed").glob("*.jsonl.gz")):
            if path.name.startswith(tuple(options.sets)):
                pool.submit(fill_cache, path, cache).result()
                pool.submit(print_growth, path, cache, options.work).result()


if __name__ == "__main__":
    main()
