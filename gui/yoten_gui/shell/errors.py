"""Errors that nothing else caught: logged, and shown with a report to copy."""

import logging
import platform
import sys
import threading
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

import yoten
from yoten.messages import InputError, tr
from yoten_gui.widgets.basics import button, column, label, named, row, warn

_log = logging.getLogger("yoten")


def start_log(folder: Path) -> None:
    with suppress(OSError):  # the dialog shows the report whether or not it can be kept
        folder.mkdir(parents=True, exist_ok=True)
        file = RotatingFileHandler(folder / "yoten.log", "a", 2**20, 1, "utf-8", errors="replace")
        file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        _log.addHandler(file)


class ErrorDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Yoten")
        advice = tr(
            "You can carry on working. To report this, copy the log below. "
            "It may quote your text or the names of your files."
        )
        self.log = named(QPlainTextEdit(readOnly=True), tr("Log"))
        self.log.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.copy = button(tr("Copy the log"), self._copy)
        buttons = row(None, self.copy, button(tr("Close"), self.accept, "primary"))
        heading = label(tr("Something unexpected went wrong"), "title")
        self.setLayout(column(heading, label(advice, wrap=True), self.log, buttons, margin=18))
        self.resize(680, 420)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.log.toPlainText())


class ErrorReporter(QObject):
    """Errors from any thread gather in one dialog, so that a repeating one cannot bury the app."""

    _caught = Signal(object)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._seen: set[str] = set()
        self.dialog: ErrorDialog | None = None
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._catch
        threading.excepthook = lambda caught: self._caught.emit(caught.exc_value)

    def _catch(
        self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        self._caught.emit(error)

    def _show(self, error: BaseException) -> None:
        if isinstance(error, InputError):
            warn(self._window, error)
            return
        report = "".join(traceback.format_exception(error))
        if report in self._seen:
            return
        self._seen.add(report)
        system = f"Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"
        report = f"Yoten {yoten.__version__}, {system}\n{report}"
        _log.error("%s", report)
        self.dialog = self.dialog or ErrorDialog(self._window)
        self.dialog.log.appendPlainText(report)
        self.dialog.show()
