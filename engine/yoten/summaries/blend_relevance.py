"""How a question bears on each sentence: its own words, its passage's and its document's."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.features.query import QueryLine
from yoten.features.text import Text
from yoten.language.tokens import Tag
from yoten.summaries.blend_phrases import Phrases
from yoten.summaries.sentence_forms import tag_counts
from yoten.summaries.term_weights import Bm25, scaled

# A sentence seldom repeats a word, and a long one is no less an answer.
_SATURATION, _SHORTNESS = 0.6, 0.4
_PHRASE_SHARE = 1 / 3
_MOST = 2 / 3

# A subject, once named, is carried on for longer than it is led up to.
_OFFSETS = np.arange(-4, 16)
_CARRIED = np.where(_OFFSETS < 0, 0.55, 0.85) ** np.abs(_OFFSETS)


@dataclass(frozen=True, eq=False)
class Match:
    """One question against every sentence. Each score runs from 0 to 1."""

    words: list[int]
    phrases: list[int]
    sentence: NDArray[np.float64]
    passage: NDArray[np.float64]
    document: NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Matcher:
    text: Text
    phrases: Phrases
    by_word: Bm25
    by_phrase: Bm25
    by_document: Bm25
    has_figure: NDArray[np.bool_]

    @classmethod
    def of(cls, text: Text, phrases: Phrases) -> Self:
        return cls(
            text,
            phrases,
            Bm25.of(text.words.counts, _SATURATION, _SHORTNESS),
            Bm25.of(phrases.counts, _SATURATION, _SHORTNESS),
            Bm25.of(text.document_words.counts),
            tag_counts(text, Tag.NUMBER) > 0,
        )

    def match(self, line: QueryLine, with_phrases: bool) -> Match:
        words = sorted(set(self.text.words.known(line.words)))
        phrases = self.phrases.asked_by(line.text) if with_phrases else []
        by_word = scaled(self.by_word.scores(words))
        own = (1 - _PHRASE_SHARE) * by_word + _PHRASE_SHARE * scaled(self.by_phrase.scores(phrases))
        if line.words:
            # Shared letters alone are chance (フランス, バランス) unless most of them are shared.
            held = np.bincount(self.by_phrase.matches[phrases].indices, minlength=len(own))
            spelled = 0 if self.text.language == "en" else sum(len(w) - 1 for w in line.words)
            own *= (by_word > 0) | (held >= max(2, _MOST * len(phrases), _MOST * spelled))
        document = scaled(self.by_document.scores(words))[self.text.sentence_documents]
        return Match(words, phrases, scaled(own), self._passages(words), document)

    def _passages(self, words: list[int]) -> NDArray[np.float64]:
        """Spread each word over its neighbours, and saturate it, so that variety counts."""
        hits = self.by_word.matches[words].tocoo()
        documents = self.text.sentence_documents
        reached = hits.col[:, None] + _OFFSETS
        first, end = (self.text.first_sentences[documents[hits.col] + n, None] for n in (0, 1))
        hit, step = np.nonzero((first <= reached) & (reached < end))
        places = (hits.row[hit], reached[hit, step])
        nearby = sparse.csr_array((hits.data[hit] * _CARRIED[step], places), shape=hits.shape)
        nearby.data /= nearby.data + 1
        return scaled(self.by_word.rarities[words] @ nearby)
