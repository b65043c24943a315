"""A statement: one clause, what it is about, and whether it praises or complains."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, TypeAlias

Tone: TypeAlias = Literal["positive", "negative", "neutral"]

SIGNS: dict[Tone, int] = {"positive": 1, "negative": -1, "neutral": 0}
TONES = {sign: tone for tone, sign in SIGNS.items()}


class Basis(IntEnum):
    """What a polarity rests on. Only the first is open to adapting. The numbers are stored."""

    WORDS = 0
    SETTLED = 1  # by a word that the user corrected, or by the question that it answers
    TITLE = 2
    NO_VIEW = 3  # an interviewer's turn, a non-answer, or no words at all
    FOREIGN = 4  # in a language that has no lexicon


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
    basis: Basis = Basis.WORDS

    @property
    def score(self) -> float:
        return SIGNS[self.polarity] * self.strength
