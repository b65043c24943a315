import csv
import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.builders import corpus_of
from tests.project import fixture
from yoten.brief.clippings import every_point_finding
from yoten.export.figures import Label
from yoten.points.codes import Code
from yoten.points.edits import codes_in, keep_codes
from yoten.points.group_figure import GroupCell
from yoten.points.results import Dot
from yoten.project.project import Project
from yoten_gui.tabs.points import hand
from yoten_gui.tabs.points.page import PointsPage

Key = Qt.Key
DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday", "Easter")
SAID = {
    "late": ("The delivery was late on {}.", "Delivery was very late on {}.") * 8,
    "cold": ("The soup was cold on {}.",) * 8,
    "kind": ("The driver was friendly on {}.",) * 6,
    "none": ("N/A",),
}
ROWS = [
    (kind, text.format(DAYS[n * len(DAYS) // len(texts)]))
    for kind, texts in SAID.items()
    for n, text in enumerate(texts)
]
CORPUS = corpus_of(
    *(text for _, text in ROWS), shop=["north" if kind == "late" else "south" for kind, _ in ROWS]
)
LATE, COLD, KIND = ({f"d{n}" for n, row in enumerate(ROWS) if row[0] == k} for k in list(SAID)[:3])


@pytest.fixture
def tab(session, load, show, settle, models):
    load(CORPUS)
    tab = show(PointsPage(session))
    tab.toolbar.number.setValue(3)
    settle()
    return tab


def points(tab):
    return tab.shown[1].points


def held(tab):
    return [set(point.documents) for point in points(tab)]


def listed(tab):
    return {entry.quotation.document for entry in tab.browser.members.view.entries}


def dialog():
    return QApplication.activeModalWidget()


def press(box, text):
    next(button for button in box.buttons() if text in button.text()).click()


def click(qtbot, view, row, column=0, modifier=Qt.KeyboardModifier.NoModifier):
    centre = view.visualRect(view.model().index(row, column)).center()
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, modifier, centre)


def judge(tab, qtbot, settle, belonging, times):
    for _ in range(times):
        made = tab.sitting.source.document.id in belonging
        qtbot.keyClick(tab.sitting, Key.Key_Y if made else Key.Key_N)
        settle()


def finish(tab, qtbot, settle):
    qtbot.keyClick(tab.sitting, Key.Key_Escape)
    settle()


def type_point(tab, settle, name, rule=""):
    tab.toolbar.new.click()
    dialog().name.setText(name)
    dialog().rule.setText(rule)
    dialog().accept()
    settle()


def test_a_bar_opens_its_documents_with_the_statement_marked(tab, qtbot):
    assert held(tab) == [LATE, COLD, KIND]
    click(qtbot, tab.browser.ranking, 1)
    assert (listed(tab), tab.browser.members.caption.text()) == (COLD, "about 8 of 31")
    assert "soup was cold" in tab.source.text.current_text()
    tab.browser.ranked.rest.itemAt(0).widget().click()
    assert (tab.browser.members.title.text(), listed(tab)) == ("No answer", {"d30"})


def test_a_dot_of_the_map_opens_its_statement(tab):
    canvas = tab.browser.map.canvas
    dots = (mark.target for mark in canvas.marks if isinstance(mark.target, Dot))
    dot = next(dot for dot in dots if dot.quotation.document in KIND)
    canvas.choose(dot)
    assert (listed(tab), tab.source.current) == (KIND, dot.quotation)


def test_groups_mark_what_differs_and_open_their_own_documents(tab, qtbot, settle, clippings):
    tab.groups.setCurrentIndex(tab.groups.findText("shop"))
    tab.groups.activated.emit(tab.groups.currentIndex())
    settle()
    canvas = tab.browser.groups.grid.canvas
    cells = [m for m in canvas.marks if isinstance(m, Label) and isinstance(m.target, GroupCell)]
    assert [cell.text for cell in cells[:4]] == ["100% (16)▲", "0% (0)▼", "0% (0)▼", "53% (8)▲"]
    canvas.choose(cells[3].target)
    assert (listed(tab), tab.browser.members.caption.text()) == (COLD, "about 8 of 15")
    tab.browser.members.add_to_brief()
    press(dialog(), "Add")
    assert [(c.title[-13:], c.count, c.out_of) for c in clippings] == [("south (rough)", 8, 15)]
    tab.browser.groups.grid.add_to_brief()
    press(dialog(), "Add")
    refreshable = [replace(c, provenance=None) for c in clippings]
    assert [c for c in refreshable if c not in every_point_finding(tab.shown[1])] == []


def test_a_rough_count_offers_teaching_on_its_way_to_the_brief(tab, qtbot, settle, clippings):
    tab.browser.members.add_to_brief()
    press(dialog(), "Teach")
    settle()
    judge(tab, qtbot, settle, LATE, 20)
    assert not clippings
    finish(tab, qtbot, settle)
    assert (points(tab)[0].standing, held(tab)[0]) == ("taught", LATE)
    assert [(c.title, c.count) for c in clippings] == [(points(tab)[0].label, 16)]


def test_each_answer_is_saved_and_a_lesson_is_undone_whole(tab, session, qtbot, settle):
    tab.browser.teach.click()
    settle()
    first = tab.sitting.source.document.id
    judge(tab, qtbot, settle, (), 3)
    assert first not in {entry.quotation.document for entry in tab.sitting.listed.view.entries}
    qtbot.keyClick(tab.sitting, Key.Key_Backspace)
    repeat = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Y, Qt.KeyboardModifier.NoModifier, "y", True)
    QApplication.sendEvent(tab.sitting, repeat)
    settle()
    assert [len(code.answers) for code in codes_in(session.project)] == [2]
    finish(tab, qtbot, settle)
    qtbot.keyClick(tab.browser.ranking, Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    settle()
    assert (codes_in(session.project), held(tab)[0]) == ((), LATE)


def test_checking_gives_each_point_an_interval_and_hides_the_guess(tab, qtbot, settle):
    click(qtbot, tab.browser.ranking, 1, modifier=Qt.KeyboardModifier.ControlModifier)
    tab.browser.check.click()
    settle()
    assert (tab.sitting.source.text.current_text(), tab.sitting.listed.isVisible()) == ("", False)
    for _ in range(20):
        for key, members in ((Key.Key_1, LATE), (Key.Key_2, COLD)):
            if tab.sitting.source.document.id in members:
                qtbot.keyClick(tab.sitting, key)
        qtbot.keyClick(tab.sitting, Key.Key_Return)
        settle()
    finish(tab, qtbot, settle)
    late, cold, kind = points(tab)
    assert (late.low <= 16 <= late.high, cold.low <= 8 <= cold.high) == (True, True)
    assert (late.standing, kind.standing) == ("checked", "rough")
    assert tab.browser.members.caption.text().startswith(late.shown)


def test_points_are_merged_renamed_split_and_hidden_with_undo(tab, qtbot, settle):
    tab.browser.select([point.id for point in points(tab)[:2]])
    tab.hand.merge()
    settle()
    tab.hand.edit()
    dialog().name.setText("<b>Faults</b>")
    dialog().accept()
    settle()
    assert (tab.browser.members.title.text(), listed(tab)) == ("<b>Faults</b>", LATE | COLD)
    tab.hand.split()
    settle()
    assert held(tab) == [LATE, COLD, KIND]
    tab.browser.select([points(tab)[0].id])
    tab.hand.hide(hide=True)
    settle()
    assert (held(tab), listed(tab)) == ([COLD, KIND], COLD)
    for control, wanted in (
        (tab.toolbar.undo, [LATE, COLD, KIND]),
        (tab.toolbar.undo, [LATE | COLD, KIND]),
        (tab.toolbar.redo, [LATE, COLD, KIND]),
    ):
        control.click()
        settle()
        assert held(tab) == wanted


def test_undo_never_loses_a_change_made_elsewhere(tab, session, settle, warnings_shown):
    tab.hand.hide(hide=True)
    settle()
    keep_codes(session.project, [*codes_in(session.project), Code("soup", "soup")])
    tab.toolbar.undo.click()
    settle()
    assert "changed elsewhere" in warnings_shown()[0]
    assert len(codes_in(session.project)) == 2


def test_a_statement_is_moved_and_a_document_taken_out(tab, settle):
    entry = tab.browser.members.view.entries[0]
    moved = {entry.quotation.document}
    entry.links[1].open()
    dialog().target.set_value(points(tab)[1].id)
    dialog().accept()
    settle()
    assert held(tab) == [LATE - moved, COLD | moved, KIND]
    tab.browser.select([points(tab)[1].id])
    entries = tab.browser.members.view.entries
    next(each for each in entries if each.quotation.document in moved).links[0].open()
    settle()
    assert (listed(tab), set(tab.shown[1].unplaced.documents)) == (COLD, moved)


def test_a_typed_rule_is_counted_exactly_once_it_is_right(tab, settle, clippings):
    type_point(tab, settle, "Food", "soup OR")
    assert "word is missing" in dialog().problem.text()
    dialog().rule.setText("soup OR driver")
    dialog().accept()
    settle()
    assert (listed(tab), tab.browser.members.caption.text()) == (COLD | KIND, "14 of 31")
    tab.browser.members.add_to_brief()
    assert [(each.title, each.count) for each in clippings] == [("Food", 14)]


def test_a_codebook_is_exported_and_applied(tab, session, settle, exports, monkeypatch):
    type_point(tab, settle, "=Monday", "Monday")
    before = {point.id: set(point.documents) for point in points(tab)}
    tab.toolbar.export_requested.emit("csv")
    settle()
    book = (exports / "export.csv").rename(exports / "book.csv")
    keep_codes(session.project, ())
    monkeypatch.setattr(hand, "ask_existing", lambda *_: book)
    tab.hand.import_codebook()
    settle()
    tab.toolbar.kind.set_value("codebook")
    tab.toolbar.kind.activated.emit(0)
    settle()
    assert {point.id: set(point.documents) for point in points(tab)} == before
    next(a for a in tab.browser.ranked.menu.actions() if "point as CSV" in a.text()).trigger()
    settle()
    with (exports / "export.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert {row["Document"] for row in rows if row["'=Monday"] == "1"} == before["=Monday"]


def test_a_saved_run_reopens_as_it_was_and_a_later_edit_leaves_it(tab, session, settle):
    saved, run_id = tab.shown, tab.run_id
    tab.toolbar.number.setValue(2)
    settle()
    tab.open_run(run_id)
    settle()
    assert (tab.shown, listed(tab), tab.toolbar.points) == (saved, LATE, 3)
    tab.hand.hide(hide=True)
    settle()
    assert held(tab) == [COLD, KIND]
    tab.open_run(run_id)
    settle()
    assert tab.shown == saved


def test_both_pages_teach_and_show_the_one_count(window, session, load, qtbot, settle, models):
    load(CORPUS)
    subjects = window.workbench.show_tab("opinions")
    session.set_query("complaints about delivery")
    subjects.run()
    settle()
    themes = subjects.themes_page.themes
    themes.open(0)
    subjects.statements.add_to_brief()
    press(dialog(), "Teach")
    settle()
    tab = window.workbench.current
    judge(tab, qtbot, settle, LATE - {"d0", "d1"}, 25)
    finish(tab, qtbot, settle)
    window.workbench.show_tab("opinions")
    settle()
    listing = themes.counts.listing(0)
    assert (set(listing.count.documents), listing.rough_point) == (held(tab)[0], "")


def test_a_released_project_shows_its_run_its_codes_and_its_corrections(
    window, session, settle, tmp_path, no_models
):
    session.set_project(Project.open(shutil.copy(fixture.FOLDER / "version-1.yoten", tmp_path)))
    session.open_run("opinions", next(r.id for r in session.project.runs() if r.kind == "opinions"))
    settle()
    subjects = window.workbench.current
    assert subjects.themes_page.subjects.table().rows
    assert subjects.groups_page.themes.table().rows
    subjects.views.setCurrentWidget(subjects.codes_page)
    assert {row[0] for row in subjects.codes_page.codes.table().rows} == {"朝食", "音"}
    assert subjects.statements.view.entries
    tab = window.workbench.show_tab("points")
    tab.run()
    settle()
    assert [point.code for point in points(tab) if point.saved] == [fixture.CODE]
    tab.show_corrections()
    assert dialog().list.count() == 2
    dialog().reject()


def test_a_question_finds_its_point_or_without_a_subject_a_whole_side(tab, session, settle):
    tab.toolbar.number.setValue(2)
    for question, asked, wanted in (
        ("How many complained that the soup was cold?", True, COLD),
        ("What do customers complain about?", False, LATE),
    ):
        session.set_query(question)
        tab.run()
        settle()
        assert (tab.shown[1].asked, listed(tab) >= wanted) == (asked, True)
    assert {point.polarity for point in points(tab)} == {"negative"}
    assert "names no subject" in tab.notes.texts[0]
