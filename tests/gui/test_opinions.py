import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu

from tests.builders import corpus_of
from yoten.language.pool import AnalysisPool
from yoten.points import edits
from yoten.points.codes import Code
from yoten_gui.tabs.points.opinions.page import OpinionsPage

VARIETY = "朝食の種類が少ない"
CORPUS = corpus_of(
    "😊朝食の種類が少ない。部屋は広い。",
    "朝食はもう少し種類が欲しかった。",
    "朝食の会場が混んでいた。<b>部屋</b>は清潔。",
    "朝食は美味しい。客室は狭い。",
    "朝食は七時からでした。",
    language="ja",
    rating=[1, 2, 3, 5, 4],
)


@pytest.fixture
def tab(session, load, show, settle, models):
    load(CORPUS)
    tab = show(OpinionsPage(session))
    session.set_query("朝食について何が不満か")
    tab.run()
    settle()
    return tab


def listed(tab):
    return [entry.quotation.document for entry in tab.statements.view.entries]


def counts(view):
    return [row[:3] for row in view.table().rows]


def click(qtbot, counts_view, row, column):
    view = counts_view.view
    centre = view.visualRect(view.model().index(row, column)).center()
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=centre)


def trigger(menu, text):
    next(action for action in menu.actions() if text in action.text()).trigger()


def dialog():
    return QApplication.activeModalWidget()


def test_each_count_opens_its_documents_with_the_statement_marked(tab, qtbot):
    page = tab.themes_page
    assert counts(page.themes) == [
        (VARIETY, "Complaint", 2),
        ("朝食の会場が混んでいた", "Complaint", 1),
    ]
    assert listed(tab) == ["d0", "d1", "d2"]
    click(qtbot, page.themes, 0, 2)
    assert (listed(tab), tab.statements.caption.text()) == (["d0", "d1"], "2 of 5 documents")
    assert [mark.quotation.text for mark in tab.source.text.marks_at(2)] == ["朝食の種類が少ない"]
    click(qtbot, page.subjects, 0, 1)
    assert len(listed(tab)) == 5
    qtbot.keyClick(page.subjects.view, Qt.Key.Key_Right)
    assert listed(tab) == ["d3"]


def test_the_overview_lists_subjects_and_the_themes_of_the_one_chosen(tab, session, settle, qtbot):
    session.set_query("")
    tab.run()
    settle()
    page = tab.themes_page
    assert page.subjects.table().rows == [("朝食", 5, 1, 3), ("部屋, 客室", 3, 2, 1)]
    click(qtbot, page.subjects, 1, 3)
    assert listed(tab) == ["d3"]
    assert counts(page.themes)[0] == ("客室は狭い", "Complaint", 1)


def test_a_correction_changes_the_count_and_its_list_together(tab, qtbot, settle):
    click(qtbot, tab.themes_page.themes, 0, 2)
    tab.statements.view.entries[1].links[0].open()
    dialog().polarity.set_value("neutral")
    dialog().accept()
    settle()
    assert (VARIETY, "Complaint", 1) in counts(tab.themes_page.themes)
    assert (listed(tab), tab.statements.caption.text()) == (["d0"], "1 of 5 documents")
    tab.show_corrections()
    dialog().list.setCurrentRow(0)
    dialog().remove_selected()
    dialog().reject()
    settle()
    assert listed(tab) == ["d0", "d1"]


def test_a_missed_complaint_is_added_from_the_source(tab, settle):
    tab.show_source(CORPUS.find("d4").quote(0, 11))
    tab.source_menu.aboutToShow.emit()
    trigger(tab.source_menu, "statement")
    settle()
    dialog().polarity.set_value("negative")
    dialog().theme.setText("開始時刻")
    dialog().accept()
    settle()
    assert ("開始時刻", "Complaint", 1) in counts(tab.themes_page.themes)


def test_a_word_is_corrected_everywhere(tab, settle):
    tab.correct_word("混む")
    dialog().polarity.set_value("neutral")
    dialog().accept()
    settle()
    assert listed(tab) == ["d0", "d1"]


