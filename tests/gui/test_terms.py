import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QItemSelectionModel, Qt

from tests.builders import corpus_of
from yoten.corpus.scope import Scope
from yoten.corpus.vocabulary import Vocabulary
from yoten.project.project import Project
from yoten.words.terms import TermSettings
from yoten_gui.tabs.words.terms import TermsPage

TEXTS = (
    "😊 The wind turbines are tall. Two wind turbines stand by a wind turbine blade.",
    "A wind turbine blade is long. Both wind turbines have a rotor hub.",
    "The <b>rotor hub</b> is on the wind turbines.",
)


@pytest.fixture
def tab(session, load, show, settle):
    load(corpus_of(*TEXTS))
    opened = show(TermsPage(session))
    opened.form.set_value(TermSettings(rank="c-value"))
    opened.run()
    settle()
    return opened


def listed(tab):
    return [row[0] for row in tab.listing.table().rows]


def test_a_term_leads_to_its_places_and_its_nested_terms(tab, settle):
    assert listed(tab) == ["wind turbines", "wind turbine blade", "rotor hub"]
    assert tab.context.caption.text() == "Count 6, in 3 of 3 documents"
    tab.context.select_row(5)
    assert (tab.source.document.id, tab.source.current.text) == ("d2", "wind turbines")
    tab.listing.longer.menu().actions()[0].trigger()
    settle()
    assert [row[1] for row in tab.context.table().rows] == ["wind turbine blade"] * 2


def test_any_word_can_be_looked_up_sorted_and_summarised(tab, qtbot, settle, session):
    tab.keyword.setText("hubs")
    qtbot.keyClick(tab.keyword, Qt.Key.Key_Return)
    settle()
    tab.context.view.horizontalHeader().sectionClicked.emit(0)
    settle()
    assert [line.keyword.document for line in tab.context.found.lines] == ["d1", "d2"]
    assert tab.context.order.value() == "before"
    with qtbot.waitSignal(session.tab_requested):
        tab.context.summarise()
    assert (session.scope.documents, session.query) == (("d1", "d2"), "hubs")
    tab.look_up("zebra")
    settle()
    assert "does not occur" in tab.context.note.text()


def test_one_click_changes_the_vocabulary(tab, session, settle):
    edits, view = tab.listing.edits, tab.listing.view
    tab.listing.select_row(listed(tab).index("wind turbines"))
    edits.keep_button.click()
    tab.listing.select_row(listed(tab).index("wind turbine blade"))
    flags, row = QItemSelectionModel.SelectionFlag, listed(tab).index("rotor hub")
    view.selectionModel().select(view.model().index(row, 0), flags.Select | flags.Rows)
    edits.merge_button.click()
    settle()
    synonyms = (("wind turbine blade", "rotor hub"),)
    assert session.project.vocabulary == Vocabulary((), ("wind turbine",), synonyms)
    assert tab.stale


def test_a_run_is_reopened_as_saved(tab, settle):
    shown, run_id = tab.shown, tab.run_id
    tab.reset()
    tab.open_run(run_id)
    settle()
    assert tab.shown == shown
    assert tab.context.found.count == 6


def test_a_run_of_the_first_release_opens_with_all_its_lists(session, window, settle, tmp_path):
    released = Path(__file__).parents[1] / "project" / "fixtures" / "version-1.yoten"
    session.set_project(Project.open(shutil.copy(released, tmp_path)))
    [run] = (run for run in session.project.runs() if run.kind == "terms")
    session.open_run(run.kind, run.id)
    settle()
    page = window.workbench.current
    assert listed(page) == [term.text for term in page.shown[1].terms] != []
    page.show_list("words")
    assert listed(page) == [word.text for word in page.shown[1].words] != []
    settle()


def test_an_empty_scope_says_so(tab, session, settle):
    session.set_scope(Scope(documents=()))
    tab.run()
    settle()
    assert "No document is in the scope" in tab.notice.message.text()
