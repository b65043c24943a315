"""Fields, citations and the grid, in the window. The texts are model-written."""

import csv

import pytest
from PySide6.QtWidgets import QApplication

from yoten.answers.face import Answer, Grid
from yoten.corpus.documents import Document, Origin
from yoten.project.project import Project
from yoten_gui import theme
from yoten_gui.dialogs import fields
from yoten_gui.dialogs.fields import FieldsDialog
from yoten_gui.tabs.compare.grid.cells import Cells

SPEECHES = {
    "Green/Ito.txt": "The library should stay open on Sundays. Buses must reach the hospital.",
    "Blue/Sato.txt": "The stadium costs more than the town can pay.",
}
INTERVIEW = """Interviewer: How do you get to work?
Ann: I take the bus. It is slow in winter.
Interviewer: And the trains?
Ann: Never on time."""


@pytest.fixture
def speeches(session, window, load, tmp_path):
    session.set_project(Project.create(tmp_path / "study.yoten"))
    return load(
        [Document(name, text, "en", origin=Origin(name)) for name, text in SPEECHES.items()]
    )


@pytest.fixture
def set_fields(window, settle):
    def run(way, name="", value=""):
        tab = window.workbench.show_tab("documents")
        settle()
        tab.table.clearSelection()  # selectRow toggles if an earlier test left Ctrl held
        tab.table.selectRow(0)
        tab.set_fields()
        dialog = next(each for each in tab.findChildren(FieldsDialog) if each.isVisible())
        dialog.way.set_value(way)
        dialog.name.setEditText(name)
        dialog.value.setText(value)
        if way == "table":
            dialog.choose_table()
        dialog.apply()
        settle()
        return dialog

    return run


def metadata(session):
    return [dict(each.metadata) for each in session.corpus]


def toggle(menu, text):
    menu.fill()
    next(each for each in menu.actions() if each.text() == text).trigger()


def test_fields_are_set_in_each_way(session, speeches, set_fields, tmp_path, monkeypatch):
    (table := tmp_path / "people.csv").write_text("file,seats\nIto,3\nSato,12\n")
    monkeypatch.setattr(fields, "ask_existing", lambda *_: table)
    set_fields("value", "role", "leader")
    set_fields("file", "speaker")
    set_fields("folders", "party")
    set_fields("table")
    assert metadata(session) == [
        {"role": "leader", "speaker": "Ito", "party": "Green", "seats": 3},
        {"speaker": "Sato", "party": "Blue", "seats": 12},
    ]
    set_fields("value", "Role", "")
    assert "role" not in metadata(session)[0]


def test_the_dialog_stays_open_and_says_what_is_wrong(session, speeches, set_fields):
    dialog = set_fields("file", " ")
    assert dialog.isVisible()
    assert dialog.problem.text() == "A name cannot be empty."
    assert metadata(session) == [{}, {}]
    dialog.reject()


def test_from_files_to_a_brief_on_who_said_what(
    session, window, speeches, set_fields, settle, exports, no_models
):
    def brief():
        window.workbench.tab("brief").copy()
        return QApplication.clipboard().text()

    set_fields("folders", "party")
    set_fields("file", "speaker")
    session.project.add_query("library")
    session.set_query("stadium\nlibrary")
    grid = window.workbench.show_tab("grid")
    grid.run()
    settle()
    assert (grid.grid.questions, grid.grid.groups) == (["library", "stadium"], ["Ito", "Sato"])
    assert grid.cells.item(0, 1).text() == "No answer found"
    assert not grid.asked_before.texts
    grid.cells.setCurrentCell(1, 1)
    assert grid.source.current.text == SPEECHES["Blue/Sato.txt"]
    grid.add_grid()
    assert "No answer found from: Sato" in brief()
    assert "Sato · Blue/Sato.txt" in brief()
    assert "Sato.txt, Blue" not in brief()

    toggle(grid.cite.menu(), "party")
    settle()
    assert grid.sources.view.entry(0).citation == "Blue/Sato.txt, Blue"
    grid.sources.add_to_brief()
    grid.export("csv")
    settle()
    with (exports / "export.csv").open(encoding="utf-8-sig") as file:
        assert list(csv.reader(file))[2][4].startswith("Blue/Sato.txt, Blue")

    path = session.project.path
    session.set_project(Project.in_memory())
    session.set_project(Project.open(path))
    settle()
    assert brief().count("Sato.txt, Blue") == 2
    session.open_run("grid", session.project.runs()[0].id)
    settle()
    assert grid.cells.item(1, 1).text().startswith("The stadium costs")
    toggle(grid.cite.menu(), "party")
    settle()
    assert "Sato.txt, Blue" not in brief()


def test_the_source_leads_from_a_question_to_its_reply_and_back(window, load, settle):
    [document] = load([Document("talk", INTERVIEW, "en")])
    source = window.workbench.show_tab("documents").source
    settle()
    assert source.exchange.isHidden()
    source.open(document.quote(13, 36))
    settle()
    assert source.exchange.question.isHidden()
    source.exchange.reply.click()
    settle()
    assert source.current.text == "Ann: I take the bus. It is slow in winter."
    source.exchange.question.click()
    assert source.current.text == "Interviewer: How do you get to work?"
    settle()


def test_the_grids_grey_follows_the_theme(show):
    cells = show(Cells())
    cells.show_grid(Grid("party", (Answer("Why?", "none", (), group="Green"),)), lambda _: None)
    try:
        theme.apply(QApplication.instance(), theme.DARK)
        assert cells.item(0, 0).foreground().color().name() == theme.DARK.muted
    finally:
        theme.apply(QApplication.instance(), theme.LIGHT)
