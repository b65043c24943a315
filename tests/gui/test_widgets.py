import dataclasses
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QTextDocument
from PySide6.QtWidgets import QApplication

from tests.builders import corpus_of
from yoten.corpus.documents import Quotation
from yoten.corpus.outline import Fetched, Outline, OutlinedCorpus
from yoten.export.tables import Table
from yoten.settings import Settings, setting
from yoten.summaries.registry import METHODS
from yoten_gui import keys, theme
from yoten_gui.tabs import Tab
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import button, label, split, tooltip
from yoten_gui.widgets.cards import short_citation
from yoten_gui.widgets.chart import Chart, ChartView, Plot, Series, image_bytes
from yoten_gui.widgets.form import SettingsForm
from yoten_gui.widgets.marked_text import MarkedText
from yoten_gui.widgets.positions import ShownText
from yoten_gui.widgets.quotations import Entry, Link, QuotationList
from yoten_gui.widgets.source import Mark, SourcePane
from yoten_gui.widgets.table import ResultTable

LEFT = Qt.MouseButton.LeftButton
RISING = Chart("<b>x</b>", "Iteration", "Fit", [Series("a", [(n, n**0.5) for n in range(50)], 2)])


class Bench(Tab):
    kind, title, order, source_at = "bench", "Bench", 0, "below"

    def build(self):
        self.table, self.chart, self.quotes = (
            ResultTable(self),
            ChartView(self),
            QuotationList(self),
        )
        return split((self.table, 1), (self.chart, 1), (self.quotes, 1))


@pytest.fixture
def bench(session, show):
    return show(Bench(session))


def pixels_of(image, colour):
    """Return the (x, y) of the pixels that are close to `colour`."""
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    data = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    distance = np.abs(data[..., :3].astype(int) - QColor(colour).getRgb()[:3]).sum(axis=2)
    return np.nonzero(distance < 40)[::-1]


@pytest.mark.parametrize(
    "before", ["😊😊最高。", "𠮷野家。", "ﾍﾞｯﾄﾞ。", "a\r\n\r\nb\r", "\x00\x0b\ufeff\u2029"]
)
def test_the_highlight_covers_exactly_the_sentence(bench, load, before):
    [document] = load(corpus_of(f"{before}風呂が𠮷狭い。また来る。", language="ja"))
    bench.show_source(document.quote(len(before), len(before) + 7))
    assert bench.source.text.current_text() == "風呂が𠮷狭い。"


@given(
    st.lists(st.sampled_from(["😊", "\r\n", "\r", "\n"]) | st.characters(codec="utf-8")), st.data()
)
def test_spans_survive_any_unicode(pieces, data):
    stored = "".join(pieces)
    cut = data.draw(st.integers(0, len(stored)))
    stored = f"{stored[:cut]}的{stored[cut:]}"
    view, shown = MarkedText(), ShownText(stored)
    view.show_text(stored, None)
    view.set_current(cut, cut + 1)
    assert view.current_text() == "的"
    assert shown.offset(shown.position(cut)) == cut


