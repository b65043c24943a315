"""The life of the app: the window first, then the project, then the models."""

import gc
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path

import platformdirs
from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

import yoten
from yoten.workspace.face import warm_up
from yoten_gui import fonts, theme, translation
from yoten_gui.jobs import Collector
from yoten_gui.session import Session
from yoten_gui.shell.errors import ErrorReporter, start_log
from yoten_gui.shell.window import Window
from yoten_gui.tabs import find_tabs

# Python lets a busy thread keep the interpreter for 5 ms, and painting one frame asks for it
# back hundreds of times.
_SWITCH_SECONDS = 0.0002
_STEP_MS = 5


class Application(QApplication):
    _tabs_loaded = Signal()

    def __init__(self, arguments: Sequence[str]) -> None:
        # Qt would pass the names of files through the Windows code page, which lacks most letters.
        super().__init__(list(arguments[:1]))
        self.setOrganizationName("Yoten")
        self.setApplicationName("Yoten")
        self.setApplicationVersion(yoten.__version__)
        translation.install(translation.wanted())
        theme.install(self)
        self._build_window()
        self._waiting: list[Path] | None = [Path(name) for name in arguments[1:]]
        self._ending = threading.Event()
        self._tabs_loaded.connect(self._prepare, Qt.ConnectionType.QueuedConnection)
        self._loading = threading.Thread(target=self._load_tabs, name="load-tabs")
        self.warming = threading.Thread(target=self._warm_up, name="warm-up")

    def run(self) -> int:
        start_log(platformdirs.user_log_path("Yoten", appauthor=False))
        signal.signal(signal.SIGINT, lambda *_: self.quit())
        sys.setswitchinterval(_SWITCH_SECONDS)
        Collector(self)
        self._open_window(self._carry_on)
        try:
            return self.exec()
        finally:
            self._ending.set()
            self.window.hide()  # or tabs are told so while Python shuts down, which can crash it
            self.session.close()
            for thread in (self._loading, self.warming):
                if thread.is_alive():
                    thread.join()

    def event(self, event: QEvent) -> bool:
        """macOS names the files to open in events, not in arguments."""
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        if self._waiting is None:
            self._waiting = []
            QTimer.singleShot(0, self._open_waiting)  # files opened together come one by one
        if Path(event.file()) not in self._waiting:
            self._waiting.append(Path(event.file()))
        return True

    def _build_window(self) -> None:
        self.session = Session(processes=True)
        self.window = Window(self.session, guard_unsaved=True)
        self._building = self.window.build_ahead()
        # Queued, since the menu that asks must close before its window is deleted.
        queued = Qt.ConnectionType.QueuedConnection
        self.window.language_changed.connect(self._change_language, queued)

    def _open_window(self, then: Callable[[], None]) -> None:
        """Show the window, open the last project in it, and call `then`."""

        def opened() -> None:
            self.window.centralWidget().show()
            then()

        ErrorReporter(self.window).install()
        self.window.centralWidget().hide()  # or the welcome page flashes before the project
        self.window.show()
        once = Qt.ConnectionType.SingleShotConnection
        self.session.project_changed.connect(lambda: QTimer.singleShot(0, opened), once)
        self.window.project_actions.start()

    def _change_language(self) -> None:
        """Put a new window, on the same corpus and question, in place of the old."""
        old, corpus, query = self.window, self.session.corpus, self.session.query

        def resume() -> None:
            self.session.refresh_corpora(None if corpus is None else corpus.name)
            self.session.set_query(query)
            self._prepare()

        self.setQuitOnLastWindowClosed(False)
        if old.close():  # else unsaved work is kept, and the language waits for the next launch
            old.deleteLater()
            # At once, or its timers would look at the closed project.
            self.sendPostedEvents(old, QEvent.Type.DeferredDelete)
            self.session.close()
            translation.install(translation.wanted())
            self.setFont(fonts.interface_font(translation.current()))
            self._build_window()
            self._open_window(resume)
        self.setQuitOnLastWindowClosed(True)

    def _carry_on(self) -> None:
        """The last project is open, so the files that were asked for have somewhere to go."""
        self._loading.start()
        self._open_waiting()

    def _load_tabs(self) -> None:
        find_tabs()
        self._tabs_loaded.emit()

    def _prepare(self) -> None:
        """Take one step at each turn of the event loop, so that the window goes on answering."""
        try:
            next(self._building)
        except StopIteration:
            if self.warming.ident is None:
                gc.freeze()  # nothing loaded so far is garbage, so collections need not visit it
                self.warming.start()
        else:
            QTimer.singleShot(_STEP_MS, self._prepare)

    def _open_waiting(self) -> None:
        paths, self._waiting = self._waiting or [], None
        self.window.open_paths(paths)

    def _warm_up(self) -> None:
        """Not a job: it reads no project, so opening another need not wait for a compiler."""
        for _ in warm_up():
            if self._ending.is_set():
                return
        gc.freeze()  # numba's many objects
