"""What analysing a text gives: sentences and tokens (fast), and events (slow)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import accumulate, chain
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray


class Tag(IntEnum):
    """Word classes that the three languages share. The numbers are stored in caches."""

    NOUN = 0
    NAME = 1
    VERB = 2
    ADJECTIVE = 3  # adjectival nouns too
    WORD = 4  # a content word whose class only a parser could tell
    ADVERB = 5
    NUMBER = 6
    PRONOUN = 7
    PARTICLE = 8  # prepositions and determiners too
    AUXILIARY = 9
    CONJUNCTION = 10
    AFFIX = 11
    PUNCTUATION = 12  # symbols too


CONTENT_TAGS = frozenset({Tag.NOUN, Tag.NAME, Tag.VERB, Tag.ADJECTIVE, Tag.WORD})


class Token(NamedTuple):
    """Offsets point into the stored text. `lemma` is the normalised dictionary form."""

    start: int
    end: int
    lemma: str
    tag: Tag


class Event(NamedTuple):
    """A (noun, predicate) or (predicate, predicate) pair. `negated` describes `head`."""

    dependent: str
    head: str
    negated: bool = False
    # Where each member starts within its sentence, so that a user's term can stand in for it.
    dependent_at: int = -1
    head_at: int = -1


@dataclass(frozen=True, slots=True, eq=False)
class Tokenised:
    """One document's sentences and tokens, in columns: a corpus has millions of tokens."""

    sentences: NDArray[np.int32]  # (sentences, 2): start and end
    first_tokens: NDArray[np.int32]  # (sentences + 1,)
    spans: NDArray[np.int32]  # (tokens, 2)
    tags: bytes
    lemmas: tuple[str, ...]

    @classmethod
    def of(cls, sentences: Sequence[tuple[int, int]], tokens: Iterable[Sequence[Token]]) -> Self:
        """Pack one list of tokens per sentence."""
        rows = list(tokens)
        starts, ends, lemmas, tags = list(zip(*chain.from_iterable(rows), strict=True)) or [()] * 4
        return cls(
            np.array(sentences, np.int32).reshape(-1, 2),
            np.array([0, *accumulate(map(len, rows))], np.int32),
            np.array([starts, ends], np.int32).T.copy(),
            bytes(tags),
            lemmas,
        )

    @classmethod
    def joined(cls, parts: Sequence[Self], offsets: Sequence[int]) -> Self:
        """Join the parts of one text, each of which began at its offset."""
        placed = list(zip(parts, offsets, strict=True))
        counts = np.concatenate([[0], *(np.diff(part.first_tokens) for part in parts)])
        return cls(
            np.concatenate([part.sentences + offset for part, offset in placed]),
            np.cumsum(counts, dtype=np.int32),
            np.concatenate([part.spans + offset for part, offset in placed]),
            b"".join(part.tags for part in parts),
            tuple(lemma for part in parts for lemma in part.lemmas),
        )

    def tokens(self, sentence: int) -> list[Token]:
        first, last = self.first_tokens[sentence : sentence + 2].tolist()
        columns = (self.spans[first:last].tolist(), self.lemmas[first:last], self.tags[first:last])
        return [
            Token(start, end, lemma, _TAGS[tag])
            for (start, end), lemma, tag in zip(*columns, strict=True)
        ]


_TAGS = tuple(Tag)
