"""The printed page behind a quotation from a PDF or a picture."""

from contextlib import closing
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING

from yoten.corpus.documents import Document
from yoten.messages import InputError, tr
from yoten.reading.folders import checksum
from yoten.reading.pages.geometry import Page
from yoten.reading.pages.locating import CONTEXT, outlines_of
from yoten.reading.refusals import naming
from yoten.work import Progress, Work
from yoten.workspace import whereabouts

if TYPE_CHECKING:
    from PIL.Image import Image

_PIXELS = 2000  # along a page's longer side
_MOST_PAGES = 3


@dataclass(frozen=True)
class PagePicture:
    number: int
    width: int
    height: int
    pixels: bytes  # red, green and blue, row by row


# The corners of one line's share of a quotation, as fractions of the page's width and height.
Outline = list[tuple[float, float]]


def has_pages(document: Document) -> bool:
    return bool(document.origin.page_starts or document.origin.checksum)


class PrintedPages:
    """One document's pages. It remembers those it has read, since a scan takes seconds."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._read: dict[int, Page] = {}
        self._checked: tuple[Path, int, int] | None = None

    def pictures(self, start: int, end: int) -> Work[list[PagePicture]]:
        """Draw the pages that a span is on, or raise `InputError` if the file moved or changed."""
        pictures = []
        for number in self._parts(start, max(end, start + 1)):
            yield Progress(tr("Opening the page"))
            picture = self._draw(self._file(), number)
            pictures.append(PagePicture(number, picture.width, picture.height, picture.tobytes()))
        return pictures

    def outlines(self, start: int, end: int) -> Work[dict[int, list[Outline]]]:
        """Find a span on each of its pages."""
        text, found = self.document.text, {}
        for number, (first, last) in self._parts(start, end).items():
            if number not in self._read:
                self._read[number] = yield from self._read_page(self._file(), number)
            page = self._read[number]
            before, after = text[max(first - CONTEXT, 0) : first], text[last : last + CONTEXT]
            found[number] = [
                [(at.real / page.paper.width, at.imag / page.paper.height) for at in corners]
                for corners in outlines_of(page, before, text[first:last], after)
            ]
        return found

    def find_at(self, path: Path) -> Work[None]:
        """Take the user's word for where the file is now, if it is the same file."""
        yield Progress(tr("Opening the page"))
        with naming(path):
            if checksum(path) != self.document.origin.checksum:
                raise InputError("This is not the file that was imported, or it has changed.")
        whereabouts.remember(self.document.origin.checksum, path)

    def _parts(self, start: int, end: int) -> dict[int, tuple[int, int]]:
        """Return the share of a span that each of its first pages holds."""
        pages = groupby(range(start, end), self.document.origin.page)
        offsets = {number: list(part) for number, part in islice(pages, _MOST_PAGES)}
        return {number: (part[0], part[-1] + 1) for number, part in offsets.items()}

    def _file(self) -> Path:
        wanted = self.document.origin.checksum
        if not wanted:
            raise InputError(
                "An earlier version imported this file. Import it again to see its pages."
            )
        if (path := whereabouts.recall(wanted)) is None:
            raise InputError("The file was imported on another computer. This is the stored text.")
        try:
            state = (path, (status := path.stat()).st_mtime_ns, status.st_size)
            is_same = state == self._checked or checksum(path) == wanted
        except (OSError, ValueError):
            raise InputError(
                "The file is no longer at {path}. This is the stored text.", path=path
            ) from None
        if not is_same:
            raise InputError("The file has changed since it was imported. This is the stored text.")
        self._checked = state
        return path

    def _draw(self, path: Path, number: int) -> "Image":
        from yoten.reading.pages.pdfium import Pdf
        from yoten.reading.pages.pictures import open_picture

        if not self.document.origin.page_starts:
            return open_picture(path, _PIXELS)
        with closing(Pdf(path)) as pdf:
            return pdf.render(number, _PIXELS)

    def _read_page(self, path: Path, number: int) -> Work[Page]:
        from yoten.reading.pages.pdfium import Pdf
        from yoten.reading.pages.reader import read_page, read_picture
        from yoten.reading.pages.scans import Scanner

        progress = Progress(tr("Finding the sentence"))
        if not self.document.origin.page_starts:
            reading = yield from read_picture(path, progress)
        else:
            with closing(Pdf(path)) as pdf:
                reading = yield from read_page(pdf, number, Scanner(), progress)
        return reading.page
