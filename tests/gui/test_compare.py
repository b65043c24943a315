import dataclasses
import threading
import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from tests.builders import corpus_of
from tests.gui.test_widgets import pixels_of
from yoten.corpus.documents import Corpus, Document
from yoten.opinions.question import Question
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.length import Length
from yoten.summaries.registry import METHODS
from yoten.work import Progress, at_once, finish
from yoten.workspace.runs import list_runs
from yoten_gui import jobs, keys
from yoten_gui.tabs.compare import tab as compare_tab

LEFT = Qt.MouseButton.LeftButton
REVIEWS = (
    "😊😊朝食の種類が少なかった。\r\n部屋は広くて快適でした。",
    "朝食は種類が少なくて残念でした。温泉はとても良かったです。",
    "朝食がとても美味しかったです。駅から近くて便利でした。",
    "朝食会場が混雑していて残念でした。スタッフの対応は丁寧でした。",
    "部屋が狭くて残念でした。朝食の種類が豊富で良かったです。",
    "温泉が広くて気持ち良かったです。駐車場が遠くて不便でした。",
)
QUICK = CompareRequest(methods=("bm25-mmr", "lexrank"), length=Length("sentences", 2))


@pytest.fixture
def tab(window, load):
    load(corpus_of(*REVIEWS, language="ja", rating=[2, 3, 5, 2, 3, 4]))
    window.workbench.current.options.set_value(QUICK)
    return window.workbench.current


@pytest.fixture
def ask(session, settle):
    def run(query=""):
        session.summarise(query=query)
        settle()

    return run


@pytest.fixture
def held(monkeypatch):
    """Makes LexRank draw a rising curve until the event that this gives is set."""
    release, method = threading.Event(), METHODS["lexrank"]

    def fit(*arguments):
        step = 0
        while not release.wait(0.005):
            step += 1
            yield Progress("Fitting", point=(step, step))
        return (yield from method.fit(*arguments))

    monkeypatch.setitem(METHODS, "lexrank", dataclasses.replace(method, fit=fit))
    return release


def press(within, text):
    [found] = [b for b in within.findChildren(QPushButton) if b.isVisible() and text in b.text()]
    found.click()


def spans(column):
    return [entry.quotation.span for entry in column.view.entries]


def test_the_columns_show_what_the_engine_gives_and_who_agrees(tab, session, ask):
    request = CompareRequest(
        "温泉と駐車場", fast_events=True, length=Length("sentences", 3), seed=7
    )
    tab.options.set_value(request)
    ask(request.query)
    expected = finish(compare(session.workspace, session.corpus, request))
    assert tab.shown == (request, expected)
    assert tab.columns.horizontalScrollBar().maximum() == 0
    for column, summary in zip(tab.columns, expected.summaries, strict=True):
        assert spans(column) == [sentence.span for sentence in summary.sentences] != []
        for entry in column.view.entries:
            holders = [c for c in tab.columns.in_view if entry.quotation.span in spans(c)]
            assert entry.keys == [each.key for each in holders]


def test_a_slow_method_draws_its_curve_holds_up_no_other_and_stops(
    tab, window, held, qtbot, settle
):
    run_button = window.workbench.query_bar.run_button
    quick, slow = (tab.columns.of(method) for method in QUICK.methods)
    run_button.click()
    qtbot.waitUntil(lambda: bool(quick.summary and slow.graph.isVisible()), timeout=60_000)
    qtbot.waitUntil(lambda: len(slow.graph.points) > 20)
    assert len(pixels_of(slow.graph.grab().toImage(), keys.colour(slow.key))[0]) > 30
    assert run_button.text() == "Stop"
    run_button.click()
    settle()
    assert (run_button.text(), slow.notice.title.text(), slow.summary) == ("Run", "Stopped", None)
    held.set()
    press(slow, "Continue")
    settle()
    assert len(spans(slow)) == 2
    assert len(list_runs(tab.session.workspace)) == 1
    assert slow.enlarge().draw().plotItem.getAxis("bottom").labelText == "Iteration"


def test_running_again_during_a_long_job_shows_only_the_new_run(tab, session, held, qtbot, settle):
    session.summarise(query="駐車場")
    qtbot.waitUntil(tab.columns.of("lexrank").graph.isVisible, timeout=60_000)
    session.summarise(query="スタッフ")
    held.set()
    settle()
    fresh = dataclasses.replace(QUICK, query="スタッフ")
    expected = finish(compare(session.workspace, session.corpus, fresh))
    assert tab.shown == (fresh, expected)


def test_quitting_during_a_long_job_joins_it(tab, window, held, qtbot):
    tab.run()
    qtbot.waitUntil(tab.columns.of("lexrank").graph.isVisible, timeout=60_000)
    window.close()
    assert jobs.active() == 0
    steps = len(tab.columns.of("lexrank").graph.points)
    time.sleep(0.1)
    QApplication.processEvents()
    assert len(tab.columns.of("lexrank").graph.points) == steps


