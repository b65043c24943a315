"""What a survey costs as it grows: each step is a new command, start-up included.

Times are of the processor, workers included, and memory is the peak of the largest process. Past
the size of `speed/ja-economy`, rows are made by pairing its sentences so that no two are the same.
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
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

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


def cost_of(command: list[str]) -> tuple[float, int]:
    """Return its seconds and megabytes."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{shlex.join(command)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10


def rows(name: str, program: list[str], table: Path, size: int) -> Iterator[list[object]]:
    project, later = table.with_name(f"{name}-{size}.yoten"), 0.0
    for step, line in (_FIRST | _LATER).items():
        typed = [word.format(project=project, table=table) for word in line.split()]
        seconds, peak = cost_of([*program, *typed])
        later += seconds * (step in _LATER)
        yield [name, f"{size:,}", step, f"{seconds:.1f}", peak, project.stat().st_size >> 20]
    yield [name, f"{size:,}", "The later four", f"{later:.1f}", "", ""]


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
                ["Program", "Rows", "Step", "Seconds", "Peak MB", "Project MB"],
                (row for name, each in programs.items() for row in rows(name, each, table, size)),
            )


if __name__ == "__main__":
    main()
