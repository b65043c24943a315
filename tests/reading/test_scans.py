"""Scans are read offline, and marked. The pictures are small, since reading them is slow."""

import io
import sys
from contextlib import closing

import pytest
from PIL import Image, ImageDraw, ImageFilter

from tests.reading import files
from tests.reading.files import pdf, pdf_text, read, reasons, refusal, texts
from yoten.reading.pages.ink import rules_in, with_missed_marks
from yoten.reading.pages.pdfium import Pdf
from yoten.workspace.sources import read_sources

LINES = ["The wall gave way at three and the", "river came into the town."]
SAID = " ".join(LINES)


@pytest.fixture(autouse=True)
def small(monkeypatch):
    monkeypatch.setattr("yoten.reading.pages.scans._FINDING_PIXELS", 640)


@pytest.fixture
def picture(tmp_path):
    page = pdf_text((50, 600, LINES[0]), (50, 586, LINES[1]))
    with closing(Pdf(pdf(tmp_path / "drawn.pdf", page))) as drawn:
        return drawn.render(1, 2000).crop((90, 440, 700, 580)).filter(ImageFilter.GaussianBlur(0.5))


def test_a_skewed_picture_is_read_and_marked_without_opencv(tmp_path, picture):
    picture.rotate(2, Image.Resampling.BICUBIC, fillcolor="white").save(tmp_path / "a.png")
    [document] = read(tmp_path / "a.png").corpus
    assert document.text == SAID
    assert document.quote(0, 8).citation == "a.png, from a scan"
    assert not {"cv2", "rapidocr"} & sys.modules.keys()


@pytest.mark.parametrize("turn", [90, 180])
def test_a_turned_picture_is_read(tmp_path, picture, turn):
    picture.rotate(turn, expand=True).save(tmp_path / "a.jpg")
    assert texts(read(tmp_path / "a.jpg")) == [SAID]


def test_ink_on_a_transparent_ground_is_read(tmp_path, picture):
    ink = Image.new("RGBA", picture.size, "black")
    ink.putalpha(picture.convert("L").point(lambda level: 255 - level))
    ink.save(tmp_path / "a.png")
    assert texts(read(tmp_path / "a.png")) == [SAID]


def test_only_the_scanned_pages_of_a_pdf_are_marked(tmp_path, picture):
    jpeg = io.BytesIO()
    picture.convert("L").save(jpeg, "JPEG")
    image = f"BI /W 610 /H 140 /BPC 8 /CS /G /F [/AHx /DCT] ID {jpeg.getvalue().hex()}> EI"
    typed = [pdf_text((50, 600, text)) for text in ("Typed first.", "Typed last.")]
    reading = read(
        pdf(tmp_path / "a.pdf", typed[0], f"500 0 0 115 50 500 cm {image}", files.SCAN, typed[1])
    )
    [document] = reading.corpus
    assert document.text.split("\n\n") == ["Typed first.", SAID, "Typed last."]
    cited = [document.origin.cite(document.text.index(word)) for word in ("first", "wall", "last")]
    assert cited == ["a.pdf, page 1", "a.pdf, page 2, from a scan", "a.pdf, page 4"]
    assert "from a scan" in document.quote(0, 20).citation
    assert "Page 3 is only a picture" in reasons(reading)["a.pdf"]


def test_a_scanners_own_text_layer_is_used_and_marked(tmp_path):
    page = f"{files.SCAN} 3 Tr {pdf_text((60, 600, 'Recognised earlier.'))}"
    [document] = read(pdf(tmp_path / "a.pdf", page)).corpus
    assert document.text == "Recognised earlier."
    assert document.origin.cite(0) == "a.pdf, page 1, from a scan"


def test_a_scan_reports_progress_and_can_be_stopped(tmp_path, picture):
    picture.save(tmp_path / "a.png")
    with closing(read_sources([tmp_path / "a.png"])) as work:
        assert any(progress.stage == "Reading the scan a.png" for progress in work)


def test_a_picture_with_no_text_or_too_many_pixels_is_refused(tmp_path):
    Image.new("L", (300, 200), "white").save(tmp_path / "blank.png")
    assert "no text could be read" in refusal(tmp_path / "blank.png")
    Image.new("1", (11_000, 11_000)).save(tmp_path / "vast.png")
    assert "120,000,000 pixels" in refusal(tmp_path / "vast.png")


def test_marks_that_vertical_text_loses_are_told_by_their_shapes():
    line = Image.new("RGB", (320, 48), "white")
    pen = ImageDraw.Draw(line)
    pen.line((85, 24, 115, 24), "black", 3)
    pen.line((164, 8, 172, 15), "black", 3)
    pen.ellipse((283, 6, 294, 17), outline="black", width=2)
    marks = [(20, "安"), (60, "カ"), (140, "ド"), (220, "便"), (260, "利")]
    marks = [(-60, "一"), (-20, "番"), *marks]
    assert (
        "".join(x for _, x in with_missed_marks(marks, line, lambda _: ""))
        == "一番安カード、便利。"
    )


def test_a_scans_rules_are_found():
    page = Image.new("RGB", (400, 200), "white")
    ImageDraw.Draw(page).line((50, 100, 250, 100), "black", 2)
    [rule] = rules_in(page, 1, em=20)
    assert (rule.left, rule.right, rule.middle) == pytest.approx((50, 250, 101), abs=2)
