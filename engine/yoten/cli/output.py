"""Results go to standard output; progress and warnings go to standard error.

Nothing here reads markup, so users' text stays text.
"""

import errno
import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from typing import TypeVar

from yoten.work import Progress, Work, finish

T = TypeVar("T")

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def print_json(value: object) -> None:
    _print(json.dumps(value, ensure_ascii=False, allow_nan=False))


def say(text: str = "") -> None:
    """Print for people, without the control characters that would steer their terminal."""
    _print(_CONTROLS.sub(" ", text))


def _print(line: str) -> None:
    try:
        print(line, flush=True)
    except OSError as error:
        # What is still buffered would fail again, with a traceback, as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A reader such as `head` has had enough, which Windows reports as EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            warn(f"yoten: The output could not be written: {error.strerror}.")
        sys.exit(1)


def warn(text: str) -> None:
    print(_CONTROLS.sub(" ", text), file=sys.stderr)


def one_line(text: str) -> str:
    return " ".join(text.split())


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Align columns, counting wide characters as two. Long cells are never cut."""
    from rich.cells import cell_len

    def shown(cell: object) -> str:
        return f"{cell:.3f}" if isinstance(cell, float) else one_line(str(cell))

    lines = [list(columns), *([shown(cell) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = zip(line, widths, strict=True)
        say("  ".join(cell + " " * (width - cell_len(cell)) for cell, width in cells).rstrip())


def run(work: Work[T]) -> T:
    """Finish `work`, with a progress bar if standard error is a terminal."""
    if not sys.stderr.isatty():
        return finish(work)
    from rich import console, progress

    stage = progress.TextColumn("{task.description}", markup=False)
    columns = (stage, progress.BarColumn(), progress.TimeRemainingColumn())
    with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)

        def show(step: Progress) -> None:
            bar.update(task, description=step.stage, completed=step.done, total=step.total or None)

        return finish(work, show)
