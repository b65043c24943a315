"""What a question costs: the first of a corpus, a later one, and a later one as a new command."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median

import psutil

from benchmarks.common import arguments, corpus_of, print_table, read_rows
from yoten.answers.run import answer
from yoten.evidence.finding import find_evidence
from yoten.project.project import Project
from yoten.work import finish
from yoten.workspace.workspace import Workspace

_QUESTIONS = (
    "ドコモの新しいスマートフォンはいつ発売されるか",
    "映画の主演は誰か",
    "節電",
    "Who won the football match?",
    "单身女性为什么不结婚？",
    "iPhone 5の画面の大きさは？",
    "ダイエットの方法を教えて",
)
# Each loads a dictionary, or reads the text's numbers, which no later question has to.
_FIRSTS = {
    "in English": "Which phone is the lightest?",
    "in Chinese": "哪部电影获奖了？",
    "with a number": "2011年の地震の被害は？",
}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--articles", type=int, default=500)
    options = parser.parse_args()
    rows = read_rows(options.data / "speed" / "ja-livedoor.jsonl.gz")
    rows = rows[:: max(len(rows) // options.articles, 1)][: options.articles]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "articles.yoten")
        with Workspace(Project.create(path)) as workspace:
            workspace.project.add_corpus("Articles", list(corpus_of(rows, "ja")))
        print_table(("Step", "Seconds", "Processor seconds", "MB in use"), _steps(path))


def _steps(path: Path) -> Iterator[Sequence[object]]:
    first, *later, last = _QUESTIONS
    with Workspace(Project.open(path)) as workspace:
        read = partial(workspace.in_scope, workspace.project.corpus("Articles"))
        yield "Finding words, as for any job", *_timed(lambda: finish(read())), _megabytes()
        text = finish(read())
        yield "Then the first answer", *_timed(lambda: finish(answer(text, first))), _megabytes()
        for kind, question in _FIRSTS.items():
            cost = _timed(partial(finish, answer(text, question)))
            yield f"The first question {kind}", *cost, _megabytes()
        for name, step in (("evidence", find_evidence), ("verdict", answer)):
            times = [_timed(partial(finish, step(text, each))) for each in later]
            yield f"A later question's {name}", *map(median, zip(*times, strict=True)), _megabytes()
    command = [sys.executable, "-m", "yoten", "ask", str(path), "--query", last]
    run = partial(subprocess.run, command, check=True, capture_output=True)
    yield "A later question, as a new command", *_timed(run), ""


def _timed(step: Callable[[], object]) -> tuple[float, float]:
    def processor() -> float:
        return float(sum(psutil.Process().cpu_times()[:4]))  # with that of ended children

    started, used = time.perf_counter(), processor()
    step()
    return time.perf_counter() - started, processor() - used


def _megabytes() -> int:
    return psutil.Process().memory_info().rss // 10**6


if __name__ == "__main__":
    main()
