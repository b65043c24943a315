"""Points against people's labels: finding, coding, teaching, checking and asking.

    python -m benchmarks.points --data DATA [--parts finding coding] [--half odd] [--cache FILE]

Settings were chosen on the even questions of each set of themes, so the odd ones are the fair test.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, cycle, islice
from math import comb, sqrt
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks.common import (
    cache_project,
    corpus_of,
    counting_arguments,
    language_of,
    print_table,
    read_as_large,
    read_rows,
)
from yoten.corpus.documents import Corpus
from yoten.points.checking import SAMPLE
from yoten.points.codes import Code
from yoten.points.finding import find_points, start_lesson
from yoten.points.results import PointsReport, PointsRequest
from yoten.work import finish
from yoten.workspace.workspace import Workspace

THEME_SETS = ("en-argkp", "en-banking", "en-napire", "ja-economy")
FEWEST_ANSWERS = 5
EXAMPLES = 5
ANSWERS = 60
# A complaint that people labelled, and three model-written ways to ask about it.
COMPLAINTS = {
    ("en-mams", "service"): (
        "How many complained about the service?",
        "bad service",
        "サービスが悪いという不満は何件？",
    ),
    ("en-mams", "staff"): (
        "How many people complain about the waiters?",
        "The staff were rude",
        "有多少人抱怨服务员态度差？",
    ),
    ("en-mams", "price"): (
        "Who says it is too expensive?",
        "Complaints about prices",
        "値段が高い",
    ),
    ("zh-asap", "service: waiters attitude"): (
        "有多少人抱怨服务员态度不好？",
        "服务态度差",
        "How many complain about rude waiters?",
    ),
    ("zh-asap", "price: level"): ("多少人觉得太贵？", "对价格的不满", "値段が高いという不満"),
    ("zh-asap", "service: serving speed"): (
        "有多少人抱怨上菜太慢？",
        "菜等了很久才上",
        "The food was slow to arrive",
    ),
}


@dataclass(frozen=True)
class Question:
    """The answers to one question, and each theme that enough of them have as their only one."""

    corpus: Corpus
    themes: dict[str, list[str]]  # the largest first
    holders: dict[str, set[str]]  # of every theme, whatever else an answer has


@dataclass(frozen=True)
class Bench:
    workspace: Workspace
    data: Path
    half: slice

    def points(self, corpus: Corpus, request: PointsRequest) -> PointsReport:
        return finish(find_points(self.workspace, corpus, request))

    def questions(self, name: str) -> Iterator[Question]:
        path = self.data / "opinions" / "themes" / f"{name}.jsonl"
        groups = defaultdict(list)
        for row in read_rows(path):
            groups[row["group"]].append(row)
        for rows in list(groups.values())[self.half]:
            only: dict[str, list[str]] = defaultdict(list)
            holders = defaultdict(set)
            for row in rows:
                for theme in row["themes"]:
                    holders[theme].add(row["id"])
                    only[theme] += [row["id"]] * (len(row["themes"]) == 1)
            ranked = sorted(only.items(), key=lambda each: -len(each[1]))
            themes = {theme: ids for theme, ids in ranked if len(ids) >= FEWEST_ANSWERS}
            yield Question(_unlabelled(rows, path), themes, holders)

    def table(
        self, columns: Sequence[str], sets: Sequence[str], scores: Callable[[Question], Any]
    ) -> None:
        """`scores` yields rows of figures. Those of each set are averaged, and then the sets."""

        def rows() -> Iterator[tuple[object, ...]]:
            means = []
            for name in sets:
                means.append(_means(row for each in self.questions(name) for row in scores(each)))
                yield name, *means[-1]
            yield "Mean", *_means(means)

        print_table(columns, rows())


def finding(bench: Bench) -> None:
    def scores(question: Question) -> Iterator[tuple[float, ...]]:
        truth = {each: theme for theme, ids in question.themes.items() for each in ids}
        themed = Corpus(document for document in question.corpus if document.id in truth)
        asked = PointsRequest(points=len(question.themes))
        runs = ((question.corpus, asked), (themed, asked), (question.corpus, PointsRequest()))
        found = (bench.points(*run).assignments for run in runs)
        yield tuple(adjusted_rand([(truth[d], each[d]) for d in truth]) for each in found)

    columns = ("Adjusted Rand", "All answers given", "Only those with a theme", "No number given")
    bench.table(columns, THEME_SETS[:3], scores)


def coding(bench: Bench) -> None:
    def right(question: Question, examples: int) -> Iterator[float]:
        codes = _codebook(question, examples)
        found = bench.points(question.corpus, PointsRequest(codebook=codes)).assignments
        for first in dict.fromkeys((examples, 0)):
            rest = ((theme, d) for theme, ids in question.themes.items() for d in ids[first:])
            yield fmean(found[document] == theme for theme, document in rest)

    columns = ("The right code", "From its name", "With five examples", "Those five scored too")
    bench.table(columns, THEME_SETS, lambda each: [(*right(each, 0), *right(each, EXAMPLES))])


def teaching(bench: Bench) -> None:
    def scores(question: Question) -> Iterator[list[float]]:
        for theme in list(question.themes)[:3]:
            truth, request, found = question.holders[theme], PointsRequest(theme, teach=10), []
            for _ in range(ANSWERS // 10 + 1):
                report = bench.points(question.corpus, request)
                found.append(f_measure(set(report.points[0].documents), truth))
                taught = request.taught | {each: each in truth for each in report.teach}
                request = replace(request, taught=taught)
            yield found[::3]

    bench.table(("F of a large theme", "Untaught", "30 answers", "60 answers"), THEME_SETS, scores)


def checking(bench: Bench) -> None:
    def scores(question: Question) -> Iterator[tuple[float, float]]:
        request = PointsRequest(codebook=_codebook(question, EXAMPLES), sample=SAMPLE)
        size, sample = len(question.corpus), bench.points(question.corpus, request).sample
        made = {d: tuple(t for t in question.themes if d in question.holders[t]) for d in sample}
        checked = bench.points(question.corpus, replace(request, checked=made))
        for point in checked.points if size > SAMPLE else ():
            true, low, high = len(question.holders[point.id]), point.low or 0, point.high or 0
            plain = 3.92 * sqrt(true / size * (1 - true / size) / SAMPLE)
            yield float(low <= true <= high), (high - low) / size / plain

    columns = ("150 checked", "Intervals that hold the count", "Width, against a plain sample's")
    bench.table(columns, THEME_SETS[1::2], scores)


def asking(bench: Bench) -> None:
    def rows() -> Iterator[tuple[object, ...]]:
        paths = {
            name: bench.data / "opinions" / "aspects" / f"{name}.jsonl" for name, _ in COMPLAINTS
        }
        corpora = {name: _unlabelled(read_rows(path), path) for name, path in paths.items()}
        for (name, category), wordings in COMPLAINTS.items():
            truth = {
                row["id"]
                for row in read_rows(paths[name])
                if any(
                    (o["category"], o["polarity"]) == (category, "negative")
                    for o in row["opinions"]
                )
            }
            asked = [bench.points(corpora[name], PointsRequest(w)).points[0] for w in wordings]
            found = [set(point.documents) for point in asked]
            overlap = fmean(len(a & b) / max(len(a | b), 1) for a, b in combinations(found, 2))
            listed = {point.id for point in bench.points(corpora[name], PointsRequest()).points}
            f = fmean(f_measure(each, truth) for each in found)
            yield f"{name}: {category}", len(truth), overlap, f, sum(p.id in listed for p in asked)

    print_table(
        ("Complaint", "Documents", "Jaccard", "F", "Wordings that find a listed point"), rows()
    )


def speed(bench: Bench) -> None:
    """In processor seconds, with nothing kept from before."""
    path = bench.data / "opinions" / "themes" / "ja-economy.jsonl"
    rows = read_rows(path) + read_rows(path.parent.parent / "polarity" / path.name)
    corpus = _unlabelled(list({row["id"]: row for row in rows}.values())[:3_000], path)
    with Workspace() as workspace:
        started = time.process_time()
        first = finish(find_points(workspace, corpus, PointsRequest())).points[0]
        found = time.process_time()
        lesson, slowest = finish(start_lesson(workspace, corpus, PointsRequest(), first)), 0.0
        for belongs in islice(cycle([True, False]), ANSWERS):
            before = time.process_time()
            lesson = lesson.answered(lesson.next()[0].document, belongs)
            _ = lesson.point, lesson.settled
            slowest = max(slowest, time.process_time() - before)
    columns = ("Answers", "Their points", "The slowest yes or no")
    print_table(columns, [(len(corpus), found - started, slowest)])


def adjusted_rand(pairs: Sequence[tuple[object, object]]) -> float:
    def together(labels: Iterable[object]) -> int:
        return sum(comb(count, 2) for count in Counter(labels).values())

    first, second = (together(labels) for labels in zip(*pairs, strict=True))
    expected = first * second / comb(len(pairs), 2)
    return (together(pairs) - expected) / ((first + second) / 2 - expected)


def f_measure(found: set[str], truth: set[str]) -> float:
    return 2 * len(found & truth) / (len(found) + len(truth))


def _codebook(question: Question, examples: int) -> tuple[Code, ...]:
    texts = {document.id: document.text for document in question.corpus}
    themes = question.themes.items()
    return tuple(
        Code.described(name, map(texts.__getitem__, ids[:examples])) for name, ids in themes
    )


def _unlabelled(rows: Iterable[dict[str, Any]], path: Path) -> Corpus:
    return corpus_of(({"id": row["id"], "text": row["text"]} for row in rows), language_of(path))


def _means(rows: Iterable[Sequence[float]]) -> list[float]:
    return [fmean(column) for column in zip(*rows, strict=True)]


PARTS = {part.__name__: part for part in (finding, coding, teaching, checking, asking, speed)}
HALVES = {"all": slice(None), "even": slice(0, None, 2), "odd": slice(1, None, 2)}


def main() -> None:
    parser = counting_arguments(__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--half", choices=HALVES, default="all")
    options = parser.parse_args()
    if options.large:
        read_as_large()
    with Workspace(cache_project(options.cache)) as workspace:
        for part in options.parts:
            PARTS[part](Bench(workspace, options.data, HALVES[options.half]))
            print()


if __name__ == "__main__":
    main()
