"""Documents cut into sentences and tokens: the part that all the others are made from."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Column, Columns, Mask, Numbers, totals_before
from yoten.analysis.features import Features
from yoten.analysis.shelf import Made, Part, Store, recall
from yoten.analysis.tokens import Tokens
from yoten.corpus.documents import Corpus, Document, Language
from yoten.corpus.fields import IMPORTED
from yoten.corpus.outline import Keys, keys_of, picked
from yoten.language.analyser import stop_words, tokenise, words_version
from yoten.language.forms import Mark, marks_of, speaker_label
from yoten.language.furniture import navigation_in
from yoten.language.non_answers import is_non_answer
from yoten.language.pool import AnalysisPool, Read
from yoten.language.tokens import CONTENT_TAGS
from yoten.messages import tr
from yoten.work import Work

_DOCUMENTS_HELD = 20_000  # while they are tokenised
_ODD = np.uint64(0x9E3779B97F4A7C15)  # its multiples fall far apart


@dataclass(frozen=True, eq=False)
class Sentences:
    """Sentences are numbered through all the documents, in order. No vocabulary is applied."""

    corpus: Corpus
    firsts: NDArray[np.int64]  # each document's first sentence, then the number of sentences
    spans: NDArray[np.int32]  # (sentences, 2), in the sentence's own document
    labels: NDArray[np.int32]  # the length of the `Name:` with which it opens
    marks: NDArray[np.uint8]
    tokens: Tokens

    @classmethod
    def of(cls, corpus: Corpus, columns: Columns) -> Self:
        starts = totals_before(columns["sizes"].values)
        is_word = columns["is word"].values
        tokens = Tokens(
            Features.in_rows(columns["lemmas"], starts),
            Features.in_rows(columns["spellings"], starts),
            columns["tags"].values,
            columns["token spans"].values,
            is_word,
            np.zeros(len(is_word), np.bool_),
        )
        spans, labels, marks = (columns[name].values for name in ("spans", "labels", "marks"))
        return cls(corpus, columns["spans"].starts, spans, labels, marks, tokens)

    def __len__(self) -> int:
        return len(self.spans)

    @property
    def documents(self) -> Sequence[Document]:
        return self.corpus.documents

    @cached_property
    def document_keys(self) -> Keys:
        return _document_keys(self.corpus)

    @cached_property
    def owners(self) -> NDArray[np.int64]:
        """Each sentence's document."""
        return np.repeat(np.arange(len(self.documents)), np.diff(self.firsts))

    @cached_property
    def documents_in(self) -> dict[Language, Mask]:
        """Mark the documents of each language that there is."""
        languages = self.corpus.outline.languages
        return {language: languages.mapped(language.__eq__) for language in languages.counts}

    @cached_property
    def in_language(self) -> dict[Language, Mask]:
        """Mark the sentences of each language that there is."""
        return {language: mask[self.owners] for language, mask in self.documents_in.items()}

    @cached_property
    def content_ranks(self) -> NDArray[np.intp]:
        """Each document's place in an order that it would have however the rows were sorted.

        That is by text; then, among copies, by fields; then by id.
        """
        outline = self.corpus.outline
        _, copies, counts = np.unique(outline.keys, return_inverse=True, return_counts=True)
        tied = np.flatnonzero(counts[copies] > 1)
        fields, ids = np.zeros_like(outline.keys), np.zeros(len(copies), np.int64)
        for name, column in outline.labels.items() if len(tied) else ():
            if name != IMPORTED:
                fields ^= keys_of(f"{name}{labels}" for labels in column.values)[column.codes]
        ids[sorted(tied.tolist(), key=outline.ids.__getitem__)] = np.arange(len(tied))
        return np.argsort(np.lexsort((ids, fields, outline.keys)))

    def marked(self, mark: Mark) -> Mask:
        return self.marks & mark.value > 0

    def keys(self, numbers: Numbers) -> Keys:
        """A key for each of these sentences, which stands for its place and its whole document."""
        owners = self.owners[numbers]
        return self.document_keys[owners] + (numbers - self.firsts[owners]).astype(np.uint64) * _ODD


def read_sentences(store: Store, pool: AnalysisPool, corpus: Corpus) -> Work[Sentences]:
    def make(missing: Numbers) -> Made:
        languages = corpus.outline.languages.take(missing)
        for language in languages.counts:
            numbers = missing[languages.mapped(language.__eq__)]
            for share in np.array_split(numbers, -(-len(numbers) // _DOCUMENTS_HELD)):
                yield from tokenised_rows(share, language)

    def tokenised_rows(numbers: Numbers, language: Language) -> Made:
        texts = [document.text for document in picked(corpus.documents, numbers)]
        gather = partial(_columns, language=language)
        with closing(pool.tokenise(texts, language, gather)) as batches:
            for finished in batches:
                yield None
                yield from ((numbers[rows].tolist(), columns) for rows, columns in finished)

    part = Part("sentences", words_version(), tr("Finding words"))
    return Sentences.of(corpus, (yield from recall(store, part, _document_keys(corpus), make)))


def sentences_in(typed: str, language: Language) -> Sentences:
    """Read a few words that the user typed, at once."""
    columns = _columns([(typed, tokenise(typed, language))], language)
    return Sentences.of(Corpus([Document("", typed, language)]), columns)


def _document_keys(corpus: Corpus) -> Keys:
    """Each stands for a document's text and language."""
    keys: Keys = corpus.outline.keys ^ corpus.outline.languages.mapped(
        lambda name: keys_of([name])[0]
    )
    return keys


def _columns(found: Read, language: Language) -> Columns:
    """A row for each text."""
    labels, marks = [], []
    for text, tokenised in found:
        last_end, navigation = None, navigation_in(text)
        for start, end in tokenised.sentences.tolist():
            sentence, gap = text[start:end], "" if last_end is None else text[last_end:start]
            labels.append(len(speaker_label(sentence)))
            is_navigation = any(first <= start < last for first, last in navigation)
            marks.append(marks_of(sentence, gap, language) | Mark.NAVIGATION.value * is_navigation)
            last_end = end
    each = [tokenised for _, tokenised in found]
    sentences, tokens = [len(t.sentences) for t in each], [len(t.tags) for t in each]
    declines = np.repeat([is_non_answer(text) for text, _ in found], sentences)
    spellings = (text[start:end] for text, t in found for start, end in t.spans.tolist())
    lemmas = Column.of_names(chain.from_iterable(t.lemmas for t in each), tokens)
    tags = np.frombuffer(b"".join(t.tags for t in each), np.uint8)
    is_stopped = Features.in_rows(lemmas, lemmas.starts).among(stop_words(language))
    return {
        "spans": Column.of(np.concatenate([t.sentences for t in each]), sentences),
        "sizes": Column.of(np.concatenate([np.diff(t.first_tokens) for t in each]), sentences),
        "labels": Column.of(labels, sentences),
        "marks": Column.of(np.add(marks, Mark.NON_ANSWER.value * declines), sentences, np.uint8),
        "lemmas": lemmas,
        "spellings": Column.of_names(spellings, tokens),
        "tags": Column.of(tags, tokens, np.uint8),
        "token spans": Column.of(np.concatenate([t.spans for t in each]), tokens),
        "is word": Column.of(np.isin(tags, list(CONTENT_TAGS)) & ~is_stopped, tokens, np.bool_),
    }
