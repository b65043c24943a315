"""Time to the first window, and the longest stall of the event loop while the window works.

Runs the real app on an empty temporary project. On Linux without a display, use `xvfb-run -a`.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtWidgets import QAbstractItemView, QDialog

from benchmarks.common import arguments, print_table
from yoten.workspace import recent
from yoten_gui import jobs
from yoten_gui.shell.application import Application
from yoten_gui.shell.window import Window

QUESTIONS = ("朝食について何が不満か", "温泉と駐車場")
EXPLORING = (
    "points",
    "opinions",
    "topics",
    "words",
    "network",
    "terms",
    "clusters",
    "search",
    "subtopics",
)
_TICK_MS = 4
_PAINTED = "painted"

# Imports nothing but what it measures, and says when its window is first painted.
_LAUNCH = f"""
import os, sys
from PySide6.QtWidgets import QApplication, QMainWindow

def painted(self, event):
    print("{_PAINTED}", any(name in sys.modules for name in ("numba", "spacy")), flush=True)
    os._exit(0)

if sys.argv.pop() == "bare":
    app, window = QApplication([]), type("Bare", (QMainWindow,), dict(paintEvent=painted))()
    window.show()
    app.exec()
else:
    from benchmarks.window import isolated_application
    from yoten_gui.shell.window import Window
    Window.paintEvent = painted
    isolated_application(sys.argv.pop()).run()
"""


def isolated_application(folder: str) -> Application:
    """Return the app, with its settings and unnamed project in `folder` and not the user's."""
    recent.data_folder = lambda: Path(folder)
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
    return Application(["yoten-gui"])


def seconds_to_first_window(kind: str) -> float:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        started = time.perf_counter()
        command = [sys.executable, "-c", _LAUNCH, folder, kind]
        said = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
        if said.split() != [_PAINTED, "False"]:
            raise RuntimeError(f"numba or spaCy loaded before the window, or none came: {said}")
        return time.perf_counter() - started


def working(phase: str) -> Iterator[str]:
    quiet = 0
    while quiet < 25:
        quiet = 0 if jobs.running() else quiet + 1
        yield phase


def importing(window: Window, path: Path, phase: str) -> Iterator[str]:
    window.open_paths([path])
    yield from working(phase)
    while dialogs := [each for each in window.findChildren(QDialog) if each.isVisible()]:
        dialogs[0].accept()
        yield from working(phase)


def scrolling(window: Window, phase: str) -> Iterator[str]:
    for view in window.workbench.current.findChildren(QAbstractItemView):
        bar = view.verticalScrollBar()
        for step in range(41 if view.isVisible() and bar.maximum() else 0):
            bar.setValue(bar.maximum() * step // 40)
            yield phase


def tour(app: Application, reviews: Path, large: Path) -> Iterator[str]:
    """Use the window, yielding what it is doing each time the event loop should have a turn."""
    window, session = app.window, app.session
    while app.warming.ident is None:
        yield "building the tabs"
    while app.warming.is_alive():
        yield "warming the kernels"
    for _ in range(250):
        yield "idle"
    yield from importing(window, reviews, "importing the reviews")
    tab: Any = window.workbench.current
    session.summarise(query=QUESTIONS[0])
    yield from working("parsing and fitting")
    if len(tab.shown[1].summaries) != 5 or any(each.failed for each in tab.shown[1].summaries):
        raise RuntimeError("a method gave no summary")
    session.summarise(query=QUESTIONS[1])
    yield from working("a second question")
    for column in tab.columns:
        column.view.choose(0)
        yield from working("opening sentences")
    yield from scrolling(window, "scrolling the summaries")
    for kind in EXPLORING:
        other: Any = window.workbench.show_tab(kind)
        yield from working("building the exploring tabs")
        other.run()
        yield from working("running the exploring tabs")
        if other.shown is None:
            raise RuntimeError(f"the {kind} tab gave no result")
    window.workbench.show_tab("compare")
    yield from importing(window, large, "importing the articles")
    window.workbench.show_tab("documents")
    yield from working("building the Documents tab")
    yield from scrolling(window, "scrolling the documents")


def stalls(reviews: Path, large: Path) -> dict[str, list[tuple[float, float]]]:
    """Return each phase's gaps between turns: by the clock, and in the window's own CPU time."""
    gaps: dict[str, list[tuple[float, float]]] = {}
    failures: list[Exception] = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        app = isolated_application(folder)
        steps, last = tour(app, reviews, large), None

        def turn() -> None:
            nonlocal last
            now = (time.perf_counter(), time.thread_time())
            if last is not None:
                gaps.setdefault(last[0], []).append((now[0] - last[1], now[1] - last[2]))
            try:
                last = (next(steps), *now)
            except StopIteration:
                app.exit()
            except Exception as error:  # or the app would show it in a dialog, and wait
                failures.append(error)
                app.exit()

        timer = QTimer(app, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(turn)
        timer.start()
        app.run()
    sys.excepthook = sys.__excepthook__
    if failures:
        raise failures[0]
    return gaps


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--launches", type=int, default=5)
    options = parser.parse_args()
    if options.launches:
        bare, ours = (
            statistics.median(seconds_to_first_window(kind) for _ in range(options.launches))
            for kind in ("bare", "yoten")
        )
        print_table(
            ("First window, s", "A bare Qt window, s", "Ratio"), [(ours, bare, ours / bare)]
        )
        print()
    gaps = stalls(
        options.data / "reviews" / "ja-hotels.jsonl",
        options.data / "clustering" / "ja-livedoor.jsonl",
    )
    print_table(
        ("While", "Seconds", "Longest stall, ms", "Stalls over 50 ms", "Longest in own CPU, ms"),
        (
            (
                phase,
                f"{sum(clock for clock, _ in each):.1f}",
                round(1000 * max(clock for clock, _ in each)),
                sum(clock > 0.05 for clock, _ in each),
                round(1000 * max(own for _, own in each)),
            )
            for phase, each in gaps.items()
        ),
    )


if __name__ == "__main__":
    main()