def test_chips_edit_the_question(tab, settle):
    tab.chips.change_subject("朝食", "客室")
    settle()
    assert listed(tab) == ["d3"]


def test_a_theme_goes_to_the_brief_with_its_count(tab, qtbot, clippings):
    click(qtbot, tab.themes_page.themes, 0, 0)
    tab.statements.add_to_brief()
    next(each for each in dialog().buttons() if "rough" in each.text()).click()
    (clipping,) = clippings
    assert clipping.title == f"朝食: {VARIETY} (complaint) (rough)"
    assert (clipping.count, clipping.out_of) == (2, 5)
    assert len(clipping.passages) == 2


def test_a_code_is_corrected_and_exported(tab, session, settle, exports):
    assert not tab.views.isTabVisible(tab.views.indexOf(tab.codes_page))
    tab.edit(lambda: edits.keep_codes(session.project, [Code("=rooms", "部屋 OR 客室")]))
    settle()
    tab.views.setCurrentWidget(tab.codes_page)
    assert listed(tab) == ["d0", "d2", "d3"]
    menu = QMenu(tab)
    tab.statements.add_code_actions(menu, "d2")
    trigger(menu, "Remove from")
    settle()
    assert (counts(tab.codes_page.codes)[0][2], listed(tab)) == (2, ["d0", "d3"])
    tab.codes_page.export_documents("csv")
    settle()
    lines = (exports / "export.csv").read_text("utf-8-sig").split()
    assert lines == ["Document,'=rooms", "d0,1", "d1,0", "d2,0", "d3,1", "d4,0"]


def test_groups_are_compared_and_codes_crossed_with_them(tab, session, settle, qtbot, monkeypatch):
    monkeypatch.setattr(
        AnalysisPool, "events", lambda _, rows, *__: ([(n, [])] for n in range(len(rows)))
    )
    edits.keep_codes(session.project, [Code("rooms", "部屋 OR 客室")])
    tab.groups.setCurrentIndex(tab.groups.findText("rating: low against high"))
    tab.groups.activated.emit(tab.groups.currentIndex())
    settle()
    assert tab.groups_page.themes.table().rows[2][:5] == ("Complaints about 朝食", 2, 1.0, 0, 0.0)
    click(qtbot, tab.groups_page.themes, 2, 1)
    assert listed(tab) == ["d0", "d1"]
    assert tab.codes_page.codes.table().rows[0][:5] == ("rooms", 1, 0.5, 1, 0.5)


def test_a_saved_run_reopens_as_it_was_and_a_later_correction_leaves_it(tab, session, settle):
    saved, run_id = tab.shown, tab.run_id
    session.set_query("部屋")
    tab.run()
    settle()
    tab.open_run(run_id)
    settle()
    assert (tab.shown, listed(tab)) == (saved, ["d0", "d1", "d2"])
    tab.correct_word("混む")
    dialog().accept()
    settle()
    assert listed(tab) == ["d0", "d1"]
    tab.open_run(run_id)
    settle()
    assert tab.shown == saved


def test_a_subject_that_nobody_mentions_says_so(tab, session, settle):
    session.set_query("プールの不満")
    tab.run()
    settle()
    assert tab.notes.texts == ["No document in this scope mentions プール."]
    assert tab.themes_page.currentWidget() is tab.themes_page.notice
    assert listed(tab) == []


def test_a_theme_stays_open_when_the_quotation_that_names_it_is_corrected(
    tab, session, load, qtbot, settle
):
    scant = ("朝食の種類が少ない。", "朝食の種類が少なすぎる。", "朝食は種類が少なかった。")
    load(corpus_of(*scant, "朝食は美味しい。", "部屋は広い。", language="ja"), "More")
    session.set_query("朝食について何が不満か")
    tab.run()
    settle()
    click(qtbot, tab.themes_page.themes, 0, 2)
    name = tab.statements.listing.rough_point
    next(e for e in tab.statements.view.entries if name in e.quotation.text).links[0].open()
    dialog().polarity.set_value("positive")
    dialog().accept()
    settle()
    assert tab.statements.listing.rough_point not in ("", name)
    assert len(listed(tab)) == 2
