"""The window's part of `yoten self-test`. It touches none of the user's projects or settings."""

import sys
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QEventLoop, QSettings
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from yoten.messages import tr
from yoten.workspace.face import Project, samples
from yoten_gui import jobs, theme, translation
from yoten_gui.session import Session
from yoten_gui.shell.window import Window
from yoten_gui.tabs import find_pages
from yoten_gui.tabs.compare.tab import CompareTab

_PATIENCE_MS = 240_000
# Each line of text makes a dozen rows of pixels differ; a bare panel has only its corners.
_FEWEST_DISTINCT_ROWS = 30


def main(project: Path) -> int:
    """Compare a sample in `project`, which holds the samples, then paint every tab."""
    app = QApplication(["yoten-gui"])
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(project.parent))
    faults: list[str] = []
    sys.excepthook = lambda _kind, error, _traceback: faults.append(repr(error))
    jobs.Collector(app)
    theme.install(app)
    session = Session(processes=True)
    try:
        session.set_project(Project.open(project))
        faults += _check_translations()
        faults += _drive(Window(session))
    finally:
        session.close()
    if faults:
        print(*faults, sep="\n", file=sys.stderr)
    return 1 if faults else 0


def _check_translations() -> list[str]:
    closings = set()
    for language in reversed(translation.LOCALES):  # English last, for the faults
        translation.install(language)
        closings.add(("Yoten", tr("Close")))
        closings.add(("Qt", QApplication.translate("QPlatformTheme", "Close")))
    return [] if len(closings) == 2 * len(translation.LOCALES) else ["A translation is missing."]


def _drive(window: Window) -> list[str]:
    sample = samples()[0]
    window.show()
    window.session.select_corpus(sample.name)
    window.session.summarise(query=sample.answered)
    _settle()
    compare = window.workbench.show_tab("compare")
    assert isinstance(compare, CompareTab)
    faults = [
        f"The {column.method_id} column stayed empty or unpainted."
        for column in compare.columns
        if not (column.summary and column.summary.sentences and _painted(column.grab().toImage()))
    ]
    for kind in (each.kind for each in find_pages()):
        tab = window.workbench.show_tab(kind)
        _settle()
        if tab is None or not _painted(tab.grab().toImage()):
            faults.append(f"The {kind} tab was not painted.")
    window.close()
    return faults


def _settle() -> None:
    deadline = QDeadlineTimer(_PATIENCE_MS)
    QApplication.processEvents()
    while jobs.running() and not deadline.hasExpired():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def _painted(image: QImage) -> bool:
    rows = {bytes(image.constScanLine(row)) for row in range(image.height())}  # type: ignore[call-overload]
    return len(rows) >= _FEWEST_DISTINCT_ROWS
