"""What a PDF's page draws besides text: pictures, ruled lines and patches of colour."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pypdfium2 import PdfMatrix, raw

from yoten.reading.pages.geometry import Box
from yoten.reading.pages.pdfium import Sheet, quick

_THIN = 2.5  # points
_SHORTEST_RULE = 6
_MOST_SEGMENTS = 1000  # a path with more is a drawing, and no table's grid
_MOST_RULES = 3000  # a page with more is a map or a plan
WHITE = 0.98

_count_on_page = quick(raw.FPDFPage_CountObjects)
_object_on_page = quick(raw.FPDFPage_GetObject, ctypes.c_void_p)
_count_in_form = quick(raw.FPDFFormObj_CountObjects)
_kind = quick(raw.FPDFPageObj_GetType)
_bounds = quick(raw.FPDFPageObj_GetBounds)
_matrix = quick(raw.FPDFPageObj_GetMatrix)
_fill_colour = quick(raw.FPDFPageObj_GetFillColor)
_draw_mode = quick(raw.FPDFPath_GetDrawMode)
_count_segments = quick(raw.FPDFPath_CountSegments)
_segment = quick(raw.FPDFPath_GetPathSegment, ctypes.c_void_p)
_segment_kind = quick(raw.FPDFPathSegment_GetType)
_segment_point = quick(raw.FPDFPathSegment_GetPoint)
_object_in_form = quick(raw.FPDFFormObj_GetObject, ctypes.c_void_p)


@dataclass
class Artwork:
    pictures: list[Box] = field(default_factory=list)
    rules: list[Box] = field(default_factory=list)
    patches: list[Box] = field(default_factory=list)  # on which white text can be seen
    outlines: int = 0  # segments of filled shapes, which may be text that was turned to curves
    is_blank: bool = True


def artwork_of(sheet: Sheet) -> Artwork:
    artwork = Artwork()
    page = sheet.page.raw
    items = [_object_on_page(page, index) for index in range(_count_on_page(page))]
    for item, kind, placing in _leaves(items, PdfMatrix()):
        artwork.is_blank = False
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            continue
        box = sheet.box(*placing.on_rect(*_numbers(_bounds, item, ctypes.c_float, 4)))
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            (artwork.rules if _is_rule(box) else artwork.pictures).append(box)
        elif kind == raw.FPDF_PAGEOBJ_SHADING:
            artwork.patches.append(box)
        else:
            _add_path(artwork, sheet, item, box, placing)
    if len(artwork.rules) > _MOST_RULES:
        artwork.rules.clear()
    return artwork


def lightness(item: int) -> float:
    """Return how an object's fill looks on white paper, from 0 for black to 1 for unseen."""
    red, green, blue, opacity = _numbers(_fill_colour, item, ctypes.c_uint, 4, (0, 0, 0, 255))
    return float(1 - (1 - (0.3 * red + 0.6 * green + 0.1 * blue) / 255) * opacity / 255)


def _leaves(items: list[int], placing: PdfMatrix) -> Iterator[tuple[int, int, PdfMatrix]]:
    for item in items:
        if (kind := _kind(item)) == raw.FPDF_PAGEOBJ_FORM:
            inner = [_object_in_form(item, index) for index in range(_count_in_form(item))]
            yield from _leaves(inner, _matrix_of(item).multiply(placing))
        else:
            yield item, kind, placing


def _add_path(artwork: Artwork, sheet: Sheet, item: int, box: Box, placing: PdfMatrix) -> None:
    is_filled, is_stroked = _numbers(_draw_mode, item, ctypes.c_int, 2)
    segments = _count_segments(item)
    if is_filled and not is_stroked and lightness(item) > WHITE:
        return
    if _is_rule(box):
        artwork.rules.append(box)
    elif is_stroked and segments <= _MOST_SEGMENTS:
        placing = _matrix_of(item).multiply(placing)
        artwork.rules += filter(_is_rule, _strokes(sheet, item, segments, placing))
    if is_filled and not _is_rule(box):
        artwork.patches.append(box)
        artwork.outlines += segments if segments > 5 else 0


def _strokes(sheet: Sheet, item: int, segments: int, placing: PdfMatrix) -> Iterator[Box]:
    start = 0j
    for segment in (_segment(item, index) for index in range(segments)):
        end = sheet.point(*placing.on_point(*_numbers(_segment_point, segment, ctypes.c_float, 2)))
        if _segment_kind(segment) == raw.FPDF_SEGMENT_LINETO:
            yield Box.through((start, end))
        start = end


def _is_rule(box: Box) -> bool:
    return min(box.width, box.height) <= _THIN and max(box.width, box.height) >= _SHORTEST_RULE


def _matrix_of(item: int) -> PdfMatrix:
    matrix = raw.FS_MATRIX()
    _matrix(item, ctypes.byref(matrix))
    return PdfMatrix.from_raw(matrix)


def _numbers(
    function: Any, item: int, kind: Any, count: int, unset: tuple[int, ...] = ()
) -> list[Any]:
    """Call a function that writes its results through pointers."""
    results = (kind * count)(*unset)
    start = ctypes.addressof(results)
    function(item, *range(start, start + ctypes.sizeof(results), ctypes.sizeof(kind)))
    return list(results[:])
