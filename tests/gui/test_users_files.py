"""The window neither destroys the user's files nor gives their folders away."""

import json
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QInputDialog, QLineEdit

from tests.builders import corpus_of
from tests.export.contents import found_in
from yoten.export.clippings import Clipping, Passage
from yoten.export.tables import Table
from yoten.language.parsers import parsers_folder
from yoten.work import finish
from yoten.workspace.importing import import_files
from yoten_gui.dialogs import choosing
from yoten_gui.dialogs.importing.preview import PreviewDialog
from yoten_gui.dialogs.vocabulary import VocabularyDialog
from yoten_gui.tabs.brief.tab import BriefTab
from yoten_gui.tabs.evaluate.tab import EvaluateTab
from yoten_gui.tabs.topics.clusters.tab import ClustersTab
from yoten_gui.widgets import saving
from yoten_gui.widgets.chart import Chart, ChartView, Series
from yoten_gui.widgets.table import ResultTable

COPY, MOVE = Qt.DropAction.CopyAction, Qt.DropAction.MoveAction
TEXTS = ("An apple orchard. Ring Zebulon.", "A lemon grove.", "The station.", "The harbour.")


def shift_drop(widget, data, offered=COPY | MOVE):
    """Return what the drag's source is told at each step, or None if the step was refused."""
    rest = (offered, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    told = []
    for event in (
        QDragEnterEvent(QPoint(5, 5), *rest),
        QDragMoveEvent(QPoint(5, 5), *rest),
        QDropEvent(QPointF(5, 5), *rest),
    ):
        QApplication.sendEvent(widget, event)
        told.append(event.dropAction() if event.isAccepted() else None)
    return told


@pytest.fixture
def dragged(tmp_path):
    (tmp_path / "note.txt").write_text("The room was dirty.")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "note.txt")])
    data.setText(str(tmp_path / "note.txt"))
    return data


def test_a_shift_drop_is_a_copy_even_over_a_text_box(window, session, dragged, settle):
    assert shift_drop(window, dragged, offered=MOVE) == [None] * 3
    assert shift_drop(window, dragged) == [COPY] * 3
    settle()
    assert len(session.corpus) == 1
    box = window.workbench.query_bar.question
    assert shift_drop(box.viewport(), dragged) == [COPY] * 3
    assert box.toPlainText() == ""
    window.session.end_work()


def test_a_box_in_one_of_qts_dialogs_takes_text_but_no_file(show, dragged):
    box = show(QInputDialog()).findChild(QLineEdit)
    assert shift_drop(box, dragged) == [None] * 3
    words = QMimeData()
    words.setText("breakfast")
    shift_drop(box, words, offered=COPY)
    assert box.text() == "breakfast"


@pytest.fixture
def refused(session, show, monkeypatch, settle, warnings_shown):
    """`refused(path)` exports a table and a chart over `path`, and gives the last warning."""

    def export(path):
        before, tab = path.read_bytes(), show(BriefTab(session))
        monkeypatch.setattr(saving, "ask_path", lambda *_: path)
        for view, suffix in zip(views(tab), ("csv", "svg"), strict=True):
            view.export(suffix)
            settle()
            [warning] = warnings_shown()
        assert path.read_bytes() == before
        return warning

    return export


def views(tab):
    table, chart = ResultTable(tab), ChartView(tab)
    table.show_table(Table("Shares", ["Theme", "Share"], [("noise", 0.25)]))
    chart.show_chart(Chart("Trend", "x", "y", [Series("noise", [(0, 1), (1, 2)], 0)]))
    for view in (table, chart):
        view.setParent(tab)
    return table, chart


def test_no_export_replaces_an_imported_file_or_the_project(session, tmp_path, refused):
    (path := tmp_path / "rows.csv").write_text("text,rating\nThe room was dirty.,1\n")
    finish(import_files(session.workspace, [path], "Rows"))
    session.project.save_as(tmp_path / "p.yoten")
    assert "was imported" in refused(path)
    assert "Yoten project" in refused(tmp_path / "p.yoten")


def test_nor_a_file_that_is_only_being_previewed(window, tmp_path, settle, refused):
    (path := tmp_path / "rows.csv").write_text("text,rating\nThe room was dirty.,1\n")
    window.open_paths([tmp_path])
    settle()
    assert "one of the sources" in refused(path)
    window.findChild(PreviewDialog).reject()


def test_nor_a_task_link_or_vocabulary_file(session, show, tmp_path, monkeypatch, refused):
    tasks, links, words = (tmp_path / name for name in ("t.jsonl", "l.csv", "v.txt"))
    tasks.write_text(json.dumps({"documents": ["The river is up."]}))
    links.write_text("apple,lemon,1\n")
    words.write_text("[terms]\nSky Lounge\n")
    show(EvaluateTab(session)).use_task_file(tasks)
    show(ClustersTab(session)).options.set_link_file(str(links))
    monkeypatch.setattr(choosing, "ask_existing", lambda *_: words)
    show(VocabularyDialog(session, None)).import_file()
    assert all("one of the sources" in refused(path) for path in (tasks, links, words))


def test_no_export_holds_unquoted_text_or_folders(session, load, show, exports, settle):
    corpus = load(corpus_of(*TEXTS))
    (links := exports / "pairs.csv").write_text("apple,lemon,1\n")
    brief, clusters = show(BriefTab(session)), show(ClustersTab(session))
    clusters.options.count.setValue(2)
    clusters.options.set_link_file(str(links))
    clusters.run()
    settle()
    damaged = f"The parser in {parsers_folder() / 'en'} cannot be loaded."
    origin = replace(clusters.provenance(), notes=(damaged,))
    passages = (Passage(corpus.documents[0].quote(0, 17)),)
    clusters.add_to_brief(Clipping("Fruit", passages, provenance=origin))
    table, chart = views(brief)
    chart.add_to_brief()
    private, shown = ("Zebulon", exports.name, str(parsers_folder())), ["orchard", "pairs.csv"]
    for suffix, button in brief.export_buttons.items():
        button.click()
        settle()
        assert found_in(exports / f"export.{suffix}", *shown, *private) == shown
    for view, suffix in ((table, "csv"), (table, "xlsx"), (chart, "png"), (chart, "svg")):
        view.export(suffix)
        settle()
        assert not found_in(exports / f"export.{suffix}", *private)
    brief.copy()
    copied = QApplication.clipboard().mimeData()
    text = copied.html() + copied.text()
    QApplication.clipboard().clear()
    assert [each for each in (*shown, *private) if each in text] == shown
