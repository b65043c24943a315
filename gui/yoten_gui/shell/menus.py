"""The menu bar, which also holds the window's shortcuts."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from yoten.corpus.documents import Language
from yoten.messages import tr
from yoten.workspace.samples import samples
from yoten_gui import translation
from yoten_gui.shell import help as help_pages
from yoten_gui.widgets.basics import action

if TYPE_CHECKING:
    from yoten_gui.shell.window import Window

_Key = QKeySequence.StandardKey


def fill_menu_bar(window: "Window") -> list[QAction]:
    """Return the actions that need a corpus."""
    bar = window.menuBar()
    _fill_file(bar.addMenu(tr("File")), window)
    bar.addMenu(tr("Edit")).addActions(window.project_actions.edit)
    needing = _fill_analysis(bar.addMenu(tr("Analysis")), window)
    view = bar.addMenu(tr("View"))
    needing += _fill_view(view, window)
    view.addSeparator()
    _fill_languages(view.addMenu(tr("Interface language")), window)
    menu = bar.addMenu(tr("Help"))
    action(menu, tr("Manual"), partial(help_pages.show_manual, window), "F1")
    about = action(menu, tr("About Yoten"), partial(help_pages.show_about, window))
    about.setMenuRole(QAction.MenuRole.AboutRole)
    return needing


def _fill_file(menu: QMenu, window: "Window") -> None:
    action(menu, tr("Open files…"), window.choose_files, _Key.Open)
    action(menu, tr("Open a folder…"), window.choose_folder, "Ctrl+Shift+O")
    action(menu, tr("Paste text…"), window.paste_text, "Ctrl+Shift+V")
    sample_menu = menu.addMenu(tr("Samples"))
    for sample in samples():
        action(sample_menu, sample.name, partial(window.open_sample, sample, ""))
    menu.addSeparator()
    menu.addActions(window.project_actions.file)
    menu.addSeparator()
    action(menu, tr("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)


def _fill_languages(menu: QMenu, window: "Window") -> None:
    def choose(language: Language | None) -> None:
        translation.choose(language)
        if translation.wanted() != translation.current():
            window.language_changed.emit()

    group = QActionGroup(menu)
    for language, name in ((None, tr("Same as the system")), *translation.OWN_NAMES.items()):
        choice = group.addAction(action(menu, name, partial(choose, language)))
        choice.setCheckable(True)
        choice.setChecked(language == translation.chosen())


def _fill_analysis(menu: QMenu, window: "Window") -> list[QAction]:
    actions = [
        action(menu, tr("Ask a question"), window.focus_question, "Ctrl+L"),
        action(menu, tr("Run"), lambda: window.workbench.query_bar.run(), "Ctrl+R"),
        action(menu, tr("Stop"), lambda: window.workbench.query_bar.stop(), _Key.Cancel),
        action(
            menu, tr("Settings"), lambda: window.workbench.query_bar.toggle_settings(), "Ctrl+,"
        ),
    ]
    actions[-1].setMenuRole(QAction.MenuRole.PreferencesRole)
    return actions


def _fill_view(menu: QMenu, window: "Window") -> list[QAction]:
    def turn(index: int) -> None:
        window.workbench.tab_bar.setCurrentIndex(index)

    def step(by: int) -> None:
        tabs = window.workbench.tab_bar
        turn((tabs.currentIndex() + by) % tabs.count())

    return [
        action(menu, tr("Show or hide the sidebar"), window.toggle_sidebar, "Ctrl+B"),
        action(menu, tr("Next tab"), partial(step, 1), "Ctrl+PgDown"),
        action(menu, tr("Previous tab"), partial(step, -1), "Ctrl+PgUp"),
        *(action(window, "", partial(turn, n), f"Ctrl+{(n + 1) % 10}") for n in range(10)),
    ]
