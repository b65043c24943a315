"""How long a summary may be."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.text import Text
from yoten.language.tokens import Tag
from yoten.messages import InputError, trn

Unit: TypeAlias = Literal["sentences", "words", "characters"]
UNITS: tuple[Unit, ...] = get_args(Unit)
LONGEST: dict[Unit, int] = {"sentences": 500, "words": 10_000, "characters": 50_000}


@dataclass(frozen=True)
class Length:
    """A limit that a summary never passes. Characters leave out white space."""

    unit: Unit = "sentences"
    value: int = 5

    def __post_init__(self) -> None:
        if self.unit not in UNITS:
            raise InputError(
                "The length must be in sentences, words or characters, not “{given}”.",
                given=self.unit,
            )
        if not 1 <= self.value <= LONGEST[self.unit]:
            raise InputError(
                "The length must be from 1 to {most}, not {given}.",
                most=f"{LONGEST[self.unit]:,}",
                given=self.value,
            )

    def costs(self, text: Text) -> NDArray[np.int64]:
        """Return how much of the limit each sentence would use."""
        return sentence_lengths(text, self.unit)

    def describe(self) -> str:
        if self.unit == "sentences":
            return trn(self.value, "{n} sentence", "{n} sentences")
        if self.unit == "words":
            return trn(self.value, "{n} word", "{n} words")
        return trn(self.value, "{n} character", "{n} characters")


_measured: WeakKeyDictionary[Text, dict[Unit, NDArray[np.int64]]] = WeakKeyDictionary()


def sentence_lengths(text: Text, unit: Unit) -> NDArray[np.int64]:
    """Return each sentence's length, which is at least 1."""
    measured = _measured.setdefault(text, {})
    if unit not in measured:
        measured[unit] = np.maximum(_measure(text, unit), 1)
    return measured[unit]


def _measure(text: Text, unit: Unit) -> NDArray[np.int64]:
    if unit == "sentences":
        return np.ones(len(text), np.int64)
    if unit == "characters":
        return np.array([len("".join(each.split())) for each in text.sentences], np.int64)
    if text.language == "en":
        return np.array([len(each.split()) for each in text.sentences], np.int64)
    # Without spaces to count, a word is a token other than punctuation.
    lengths = []
    for document in text.tokenised:
        is_word = np.frombuffer(document.tags, np.uint8) != Tag.PUNCTUATION
        words_before = np.concatenate([[0], np.cumsum(is_word)])
        lengths.append(np.diff(words_before[document.first_tokens]))
    return np.concatenate(lengths).astype(np.int64)
