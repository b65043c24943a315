"""Handing over a brief or a comparison: as a file, or through the clipboard."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QMenu

from yoten.export.report import Report
from yoten.export.report_files import FORMATS, write_report
from yoten.export.report_html import plain_text, rich_text
from yoten.messages import InputError, tr
from yoten_gui.tabs import Tab
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import action

# Gives a name for the file, and a function that makes the report on another thread.
Prepare: TypeAlias = Callable[[], tuple[str, Callable[[], Report]]]


def export(tab: Tab, prepare: Prepare, suffix: str) -> None:
    try:
        name, make = prepare()
    except InputError as error:
        tab.session.notify(str(error))
    else:
        saving.export(tab.session, tab, name, suffix, lambda path: write_report(make(), path))


def export_menu(tab: Tab, prepare: Prepare) -> QMenu:
    menu = QMenu(tab)
    for suffix in FORMATS:
        text = tr("Export as {format}…", format=suffix.upper())
        action(menu, text, partial(export, tab, prepare, suffix))
    return menu


def copy(report: Report) -> None:
    data = QMimeData()
    data.setHtml(rich_text(report))
    data.setText(plain_text(report))
    QApplication.clipboard().setMimeData(data)
