"""Dropped files are always copied: after a drop accepted as a move, Explorer deletes them."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QProxyStyle, QWidget


def local_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def accept_as_copy(event: QDropEvent) -> bool:
    """Accept files, whichever keys are held, unless their owner offers only to move them."""
    copy = Qt.DropAction.CopyAction
    event.setDropAction(copy)
    event.setAccepted(bool(local_paths(event.mimeData())) and event.dropAction() == copy)
    return event.isAccepted()


class DropGuard(QProxyStyle):
    """Makes text boxes pass files on to their window. Qt's own would accept a move.

    It is a style because a style meets every widget once, even those inside Qt's own dialogs,
    whereas a filter on the application would run Python for every event.
    """

    def polish(self, target: Any) -> Any:
        if isinstance(target, QWidget) and target.acceptDrops() and not target.isWindow():
            target.installEventFilter(self)
        return super().polish(target)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QDropEvent) and local_paths(event.mimeData()):
            event.ignore()
            return True
        return False
