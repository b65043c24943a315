"""Reading the text in a picture, with PaddleOCR's two networks: one finds lines, one reads them.

The networks come in the rapidocr package. Its code needs OpenCV, which may not be passed on under
our licence on every system, so it is never imported.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import metadata
from itertools import pairwise
from pathlib import Path
from statistics import median

import numpy as np
import numpy.typing as npt
from PIL import Image

from yoten.inference import Session, open_session
from yoten.reading.pages.geometry import Box, Glyph, Run
from yoten.reading.pages.ink import Mark, rules_in, with_missed_marks
from yoten.reading.pages.strips import LINE_PIXELS, Strip, by_direction, strips_in
from yoten.reading.wrapping import is_wide
from yoten.work import Progress, Work

SCAN_PIXELS = 2400  # along a page's longer side: about 200 to the inch
MODELS = ("PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx")

_FINDING_PIXELS = 1440
_EM = 0.75  # as a share of the height of a line, as it is cut out
_LEGIBLE = 0.6  # the mean chance of a line's characters
_TRIAL_EMS = 10  # of the longest lines, read both ways to see which way is up


@dataclass
class Scan:
    """What a picture holds, in points."""

    runs: dict[complex, list[Run]] = field(default_factory=dict)  # by direction
    rules: dict[complex, list[Box]] = field(default_factory=dict)
    illegible: int = 0  # lines


class Scanner:
    """Loads the networks when the first picture comes."""

    @cached_property
    def _finder(self) -> Session:
        return open_session(model_path(MODELS[0]), threads=0)

    @cached_property
    def _reader(self) -> Session:
        return open_session(model_path(MODELS[1]), threads=0)

    @cached_property
    def _alphabet(self) -> list[str]:
        listed = self._reader.get_modelmeta().custom_metadata_map["character"]
        return ["", *listed.split("\n"), " "]

    def read(self, picture: Image.Image, scale: float, progress: Progress) -> Work[Scan]:
        """`scale` is in points a pixel."""
        yield progress
        scan = Scan()
        for direction, strips in by_direction((yield from self._find(picture, progress))):
            yield progress
            if self._is_upside_down(picture, strips):
                direction, strips = -direction, [replace(x, direction=-x.direction) for x in strips]
            for strip in strips:
                yield progress
                glyphs, chance = self._read(picture, strip)
                if chance >= _LEGIBLE:
                    scan.runs.setdefault(direction, []).append(
                        _run(strip, glyphs, direction, scale)
                    )
                else:
                    scan.illegible += strip.length > 4 * strip.height
            if len(strips) > 2:
                rules = rules_in(picture, direction, _EM * median(x.height for x in strips))
                scan.rules[direction] = [rule.along(1 / scale) for rule in rules]
        return scan

    def _find(self, picture: Image.Image, progress: Progress) -> Work[list[Strip]]:
        shrink = min(_FINDING_PIXELS / max(picture.size), max(1, 736 / min(picture.size)))
        width, height = (max(32, round(side * shrink / 32) * 32) for side in picture.size)
        pixels = _as_input(picture.resize((width, height), Image.Resampling.BILINEAR))
        # This one step takes seconds. After Stop it ends on its own, and nothing waits for it.
        pool = ThreadPoolExecutor(1, "scan")
        found = pool.submit(self._finder.run, None, {"x": pixels})
        pool.shutdown(wait=False)
        while wait([found], timeout=0.1).not_done:
            yield progress
        return list(
            strips_in(found.result()[0][0, 0], picture.width / width, picture.height / height)
        )

    def _is_upside_down(self, picture: Image.Image, strips: list[Strip]) -> bool:
        balance = 0.0
        for strip in sorted(strips, key=lambda strip: -strip.length / strip.height)[:3]:
            part = replace(strip, length=min(strip.length, _TRIAL_EMS * strip.height))
            for sign in (1, -1):
                line = replace(part, direction=sign * part.direction).cut_from(picture, part.length)
                marks, chance = self._recognise(line)
                balance += sign * len(marks) * chance**4 * (1.2 if sign > 0 else 1)
        return balance < 0

    def _read(self, picture: Image.Image, strip: Strip) -> tuple[list[Glyph], float]:
        """Return a line's glyphs, placed in pixels from its start, and their mean chance."""
        line = strip.cut_from(picture, strip.length)
        marks, chance = self._recognise(line)
        if strip.direction.imag > 0.9 and chance >= _LEGIBLE:
            # The network that finds lines often leaves out a full stop at the foot of one.
            longer = strip.cut_from(picture, strip.length + strip.height)
            marks = list(with_missed_marks(marks, longer, self._character))
        scale = strip.height / LINE_PIXELS
        return list(_glyphs([(centre * scale, text) for centre, text in marks], strip)), chance

    def _recognise(self, line: Image.Image) -> tuple[list[Mark], float]:
        chances = self._reader.run(None, {"x": _as_input(line)})[0][0]
        best = chances.argmax(axis=1)
        # A character is named at one step or at several in a row, with blanks between repeats.
        steps = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0)).tolist()
        marks = [((n + 0.5) * line.width / len(best), self._alphabet[best[n]]) for n in steps]
        is_text = any(not character.isspace() for _, character in marks)
        return marks, float(chances[steps, best[steps]].mean()) if is_text else 0

    def _character(self, cell: Image.Image) -> str:
        marks, chance = self._recognise(cell.resize((LINE_PIXELS, LINE_PIXELS)))
        return (
            marks[0][1] if len(marks) == 1 and chance >= _LEGIBLE and is_wide(marks[0][1]) else ""
        )


def model_path(name: str) -> Path:
    return Path(str(metadata.distribution("rapidocr").locate_file(f"rapidocr/models/{name}")))


def _as_input(picture: Image.Image) -> npt.NDArray[np.float32]:
    blue_green_red = np.asarray(picture, dtype=np.float32).transpose(2, 0, 1)[::-1]
    return np.ascontiguousarray(blue_green_red[np.newaxis] / np.float32(127.5) - 1)


def _glyphs(marks: list[Mark], strip: Strip) -> Iterator[Glyph]:
    printed = [n for n, (_, character) in enumerate(marks) if not character.isspace()]
    middles = [(marks[before][0] + marks[after][0]) / 2 for before, after in pairwise(printed)]
    margin = 0.15 * strip.height
    edges = [margin, *middles, max([strip.length - margin, *middles[-1:]])]
    for place, (last, index) in enumerate(pairwise([-1, *printed])):
        character = marks[index][1]
        # The network puts spaces beside Japanese and Chinese at random.
        is_spaced = index - last > 1 and not (is_wide(character) or is_wide(marks[last][1]))
        yield Glyph(edges[place], edges[place + 1], character, " " * is_spaced)


def _run(strip: Strip, glyphs: list[Glyph], direction: complex, scale: float) -> Run:
    centre = strip.centre / direction * scale
    start, em = centre.real - strip.length * scale / 2, _EM * strip.height * scale
    placed = [
        x._replace(left=start + x.left * scale, right=start + x.right * scale) for x in glyphs
    ]
    placed[0] = placed[0]._replace(space=" ")
    return Run(placed[0].left, placed[-1].right, centre.imag - em / 2, centre.imag + em / 2, placed)
