"""Every token of some sentences, in columns."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Mask, Numbers, is_all, rows_of, runs, totals_before
from yoten.analysis.features import Features
from yoten.language.tokens import Tag, Token

_TAGS = tuple(Tag)


@dataclass(frozen=True, eq=False)
class Tokens:
    """`lemmas` has a row for each sentence. The other columns have a value for each token."""

    lemmas: Features
    spellings: Features  # as written
    tags: NDArray[np.uint8]
    spans: NDArray[np.int32]  # (tokens, 2), in the text of the token's document
    is_word: Mask  # a content word that is no stop word
    is_listed: Mask  # one of the user's terms or synonyms

    def __len__(self) -> int:
        return len(self.tags)

    @property
    def starts(self) -> NDArray[np.int64]:
        """Each sentence's first token, and then the number of tokens."""
        return self.lemmas.starts

    @cached_property
    def words(self) -> Features:
        return self.lemmas.only(self.is_word)

    def tagged(self, tags: Iterable[Tag]) -> Mask:
        return np.isin(np.arange(len(Tag)), list(tags))[self.tags]

    def count(self, *tags: Tag) -> NDArray[np.int64]:
        """How many tokens of each sentence have one of `tags`."""
        return self.lemmas.per_row(self.tagged(tags))

    def spread(self, by_sentence: NDArray[Any]) -> NDArray[Any]:
        """Give each token its sentence's value."""
        return np.repeat(by_sentence, self.lemmas.lengths)

    def row(self, sentence: int) -> list[Token]:
        """One sentence as objects, for code that reads it word by word."""
        places = slice(*self.starts[sentence : sentence + 2].tolist())
        names, ids = self.lemmas.names, self.lemmas.ids[places].tolist()
        columns = zip(self.spans[places].tolist(), ids, self.tags[places].tolist(), strict=True)
        return [Token(start, end, names[lemma], _TAGS[tag]) for (start, end), lemma, tag in columns]

    def rows(self) -> list[list[Token]]:
        return [self.row(sentence) for sentence in range(len(self.lemmas))]

    def listed_in(self, sentence: int) -> list[Token]:
        """One sentence's terms and synonyms."""
        return list(compress(self.row(sentence), self.is_listed[self.starts[sentence] :]))

    def take(self, sentences: Numbers) -> Self:
        if is_all(sentences, len(self.lemmas)):
            return self
        return self._with(*rows_of(self._arrays, self.starts, sentences), self.lemmas.names)

    def renumbered(self) -> Self:
        """Without the names that it does not use, so that it is cheap to send to a worker."""
        return replace(self, lemmas=self.lemmas.renumbered(), spellings=self.spellings.renumbered())

    def replacing(self, firsts: Numbers, lasts: Numbers, lemmas: Features) -> tuple[Self, Mask]:
        """Put each row of `lemmas` in the place of one run of tokens, and mark the new tokens.

        They span the whole run, and are otherwise copies of its last token.
        """
        copies = np.ones(len(self), np.int64)
        copies[runs(firsts, lasts - firsts)] = 0
        copies[lasts] = lemmas.lengths
        sources, before = np.repeat(np.arange(len(self)), copies), totals_before(copies)
        new = runs(before[lasts], lemmas.lengths)
        numbers = dict(self.lemmas.index)
        ids = np.array([numbers.setdefault(name, len(numbers)) for name in lemmas.names], np.int32)
        arrays = [each[sources] for each in self._arrays]
        replaced = self._with(arrays, before[self.starts], tuple(numbers))
        replaced.lemmas.ids[new] = ids[lemmas.ids]
        replaced.spans[new, 0] = np.repeat(self.spans[firsts, 0], lemmas.lengths)
        is_new = np.zeros(len(replaced), np.bool_)
        is_new[new] = True
        return replaced, is_new

    @property
    def _arrays(self) -> list[NDArray[Any]]:
        ids = [self.lemmas.ids, self.spellings.ids]
        return [*ids, self.tags, self.spans, self.is_word, self.is_listed]

    def _with(
        self, arrays: list[NDArray[Any]], starts: NDArray[np.int64], names: tuple[str, ...]
    ) -> Self:
        lemmas, spellings, *rest = arrays
        return type(self)(
            Features(names, lemmas, starts),
            Features(self.spellings.names, spellings, starts),
            *rest,
        )
