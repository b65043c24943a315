"""How a question bears on each sentence: its own words, its passage's and its document's."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.index import Bm25, over_highest
from yoten.analysis.query import QueryLine
from yoten.analysis.text import Text
from yoten.summaries.blend.phrases import Phrases
from yoten.summaries.passages import carried, document_sums

# A sentence seldom repeats a word, and a long one is no less an answer.
_SATURATION, _SHORTNESS = 0.6, 0.4
_PHRASE_SHARE = 1 / 3
_MOST = 2 / 3


@dataclass(frozen=True, eq=False)
class Match:
    """One question against every sentence. Each score runs from 0 to 1."""

    words: list[int]
    phrases: list[int]
    sentence: NDArray[np.float64]
    passage: NDArray[np.float64]
    document: NDArray[np.float64]
    in_document: NDArray[np.float64]  # how much of the question its document mentions at all


@dataclass(frozen=True, eq=False)
class Matcher:
    text: Text
    phrases: Phrases
    by_word: Bm25
    by_phrase: Bm25
    by_document: Bm25
    by_document_phrase: Bm25
    has_figure: NDArray[np.bool_]

    @classmethod
    def of(cls, text: Text, phrases: Phrases, has_figure: NDArray[np.bool_]) -> Self:
        return cls(
            text,
            phrases,
            Bm25.of(text.words.counts, _SATURATION, _SHORTNESS),
            Bm25.of(phrases.counts, _SATURATION, _SHORTNESS),
            text.document_index.bm25,
            Bm25.of(document_sums(text, phrases.counts)),
            has_figure,
        )

    def match(self, line: QueryLine, with_phrases: bool) -> Match:
        words = sorted(set(self.text.words.known(line.words)))
        phrases = self.phrases.asked_by(line) if with_phrases else []
        by_word = over_highest(self.by_word.scores(words))
        own = (1 - _PHRASE_SHARE) * by_word + _PHRASE_SHARE * over_highest(
            self.by_phrase.scores(phrases)
        )
        if line.words:
            # Shared letters alone are chance (フランス, バランス) unless most of them are shared.
            held = np.bincount(self.by_phrase.matches[phrases].indices, minlength=len(own))
            spelled = 0 if self.text.language == "en" else sum(len(w) - 1 for w in line.words)
            own *= (by_word > 0) | (held >= max(2, _MOST * len(phrases), _MOST * spelled))
        document = over_highest(self.by_document.scores(words))
        document += over_highest(self.by_document_phrase.scores(phrases))
        mentioned = self.by_word.rarities[words] @ self.by_document.matches[words].sign()
        documents = self.text.sentence_documents
        return Match(
            words,
            phrases,
            over_highest(own),
            self._passages(words),
            over_highest(document)[documents],
            over_highest(mentioned)[documents],
        )

    def _passages(self, words: list[int]) -> NDArray[np.float64]:
        """Spread each word over its neighbours, and saturate it, so that variety counts."""
        nearby = carried(self.text, self.by_word.matches[words])
        nearby.data /= nearby.data + 1
        return over_highest(self.by_word.rarities[words] @ nearby)
