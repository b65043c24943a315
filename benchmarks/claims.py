"""Try each claim of the sources on the nearest open data, with the preset `published`.

Intervals are 95% bootstrap intervals: over tasks, each with documents of its own and scored as a
mean over seeds; or, where there is one corpus, over seeds.
"""

import argparse
import json
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean, geometric_mean
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from benchmarks.common import cache_project, caching_arguments, print_table, read_corpus, read_rows
from benchmarks.search import QUERIES, precision
from benchmarks.summaries import System, Task, summarise
from yoten.clusters.run import ClusterRequest, cluster_documents
from yoten.corpus.documents import Corpus
from yoten.evaluation import rouge
from yoten.evaluation.experiments import EXPERIMENTS
from yoten.evaluation.report import EvaluationRequest
from yoten.evaluation.run import evaluate
from yoten.evaluation.sweeps import CrossValidation
from yoten.search import run
from yoten.search.presets import preset_settings
from yoten.search.run import SearchRequest
from yoten.settings import Value
from yoten.summaries.registry import METHODS
from yoten.work import finish
from yoten.workspace.workspace import Workspace

Scores: TypeAlias = NDArray[np.float64]
Row: TypeAlias = tuple[str, str, str, str, str]

COLUMNS = ("Claim", "Data", "Ours", "Gain (95% interval)", "Holds")
TASKS = 30  # at most, of each set
SUMMARY_SEEDS, CLUSTER_SEEDS, SEARCH_SEEDS = range(3), range(10), range(20)
REFERENCE_DOCUMENTS = 2_500
QUESTION_SETS = ("ja-jsquad", "ja-jaquad")
REFERENCE_SETS = ("en-background", "en-mediqa", "en-squality", "zh-vcsum")
LONG_SUMMARY_SETS = ("en-background", "en-squality", "zh-vcsum-generic")  # DUC's have 250 words
OUR_LINKS: dict[str, Value] = {"equal_starts": False, "chi_squared": False, "strength": 0.1}
_RESAMPLES = 2_000


def claim(
    name: str,
    data: str,
    pairs: Sequence[tuple[Scores, Scores]],
    *,
    relative: bool = False,
    statistic: Callable[..., Scores] = np.mean,
) -> Row:
    """Say whether the first of each pair beats the second. Sets weigh alike."""
    random = np.random.default_rng(0)
    gains = []
    for first, second in pairs:
        drawn = random.integers(len(first), size=(_RESAMPLES, len(first)))
        drawn[0] = np.arange(len(first))
        ours, theirs = statistic(first[drawn], axis=1), statistic(second[drawn], axis=1)
        gains.append(np.log(ours / theirs) if relative else ours - theirs)
    pooled = np.expm1(np.mean(gains, axis=0)) if relative else np.mean(gains, axis=0)
    gain, low, high = pooled[0], *np.quantile(pooled, [0.025, 0.975])
    mean, form = (geometric_mean, "+.1%") if relative else (fmean, "+.3f")
    sides = (mean([float(statistic(pair[side])) for pair in pairs]) for side in (0, 1))
    verdict = "Yes" if low > 0 else "No: the reverse" if high < 0 else "Not shown"
    shown = " against ".join(f"{side:.3f}" for side in sides)
    return name, data, shown, f"{gain:{form}} ({low:{form}} to {high:{form}})", verdict


def tasks_of(data: Path, name: str) -> list[Task]:
    """The first task about each set of documents, so that tasks are independent."""
    firsts: dict[str, Task] = {}
    for task in read_rows(data / "summaries" / f"{name}.jsonl"):
        firsts.setdefault(json.dumps(task["documents"]), task)
    return list(firsts.values())[:TASKS]


