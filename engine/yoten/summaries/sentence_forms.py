"""What the wording of a sentence shows: whether it is whole, negated, or leans on the last.

The patterns are model-written.
"""

import re

import numpy as np
from numpy.typing import NDArray

from yoten.corpus.documents import Language
from yoten.features.text import Text

_FULL_STOP = re.compile(r"[.!?。．！？…♪][\W_]*$")
_LONGEST_HEADING = 8  # content words

_NEGATION: dict[Language, re.Pattern[str]] = {
    "en": re.compile(r"\b(?:not|no|never|cannot)\b|n['’]t\b", re.IGNORECASE),
    "ja": re.compile("(?<![少危])な(?:い|かっ|く)|無(?:い|かっ|く)|ません"),
    "zh": re.compile("不(?![错錯过過少仅僅但])|[没沒未]"),
}
_LEANING: dict[Language, re.Pattern[str]] = {
    "en": re.compile(r"^(?:these|those|such|he|she|they|however)\b", re.IGNORECASE),
    "ja": re.compile("^(?:これ|それ|その)|同様"),
    "zh": re.compile("^(?:这些|這些|他|她|因此)"),
}


def whole_sentences(text: Text) -> NDArray[np.bool_]:
    """Mark the sentences that are neither headings nor fragments."""
    stopped = np.array([bool(_FULL_STOP.search(each[-12:])) for each in text.sentences], np.bool_)
    last = np.diff(text.sentence_documents, append=-1) != 0
    heading = ~stopped & ~last & (text.words.lengths <= _LONGEST_HEADING)
    return ~heading & (text.words.lengths >= 2)


def is_negated(sentence: str, language: Language) -> bool:
    return bool(_NEGATION[language].search(sentence))


def leans_back(sentence: str, language: Language) -> bool:
    return bool(_LEANING[language].search(sentence))
