"""Tokens as the lexicon sees them: a phrase is one word, and each word has its sense."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from yoten.language.analyser import stop_words
from yoten.language.tokens import Tag, Token
from yoten.opinions.lexicon import NO_SENSE, Lexicon, Sense

NOUN_TAGS = frozenset({Tag.NOUN, Tag.NAME})


@dataclass(slots=True, eq=False)
class Word:
    start: int
    end: int
    text: str  # as written, folded
    name: str  # the dictionary form
    tag: Tag  # of its last token
    sense: Sense

    def has(self, role: str) -> bool:
        return role in self.sense.roles

    @property
    def judges(self) -> bool:
        return self.sense.judges


class WordReader:
    """Remembers each spelling that it has met, so make one per text."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._stop_words = stop_words(lexicon.language)
        self._look_up = cache(self._look_up_token)

    def read(self, text: str, tokens: Sequence[Token]) -> list[Word]:
        words = list(self._single_words(text, tokens))
        merged = []
        first = 0
        while first < len(words):
            word, first = self._longest_phrase(words, first)
            merged.append(word)
        return merged

    def may_be_subject(self, word: Word) -> bool:
        """Whether a noun could be what a statement is about, and not only an aspect of it."""
        sense = word.sense
        if sense.family or "whole" in sense.roles:
            return True
        return sense is NO_SENSE and word.name not in self._stop_words

    def _single_words(self, text: str, tokens: Sequence[Token]) -> Iterator[Word]:
        for start, end, lemma, tag in tokens:
            written = text[start:end]
            if (
                written == "-"
                and text[start - 1 : start].isalnum()
                and text[end : end + 1].isalnum()
            ):
                continue  # well-lit reads as well lit
            spelled, name, sense = self._look_up(written, lemma)
            if sense is NO_SENSE and (cut := self._chinese_cut(spelled, end - start)):
                for at, part in ((start, spelled[:cut]), (start + cut, spelled[cut:])):
                    sense = self.lexicon.senses.get(part, NO_SENSE)
                    part_tag = (
                        Tag.NOUN
                        if sense.family or sense.aspect or sense is NO_SENSE
                        else Tag.ADVERB
                    )
                    yield Word(at, at + len(part), part, part, part_tag, sense)
            elif sense is NO_SENSE and tag in NOUN_TAGS and (known := self._subject_within(name)):
                yield Word(start, end, spelled, known, tag, self.lexicon.senses[known])
            else:
                yield Word(start, end, spelled, name, tag, sense)

    def _look_up_token(self, written: str, lemma: str) -> tuple[str, str, Sense]:
        senses, key = self.lexicon.senses, self.lexicon.key
        name = key(lemma).strip() or lemma
        # A Chinese lemma is the word in simplified characters, converted in its context.
        spelled = name if self.lexicon.language == "zh" else key(written).strip() or written
        if spelled in senses:
            is_own_name = senses[spelled].family and not senses.get(name, NO_SENSE).family
            return spelled, spelled if is_own_name else name, senses[spelled]
        # 打ちやすい takes its sense from やすい.
        endings = (senses.get(name[-length:], NO_SENSE) for length in (3, 2))
        by_ending = next((sense for sense in endings if "ending" in sense.roles), NO_SENSE)
        return spelled, name, senses.get(name, by_ending)

    def _chinese_cut(self, word: str, written_length: int) -> int:
        """Where to cut a word such as 太少 or 质量好, which the segmenter keeps whole."""
        if self.lexicon.language != "zh" or len(word) != written_length:
            return 0
        if (
            len(word) > 2 and word[0] == "太" and word[1] not in "阳平空原太极"
        ):  # "too", not the sun
            return 1
        for cut in range(1, min(len(word), 5)):
            first, second = (self.lexicon.senses.get(p, NO_SENSE) for p in (word[:cut], word[cut:]))
            judges = bool(second.cue or second.direction)
            if (
                (judges and ("degree" in first.roles or len(word) - cut > 1))
                or (first.cue and "suffix" in second.roles)
                or (len(word) > 2 and first is not NO_SENSE and (judges or second.family))
            ):
                return cut
        return 0

    def _subject_within(self, noun: str) -> str:
        """Return the known subject at one end of a longer noun: 朝食 in 朝食時."""
        if not self.lexicon.space and len(noun) > 2 and not noun.isascii():
            for part in (noun[:-1], noun[1:]):
                if part[-1] >= "\u3400" and self.lexicon.senses.get(part, NO_SENSE).family:
                    return part
        return ""

    def _longest_phrase(self, words: list[Word], first: int) -> tuple[Word, int]:
        """Return the longest entry that starts at `first`, and where the next word starts."""
        senses, beginnings, space = self.lexicon.senses, self.lexicon.beginnings, self.lexicon.space
        found = opening = words[first]
        after = first + 1
        heads = [head for head in (opening.text, opening.name) if head + space in beginnings]
        for last in range(first + 1, len(words) if heads else 0):
            word = words[last]
            keys = [head + space + form for head in heads for form in (word.text, word.name)]
            if key := next((key for key in keys if key in senses), None):
                spelled = space.join(each.text for each in words[first : last + 1])
                found = Word(opening.start, word.end, spelled, key, word.tag, senses[key])
                after = last + 1
            if not (heads := [key for key in dict.fromkeys(keys) if key + space in beginnings]):
                break
        return found, after
