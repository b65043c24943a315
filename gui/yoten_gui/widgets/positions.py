"""Between stored text and Qt's: the one place where offsets meet UTF-16."""

import bisect
import re
from collections.abc import Iterator
from itertools import pairwise

# Qt folds CR LF into one position and gives some other characters a meaning of its own.
_CR_BEFORE_LF = re.compile(r"\r(?=\n)")
_LINE_BREAKS = re.compile(r"[\r\x0b\x0c\x85]")
_UNSHOWABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ufdd0\ufdd1\ufeff\ufffc\ufffe\uffff]")
_TWO_UNITS = re.compile(r"[\U00010000-\U0010ffff]")
_SENTENCE_END = re.compile(r"[。！？]+[」』）”]*|[.!?] ")
# Qt lays out a paragraph whole, at about a millisecond for a thousand characters.
_LONGEST_PARAGRAPH = 8_000


class ShownText:
    """`text` has a character for each stored one. `blocks` is that, with long paragraphs broken.

    Positions are in `blocks`, where only wide characters and those added breaks shift them.
    """

    def __init__(self, stored: str) -> None:
        self.text = _UNSHOWABLE.sub(" ", _LINE_BREAKS.sub("\n", _CR_BEFORE_LF.sub(" ", stored)))
        breaks = list(_breaks(self.text))
        self.blocks = "\n".join(self.text[a:b] for a, b in pairwise([0, *breaks, len(stored)]))
        # A character with a break before it takes one more position, as a wide one does.
        wide = (found.start() for found in _TWO_UNITS.finditer(stored))
        self._wide_offsets = sorted([*wide, *breaks])
        self._wide_positions = [offset + n for n, offset in enumerate(self._wide_offsets)]

    def position(self, offset: int) -> int:
        """Return Qt's position for an offset into the stored text."""
        return offset + bisect.bisect_left(self._wide_offsets, offset)

    def offset(self, position: int) -> int:
        return position - bisect.bisect_left(self._wide_positions, position)


def _breaks(text: str) -> Iterator[int]:
    """Give the offsets at which to break long paragraphs: after a sentence, else after a word."""
    start = 0
    while (limit := start + _LONGEST_PARAGRAPH) < len(text):
        if (line_end := text.rfind("\n", start, limit + 1)) >= 0:
            start = line_end + 1
            continue
        halfway = start + _LONGEST_PARAGRAPH // 2
        sentence = _SENTENCE_END.search(text, halfway, limit)
        start = sentence.end() if sentence else text.rfind(" ", halfway, limit) + 1 or limit
        yield start
