import zipfile

import docx
import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDropEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QApplication

from tests.builders import corpus_of
from yoten.export.brief import Brief
from yoten.export.clippings import Clipping, Passage
from yoten.export.tables import Table
from yoten.project.database import ProjectError
from yoten.project.project import Project
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.length import Length
from yoten.work import finish
from yoten_gui import jobs
from yoten_gui.tabs.brief.tab import BriefTab
from yoten_gui.tabs.compare.tab import CompareTab
from yoten_gui.widgets.chart import Chart, ChartView, Series, image_bytes
from yoten_gui.widgets.table import ResultTable

REVIEWS = corpus_of(*(f"Stay {n}. The room was <b>dirty</b> 😊{n}." for n in range(5)))
Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.fixture
def tab(session, load, show, qtbot):
    load(REVIEWS)
    made = show(BriefTab(session))
    with qtbot.waitActive(made):
        made.activateWindow()
    return made


@pytest.fixture
def clip(session):
    def add(*titles):
        passages = tuple(Passage(each.quote(8, len(each.text))) for each in REVIEWS)
        for title in titles:
            session.add_to_brief(Clipping(title, passages, 5, 9))
            QApplication.processEvents()

    return add


def saved(session):
    finish(jobs.saving(lambda: None))  # which waits for every earlier change
    return [item.text for item in session.project.kept("brief", Brief, Brief()).items]


def test_an_empty_brief_says_what_to_do_and_offers_no_export(tab, clip):
    assert "Add to brief" in tab.notice.message.text()
    assert not tab.export_buttons["docx"].isEnabled()
    clip("a")
    assert tab.content.isVisible()
    assert tab.export_buttons["docx"].isEnabled()


def test_the_keyboard_moves_removes_undoes_and_redoes(tab, clip, session, qtbot):
    clip("a", "b", "c")
    tab.outline.setFocus()
    tab.outline.setCurrentRow(0)
    for key, modifier, order in (
        (Key.Key_Down, Modifier.AltModifier, "bac"),
        (Key.Key_Down, Modifier.AltModifier, "bca"),
        (Key.Key_Up, Modifier.AltModifier, "bac"),
        (Key.Key_Delete, Modifier.NoModifier, "bc"),
        (Key.Key_Z, Modifier.ControlModifier, "bac"),
        (Key.Key_Z, Modifier.ControlModifier | Modifier.ShiftModifier, "bc"),
    ):
        qtbot.keyClick(tab.outline, key, modifier)
        assert "".join(saved(session)) == order


def test_a_drop_moves_the_selection(tab, clip, session):
    clip("a", "b", "c")
    tab.outline.setCurrentRow(2)
    point = tab.outline.visualItemRect(tab.outline.item(0)).bottomLeft() + QPoint(5, -2)
    buttons = (Qt.MouseButton.LeftButton, Modifier.NoModifier)
    tab.outline.dropEvent(QDropEvent(point, Qt.DropAction.MoveAction, QMimeData(), *buttons))
    assert (saved(session), tab.outline.places()) == (["a", "c", "b"], [1])


def test_words_just_typed_are_saved_after_a_pause_and_undone_together(tab, clip, session, qtbot):
    clip("a")
    tab.outline.setCurrentRow(0)
    for kind, text in (("note", "Fix this"), ("heading", "<i>Rooms")):
        tab.add(kind)
        qtbot.keyClicks(QApplication.focusWidget(), text)
    qtbot.waitUntil(lambda: saved(session) == ["a", "<i>Rooms", "Fix this"])
    tab.undo_button.click()
    assert saved(session) == ["a", "Fix this"]


def test_a_ticked_quotation_appears_and_opens_its_own_corpus(tab, clip, load, qtbot, settle):
    clip("a")
    load(corpus_of(*"vwxyz"), "Another")
    tab.outline.setCurrentRow(0)
    tab.form.tick_none.click()
    tab.form.rows.item(4).setCheckState(Qt.CheckState.Checked)
    tab.preview.draw()
    settle()
    assert tab.preview.toPlainText().count("<b>dirty</b>") == 1
    found = tab.preview.document().find("room was")
    found.movePosition(QTextCursor.MoveOperation.Left)
    point = tab.preview.cursorRect(found).center()
    qtbot.mouseClick(tab.preview.viewport(), Qt.MouseButton.LeftButton, pos=point)
    settle()
    assert (tab.source.document, tab.source.current.start) == (REVIEWS.documents[4], 8)


def test_the_preview_turns_to_the_item_chosen(tab, session, clip, settle):
    for title in ("First table", "Second table"):
        session.add_to_brief(Clipping(title, table=Table(title, ["n"], [[n] for n in range(20)])))
    clip("Third", "Fourth", "Fifth")
    tab.preview.draw()
    settle()
    for row in (2, 1, 3):
        tab.outline.setCurrentRow(row)
        top = tab.preview.cursorForPosition(QPoint(30, 8)).block().text()
        assert top.strip() == tab.keeper.brief.items[row].text
    place = tab.preview.verticalScrollBar().value()
    tab.preview.draw()
    settle()
    assert tab.preview.verticalScrollBar().value() == place


