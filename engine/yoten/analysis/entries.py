"""The user's terms, synonyms and stop words, found among finished tokens.

So editing the vocabulary tokenises no text again.
"""

import functools
import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Mask
from yoten.analysis.features import Features
from yoten.analysis.tokens import Tokens
from yoten.corpus.documents import Language
from yoten.corpus.vocabulary import Vocabulary
from yoten.language.analyser import tokenise
from yoten.language.normalise import fold
from yoten.language.tokens import CONTENT_TAGS, Tag
from yoten.messages import tr
from yoten.work import Progress, Work

_STOPPED = ""  # the name of an entry that the user made a stop word
_GAPS = re.compile(r"\s|(?<=\w)-(?=\w)")  # "tip-speed" is also written "tip speed"
_PLACES_PER_STEP = 20_000


class Entries(NamedTuple):
    """Runs of tokens, in order, with the word that stands for each."""

    firsts: NDArray[np.int64]
    lasts: NDArray[np.int64]
    names: list[str]


class EntryFinder:
    """Making one reads the whole vocabulary, so keep it."""

    def __init__(self, vocabulary: Vocabulary, language: Language) -> None:
        self._language = language
        self._key = functools.cache(lambda text: _GAPS.sub("", fold(text, language)))
        self._names = self._name_entries(vocabulary)
        self._prefixes = {key[:end] for key in self._names for end in range(1, len(key))}

    def joined(self, tokens: Tokens, among: Mask | None = None) -> Work[Tokens]:
        """Make one token of each entry, under its name. A stop word stays, but is no word."""
        firsts, lasts, names = yield from self.find(tokens, among)
        if not names:
            return tokens
        is_listed = np.array([name != _STOPPED for name in names])
        for at in np.flatnonzero(~is_listed).tolist():
            names[at] = "".join(self._spelled(tokens, range(firsts[at], lasts[at] + 1)))
        joined, is_new = tokens.replacing(firsts, lasts, Features.of(zip(names)))
        joined.tags[is_new & ~joined.tagged(CONTENT_TAGS)] = Tag.NOUN
        joined.is_word[is_new] = joined.is_listed[is_new] = is_listed
        return joined

    def find(self, tokens: Tokens, among: Mask | None = None) -> Work[Entries]:
        """Find the longest entry at each place, in the sentences that `among` marks."""
        firsts: list[int] = []
        lasts: list[int] = []
        names = []
        openings = self._openings(tokens, among) if self._names else np.zeros(0, np.int64)
        ends = tokens.starts[np.searchsorted(tokens.starts, openings, side="right")]
        for done, (first, end) in enumerate(zip(openings.tolist(), ends.tolist(), strict=True)):
            if done % _PLACES_PER_STEP == 0:
                yield Progress(tr("Applying the vocabulary"), done, len(openings))
            if (not lasts or first > lasts[-1]) and (found := self._longest(tokens, first, end)):
                firsts.append(first)
                lasts.append(found[0])
                names.append(found[1])
        return Entries(np.array(firsts, np.int64), np.array(lasts, np.int64), names)

    def _openings(self, tokens: Tokens, among: Mask | None) -> NDArray[np.int64]:
        """Where an entry could start: few places, so the rest cost no Python code."""
        lemmas, spellings, beginnings = tokens.lemmas, tokens.spellings, self._prefixes
        opens = lemmas.among(name for name in lemmas.names if self._key(name) in self._names)
        keyed = ((name, self._key(name)) for name in spellings.names)
        opens |= spellings.among(name for name, k in keyed if k in self._names or k in beginnings)
        return np.flatnonzero(opens if among is None else opens & tokens.spread(among))

    def _longest(self, tokens: Tokens, first: int, end: int) -> tuple[int, str] | None:
        # Spellings are matched, not token lists: a term alone may be split unlike in a sentence.
        found, before = None, ""
        for last, spelling in enumerate(self._spelled(tokens, range(first, end)), first):
            lemma, spelled = tokens.lemmas.names[tokens.lemmas.ids[last]], before + spelling
            for key in (before + self._key(lemma), spelled):  # the last word may inflect
                if key in self._names:
                    found = (last, self._names[key])
            if spelled in self._prefixes:
                before = spelled
            elif not (before and lemma == "-" and last + 1 < end and _joins(tokens, last)):
                break
        return found

    def _spelled(self, tokens: Tokens, places: range) -> Iterable[str]:
        spellings = tokens.spellings
        return (self._key(spellings.names[spellings.ids[place]]) for place in places)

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
        lemmas = tokenise(entry, self._language).lemmas
        return {self._key(form) for form in (entry, *(lemmas if len(lemmas) == 1 else ()))} - {""}


def _joins(tokens: Tokens, hyphen: int) -> bool:
    (_, before), (start, end), (after, _) = tokens.spans[hyphen - 1 : hyphen + 2].tolist()
    return bool(before == start and end == after)
