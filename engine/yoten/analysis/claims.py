"""What a sentence commits to. Two that share their words, or their vector, may differ in this."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, Self

from yoten.corpus.documents import Language
from yoten.language.figures import figures_in, plain_figures_in
from yoten.language.tokens import Tag
from yoten.language.wordlists import word_classes
from yoten.opinions.lexicon import NO_SENSE, lexicon_of

if TYPE_CHECKING:
    from yoten.analysis.text import Text

# ALDERTON (Wire) -, UPDATE:, 【東京共同】, 新华社北京5月1日电
_DATELINE = re.compile(
    r"[A-Z]{3}[\w ,./]{0,30}(?:\([\w ]+\) ?[-–—:]*|[-–—:]) |【[^】]{1,20}】"
    r"|[^，。]{2,16}日[电電讯訊]"
)
_LONGEST_SWAP = 2  # words
_SPELT_ALIKE = 4  # first letters: centre and center


@dataclass(frozen=True, slots=True)
class Claim:
    language: Language
    words: tuple[str, ...]  # each once, less a dateline, and words that only name the source
    names: frozenset[str]
    figures: frozenset[str]
    negations: int
    sides: frozenset[str]  # such as "amount+" for a rise, and "verdict-" for a complaint

    @classmethod
    def of(cls, text: "Text", sentence: int) -> Self:
        said, language = text.sentence(sentence), text.document_of(sentence).language
        skipped = dateline.end() if (dateline := _DATELINE.match(said)) else 0
        said, start = said[skipped:], text.spans[sentence, 0] + skipped
        row = text.analysis.tokens.row(text.numbers[sentence])
        tokens = [token for token in row if token.start >= start]
        classes, senses = word_classes("opposites"), lexicon_of(language).senses
        lemmas = {token.lemma for token in tokens if classes.get(token.lemma) != "source"}
        sides = {classes[lemma] for lemma in lemmas if lemma in classes}
        cues = [cue for lemma in lemmas if (cue := senses.get(lemma, NO_SENSE).cue)]
        sides |= {"verdict+" if cue.score > 0 else "verdict-" for cue in cues}
        return cls(
            language,
            tuple(dict.fromkeys(w for w in text.words.names_in(sentence) if w in lemmas)),
            frozenset(token.lemma for token in tokens if token.tag is Tag.NAME),
            frozenset({*figures_in(said)} - {"1"} | {*plain_figures_in(said)}),
            int(text.negations[sentence]) + ("denial" in sides),
            frozenset(sides - {"denial"}),
        )

    def departs_from(self, other: "Claim") -> bool:
        """Whether it denies or reverses the other, or has another figure or name."""
        is_reversed = any(
            own[:-1] == theirs[:-1]
            for own in self.sides - other.sides
            for theirs in other.sides - self.sides
        )
        is_renamed = self.language == other.language and all(
            _unmatched(one.names, two.names.union(two.words))
            for one, two in _both_ways(self, other)
        )
        is_denied = self.negations != other.negations
        return is_denied or is_reversed or is_renamed or not self.figures <= other.figures

    def swaps_a_word_of(self, other: "Claim") -> bool:
        """Whether a word or two stand in the place of others. That is how a correction reads."""
        own, theirs = (_unmatched(one.words, two.words) for one, two in _both_ways(self, other))
        if not (own and theirs) or max(len(own), len(theirs)) > _LONGEST_SWAP:
            return False
        frames = [
            [word for word, _ in groupby("" if each in swapped else each for each in claim.words)]
            for claim, swapped in ((self, own), (other, theirs))
        ]
        return len(own) == len(theirs) == 1 or (frames[0] == frames[1] and frames[0].count("") == 1)

    def follows_the_order_of(self, other: "Claim") -> bool:
        own = [word for word in self.words if word in other.words]
        return own == [word for word in other.words if word in self.words]

    def extends(self, other: "Claim") -> bool:
        """Whether it says all that the other does, and adds two words in a row."""
        added = _unmatched(self.words, other.words)
        has_more = any(map(added.issuperset, pairwise(self.words)))
        return has_more and not _unmatched(other.words, self.words)

    def share_in(self, other: "Claim") -> float:
        """The share of its words that the other has."""
        return 1 - len(_unmatched(self.words, other.words)) / max(len(self.words), 1)


def _both_ways(one: Claim, other: Claim) -> tuple[tuple[Claim, Claim], ...]:
    return (one, other), (other, one)


def _unmatched(words: Collection[str], others: Collection[str]) -> set[str]:
    spare = set(others).difference(words)
    return {
        word for word in set(words).difference(others) if not any(_alike(word, o) for o in spare)
    }


def _alike(word: str, other: str) -> bool:
    same_start = len(word) > _SPELT_ALIKE and word[:_SPELT_ALIKE] == other[:_SPELT_ALIKE]
    return same_start and word.isalpha() and len(set(word) ^ set(other)) <= 1
