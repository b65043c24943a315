"""How long a summary may be."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.text import Text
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
        """Return how much of the limit each sentence would use, which is at least 1."""
        if self.unit == "sentences":
            return np.ones(len(text), np.int64)
        return np.maximum(text.word_counts if self.unit == "words" else text.character_counts, 1)

    def describe(self) -> str:
        if self.unit == "sentences":
            return trn(self.value, "{n} sentence", "{n} sentences")
        if self.unit == "words":
            return trn(self.value, "{n} word", "{n} words")
        return trn(self.value, "{n} character", "{n} characters")
