"""From tokens to words: content words in dictionary form, under the user's vocabulary."""

import functools
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from yoten.corpus.documents import Language
from yoten.corpus.vocabulary import Vocabulary
from yoten.language import analyser
from yoten.language.normalise import fold
from yoten.language.tokens import CONTENT_TAGS, Tag, Token, Tokenised

_STOPPED = ""  # the name of an entry that the user made a stop word
_GAPS = re.compile(r"\s|(?<=\w)-(?=\w)")  # "tip-speed" is also written "tip speed"


class WordPicker:
    """Works on finished tokens, so that editing the vocabulary analyses no text again."""

    def __init__(self, vocabulary: Vocabulary, language: Language) -> None:
        self._language = language
        self._stop_words = analyser.stop_words(language)
        self._key = functools.cache(lambda text: _GAPS.sub("", fold(text, language)))
        self._names = self._name_entries(vocabulary)
        self._prefixes = {key[:end] for key in self._names for end in range(1, len(key))}

    def rows(self, text: str, tokenised: Tokenised) -> Iterator[list[str]]:
        """Yield the words of each sentence of one document."""
        if self._names:
            for sentence in range(len(tokenised.sentences)):
                yield [word.lemma for word in self.words(text, tokenised.tokens(sentence))]
            return
        # With no vocabulary the columns suffice, which is several times faster.
        for first, last in pairwise(tokenised.first_tokens.tolist()):
            columns = zip(tokenised.lemmas[first:last], tokenised.tags[first:last], strict=True)
            yield [w for w, tag in columns if tag in CONTENT_TAGS and w not in self._stop_words]

    def words(self, text: str, tokens: Sequence[Token]) -> list[Token]:
        """Return one sentence's words, with their places in `text`."""
        return [
            token
            for token, listed in self._merged(text, tokens)
            if (token.lemma != _STOPPED if listed else self._is_word(token))
        ]

    def apply(self, text: str, tokens: Sequence[Token]) -> list[Token]:
        """Return every token, with terms joined and synonyms renamed. Stop words stay."""
        return [
            token._replace(lemma=token.lemma or self._key(text[token.start : token.end]))
            for token, _ in self._merged(text, tokens)
        ]

    def listed(self, text: str, tokens: Sequence[Token]) -> list[Token]:
        """Return only the user's terms and synonyms."""
        return [token for token, listed in self._merged(text, tokens) if listed and token.lemma]

    def _is_word(self, token: Token) -> bool:
        return token.tag in CONTENT_TAGS and token.lemma not in self._stop_words

    def _merged(self, text: str, tokens: Sequence[Token]) -> Iterator[tuple[Token, bool]]:
        """Yield each token, or the longest entry that starts at it, and whether it is an entry."""
        first = 0
        while first < len(tokens):
            last, name = self._longest_entry(text, tokens, first)
            if name is None:
                yield tokens[first], False
            else:
                tag = tokens[last].tag if tokens[last].tag in CONTENT_TAGS else Tag.NOUN
                yield Token(tokens[first].start, tokens[last].end, name, tag), True
            first = last + 1

    def _longest_entry(
        self, text: str, tokens: Sequence[Token], first: int
    ) -> tuple[int, str | None]:
        # Spellings are matched, not token lists: a term alone may be split unlike in a sentence.
        found: tuple[int, str | None] = (first, None)
        before = ""
        for last in range(first, len(tokens) if self._names else 0):
            token = tokens[last]
            spelled = before + self._key(text[token.start : token.end])
            for key in (before + self._key(token.lemma), spelled):  # the last word may inflect
                if key in self._names:
                    found = (last, self._names[key])
            if spelled in self._prefixes:
                before = spelled
            elif not (before and _is_joining_hyphen(tokens, last)):
                break
        return found

    def _name_entries(self, vocabulary: Vocabulary) -> dict[str, str]:
        """Map each entry's keys to the word that stands for it."""
        names = {key: term for term in vocabulary.terms for key in self._keys(term)}
        for group in vocabulary.synonyms:
            names |= {key: group[0] for word in group for key in self._keys(word)}
        stopped = {key for word in vocabulary.stop_words for key in self._keys(word)}
        return {
            key: _STOPPED if key in stopped or self._key(names[key]) in stopped else names[key]
            for key in names.keys() | stopped
        }

    def _keys(self, entry: str) -> set[str]:
        """The entry as spelled and, if it is one word, its dictionary form."""
        lemmas = analyser.tokenise(entry, self._language).lemmas
        return {self._key(form) for form in (entry, *(lemmas if len(lemmas) == 1 else ()))} - {""}


def _is_joining_hyphen(tokens: Sequence[Token], place: int) -> bool:
    if tokens[place].lemma != "-" or place + 1 == len(tokens):
        return False
    before, hyphen, after = tokens[place - 1 : place + 2]
    return before.end == hyphen.start and hyphen.end == after.start
