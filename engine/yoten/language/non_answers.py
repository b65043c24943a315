"""What people type in a survey's box when they have nothing to say."""

import re
import unicodedata
from functools import cache

from yoten.language.normalise import fold
from yoten.language.wordlists import word_classes

LONGEST_NON_ANSWER = 60  # characters
_GAPS = re.compile(r"[^\w']+|_")
_STROKES = "ー~×"  # typed for a dash


def is_non_answer(text: str) -> bool:
    """Whether it is only "Nothing to add", 特になし, "N/A" or a dash, in any of the languages."""
    if len(text) > LONGEST_NON_ANSWER:
        return False
    folded = fold(text)
    if all(c in _STROKES or unicodedata.category(c)[0] in "PZC" for c in folded):
        return True
    classes, found = word_classes("non-answers"), set()
    for word in _words().finditer(_GAPS.sub(" ", folded)):
        if (kind := classes.get(word[0].replace(" ", "_"))) is None:
            return False
        found.add(kind)
    return "NONE" in found


@cache
def _words() -> re.Pattern[str]:
    """Matches the longest listed word, or else one character."""
    listed = sorted(word_classes("non-answers"), key=len, reverse=True)
    patterns = (word.replace("_", " ") + r"\b" * word.isascii() for word in listed)
    return re.compile("|".join([*patterns, r"\S"]))
