"""PDFs and pictures of pages: one document a file, with the page that each part came from."""

from contextlib import closing
from typing import TYPE_CHECKING

from yoten.corpus.documents import Origin
from yoten.messages import InputError, tr, trn
from yoten.reading.folders import checksum
from yoten.reading.limits import check_document_length
from yoten.reading.pages.flow import Flow
from yoten.reading.pages.furniture import carry_line_numbers
from yoten.reading.pages.heads import remove_running_heads
from yoten.reading.pages.streams import has_broken_streams
from yoten.reading.records import Contents, Pulse, ReadOptions, Source
from yoten.reading.refusals import damaged
from yoten.work import Progress, Work

if TYPE_CHECKING:
    from yoten.reading.pages.reader import Reading


def read_pdf(source: Source, options: ReadOptions) -> Work[Contents]:
    from yoten.reading.pages.pdfium import DamagedPageError, Pdf
    from yoten.reading.pages.reader import read_page
    from yoten.reading.pages.scans import Scanner

    is_broken = yield from has_broken_streams(source)
    readings: list[Reading] = []
    lost: list[int] = []
    scanner, characters = Scanner(), 0
    with closing(Pdf(source.path)) as pdf:
        for number in range(1, pdf.pages + 1):
            yield Progress(tr("Reading {file}", file=source.name), number - 1, pdf.pages)
            scanning = Progress(_scanning(source), number - 1, pdf.pages)
            try:
                reading = yield from read_page(pdf, number, scanner, scanning)
            except DamagedPageError:
                lost.append(number)
                continue
            if is_broken and reading.is_blank:
                lost.append(number)
            else:
                readings.append(reading)
                check_document_length(characters := characters + len(reading.page.text))
    if not characters and (lost or is_broken):
        raise damaged()
    contents = yield from _contents(source, readings, pdf.pages)
    for number in lost:
        reason = tr("Page {page} is damaged or blank, so it gave no text.", page=number)
        contents.skip(Origin(source.name), reason)
    if is_broken and not lost:
        note = tr("{file}: Part of the file is damaged, so text may be missing.", file=source.name)
        contents.notes.append(note)
    return contents


def read_scan(source: Source, options: ReadOptions) -> Work[Contents]:
    from yoten.reading.pages.reader import read_picture

    reading = yield from read_picture(source.path, Progress(_scanning(source)))
    return (yield from _contents(source, [reading], 0))


def _scanning(source: Source) -> str:
    return tr("Reading the scan {file}", file=source.name)


def _contents(source: Source, readings: "list[Reading]", pages: int) -> Work[Contents]:
    """`pages` is 0 for a picture, which is cited without one."""
    unread = [each.page.number for each in readings if each.is_picture and not each.page.layers]
    if unread and not any(each.page.layers for each in readings):
        raise InputError("The file is only a picture, in which no text could be read.")
    carry_line_numbers(read := [each.page for each in readings])
    remove_running_heads(read)
    flow, pulse = Flow(), Pulse(source, pages)
    for page in read:
        flow.add(page)
        yield from pulse(pages)
    flowed = flow.finish(pages)
    origin = Origin(
        source.name,
        page_starts=flowed.page_starts[:pages],
        places=flowed.places,
        checksum=checksum(source.path),
    )
    contents = Contents()
    contents.add(flowed.text, origin, title=source.stem)
    for number in unread:
        reason = tr("Page {page} is only a picture, in which no text could be read.", page=number)
        contents.skip(Origin(source.name), reason)
    if figures := [str(each.page.number) for each in readings if each.has_figure]:
        contents.notes.append(
            tr(
                "{file}: Words inside the large pictures on these pages were not read: {pages}.",
                file=source.name,
                pages=", ".join(figures),
            )
        )
    if illegible := sum(each.illegible for each in readings):
        contents.notes.append(
            trn(
                illegible,
                "{file}: {n} line of the scan was too unclear to read, and is left out.",
                "{file}: {n} lines of the scan were too unclear to read, and are left out.",
                file=source.name,
            )
        )
    return contents
