"""A quotation from a PDF opens on its page, or says why it cannot."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.reading.files import pdf, pdf_text
from yoten.work import finish
from yoten.workspace.importing import import_files
from yoten_gui.widgets.source import SourcePane

PAGES = [
    pdf_text((50, 700, "The lift broke."), (50, 400, "It was May. The lift broke. We had to")),
    pdf_text((50, 600, "walk up the stairs.")),
]


@pytest.fixture
def opened(session, show, settle, tmp_path):
    """`opened(words)` imports a.pdf once, and opens the last place where the words stand."""
    pane = show(SourcePane(session), 700, 300)

    def open_at(words, **page):
        if session.corpus is None:
            finish(import_files(session.workspace, [pdf(tmp_path / "a.pdf", *PAGES, **page)], "R"))
            session.refresh_corpora("R")
        [document] = session.corpus
        start = document.text.rindex(words)
        pane.open(document.quote(start, start + len(words)))
        settle()
        return pane

    return open_at


def boxes(pane, page):
    """Left, top, right and bottom, as fractions of the page."""
    axes = [tuple(zip(*outline, strict=True)) for outline in pane.page.sheets.outlines[page]]
    return [(min(xs), min(ys), max(xs), max(ys)) for xs, ys in axes]


def test_the_right_one_of_two_equal_sentences_is_boxed_and_in_view(opened):
    pane = opened("The lift broke.")
    assert pane.page.isVisible()
    assert not pane.text.isVisible()
    assert boxes(pane, 1) == [pytest.approx((122 / 600, 0.49, 212 / 600, 0.502), abs=0.012)]
    [box] = pane.page.sheets.boxes()
    assert 0 < box.boundingRect().top() - pane.page.verticalScrollBar().value() < pane.page.height()


def test_the_box_turns_with_the_page(opened):
    pane = opened("The lift broke.", page="/Rotate 90")
    assert boxes(pane, 1) == [pytest.approx((0.498, 122 / 600, 0.51, 212 / 600), abs=0.012)]


def test_a_sentence_that_crosses_a_page_is_boxed_on_both(opened):
    pane = opened("We had to walk up the stairs.")
    assert (len(boxes(pane, 1)), len(boxes(pane, 2))) == (1, 1)


def test_the_text_stays_once_it_is_chosen(opened):
    opened("It was May.").switch.click()
    pane = opened("The lift broke.")
    assert pane.text.isVisible()
    assert not pane.page.isVisible()


def test_a_changed_file_is_not_shown(opened, tmp_path):
    opened("It was May.")
    pdf(tmp_path / "a.pdf", *PAGES, PAGES[0])
    pane = opened("The lift broke.")
    assert "has changed" in pane.excuse.text()
    assert pane.text.isVisible()
    assert "The lift broke." in pane.text.toPlainText()


def test_a_moved_file_can_be_found_but_no_other_passes_for_it(
    opened, settle, tmp_path, monkeypatch
):
    opened("It was May.")
    moved = (tmp_path / "a.pdf").rename(tmp_path / "b.pdf")
    pane = opened("The lift broke.")
    assert "no longer at" in pane.excuse.text()
    for path in (pdf(tmp_path / "other.pdf", PAGES[0]), moved):
        assert pane.text.isVisible()
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, path=path: (str(path), ""))
        pane.finder.click()
        settle()
    assert pane.page.isVisible()


def test_a_document_from_the_first_release_says_how_to_get_its_pages(opened, load, session):
    opened("It was May.")
    load(
        [replace(each, origin=replace(each.origin, checksum="")) for each in session.corpus], "Old"
    )
    assert "Import it again" in opened("It was May.").excuse.text()


def test_the_project_names_no_folder(opened, session, tmp_path):
    opened("It was May.")
    session.project.save_as(tmp_path / "study.yoten")
    assert tmp_path.name.encode() not in (tmp_path / "study.yoten").read_bytes()
