import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog

from tests.builders import corpus_of
from yoten.corpus.documents import Document, Origin
from yoten.corpus.scope import Scope
from yoten.workspace.browsing import Column
from yoten_gui.tabs.documents.tab import DocumentsTab
from yoten_gui.widgets.source import Mark

TEXTS = ("😊 Cold soup.", "<b>Quiet</b> room.", "The SOUP was hot.", "Kind staff.")


@pytest.fixture
def tab(session, load, show, settle):
    load(corpus_of(*TEXTS, rating=[2, 10, 5, 1]))
    shown = show(DocumentsTab(session))
    settle()
    return shown


@pytest.fixture
def search(tab, qtbot, settle):
    def type_in(text):
        tab.search.setText(text)
        qtbot.keyClick(tab.search, Qt.Key.Key_Return)
        settle()

    return type_in


def ids(tab):
    return [document.id for document in tab.table.listing.documents]


def command(tab, text):
    return next(action for action in tab.on_selection if action.text() == text)


def test_the_first_document_is_open_and_the_arrows_move_on(tab, qtbot):
    assert tab.source.text.toPlainText() == TEXTS[0]
    qtbot.keyClick(tab.table, Qt.Key.Key_Down)
    assert tab.source.text.toPlainText() == TEXTS[1]
    assert "&lt;b&gt;" in tab.table.model().index(1, 1).data(Qt.ItemDataRole.ToolTipRole)


def test_a_survey_fits_across_and_shows_each_rows_number(tab, load, settle):
    fields = {"Submitted": "2024-07-25", "Hotel": "Hard Rock Hotel", "Overall rating": 4}
    origins = [Origin("Guest survey 2024, final version.csv", row=row) for row in (2, 3)]
    load([Document(str(at.row), "Fine. " * 50, "en", "", fields, at) for at in origins], "Survey")
    settle()
    assert tab.table.model().index(1, 0).data() == "row 3"
    assert tab.table.horizontalScrollBar().maximum() == 0


def test_clicking_a_heading_sorts_up_down_and_back(tab, qtbot, settle):
    header, orders = tab.table.horizontalHeader(), []
    for _ in range(3):
        place = QPoint(header.sectionViewportPosition(2) + 20, 5)
        qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)
        settle()
        orders.append("".join(key[1] for key in ids(tab)))
    assert orders == ["3021", "1203", "0123"]


def test_typing_searches_and_marks_the_word(tab, qtbot):
    qtbot.keyClicks(tab.search, "soup")
    qtbot.waitUntil(lambda: tab.source.text.current_text() == "soup")
    assert ids(tab) == ["d0", "d2"]
    assert tab.panel.title.text() == "2 of 4 documents"


def test_finding_nothing_says_so_and_empties_the_reader(tab, search):
    search("zebra")
    assert tab.nothing.isVisible()
    assert tab.nothing.title.text() == "Nothing found"
    assert tab.source.text.toPlainText() == ""
    assert not command(tab, "Remove").isEnabled()


def test_what_was_found_becomes_the_scope_until_all_are_shown(tab, session, search, settle):
    search("soup")
    tab.table.selectAll()
    command(tab, "Use selection as scope").trigger()
    assert session.scope == Scope(documents=("d0", "d2"), label="Found by “soup”")
    search("")
    assert ids(tab) == ["d0", "d2"]
    tab.show_all.click()
    settle()
    assert len(ids(tab)) == 4


def test_removing_keeps_the_filter_and_the_place(tab, session, settle):
    session.set_scope(Scope(("rating>=2",)))
    settle()
    tab.table.selectRow(1)
    command(tab, "Remove").trigger()
    settle()
    assert ids(tab) == ["d0", "d2"]
    assert tab.reader.document.id == "d2"
    assert session.project.undoable == "1 document"


def test_rows_of_the_last_corpus_cannot_remove_documents_of_the_next(tab, load, settle):
    load(corpus_of("Other."), "News")
    assert not command(tab, "Remove").isEnabled()
    settle()
    assert tab.source.text.toPlainText() == "Other."


def test_renaming_shows_the_title(tab, settle, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("Soup", True))
    command(tab, "Rename…").trigger()
    settle()
    assert tab.table.model().index(0, 1).data() == "Soup"


def test_the_rows_shown_are_exported_and_the_selection_copied(tab, search, settle, exports):
    search("staff")
    tab.export("csv")
    tab.copy()
    settle()
    lines = (exports / "export.csv").read_text("utf-8-sig").splitlines()
    assert lines == ["Source,Text,rating", "d3,Kind staff.,1"]
    assert "d3\tKind staff.\t1" in QApplication.clipboard().text()


def test_a_hidden_tab_catches_up_when_shown(tab, session, settle):
    tab.hide()
    session.set_scope(Scope(("rating=1",)))
    settle()
    assert len(ids(tab)) == 4
    tab.show()
    settle()
    assert ids(tab) == ["d3"]


def test_a_filter_that_does_not_fit_is_explained(tab, session, settle):
    session.set_scope(Scope(("stars=1",)))
    settle()
    assert "no field “stars”" in tab.nothing.message.text()


def test_another_layer_of_highlights_lives_beside_the_search(tab, search):
    def colour(document):
        if document is not None:
            tab.reader.set_layer("parts", [Mark(document.quote(0, len(document.text)), 1)])

    tab.reader.opened.connect(colour)
    search("hot")
    assert {mark.key for mark in tab.source.text.marks_at(14)} == {None, 1}


def test_painting_a_large_selection_asks_only_for_cells_in_view(tab, load, settle, monkeypatch):
    load(corpus_of(*["Text."] * 5000), "Large")
    settle()
    calls, model = [], type(tab.table.model())
    for owner, name in ((Column, "text_of"), (model, "rowCount")):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given, real=real: calls.append(1) or real(*given))
    tab.table.selectAll()
    tab.grab()
    assert tab.panel.caption.text() == "5,000 selected"
    assert 0 < len(calls) < 2000


def test_files_of_any_name_can_join_the_corpus_shown(tab, session, settle, monkeypatch, tmp_path):
    (note := tmp_path / "note.txt").write_text("The lift was slow.")
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(note)], ""))
    tab.add.click()
    settle()
    assert [info.documents for info in session.project.corpora()] == [len(TEXTS) + 1]
    assert ids(tab)[-1] == "note.txt"
