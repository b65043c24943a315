"""Which sentences say the same in nearly the same words, as the copies of a wire story do."""

from typing import TYPE_CHECKING

import numpy as np

from yoten.analysis.claims import Claim

if TYPE_CHECKING:
    from yoten.analysis.text import Text

# Words count alike, since among copies the rare ones are just those that each outlet added.
_SHARED = 0.75
_WORTH_READING = 0.5  # the same share, with datelines and other spellings still counted


def repeats_in_words(claim: Claim, earlier: Claim) -> bool:
    return (
        claim.language == earlier.language
        and claim.share_in(earlier) >= _SHARED
        and not (claim.departs_from(earlier) or claim.swaps_a_word_of(earlier))
    )


class Repeats:
    def __init__(self, text: "Text") -> None:
        self._text = text
        self._found: dict[int, list[int]] = {}
        self._claims: dict[int, Claim] = {}

    def of(self, sentence: int) -> list[int]:
        """Return the sentences that add nothing to this one, itself among them."""
        if sentence not in self._found:
            self._found[sentence] = self._find(sentence)
        return self._found[sentence]

    def _find(self, sentence: int) -> list[int]:
        text, words = self._text, self._text.words
        if not words.lengths[sentence]:
            wordless, said = np.flatnonzero(words.lengths == 0), text.sentence(sentence)
            copies = zip(wordless.tolist(), text.strings(wordless), strict=True)
            return [other for other, string in copies if string == said]
        others, shared = np.unique(
            words.holders[np.unique(words.row(sentence))].indices, return_counts=True
        )
        likely = others[shared >= _WORTH_READING * np.diff(words.counts.indptr)[others]]
        claim = self._claim(sentence)
        return [each for each in likely.tolist() if repeats_in_words(self._claim(each), claim)]

    def _claim(self, sentence: int) -> Claim:
        if sentence not in self._claims:
            self._claims[sentence] = Claim.of(self._text, sentence)
        return self._claims[sentence]
