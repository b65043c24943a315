import pytest
from PySide6.QtCore import QPoint, Qt

from tests.builders import corpus_of
from yoten.corpus.scope import Scope
from yoten.corpus.vocabulary import Vocabulary
from yoten.export.figures import Label, Line
from yoten.words.places import Spot
from yoten_gui.tabs.words.correspondence import CorrespondencePage
from yoten_gui.tabs.words.frequencies import FrequenciesPage
from yoten_gui.tabs.words.network import NetworkPage
from yoten_gui.tabs.words.trends import TrendsPage

LEFT = Qt.MouseButton.LeftButton
REVIEWS = corpus_of(
    "The room was clean. The hotel pool was cold.",
    "The room was not clean. An odd color.",
    "The hotel pool was cold. A nice color.",
    "The room was not clean. An odd colour.",
    "The room was clean.",
    shop=["a", "b", "a", "c", "b"],
    month=["2024-01", "2024-01", "2024-02", "2024-02", "2024-03"],
)


@pytest.fixture
def opened(session, load, show, settle):
    def open_page(page, corpus=REVIEWS):
        load(corpus)
        shown = show(page(session))
        settle()
        return shown

    return open_page


def listed(page):
    return [row[0] for row in page.table.table().rows]


def place_of(page, text):
    [mark] = (m for m in page.picture.canvas.marks if isinstance(m, Label) and m.text == text)
    return QPoint(round(mark.x), round(mark.y))


def sentences(page):
    return [entry.quotation.text for entry in page.inspector.sentences.view.entries]


def test_the_list_is_drawn_again_as_the_scope_and_the_vocabulary_change(opened, session, settle):
    page = opened(FrequenciesPage)
    assert (listed(page)[:2], page.inspector.context.found.count) == (["clean", "room"], 4)
    page.inspector.edits.hide_button.click()
    settle()
    page.table.select_row(listed(page).index("pool"))
    settle()
    page.inspector.edits.keep_button.click()
    settle()
    page.spellings.select_row(0)
    page.merge_button.click()
    settle()
    vocabulary = Vocabulary(("clean",), ("hotel pool",), (("color", "colour"),))
    assert session.project.vocabulary == vocabulary
    session.set_scope(Scope(("shop=c",)))
    settle()
    assert listed(page) == ["color", "odd", "room"]


def test_an_edge_opens_its_sentences_and_a_node_can_be_dragged(opened, qtbot, settle):
    page = opened(NetworkPage)
    canvas, spot = page.picture.canvas, Spot(("room", "not clean"))
    [edge] = (mark for mark in canvas.marks if isinstance(mark, Line) and mark.target == spot)
    middle = [round(sum(ends) / 2) for ends in zip(*edge.points, strict=True)]
    qtbot.mouseClick(canvas, LEFT, pos=QPoint(*middle))
    settle()
    assert sentences(page) == ["The room was not clean."] * 2
    assert page.inspector.sentences.isVisible()
    qtbot.mousePress(canvas, LEFT, pos=place_of(page, "pool"))
    qtbot.mouseMove(canvas, QPoint(200, 150))
    qtbot.mouseRelease(canvas, LEFT, pos=QPoint(200, 150))
    assert (place_of(page, "pool"), canvas.selected) == (QPoint(200, 150), spot)


def test_the_plot_zooms_and_is_read_from_the_keyboard(opened, qtbot, settle):
    page = opened(CorrespondencePage)
    page.by.set_value("shop")
    page.by.activated.emit(0)
    settle()
    qtbot.mouseClick(page.picture.canvas, LEFT, pos=place_of(page, "c"))
    settle()
    assert sentences(page) == ["The room was not clean.", "An odd colour."]
    qtbot.keyClick(page.picture.canvas, Qt.Key.Key_Right)
    settle()
    assert page.inspector.context.found.count > 0
    assert page.picture.canvas.selected != Spot(group="c")
    page.zoom_in.click()
    assert page.zoom.size < 1


def test_a_trend_goes_to_the_brief_and_to_files(opened, qtbot, settle, clippings, exports):
    page = opened(TrendsPage)
    page.chosen.setText("hotel pool, rooms")
    qtbot.keyClick(page.chosen, Qt.Key.Key_Return)
    settle()
    assert page.table.table().rows[0] == ("2024-01", 2, 1, 0.5, 2, 1)
    page.open_spot(Spot(("room",), "2024-03"))
    page.picture.add_to_brief()
    page.picture.export("svg")
    settle()
    assert sentences(page) == ["The room was clean."]
    assert (clippings[0].png[1:4], clippings[0].provenance.kind) == (b"PNG", "trends")
    assert ">hotel pool<" in (exports / "export.svg").read_text("utf-8")


@pytest.mark.parametrize(("page", "cause"), [(TrendsPage, "dates"), (CorrespondencePage, "field")])
def test_documents_without_fields_are_told_why(opened, page, cause):
    assert cause in opened(page, corpus_of("A room.")).notice.message.text()
