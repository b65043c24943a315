"""A study over time: stale items, several briefs, runs side by side, and what is new."""

import shutil
from contextlib import closing

import pytest

from tests.builders import corpus_of
from tests.gui.conftest import PATIENCE_MS
from tests.project.fixture import FOLDER
from yoten.brief.shelf import Shelf
from yoten.export.brief import Brief, finding
from yoten.export.face import Clipping, Passage, Provenance, Table
from yoten.opinions.corrections import WordCorrection
from yoten.points.edits import correct
from yoten.project.project import Project
from yoten.study.face import stale_items
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.length import Length
from yoten.work import finish
from yoten.workspace.face import import_files, import_reading, read_pasted
from yoten_gui.dialogs.changes import change
from yoten_gui.shell.sidebar.sidebar import Sidebar
from yoten_gui.tabs.brief import refresher
from yoten_gui.tabs.brief.tab import BriefTab
from yoten_gui.tabs.compare.grid.tab import GridTab
from yoten_gui.tabs.compare.news import NewsTab
from yoten_gui.tabs.compare.tab import CompareTab
from yoten_gui.tabs.points.opinions.page import OpinionsPage
from yoten_gui.tabs.search.tab import SearchTab
from yoten_gui.tabs.words.frequencies import FrequenciesPage
from yoten_gui.widgets.quotations import QuotationList
from yoten_gui.widgets.table import ResultTable

pytestmark = pytest.mark.usefixtures("no_models")

REVIEWS = corpus_of(
    "The room was dirty.", "Our room was very dirty.", "The room was noisy.", "Breakfast was good."
)


@pytest.fixture
def brief(session, load, show):
    load(REVIEWS)
    return show(BriefTab(session))


@pytest.fixture
def compare(brief, session, show, settle):
    tab = show(CompareTab(session))
    tab.options.set_value(CompareRequest(methods=("lead",)))
    session.set_query("room")
    tab.run()
    settle()
    return tab


def remove(session, *ids):
    session.project.remove_documents("Reviews", ids, keep_quotations=True)
    session.refresh_corpora()


def test_a_summary_is_headed_by_its_question_and_refreshed_when_documents_go(
    brief, compare, session, settle
):
    next(iter(compare.columns)).add_to_brief()
    assert (brief.keeper.brief.items[0].text, brief.refresher.stale()) == ("room", {})
    remove(session, "d2")
    assert brief.notes.texts == ["1 item is stale. The documents have changed."]
    assert brief.outline.item(0).text() == "Stale · room · Lead"
    brief.refresher.refresh([0])
    settle()
    [difference] = brief.refresher.view.differences
    assert [each.text for each in difference.lost] == ["The room was noisy."]
    assert brief.notes.texts == []
    brief.undo_button.click()
    assert list(brief.refresher.stale()) == [0]


def test_a_corrected_count_is_marked_asked_about_and_refreshed(
    brief, session, show, settle, exports, monkeypatch
):
    page = show(OpinionsPage(session))
    page.run()
    settle()
    page.add_findings()
    titles = [item.text for item in brief.keeper.brief.items]
    place = titles.index("Complaints about room")
    assert brief.keeper.brief.items[place].clipping.count == 3
    correct(session.project, WordCorrection("noisy", "neutral"))
    monkeypatch.setattr(refresher, "confirm", lambda *_: False)
    brief.export("docx")
    settle()
    assert not (exports / "export.docx").exists()
    brief.refresher.refresh(brief.refresher.stale())
    settle()
    assert brief.keeper.brief.items[place].clipping.count == 2
    changes = [c for each in brief.refresher.view.differences for c in each.changes]
    assert any(c.before.startswith("3 of") and c.after.startswith("2 of") for c in changes)
    brief.export("docx")
    settle()
    assert (exports / "export.docx").exists()


def test_a_lone_quotation_is_stale_only_once_its_document_no_longer_says_it(
    brief, compare, session
):
    compare.add_to_brief(Clipping(passages=(Passage(REVIEWS.documents[0].quote(0, 8)),)))
    remove(session, "d3")
    assert brief.refresher.stale() == {}
    remove(session, "d0")
    assert list(brief.refresher.stale()) == [0]


def test_what_cannot_be_refreshed_is_replaced_by_adding_it_again(brief, session, settle):
    view = ResultTable(brief)
    view.show_table(Table("Words", ["Word", "n"], [("room", 3)]))
    view.add_to_brief()
    remove(session, "d0")
    brief.refresher.refresh([0])
    settle()
    assert "could not be refreshed" in brief.notes.texts[0]
    view.show_table(Table("Words", ["Word", "n"], [("room", 2)]))
    view.add_to_brief()
    view.deleteLater()
    assert (len(brief.keeper.brief.items), brief.refresher.stale()) == (1, {})
    assert brief.refresher.view.differences[0].changes == (("room", "3", "2"),)


def test_several_briefs_survive_a_reopening(brief, session, qtbot, tmp_path):
    session.project.save_as(tmp_path / "a.yoten")
    for title in ("One", "Two", "Three"):
        qtbot.keyClicks(brief.title_box, title)
        brief.keeper.arrange(Shelf.add)
    brief.keeper.arrange(lambda shelf: shelf.turn_to(2))
    brief.remove_brief()
    brief.keeper.arrange(lambda shelf: shelf.turn_to(3))
    session.set_project(Project.in_memory())
    session.set_project(Project.open(tmp_path / "a.yoten"))
    assert [each.title for each in brief.keeper.shelf.briefs.values()] == ["One", "Three", ""]
    assert brief.title_box.text() == "Three"


