"""The answer, the two views, and what the reader can do with the columns."""

import dataclasses
import threading

import docx
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QLabel

from tests.builders import corpus_of
from tests.gui.test_compare import press, spans
from yoten.summaries.comparison import CompareRequest, FoundTopic
from yoten.work import Progress
from yoten_gui.shell.window import Window
from yoten_gui.tabs.compare import tab as compare_tab

NEWS = (
    "The flood broke the old stone wall at Marrow shortly after midnight on Tuesday, and water "
    "reached the market square within the hour. It had been built in 1902 by local masons.",
    "Farmers lost 300 sheep in the flood, the regional union said after visiting every holding "
    "in the lower valley. The school stayed open all week and served hot meals to those who came.",
    "The council has promised four million pounds for a new wall, though work cannot begin before "
    "the spring. Shopkeepers say that the flood has cost them the whole of the Christmas trade.",
)
METHODS = ("lead", "tfidf", "lexrank")
KEY, SHIFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def tab(window, load, qtbot):
    load(corpus_of(*NEWS))
    window.workbench.current.options.set_value(CompareRequest(methods=METHODS))
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    return window.workbench.current


@pytest.fixture
def ask(session, settle, qtbot):
    def run(query=""):
        session.summarise(query=query)
        settle()
        qtbot.wait(20)  # lists lay their cards out later

    return run


def said_in(widget):
    return [each.text() for each in widget.findChildren(QLabel) if each.isVisible()]


def order(tab):
    shown = sorted((each for each in tab.columns if each.isVisible()), key=lambda each: each.x())
    return [each.method_id for each in shown]


def test_the_answer_stands_first_and_its_count_opens_its_sentences(models, tab, ask, settle):
    ask("How many sheep did farmers lose?")
    [view], [answer] = tab.answers.views, tab.shown[1].answers
    assert "✓ Answered" in said_in(tab.answers)
    assert [each.quotation.text[:22] for each in view.entries] == ["Farmers lost 300 sheep"]
    assert view.width() > 1000
    assert view.visibleRegion().boundingRect().height() == view.card(0).height
    assert not tab.source.isVisible()
    press(tab.answers, "on this")
    settle()
    assert len(tab.inspector.documents.view.entries) == answer.evidence_sentences
    assert tab.source.isVisible()


def test_no_column_waits_for_the_verdict(tab, session, qtbot, settle, monkeypatch):
    release, answers_to = threading.Event(), compare_tab.answers_to

    def slowly(prepared):
        while not release.wait(0.005):
            yield Progress("Reading")
        return (yield from answers_to(prepared))

    monkeypatch.setattr(compare_tab, "answers_to", slowly)
    session.summarise(query="flood")
    qtbot.waitUntil(lambda: all(each.summary for each in tab.columns), timeout=60_000)
    assert tab.busy
    tab.stop()
    release.set()
    settle()
    QApplication.processEvents()
    press(tab.answers, "Find the answer")
    settle()
    session.open_run("compare", tab.run_id)
    settle()
    assert "flood" in tab.answers.views[0].entries[0].quotation.text


def test_the_nearest_sentences_never_pass_for_a_summary(tab, ask, clippings):
    ask("Who won the chess olympiad?")
    assert "✕ No answer found" in said_in(tab.answers)
    assert not tab.columns.isVisible()
    press(tab.board, "nearest sentences")
    lead = tab.columns.of("lead")
    assert "Only the nearest" in said_in(lead)
    lead.add_to_brief()
    assert clippings[0].title == "Lead: nearest sentences"
    assert all("not an answer" in each.remark for each in clippings[0].passages)
    ask("flood")
    assert said_in(lead).count("Only the nearest") == 0
    assert tab.columns.isVisible()


