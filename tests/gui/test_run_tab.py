import threading
from dataclasses import dataclass, field

import pytest
from PySide6.QtWidgets import QPushButton

from tests.builders import corpus_of
from yoten.corpus.scope import Scope
from yoten.messages import InputError
from yoten.project.project import Project
from yoten.work import Progress
from yoten.workspace import runs
from yoten.workspace.workspace import Workspace
from yoten_gui.tabs import RunTab
from yoten_gui.widgets.basics import label


@dataclass(frozen=True)
class Asked:
    query: str = ""
    scope: Scope = field(default_factory=Scope)


@dataclass(frozen=True)
class Counted:
    documents: int
    notes: tuple[str, ...] = ("Counted.",)


class CountTab(RunTab[Asked, Counted]):
    kind, title, order = "count", "Count", 0
    request_type, result_type = Asked, Counted

    def build(self):
        self.may_finish = threading.Event()
        self.may_finish.set()
        self.answer = label()
        return self.answer

    def request(self):
        return Asked(self.session.query, self.session.scope)

    def work(self, workspace, corpus, request):
        while not self.may_finish.wait(0.005):
            yield Progress("Counting", 1, 2000)
        return Counted(len(request.scope.apply(corpus)))

    def present(self, request, result):
        self.answer.setText(str(result.documents))


@pytest.fixture
def tab(session, load, show):
    load(corpus_of("A.", "B.", "C.", rating=[1, 2, 5]))
    return show(CountTab(session))


def test_a_run_is_saved_and_reopens_with_its_question_and_scope(tab, session, load, settle):
    low = Scope(("rating<=2",))
    session.set_scope(low)
    session.set_query("one\ntwo")
    tab.run()
    settle()
    [saved] = runs.list_runs(session.workspace)
    assert (saved.kind, saved.title, saved.id) == ("count", "one / two", tab.run_id)
    load(corpus_of("D."), "Other")
    session.set_query("")
    assert not tab.answer.isVisible()
    tab.open_run(saved.id)
    settle()
    assert (session.corpus.name, session.scope, session.query) == ("Reviews", low, "one\ntwo")
    assert (tab.answer.isVisible(), tab.answer.text(), tab.notes.texts) == (True, "2", ["Counted."])


def test_a_result_says_when_the_bar_has_moved_on_from_it(tab, session, settle):
    session.set_query("beds")
    tab.run()
    settle()
    session.set_query("beds and bre")  # being typed, which must not move the page
    assert not tab.asked_before.texts
    tab.hide()
    tab.show()
    assert tab.asked_before.texts == ["These results are for: beds · All documents"]
    session.set_query("beds")
    assert not tab.asked_before.texts
    session.set_query("beds and bre")
    session.set_scope(Scope(("rating<=2",)))
    tab.asked_before.findChildren(QPushButton)[-1].click()
    settle()
    assert (tab.answer.text(), tab.asked_before.texts) == ("2", [])
    session.set_scope(Scope())
    assert tab.asked_before.texts == ["These results are for: beds and bre · rating<=2"]


def test_a_run_names_its_corpus_to_the_brief_after_that_is_removed(tab, session, settle):
    tab.run()
    settle()
    run_id = tab.run_id
    session.project.remove_corpus("Reviews", keep_quotations=True)
    session.refresh_corpora()
    tab.open_run(run_id)
    settle()
    assert tab.provenance().corpus == "Reviews"


def test_busy_stopped_and_failed_states_say_so(tab, session, qtbot, settle):
    tab.may_finish.clear()
    tab.run()
    qtbot.waitUntil(lambda: tab.notice.message.text() == "Counting: 1 of 2,000")
    tab.stop()
    assert tab.notice.title.text() == "Stopped"
    tab.may_finish.set()
    session.set_scope(Scope(("rating>7",)))
    tab.run()
    settle()
    assert "No document is in the scope (rating>7)" in tab.notice.message.text()
    assert runs.list_runs(session.workspace) == []


def test_a_change_made_just_before_quitting_is_kept(tab, session, load, settle, tmp_path):
    session.set_project(Project.create(tmp_path / "p.yoten"))
    load(corpus_of("A."))
    tab.run()
    settle()
    for documents in range(10):
        tab.update_result(Counted(documents))
    session.close()
    with Workspace(Project.open(tmp_path / "p.yoten")) as reopened:
        [saved] = runs.list_runs(reopened)
        assert runs.load_run(reopened, saved.id, Asked, Counted)[1] == Counted(9)


def test_a_result_that_cannot_be_saved_is_still_shown(tab, monkeypatch, settle):
    def refuse(*_):
        raise InputError("The disk is full.")

    monkeypatch.setattr("yoten.project.runs.add_run", refuse)
    tab.run()
    settle()
    assert (tab.answer.isVisible(), tab.answer.text()) == (True, "3")
    assert tab.notes.texts[-1] == "This run was not saved. The disk is full."


def test_editing_the_vocabulary_marks_the_result_shown(tab, session, settle, add_stop_word):
    tab.run()
    settle()
    add_stop_word("a")
    assert "have changed" in tab.notes.texts[-1]


def test_a_run_during_which_the_vocabulary_changed_arrives_stale(
    tab, session, settle, add_stop_word
):
    tab.may_finish.clear()
    tab.run()
    add_stop_word("a")
    tab.may_finish.set()
    settle()
    assert tab.stale
    assert "vocabulary have changed" in tab.notes.texts[-1]
    tab.run()
    settle()
    assert not tab.stale
