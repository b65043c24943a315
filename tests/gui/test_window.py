import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QPlainTextEdit,
    QTextEdit,
)

from tests.builders import corpus_of
from yoten.corpus.scope import Scope
from yoten.export.brief import Brief
from yoten.messages import InputError
from yoten.project.project import Project
from yoten.summaries.comparison import CompareRequest
from yoten.workspace.samples import samples
from yoten_gui import theme
from yoten_gui.shell import help as help_pages
from yoten_gui.shell.errors import ErrorReporter
from yoten_gui.shell.window import Window
from yoten_gui.tabs import find_pages, find_tabs

LEFT = Qt.MouseButton.LeftButton
QUICK = CompareRequest(methods=("bm25-mmr", "lead"))


def drop(window, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    modifiers = Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, modifiers))


def test_from_dropped_files_to_highlighted_text(window, qtbot, settle, tmp_path):
    folder = tmp_path / "山田 花子"
    folder.mkdir()
    (folder / "a.txt").write_bytes(
        "😊 The bridge reopened.\r\n\r\nThe flood broke the wall.".encode()
    )
    (folder / "b.txt").write_text("Farmers lost their sheep. The school stayed open.")
    assert window.welcome.isVisible()
    drop(window, folder)
    settle()
    bar, tab = window.workbench.query_bar, window.workbench.current
    assert bar.isVisible()
    tab.options.set_value(QUICK)
    qtbot.keyClicks(bar.question, "flood")
    qtbot.keyClick(bar.question, Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClicks(bar.question, "wall")
    qtbot.keyClick(bar.question, Qt.Key.Key_Return)
    settle()
    assert tab.shown[0].query == "flood\nwall"
    view = tab.columns.of("bm25-mmr").view
    [row] = [n for n, entry in enumerate(view.entries) if "flood" in entry.quotation.text]
    qtbot.waitUntil(lambda: view.visualRect(view.model().index(row)).isValid())
    qtbot.mouseClick(view.viewport(), LEFT, pos=view.visualRect(view.model().index(row)).center())
    settle()
    assert tab.source.text.current_text() == "The flood broke the wall."
    assert tab.source.title.text().endswith("a.txt")


def test_a_samples_question_is_one_click_from_a_comparison(window, session, qtbot, settle):
    sample = next(each for each in samples() if each.language == "en")
    window.workbench.current.options.set_value(QUICK)
    [link] = [x for x in window.welcome.findChildren(QLabel) if x.text() == sample.answered]
    qtbot.mouseClick(link, LEFT)
    settle()
    request, comparison = window.workbench.current.shown
    assert request.query == window.workbench.query_bar.question.toPlainText() == sample.answered
    assert all(summary.sentences for summary in comparison.summaries)
    documents = len(session.corpus)
    window.open_sample(sample, "")
    settle()
    assert len(session.corpus) == documents
    assert sorted(query.text for query in session.project.queries()) == sorted(sample.questions)


@pytest.mark.parametrize(("text", "kind"), [("Points", "points"), ("Network", "network")])
def test_a_sample_opens_on_a_finished_view_of_the_whole(window, qtbot, settle, text, kind):
    link = next(x for x in window.welcome.findChildren(QLabel) if x.text() == text)
    qtbot.mouseClick(link, LEFT)
    settle()
    assert window.workbench.current.kind == kind
    assert window.workbench.current.shown


def test_a_missing_path_is_named(window, settle, warnings_shown, tmp_path):
    window.open_paths([tmp_path / "<b>gone.txt"])
    settle()
    [warning] = warnings_shown()
    assert "<b>gone.txt" in warning


@pytest.mark.parametrize("kind", [tab.kind for tab in find_pages()])
def test_every_tab_fits_a_small_screen_and_names_its_controls(window, load, settle, kind):
    load(corpus_of("The room was clean.", "The bed was hard.", rating=[5, 2]))
    tab = window.workbench.show_tab(kind)
    tab.settings.setVisible(not tab.settings.empty)
    settle()
    QApplication.processEvents()
    needed = window.minimumSizeHint()
    assert needed.width() <= 1280
    assert needed.height() <= 660  # a title bar and a task bar take the rest

    kinds = (
        QAbstractButton,
        QAbstractItemView,
        QAbstractSpinBox,
        QComboBox,
        QPlainTextEdit,
        QTextEdit,
    )
    controls = [each for cls in kinds for each in window.findChildren(cls) if each.isVisible()]
    unnamed = [
        each
        for each in controls
        if not (each.accessibleName() or (isinstance(each, QAbstractButton) and each.text()))
        and not isinstance(each, QHeaderView)
        and each.focusPolicy() != Qt.FocusPolicy.NoFocus
    ]
    assert unnamed == []


def test_every_page_is_reached_from_eight_tabs(window, load, settle):
    load(corpus_of("The room was clean."))
    workbench = window.workbench
    tabs, pages = workbench.tab_bar, workbench.navigation.page_bar
    assert " ".join(map(tabs.tabText, range(tabs.count()))) == (
        "Compare Points Words Topics Search Documents Evaluate Brief"
    )
    for page in find_pages():
        assert type(workbench.current) is page
        assert pages.isVisible() == ((page,) not in find_tabs())
        workbench.navigation.step(1)
    workbench.show_tab("subtopics")
    assert (tabs.currentIndex(), pages.tabText(pages.currentIndex())) == (3, "Subtopics")
    pages.setCurrentIndex(1)
    tabs.setCurrentIndex(0)
    tabs.setCurrentIndex(3)
    assert workbench.current.kind == "clusters"
    settle()


def test_shortcuts_are_distinct_and_work(window, load, qtbot, settle):
    load(corpus_of("The room was clean."))
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    shared = (Qt.ShortcutContext.WindowShortcut, Qt.ShortcutContext.ApplicationShortcut)
    actions = [each for each in window.findChildren(QAction) if each.shortcutContext() in shared]
    keys = [key.toString() for each in actions for key in each.shortcuts()]
    assert len(keys) == len(set(keys))
    tab, control = window.workbench.current, Qt.KeyboardModifier.ControlModifier
    tab.options.set_value(QUICK)
    qtbot.keyClick(window, Qt.Key.Key_R, control)
    assert tab.busy
    qtbot.keyClick(window.workbench.query_bar.question, Qt.Key.Key_Escape)
    assert not tab.busy
    qtbot.keyClick(window, Qt.Key.Key_Comma, control)
    assert tab.settings.isVisible()
    qtbot.keyClick(window, Qt.Key.Key_6, control)
    assert window.workbench.current.kind == "documents"
    settle()
    roles = {each.menuRole() for each in actions}
    assert {QAction.MenuRole.QuitRole, QAction.MenuRole.AboutRole} <= roles


def test_changing_tab_leaves_the_focus_where_the_next_key_belongs(window, load, qtbot, settle):
    load(corpus_of("The room was clean.", rating=[5]))
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    workbench, bar = window.workbench, window.workbench.query_bar
    for kind, wanted in (
        ("topics", bar.run_button),
        ("documents", workbench.tab("documents").search),
        ("opinions", bar.question),
    ):
        workbench.show_tab(kind)
        assert window.focusWidget() is wanted
    for elsewhere, kind in ((workbench.tab_bar, "terms"), (window.sidebar.corpora.list, "search")):
        elsewhere.setFocus()
        workbench.show_tab(kind)
        assert window.focusWidget() is elsewhere
    settle()


def test_one_click_widens_a_narrowed_scope(window, session, load):
    load(corpus_of("The room was clean.", "The bed was hard.", rating=[5, 2]))
    widen = window.workbench.query_bar.widen
    assert not widen.isVisible()
    session.set_scope(Scope(("rating<=2",)))
    assert widen.isVisible()
    widen.click()
    assert (session.scope, widen.isVisible()) == (Scope(), False)


def test_history_marks_the_run_in_view(window, session, load, settle):
    load(corpus_of("The room was clean."))
    tab, history = window.workbench.current, window.sidebar.history
    tab.options.set_value(QUICK)
    for query in ("room", "clean"):
        session.summarise(query=query)
        settle()
    assert history.list.currentItem().text() == "clean"
    window.workbench.show_tab("terms")
    assert history.current() is None
    history.list.setCurrentRow(1)
    history.choose()
    settle()
    assert (tab.shown[0].query, history.list.currentItem().text()) == ("room", "room")


def test_a_reopened_project_is_one_click_from_its_last_result(
    window, session, load, settle, tmp_path
):
    session.set_project(Project.create(tmp_path / "p.yoten"))
    load(corpus_of("The bed was hard."), "First")
    load(corpus_of("The room was clean."), "Second")
    tab = window.workbench.current
    tab.options.set_value(QUICK)
    session.summarise(query="room")
    settle()
    session.set_project(Project.open(tmp_path / "p.yoten"))
    assert (session.corpus.name, tab.shown) == ("Second", None)
    tab.notice.findChildren(QAbstractButton)[-1].click()
    settle()
    assert tab.shown[0].query == session.query == "room"


def test_words_just_typed_in_the_brief_are_saved_on_closing(window, session, load, qtbot):
    load(corpus_of("The room was clean."))
    qtbot.keyClicks(window.workbench.show_tab("brief").title_box, "Findings")
    window.close()
    assert session.project.kept("brief", Brief, Brief()).title == "Findings"


def test_the_layout_is_remembered(window, session, load, show):
    load(corpus_of("The room was clean."))
    splitter = window.workbench.current.content
    window.workbench.current.show_content()
    window.workbench.current.inspector.reveal()
    QApplication.processEvents()
    splitter.moveSplitter(300, 1)
    window.toggle_sidebar()
    window.close()
    again = show(Window(session), 1280, 720)
    again.workbench.current.show_content()
    again.workbench.current.inspector.reveal()
    QApplication.processEvents()
    assert again.workbench.current.content.sizes()[0] == pytest.approx(300, abs=10)
    assert not again.sidebar.isVisible()


def test_the_window_opens_no_larger_than_the_screen(session, show, qtbot):
    large = show(Window(session), 3000, 2000)
    large.close()
    qtbot.addWidget(again := Window(session))
    again.show()
    room = again.screen().availableSize()
    assert again.frameSize().boundedTo(room) == again.frameSize()
    assert room.height() - again.height() >= 30  # for a title bar


def test_the_theme_follows_the_system(window, styled_app):
    for scheme, colours in ((Qt.ColorScheme.Dark, theme.DARK), (Qt.ColorScheme.Light, theme.LIGHT)):
        styled_app.styleHints().colorSchemeChanged.emit(scheme)
        QApplication.processEvents()
        assert window.grab().toImage().pixelColor(3, 400).name() == colours.canvas


def test_the_manual_shows_the_docs_and_follows_their_links(window):
    manual = help_pages.show_manual(window)
    assert manual.contents.count() == len(list(help_pages.manual_folder().glob("*.md")))
    manual.contents.setCurrentRow(manual.contents.count() - 1)
    manual.page.anchorClicked.emit(QUrl("window.md#shortcuts"))
    assert "Shift+Enter" in manual.page.toPlainText()
    assert manual.page.verticalScrollBar().value() > 0
    manual.close()


def test_unexpected_errors_gather_in_one_dialog_with_a_log_to_copy(
    window, monkeypatch, warnings_shown
):
    monkeypatch.setattr("threading.excepthook", None)
    monkeypatch.setattr("sys.excepthook", None)
    reporter = ErrorReporter(window)
    reporter.install()
    for error in (
        KeyError("<b>x</b>"),
        KeyError("<b>x</b>"),
        ValueError("y"),
        InputError("No text."),
    ):
        sys.excepthook(type(error), error, None)
    QApplication.processEvents()
    reporter.dialog.copy.click()
    log = QApplication.clipboard().text()
    assert (log.count("KeyError: '<b>x</b>'"), log.count("ValueError: y")) == (1, 1)
    assert warnings_shown() == ["No text."]
    reporter.dialog.close()


LAUNCH = """
import json, sys
from pathlib import Path
from PySide6.QtCore import QSettings, QTimer
from PySide6.QtGui import QFileOpenEvent
from yoten.workspace import recent
from yoten_gui.shell import application

folder = Path(sys.argv.pop())
recent.data_folder = lambda: folder
application.warm_up = lambda: iter([None] * 3)
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
application.Application.arguments = lambda _: ["yoten-gui", "??.txt"]  # as on English Windows
app = application.Application(["yoten-gui", str(folder / "named.txt")])
heavy = [name for name in ("numba", "spacy", "jieba", "pyqtgraph", "scipy") if name in sys.modules]

def imported():
    names = [info.name for info in app.session.project.corpora()]
    if names == ["named"]:
        app.postEvent(app, QFileOpenEvent(str(folder / "sent.txt")))
    elif names:
        print(json.dumps([heavy, sorted(names)]))
        app.exit()  # which closes no window

app.session.corpora_changed.connect(imported)
code = app.run()
assert not app.window.isVisible()
sys.exit(code)
"""


def test_the_app_starts_light_opens_what_it_is_given_and_exits_cleanly(tmp_path):
    for name in ("named", "sent"):
        (tmp_path / f"{name}.txt").write_text(f"This file was {name}.")
    ran = subprocess.run(
        [sys.executable, "-c", LAUNCH, str(tmp_path)],
        env={**os.environ, "XDG_STATE_HOME": str(tmp_path)},
        capture_output=True,
        timeout=120,
    )
    assert ran.returncode == 0, ran.stderr.decode()
    assert json.loads(ran.stdout) == [[], ["named", "sent"]]


def test_pages_built_ahead_follow_a_corpus_that_comes_while_they_are_hidden(window, load, settle):
    for _ in window.build_ahead():
        pass
    load(corpus_of("The bus is late.", "The bus is full.", party=["Green", "Blue"]))
    assert window.workbench.show_tab("grid").by.value() == "party"
    assert not window.workbench.tab("compare").isVisible()
    settle()
