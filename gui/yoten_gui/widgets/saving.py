"""Asking where to export, and saying how it went."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QMenu, QToolButton, QWidget

from yoten.export.face import Destination
from yoten.messages import tr
from yoten.work import at_once
from yoten.workspace.face import destination
from yoten_gui import jobs
from yoten_gui.session import Session
from yoten_gui.widgets.basics import action, icon_button, warn

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|\x00-\x1f]+')


def ask_path(parent: QWidget, name: str, suffix: str) -> Path | None:
    """Offer `name` in the folder used last. `suffix` has no dot."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(str(QSettings().value("export/folder", documents)))
    stem = _NOT_IN_FILE_NAMES.sub(" ", name).strip(" .")[:60] or "Yoten"
    dialog = QFileDialog(parent, tr("Export"), str(folder), f"{suffix.upper()} (*.{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(f"{stem}.{suffix}")
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return None
    path = Path(dialog.selectedFiles()[0])
    QSettings().setValue("export/folder", str(path.parent))
    return path


def export(
    session: Session,
    parent: QWidget,
    name: str,
    suffix: str,
    write: Callable[[Destination], object],
) -> None:
    """Ask for a file, and call `write` with it in the background: it must touch no widget."""
    if (path := ask_path(parent, name, suffix)) is None:
        return
    workspace = session.workspace
    jobs.start(
        session,  # so that nothing the user does next cancels an export
        at_once(lambda: write(destination(workspace, path))),
        lambda _: session.notify(tr("Saved {file}.", file=path.name)),
        lambda error: warn(parent, error),
    )


def export_button(
    add_to_brief: Callable[[], object] | None, export_as: Callable[[str], object], *suffixes: str
) -> QToolButton:
    """Return the button that every table, chart and list has at its top right."""
    menu = QMenu()
    name = tr("Export") if add_to_brief is None else tr("Export or add to brief")
    made = icon_button("export", name, menu)
    menu.setParent(made, menu.windowFlags())
    if add_to_brief is not None:
        action(menu, tr("Add to brief"), add_to_brief)
    for suffix in suffixes:
        action(menu, tr("Export as {format}…", format=suffix.upper()), partial(export_as, suffix))
    return made
