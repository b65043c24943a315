import json
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from tests.builders import corpus_of
from yoten.evaluation.gold import gold_for
from yoten.evaluation.report import EvaluationRequest
from yoten.evaluation.sweeps import Sweep
from yoten.summaries.length import Length
from yoten.workspace.runs import list_runs
from yoten_gui import keys
from yoten_gui.tabs.evaluate.options import Subject
from yoten_gui.tabs.evaluate.tab import EvaluateTab
from yoten_gui.widgets.chart import image_bytes

RIVER = "The river flooded the <b>farms</b>."
TEXTS = (f"The council met on Monday. {RIVER}", "The mayor spoke. The bridge closed for repairs.")
QUICK = {"methods": ("lead", "bm25-mmr"), "length": Length("sentences", 1)}


@pytest.fixture
def tab(session, load, show):
    load(corpus_of(*TEXTS, rating=[1, 5]))
    session.set_query("river")
    made = show(EvaluateTab(session))
    made.options.set_value(EvaluationRequest(**QUICK))
    return made


def click_on(qtbot, text, offset):
    box = next(text.line_boxes(offset, offset + 1))
    qtbot.mouseClick(text.viewport(), Qt.MouseButton.LeftButton, pos=box.center().toPoint())


def test_marking_pasting_and_scoring(tab, session, qtbot, settle, tmp_path):
    dialog = tab.edit_gold()
    settle()
    for offset in (2, 30, 5):  # the first sentence is marked, and then unmarked
        click_on(qtbot, dialog.reader.text, offset)
    dialog.editor.setPlainText(f"{RIVER}\n---\n")
    (path := tmp_path / "reference.txt").write_text(f"{RIVER} ", encoding="utf-16")
    dialog.load([path])
    settle()
    dialog.reject()
    settle()
    gold = gold_for(session.project, session.corpus, "river")
    assert ([each.text for each in gold.sentences], set(gold.references)) == ([RIVER], {RIVER})
    assert "1 gold sentence" in tab.against.text()

    tab.run()
    settle()
    results = tab.results
    assert [row[:2] for row in results.table.table().rows] == [["Lead", 0], ["BM25 with MMR", 1]]
    assert results.statement.text().startswith("BM25 with MMR does best on ROUGE-2 F.")
    assert "ROUGE by words" in results.chart.caption.text()
    assert len(results.everything.table().rows) == 38
    results.everything.row_activated.emit(1)
    assert results.chart.chart.title == "TSC3 coverage by method"
    results.summaries.select_row(1)
    results.sentences.view.choose(0)
    assert tab.source.text.current_text() == RIVER


def test_gold_belongs_to_its_question_and_can_be_copied(tab, session, settle):
    dialog = tab.edit_gold()
    dialog.editor.setPlainText("One.\n---\nTwo.")
    dialog.accept()
    session.project.rename_corpus("Reviews", "News")
    session.refresh_corpora("News")
    session.set_query("floods")
    assert tab.request().references == ()
    dialog = tab.edit_gold()
    dialog.copy_menu.actions()[0].trigger()
    dialog.accept()
    settle()
    assert tab.request().references == ("One.", "Two.")


def test_saved_questions_are_marked_judged_listed_and_reopened(tab, session, settle):
    tab.options.subject.set_value(Subject.SAVED)
    tab.run()
    assert "No question is saved" in tab.notice.message.text()
    for text in ("river", "bridge", " river ", "mayor"):
        session.project.add_query(text)
    tab.saved_menu.aboutToShow.emit()
    assert len(tab.saved_menu.actions()) == 3
    for query, reference in (("river", RIVER), ("bridge", "The bridge closed for repairs.")):
        dialog = tab.edit_gold(query)
        dialog.editor.setPlainText(reference)
        dialog.accept()
        settle()
    assert tab.against.text() == "3 saved questions · 1 with nothing to judge against"

    tab.run()
    settle()
    assert any(note.startswith("“mayor”: With no reference") for note in tab.notes.texts)
    chart = tab.results.chart.chart
    assert chart.title == "ROUGE-2 F by method"
    assert chart.subtitle.startswith("Reviews") and "2 of 3 saved questions" in chart.subtitle
    assert image_bytes(chart, "png") != image_bytes(replace(chart, subtitle=""), "png")
    tab.results.views.setCurrentIndex(5)
    rows = tab.results.every_score.table().rows
    assert ["bridge", "BM25 with MMR", "tuned", 0, "ROUGE-2 F", 1, ""] in rows

    shown, [run] = tab.shown, list_runs(session.workspace)
    tab.options.set_value(EvaluationRequest())
    tab.open_run(run.id)
    settle()
    assert (tab.shown, tab.request(), run.title) == (shown, shown[0], "3 saved questions")


