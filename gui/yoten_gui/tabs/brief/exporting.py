"""Handing over a brief or a comparison: as a file, or through the clipboard."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu

from yoten.export.face import FORMATS, SURROUNDINGS, Report, plain_text, rich_text, write_report
from yoten.messages import InputError, later, tr
from yoten_gui.tabs import Tab
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import action, tooltip

# Told whether source text is wanted, it gives a name for the file, and a function that makes the
# report on another thread.
Prepare: TypeAlias = Callable[[bool], tuple[str, Callable[[], Report]]]

SOURCE_TEXT = later("Source text in HTML")


def about_source_text() -> str:
    return tooltip(
        tr(
            "Also put in the HTML file what you do not see here: each quoted document's title, and"
            " {n} characters on each side of each quotation.",
            n=f"{SURROUNDINGS:,}",
        )
    )


def export(tab: Tab, prepare: Prepare, suffix: str, source_text: Callable[[], bool]) -> None:
    try:
        name, make = prepare(source_text())
    except InputError as error:
        tab.session.notify(str(error))
    else:
        saving.export(tab.session, tab, name, suffix, lambda path: write_report(make(), path))


def export_menu(tab: Tab, prepare: Prepare) -> QMenu:
    menu = QMenu(tab, toolTipsVisible=True)
    source_text = QAction(tr(SOURCE_TEXT), menu, checkable=True, toolTip=about_source_text())
    tab.session.project_changed.connect(partial(source_text.setChecked, False))
    for suffix in FORMATS:
        text = tr("Export as {format}…", format=suffix.upper())
        action(menu, text, partial(export, tab, prepare, suffix, source_text.isChecked))
    menu.addSeparator()
    menu.addAction(source_text)
    return menu


def copy(report: Report) -> None:
    data = QMimeData()
    data.setHtml(rich_text(report))
    data.setText(plain_text(report))
    QApplication.clipboard().setMimeData(data)
