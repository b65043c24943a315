"""The scope and vocabulary dialogs."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog, QWidget

from tests.builders import corpus_of
from yoten.corpus.documents import Document
from yoten.corpus.scope import Scope
from yoten.corpus.vocabulary import Vocabulary
from yoten.messages import InputError
from yoten.project.project import Project
from yoten_gui import jobs
from yoten_gui.dialogs import choosing
from yoten_gui.dialogs.scope import edit_scope
from yoten_gui.dialogs.vocabulary import edit_vocabulary

CITIES = ["Paris, TX", "Paris", "TX", 'The "Big" one or 東京、大阪']


@pytest.fixture
def parent(show):
    return show(QWidget())


@pytest.fixture
def open_scope(session, load, parent, settle):
    dates = ["2024-02-10", "2024-03-31", "2024-10-01", "2025-01-05"]
    load(corpus_of(*"abcd", rating=[1, 2, 3.5, 10], date=dates, city=CITIES))

    def open_dialog():
        dialog = edit_scope(session, parent)
        settle()
        return dialog

    return open_dialog


def test_ranges_of_numbers_and_dates_are_counted_as_they_are_typed(session, open_scope, settle):
    dialog = open_scope()
    assert dialog.count.text() == "4 of 4 documents"
    dialog.editors["rating"].low.setEditText("２")
    settle()
    assert dialog.count.text() == "3 of 4 documents"
    dialog.editors["date"].high.setEditText("令和6年3月")
    settle()
    assert dialog.count.text() == "1 of 4 documents"
    dialog.ok.click()
    assert [document.id for document in session.scope.apply(session.corpus)] == ["d1"]


def test_a_scope_is_typed_and_taken_by_the_keyboard_alone(session, open_scope, settle, qtbot):
    dialog = open_scope()
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_2, Qt.Key.Key_Return):
        qtbot.keyClick(dialog.focusWidget(), key)
        settle()
    assert session.scope == Scope(("rating<=2",))


def test_categories_with_commas_and_quotes_are_whole_and_come_back(session, open_scope, settle):
    dialog = open_scope()
    dialog.editors["city"].tick(CITIES[0])
    dialog.editors["city"].tick(CITIES[3])
    settle()
    dialog.ok.click()
    assert [document.id for document in session.scope.apply(session.corpus)] == ["d0", "d3"]
    again = open_scope()
    assert (again.scope(), again.typed.toPlainText()) == (session.scope, "")
    again.reject()


@pytest.mark.parametrize("across", [10, 45], ids=["box", "words"])
def test_a_click_ticks_a_category_once(open_scope, qtbot, across):
    dialog = open_scope()
    cities = dialog.editors["city"].list
    place = cities.visualItemRect(cities.item(1)).topLeft() + QPoint(across, 10)
    qtbot.mouseClick(cities.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert dialog.scope().where == ("city=Paris",)
    dialog.reject()


def test_a_selection_and_typed_filters_survive_until_cleared(session, open_scope, settle):
    given = Scope(("rating<=2", "city!=TX"), ("d0", "d2"), "Topic 3")
    session.set_scope(given)
    dialog = open_scope()
    assert dialog.editors["rating"].high.currentText() == "2"
    assert (dialog.scope(), dialog.count.text()) == (given, "1 of 4 documents")
    dialog.clear()
    assert dialog.scope() == Scope()
    dialog.reject()
    assert session.scope == given


@pytest.mark.parametrize(("typed", "said"), [("many", "holds numbers"), ("11", "0 of 4")])
def test_a_bad_or_empty_scope_cannot_be_accepted(open_scope, settle, typed, said):
    dialog = open_scope()
    dialog.editors["rating"].low.setEditText(typed)
    settle()
    assert said in dialog.count.text()
    assert not dialog.ok.isEnabled()
    dialog.reject()


def test_a_mixed_corpus_offers_its_languages(session, load, parent, settle):
    load([Document("a", "Room.", "en"), Document("b", "部屋", "ja")])
    dialog = edit_scope(session, parent)
    settle()
    dialog.language.set_value("ja")
    settle()
    assert dialog.count.text() == "1 of 2 documents"
    dialog.ok.click()
    assert session.scope == Scope(language="ja")


def test_the_vocabulary_is_saved_as_typed_and_shown_again(session, parent, qtbot):
    dialog = edit_vocabulary(session, parent)
    typed = ("hotel\n\n #1 ", "Sky Lounge\n[terms]", "WiFi、無線LAN\n#tag, hashtag\n1\\,000, 千")
    for editor, text in zip(dialog.editors, typed, strict=True):
        editor.setPlainText(text)
    with qtbot.waitSignal(session.vocabulary_changed):
        dialog.accept()
    groups = (("WiFi", "無線LAN"), ("#tag", "hashtag"), ("1,000", "千"))
    saved = Vocabulary(("hotel", "#1"), ("Sky Lounge", "[terms]"), groups)
    assert session.project.vocabulary == saved

    again = edit_vocabulary(session, parent)
    with qtbot.assertNotEmitted(session.vocabulary_changed):
        again.accept()
        qtbot.waitUntil(lambda: not jobs.running())


def test_saving_waits_for_an_import_without_holding_up_the_window(session, parent, settle):
    dialog = edit_vocabulary(session, parent)
    dialog.editors[0].setPlainText("hotel")
    with session.project.database.held():  # as while a large file is being saved
        dialog.accept()
        dialog.reject()
        assert dialog.isVisible()
        assert session.project.vocabulary == Vocabulary()
    settle()
    assert not any(each.isVisible() for each in parent.findChildren(QDialog))
    assert session.project.vocabulary == Vocabulary(("hotel",))


def test_a_failed_save_is_seen_even_if_the_dialog_was_being_closed(
    session, parent, settle, monkeypatch
):
    def full(*_):
        raise InputError("The disk is full.")

    monkeypatch.setattr(Project, "keep", full)
    dialog = edit_vocabulary(session, parent)
    dialog.editors[0].setPlainText("hotel")
    dialog.accept()
    dialog.reject()
    settle()
    assert (dialog.isVisible(), dialog.problem.text()) == (True, "The disk is full.")
    dialog.reject()


def test_a_lone_synonym_keeps_the_dialog_open(session, parent):
    dialog = edit_vocabulary(session, parent)
    dialog.editors[2].setPlainText("WiFi")
    dialog.accept()
    assert dialog.isVisible()
    assert "“WiFi” needs two" in dialog.problem.text()
    dialog.reject()


@pytest.fixture
def importing(session, parent, tmp_path, monkeypatch):
    """Imports a file of the given bytes into an open dialog that holds one stop word."""
    monkeypatch.setattr(choosing, "ask_existing", lambda *_: tmp_path / "words.txt")
    dialog = edit_vocabulary(session, parent)
    dialog.editors[0].setPlainText("hotel")

    def bring(data):
        (tmp_path / "words.txt").write_bytes(data)
        dialog.import_file()
        return dialog

    yield bring
    dialog.reject()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_an_imported_file_adds_to_the_lists_and_exports_again(importing, exports, settle, encoding):
    text = "[Stop words]\r\nホテル\r\nこちら\r\n[terms]\r\n露天風呂\r\n"
    text += "[synonyms]\r\n朝食、朝ごはん\r\n"
    importing(text.encode(encoding)).export_file()
    settle()
    exported = Vocabulary.from_text((exports / "export.txt").read_text("utf-8"))
    assert exported == Vocabulary(
        ("hotel", "ホテル", "こちら"), ("露天風呂",), (("朝食", "朝ごはん"),)
    )


@pytest.mark.parametrize(
    ("data", "cause"), [(b"room\n", "Line 1"), (b"a" * 2_000_001, "2 MB")], ids=["bare", "large"]
)
def test_a_bad_file_is_named_and_changes_nothing(importing, data, cause):
    dialog = importing(data)
    assert dialog.problem.text().startswith("words.txt: ")
    assert cause in dialog.problem.text()
    assert dialog.vocabulary() == Vocabulary(("hotel",))
