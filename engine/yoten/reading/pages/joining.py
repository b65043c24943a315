"""What stands between two wrapped lines: a space, nothing, or a hyphen that belongs to a word."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from yoten.reading.wrapping import space_between

_COMPOUND = re.compile(r"[A-Za-z]+(?:-[A-Za-z]+)*")
_BROKEN_WORD = re.compile(r"(-?)([^\W\d_]+)[-‐]\n([^\W\d_]+)(-?)")
_BROKEN_ADDRESS = re.compile(r"(?:://|www\.|%\d\d)\S*[./_=?&-]$|https?:/*$|\w@$|www\.$")


class Joiner:
    """A document's own spelling says most about which of its hyphens are the typesetter's."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines

    def join(self, before: str, after: str) -> str:
        """Return `before` with the ending that `after` needs."""
        is_sentence = before.endswith(".") and not (after[0].islower() or "/" in after.split()[0])
        if _BROKEN_ADDRESS.search(before.rpartition(" ")[2]) and not is_sentence:
            return before
        if before[-1] not in "-‐–—/" or not before[-2:-1].strip():
            return before + space_between(before, after)
        if after.startswith(("and ", "or ")):  # short- and long-term
            return before + " "
        broken = _broken_word(before, after)
        return before[:-1] if broken and self._is_one_word(broken) else before

    def _is_one_word(self, broken: re.Match[str]) -> bool:
        head, tail = broken[2].lower(), broken[3].lower()
        if head + tail in self._words or f"{head}-{tail}" in self._words:
            return head + tail in self._words
        if _is_known(head + tail) and not (_is_known(head) and _is_known(tail)):
            return True
        if not self._hyphenates or broken[1] or broken[4]:
            return False
        return _is_known(head + tail) or len(tail) < 4 or not _is_known(tail)

    @cached_property
    def _words(self) -> set[str]:
        # The words at the ends of a line may be halves.
        return {word for line in self._lines for word in _COMPOUND.findall(line.lower())[1:-1]}

    @cached_property
    def _hyphenates(self) -> bool:
        """Whether the document breaks words at all. Word processors seldom do."""
        for broken in filter(None, (_broken_word(*pair) for pair in pairwise(self._lines))):
            head, tail = broken[2].lower(), broken[3].lower()
            is_syllable = len(tail) < 4 or not (_is_known(head) and _is_known(tail))
            if head + tail in self._words or (is_syllable and _is_known(head + tail)):
                return True
        return False


def _broken_word(before: str, after: str) -> re.Match[str] | None:
    found = _BROKEN_WORD.search(f"{before[-40:]}\n{after[:40]}") if before[-1] in "-‐" else None
    is_one_case = found and (found[3][0].islower() or (found[2] + found[3]).isupper())
    return found if is_one_case else None


def _is_known(word: str) -> bool:
    from simplemma import is_known

    return is_known(word, "en")
