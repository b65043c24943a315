"""PDF: one document a file, with the offset at which each page starts."""

import logging
import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, BinaryIO

from yoten.corpus.documents import Origin
from yoten.messages import InputError, tr
from yoten.reading.limits import check_document_length
from yoten.reading.page_layout import Line, Page, flow
from yoten.reading.records import Contents, ReadOptions, Source
from yoten.reading.refusals import damaged, locked, parsing
from yoten.work import Progress, Work

if TYPE_CHECKING:
    from pdfminer.layout import LTItem, LTPage

# What pdfminer writes for a glyph whose font does not say which character it is.
_UNKNOWN_GLYPH = re.compile(r"\(cid:\d+\)")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_TAIL_BYTES = 4096


def read_pdf(source: Source, options: ReadOptions) -> Work[Contents]:
    with source.path.open("rb") as file, parsing():
        _check_whole(file)
        pages = yield from _read_pages(source, file)
    text, page_starts = flow(pages)
    if not text and any(page.is_damaged for page in pages):
        raise damaged()
    if not text and any(page.has_pictures for page in pages):
        raise InputError(
            "The PDF has no text layer: it is a scan, or only images. Run OCR on it first."
        )
    if text.count("\ufffd") > len(text) / 3:
        raise InputError("The PDF's fonts do not say which characters they draw. Run OCR on it.")
    contents = Contents()
    contents.add(text, Origin(source.name, page_starts=page_starts), title=source.stem)
    for number, page in enumerate(pages, 1):
        if page.is_damaged:
            reason = tr("Page {page} is damaged, so its text is missing.", page=number)
            contents.skip(Origin(source.name), reason)
        elif page.has_pictures and not page.lines:
            reason = tr("Page {page} has no text layer: it is only an image.", page=number)
            contents.skip(Origin(source.name), reason)
    return contents


def _check_whole(file: BinaryIO) -> None:
    """pdfminer would quietly give the first pages of a download that was cut short."""
    file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
    if b"%%EOF" not in file.read():
        raise damaged()


def _read_pages(source: Source, file: BinaryIO) -> Work[list[Page]]:
    from pdfminer.converter import PDFPageAggregator
    from pdfminer.layout import LAParams
    from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
    from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
    from pdfminer.pdfpage import PDFPage
    from pdfminer.pdftypes import resolve1

    from yoten.reading.pdf_streams import MeasuringParser, is_lost

    logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it warns of every odd colour and font
    try:
        originals = list(PDFPage.create_pages(PDFDocument(MeasuringParser(file))))
    except PDFEncryptionError:
        raise locked() from None
    resources = PDFResourceManager()
    # With `boxes_flow` off pdfminer only finds lines; its ordering of them is slow and mixes tiers.
    layout = LAParams(detect_vertical=True, all_texts=True, boxes_flow=None)
    device = PDFPageAggregator(resources, laparams=layout)
    interpreter = PDFPageInterpreter(resources, device)
    pages: list[Page] = []
    characters = 0
    for original in originals:
        yield Progress(tr("Reading {file}", file=source.name), len(pages), len(originals))
        interpreter.process_page(original)
        is_damaged = any(is_lost(resolve1(stream)) for stream in original.contents)
        pages.append(_page(device.get_result(), is_damaged))
        characters += sum(len(line.text) for line in pages[-1].lines)
        check_document_length(characters)
    return pages


def _page(layout: "LTPage", is_damaged: bool) -> Page:
    from pdfminer.layout import LTCurve, LTImage, LTTextLine, LTTextLineVertical

    lines, has_pictures = [], False
    for item in _leaves(layout):
        has_pictures |= isinstance(item, LTImage | LTCurve)
        if isinstance(item, LTTextLine) and (text := item.get_text().strip()):
            text = _UNKNOWN_GLYPH.sub("\ufffd", text).translate(_LIGATURES)
            top, bottom = layout.y1 - item.y1, layout.y1 - item.y0
            vertical = isinstance(item, LTTextLineVertical)
            lines.append(Line(text, item.x0, item.x1, top, bottom, vertical))
    return Page(lines, layout.height, has_pictures, is_damaged)


def _leaves(item: "LTItem") -> Iterator["LTItem"]:
    from pdfminer.layout import LTContainer, LTTextLine

    if isinstance(item, LTContainer) and not isinstance(item, LTTextLine):
        for child in item:
            yield from _leaves(child)
    else:
        yield item
