"""A study over time: stale items, several briefs, runs side by side, and what is new."""

import shutil

import pytest

from tests.builders import corpus_of
from tests.project.fixture import FOLDER
from yoten.brief.shelf import Shelf
from yoten.export.face import Clipping, Passage, Table
from yoten.opinions.corrections import WordCorrection
from yoten.points.edits import correct
from yoten.project.project import Project
from yoten.summaries.comparison import CompareRequest
from yoten_gui.dialogs.changes import change
from yoten_gui.tabs.brief import refresher
from yoten_gui.tabs.brief.tab import BriefTab
from yoten_gui.tabs.compare.tab import CompareTab
from yoten_gui.tabs.points.opinions.page import OpinionsPage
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
