import pytest

from tests.builders import corpus_of
from yoten.clusters.links import Link
from yoten.clusters.own_links import links_in
from yoten_gui.tabs.topics.clusters.tab import ClustersTab

TEXTS = ["An apple orchard.", "A lemon grove.", "The train station.", "The ferry harbour."] * 2


@pytest.fixture
def tab(session, load, show, settle):
    load(corpus_of(*TEXTS, kind=list("aabbaabb")))
    opened = show(ClustersTab(session))
    settle()
    opened.options.count.setValue(4)
    opened.options.label.set_value("kind")
    opened.run()
    settle()
    return opened


def test_a_cluster_shows_its_words_documents_and_scores(tab, settle):
    tab.clusters.select_row(tab.shown[1].assignments["d1"] - 1)
    assert tab.words.table().rows == [("lemon", 1, 0), ("grove", 1, 0)]
    assert [entry.quotation.document for entry in tab.documents.view.entries] == ["d1", "d5"]
    assert tab.source.current.text == "A lemon grove."
    assert tab.scores.table().rows[0][4:] == (1, 0.5)
    assert tab.curve.chart.series[0].points == tab.shown[1].convergence
    tab.words.select_row(1)
    settle()
    assert (tab.source.current.text, tab.context.found.count) == ("grove", 2)


def test_links_are_edited_kept_and_used(tab, session, settle):
    dialog = tab.edit_links()
    for first, second in (("apple", "lemon"), ("train", "ferry"), ("apple", "train")):
        dialog.first.setText(first)
        dialog.second.setText(second)
        dialog.together.click()
        settle()
    dialog.apart.click()
    settle()
    assert "two different words" in dialog.problem.text()
    dialog.listed.setCurrentRow(2)
    dialog.remove()
    dialog.reject()
    settle()
    assert links_in(session.project) == (Link("apple", "lemon"), Link("train", "ferry"))
    assert "links have changed" in tab.notes.texts[-1]
    tab.options.count.setValue(2)
    tab.run()
    settle()
    assert tab.clusters.caption.text() == "8 documents · 2 links · F 1.000"


def test_a_name_is_saved_exported_and_sent_to_compare(tab, session, settle, qtbot, exports):
    tab.rename(2, "<b>Mine</b>")
    settle()
    shown, run_id = tab.shown, tab.run_id
    tab.reset()
    tab.options.count.setValue(9)
    tab.open_run(run_id)
    settle()
    assert (tab.shown, tab.request()) == (shown, shown[0])
    tab.clusters.select_row(1)
    with qtbot.waitSignal(session.tab_requested) as request:
        tab.summarise()
    assert request.args == ["compare", True]
    assert session.scope.describe() == "Cluster 2: <b>Mine</b>"
    assert session.scope.documents == shown[1].clusters[1].documents
    tab.export_assignments()
    settle()
    assert (exports / "export.xlsx").stat().st_size


def test_the_curve_is_live_and_the_fit_can_be_stopped(tab, settle, monkeypatch, exports):
    monkeypatch.setattr("yoten.models.plsi._has_settled", lambda *_: False)
    tab.options.form.set_value(tab.options.form.value().changed({"iterations": 10_000}))
    tab.job.plotted.connect(lambda: seen.append(tab.live.isVisible()) or tab.stop())
    seen = []
    tab.run()
    settle()
    assert seen == [True]
    assert tab.live.points[0][0] == 1
    assert (tab.shown, tab.notice.title.text(), tab.live.isVisible()) == (None, "Stopped", True)
    tab.live.export("svg")
    settle()
    assert "Log-likelihood" in (exports / "export.svg").read_text()
    tab.reset()
    assert not tab.live.isVisible()


def test_a_malformed_link_file_and_a_tiny_corpus_say_why(tab, settle, tmp_path):
    (path := tmp_path / "links.csv").write_text("apple,lemon,much\n")
    tab.options.set_link_file(str(path))
    tab.run()
    settle()
    assert "links.csv: Row 1" in tab.notice.message.text()
    tab.options.set_link_file("")
    tab.options.count.setValue(9)
    tab.run()
    settle()
    assert "the scope has 8" in tab.notice.message.text()
