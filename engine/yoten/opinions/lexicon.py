"""What words and phrases mean for an opinion, read from `yoten_resources/opinions`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from importlib.resources import files
from typing import NamedTuple

from yoten.corpus.documents import Language
from yoten.language.negation import negators
from yoten.language.normalise import fold

WEAK = 0.5  # the score of an entry marked `?`: enough alone, but any plain word outweighs it

_SIGNS = {"good": 1, "+": 1, "more": 1, "bad": -1, "-": -1, "less": -1, "": 0}
_SECTION = re.compile(r"^\[(.+?)\]([^[]*)", re.MULTILINE)
_REPEATED = re.compile(r"(.)\1+")
_DRAWN_OUT = re.compile(r"(.)\1\1")
_SHORTEST_RESPELT = 7  # letters; shorter words often differ by a double alone: diner, dinner


class Judgement(NamedTuple):
    """Praise for a quality if `score` is above zero, and blame if below."""

    quality: str
    score: float


@dataclass(frozen=True, slots=True)
class Sense:
    """Everything that the lexicon says of one entry."""

    cue: Judgement | None = None  # what it says alone
    direction: int = 0  # more (1) or less (-1) of an aspect: 多い, "low"
    aspect: Judgement | None = None  # what more of it means: 種類 is good, 値段 is bad
    family: str = ""  # the first of its synonyms, if it is a known subject
    roles: frozenset[str] = frozenset()  # "negation", "wish" and the other grammatical sections
    judges: bool = field(init=False)  # stored, since it is asked of every word many times

    def __post_init__(self) -> None:
        object.__setattr__(self, "judges", self.cue is not None or self.direction != 0)


NO_SENSE = Sense()


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Entries are filed under `key`."""

    language: Language
    senses: Mapping[str, Sense]
    families: Mapping[str, tuple[str, ...]]
    parts: Mapping[str, frozenset[str]]  # what belongs to a family: bread to breakfast
    theme_names: Mapping[str, tuple[str, ...]]  # the nouns for a quality, such as "usability"

    @property
    def space(self) -> str:
        return " " if self.language == "en" else ""

    @cached_property
    def beginnings(self) -> frozenset[str]:
        """Every start of a longer entry, so that a match can give up early."""
        return frozenset(
            key[:end]
            for key in self.senses
            for end in range(1, len(key))
            if key.startswith(self.space, end)
        )

    def key(self, phrase: str) -> str:
        return _key(phrase, self.language)

    def respelt(self, word: str) -> str:
        """Return the opinion word that differs only in its doubled letters, if there is one."""
        letters = _undoubled(word)
        is_safe = len(letters) >= _SHORTEST_RESPELT or _DRAWN_OUT.search(word)
        return self._by_letters.get(letters, "") if is_safe else ""

    def judges(self, name: str) -> bool:
        return self.senses.get(name, NO_SENSE).judges

    def family_of(self, name: str) -> str:
        """A word without known synonyms is its own family."""
        return self.senses.get(name, NO_SENSE).family or name

    @cached_property
    def _by_letters(self) -> dict[str, str]:
        return {_undoubled(key): key for key, sense in self.senses.items() if sense.judges}


@cache
def lexicon_of(language: Language, *, questions: bool = False) -> Lexicon:
    """With `questions`, it also holds the wording of questions, in roles such as "asks fact"."""
    senses: dict[str, Sense] = {}
    families: dict[str, tuple[str, ...]] = {}
    theme_names: dict[str, tuple[str, ...]] = {}
    parts: dict[str, frozenset[str]] = {}
    for (kind, *details), entries in _sections(language):
        keys = tuple(entries)
        if kind == "parts":
            parts |= {owner: parts.get(owner, frozenset()).union(keys) for owner in details}
        elif kind == "theme":
            theme_names[details[0]] = keys
            senses = dict.fromkeys(keys, Sense(aspect=Judgement(details[0], 0))) | senses
        elif kind == "subject":
            families[keys[0]] = keys
            senses |= {key: replace(senses.get(key, NO_SENSE), family=keys[0]) for key in keys}
        elif kind != ("plain" if questions else "asks"):
            for key, weight in entries.items():
                senses[key] = _extended(senses.get(key, NO_SENSE), kind, details, weight)
    return Lexicon(language, senses, families, parts, theme_names)


def lexicon_text(language: Language) -> str:
    return (files("yoten_resources") / "opinions" / f"{language}.txt").read_text(encoding="utf-8")


def _sections(language: Language) -> Iterator[tuple[list[str], dict[str, float]]]:
    """Yield the words of each heading, and the weight of each entry under it."""
    yield ["negation"], dict.fromkeys(sorted(negators(language)), 1.0)
    for heading, body in _SECTION.findall(lexicon_text(language)):
        weights = {entry.rstrip("?"): WEAK if "?" in entry else 1.0 for entry in body.split()}
        yield heading.split(), {_key(entry, language): weight for entry, weight in weights.items()}


def _extended(sense: Sense, kind: str, details: list[str], weight: float) -> Sense:
    quality, sign = (*details, "", "")[:2]
    if kind in ("good", "bad"):
        return replace(sense, cue=Judgement(quality, _SIGNS[kind] * weight))
    if kind in ("more", "less"):
        alone = Judgement(quality, _SIGNS[sign] * weight) if sign else sense.cue
        return replace(sense, cue=alone, direction=_SIGNS[kind])
    if kind == "aspect":
        return replace(sense, aspect=Judgement(quality, _SIGNS[sign]))
    roles = {" ".join([kind, *details]), *(["doubtful"] if weight == WEAK else [])}
    return replace(sense, roles=sense.roles | roles)


def _undoubled(word: str) -> str:
    return _REPEATED.sub(r"\1", word)


def _key(phrase: str, language: Language) -> str:
    words = re.split(r"[\s_-]+", fold(phrase, language).strip())
    return (" " if language == "en" else "").join(words)
