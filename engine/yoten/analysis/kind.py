"""What kind of text it is, by two things: the shape of its documents, and its share of opinions."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from yoten.corpus.fields import find_field, rating_field
from yoten.opinions.lexicon import lexicon_of
from yoten.opinions.reading import passes_judgement
from yoten.opinions.words import WordReader

if TYPE_CHECKING:
    from yoten.analysis.text import Text

_FEWEST_VOICES = 12
_SURELY_VOICES = 100
_LONGEST_VOICE = 30  # sentences, in the median document
_FEW_SENTENCES = 30  # too few to tell what kind of text they are
_FEW_DOCUMENTS = 5
_SHORT_ANSWER = 3  # mean sentences per document: fewer than an article's paragraphs have
_LONGEST_ANSWER = 60  # mean sentences per document, beyond which they are stories or meetings

_SAMPLED_SENTENCES = 300
# Shares of sentences that judge. Reviews lie well above the first, and news, fiction and meetings
# below it. Survey answers that mostly report lie above the last.
_MOSTLY, _LARGELY, _PARTLY = 0.38, 0.25, 0.13


@dataclass(frozen=True, eq=False)
class Kind:
    text: "Text"

    @cached_property
    def has_many_voices(self) -> bool:
        """Whether the documents are like reviews. Those with one title are parts of one work."""
        titles, documents = self.text.corpus.outline.titles.counts, len(self.text.documents)
        works = sum(1 if title else count for title, count in titles.items())
        many = works >= _FEWEST_VOICES or documents >= _SURELY_VOICES
        return many and bool(np.median(np.diff(self.text.first_sentences)) <= _LONGEST_VOICE)

    @cached_property
    def ratings(self) -> dict[str, float]:
        """The rating of each document that has one, by id."""
        corpus = self.text.corpus
        if (name := rating_field(corpus)) is None:
            return {}
        field = find_field(corpus, name)
        column, ids = corpus.outline.labels[field.name], corpus.outline.ids
        values = [field.values_of(labels) for labels in column.values]
        given = zip(ids, map(values.__getitem__, column.codes.tolist()), strict=True)
        return {document: float(found[0]) for document, found in given if found}

    @property
    def is_mostly_opinions(self) -> bool:
        return self._opinion_share >= _MOSTLY

    @property
    def is_largely_opinions(self) -> bool:
        return self._opinion_share >= _LARGELY

    def has_opinions_for(self, *, certain: bool) -> bool:
        """Whether a query that may ask for opinions, or that `certain`ly does, is to get them.

        The more the query and the documents suggest reviews, the less their words have to.
        """
        documents, sentences = len(self.text.document_places), len(self.text)
        are_answers = documents >= _FEW_DOCUMENTS and sentences <= _SHORT_ANSWER * documents
        if are_answers or self.ratings:
            return certain or self._opinion_share >= _PARTLY
        if certain and sentences <= _LONGEST_ANSWER * documents:
            return sentences < _FEW_SENTENCES or self._opinion_share >= _PARTLY
        return self.is_mostly_opinions

    @cached_property
    def _opinion_share(self) -> float:
        """The share of a sample of its sentences that plainly pass judgement."""
        text, tokens = self.text, self.text.analysis.sentences.tokens
        readers = {language: WordReader(lexicon_of(language)) for language in text.by_language}
        sample = np.linspace(0, len(text) - 1, min(len(text), _SAMPLED_SENTENCES), dtype=int)
        judging = 0
        for sentence in sample.tolist():
            document, row = text.document_of(sentence), tokens.row(text.numbers[sentence])
            judging += passes_judgement(document.text, row, readers[document.language])
        return judging / max(len(sample), 1)
