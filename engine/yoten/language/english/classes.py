"""Evidence for an English word's class, without a parser: its form, and the words beside it.

Each piece is log odds for a noun, a verb and an adjective, and the pieces are added.
"""

from collections.abc import Mapping
from enum import IntEnum
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from yoten.language.english.words import dictionary_form
from yoten.language.tokens import Tag
from yoten.language.wordlists import word_classes

CLASSES = (Tag.NOUN, Tag.VERB, Tag.ADJECTIVE)
Odds: TypeAlias = tuple[float, float, float]

_ADJECTIVE_ENDS = ("ous", "ful", "less", "able", "ible", "ive", "ic", "al", "ish", "ary", "ly")
_PARTICIPLE_ENDS = ("ed", "ing")
_NOUN_ENDS = ("ion", "ment", "ness", "ity", "nce", "er", "or", "ship", "ism", "ist", "ure", "age")
_VERB_ENDS = ("ize", "ise", "ify", "ate")


class Cue(IntEnum):
    """A kind of neighbour. Most are listed in `en-cues.txt`."""

    NONE = 0
    CONTENT = 1
    DETERMINER = 2
    PREPOSITION = 3
    SUBJECT = 4  # and modal verbs: what follows is a verb
    TO = 5
    COPULA = 6
    DEGREE = 7
    OF = 8


def _by_cue(odds: Mapping[Cue, Odds]) -> NDArray[np.float64]:
    return np.array([odds.get(cue, (0, 0, 0)) for cue in Cue], np.float64)


ODDS_AFTER = _by_cue(
    {
        Cue.CONTENT: (0.7, 0, -0.5),
        Cue.DETERMINER: (0, -4, 0),
        Cue.PREPOSITION: (0, -2.5, 0),
        Cue.OF: (0, -2.5, 0),
        Cue.SUBJECT: (0, 4.5, 0),
        Cue.TO: (0, 3, 0),
        Cue.COPULA: (-1, 0, 2.5),
        Cue.DEGREE: (-1, -1, 4),
    }
)
ODDS_BEFORE = _by_cue(
    {
        Cue.CONTENT: (0, 0, 1),
        Cue.DETERMINER: (0, 2, -1),
        Cue.COPULA: (2, 0, -1),
        Cue.OF: (2, 0, 0),
    }
)


def cue_of(lemma: str) -> Cue:
    return Cue[word_classes("en-cues").get(lemma, "NONE")]


def odds(spelling: str, lemma: str) -> Odds:
    noun, verb, adjective = _odds_of_lemma(lemma)
    if (written := spelling.lower().replace("-", "")) == lemma.replace("-", ""):
        return noun, verb, adjective
    if written.endswith("s"):
        return noun, verb, adjective - 6
    if written.endswith(("er", "est")) or lemma in ("good", "bad"):
        return noun, verb, adjective + 6
    return noun, verb + (3 if written.endswith("ing") else 5), adjective


def _odds_of_lemma(lemma: str) -> Odds:
    noun, verb, adjective = 1.0, 0.0, -2.0
    stem = lemma.removesuffix("e")
    if not any(dictionary_form(f"{each}ing") == lemma for each in (lemma, stem, lemma + lemma[-1])):
        verb -= 6
    if usual := word_classes("en-usual-classes").get(lemma):
        listed = [4.0 * (tag.name == usual) for tag in CLASSES]
        return noun + listed[0], verb + listed[1], adjective + 1.75 * listed[2]
    softened = f"{lemma[:-1]}i" if lemma.endswith("y") else lemma
    derived = {f"{softened}ly", f"{softened}ness", f"{stem}y" if lemma.endswith("le") else ""}
    derived.add(f"{lemma}ally" if lemma.endswith("ic") else "")
    adjective += 1.25 * min(sum(bool(each and dictionary_form(each)) for each in derived), 2)
    if len(lemma) > 5:
        adjective += 2.5 * lemma.endswith(_ADJECTIVE_ENDS + _PARTICIPLE_ENDS)
        noun += 1.5 * lemma.endswith(_NOUN_ENDS)
        verb += 1.5 * lemma.endswith(_VERB_ENDS)
    return noun, verb, adjective
