"""Every token of a text in one row of columns, which phrases are counted and found in."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.entries import WordPicker
from yoten.analysis.features import new_numbering
from yoten.analysis.text import Text
from yoten.corpus.documents import Document, Language, Quotation
from yoten.corpus.vocabulary import Vocabulary
from yoten.language import analyser
from yoten.language.tokens import Tag, Token, Tokenised
from yoten.messages import tr
from yoten.work import Progress, Work

_TOKENS_PER_STEP = 20_000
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


def stream_of(text: Text) -> Work[TokenStream]:
    return _stream(text.documents, text.tokenised, text.vocabulary)


def lemmas_of(typed: str, language: Language, vocabulary: Vocabulary) -> Work[tuple[str, ...]]:
    """Read what the user typed as the stream of a text would hold it."""
    tokenised = analyser.tokenise(typed, language)
    if not tokenised.lemmas:
        return ()
    stream = yield from _stream([Document("", typed, language)], [tokenised], vocabulary)
    return stream.lemmas_at(0, len(stream.words))


def _stream(
    documents: Sequence[Document], tokenised: Sequence[Tokenised], vocabulary: Vocabulary
) -> Work[TokenStream]:
    language = documents[0].language
    editor = _Editor(vocabulary, language) if vocabulary.stop_words or vocabulary.synonyms else None
    numbering = new_numbering()
    parts, numbered, unreported = [], [], 0
    for done, (document, tokens) in enumerate(zip(documents, tokenised, strict=True)):
        parts.append(part := tokens if editor is None else editor.edit(document.text, tokens))
        numbers = np.fromiter(map(numbering.__getitem__, part.lemmas), np.int32, len(part.lemmas))
        numbered.append(numbers)
        if (unreported := unreported + len(numbers)) > _TOKENS_PER_STEP:
            unreported = 0
            yield Progress(tr("Counting words"), done, len(documents))
    index = dict(numbering)
    words, spans = np.concatenate(numbered), np.concatenate([part.spans for part in parts])
    tags = np.frombuffer(b"".join(part.tags for part in parts), np.uint8)
    owners = np.repeat(np.arange(len(parts), dtype=np.int32), [len(each) for each in numbered])
    ends = np.cumsum(np.concatenate([np.diff(part.first_tokens) for part in parts]))
    last = np.zeros(len(words), np.bool_)
    last[ends[ends > 0] - 1] = True

    touches_next = (np.roll(spans[:, 0], -1) == spans[:, 1]) & ~last
    hyphens = (words == index.get("-", -1)) & touches_next & np.roll(touches_next, 1)
    hyphens &= language == "en"
    within_synonym = (np.roll(spans[:, 0], -1) == spans[:, 0]) & ~last
    bound = np.roll(hyphens, -1) | within_synonym
    kept = np.flatnonzero(~hyphens)
    columns: tuple[NDArray[Any], ...] = (words, tags, spans, owners, last, bound)
    return TokenStream(language, documents, index, *(each.take(kept, axis=0) for each in columns))


class _Editor:
    """Respells synonyms, and tags the user's stop words as punctuation, which no phrase crosses."""

    def __init__(self, vocabulary: Vocabulary, language: Language) -> None:
        self._stopping = WordPicker(Vocabulary(terms=vocabulary.stop_words), language)
        self._naming = WordPicker(Vocabulary(synonyms=vocabulary.synonyms), language)
        self._names = {
            name: [token for token in _tokens(name, language) if token.lemma != "-"]
            for name, *_ in vocabulary.synonyms
        }
        self._has_stop_words = bool(vocabulary.stop_words)
        self._stopped_names = {
            name
            for name in self._names
            if all(t.tag is Tag.PUNCTUATION for t in self._stopped(name, _tokens(name, language)))
        }

    def edit(self, text: str, tokenised: Tokenised) -> Tokenised:
        rows = (tokenised.tokens(sentence) for sentence in range(len(tokenised.sentences)))
        edited = (list(self._renamed(text, self._stopped(text, row))) for row in rows)
        return Tokenised.of(tokenised.sentences.tolist(), edited)

    def _stopped(self, text: str, tokens: list[Token]) -> list[Token]:
        for word in self._stopping.listed(text, tokens) if self._has_stop_words else ():
            tokens = [
                token._replace(tag=Tag.PUNCTUATION)
                if word.start <= token.start < word.end
                else token
                for token in tokens
            ]
        return tokens

    def _renamed(self, text: str, tokens: list[Token]) -> Iterator[Token]:
        synonyms = self._naming.listed(text, tokens) if self._names else []
        starting, end = {word.start: word for word in synonyms}, 0
        for token in tokens:
            if (word := starting.pop(token.start, None)) is not None:
                end = word.end
                stopped = token.tag is Tag.PUNCTUATION or word.lemma in self._stopped_names
                for part in self._names[word.lemma]:
                    yield Token(
                        word.start, end, part.lemma, Tag.PUNCTUATION if stopped else part.tag
                    )
            elif token.start >= end:
                yield token


def _tokens(text: str, language: Language) -> list[Token]:
    tokenised = analyser.tokenise(text, language)
    return [token for row in range(len(tokenised.sentences)) for token in tokenised.tokens(row)]
