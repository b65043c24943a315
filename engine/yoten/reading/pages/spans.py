"""The glyphs that PDFium finds on a page, grouped by type and baseline."""

import ctypes
import math
import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import NamedTuple

from pypdfium2 import raw

from yoten.reading.limits import check_document_length
from yoten.reading.office.symbols import drawn
from yoten.reading.pages.artwork import lightness
from yoten.reading.pages.geometry import RIGHT, Box
from yoten.reading.pages.lines import GUESSED
from yoten.reading.pages.pdfium import Sheet, quick

UNKNOWN = "\ufffd"  # for a glyph whose font does not say which character it is
_ARTIFACT = "Artifact\0".encode("utf-16-le")

_code = quick(raw.FPDFText_GetUnicode)
_is_unmapped = quick(raw.FPDFText_HasUnicodeMapError)
_is_generated = quick(raw.FPDFText_IsGenerated)
_object_of = quick(raw.FPDFText_GetTextObject, ctypes.c_void_p)
_loose_box = quick(raw.FPDFText_GetLooseCharBox)
_origin = quick(raw.FPDFText_GetCharOrigin)
_matrix = quick(raw.FPDFText_GetMatrix)
_font_size = quick(raw.FPDFText_GetFontSize, ctypes.c_double)
_font = quick(raw.FPDFTextObj_GetFont, ctypes.c_void_p)
_render_mode = quick(raw.FPDFTextObj_GetTextRenderMode)
_count_marks = quick(raw.FPDFPageObj_CountMarks)
_mark = quick(raw.FPDFPageObj_GetMark, ctypes.c_void_p)
_mark_name = quick(raw.FPDFPageObjMark_GetName)
_mark_value_type = quick(raw.FPDFPageObjMark_GetParamValueType)

# Characters that stand for a shape of another: ligatures, radicals and vertical punctuation.
_SHAPES = (*range(0xFB00, 0xFB07), *range(0x2F00, 0x2FD6), *range(0xFE39, 0xFE45), 0xFE11, 0xFE12)
_CHARACTERS = {
    **dict.fromkeys((*range(0x20), *range(0x7F, 0xA0), 0xFFFE, 0xFFFF), UNKNOWN),
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in _SHAPES},
    **dict(zip(map(ord, "︐︓︔︕︖︙︰︱︵︶︷︸"), "，：；！？…‥―（）｛｝", strict=True)),
    **dict.fromkeys((0x09, 0x0A, 0x0D, 0xA0, *range(0x2000, 0x200B), 0x202F), " "),
    **dict.fromkeys((0x200B, 0x200C, 0x2060, 0xFEFF), ""),
    **dict.fromkeys((0x02, 0xAD), "-"),  # PDFium's mark for a hyphen that ends a line
}


class Style(NamedTuple):
    font: int
    size: float
    direction: complex
    is_invisible: bool
    lightness: float
    is_furniture: bool  # the file itself says that this is a running head or a watermark


@dataclass(slots=True)
class Span:
    """Glyphs that were drawn in turn, each as two opposite corners, its text and its space."""

    style: Style
    origin: complex
    direction: complex
    size: float
    glyphs: list[tuple[complex, complex, str, str]] = field(default_factory=list)
    is_upright: bool = False  # the glyphs of vertical text stand across its direction

    def box(self) -> Box:
        return Box.through((*self.glyphs[0][:2], *self.glyphs[-1][:2]))

    def leads_to(self, style: Style, origin: complex) -> bool:
        """Many programs draw each word, or each glyph, as an object of its own."""
        if style != self.style or abs(((origin - self.origin) / self.direction).imag) > 0.01:
            return False
        first, second, _, _ = self.glyphs[-1]
        return 0 < ((origin - (first + second) / 2) / self.direction).real < 1.2 * self.size


