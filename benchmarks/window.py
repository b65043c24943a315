"""Time to the first window, and the longest stall of the event loop while the window works.

Runs the real app on an empty temporary project. With `--project`, it opens a copy of one
into which `speed/ja-economy.csv.gz` was imported and analysed, and times later questions.
On Linux without a display, use `xvfb-run -a`.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtWidgets import QAbstractItemView, QDialog

from benchmarks.common import arguments, print_table
from yoten.corpus.scope import Scope
from yoten.workspace import recent
from yoten_gui import jobs
from yoten_gui.shell.application import Application
from yoten_gui.shell.window import Window
from yoten_gui.tabs import find_pages

QUESTIONS = ("朝食について何が不満か", "温泉と駐車場")
# Pages that need more than a corpus and a question are opened, but not run.
_NOT_RUN = ("news", "evaluate", "correspondence", "trends", "grid")
# What is timed in a large project, after a first question: its page, its query and its filter.
_LATER = {
    "a first comparison": ("compare", "円安の影響", ()),
    "a first opinion question": ("compare", "価格についての不満", ()),
    "a later comparison": ("compare", "人手不足の原因", ()),
    "a search": ("search", "外国人観光客", ()),
    "a filtered comparison": ("compare", "猛暑の影響", ("region=九州",)),
    "a later opinion question": ("compare", "売上についての不満", ()),
}
_STALL = 0.05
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


def starting(app: Application) -> Iterator[str]:
    while app.warming.ident is None:
        yield "building the tabs"
    while app.warming.is_alive():
        yield "warming the kernels"


def tour(app: Application, reviews: Path, large: Path) -> Iterator[str]:
    """Use the window, yielding what it is doing each time the event loop should have a turn."""
    window, session = app.window, app.session
    yield from starting(app)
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
    from yoten_gui.widgets.figure import FigureView  # late, for the sake of `_LAUNCH`

    kinds = [page.kind for page in find_pages()]
    for kind in kinds[1:]:
        other: Any = window.workbench.show_tab(kind)
        yield from working("opening each page")
        if other.runnable and kind not in _NOT_RUN:
            other.run()
            yield from working(f"running {kind}")
            if other.shown is None:
                raise RuntimeError(f"the {kind} page gave no result")
    for kind in ("network", "opinions"):
        other = window.workbench.show_tab(kind)
        yield from working("changing between full pages")
        (other.findChild(FigureView) or other.statements).add_to_brief()
        yield from working("adding to the brief")
    for kind in reversed(kinds):
        window.workbench.show_tab(kind)
        yield from working("changing between full pages")
    yield from importing(window, large, "importing the articles")
    yield from browsing(window)


def browsing(window: Window) -> Iterator[str]:
    window.workbench.show_tab("documents")
    yield from working("listing the documents")
    yield from scrolling(window, "scrolling the documents")


def asking(app: Application, project: Path, waits: list[tuple[object, ...]]) -> Iterator[str]:
    """Add to `waits` the seconds until each question has its answer, its summaries, and all."""
    window, session = app.window, app.session
    yield from starting(app)
    window.open_paths([project])
    yield from working("opening the project")
    yield from browsing(window)
    for phase, (kind, query, where) in _LATER.items():
        tab: Any = window.workbench.show_tab(kind)
        session.set_scope(Scope(where))
        session.set_query(query)
        yield from working("opening each page")
        started, answered, summarised = time.perf_counter(), 0.0, 0.0
        tab.run()
        while tab.busy:
            yield phase
            waited = time.perf_counter() - started
            if kind == "search":
                answered = summarised = waited
            elif tab.shown:
                answered = answered or waited * bool(tab.shown[1].answers)
                summarised = summarised or waited * all(each.summary for each in tab.columns)
        if not (tab.shown and answered and summarised):
            raise RuntimeError(f"{phase} gave no result")
        waits.append((phase, answered, summarised, waited))
        print(f"{phase}: {waited:.1f} s", file=sys.stderr)
        yield from working(phase)


class Gap(NamedTuple):
    """Between two turns of the event loop, in seconds."""

    clock: float
    own: float  # of the window's thread's processor time
    queued: float  # in which that thread had no core. Only Linux tells


def _now() -> Gap:
    record = Path("/proc/thread-self/schedstat")
    queued = int(record.read_bytes().split()[1]) / 1e9 if record.exists() else 0.0
    return Gap(time.perf_counter(), time.thread_time(), queued)


def stalls(use: Callable[[Application, Path], Iterator[str]]) -> dict[str, list[Gap]]:
    """Return each phase's gaps. `use` is given the app, and a folder that is deleted afterwards."""
    gaps: dict[str, list[Gap]] = {}
    failures: list[Exception] = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        app = isolated_application(folder)
        app.window.resize(1280, 720)
        steps = use(app, Path(folder))
        last: tuple[str, Gap] | None = None

        def turn() -> None:
            nonlocal last
            now = _now()
            if last is not None:
                gap = Gap(*(after - before for after, before in zip(now, last[1], strict=True)))
                gaps.setdefault(last[0], []).append(gap)
            try:
                last = (next(steps), now)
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


def print_stalls(gaps: dict[str, list[Gap]]) -> None:
    longest = ("Longest stall, ms", "Less waiting for a core", "In the window's own thread")
    print_table(
        ("While", "Seconds", "Stalls over 50 ms", *longest),
        (
            (
                phase,
                f"{sum(gap.clock for gap in each):.1f}",
                sum(gap.clock > _STALL for gap in each),
                round(1000 * max(gap.clock for gap in each)),
                round(1000 * max(gap.clock - gap.queued for gap in each)),
                round(1000 * max(gap.own for gap in each)),
            )
            for phase, each in gaps.items()
        ),
    )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--launches", type=int, default=3)
    parser.add_argument("--project", type=Path, help="a large project, already analysed")
    options = parser.parse_args()
    if options.project:
        waits: list[tuple[object, ...]] = []

        def ask(app: Application, folder: Path) -> Iterator[str]:
            return asking(app, Path(shutil.copy(options.project, folder)), waits)

        print_stalls(stalls(ask))
        print()
        print_table(("Seconds until", "The answer", "Every summary", "Its counts too"), waits)
        return
    if options.launches:
        bare, ours = (
            statistics.median(seconds_to_first_window(kind) for _ in range(options.launches))
            for kind in ("bare", "yoten")
        )
        print_table(
            ("First window, s", "A bare Qt window, s", "Ratio"), [(ours, bare, ours / bare)]
        )
        print()
    reviews = options.data / "reviews" / "ja-hotels.jsonl"
    articles = options.data / "clustering" / "ja-livedoor.jsonl"
    print_stalls(stalls(lambda app, _: tour(app, reviews, articles)))


if __name__ == "__main__":
    main()
