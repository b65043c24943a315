"""The menu bar, which also holds the window's shortcuts."""

from functools import partial
from typing import TYPE_CHECKING, Protocol

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from yoten.corpus.face import Language
from yoten.messages import tr
from yoten.workspace.face import Sample, samples
from yoten_gui import translation
from yoten_gui.session import Session
from yoten_gui.shell import help as help_pages
from yoten_gui.shell.project_actions import ProjectActions
from yoten_gui.widgets.basics import action
from yoten_gui.widgets.citing import CiteMenu

if TYPE_CHECKING:
    from yoten_gui.shell.workbench import Workbench

_Key = QKeySequence.StandardKey


class Commands(Protocol):
    """What the menus can ask for."""

    project_actions: ProjectActions
    session: Session

    @property
    def workbench(self) -> "Workbench": ...

    def choose_files(self) -> None: ...

    def choose_folder(self) -> None: ...

    def paste_text(self) -> None: ...

    def open_sample(self, sample: Sample, question: str) -> None: ...

    def focus_question(self) -> None: ...

    def toggle_sidebar(self) -> None: ...

    def change_language(self) -> None: ...


def fill_menu_bar(window: QMainWindow, commands: Commands) -> list[QAction]:
    """Return the actions that need a corpus."""
    bar = window.menuBar()
    _fill_file(bar.addMenu(tr("File")), window, commands)
    bar.addMenu(tr("Edit")).addActions(commands.project_actions.edit)
    needing = _fill_analysis(bar.addMenu(tr("Analysis")), commands)
    view = bar.addMenu(tr("View"))
    needing += _fill_view(view, window, commands)
    view.addSeparator()
    needing.append(view.addMenu(CiteMenu(commands.session, view)))
    _fill_languages(view.addMenu(tr("Interface language")), commands)
    menu = bar.addMenu(tr("Help"))
    action(menu, tr("Manual"), partial(help_pages.show_manual, window), "F1")
    about = action(menu, tr("About Yoten"), partial(help_pages.show_about, window))
    about.setMenuRole(QAction.MenuRole.AboutRole)
    return needing


def _fill_file(menu: QMenu, window: QMainWindow, commands: Commands) -> None:
    action(menu, tr("Open files…"), commands.choose_files, _Key.Open)
    action(menu, tr("Open a folder…"), commands.choose_folder, "Ctrl+Shift+O")
    action(menu, tr("Paste text…"), commands.paste_text, "Ctrl+Shift+V")
    sample_menu = menu.addMenu(tr("Samples"))
    for sample in samples():
        action(sample_menu, sample.name, partial(commands.open_sample, sample, ""))
    menu.addSeparator()
    menu.addActions(commands.project_actions.file)
    menu.addSeparator()
    action(menu, tr("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)


def _fill_languages(menu: QMenu, commands: Commands) -> None:
    def choose(language: Language | None) -> None:
        translation.choose(language)
        if translation.wanted() != translation.current():
            commands.change_language()

    group = QActionGroup(menu)
    for language, name in ((None, tr("Same as the system")), *translation.OWN_NAMES.items()):
        choice = group.addAction(action(menu, name, partial(choose, language)))
        choice.setCheckable(True)
        choice.setChecked(language == translation.chosen())


def _fill_analysis(menu: QMenu, commands: Commands) -> list[QAction]:
    actions = [
        action(menu, tr("Ask a question"), commands.focus_question, "Ctrl+L"),
        action(menu, tr("Run"), lambda: commands.workbench.query_bar.run(), "Ctrl+R"),
        action(menu, tr("Stop"), lambda: commands.workbench.query_bar.stop(), _Key.Cancel),
        action(
            menu, tr("Settings"), lambda: commands.workbench.query_bar.toggle_settings(), "Ctrl+,"
        ),
    ]
    actions[-1].setMenuRole(QAction.MenuRole.PreferencesRole)
    return actions


def _fill_view(menu: QMenu, window: QMainWindow, commands: Commands) -> list[QAction]:
    def turn(index: int) -> None:
        commands.workbench.tab_bar.setCurrentIndex(index)

    def step(by: int) -> None:
        commands.workbench.navigation.step(by)

    return [
        action(menu, tr("Show or hide the sidebar"), commands.toggle_sidebar, "Ctrl+B"),
        action(menu, tr("Next tab"), partial(step, 1), "Ctrl+PgDown"),
        action(menu, tr("Previous tab"), partial(step, -1), "Ctrl+PgUp"),
        *(action(window, "", partial(turn, n), f"Ctrl+{n + 1}") for n in range(8)),
    ]