def test_copy_gives_rich_and_plain_text(tab, clip):
    clip("Dirt")
    tab.copy_button.click()
    data = QApplication.clipboard().mimeData()
    rich, plain = data.html(), data.text()
    QApplication.clipboard().clear()
    assert "&lt;b&gt;dirty" in rich
    assert "href" not in rich
    assert "Dirt\n5 of 9 documents (55.6%)\n• The room was <b>dirty</b> 😊0. [d0]" in plain


def test_a_table_and_a_chart_reach_every_format(tab, exports, settle):
    table, chart = ResultTable(tab), ChartView(tab)
    table.show_table(Table("Shares", ["Theme", "Share"], [("noise", 0.25)]), "of 8", percent=[1])
    chart.show_chart(Chart("Trend", "x", "y", [Series("noise", [(0, 1), (1, 2)], 0)]))
    for view in (table, chart):
        view.add_to_brief()
        view.deleteLater()
    for export in tab.export_buttons.values():
        export.click()
    settle()
    png = tab.keeper.brief.items[1].clipping.png
    for suffix in ("docx", "xlsx"):
        archive = zipfile.ZipFile(exports / f"export.{suffix}")
        assert [archive.read(name) for name in archive.namelist() if name.endswith("png")] == [png]
    page = (exports / "export.html").read_text(encoding="utf-8")
    assert all(part in page for part in ("data:image/png", ">25.0%<", ">of 8<"))


def test_a_failed_export_is_reported(tab, clip, exports, settle, warnings_shown):
    clip("a")
    (exports / "export.docx").mkdir()
    tab.export_buttons["docx"].click()
    settle()
    [warning] = warnings_shown()
    assert "export.docx could not be written" in warning


def test_a_change_that_cannot_be_saved_is_kept_and_reported(
    tab, clip, session, monkeypatch, settle
):
    def full(*_):
        raise ProjectError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(Project, "keep", full)
        clip("a")
        settle()
    assert tab.notes.texts == ["The brief was not saved. The disk is full."]
    tab.keeper.save()
    settle()
    assert (saved(session), tab.notes.texts) == (["a"], [])


def test_words_just_typed_are_saved_when_another_project_opens(tab, session, qtbot, tmp_path):
    session.project.save_as(tmp_path / "a.yoten")
    qtbot.keyClicks(tab.title_box, "Findings")
    session.set_project(Project.in_memory())
    session.set_project(Project.open(tmp_path / "a.yoten"))
    assert tab.keeper.brief.title == "Findings"


def test_each_project_has_its_own_brief(tab, clip, session, tmp_path):
    session.project.save_as(tmp_path / "a.yoten")
    clip("a", "b")
    session.set_project(Project.in_memory())
    assert (tab.outline.count(), tab.undo_button.isEnabled()) == (0, False)
    session.set_project(Project.open(tmp_path / "a.yoten"))
    assert [tab.outline.item(row).text() for row in range(2)] == ["a (5)", "b (5)"]


def test_the_compare_tab_exports_its_columns(session, load, show, exports, settle):
    load(REVIEWS)
    compare = show(CompareTab(session))
    compare.options.set_value(CompareRequest(methods=("lead", "tfidf")))
    compare.run()
    settle()
    compare.export_menu.actions()[0].trigger()
    settle()
    [table] = docx.Document(exports / "export.docx").tables
    for exported, column in zip(table.columns, compare.columns, strict=True):
        assert exported.cells[0].text == column.title.text()
        assert column.view.entries[0].quotation.text in exported.cells[1].text


@pytest.mark.parametrize("asked", [False, True])
def test_html_holds_the_text_around_a_quotation_only_if_asked(tab, clip, exports, settle, asked):
    clip("a")
    if asked:
        tab.source_text.click()
    tab.export_buttons["html"].click()
    settle()
    assert ("Stay 0." in (exports / "export.html").read_text(encoding="utf-8")) == asked


@pytest.mark.parametrize("asked", [False, True])
def test_so_does_a_comparison(session, load, show, exports, settle, asked):
    load(corpus_of("The room was dirty. Ring Zebulon about the bill."))
    compare = show(CompareTab(session))
    compare.options.set_value(CompareRequest(methods=("lead",), length=Length("sentences", 1)))
    compare.run()
    settle()
    *_, as_html, _, source_text = compare.export_menu.actions()
    if asked:
        source_text.trigger()
    as_html.trigger()
    settle()
    assert ("Zebulon" in (exports / "export.html").read_text(encoding="utf-8")) == asked


def test_the_preview_draws_a_picture_once_and_at_its_own_width(tab, session, settle, qtbot):
    chart = Chart("Ratings", "x", "y", [Series("a", [(0, 1), (1, 2)])])
    for _ in range(3):  # enough to need a scroll bar, whose coming once set it drawing for ever
        session.add_to_brief(Clipping("Ratings", png=image_bytes(chart, "png")))
    qtbot.waitUntil(lambda: "Brief" in tab.preview.toPlainText())
    settle()
    with qtbot.assertNotEmitted(tab.preview.textChanged, wait=400):
        picture = tab.preview.document().resource(QTextDocument.ImageResource, QUrl("picture:2"))
    assert 100 < picture.width() < tab.preview.viewport().width()
