import pytest

from tests.planted import reviews
from yoten.corpus.scope import Scope
from yoten.workspace.runs import list_runs
from yoten_gui.tabs.search.tab import SearchTab


@pytest.fixture
def tab(session, load, show, settle):
    load(reviews())
    made = show(SearchTab(session))
    settle()
    return made


@pytest.fixture
def ask(tab, session, settle):
    def run(query):
        session.set_query(query)
        tab.run()
        settle()

    return run


def test_results_open_highlighted_and_are_judged_saved_and_summarised(tab, ask, session, settle):
    tab.relevant.setCurrentText("label=bad")
    ask("The room was dirty")
    assert tab.source.text.current_text() == "The room was dirty."
    assert tab.quality.isVisible()
    assert tab.quality.title.text() == "11-point average precision: 1.000"
    shown = tab.shown
    tab.reset()
    tab.open_run(list_runs(session.workspace)[0].id)
    settle()
    assert (tab.shown, tab.relevant.currentText()) == (shown, "label=bad")
    tab.send.click()
    assert set(session.scope.documents) == {"d1", "d2"}


def test_results_are_sent_to_be_clustered(tab, ask, session, qtbot):
    ask("breakfast")
    with qtbot.waitSignal(session.tab_requested) as sent:
        tab.group.click()
    assert (sent.args, set(session.scope.documents)) == (["clusters", True], {"d3", "d4"})


def test_the_published_preset_takes_each_models_own_settings(tab):
    tab.preset.set_value("published")
    tab.preset.activated.emit(1)
    request = tab.request()
    assert (request.model, request.settings.topics, request.preset) == ("event-lda", 5, "published")
    tab.model.set_value("word-lda")
    tab.model.activated.emit(0)
    assert (tab.request().settings.topics, tab.request().settings.measure) == (50, "js")


def test_more_like_this_lasts_until_the_next_query(tab, ask, settle):
    ask("terrible")
    tab.results.view.entries[0].links[0].open()
    settle()
    assert tab.results.title.text() == "More like d4"
    assert tab.source.document.id == "d3"
    assert not tab.quality.isVisible()
    ask("suite")
    assert tab.source.text.current_text() == "Our suite was lovely."


def test_empty_states_say_why(tab, ask, session, models):
    ask("")
    assert "Give some words" in tab.notice.message.text()
    ask("zeppelin")
    assert tab.notice.isVisible()
    assert "No document bears" in tab.notice.message.text()
    session.set_scope(Scope(documents=()))
    ask("room")
    assert "No document is in the scope" in tab.notice.message.text()