def test_five_rows_fit_and_a_row_is_rejected_from_every_method(tab, ask, settle):
    tab.board.switch.setCurrentIndex(1)
    ask()
    view = tab.board.rows.view
    chosen = {span for column in tab.columns for span in spans(column)}
    assert sorted(each.quotation.span for each in view.entries) == sorted(chosen)
    assert view.viewport().rect().contains(view.visualRect(view.model().index(4)))
    assert tab.board.rows.lines.text().startswith("All 3 methods chose the")
    first = view.entries[0].quotation.span
    [reject] = [each for each in view.menu_for(0).actions() if each.text() == "Reject"]
    reject.trigger()
    settle()
    assert [column.summary.rejected for column in tab.columns] == [(first,)] * 3


def test_the_keyboard_reads_moves_widens_and_hides(tab, ask, qtbot, settle):
    def key(which, *modifier):
        qtbot.keyClick(QApplication.focusWidget(), which, *modifier)
        settle()
        QApplication.processEvents()

    ask()
    lead, tfidf, lexrank = tab.columns
    lead.view.setFocus()
    lead.view.choose(0)
    key(KEY.Key_Down)
    key(KEY.Key_Right)
    assert tab.inspector.why.explanation.quotation.span == spans(tfidf)[1]
    assert tab.inspector.why.explanation.method == "tfidf"
    key(KEY.Key_Escape)
    assert not tab.source.isVisible()
    key(KEY.Key_Left, SHIFT)
    assert order(tab) == ["tfidf", "lead", "lexrank"]
    key(KEY.Key_W)
    assert tfidf.width() > 1.8 * lexrank.width()
    key(KEY.Key_H)
    assert order(tab) == ["lead", "lexrank"]
    assert lead.view.hasFocus()
    assert tab.board.rows.agreement.methods == ("lead", "lexrank")
    assert "2 of 3" in tab.board.methods.text()


def test_a_dragged_or_hidden_column_stays_so_in_exports_and_next_time(
    tab, ask, qtbot, session, show, settle, exports
):
    ask()
    lead, tfidf, _ = tab.columns
    qtbot.mousePress(lead, Qt.MouseButton.LeftButton, pos=QPoint(150, 15))
    for _ in range(2):
        qtbot.mouseMove(lead, QPoint(lead.width() + 150, 15 + lead.x() % 7))
        QApplication.processEvents()
    qtbot.mouseRelease(lead, Qt.MouseButton.LeftButton)
    tab.columns.set_hidden(tfidf, True)
    tab.export_menu.actions()[0].trigger()
    settle()
    [table] = docx.Document(exports / "export.docx").tables
    assert [cell.text for cell in table.rows[0].cells] == ["LexRank", "Lead"]
    again = show(Window(session), 1280, 720).workbench.current
    again.open_run(tab.run_id)
    settle()
    assert order(again) == ["lexrank", "lead"]


def test_a_column_tells_its_topics_its_language_and_that_it_did_not_converge(tab, ask, qtbot):
    ask()
    request, result = tab.shown
    first, *rest = result.summaries[0].sentences
    note = "A long note. " * 30
    told = dataclasses.replace(
        result.summaries[0],
        sentences=(dataclasses.replace(first, topic=1), *rest),
        topics=(FoundTopic(("sheep", "farm"), 0.7), FoundTopic(("wall", "water"), 0.3)),
        language="en",
        converged=False,
        notes=(note,),
    )
    tab.present(request, dataclasses.replace(result, summaries=(told,), languages=("en", "ja")))
    lead = tab.columns.of("lead")
    assert lead.view.entries[0].label == "wall · water"
    assert "English only · Did not converge" in said_in(lead)
    press(lead, "2 topics")
    tab.inspector.topics.select_row(1)
    assert tab.inspector.topics.table().rows[1] == (2, "wall · water", 0.3, 1)
    assert tab.source.current == first.quotation
    qtbot.wait(20)
    [shown] = [each for each in tab.board.notes.findChildren(QLabel) if note in each.text()]
    assert shown.visibleRegion().boundingRect().height() >= shown.heightForWidth(shown.width())
