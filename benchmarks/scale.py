"""What a survey costs as it grows: each step is a new command, start-up included.

Processor seconds include the workers'. Past the size of `speed/ja-economy`, rows are made by
pairing its sentences so that no two are the same.
"""

import csv
import gzip
import os
import random
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.common import arguments, print_table

_FIRST = {
    "Import": "import {project} {table}",
    "First comparison": "compare {project} --query 円安の影響",
    "First opinion question": "compare {project} --query 価格についての不満",
}
_LATER = {
    "Later comparison": "compare {project} --query 人手不足の原因",
    "Search": "search {project} --query 外国人観光客",
    "Filtered comparison": "compare {project} --query 猛暑の影響 --where region=九州",
    "Later opinion question": "compare {project} --query 売上についての不満",
}


_OTHER = {"Later question": "ask {project} --query 客単価が上がった理由は何か"}  # new in 0.2.0
_POLL_SECONDS = 0.25


class Cost(NamedTuple):
    processor: float  # seconds
    clock: float
    largest: int  # megabytes, of one process
    in_all: int


def write_table(data: Path, size: int, path: Path) -> None:
    with gzip.open(data / "speed/ja-economy.csv.gz", "rt", encoding="utf-8", newline="") as file:
        given = list(csv.DictReader(file))
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(given[0]))
        writer.writeheader()
        writer.writerows(islice(given if size <= len(given) else _recombined(given), size))


def _recombined(given: list[dict[str, str]]) -> Iterator[dict[str, str]]:
    sentences = sorted({each for row in given for each in re.findall("[^。]+。", row["text"])})
    choose, made = random.Random(0).choice, set()
    for row in cycle(given):
        if (text := choose(sentences) + choose(sentences)) not in made:
            made.add(text)
            yield row | {"id": str(len(made)), "text": text}


def cost_of(command: list[str]) -> Cost:
    started, in_all = time.monotonic(), 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process, ThreadPoolExecutor() as pool:
        ended = pool.submit(lambda: (*os.wait4(process.pid, 0), time.monotonic()))
        while not wait([ended], _POLL_SECONDS).done:
            with suppress(psutil.Error):  # a worker may end meanwhile
                every = [process, *process.children(recursive=True)]
                in_all = max(in_all, sum(each.memory_info().rss for each in every) >> 20)
    _, status, usage, finished = ended.result()
    if status:
        raise RuntimeError(f"{shlex.join(command)} failed")
    seconds, largest = usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10
    return Cost(seconds, finished - started, largest, max(in_all, largest))


def rows(name: str, program: list[str], table: Path) -> Iterator[list[object]]:
    project, later = table.with_name(f"{name}-{table.stem}.yoten"), 0.0
    for step, line in (_FIRST | _LATER | (_OTHER if name == "Yoten" else {})).items():
        typed = [word.format(project=project, table=table) for word in line.split()]
        cost = cost_of([*program, *typed])
        later += cost.processor * (step in _LATER)
        seconds = (f"{each:.1f}" for each in (cost.processor, cost.clock))
        yield [name, step, *seconds, cost.largest, cost.in_all, project.stat().st_size >> 20]
    yield [name, "The later four", f"{later:.1f}", "", "", "", ""]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--peer", help="another version's command, to run the same steps")
    options = parser.parse_args()
    programs = {"Yoten": [sys.executable, "-m", "yoten"]}
    if options.peer:
        programs["Peer"] = [options.peer]
    with tempfile.TemporaryDirectory() as folder:
        for size in options.rows:
            write_table(options.data, size, table := Path(folder, f"{size}.csv"))
            print_table(
                [f"{size:,} rows", "Step", "Processor", "Clock", "Largest MB", "All MB", "File MB"],
                (row for name, each in programs.items() for row in rows(name, each, table)),
            )


if __name__ == "__main__":
    main()