def judged(
    workspace: Workspace, tasks: Sequence[Task], request: EvaluationRequest, measure: str
) -> dict[str, Scores]:
    """Return each method's score on each task, with the request's first seed."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "tasks.jsonl")).write_text("\n".join(map(json.dumps, tasks)))
        found = finish(evaluate(workspace, None, replace(request, task_file=str(path), seeds=1)))
    return {
        method: np.array([s.scores[measure] for s in found.summaries if s.method == method])
        for method in request.methods
    }


def search(workspace: Workspace, data: Path) -> Iterator[Row]:
    for name, queries in QUERIES.items():
        corpus = read_corpus(data / "reviews" / f"{name}.jsonl")
        asked = SearchRequest(queries["positive"], relevant="label=positive", preset="published")
        about = f"{name}, {len(corpus)}"
        if not (
            tried := finish(run.search(workspace, corpus, replace(asked, model="event-lda")))
        ).hits:
            asked = replace(asked, preset="tuned")
            about += f". {tried.notes[-1]} So it was matched through its words."
        requests = (
            replace(asked, model=model, settings=preset_settings("published", model))
            for model in ("event-lda", "word-lda")
        )
        events, words = (
            np.array([precision(workspace, corpus, replace(each, seed=s)) for s in SEARCH_SEEDS])
            for each in requests
        )
        yield claim("Events over words in search", about, [(events, words)])


def events(workspace: Workspace, data: Path) -> Iterator[Row]:
    request = EXPERIMENTS["baselines"].on(EvaluationRequest())
    request = replace(request, methods=("event-lda", "word-lda"))
    for name in QUESTION_SETS:
        tasks = tasks_of(data, name)
        runs = [
            judged(workspace, tasks, replace(request, seed=seed), "coverage")
            for seed in SUMMARY_SEEDS
        ]
        ours, theirs = (np.mean([run[m] for run in runs], axis=0) for m in request.methods)
        yield claim("Events over words in summaries", f"{name}, {len(tasks)}", [(ours, theirs)])


def links(workspace: Workspace, data: Path) -> Iterator[Row]:
    for larger in sorted((data / "speed").glob("*.jsonl.gz")):
        corpus = read_corpus(path := data / "clustering" / larger.stem)
        others = [each for each in read_corpus(larger) if corpus.find(each.id) is None]
        drawn = np.random.default_rng(0).permutation(len(others))[:REFERENCE_DOCUMENTS]
        reference = Corpus(others[place] for place in drawn.tolist())
        classes = len({each.metadata["label"] for each in corpus})
        linked = ClusterRequest(classes, preset="published", label="label")
        requests = (linked, replace(linked, settings=OUR_LINKS), replace(linked, use_links=False))
        theirs, ours, none = (_cluster_f(workspace, corpus, each, reference) for each in requests)
        about = f"{path.stem}, {len(corpus)}"
        yield claim("Links over none", about, [(theirs, none)])
        yield claim("Links vary more", about, [(theirs, none)], statistic=np.std)
        yield claim("Our weights and start over none", about, [(ours, none)])


def _cluster_f(
    workspace: Workspace, corpus: Corpus, request: ClusterRequest, reference: Corpus
) -> Scores:
    reports = (
        finish(cluster_documents(workspace, corpus, replace(request, seed=seed), reference))
        for seed in CLUSTER_SEEDS
    )
    return np.array([each.agreement.f for each in reports if each.agreement])


def fstm(workspace: Workspace, data: Path) -> Iterator[Row]:
    """The source has no query, so no method is given one."""
    methods = EXPERIMENTS["fstm"].methods
    by_set: list[dict[str, Scores]] = []
    iterations: list[int] = []
    for name in LONG_SUMMARY_SETS:
        rows = [
            [_rouge_1(workspace, {**task, "query": ""}, each, iterations) for each in methods]
            for task in tasks_of(data, name)
        ]
        by_set.append(dict(zip(methods, np.array(rows).T, strict=True)))
    about = f"{len(by_set)} sets, {sum(len(each['fstm']) for each in by_set)}"
    for rival in methods[1:]:
        pairs = [(each["fstm"], each[rival]) for each in by_set]
        yield claim(f"FSTM over {rival}", about, pairs, relative=True)
    low, median, high = np.quantile(iterations, [0.025, 0.5, 0.975])
    quick = np.mean(np.array(iterations) <= 4)
    found = f"median {median:.0f}; {quick:.0%} within 4"
    verdict = "Yes" if median <= 4 else "No"
    yield "FSTM converges in 4", about, found, f"95% take {low:.0f} to {high:.0f}", verdict


def _rouge_1(workspace: Workspace, task: Task, method: str, iterations: list[int]) -> float:
    """Return F, as a mean over the seeds, and add to `iterations` those that FSTM took."""
    language, scores = task["language"], []
    references = [rouge.reference_tokens(r, language, "characters") for r in task["references"]]
    for seed in SUMMARY_SEEDS if METHODS[method].stochastic else [0]:
        summary = summarise(workspace, task, System(method, method, "published"), seed)
        tokens = rouge.tokens_of((each.text for each in summary.sentences), language, "characters")
        scores.append(finish(rouge.rouge(tokens, references, quadratic=False))["rouge-1.f"])
        if method == "fstm":
            iterations.append(len(summary.convergence))
    return fmean(scores)


def subtopics(workspace: Workspace, data: Path) -> Iterator[Row]:
    measure = "rouge-2.recall"
    request = EXPERIMENTS["subtopics"].on(EvaluationRequest())
    request = replace(request, validation=CrossValidation(measure=measure))
    plain = replace(request, methods=("subtopic",), settings={"subtopic": {"expansion": 0}})
    by_set = []
    for name in REFERENCE_SETS:
        tasks = tasks_of(data, name)
        unexpanded = judged(workspace, tasks, plain, measure)["subtopic"]
        by_set.append(judged(workspace, tasks, request, measure) | {"no expansion": unexpanded})
    about = f"{len(by_set)} sets, {sum(len(each['subtopic']) for each in by_set)}"
    for rival in ("cosine", "latest", "no expansion"):
        pairs = [(each["subtopic"], each[rival]) for each in by_set]
        yield claim(f"Subtopics over {rival}", about, pairs, relative=True)
        news = f"{REFERENCE_SETS[0]}, {len(pairs[0][0])}"
        yield claim(f"Subtopics over {rival}", news, pairs[:1], relative=True)


PARTS = {part.__name__: part for part in (search, events, links, fstm, subtopics)}


def rows(options: argparse.Namespace) -> Iterator[Row]:
    with Workspace(cache_project(options.cache)) as workspace:
        for name in options.parts:
            yield from PARTS[name](workspace, options.data)


def main() -> None:
    parser = caching_arguments(__doc__)
    parser.add_argument("--parts", nargs="+", choices=list(PARTS), default=list(PARTS))
    print_table(COLUMNS, rows(parser.parse_args()))


if __name__ == "__main__":
    main()