def test_renaming_a_corpus_keeps_what_is_on_screen(brief, compare, session, settle):
    shown = compare.shown
    change(session, brief, lambda project: project.rename_corpus("Reviews", "Hotel"))
    settle()
    assert compare.shown is shown
    assert session.corpus.name == compare.provenance().corpus == "Hotel"


def test_a_released_project_opens_with_its_brief_whole(brief, session, tmp_path):
    session.set_project(Project.open(shutil.copy(FOLDER / "version-1.yoten", tmp_path)))
    assert brief.keeper.brief.title == "報告"
    assert [item.text for item in brief.keeper.brief.items] == ["朝食", "味", "表", "図"]
    assert brief.refresher.stale() == {}


def test_a_released_count_is_not_said_to_follow_a_change_that_nobody_made(tmp_path):
    with closing(Project.open(shutil.copy(FOLDER / "version-1.yoten", tmp_path))) as project:
        run = next(run.id for run in project.runs() if run.kind == "opinions")
        count = Clipping("味", count=2, provenance=Provenance("opinions", "口コミ", "", run=run))
        [cause] = stale_items(project, Brief("", (finding(count),))).values()
    assert cause.startswith("An earlier version")


def test_another_tabs_table_is_refreshed_without_touching_the_screen(
    brief, session, show, settle, qtbot
):
    words = show(FrequenciesPage(session))
    words.run()
    settle()
    words.table.add_to_brief()
    remove(session, "d0")
    session.set_query("typed meanwhile")
    brief.refresher.refresh([0])
    qtbot.waitUntil(lambda: not brief.refresher.busy, timeout=PATIENCE_MS)
    settle()
    [difference] = brief.refresher.view.differences
    moved = next(each for each in difference.changes if each.name == "room")
    assert ("3" in moved.before, "3" in moved.after) == (True, False)
    assert (brief.refresher.stale(), session.query) == ({}, "typed meanwhile")


def test_a_saved_runs_list_is_refreshed_by_running_it_again(brief, session, show, settle, qtbot):
    search = show(SearchTab(session))
    session.set_query("room")
    search.run()
    settle()
    next(v for v in search.findChildren(QuotationList) if v.view.entries).add_to_brief()
    remove(session, "d2")
    brief.refresher.refresh([0])
    qtbot.waitUntil(lambda: not brief.refresher.busy, timeout=PATIENCE_MS)
    settle()
    assert [each.document for each in brief.refresher.view.differences[0].lost] == ["d2"]
    assert brief.refresher.stale() == {}


def test_history_groups_runs_tells_them_apart_and_sets_two_side_by_side(
    compare, session, show, settle
):
    history = show(Sidebar(session)).history
    for query, length in (("breakfast", 5), ("room", 1)):
        session.set_query(query)
        compare.options.set_value(
            CompareRequest(methods=("lead",), length=Length("sentences", length))
        )
        compare.run()
        settle()
    assert [each.name for each in history.entries] == ["room", "room", "breakfast"]
    assert history.entries[0].caption.startswith("Length: 1 sentence")
    assert history.entries[1].sequel == "Length: 5 sentences"
    view = history.show_side_by_side()
    settle()
    assert view.differences[0].changes == (("Length", "5 sentences", "1 sentence"),)
    assert (len(view.kept.view.entries), len(view.gained.view.entries)) == (1, 0)
    assert view.lost.view.entries
    view.window().close()


def test_after_an_import_each_saved_question_shows_what_is_new(
    brief, session, show, settle, monkeypatch
):
    for question in ("room", "breakfast"):
        session.project.add_query(question)
    tab = show(NewsTab(session))
    tab.run()
    settle()
    assert "came in one import" in tab.notice.message.text()
    monkeypatch.setattr("yoten.project.documents.now", lambda: "2999-01-01T00:00:00+00:00")
    later = "We came in May. The room was noisy.\nThe room had a broken safe."
    finish(import_reading(session.workspace, read_pasted(later, by_line=True), "Reviews"))
    session.refresh_corpora()
    tab.run()
    settle()
    room, breakfast = tab.shown[1].updates
    assert [each.text for each in room.sentences] == ["The room had a broken safe."]
    assert (room.known, room.after.evidence_documents) == (3, 5)
    assert breakfast.describe().startswith("Nothing new was found")
    tab.add_findings()
    assert brief.keeper.brief.items[0].text == "What is new: room"
    shown = tab.shown
    tab.open_run(tab.run_id)
    settle()
    assert tab.shown == shown


def test_a_corrected_import_moves_a_quotation_and_a_cell_of_the_grid(
    brief, session, show, settle, tmp_path
):
    def import_minutes(first_row):
        path = tmp_path / "minutes.csv"
        rows = f"id,speaker,text\n1,Ito,{first_row}\n2,Sato,The bridge needs paint.\n"
        path.write_text(rows, encoding="utf-8")
        finish(import_files(session.workspace, [path], "Minutes"))
        session.refresh_corpora("Minutes")

    import_minutes("The bridge is closed.")
    grid = show(GridTab(session))
    session.set_query("bridge")
    grid.run()
    settle()
    assert grid.shown, grid.notice.message.text()
    grid.add_grid()
    document = session.corpus.documents[0]
    grid.add_to_brief(Clipping(passages=(Passage(document.quote(0, len(document.text))),)))
    import_minutes("Good morning. The bridge is closed.")
    assert list(brief.refresher.stale()) == [0, 1]
    brief.refresher.refresh([0, 1])
    settle()
    assert brief.refresher.stale() == {}
    for item in brief.keeper.brief.items:
        starts = {each.quotation.text: each.quotation.start for each in item.clipping.passages}
        assert starts["The bridge is closed."] == len("Good morning. ")