@pytest.mark.parametrize("piece", ["朝食が😊良い。", "The room was clean. ", "ab ", "😊", "字"])
def test_a_long_paragraph_is_shown_in_parts_and_copied_whole(piece):
    stored = "Title\n" + piece * (30_000 // len(piece))
    view, shown = MarkedText(), ShownText(stored)
    view.show_text(stored, None)
    title, first, *rest = view.toPlainText().split("\n")
    assert max(map(len, [first, *rest])) <= 8_000
    assert first.endswith(piece)
    assert all(shown.offset(shown.position(at)) == at for at in range(len(stored) + 1))
    view.set_current(len(stored) - len(piece), len(stored))
    assert view.current_text() == piece
    view.selectAll()
    assert view.createMimeDataFromSelection().text() == f"{title}\n{first}{''.join(rest)}" == stored


def test_a_span_far_down_is_scrolled_to_painted_and_clickable(bench, load, qtbot):
    filler = "😊 Nothing happens here. " * 400
    [document] = load(corpus_of(f"{filler}\r\n{filler}The wall failed.{filler}"))
    start = document.text.index("The wall")
    mark = Mark(document.quote(start, start + 16), 2)
    bench.source.set_marks([mark])
    bench.show_source(mark.quotation)
    text = bench.source.text
    box = next(text.line_boxes(start, start + 16))
    assert text.viewport().rect().contains(box.center().toPoint())
    xs, ys = pixels_of(text.viewport().grab().toImage(), keys.colour(2))
    assert len(xs) > 100
    assert box.top() <= ys.min() <= box.bottom()
    with qtbot.waitSignal(bench.source.mark_clicked) as clicked:
        qtbot.mouseClick(text.viewport(), LEFT, pos=box.center().toPoint())
    assert clicked.args == [mark]


def test_the_strip_and_the_arrows_reach_marks_in_other_documents(bench, load, qtbot):
    corpus = load(corpus_of("One. Two.", "Three.", "Four."))
    marks = [Mark(corpus.documents[n].quote(0, 4), 0) for n in (2, 0)]
    bench.source.set_marks(marks)
    QApplication.processEvents()
    (late, _), (early, _) = bench.source.strip.points()
    assert early.x() < late.x()
    qtbot.mouseClick(bench.source.strip, LEFT, pos=late.toPoint())
    assert bench.source.text.current_text() == "Four"
    bench.source.step(1)
    assert bench.source.text.current_text() == "One."


def test_a_quotation_that_its_document_no_longer_holds_is_shown_alone(bench, load):
    load(corpus_of("Rewritten since."))
    bench.show_source(Quotation("d0", 0, 9, "As saved.", "a.txt"))
    assert bench.source.text.toPlainText() == "As saved."
    assert "changed" in bench.source.caption.text()


def test_fonts_follow_the_documents_language(bench, load):
    families = []
    for language in ("ja", "zh"):
        [document] = load(corpus_of("直骨", language=language), language)
        bench.source.open_document(document)
        families.append(bench.source.text.font().families()[0])
    assert families == [theme.text_font(language).families()[0] for language in ("ja", "zh")]
    assert families[0] != families[1]


@pytest.mark.parametrize("text", ["=1+1", "<b>x</b>", "<img src=x> &amp; R&D"])
def test_users_text_is_never_markup(text):
    shown = QTextDocument()
    shown.setHtml(tooltip(text))
    assert shown.toPlainText() == text
    assert label(text).textFormat() == Qt.TextFormat.PlainText
    assert button(text).shortcut().isEmpty()


def test_a_chart_is_drawn_once_it_is_in_view(bench, qtbot):
    bench.chart.hide()
    bench.chart.show_chart(RISING)
    bench.chart.show()
    qtbot.waitUntil(lambda: [plot.chart for plot in bench.findChildren(Plot)] == [RISING])


@pytest.mark.parametrize("colours", [theme.DARK, theme.LIGHT])
def test_a_curve_is_painted_in_the_themes_colour(bench, styled_app, colours):
    bench.chart.show_chart(RISING)
    bench.chart.draw()
    theme.apply(styled_app, colours)
    QApplication.processEvents()
    xs, ys = pixels_of(bench.chart.grab().toImage(), colours.series[2])
    assert np.ptp(xs) > bench.chart.width() / 2
    assert np.corrcoef(xs, ys)[0, 1] < -0.9  # it rises


@pytest.mark.parametrize("kind", ["lines", "bars", "points"])
def test_charts_export_with_their_data_and_their_text_as_text(kind):
    series = [Series("<i>a", [(0, 1), (1, 3)], 0, [(0, 2), (2, 4)]), Series("b", [(0, 2)], 1)]
    chart = Chart("<b>x</b>", "R&D", "朝食\x0b最高", series, kind, ["one\x0b\x01", "two"])
    image = QImage.fromData(image_bytes(chart, "png"))
    assert all(len(pixels_of(image, theme.LIGHT.series[key])[0]) > 100 for key in (0, 1))
    words = "".join(ElementTree.fromstring(image_bytes(chart, "svg")).itertext())
    assert all(text in words for text in ("<b>x</b>", "R&D", "<i>a", "朝食"))


def test_a_chart_reaches_a_file_and_the_brief(bench, load, exports, clippings, settle):
    load(corpus_of("A."))
    bench.chart.show_chart(RISING)
    bench.chart.export("png")
    bench.chart.add_to_brief()
    settle()
    assert (exports / "export.png").read_bytes()[:4] == clippings[0].png[:4] == b"\x89PNG"
    assert (clippings[0].provenance.kind, clippings[0].provenance.corpus) == ("bench", "Reviews")


def test_a_sorted_table_keeps_each_rows_number_and_exports_as_shown(bench, qtbot, exports, settle):
    table = bench.table
    table.show_table(Table("t", ["name", "n"], [("a", 9), ("b", None), ("=c", 10), ("d", 0)]))
    table.select_row(0)
    table.view.sortByColumn(1, Qt.SortOrder.DescendingOrder)
    assert table.selected_rows() == [0]
    with qtbot.waitSignal(table.row_selected) as selected:
        table.view.selectRow(0)
    assert selected.args == [2]
    table.export("csv")
    settle()
    lines = (exports / "export.csv").read_text("utf-8-sig").splitlines()
    assert lines == ["name,n", "'=c,10", "a,9", "d,0", "b,"]


def test_a_failed_export_says_so(bench, monkeypatch, tmp_path, settle, warnings_shown):
    monkeypatch.setattr(saving, "ask_path", lambda *_: tmp_path / "gone" / "t.csv")
    bench.table.export("csv")
    settle()
    [warning] = warnings_shown()
    assert "t.csv could not be written" in warning


def test_cards_do_not_overlap_when_only_the_width_changes(bench, load, qtbot):
    [document] = load(corpus_of("A long complaint about tea. " * 12))
    view = bench.quotes.view
    bench.quotes.show_entries("Tea", [Entry(document.quote(0, 300))] * 2)
    second = view.model().index(1)
    qtbot.waitUntil(lambda: view.visualRect(second).isValid())
    wide = view.card(0).height
    view.setFixedSize(150, view.height())
    assert view.card(0).height > wide
    qtbot.waitUntil(lambda: view.visualRect(second).top() == view.card(0).height, timeout=2000)


def test_quotations_open_by_mouse_and_keyboard_and_links_are_followed(
    bench, load, qtbot, clippings
):
    first, second = load(corpus_of("Cold tea.", "Warm bed."))
    followed, view = [], bench.quotes.view
    link = Link("2 say so", lambda: followed.append(True))
    entries = [Entry(first.quote(0, 9), links=[link]), Entry(second.quote(0, 9))]
    bench.quotes.show_entries("Tea", entries, count=2, out_of=7)
    qtbot.waitUntil(lambda: view.visualRect(view.model().index(1)).isValid())
    qtbot.mouseClick(view.viewport(), LEFT, pos=view.card(0).link_boxes[0].center())
    assert (followed, bench.source.text.current_text()) == ([True], "Cold tea.")
    qtbot.keyClick(view, Qt.Key.Key_Down)
    assert bench.source.text.current_text() == "Warm bed."
    bench.quotes.add_to_brief()
    [clipping] = clippings
    assert (clipping.title, clipping.count, clipping.out_of) == ("Tea", 2, 7)
    assert [passage.quotation for passage in clipping.passages] == [e.quotation for e in entries]


def test_a_form_gives_back_every_methods_settings_unchanged():
    for method in METHODS.values():
        form = SettingsForm(method.presets["tuned"])
        for preset in method.presets.values():
            form.set_value(preset)
            assert form.value() == preset


def test_a_form_cannot_leave_its_bounds():
    @dataclasses.dataclass(frozen=True)
    class Model(Settings):
        topics: int = setting(5, "Topics", "How many.", bounds=(1, 50))
        beta: float = setting(10.0, "β", "Smoothing.", bounds=(1e-6, 100))

    form = SettingsForm(Model())
    assert form.editors["beta"].text() == "10"
    form.editors["topics"].setValue(900)
    form.editors["beta"].setValue(0)
    assert form.value() == Model(50, 1e-6)


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_text_has_the_contrast_that_wcag_asks(colours):
    def luminance(name):
        parts = np.array(QColor(name).getRgbF()[:3])
        linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
        return linear @ [0.2126, 0.7152, 0.0722] + 0.05

    grounds = (colours.canvas, colours.surface, colours.selection)
    inks = (colours.text, colours.muted, colours.accent, colours.danger)
    pairs = [("white", colours.primary), *((ink, ground) for ink in inks for ground in grounds)]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair


def test_every_method_has_its_own_colour_and_shape():
    used = [keys.of_method(method) for method in METHODS]
    assert len({keys.colour(key).name() for key in used}) == len(METHODS)
    assert all(keys.shape(a) != keys.shape(b) for a in used for b in used if a < b)


def test_columns_give_up_text_before_numbers_and_keep_a_width_that_was_dragged(bench, show):
    table = show(ResultTable(bench), 900, 300)
    table.show_table(Table("T", ("A", "B", "n"), [("word " * 30, "word " * 30, 123_456_789)]))
    header, bar = table.view.horizontalHeader(), table.view.horizontalScrollBar()
    for width in (900, 330):
        table.resize(width, 300)
        QApplication.processEvents()
        assert bar.maximum() == 0
        assert header.length() > table.view.viewport().width() - 3
        assert header.sectionSize(2) >= table.view.sizeHintForColumn(2)
    header.resizeSection(0, 250)
    table.resize(700, 300)
    QApplication.processEvents()
    assert header.sectionSize(0) == 250


def test_a_cross_table_keeps_the_names_of_its_rows_in_view(bench, show, qtbot):
    table = show(ResultTable(bench), 500, 200)
    rows = [(f"Breakfast: theme {n}", *range(24)) for n in range(40)]
    table.show_table(Table("T", ("Theme", *(f"2024-{n:02}" for n in range(24))), rows))
    view = table.view
    QApplication.processEvents()
    assert view.columnWidth(0) >= view.sizeHintForColumn(0)
    view.scrollTo(view.model().index(39, 24))
    table.resize(500, 210)
    QApplication.processEvents()
    name = view.model().index(39, 0)
    assert table.frozen.visualRect(name).top() == view.visualRect(name).top()
    with qtbot.waitSignal(table.cell_clicked) as click:
        qtbot.mouseClick(table.frozen.viewport(), LEFT, pos=table.frozen.visualRect(name).center())
    assert (click.args, table.selected_rows()) == ([39, 0], [39])
    view.horizontalScrollBar().setValue(0)
    assert not table.frozen.isVisible()


def test_a_narrow_card_tells_pages_of_different_files_apart():
    metrics = QFontMetrics(QApplication.font())
    room = metrics.horizontalAdvance("…report-2, page 5") + 2
    assert short_citation("long situation report-2.pdf, page 5", "", metrics, room).endswith(
        "port-2, page 5"
    )
    assert short_citation("a long name of a survey.csv, row 5", "", metrics, room) == "row 5"


def test_marking_a_large_corpus_reads_only_the_document_that_is_opened(session, show):
    documents, read = corpus_of(*(f"Answer {n}." for n in range(3000))).documents, set()

    def fetch(places):
        read.update(places)
        return [documents[place] for place in places]

    session.corpus = OutlinedCorpus(Outline.of(documents), Fetched(np.arange(3000), fetch), "Big")
    pane = show(SourcePane(session))
    pane.set_marks([Mark(each.quote(0, 6)) for each in documents])
    pane.step(1)
    assert (pane.document.id, read) == ("d0", {0})
    assert 100 < len(pane.strip.points()) < 200
