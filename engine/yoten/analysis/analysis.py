"""One object for a corpus's text, as spaCy's `Doc` is for a document."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Mask
from yoten.analysis.denial import denied_tokens
from yoten.analysis.entries import EntryFinder
from yoten.analysis.features import Features
from yoten.analysis.prompts import find_prompts
from yoten.analysis.sentences import Sentences, sentences_in
from yoten.analysis.shelf import Store
from yoten.analysis.speech import find_speakers, in_labels
from yoten.analysis.tokens import Tokens
from yoten.analysis.wholeness import whole_sentences
from yoten.analysis.word_classes import word_classes
from yoten.cache import Cache
from yoten.corpus.documents import Language
from yoten.corpus.vocabulary import Vocabulary
from yoten.language.negation import negative_words
from yoten.language.pool import AnalysisPool
from yoten.opinions.corrections import Corrections
from yoten.work import Work, finish

_KEPT_RESULTS = 9


@dataclass(frozen=True)
class Means:
    """What the slow parts of an analysis are made with, and kept in."""

    store: Store
    pool: AnalysisPool
    corrections: Callable[[], Corrections]  # the user's, as they are now


@dataclass(frozen=True, eq=False)
class Analysis:
    """A whole corpus in all its languages, under one vocabulary. Features see it as a `Text`.

    Every array is over the one numbering of `sentences`, and is made when first asked for.
    """

    means: Means
    sentences: Sentences
    vocabulary: Vocabulary
    tokens: Tokens  # with the user's terms joined, and synonyms renamed
    finders: Mapping[Language, EntryFinder]
    kept: Cache = field(default_factory=lambda: Cache(_KEPT_RESULTS), init=False)  # for all scopes

    @classmethod
    def of(cls, means: Means, sentences: Sentences, vocabulary: Vocabulary) -> Work[Self]:
        tokens, finders = sentences.tokens, {}
        for language, among in sentences.in_language.items():
            finders[language] = EntryFinder(vocabulary, language)
            tokens = yield from finders[language].joined(tokens, among)
        return cls(means, sentences, vocabulary, tokens, finders)

    def read(self, typed: str, language: Language) -> Tokens:
        """Read what the user typed as a document in `language` would be read."""
        finder = self.finders.get(language) or EntryFinder(self.vocabulary, language)
        return finish(finder.joined(sentences_in(typed, language).tokens))

    @cached_property
    def in_labels(self) -> Mask:
        """Mark the tokens that only name a speaker."""
        return in_labels(self.sentences, self.tokens)

    @cached_property
    def spoken_words(self) -> Features:
        """The words, less those that only name a speaker."""
        if not self.sentences.labels.any():
            return self.tokens.words
        return self.tokens.lemmas.only(self.tokens.is_word & ~self.in_labels)

    @cached_property
    def speakers(self) -> Features:
        return find_speakers(self.sentences)

    @cached_property
    def is_prompt(self) -> Mask:
        return find_prompts(self.sentences, self.speakers)

    @cached_property
    def is_whole(self) -> Mask:
        words, is_spoken = self.tokens.words, self.speakers.lengths > 0
        return whole_sentences(self.sentences, words, self.spoken_words, is_spoken)

    @cached_property
    def word_classes(self) -> NDArray[np.uint8]:
        """A `Tag` for each lemma, so that a word is of one class in every scope."""
        english = self.sentences.in_language.get("en", np.zeros(len(self.sentences), np.bool_))
        return word_classes(self.tokens, self.tokens.spread(english))

    @cached_property
    def is_denied(self) -> Mask:
        """Mark the tokens that are negated."""
        denied = np.zeros(len(self.tokens), np.bool_)
        for language, own in self.sentences.in_language.items():
            denied |= self.tokens.spread(own) & denied_tokens(self.tokens, language)
        return denied

    @cached_property
    def negations(self) -> NDArray[np.int64]:
        """How many negations each sentence holds."""
        lemmas, counts = self.sentences.tokens.lemmas, np.zeros(len(self.sentences), np.int64)
        for language, own in self.sentences.in_language.items():
            counts += own * lemmas.per_row(lemmas.among(negative_words(language)))
        return counts