def spans_of(sheet: Sheet) -> list[Span]:
    with closing(sheet.page.get_textpage()) as text:
        check_document_length(count := text.count_chars())
        spans = list(_spans(sheet, ctypes.cast(text.raw, ctypes.c_void_p).value or 0, count))
    for span in spans:
        # A font that draws its own glyphs may give its size in any unit.
        extent = max([abs(((b - a) / span.direction).imag) for a, b, _, _ in span.glyphs])
        if not extent / 4 < span.size < extent * 12:
            span.size = extent
    return [span for span in spans if span.size > 0]


def _spans(sheet: Sheet, text: int, count: int) -> Iterator[Span]:
    edges, x, y = (ctypes.c_float * 4)(), (ctypes.c_double * 1)(), (ctypes.c_double * 1)()
    turn, corner, space = sheet.turn, sheet.corner, ""
    span, last_item = None, 0
    for index, character in _characters(text, count):
        if character.isspace():
            space = GUESSED if _is_generated(text, index) and not space else character
            continue
        if not (item := _object_of(text, index)):
            continue
        if "\uf020" <= character <= "\uf0ff":
            character = drawn(character, _font_name(item))
        if span is None or item != last_item:
            _origin(text, index, x, y)
            style, origin = _style(text, index, item, turn), sheet.point(x[0], y[0])
            if span is None or not span.leads_to(style, origin):
                yield (span := Span(style, origin, style.direction, style.size))
        _loose_box(text, index, edges)
        left, top, right, bottom = edges[:]
        first, second = complex(left, -top) * turn - corner, complex(right, -bottom) * turn - corner
        span.glyphs.append((first, second, character, space))
        space, last_item = "", item


def _characters(text: int, count: int) -> Iterator[tuple[int, str]]:
    high = 0
    for index in range(count):
        code = _code(text, index)
        if 0xD800 <= code < 0xDC00:
            high = code
        elif 0xDC00 <= code < 0xE000 and high:
            yield index, chr(0x10000 + ((high - 0xD800) << 10) + code - 0xDC00)
        elif code != 0x20 and (_is_unmapped(text, index) or not 0 <= code <= 0x10FFFF):
            yield index, UNKNOWN
        elif character := _CHARACTERS.get(code, chr(code)):
            yield index, character


def _style(text: int, index: int, item: int, turn: complex) -> Style:
    matrix = (ctypes.c_float * 6)()
    _matrix(text, index, matrix)
    a, b, c, d = matrix[:4]
    size, mode = _font_size(text, index), _render_mode(item)
    advance = complex(a, -b) * turn * math.copysign(1, size) or RIGHT
    return Style(
        _font(item) or 0,
        abs(size * (a * d - b * c) / advance),  # at right angles, as italics may be sheared
        advance / abs(advance),
        mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE,
        lightness(item) if mode == raw.FPDF_TEXTRENDERMODE_FILL else 0,
        _is_furniture(item),
    )


def _font_name(item: int) -> str:
    """Return `Symbol` for `ABCDEF+SymbolMT`. Office keeps such a font's codes as private ones."""
    name = ctypes.create_string_buffer(128)
    raw.FPDFFont_GetBaseFontName(ctypes.cast(_font(item), raw.FPDF_FONT), name, len(name))
    family = re.sub(r"^[A-Z]{6}\+|MT$|[-,].*", "", name.value.decode("latin-1"))
    return re.sub(r"(?<=s)(?=\d)", " ", family)  # Wingdings 2


def _is_furniture(item: int) -> bool:
    """Of the marks for what is not content, only heads, feet and watermarks have a subtype."""
    for mark in (_mark(item, index) for index in range(_count_marks(item))):
        if _mark_value_type(mark, b"Subtype") != raw.FPDF_OBJECT_UNKNOWN:
            name, length = ctypes.create_string_buffer(len(_ARTIFACT)), ctypes.c_ulong()
            _mark_name(mark, name, len(name), ctypes.byref(length))
            if name.raw == _ARTIFACT:
                return True
    return False
