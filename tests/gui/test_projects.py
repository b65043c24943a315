"""The sidebar and the project's menu commands."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from tests.builders import corpus_of
from yoten.project.project import Project
from yoten.workspace import recent
from yoten.workspace.runs import save_run
from yoten_gui.dialogs import choosing
from yoten_gui.shell.project_actions import project_actions
from yoten_gui.shell.sidebar import Sidebar


@pytest.fixture
def sidebar(session, show):
    return show(Sidebar(session), 200, 600)


@pytest.fixture
def actions(session, sidebar, settle, tmp_path, monkeypatch):
    monkeypatch.setattr(recent, "data_folder", lambda: tmp_path / "data")
    made = project_actions(session, sidebar)
    made.start()
    settle()
    return made


@pytest.fixture
def click(qtbot, settle):
    def click_row(section, row):
        place = section.list.visualItemRect(section.list.item(row)).center()
        qtbot.mouseClick(section.list.viewport(), Qt.MouseButton.LeftButton, pos=place)
        settle()

    return click_row


@pytest.fixture
def rename(qtbot, settle):
    def type_name(section, name):
        section.list.actions()[0].trigger()
        editor = section.list.findChild(QLineEdit)
        editor.setText(name)
        qtbot.keyClick(editor, Qt.Key.Key_Return)
        qtbot.waitUntil(lambda: not section.list.findChild(QLineEdit))
        settle()

    return type_name


@pytest.fixture
def choose(actions, settle, monkeypatch):
    """`choose(text, path)` uses a command of the File menu and answers its dialog."""

    def use(text, path):
        for question in ("ask_new", "ask_existing"):
            monkeypatch.setattr(choosing, question, lambda *_: path)
        next(action for action in actions.file if action.text() == text).trigger()
        settle()

    return use


def names(section):
    return [section.list.item(row).text() for row in range(section.list.count())]


def test_a_corpus_is_chosen_renamed_removed_and_brought_back(
    session, sidebar, actions, load, click, rename, settle
):
    load(corpus_of("A."), "Hotel")
    load(corpus_of("B.", "C."), "R&D")
    assert sidebar.corpora.entries[1].caption == "2 documents · English"
    click(sidebar.corpora, 0)
    assert session.corpus.name == "Hotel"
    click(sidebar.corpora, 1)
    rename(sidebar.corpora, "Q&A")
    assert session.corpus.name == "Q&A"

    assert not actions.undo.isEnabled()
    sidebar.corpora.remove()
    settle()
    assert (names(sidebar.corpora), session.corpus.name) == (["Hotel"], "Hotel")
    assert actions.undo.text() == "Undo removing “Q&&A”"
    actions.undo.trigger()
    settle()
    assert names(sidebar.corpora) == ["Hotel", "Q&A"]


def test_a_name_in_use_is_refused_and_the_old_one_stays(sidebar, load, rename, warnings_shown):
    load(corpus_of("A."), "Hotel")
    load(corpus_of("B."), "News")
    rename(sidebar.corpora, "Hotel")
    assert warnings_shown() == ["The project already has a corpus “Hotel”."]
    assert names(sidebar.corpora) == ["Hotel", "News"]


def test_a_question_is_saved_once_and_asked_again(session, sidebar, click, rename, settle):
    assert not sidebar.save_query.isEnabled()
    session.set_query("Noise?\nSoup?")
    sidebar.save_query.click()
    settle()
    assert not sidebar.save_query.isEnabled()
    rename(sidebar.queries, "Worries")
    session.set_query("")
    click(sidebar.queries, 0)
    assert (names(sidebar.queries), session.query) == (["Worries"], "Noise?\nSoup?")


def test_history_reopens_a_run_with_its_corpus_and_marks_it_stale(
    session, sidebar, load, click, add_stop_word
):
    run = save_run(session.workspace, "compare", load(corpus_of("A.")), "Noise?", 1, 2)
    load(corpus_of("B."), "News")
    asked = []
    session.run_requested.connect(lambda *request: asked.append((*request, session.corpus.name)))
    click(sidebar.history, 0)
    assert asked == [("compare", run, "Reviews")]
    assert sidebar.history.entries[0].warning == ""
    add_stop_word("a")
    assert sidebar.history.entries[0].warning == "Stale"


def test_unnamed_work_is_kept_under_a_name_and_reopened_from_the_recent_list(
    session, sidebar, actions, load, choose, settle, tmp_path
):
    assert session.project.path == recent.unnamed_path()
    load(corpus_of("A."))
    choose("Save project as…", tmp_path / "survey.2024")
    assert session.project.path == tmp_path / "survey.2024.yoten"
    choose("New project…", tmp_path / "next.yoten")
    assert (session.corpus, names(sidebar.corpora)) == (None, [])

    actions.recent.aboutToShow.emit()
    (entry,) = actions.recent.actions()
    entry.trigger()
    settle()
    assert (entry.text(), session.corpus.name) == ("survey.2024", "Reviews")


@pytest.mark.parametrize(
    ("text", "cause"), [("Open project…", "not a Yoten project"), ("New project…", "exists")]
)
def test_the_open_project_stays_when_the_next_is_refused(
    session, load, choose, tmp_path, warnings_shown, text, cause
):
    corpus, other = load(corpus_of("A.")), tmp_path / "other.yoten"
    other.write_text("precious")
    choose(text, other)
    assert cause in warnings_shown()[0]
    assert session.corpus is corpus
    assert other.read_text() == "precious"


def test_a_damaged_corpus_leaves_the_others_within_reach(
    session, sidebar, choose, click, tmp_path, warnings_shown
):
    path = tmp_path / "p.yoten"
    with Project.create(path) as project:
        project.add_corpus("Damaged", corpus_of("Cold soup."))
        project.add_corpus("Whole", corpus_of("A."))
    path.write_bytes(path.read_bytes().replace(b"Cold", b"Bold"))
    choose("Open project…", path)
    assert "damaged" in warnings_shown()[0]
    click(sidebar.corpora, 1)
    assert session.corpus.name == "Whole"


def test_what_another_program_imports_appears(session, sidebar, actions, settle):
    with Project.open(session.project.path) as other:
        other.add_corpus("Theirs", corpus_of("A."))
    actions.look_for_changes()
    settle()
    assert (names(sidebar.corpora), session.corpus.name) == (["Theirs"], "Theirs")
