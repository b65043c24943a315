"""Fixtures for every test of the window. A test fails if it leaves a thread or a window behind."""

import gc

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QSettings
from PySide6.QtWidgets import QApplication, QMessageBox

from yoten_gui import jobs, theme
from yoten_gui.session import Session
from yoten_gui.widgets import saving

PATIENCE_MS = 180_000  # a kernel may have to be compiled first


def delete_closed_widgets():
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(scope="session")
def styled_app(qapp):
    qapp.setOrganizationName("Yoten tests")
    theme.install(qapp)
    return qapp


@pytest.fixture(autouse=True)
def tidy(styled_app, qtbot, tmp_path_factory):
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    folder = str(tmp_path_factory.mktemp("settings"))
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
    gc.disable()  # as in the app: see jobs.Collector
    yield
    leaked = jobs.active()
    jobs.stop_all()
    QApplication.processEvents()
    delete_closed_widgets()
    strays = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
    for widget in strays:
        widget.hide()
    gc.collect(0)
    gc.enable()
    assert not leaked, "a job outlived the test and its session"
    assert not strays, "a window outlived the test"


@pytest.fixture
def session(tidy):
    """A session on an empty project in memory."""
    opened = Session()
    yield opened
    delete_closed_widgets()  # before the project that their timers look at
    opened.close()


@pytest.fixture
def load(session):
    """`load(corpus_of(...))` adds a corpus to the project and selects it."""

    def add(corpus, name="Reviews"):
        session.project.add_corpus(name, list(corpus))
        session.refresh_corpora(name)
        return session.corpus

    return add


@pytest.fixture
def settle(qtbot):
    """`settle()` waits until every job, and every job that those start, has delivered."""
    return lambda: qtbot.waitUntil(lambda: not jobs.running(), timeout=PATIENCE_MS)


@pytest.fixture
def add_stop_word(session, qtbot):
    """Waits for that edit alone, and not for other jobs."""

    def add(word):
        with qtbot.waitSignal(session.vocabulary_changed):
            session.edit_vocabulary(lambda old: old.adding(stop_words=[word]))

    return add


@pytest.fixture
def show(qtbot):
    """`show(widget)` shows it in the room that a tab has at 1280×720, and closes it afterwards."""
    shown = []

    def add(widget, width=1060, height=590):
        qtbot.addWidget(widget)
        shown.append(widget)
        widget.resize(width, height)
        widget.show()
        return widget

    yield add
    shown.clear()


@pytest.fixture
def window(session, show):
    from yoten_gui.shell.window import Window

    return show(Window(session), 1280, 720)


@pytest.fixture
def clippings(session):
    """What has been added to the brief."""
    added = []
    session.clipped.connect(added.append)
    return added


@pytest.fixture
def exports(monkeypatch, tmp_path):
    """Answers every export's file dialog with `exports / "export.<suffix>"`."""
    monkeypatch.setattr(saving, "ask_path", lambda _p, _n, suffix: tmp_path / f"export.{suffix}")
    return tmp_path


@pytest.fixture
def warnings_shown():
    """`warnings_shown()` closes the open message boxes and returns their texts."""

    def collect():
        windows = QApplication.topLevelWidgets()
        boxes = [box for box in windows if isinstance(box, QMessageBox) and box.isVisible()]
        texts = [box.text() for box in boxes]
        for box in boxes:
            box.close()
        return texts

    return collect
