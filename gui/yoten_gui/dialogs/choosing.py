"""Asking for a file."""

from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

_FOLDER = "projects/folder"


def ask_existing(parent: QWidget, title: str, pattern: str) -> Path | None:
    dialog = _dialog(parent, title, pattern)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _answer(dialog)


def ask_new(parent: QWidget, title: str, pattern: str, name: str) -> Path | None:
    """The dialog itself asks before giving a file that exists."""
    dialog = _dialog(parent, title, pattern)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    return _answer(dialog)


def _dialog(parent: QWidget, title: str, pattern: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return QFileDialog(parent, title, str(QSettings().value(_FOLDER, documents)), pattern)


def _answer(dialog: QFileDialog) -> Path | None:
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return None
    path = Path(dialog.selectedFiles()[0])
    QSettings().setValue(_FOLDER, str(path.parent))
    return path
