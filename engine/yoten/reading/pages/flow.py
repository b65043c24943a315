"""The paragraphs of every page as one text, in which a sentence runs on past notes and tables."""

from collections.abc import Iterator
from dataclasses import dataclass

from yoten.corpus.documents import Place
from yoten.reading.pages.blocks import Block, Kind, blocks_of
from yoten.reading.pages.geometry import Layer, Line, Page, similar, usual_size
from yoten.reading.pages.joining import Joiner
from yoten.reading.pages.order import in_reading_order
from yoten.reading.pages.wording import (
    BULLET,
    LEADER,
    NOTE,
    NUMBERING,
    STOP,
    STOP_WITHIN,
    first_word,
    is_unfinished,
    runs_on,
)
from yoten.reading.pages.wraps import NARROWEST_COLUMN


@dataclass(frozen=True)
class Flowed:
    text: str
    page_starts: tuple[int, ...]
    places: tuple[Place, ...]


@dataclass(eq=False)
class _End:
    """A paragraph that stops in mid-sentence at the end of a block."""

    paragraph: list[tuple[Page, Line]]
    block: Block
    page: Page
    layer: Layer
    size: float
    is_interrupted: bool = False


def blocks_on(page: Page) -> Iterator[tuple[Layer, Block]]:
    for layer in page.layers:
        for block in in_reading_order(blocks_of(layer, 2 * _tolerance(page))):
            yield layer, block


def _tolerance(page: Page) -> float:
    """Return the share by which the measures of one size of type may differ."""
    return 0.18 if page.is_scan else 0.05


class Flow:
    def __init__(self) -> None:
        self._paragraphs: list[list[tuple[Page, Line]]] = []
        self._ends: list[_End] = []  # the body's, and perhaps a footnote's

    def add(self, page: Page) -> None:
        self._ends = [end for end in self._ends if end.page.number >= page.number - 1]
        for layer, block in blocks_on(page):
            paragraphs = [[(page, line) for line in lines] for lines in block.paragraphs]
            is_text = block.kind in (Kind.TEXT, Kind.NOTE) and layer is page.layers[0]
            size = usual_size([line for lines in block.paragraphs for line in lines])
            if is_text and (end := self._resumed(block, size, page, layer)):
                end.paragraph += paragraphs[0]
                paragraphs[0] = end.paragraph
                self._paragraphs += paragraphs[1:]
                block.kind = end.block.kind
            else:
                self._paragraphs += paragraphs
            for end in self._ends:
                end.is_interrupted = True
            if is_text and _may_go_on(block):
                self._ends.append(_End(paragraphs[-1], block, page, layer, size))

    def _resumed(self, block: Block, size: float, page: Page, layer: Layer) -> _End | None:
        """Return the paragraph that `block` goes on with, and give up on those that it ends."""
        tolerance = max(_tolerance(each) for each in (page, *(end.page for end in self._ends)))
        alike = [end for end in self._ends if similar(end.size, size, tolerance)]
        if block.kind is Kind.NOTE:
            self._ends = [end for end in self._ends if end.block.kind is not Kind.NOTE]
            return None
        for end in sorted(alike, key=lambda end: end.block.kind is Kind.NOTE)[:1]:
            self._ends.remove(end)
            if _goes_on(end, block, page, layer):
                return end
        # A heading ends the body's sentence. A footnote waits for the foot of the next column.
        self._ends = [
            end
            for end in self._ends
            if end.size > size or end.size < usual_size(layer.lines) * (1 - tolerance)
        ]
        return None

    def finish(self, pages: int) -> Flowed:
        joiner = Joiner([line.text for paragraph in self._paragraphs for _, line in paragraph])
        pieces: list[str] = []
        starts: list[int] = []
        places, offset = [Place(0)], 0
        for paragraph in self._paragraphs:
            for index, (page, line) in enumerate(paragraph, 1):
                starts += [offset] * (page.number - len(starts))
                behind = page.number if page.number < len(starts) else None
                if (places[-1].scan, places[-1].page) != (page.is_scan, behind):
                    places.append(Place(offset, scan=page.is_scan, page=behind))
                if index < len(paragraph):
                    pieces.append(joiner.join(line.text, paragraph[index][1].text))
                else:
                    pieces.append(line.text + "\n\n")
                offset += len(pieces[-1])
        text = "".join(pieces).removesuffix("\n\n")
        starts += [len(text)] * (pages - len(starts))
        return Flowed(text, tuple(starts), tuple(places[1:]))


def _may_go_on(block: Block) -> bool:
    last = block.paragraphs[-1][-1]
    if LEADER.search(last.text) or (STOP.search(last.text) and not is_unfinished(last.text)):
        return False
    is_long = last.width > max(0.75 * block.measure, NARROWEST_COLUMN * last.height)
    return is_long or block.room < min(8 * last.height, 0.4 * block.measure)


def _goes_on(end: _End, block: Block, page: Page, layer: Layer) -> bool:
    before, lines = end.paragraph[-1][1], block.paragraphs[0]
    after, em = lines[0], end.size
    if BULLET.match(after.text) or NOTE.match(after.text) or not _follows(end, block, page):
        return False
    is_alike = similar(end.block.measure, block.measure, 0.25) or (
        block.width < end.block.measure and not block.is_prose
    )
    if runs_on("", after.text) and not NUMBERING.match(after.text):
        return is_alike or page is not end.page
    is_indented = len(lines) > 1 and after.left - lines[1].left > 0.7 * em
    is_turned = abs(layer.direction - end.layer.direction) > 0.5 and not page.is_scan
    is_sentence = any(STOP_WITHIN.search(line.text) for line in lines) or len(lines) > 3
    if is_indented or is_turned or (page is end.page and not before.fonts & after.fonts):
        return False
    # A list's next item often follows "and", or a comma.
    if is_unfinished(before.text) and not NUMBERING.match(after.text):
        return is_alike and (is_sentence or len(lines) > 1 or block.room < 3 * em)  # no heading
    is_full = end.block.room < first_word(after.text) * em
    has_body = len(end.paragraph) > 2 or page is not end.page or end.block.height > 5 * em
    return is_full and is_alike and is_sentence and has_body and not NUMBERING.match(after.text)


def _follows(end: _End, block: Block, page: Page) -> bool:
    """Whether `block` begins a new column or page, or stands below what interrupted the text."""
    before, after = end.paragraph[-1][1], block.paragraphs[0][0]
    is_beside = after.left > end.block.right - end.size and after.top < before.bottom
    return block.is_topmost and (page is not end.page or is_beside or end.is_interrupted)