def test_a_highlight_finds_its_card_and_any_sentence_is_explained(tab, ask, qtbot, settle):
    ask("駐車場")
    column, text = tab.columns.of("bm25-mmr"), tab.source.text
    [row] = [n for n, entry in enumerate(column.view.entries) if "駐車場" in entry.quotation.text]
    chosen = column.view.entries[row].quotation
    tab.show_source(chosen)
    QApplication.processEvents()

    def click(start, end):
        box = next(text.line_boxes(start, end))
        qtbot.mouseClick(text.viewport(), LEFT, pos=box.center().toPoint())
        settle()

    click(chosen.start, chosen.end)
    assert column.view.currentIndex().row() == row
    reasons = tab.inspector.why.explanation.reasons
    assert (reasons.chosen, reasons.rank) == (True, 1)
    name, gain = reasons.parts[0]
    lines = tab.inspector.why.page.toPlainText().splitlines()
    assert float(lines[lines.index(name) + 1]) == pytest.approx(gain, rel=0.01)

    click(0, 3)
    assert text.current_text() == "温泉が広くて気持ち良かったです。"
    tab.inspector.why.method.set_value("lexrank")
    tab.inspector.why.method.activated.emit(1)
    settle()
    assert (
        tab.inspector.why.explanation.method,
        tab.inspector.why.explanation.quotation.start,
    ) == ("lexrank", 0)


def test_rejecting_and_pinning_refill_and_are_saved(tab, session, ask, settle):
    ask()
    column = tab.columns.of("lexrank")
    first = spans(column)
    column.view.choose(0)
    settle()
    tab.inspector.why.reject.click()
    settle()
    assert first[0] not in spans(column)
    assert len(spans(column)) == 2
    assert tab.inspector.why.reject.isChecked()
    tab.inspector.why.pin.click()
    settle()
    assert (column.summary.pinned, column.summary.rejected) == ((first[0],), ())
    run_id = tab.run_id
    ask("駅")
    session.open_run("compare", run_id)
    settle()
    assert session.query == ""
    assert column.view.entries[spans(column).index(first[0])].detail == "Pinned"
    column.restore_requested.emit()
    settle()
    assert (spans(column), column.summary.pinned) == (first, ())


def test_a_stale_run_still_shows_its_quotations(tab, session, load, ask, settle):
    ask("駐車場")
    column, run_id = tab.columns.of("bm25-mmr"), tab.run_id
    quoted = [entry.quotation for entry in column.view.entries]
    session.project.remove_corpus("Reviews", keep_quotations=True)
    load(corpus_of(*REVIEWS, language="ja"), "Another")
    session.open_run("compare", run_id)
    settle()
    assert [entry.quotation for entry in column.view.entries] == quoted
    assert column.isVisible()
    assert session.corpus is None
    assert any("have changed" in note for note in tab.notes.texts)
    column.view.choose(0)
    assert tab.source.text.current_text() == quoted[0].text
    assert "have changed" in tab.inspector.why.page.placeholderText()


def test_a_stale_run_is_not_rewritten_by_a_pin(tab, session, ask, settle, add_stop_word):
    ask()
    run_id, before = tab.run_id, tab.shown
    add_stop_word("朝食")
    session.open_run("compare", run_id)
    settle()
    column = tab.columns.of("lexrank")
    tab.inspector.reject(column, spans(column)[0])
    settle()
    assert tab.shown == before


def test_a_run_of_another_version_is_marked_and_never_explained_or_refilled(
    tab, session, ask, settle, monkeypatch
):
    ask()
    run_id, before = tab.run_id, tab.shown
    monkeypatch.setattr("yoten.workspace.runs.ALGORITHMS_VERSION", "next")
    session.open_run("compare", run_id)
    settle()
    assert any("Another version" in note for note in tab.notes.texts)
    column = tab.columns.of("lexrank")
    column.view.choose(0)
    assert "Another version" in tab.inspector.why.page.placeholderText()
    tab.inspector.reject(column, spans(column)[0])
    settle()
    assert tab.shown == before


def test_chips_edit_the_question_and_switch_it_off(tab, ask, settle):
    tab.options.set_value(dataclasses.replace(QUICK, methods=("blend",)))
    ask("朝食について何が不満か")
    question = tab.shown[1].question
    assert (question.subjects, question.polarity) == (("朝食",), "negative")
    tab.chips.change_subject("朝食", "駐車場")
    settle()
    texts = {entry.quotation.text for column in tab.columns for entry in column.view.entries}
    assert texts == {"駐車場が遠くて不便でした。"}
    press(tab.chips, "Switch off")
    settle()
    assert (tab.shown[0].question, tab.shown[1].question) == (Question(), None)
    press(tab.chips, "Switch on")
    settle()
    assert tab.shown[1].question == question
    ask("駅")
    assert not tab.chips.isVisible()


def test_a_count_opens_as_many_documents_as_it_says(tab, ask, settle):
    tab.options.length.set_value(Length("sentences", 3))
    ask("朝食について何が不満か")
    view, listed = tab.columns.of("lexrank").view, tab.inspector.documents.view
    entry = next(entry for entry in view.entries if "種類" in entry.quotation.text)
    assert entry.links[0].text == "about 2 say so ★2.5: “朝食の種類が少なかった”"
    entry.links[0].open()
    assert listed.isVisible()
    assert [each.quotation.document for each in listed.entries] == ["d0", "d1"]
    listed.choose(1)
    assert tab.source.text.current_text() == "朝食は種類が少なくて残念でした。"


