import pytest
from PySide6.QtCore import QItemSelectionModel, Qt

from tests.builders import corpus_of
from yoten.corpus.scope import Scope
from yoten.corpus.vocabulary import Vocabulary
from yoten_gui.tabs.terms.tab import TermsTab

TEXTS = (
    "😊 The wind turbines are tall. Two wind turbines stand by a wind turbine blade.",
    "A wind turbine blade is long. Both wind turbines have a rotor hub.",
    "The <b>rotor hub</b> is on the wind turbines.",
)


@pytest.fixture
def tab(session, load, show, settle):
    load(corpus_of(*TEXTS))
    opened = show(TermsTab(session))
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
    tab.listing.keep_button.click()
    tab.listing.select_row(1)
    flags = QItemSelectionModel.SelectionFlag
    view = tab.listing.view
    view.selectionModel().select(view.model().index(2, 0), flags.Select | flags.Rows)
    tab.listing.same_button.click()
    tab.show_list("words")
    tab.listing.select_row(listed(tab).index("tall"))
    tab.listing.stop_button.click()
    settle()
    synonyms = (("wind turbine blade", "rotor hub"),)
    assert session.project.vocabulary == Vocabulary(("tall",), ("wind turbine",), synonyms)
    assert tab.stale


def test_a_run_is_reopened_as_saved(tab, settle):
    shown, run_id = tab.shown, tab.run_id
    tab.reset()
    tab.open_run(run_id)
    settle()
    assert tab.shown == shown
    assert tab.context.found.count == 6


def test_events_are_listed_on_demand(session, load, show, settle):
    load(corpus_of("部屋が広い。", "部屋が広かった。", language="ja"))
    tab = show(TermsTab(session))
    tab.fast_events.setChecked(True)
    tab.run()
    settle()
    assert "No term" in tab.notes.texts[0]
    tab.show_list("events")
    settle()
    assert (listed(tab), tab.context.found.count) == (["部屋 → 広い"], 2)
    assert not tab.listing.stop_button.isEnabled()


def test_an_empty_scope_says_so(tab, session, settle):
    session.set_scope(Scope(documents=()))
    tab.run()
    settle()
    assert "No document is in the scope" in tab.notice.message.text()
