"""Take the manual's pictures: each page at work on a sample, at 1280×720."""

import argparse
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from benchmarks.window import isolated_application, starting, working
from yoten.corpus.scope import Scope
from yoten.project.project import Project
from yoten.workspace.samples import samples
from yoten_gui.dialogs.importing import import_paths
from yoten_gui.shell.application import Application

_REVIEWS, _FLOOD = "hotel-reviews.csv", "marrow-flood"
_WHY = "Why did the flood wall fail?"
# The picture's name, its sample, its page and what is asked. Those in a row share a corpus.
_SCENES = (
    ("compare", _FLOOD, "compare", _WHY),
    ("evaluate", _FLOOD, "evaluate", _WHY),
    ("search", _FLOOD, "search", "insurance"),
    ("topics", _FLOOD, "topics", ""),
    ("subtopics", _FLOOD, "subtopics", "How were residents affected?"),
    ("terms", _FLOOD, "terms", ""),
    ("documents", _REVIEWS, "documents", ""),
    ("frequencies", _REVIEWS, "words", ""),
    ("words", _REVIEWS, "network", ""),
    ("correspondence", _REVIEWS, "correspondence", ""),
    ("trends", _REVIEWS, "trends", ""),
    ("clusters", _REVIEWS, "clusters", ""),
    ("points", _REVIEWS, "points", "何が不満か"),
    ("subjects", _REVIEWS, "opinions", "客は何が不満か"),
)
_KNOWN_REPORTS = 5


def scenes(app: Application, folder: Path) -> Iterator[str]:
    window, session, shown = app.window, app.session, None
    by_name = {sample.path.name: sample for sample in samples()}

    def run(kind: str, query: str) -> Iterator[str]:
        session.set_query(query)
        if (tab := window.workbench.show_tab(kind)) is not None:
            tab.run()
        yield from working(kind)

    def take(name: str, view: QWidget = window) -> Iterator[str]:
        yield from working(name)
        window.toast.hide()
        view.grab().save(str(path := folder / f"{name}.png"))
        Image.open(path).convert("RGB").quantize().save(path, optimize=True)

    window.resize(1280, 720)
    yield from starting(app)
    yield from take("welcome")
    for name, source, kind, query in _SCENES:
        if source != shown:
            window.open_sample(by_name[source], query)
            yield from working(shown := source)
        yield from run(kind, query)
        yield from take(name)
    subjects: Any = window.workbench.current
    subjects.add_findings()
    window.workbench.show_tab("brief")
    yield from working("brief")
    yield from take("brief")

    grid: Any = window.workbench.show_tab("grid")
    grid.by.set_value("trip")
    grid.saved.setChecked(False)
    yield from run("grid", "駐車場\nエレベーター")
    yield from take("who-said-what")

    for condition in ("rating<=2", "rating>=3"):
        session.set_scope(Scope((condition,)))
        yield from run("compare", "朝食について何が不満か")
    if (pair := window.sidebar.history.show_side_by_side()) is not None:
        yield from take("side-by-side", pair.window())
        pair.window().close()

    session.set_project(Project.in_memory())
    reports = sorted(by_name[_FLOOD].path.iterdir())
    for batch in (reports[:_KNOWN_REPORTS], reports[_KNOWN_REPORTS:]):
        time.sleep(1)  # imports are told apart by their moments
        import_paths(session, batch, window, "Flood reports")
        yield from working("importing")
    for question in (_WHY, "Who will pay for the new defences?"):
        session.project.add_query(question)
    yield from run("news", "")
    yield from take("what-is-new")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=Path(__file__).parents[1] / "docs")
    folder = parser.parse_args().into
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data:
        app = isolated_application(data)
        steps, timer = scenes(app, folder), QTimer(app, interval=10)
        timer.timeout.connect(lambda: next(steps, None) or app.exit())
        timer.start()
        app.run()


if __name__ == "__main__":
    main()
