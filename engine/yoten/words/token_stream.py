"""Every token of a text in one row of columns, which phrases are counted and found in."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import runs
from yoten.analysis.entries import EntryFinder
from yoten.analysis.features import Features
from yoten.analysis.sentences import sentences_in
from yoten.analysis.text import Text
from yoten.analysis.tokens import Tokens
from yoten.corpus.documents import Document, Language, Quotation
from yoten.corpus.vocabulary import Vocabulary
from yoten.language.tokens import Tag, Token
from yoten.work import Work, finish

_SPACES = re.compile(r"\s+")


@dataclass(frozen=True, eq=False)
class TokenStream:
    """Synonyms are spelled as their group's name. Terms that are kept whole stay in their words,
    so that they can still be counted. A hyphen inside an English compound is no token.
    """

    language: Language
    documents: Sequence[Document]
    index: dict[str, int]  # of lemmas
    words: NDArray[np.int32]
    tags: NDArray[np.uint8]
    spans: NDArray[np.int32]  # (tokens, 2)
    owners: NDArray[np.int32]  # each token's document
    last: NDArray[np.bool_]  # the token ends its sentence
    bound: NDArray[np.bool_]  # it makes one compound with the next token

    @cached_property
    def lemmas(self) -> list[str]:
        return list(self.index)

    def tagged(self, *tags: Tag) -> NDArray[np.bool_]:
        return np.isin(np.arange(len(Tag)), tags)[self.tags]

    def among(self, lemmas: Iterable[str]) -> NDArray[np.bool_]:
        listed = np.zeros(len(self.index), np.bool_)
        listed[[self.index[lemma] for lemma in lemmas if lemma in self.index]] = True
        return listed[self.words]

    def lemmas_at(self, place: int, length: int) -> tuple[str, ...]:
        return tuple(self.lemmas[word] for word in self.words[place : place + length].tolist())

    def quote(self, place: int, length: int) -> Quotation:
        start, end = int(self.spans[place, 0]), int(self.spans[place + length - 1, 1])
        return self.documents[int(self.owners[place])].quote(start, end)

    def spelling(self, place: int, length: int) -> str:
        """Return a run as written, on one line."""
        start, end = self.spans[place, 0], self.spans[place + length - 1, 1]
        written = self.documents[self.owners[place]].text[start:end]
        return one_line(written, self.language).strip()

    def find(self, lemmas: Sequence[str]) -> NDArray[np.int64]:
        """Return the first token of every run of `lemmas` within a sentence."""
        if not lemmas or not all(lemma in self.index for lemma in lemmas):
            return np.zeros(0, np.int64)
        places = np.flatnonzero(self.words == self.index[lemmas[0]])
        for offset, lemma in enumerate(lemmas[1:], 1):
            places = places[~self.last[places + offset - 1]]
            places = places[self.words[places + offset] == self.index[lemma]]
        return places


def one_line(text: str, language: Language) -> str:
    """A line break stands for a space only in English."""
    return _SPACES.sub(" ", text if language == "en" else "".join(text.splitlines()))


class StreamReader:
    """Respells synonyms, and tags the user's stop words as punctuation, which no phrase crosses."""

    def __init__(self, vocabulary: Vocabulary, language: Language) -> None:
        self._language: Language = language
        self._stopping = EntryFinder(Vocabulary(terms=vocabulary.stop_words), language)
        self._naming = EntryFinder(Vocabulary(synonyms=vocabulary.synonyms), language)
        self.group_names = [name for name, *_ in vocabulary.synonyms]

    def read(self, text: Text) -> Work[TokenStream]:
        owners = text.sentence_documents.astype(np.int32)
        return self._stream(text.documents, owners, text.written)

    def lemmas_in(self, typed: str) -> tuple[str, ...]:
        """Read what the user typed as the stream of a text would hold it."""
        own = sentences_in(typed, self._language)
        stream = finish(self._stream(own.documents, own.owners.astype(np.int32), own.tokens))
        return stream.lemmas_at(0, len(stream.words))

    def _stream(
        self, documents: Sequence[Document], owners: NDArray[np.int32], tokens: Tokens
    ) -> Work[TokenStream]:
        tokens = yield from self._renamed((yield from self._stopped(tokens)))
        lemmas, spans = tokens.lemmas.renumbered(), tokens.spans
        last = np.zeros(len(tokens), np.bool_)
        last[tokens.starts[tokens.starts > 0] - 1] = True
        touches_next = (np.roll(spans[:, 0], -1) == spans[:, 1]) & ~last
        hyphens = lemmas.among("-") & touches_next & np.roll(touches_next, 1)
        hyphens &= self._language == "en"
        within_synonym = (np.roll(spans[:, 0], -1) == spans[:, 0]) & ~last
        bound = np.roll(hyphens, -1) | within_synonym
        columns = (lemmas.ids, tokens.tags, spans, tokens.spread(owners), last, bound)
        kept: list[NDArray[Any]] = [column[~hyphens] for column in columns]
        return TokenStream(self._language, documents, lemmas.index, *kept)

    def _stopped(self, tokens: Tokens) -> Work[Tokens]:
        firsts, lasts, _ = yield from self._stopping.find(tokens)
        tags = tokens.tags.copy()
        tags[runs(firsts, lasts + 1 - firsts)] = Tag.PUNCTUATION
        return replace(tokens, tags=tags)

    def _renamed(self, tokens: Tokens) -> Work[Tokens]:
        firsts, lasts, names = yield from self._naming.find(tokens)
        if not names:
            return tokens
        parts = {name: self._parts_of(name) for name in dict.fromkeys(names)}
        lemmas = Features.of((part.lemma for part in parts[name]) for name in names)
        is_stopped = np.repeat(tokens.tags[firsts] == Tag.PUNCTUATION, lemmas.lengths)
        renamed, is_new = tokens.replacing(firsts, lasts, lemmas)
        tags = [part.tag for name in names for part in parts[name]]
        renamed.tags[is_new] = np.where(is_stopped, Tag.PUNCTUATION, tags)
        return renamed

    def _parts_of(self, name: str) -> list[Token]:
        """A group's name, which is stopped only where the whole of it is."""
        written = sentences_in(name, self._language).tokens
        stopped = finish(self._stopped(written))
        tokens = stopped if (stopped.tags == Tag.PUNCTUATION).all() else written
        return [token for row in tokens.rows() for token in row if token.lemma != "-"]
