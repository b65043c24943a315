"""The main window: the sidebar beside the welcome page or the tabs, and the ways in for files."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSettings, QSize, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog, QMainWindow, QStackedWidget

from yoten.messages import tr
from yoten.workspace.face import SUFFIX, Sample, list_runs, title_of
from yoten_gui import focus, jobs, theme
from yoten_gui.dialogs.importing import ask_files, import_pasted, import_paths
from yoten_gui.drops import accept_as_copy, local_paths
from yoten_gui.session import Session
from yoten_gui.shell.menus import fill_menu_bar
from yoten_gui.shell.model_offer import ModelOffer
from yoten_gui.shell.project_actions import project_actions
from yoten_gui.shell.sidebar import Sidebar
from yoten_gui.shell.welcome import Welcome, add_sample
from yoten_gui.widgets.basics import boxed, column, confirm, split, warn
from yoten_gui.widgets.toast import Toast

if TYPE_CHECKING:
    from yoten_gui.shell.workbench import Workbench

_SIDEBAR_WIDTH = 190
_USUAL_SIZE = QSize(1360, 820)
_FRAME = QSize(4, 40)  # the title bar and borders, which cannot be measured before they are shown


class Window(QMainWindow):
    language_changed = Signal()  # its words are set as it is built, so it has to be built anew

    def __init__(self, session: Session, *, guard_unsaved: bool = False) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self._guard_unsaved = guard_unsaved
        self.session = session
        session.corpus_changed.connect(lambda: theme.follow_corpus(session.corpus))
        self.sidebar = Sidebar(session)
        self.welcome = Welcome()
        self.pages = QStackedWidget()
        self.pages.addWidget(self.welcome)
        self._splitter = split((self.sidebar, 1), (self.pages, 1))
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([_SIDEBAR_WIDTH, 1000])
        self.model_offer = ModelOffer(session)
        layout = column(self.model_offer, self._splitter, gap=0)
        layout.setStretch(1, 1)
        layout.setContentsMargins(theme.GAP, 4, theme.MARGIN - 2, theme.MARGIN - 2)
        self.setCentralWidget(boxed(layout))
        self.toast = Toast(self)
        self._adding_sample = jobs.Job(self)
        self.project_actions = project_actions(session, self)
        self._corpus_actions = fill_menu_bar(self, self)

        self.sidebar.import_requested.connect(self.choose_files)
        self.welcome.files_requested.connect(self.choose_files)
        self.welcome.folder_requested.connect(self.choose_folder)
        self.welcome.paste_requested.connect(self.paste_text)
        self.welcome.sample_requested.connect(self.open_sample)
        session.project_changed.connect(self._show_title)
        session.project_changed.connect(self._show_page)
        session.corpus_changed.connect(self._show_page)
        session.tab_requested.connect(self._show_tab)
        session.run_requested.connect(self._open_run)
        session.source_requested.connect(lambda quotation: self.workbench.show_source(quotation))
        session.notified.connect(self.toast.say)
        self._restore_layout()
        self._show_title()
        self._show_page()

    @cached_property
    def workbench(self) -> "Workbench":
        # Imported late: the tabs bring pyqtgraph, which the first window need not wait for.
        from yoten_gui.shell.workbench import Workbench

        made = Workbench(self.session)
        self.pages.addWidget(made)
        return made

    def build_ahead(self) -> Iterator[None]:
        """Build the tabs while the welcome page is being read, rather than after an import."""
        workbench = self.workbench
        yield
        yield from workbench.build_ahead()
        self.model_offer.look_for_damage()

    def open_paths(self, paths: Sequence[Path]) -> None:
        """Open a project if one is given, and import the rest."""
        projects = [path for path in paths if path.suffix.lower() == SUFFIX]
        if projects and len(paths) > 1:
            warn(self, tr("Open a project by itself, and add files to it afterwards."))
        elif projects:
            self.project_actions.open(projects[0])
        elif paths:
            import_paths(self.session, paths, self)

    def choose_files(self) -> None:
        self.open_paths(ask_files(self, tr("Open files…"), SUFFIX))

    def choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Open a folder…")):
            self.open_paths([Path(name)])

    def paste_text(self) -> None:
        import_pasted(self.session, self)

    def open_sample(self, sample: Sample, question: str, tab: str = "compare") -> None:
        def run(name: str) -> None:
            self.session.refresh_corpora(name)
            self.session.set_query(question)
            self.session.show_tab(tab, run=True)

        work = add_sample(self.session.workspace, sample)
        self._adding_sample.start(work, run, lambda error: warn(self, error))

    def focus_question(self) -> None:
        self.workbench.query_bar.question.setFocus()
        self.workbench.query_bar.question.selectAll()

    def change_language(self) -> None:
        self.language_changed.emit()

    def toggle_sidebar(self) -> None:
        self._sidebar_wanted = self.sidebar.isHidden()
        self.sidebar.setVisible(self._sidebar_wanted)

    def focusNextPrevChild(self, forward: bool) -> bool:
        focus.follow_layout(self.centralWidget())
        return super().focusNextPrevChild(forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_as_copy(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if accept_as_copy(event):
            self.open_paths(local_paths(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        project = self.session.project
        if self._guard_unsaved and project.path is None and project.corpora():
            question = tr("This project has not been saved to a file. Discard it?")
            if not confirm(self, question, tr("Discard")):
                event.ignore()
                return
        settings = QSettings()
        settings.setValue("layout/window", self.saveGeometry())
        settings.setValue("layout/sidebar", self._sidebar_wanted)
        if self.sidebar.isVisible():
            settings.setValue("layout/splitter", self._splitter.saveState())
        if self.pages.count() > 1:
            self.workbench.remember_layout()
        self.hide()  # first, since a job may take a moment to reach its next step
        self.session.end_work()
        event.accept()

    def _restore_layout(self) -> None:
        settings = QSettings()
        self.resize(_USUAL_SIZE)
        if isinstance(geometry := settings.value("layout/window"), QByteArray):
            self.restoreGeometry(geometry)
        if not (self.isMaximized() or self.isFullScreen()):
            self.resize(self.size().boundedTo(self.screen().availableSize() - _FRAME))
        if isinstance(state := settings.value("layout/splitter"), QByteArray):
            self._splitter.restoreState(state)
        self._sidebar_wanted = bool(settings.value("layout/sidebar", True, bool))

    def _show_title(self) -> None:
        # Qt reads [*] as the place for its "modified" sign, unless it is doubled.
        name = title_of(self.session.project).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name} – Yoten")

    def _show_page(self) -> None:
        has_corpus = self.session.corpus is not None
        page = self.workbench if has_corpus else self.welcome
        if page is not self.pages.currentWidget():
            self.pages.setCurrentWidget(page)
            if has_corpus:
                self.focus_question()
        has_work = bool(self.session.project.corpora() or list_runs(self.session.workspace))
        self.sidebar.setVisible(self._sidebar_wanted and has_work)
        for action in self._corpus_actions:
            action.setEnabled(has_corpus)

    def _show_tab(self, kind: str, run: bool) -> None:
        if (tab := self.workbench.show_tab(kind)) is not None and run:
            tab.run()

    def _open_run(self, kind: str, run_id: int) -> None:
        if (tab := self.workbench.show_tab(kind)) is not None:
            tab.open_run(run_id)
            self.pages.setCurrentWidget(self.workbench)  # even if its corpus is gone
