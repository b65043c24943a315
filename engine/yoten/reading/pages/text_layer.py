"""The text that a PDF's page shows, as runs in each direction."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low

from yoten.reading.pages.artwork import WHITE, Artwork
from yoten.reading.pages.geometry import DOWN, Glyph, Run
from yoten.reading.pages.pdfium import Sheet
from yoten.reading.pages.spans import Span, spans_of
from yoten.reading.wrapping import is_wide

_MOST_SKEW = math.radians(8)  # text at more of a slant is a watermark or a stamp
_PALE = 0.65
_ASCENT = 0.85  # of an em


@dataclass
class TextLayer:
    runs: dict[complex, list[Run]]
    is_recognised: bool  # the invisible text that a scanner's software lays over a picture


def text_layer_of(sheet: Sheet, artwork: Artwork) -> TextLayer:
    spans = [x for x in spans_of(sheet) if abs(_skew(x)) <= _MOST_SKEW and not x.style.is_furniture]
    spans, is_recognised = _shown(spans, artwork)
    _find_vertical(spans)
    quarters: defaultdict[complex, list[Span]] = defaultdict(list)
    for span in spans:
        quarters[_quarter(span)].append(span)
    runs = {}
    for quarter, group in quarters.items():
        direction = quarter * cmath.rect(1, sorted(map(_skew, group))[len(group) // 2])
        runs[direction] = [run for span in group for run in _runs(span, direction)]
    return TextLayer(runs, is_recognised)


def _quarter(span: Span) -> complex:
    return 1j ** (round(cmath.phase(span.direction) / (math.pi / 2)) % 4)


def _skew(span: Span) -> float:
    return cmath.phase(span.direction / _quarter(span))


def _shown(spans: list[Span], artwork: Artwork) -> tuple[list[Span], bool]:
    """Leave out hidden text and watermarks, and say whether a scanner recognised the rest."""
    grounds = artwork.patches + artwork.pictures
    invisible = [span for span in spans if span.style.is_invisible]
    drawn = [span for span in spans if not span.style.is_invisible]
    dark = [span for span in drawn if span.style.lightness < _PALE]
    seen = [
        span
        for span in drawn
        if span.style.lightness < _PALE
        or any(map(span.box().meets, grounds))
        or not (span.style.lightness > WHITE or _is_watermark(span, dark))
    ]
    if seen:
        invisible = [span for span in invisible if any(map(span.box().meets, artwork.pictures))]
    if sum(len(span.glyphs) for span in invisible) > sum(len(span.glyphs) for span in seen):
        return invisible + seen, True
    return seen, False


def _is_watermark(pale: Span, dark: list[Span]) -> bool:
    """Pale text may be a caption or a note, but not if it is huge, askew or under other text."""
    if not dark:
        return False
    box, usual = pale.box(), max(dark, key=lambda span: len(span.glyphs))
    if pale.size > 3 * usual.size or abs(_skew(pale) - _skew(usual)) > math.radians(2):
        return True
    near = (span.box() for span in dark if abs(span.origin - pale.origin) < 60 * span.size)
    return any(min(box.shared_width(x), box.shared_height(x)) > 0.3 * usual.size for x in near)


def _find_vertical(spans: list[Span]) -> None:
    """Turn the direction of the spans whose upright glyphs stand one below another."""
    lone = []
    for index, span in enumerate(spans):
        step = (sum(span.glyphs[-1][:2]) - sum(span.glyphs[0][:2])) / 2 / span.direction
        if abs(step.imag) > max(abs(step.real), span.size / 2):
            span.is_upright = True
        elif abs(step.real) < 0.8 * span.size:  # one glyph, or digits set across the line
            near = [spans[n] for n in (index - 1, index + 1) if 0 <= n < len(spans)]
            if not any(_is_beside(span, other) for other in near):
                span.is_upright = any(_is_stacked(span, other) for other in near)
                lone.append(span)
    if 2 * sum(len(x.glyphs) for x in spans if x.is_upright) > sum(len(x.glyphs) for x in spans):
        for span in lone:
            span.is_upright |= len(span.glyphs) == 1 and is_wide(span.glyphs[0][2][0])
    for span in spans:
        if span.is_upright:
            span.direction *= DOWN


def _is_beside(span: Span, other: Span) -> bool:
    is_level = abs(((other.origin - span.origin) / span.direction).imag) < 0.3 * span.size
    if not is_level or abs(other.direction - span.direction) > 0.5:
        return False
    box, next_box = span.box(), other.box()
    gap = -min(box.shared_width(next_box), box.shared_height(next_box))
    return (
        gap < 0.3 * span.size and other.size > 0.6 * span.size
    )  # ruby stands beside vertical text


def _is_stacked(span: Span, other: Span) -> bool:
    box, next_box = (each.box().along(span.direction) for each in (span, other))
    return (
        box.shared_width(next_box) > 0
        and 0.7 < other.size / span.size < 1.4  # ruby is smaller
        and next_box.width < 1.7 * span.size
        and abs(next_box.middle - box.middle)
        < max(next_box.height / 2 + span.size, 1.4 * span.size)
        and (is_wide(span.glyphs[0][2][0]) or is_wide(other.glyphs[0][2][0]))
    )


def _runs(span: Span, direction: complex) -> Iterator[Run]:
    """Cut a span wherever it jumps, since one operation may draw several cells or columns."""
    em, glyphs = span.size, []
    for first, second, text, space in span.glyphs:
        start, end = (first / direction).real, (second / direction).real
        if span.is_upright:  # a glyph's box may be higher than its em
            start, end = (start + end - em) / 2, (start + end + em) / 2
        glyphs.append(Glyph(min(start, end), max(start, end), text, space))
    glyphs.sort(key=Glyph.place)
    if span.is_upright:
        top = span.box().along(direction).middle - em / 2
    else:
        top = (span.origin / direction).imag - _ASCENT * em
    gaps = [after.left - before.right for before, after in pairwise(glyphs)]
    tracking = median_low(gaps) if len(gaps) > 3 else 0  # widens a space on both sides
    widest = 0.7 * em + (2 * tracking if 0 < tracking < 0.6 * em else 0)
    jumps = [index for index, gap in enumerate(gaps, 1) if gap > widest]
    for first_index, end_index in zip([0, *jumps], [*jumps, len(glyphs)], strict=True):
        part = glyphs[first_index:end_index]
        yield Run(part[0].left, part[-1].right, top, top + em, part, span.style.font)
