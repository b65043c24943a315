"""What is told from the shapes of a scan's ink, where the networks do not tell it."""

import cmath
import math
from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np
import numpy.typing as npt
from PIL import Image

from yoten.reading.pages.geometry import Box
from yoten.reading.wrapping import is_wide

Mark = tuple[float, str]  # a character, and how far along its line its centre is

_SMALL_KANA = str.maketrans("つやゆよツヤユヨアイウエオ", "っゃゅょッャュョァィゥェォ")


def rules_in(picture: Image.Image, direction: complex, em: float) -> list[Box]:
    """Find ruled lines. The boxes are turned to `direction`, like the text's, and are in pixels."""
    from scipy import ndimage

    skew = (cmath.phase(direction) + math.pi / 4) % (math.pi / 2) - math.pi / 4
    grey = picture.convert("L").rotate(math.degrees(skew), Image.Resampling.BILINEAR, fillcolor=255)
    ink = _ink(grey).astype(np.uint8)
    centre, rules = complex(*picture.size) / 2, []
    for axis, shortest in ((1, 4 * em), (0, 2 * em)):
        thickened = ndimage.maximum_filter1d(ink, 3, axis=1 - axis)
        cores = ndimage.minimum_filter1d(thickened, round(shortest), axis=axis)
        whole = ndimage.maximum_filter1d(cores, round(shortest), axis=axis)
        for rows, columns in ndimage.find_objects(ndimage.label(whole)[0]):
            box = Box(columns.start, columns.stop, rows.start, rows.stop)
            if min(box.width, box.height) < em / 2:
                turned = ((x - centre) * cmath.rect(1, skew) + centre for x in box.corners())
                rules.append(Box.through(corner / direction for corner in turned))
    return rules


def with_missed_marks(
    marks: list[Mark], line: Image.Image, read: Callable[[Image.Image], str]
) -> Iterator[Mark]:
    """Add the punctuation, long vowels and small kana that the network misses in vertical text.

    `line` is the text turned to run to the right. `read` gives the character in a picture.
    """
    steps = [b - a for (a, one), (b, other) in pairwise(marks) if is_wide(one) and is_wide(other)]
    if len(steps) < 3:
        yield from marks
        return
    em, ink = float(np.median(steps)), _ink(line.convert("L"))
    for (centre, character), (following, other) in pairwise([*marks, (line.width + em / 2, "字")]):
        yield centre, character
        start = round(centre + (0.5 if is_wide(character) else 0.25) * em)
        end = round(following - (0.5 if is_wide(other) else 0.25) * em)
        is_hole = end - start > 0.4 * em and (is_wide(character) or is_wide(other))
        if is_hole and (found := _character(line, ink, start, end, em, read)):
            yield (start + end) / 2, found


def _character(
    line: Image.Image,
    ink: npt.NDArray[np.bool_],
    start: int,
    end: int,
    em: float,
    read: Callable[[Image.Image], str],
) -> str:
    """Name the character between two places on a line, from the blots that lie wholly there."""
    from scipy import ndimage

    left = max(start - round(em / 4), 0)
    labels, _ = ndimage.label(ink[:, left : end + round(em / 4)], np.ones((3, 3)))
    edges = (labels[:, 0], labels[:, -1], labels[0], labels[-1])
    blots = (labels > 0) & ~np.isin(labels, np.concatenate(edges))
    if blots.sum() < em * em / 100:
        return ""
    rows, columns = ndimage.find_objects(blots.astype(np.uint8))[0]
    along, across = (columns.stop - columns.start) / em, (rows.stop - rows.start) / em
    if max(along, across) < 0.42:
        is_aside = rows.start + rows.stop < 0.85 * line.height
        is_ring = ndimage.binary_fill_holes(blots).sum() > 0.62 * along * across * em * em
        return ("。" if is_ring else "、") if is_aside else ""
    if across < 0.25 and along > 0.55:
        return "ー"
    x, y, half = (
        left + (columns.start + columns.stop) / 2,
        (rows.start + rows.stop) / 2,
        0.6 * em * max(along, across),
    )
    cell = line.crop((x - half, y - half, x + half, y + half)).transpose(Image.Transpose.ROTATE_270)
    character = read(cell)
    return character.translate(_SMALL_KANA) if max(along, across) < 0.75 else character


def _ink(grey: Image.Image) -> npt.NDArray[np.bool_]:
    levels = np.asarray(grey)
    return np.asarray(levels < 0.75 * np.median(levels[::4, ::4]))
