import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QPushButton

from tests.builders import corpus_of
from tests.planted import THEMES, ids_of, planted
from yoten.corpus.scope import Scope
from yoten.workspace.runs import list_runs
from yoten_gui import keys
from yoten_gui.tabs.topics import modelling
from yoten_gui.tabs.topics.tab import TopicsTab


@pytest.fixture
def tab(session, load, show):
    load(planted())
    made = show(TopicsTab(session))
    made.form.set_value(made.form.value().changed({"topics": 3, "iterations": 60}))
    return made


@pytest.fixture
def found(tab, settle):
    tab.run()
    settle()
    return tab


def test_a_topic_leads_to_its_words_and_text(found, settle):
    assert [row[0] for row in found.table.table().rows] == [1, 2, 3]
    found.views.map.point_clicked.emit(1, 0)
    assert "came back in 10 of 10 runs" in found.features.about.text()
    assert found.source.document.id in ids_of(planted(), "farm")
    assert found.source.text.current_text() == found.topic.sentences[0].text
    found.features.slider.setValue(0)
    words = [row[0] for row in found.features.table().rows]
    assert set(words[:8]) == set(THEMES["farm"])
    found.features.select_row(words.index("goat"))
    settle()
    assert found.quotations.title.text() == "goat"
    assert "goat" in found.source.text.current_text()


def test_the_topics_fit_a_small_screen_and_export_with_their_words(found):
    assert found.table.view.horizontalScrollBar().maximum() == 0
    assert found.table.table().columns[-1] == "Words"


def test_a_stopped_fit_leaves_its_curve_to_export(tab, settle, exports):
    tab.form.set_value(tab.form.value().changed({"iterations": 10_000}))
    tab.job.plotted.connect(tab.stop)
    tab.run()
    settle()
    assert (tab.shown, tab.live.isVisible()) == (None, True)
    tab.live.export("png")
    settle()
    assert (exports / "export.png").read_bytes().startswith(b"\x89PNG")


def test_a_renamed_topic_is_one_thing_everywhere(found, session, settle, exports, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("<b>Songs</b>", True))
    found.table.view.sortByColumn(2, Qt.SortOrder.AscendingOrder)
    found.table.select_row(2)
    found.ask_name()
    assert found.table.table().rows[0][:2] == (3, "<b>Songs</b>")
    model = found.table.view.model()
    mark = model.index(0, 0).data(Qt.ItemDataRole.DecorationRole)
    assert mark.pixmap(48).toImage() == keys.icon(2).pixmap(48).toImage()
    for series in (found.views.map.chart.series[2], found.views.shares.chart.series[0]):
        assert (series.name, series.key) == ("3. <b>Songs</b>", 2)
    found.table.export("csv")
    settle()
    lines = (exports / "export.csv").read_text(encoding="utf-8-sig").splitlines()
    assert lines[1].startswith("3,<b>Songs</b>,")

    (run,) = list_runs(session.workspace)
    found.reset()
    found.open_run(run.id)
    settle()
    assert [(t.given_name, t.returns) for t in found.shown[1].topics][2] == ("<b>Songs</b>", 10)


def test_summarise_these_sends_the_topic_to_compare(found, session, qtbot):
    found.table.select_row(1)
    with qtbot.waitSignal(session.tab_requested) as asked:
        found.summarise()
    assert asked.args == ["compare", True]
    assert set(session.scope.documents) == ids_of(planted(), "farm")


def test_suggest_k_sets_the_number_and_explains(tab, settle):
    tab.count.setValue(12)
    tab.suggest()
    settle()
    assert tab.count.value() == len(tab.shown[1].topics) == 3
    assert "Try 3 topics." in " ".join(tab.notes.texts)
    assert tab.views.fit.chart.title == "Coherence"
    tab.views.measure.activated.emit(0)  # drawn again, a coherence of 0.6 must not read 600
    assert tab.views.fit.draw().plotItem.getAxis("left").autoSIPrefixScale == 1
    assert [value for name, value in tab.provenance().settings if "(K)" in name] == ["3"]


def test_fstm_shows_its_sparsity_and_groups_have_a_table(tab, settle):
    tab.model.set_value("fstm")
    tab.run()
    settle()
    assert [series.name for series in tab.views.fit.chart.series] == ["θ", "β"]
    assert [row[0] for row in tab.views.share_table.table().rows] == list(THEMES)


def test_stop_an_empty_scope_and_a_tiny_corpus(tab, session, load, settle):
    tab.run()
    tab.stop()
    settle()
    assert (tab.shown, tab.notice.title.text()) == (None, "Stopped")
    session.set_scope(Scope(("price>99",)))
    tab.run()
    settle()
    assert "No document is in the scope" in tab.notice.message.text()
    load(corpus_of("One sentence."), "Tiny")
    tab.run()
    settle()
    assert "too little text" in tab.notice.message.text()


def test_fast_events_are_offered_for_a_long_parse(tab, load, settle, monkeypatch):
    monkeypatch.setattr(modelling, "estimated_seconds", lambda *_: 600)
    load(corpus_of("部屋が広い。", "駅が近い。", language="ja"), "Long")
    tab.model.set_value("event-lda")
    tab.run()
    assert tab.notes.texts == ["Finding events may take 10 minutes."]
    tab.notes.findChild(QPushButton).click()
    settle()
    assert tab.shown[0].fast_events


def test_a_missing_parser_is_offered(tab, settle, monkeypatch, tmp_path):
    monkeypatch.setenv("YOTEN_PARSERS", str(tmp_path))
    tab.model.set_value("event-lda")
    tab.run()
    settle()
    assert "parser" in tab.notice.message.text()
    assert tab.notice.findChildren(QPushButton)[-1].text() == "Install the parser"
