"""Which sentences say the same: most words shared, and no other figure or negation."""

import re
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from yoten.analysis.text import Text

_COSINE = 0.7
_DIGITS = re.compile(r"\d+")


class Repeats:
    def __init__(self, text: "Text") -> None:
        self._text = text
        self._found: dict[int, list[int]] = {}

    def of(self, sentence: int) -> list[int]:
        """Return the sentences that add nothing to this one, itself among them."""
        if sentence not in self._found:
            text, figures = self._text, self._figures(sentence)
            self._found[sentence] = [
                other
                for other in self._worded_alike(sentence)
                if text.negations[other] == text.negations[sentence]
                and self._figures(other) <= figures
            ]
        return self._found[sentence]

    def _figures(self, sentence: int) -> set[str]:
        return set(_DIGITS.findall(self._text.quote(sentence).text))

    def _worded_alike(self, sentence: int) -> list[int]:
        text = self._text
        if not (words := set(text.words.row(sentence).tolist())):
            said, wordless = text.quote(sentence).text, np.flatnonzero(text.words.lengths == 0)
            return [other for other in wordless.tolist() if text.quote(other).text == said]
        cosines = text.index.vectors[[sentence]] @ text.index.vectors_by_word
        # One rare word can make a high cosine alone, so half of the words must be shared as well.
        return [
            other
            for other in cosines.indices[cosines.data >= _COSINE].tolist()
            if 2 * sum(word in words for word in text.words.row(other))
            >= len(text.words.row(other))
        ]
