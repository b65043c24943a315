"""The PDFium library: opening a file, and one page of it at a time."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import pypdfium2
from PIL.Image import Image
from pypdfium2 import raw

from yoten.messages import InputError
from yoten.reading.pages.geometry import Box
from yoten.reading.refusals import damaged, locked

# PDFium is not thread-safe, even between files. This is never held across a `yield` of progress.
_lock = threading.RLock()


class DamagedPageError(InputError):
    """The other pages may still be read."""


def quick(function: Any, result: type[Any] = ctypes.c_int) -> Any:
    """Return `function` as one that keeps the GIL, and takes and gives pointers as plain numbers.

    ctypes gives the GIL up in every call. With a call for each character and another thread at
    work, waiting to get it back would make a page take minutes.
    """
    arguments = [kind if kind is ctypes.c_int else ctypes.c_void_p for kind in function.argtypes]
    address = ctypes.cast(function, ctypes.c_void_p).value or 0
    return ctypes.PYFUNCTYPE(result, *arguments)(address)


class Sheet:
    """An open page, which knows how it is cropped and turned for display."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self.page = page
        left, bottom, right, top = page.get_bbox()
        self.turn: complex = 1j ** (page.get_rotation() // 90)
        turned = Box(left, right, -top, -bottom).along(1 / self.turn)
        self.corner = complex(turned.left, turned.top)
        self.paper = Box(0, turned.width, 0, turned.height)

    def point(self, x: float, y: float) -> complex:
        """Return where a point in the PDF's own coordinates is displayed."""
        return complex(x, -y) * self.turn - self.corner

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        return Box.through((self.point(left, bottom), self.point(right, top)))

    def render(self, pixels: int) -> Image:
        """Draw the page with `pixels` along its longer side."""
        with closing(self.page.render(pixels / max(self.paper.width, self.paper.height))) as bitmap:
            picture: Image = bitmap.to_pil().convert("RGB")
            return picture


class Pdf:
    """An open file. Everything is closed by hand, as the garbage collector would take no lock."""

    def __init__(self, path: Path) -> None:
        with _lock:
            try:
                self._document = pypdfium2.PdfDocument(path)
            except pypdfium2.PdfiumError as error:
                is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
                raise (locked() if is_locked else damaged()) from None
            if self._document.get_formtype() == raw.FORMTYPE_XFA_FULL:
                self.close()  # its one page only asks for another viewer
                raise InputError(
                    "The PDF is a form that only Adobe's programs can lay out. "
                    "Print it from there to a new PDF."
                )
            if self._document.get_formtype() != raw.FORMTYPE_NONE:
                self._document.init_forms()
            self.pages = len(self._document)

    @contextmanager
    def sheet(self, number: int) -> Iterator[Sheet]:
        """Open the page with this number, from 1."""
        with _lock:
            try:
                with closing(self._document[number - 1]) as page:
                    yield Sheet(page)
            except pypdfium2.PdfiumError:
                raise DamagedPageError("Page {page} is damaged.", page=number) from None

    def render(self, number: int, pixels: int) -> Image:
        with self.sheet(number) as sheet:
            return sheet.render(pixels)

    def close(self) -> None:
        with _lock:
            self._document.close()
