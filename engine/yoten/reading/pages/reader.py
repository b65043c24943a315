"""One page of a PDF or a picture, from its text layer or else from its pixels."""

from dataclasses import dataclass
from pathlib import Path

from PIL.Image import Image

from yoten.reading.pages import furniture
from yoten.reading.pages.artwork import Artwork, artwork_of
from yoten.reading.pages.forms import TICKED, UNTICKED, answers_on
from yoten.reading.pages.geometry import RIGHT, Box, Layer, Line, Page, Run, usual_size
from yoten.reading.pages.lines import lines_of
from yoten.reading.pages.pdfium import Pdf, Sheet
from yoten.reading.pages.pictures import open_picture
from yoten.reading.pages.scans import SCAN_PIXELS, Scanner
from yoten.reading.pages.spans import UNKNOWN
from yoten.reading.pages.text_layer import text_layer_of
from yoten.work import Progress, Work

_STAMP = 200  # characters; a scanner or a court may add this many to a picture of a page
_FEWEST_OUTLINES = 200  # segments, which draw about ten letters


@dataclass
class Reading:
    page: Page
    is_blank: bool = False  # draws nothing at all
    is_picture: bool = False  # was searched for text
    has_figure: bool = False  # a large picture beside the text, which was not
    illegible: int = 0  # lines


def read_page(pdf: Pdf, number: int, scanner: Scanner, progress: Progress) -> Work[Reading]:
    with pdf.sheet(number) as sheet:
        artwork = artwork_of(sheet)
        page = _typeset(sheet, number, artwork)
        if not _needs_scanning(page, artwork, sheet.paper):
            return Reading(page, artwork.is_blank and not page.layers, has_figure=_has_figure(page))
        picture = sheet.render(SCAN_PIXELS)
    scanned = yield from _scan(picture, sheet.paper, number, scanner, progress)
    known = len(page.text.replace(UNKNOWN, ""))
    # A slide's few words over a photograph are better taken from the file.
    if known and UNKNOWN not in page.text and len(scanned.page.text) < 1.5 * known + 10:
        return Reading(page)
    return scanned


def read_picture(path: Path, progress: Progress) -> Work[Reading]:
    picture = open_picture(path, SCAN_PIXELS)
    return (
        yield from _scan(picture, Box(0, picture.width, 0, picture.height), 1, Scanner(), progress)
    )


def _scan(
    picture: Image, paper: Box, number: int, scanner: Scanner, progress: Progress
) -> Work[Reading]:
    scan = yield from scanner.read(picture, paper.width / picture.width, progress)
    layers = [
        _layer(runs, Layer(direction, paper.along(direction), [], scan.rules.get(direction, [])))
        for direction, runs in scan.runs.items()
    ]
    page = Page(number, paper, _by_size(layers), is_scan=True)
    return Reading(page, is_picture=True, illegible=scan.illegible)


def _typeset(sheet: Sheet, number: int, artwork: Artwork) -> Page:
    text, layers = text_layer_of(sheet, artwork), []
    for direction, runs in (text.runs or {RIGHT: []}).items():
        rules = [rule.along(direction) for rule in artwork.rules]
        pictures = [picture.along(direction) for picture in artwork.pictures]
        layers.append(
            _layer(runs, Layer(direction, sheet.paper.along(direction), [], rules, pictures))
        )
    _add_answers(max(layers, key=lambda layer: layer.characters), list(answers_on(sheet)))
    return Page(number, sheet.paper, _by_size(layers), text.is_recognised)


def _layer(runs: list[Run], layer: Layer) -> Layer:
    layer.lines = lines_of(runs, layer.rules)
    furniture.clear(layer)
    return layer


def _by_size(layers: list[Layer]) -> list[Layer]:
    return sorted((x for x in layers if x.characters), key=lambda layer: -layer.characters)


def _add_answers(layer: Layer, answers: list[tuple[Box, str]]) -> None:
    """A tick joins the line of its label, so that an option is never quoted without it."""
    em = usual_size(layer.lines) or 10
    for place, text in answers:
        box = place.along(layer.direction)
        line = Line(box.left, box.right, box.top, box.bottom, text, [box.left] * len(text))
        if text in (TICKED, UNTICKED):
            line.top, line.bottom = box.middle - em / 2, box.middle + em / 2
            layer.lines.append(line)
        else:
            layer.answers.append(line)


def _has_figure(page: Page) -> bool:
    return any(
        picture.width * picture.height > 0.2 * layer.paper.width * layer.paper.height
        and not any(map(picture.meets, layer.lines))
        for layer in page.layers[:1]
        for picture in layer.pictures
    )


def _needs_scanning(page: Page, artwork: Artwork, paper: Box) -> bool:
    text = page.text
    if not text:
        return bool(artwork.pictures) or artwork.outlines > _FEWEST_OUTLINES
    if text.count(UNKNOWN) > len(text) / 3:
        return True
    covered = sum(picture.width * picture.height for picture in artwork.pictures)
    is_pictured = covered > 0.6 * paper.width * paper.height
    is_drawn = artwork.outlines > 20 * _FEWEST_OUTLINES
    return (is_pictured or is_drawn) and len(text) < _STAMP and not page.is_scan