def test_a_summary_goes_to_the_brief_with_how_it_was_made(tab, ask, clippings):
    tab.options.seed.set_value(3)
    ask("駐車場")
    column = tab.columns.of("bm25-mmr")
    column.add_to_brief()
    [clipping] = clippings
    made = clipping.provenance
    assert [passage.quotation.span for passage in clipping.passages] == spans(column)
    assert (made.corpus, made.query, made.seed, made.run) == ("Reviews", "駐車場", 3, tab.run_id)
    used = {(f"bm25-mmr.{name}", str(value)) for name, value in column.summary.settings.items()}
    assert used | {("preset", "tuned")} <= set(made.settings)


def test_an_impossible_request_names_the_cause(tab, ask):
    tab.options.set_value(dataclasses.replace(QUICK, methods=()))
    ask()
    assert tab.notice.isVisible()
    assert tab.notice.message.text() == "Choose at least one method."


def test_settings_are_kept_as_changes_to_the_preset(tab):
    request = CompareRequest(preset="published", settings={"word-lda": {"topics": 17}})
    tab.options.set_value(request)
    assert tab.options.value() == request
    word_lda = tab.options.methods["word-lda"]
    word_lda.fold.click()
    assert word_lda.form.editors["topics"].value() == 17
    word_lda.form.editors["topics"].stepUp()
    assert tab.options.value().settings == {"word-lda": {"topics": 18}}
    tab.options.preset.set_value("tuned")
    tab.options.preset.activated.emit(0)
    assert word_lda.form.value() == METHODS["word-lda"].presets["tuned"]
    assert not tab.options.value().settings


def test_a_mixed_corpus_says_what_was_left_out_and_can_be_switched(tab, window, load, ask, settle):
    switch = window.workbench.query_bar.language
    assert not switch.isVisible()
    english = Document("e", "The river rose over the wall at night.", "en")
    load(Corpus([*corpus_of(*REVIEWS, language="ja"), english]), "Mixed")
    ask()
    assert switch.isVisible()
    assert "1 document in English was left out" in tab.board.notes.texts[0]
    assert tab.columns.of("lexrank").conditions.text() == "Japanese only"
    switch.set_value("en")
    switch.activated.emit(switch.currentIndex())
    settle()
    assert spans(tab.columns.of("lexrank")) == [("e", 0, len(english.text))]


def test_a_missing_parser_fails_one_column_and_offers_itself(
    tab, load, ask, settle, monkeypatch, tmp_path
):
    asked = []
    monkeypatch.setenv("YOTEN_PARSERS", str(tmp_path))
    monkeypatch.setattr(
        compare_tab, "install_parsers", lambda wanted: at_once(lambda: asked.extend(wanted))
    )
    load(corpus_of("The river rose over the wall. The town was flooded for days."), "News")
    tab.options.set_value(dataclasses.replace(QUICK, methods=("event-lda", "lead")))
    ask()
    assert len(spans(tab.columns.of("lead"))) == 2
    press(tab.columns.of("event-lda"), "Install the parser")
    settle()
    assert asked == ["en"]


def test_fast_events_are_offered_when_parsing_would_take_minutes(tab, monkeypatch, qtbot, settle):
    method = METHODS["event-lda"]

    def fit(material, *rest):
        while not material.fast_events:
            time.sleep(0.005)
            yield Progress("Finding events")
        return (yield from method.fit(material, *rest))

    monkeypatch.setitem(METHODS, "event-lda", dataclasses.replace(method, fit=fit))
    monkeypatch.setattr(compare_tab, "estimated_seconds", lambda *_: 600)
    monkeypatch.setattr(compare_tab, "OFFER_AFTER_MS", 0)
    tab.options.set_value(dataclasses.replace(QUICK, methods=("event-lda",)))
    tab.run()
    qtbot.waitUntil(
        lambda: "Finding events may take 10 minutes." in tab.notes.texts, timeout=60_000
    )
    QApplication.processEvents()
    press(tab.notes, "Use fast events")
    settle()
    assert tab.shown[0].fast_events
    assert spans(tab.columns.of("event-lda"))


def test_the_tab_key_goes_through_the_window_in_reading_order(tab, window, ask, qtbot, settle):
    ask("駐車場")
    tab.answers.views[0].choose(0)
    settle()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    window.focus_question()
    bar, visited = window.workbench.query_bar, []
    for _ in range(32):
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        visited.append(QApplication.focusWidget())
    lists = [column.view for column in tab.columns]
    wanted = [
        tab.options.length.number,
        bar.run_button,
        tab.board.switch,
        *tab.answers.views,
        *lists,
        tab.source.text,
        tab.inspector.why.page,
    ]
    assert [each for each in dict.fromkeys(visited) if each in wanted] == wanted
