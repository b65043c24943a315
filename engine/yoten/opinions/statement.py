"""A statement: one clause, what it is about, and whether it praises or complains."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Tone: TypeAlias = Literal["positive", "negative", "neutral"]

SIGNS: dict[Tone, int] = {"positive": 1, "negative": -1, "neutral": 0}


@dataclass(frozen=True, slots=True)
class Statement:
    """Every clause is one, so that the user can make a complaint of a clause read as neutral."""

    sentence: int
    start: int  # in the document's text
    end: int
    subject: str  # empty where it is about the whole
    about: tuple[str, ...]  # the subject with its owners and parts: 朝食 and パン
    mentions: tuple[str, ...]  # the words written in it, subjects or not
    polarity: Tone
    qualities: tuple[str, ...]
    strength: float  # about 1 for a plain opinion; less if doubtful, or conceded before a "but"
    corrected: bool = False

    @property
    def score(self) -> float:
        return SIGNS[self.polarity] * self.strength
