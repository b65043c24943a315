"""Analysed text in one language, addressed by sentence number."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.features import Features
from yoten.corpus.documents import Document, Language, Quotation, Span
from yoten.corpus.vocabulary import Vocabulary
from yoten.language.tokens import Token, Tokenised


@dataclass(frozen=True, eq=False)
class Text:
    """Sentences are numbered through all documents, in order."""

    language: Language
    documents: tuple[Document, ...]
    tokenised: tuple[Tokenised, ...]  # one per document
    vocabulary: Vocabulary
    words: Features  # a row per sentence

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def first_sentences(self) -> NDArray[np.int64]:
        """Each document's first sentence number, then the number of sentences."""
        return np.cumsum([0, *(len(each.sentences) for each in self.tokenised)], dtype=np.int64)

    @cached_property
    def sentence_documents(self) -> NDArray[np.int64]:
        """Each sentence's index into `documents`."""
        return np.repeat(np.arange(len(self.documents)), np.diff(self.first_sentences))

    @cached_property
    def sentence_spans(self) -> NDArray[np.int32]:
        """(sentences, 2): start and end in the sentence's own document."""
        return np.concatenate([each.sentences for each in self.tokenised])

    @cached_property
    def sentences(self) -> list[str]:
        return [
            document.text[start:end]
            for document, tokenised in zip(self.documents, self.tokenised, strict=True)
            for start, end in tokenised.sentences.tolist()
        ]

    @cached_property
    def document_words(self) -> Features:
        return self.words.grouped(self.first_sentences)

    @cached_property
    def document_numbers(self) -> dict[str, int]:
        return {document.id: number for number, document in enumerate(self.documents)}

    def document_of(self, sentence: int) -> Document:
        return self.documents[int(self.sentence_documents[sentence])]

    def tokens(self, sentence: int) -> list[Token]:
        """Every token, particles and punctuation too, before the vocabulary is applied."""
        document = int(self.sentence_documents[sentence])
        return self.tokenised[document].tokens(sentence - int(self.first_sentences[document]))

    def span(self, sentence: int) -> Span:
        return Span(self.document_of(sentence).id, *self.sentence_spans[sentence].tolist())

    def quote(self, sentence: int) -> Quotation:
        return self.document_of(sentence).quote(*self.sentence_spans[sentence].tolist())

    def sentence_at(self, document_id: str, offset: int) -> int | None:
        """Return the sentence that covers `offset`, if the document is here and one does."""
        if (document := self.document_numbers.get(document_id)) is None:
            return None
        spans = self.tokenised[document].sentences
        within = int(np.searchsorted(spans[:, 1], offset, side="right"))
        if within == len(spans) or offset < spans[within, 0]:
            return None
        return int(self.first_sentences[document]) + within
