"""From runs of glyphs to lines: each character once, in order, with spaces only between words."""

import re
import unicodedata
from array import array
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from operator import add

from yoten.reading.pages.geometry import Box, Glyph, Line, Run
from yoten.reading.wrapping import is_wide

GUESSED = "\t"  # as a glyph's space: none was typed, but there seems to be a gap

_WIDEST_SPACE = 0.8  # ems; what a wider gap means is decided from the lines around it
_RAISED = str.maketrans("0123456789+-−()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_FIGURES = re.compile(r"[-−+(]*\d[\d,()–-]*")
# Older typesetters draw an accent as a glyph of its own.
_COMBINING = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"
_ACCENTS = dict(zip("`´ˆ˜¯˘˙¨˚˝ˇ¸", _COMBINING, strict=True))
_MAY_OVERLAP = {*_ACCENTS, *"、。，．：；・（）「」『』【】"}  # half of each of these is empty
_UNSPACED = re.compile(
    r"[\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff9f\U00020000-\U000323af]"
)
_LOOSE = re.compile(
    "[、。，．：；・（）「」『』ぁ-ん]"
)  # punctuation, and kana beside a word with ruby


class _Growing:
    """A line to which runs are added from left to right."""

    def __init__(self, run: Run) -> None:
        self.runs = [run]
        self.right = run.right
        self.guide = run  # the latest run that is not raised or lowered

    def fit(self, run: Run) -> float:
        """Return how much of the height of `run` lies on this line, or 0 if it is no part of it."""
        shared = self.guide.shared_height(run)
        small, large = sorted((self.guide.height, run.height))
        widest = 1.4 if run.glyphs[0].space == "\u3000" else _WIDEST_SPACE
        if shared < small / 2 or large > 2.1 * small or run.left - self.right > widest * large:
            return 0
        return 0 if run.left < self.right - 0.6 * large and self._covers(run) else shared / large

    def add(self, run: Run) -> None:
        self.runs.append(run)
        self.right = max(self.right, run.right)
        if run.height > 0.85 * self.guide.height or len(run.glyphs) > 8:
            self.guide = run

    def _covers(self, run: Run) -> bool:
        """Whether `run` is other text printed over this, rather than the same text again."""
        first = run.glyphs[0]
        under = [
            glyph.text
            for earlier in self.runs
            if earlier.right > first.left
            for glyph in earlier.glyphs
            if glyph.left < (first.left + first.right) / 2 < glyph.right
        ]
        return bool(under) and first.text not in under and not _MAY_OVERLAP & {first.text, *under}


def lines_of(runs: list[Run], rules: list[Box]) -> list[Line]:
    lines: list[_Growing] = []
    within_reach: list[_Growing] = []
    for number, run in enumerate(sorted(runs, key=lambda run: run.left)):
        if not number % 32:
            within_reach = [x for x in within_reach if run.left - x.right < 3 * x.guide.height]
        level = [x for x in within_reach if x.guide.top < run.bottom and run.top < x.guide.bottom]
        fit, line = max(((x.fit(run), x) for x in level), key=lambda x: x[0], default=(0, None))
        if line is not None and fit:
            line.add(run)
        else:
            lines.append(_Growing(run))
            within_reach.append(lines[-1])
    upright = [rule for rule in rules if rule.height > rule.width]
    return [line for growing in lines for line in _finished(growing.runs, upright)]


def _finished(runs: list[Run], rules: list[Box]) -> Iterator[Line]:
    sizes: Counter[int] = Counter()
    for run in runs:
        sizes[round(run.height * 2)] += len(run.glyphs)
    # Small capitals, or the figures of "m²", may outnumber the glyphs of the line's own size.
    usual = max(sizes, key=lambda size: sizes[size] * size**2)
    usual = max(
        size for size in sizes if size == usual or (size < 1.35 * usual and sizes[size] > 3)
    )
    main = max((run for run in runs if round(run.height * 2) == usual), key=lambda run: run.width)
    glyphs = _each_once(sorted((g for run in runs for g in _scripted(run, main)), key=Glyph.place))
    walls = [
        rule.left for rule in rules if rule.top < main.top + 1 and main.bottom - 1 < rule.bottom
    ]
    fonts = frozenset(run.font for run in runs)
    for cell in _between(glyphs, walls, main.height):
        text = list(map(add, _spaces(cell, main.height), [glyph.text for glyph in cell]))
        starts = array("f", [x.left for x, piece in zip(cell, text, strict=True) for _ in piece])
        yield Line(
            cell[0].left, cell[-1].right, main.top, main.bottom, "".join(text), starts, fonts
        )


def _scripted(run: Run, main: Run) -> list[Glyph]:
    """Keep figures raised or lowered, or 10⁶ would be 106, and a note's mark part of a number."""
    if run.height > 0.85 * main.height or not _FIGURES.fullmatch(
        "".join(g.text for g in run.glyphs)
    ):
        return run.glyphs
    rise = (main.bottom - run.bottom) / main.height
    table = _RAISED if rise > 0.22 else _LOWERED if rise < -0.02 else {}
    return [glyph._replace(text=glyph.text.translate(table)) for glyph in run.glyphs]


def _each_once(glyphs: list[Glyph]) -> list[Glyph]:
    """Drop what is printed again a hair to the side, for bold, and put accents on their letters."""
    kept = glyphs[:1]
    for glyph in glyphs[1:]:
        if glyph.left >= (last := kept[-1]).right - 0.05:  # as nearly all are
            kept.append(glyph)
            continue
        narrower = min(last.right - last.left, glyph.right - glyph.left)
        if last.right - glyph.left <= 0.7 * narrower:
            kept.append(glyph)
        elif glyph.text == last.text and not (glyph.text == "f" and glyph.left == last.left):
            kept[-1] = last._replace(space=last.space or glyph.space)  # ff has one box for both
        elif (glyph.text in _ACCENTS) != (last.text in _ACCENTS):
            letter, accent = (last, glyph) if glyph.text in _ACCENTS else (glyph, last)
            text = unicodedata.normalize(
                "NFC", letter.text.replace("ı", "i") + _ACCENTS[accent.text]
            )
            kept[-1] = letter._replace(text=text, space=last.space or glyph.space)
        else:
            kept.append(glyph)
    return kept


def _between(glyphs: list[Glyph], walls: list[float], em: float) -> Iterator[list[Glyph]]:
    """Cut a line where a table's rule crosses it."""
    walls = [wall for wall in walls if glyphs[0].left < wall < glyphs[-1].right]
    start = 0
    for index, (before, after) in enumerate(pairwise(glyphs if walls else ()), 1):
        is_gap = after.left - before.right > em / 8  # text may overflow its cell
        if is_gap and any(before.right - em / 8 < wall < after.left + em / 8 for wall in walls):
            yield glyphs[start:index]
            start = index
    yield glyphs[start:]


def _spaces(glyphs: list[Glyph], em: float) -> Iterator[str]:
    """Yield the space that belongs before each glyph."""
    pairs = list(pairwise(glyphs))
    gaps = [(after.left - before.right) / em for before, after in pairs]
    # In l e t t e r - s p a c e d words, only a gap wider than the usual one is a space.
    is_words = len(gaps) > 3 and sum([glyph.text.isalpha() for glyph in glyphs]) > len(glyphs) / 2
    tracking = max(0, sorted(gaps)[len(gaps) * 2 // 5]) if is_words else 0
    inner = [
        after.space in (" ", "\u3000")
        for before, after in pairs
        if not after.text.isascii() and _UNSPACED.match(before.text) and _UNSPACED.match(after.text)
    ]
    # One space may part two names. Many are a scanner's, which puts them inside words too.
    are_stray = sum(inner) > max(1, len(inner) / 8)
    yield ""
    for (before, after), gap in zip(pairs, gaps, strict=True):
        gap -= tracking
        if not after.space and gap < 0.2:
            yield ""
        elif not (is_wide(before.text[-1]) or is_wide(after.text[0])):
            yield " " if after.space not in ("", GUESSED) or gap > 0.05 else ""
        elif after.space not in ("", GUESSED):
            is_inner = _UNSPACED.match(before.text) and _UNSPACED.match(after.text)
            is_stray = is_inner and (are_stray or gap < 0.1 or "ぁ" <= after.text <= "ん")
            yield "" if is_stray and (after.space == " " or sum(inner) > 2) else after.space
        else:  # typesetters leave a little room around Latin words, and more around these
            is_loose = _LOOSE.search(before.text + after.text)
            yield " " if gap > (0.7 if is_loose else 0.42) and not are_stray else ""
