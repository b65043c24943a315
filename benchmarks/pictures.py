"""Take the manual's pictures: each tab at work on a sample, at 1280×720."""

import argparse
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image
from PySide6.QtCore import QTimer

from benchmarks.window import isolated_application, working
from yoten.workspace.samples import samples
from yoten_gui.shell.application import Application

_REVIEWS, _FLOOD = "hotel-reviews.csv", "marrow-flood"
# The picture's name, its sample, its page and what is asked. Those in a row share a corpus.
_SCENES = (
    ("compare", _FLOOD, "compare", "Why did the flood wall fail?"),
    ("evaluate", _FLOOD, "evaluate", "Why did the flood wall fail?"),
    ("search", _FLOOD, "search", "insurance"),
    ("topics", _FLOOD, "topics", ""),
    ("documents", _REVIEWS, "documents", ""),
    ("words", _REVIEWS, "network", ""),
    ("points", _REVIEWS, "points", "何が不満か"),
    ("brief", _REVIEWS, "opinions", "客は何が不満か"),
)


def scenes(app: Application, folder: Path) -> Iterator[str]:
    window, session, shown = app.window, app.session, None
    window.resize(1280, 720)
    while app.warming.ident is None or app.warming.is_alive():
        yield "warming"
    for name, source, kind, query in _SCENES:
        if source != shown:
            window.open_sample(next(s for s in samples() if s.path.name == source), query)
            yield from working(shown := source)
        session.set_query(query)
        tab: Any = window.workbench.show_tab(kind)
        tab.run()
        yield from working(name)
        if name == "brief":
            tab.add_findings()
            window.workbench.show_tab("brief")
            yield from working(name)
        faded = time.monotonic() + 5  # any toast
        while time.monotonic() < faded:
            yield name
        window.grab().save(str(path := folder / f"{name}.png"))
        Image.open(path).convert("RGB").quantize().save(path, optimize=True)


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
