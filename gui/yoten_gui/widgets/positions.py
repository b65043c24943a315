"""Between stored text and Qt's: the one place where offsets meet UTF-16."""

import bisect
import re

# Qt folds CR LF into one position and gives some other characters a meaning of its own.
_CR_BEFORE_LF = re.compile(r"\r(?=\n)")
_LINE_BREAKS = re.compile(r"[\r\x0b\x0c\x85]")
_UNSHOWABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ufdd0\ufdd1\ufeff\ufffc\ufffe\uffff]")
_TWO_UNITS = re.compile(r"[\U00010000-\U0010ffff]")


class ShownText:
    """`text` has a character for each stored one, so only its wide characters shift positions."""

    def __init__(self, stored: str) -> None:
        self.text = _UNSHOWABLE.sub(" ", _LINE_BREAKS.sub("\n", _CR_BEFORE_LF.sub(" ", stored)))
        self._wide_offsets = [found.start() for found in _TWO_UNITS.finditer(stored)]
        self._wide_positions = [offset + n for n, offset in enumerate(self._wide_offsets)]

    def position(self, offset: int) -> int:
        """Return Qt's position for an offset into the stored text."""
        return offset + bisect.bisect_left(self._wide_offsets, offset)

    def offset(self, position: int) -> int:
        return position - bisect.bisect_left(self._wide_positions, position)