def test_a_task_file_is_run_saved_and_reopened(tab, session, settle, tmp_path):
    path = tmp_path / "tasks.jsonl"
    path.write_text("{")
    tab.use_task_file(path)
    tab.run()
    settle()
    assert "tasks.jsonl, line 1" in tab.notice.message.text()

    path.write_text(json.dumps({"documents": TEXTS, "query": "river", "references": [RIVER]}))
    tab.run()
    settle()
    shown, [run] = tab.shown, list_runs(session.workspace)
    tab.use_task_file(None)
    path.unlink()
    tab.open_run(run.id)
    settle()
    assert (tab.shown, tab.task_file, tab.stale) == (shown, path, "")


def test_a_sweep_is_plotted_as_it_comes_and_kept_when_stopped(tab, session, qtbot, settle):
    sweep = Sweep("topics", tuple(range(2, 30)))
    tab.options.set_value(EvaluationRequest(methods=("word-lda", "lead"), seeds=100, sweep=sweep))
    tab.run()
    qtbot.waitUntil(lambda: tab.shown is not None, timeout=180_000)
    assert tab.busy
    assert [len(each.points) for each in tab.results.chart.chart.series] == [28, 28]
    qtbot.waitUntil(tab.updatesEnabled)
    image, colour = tab.results.chart.draw().grab().toImage(), keys.colour(keys.of_method("lead"))
    pixels = ((x, y) for x in range(image.width() // 2) for y in range(image.height()))
    assert any(image.pixelColor(x, y) == colour for x, y in pixels)
    tab.stop()
    settle()
    stopped, [run] = tab.shown[1], list_runs(session.workspace)
    assert stopped.seeds < 100
    assert "stopped" in stopped.notes[-1]
    tab.options.set_value(EvaluationRequest())
    tab.open_run(run.id)
    settle()
    assert (tab.shown[1], tab.options.sweep.setting.value()) == (stopped, "topics")


def test_the_scale_survives_a_change_of_measure(tab, settle):
    tab.options.set_value(EvaluationRequest(methods=QUICK["methods"]))
    tab.run()
    settle()
    plot = tab.results.chart.draw()
    for row in (4, 1):  # seconds, which are well under one; then redundancy
        tab.results.everything.row_activated.emit(row)
        plot.grab()
    assert plot.plotItem.getAxis("bottom").autoSIPrefixScale == 1


def test_an_experiment_is_one_choice(tab, settle):
    actions = {each.text(): each for each in tab.experiments.actions()}
    actions["Summaries, by number of topics"].trigger()
    request = tab.request()
    assert tab.busy
    assert (request.preset, request.seeds, request.sweep.parsed(request)) == (
        "published",
        20,
        (5, 10, 20, 50),
    )
    assert request.settings_of("word-lda").relevance == 0.5
    actions["Search, by similarity measure"].trigger()
    settle()
    assert "To judge a search" in tab.notice.message.text()
    assert tab.options.relevant.isVisible()


def test_cross_validation_shows_the_settings_of_each_fold(tab, settle, tmp_path):
    task = {"documents": list(TEXTS), "query": "river", "references": [RIVER]}
    (path := tmp_path / "tasks.jsonl").write_text("\n".join([json.dumps(task)] * 2))
    tab.use_task_file(path)
    tab.options.folds.set_value(2)
    tab.options.sweep.set_value(Sweep("relevance", (0.5, 0.9)))
    tab.run()
    settle()
    assert tab.results.views.isTabVisible(4)
    rows = tab.results.folds.table().rows
    assert rows == [["BM25 with MMR", fold, 1, "relevance = 0.5"] for fold in (1, 2)]
    tab.restore(request := tab.shown[0])
    assert tab.request() == request
