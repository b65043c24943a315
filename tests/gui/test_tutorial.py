"""The walk of docs/tutorial.md, by mouse and keyboard. Only the file dialog is stood in for."""

import csv
from collections import defaultdict
from pathlib import Path

import docx
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from tests.builders import corpus_of
from tests.test_manual import blocks
from yoten.workspace.runs import list_runs
from yoten.workspace.samples import samples

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"
QUESTION = "客は何が不満か"


def test_from_the_sample_to_a_word_file_on_what_guests_dislike(window, qtbot, settle, exports):
    def click(text):
        widgets = window.findChildren(QAbstractButton) + window.findChildren(QLabel)
        target = next(each for each in widgets if each.isVisible() and each.text() == text)
        qtbot.mouseClick(target, Qt.MouseButton.LeftButton)

    def turn_to(title, bar=window.workbench.tab_bar):
        place = [bar.tabText(index) for index in range(bar.count())].index(title)
        qtbot.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(place).center())
        return window.workbench.current

    assert QUESTION in TUTORIAL.read_text(encoding="utf-8")
    click("Overview")
    qtbot.waitUntil(lambda: window.session.corpus is not None, timeout=60_000)
    window.workbench.current.stop()  # the tutorial does not wait for the summaries either
    turn_to("Points")
    opinions = turn_to("Subjects", window.workbench.navigation.page_bar)
    window.workbench.query_bar.question.insertPlainText(QUESTION)
    qtbot.keyClick(window.workbench.query_bar.question, Qt.Key.Key_Return)
    settle()
    click("Add findings to brief")
    brief = turn_to("Brief")
    click("DOCX…")
    settle()

    exported = docx.Document(exports / "export.docx")
    styled = defaultdict(list)
    for paragraph in exported.paragraphs:
        styled[paragraph.style.name].append(paragraph.text)
    assert styled["Title"] == [QUESTION]
    assert "60 documents were analysed" in styled["Methods"][0]

    on_screen = opinions.themes_page.subjects.table().rows
    rows = [[cell.text for cell in row.cells] for row in exported.tables[0].rows[1:]]
    assert rows == [[str(cell) for cell in row] for row in on_screen]
    assert len(styled["Tally"]) == 5
    for title, tally in zip(styled["Heading 2"][1:], styled["Tally"], strict=True):
        assert title.startswith("Complaints about")
        assert opinions.themes_page.subjects.open_titled(title)
        assert tally.startswith(opinions.statements.caption.text())

    with samples()[0].path.open(encoding="utf-8-sig", newline="") as file:
        reviews = dict(enumerate(csv.DictReader(file), 2))
    assert len(styled["Quote"]) >= 10
    for quotation, citation in zip(styled["Quote"], styled["Citation"], strict=True):
        row = int(citation.removeprefix("hotel-reviews.csv, row "))
        assert quotation in reviews[row]["text"]

    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert not brief.keeper.brief.items


def test_the_architecture_pages_toy_tab_runs(session, load, show, settle):
    exec(blocks("architecture.md", "python")[1], names := {"__name__": __name__})
    load(corpus_of("It rained. We left.", "The train was late."))
    tab = show(names["TAB"](session))
    tab.run()
    settle()
    assert tab.number.text() == "3"
    assert [run.kind for run in list_runs(session.workspace)] == ["count"]
