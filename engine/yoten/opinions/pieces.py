"""Cutting a token that its tokeniser keeps whole, where the lexicon needs the parts."""

from collections.abc import Mapping
from typing import NamedTuple

from yoten.language.tokens import Tag
from yoten.opinions.lexicon import NO_SENSE, Sense

# From the last kana of a verb's stem to that of its dictionary form: 滑り, 滑る.
_DICTIONARY_KANA = dict(zip("いきぎしちにびみり", "うくぐすつぬぶむる", strict=True))
_AFTER_TAI = "阳平空原太极子湖仓古监后和行白"  # 太阳 is the sun, and not "too" anything
_MEASURES = "性度感"  # 实用性 is how practical a thing is
_PREPOSITIONS = "对在和与把连"


class Piece(NamedTuple):
    """One word of a token."""

    text: str
    name: str
    tag: Tag
    sense: Sense


def japanese_pieces(spelled: str, name: str, senses: Mapping[str, Sense]) -> list[Piece]:
    """滑りにくい is 滑る and にくい. Return no pieces for a word that has no such ending."""
    for cut in range(max(len(name) - 3, 1), len(name) - 1):
        stem, ending = name[:cut], senses.get(name[cut:], NO_SENSE)
        if "ending" in ending.roles and spelled.startswith(stem) and spelled != stem:
            forms = (stem[:-1] + _DICTIONARY_KANA.get(stem[-1], stem[-1] + "る"), stem + "る")
            verb = next((form for form in forms if form in senses), forms[0])
            return [
                Piece(stem, verb, Tag.VERB, senses.get(verb, NO_SENSE)),
                Piece(spelled[cut:], name[cut:], Tag.ADJECTIVE, ending),
            ]
    return []


def chinese_pieces(word: str, senses: Mapping[str, Sense]) -> list[Piece]:
    """Cut up a word such as 太少, 质量好 or 床太硬. Return no pieces for any other."""
    stem = senses.get(word[:-1], NO_SENSE)
    if stem.cue and len(word) > 2 and word[-1] in _MEASURES:
        return [Piece(word, word, Tag.NOUN, Sense(aspect=stem.cue))]
    for cut in range(1, min(len(word), 5)):
        if _comes_apart(word[:cut], word[cut:], senses):
            head, rest = word[:cut], word[cut:]
            more = [] if rest in senses else chinese_pieces(rest, senses)
            return [_chinese_piece(head, senses), *(more or [_chinese_piece(rest, senses)])]
    if len(word) > 2 and word[-2] in "太很" and senses.get(word[-1], NO_SENSE).judges:
        return [_chinese_piece(part, senses) for part in (word[:-2], word[-2], word[-1])]
    return []


def _comes_apart(head: str, rest: str, senses: Mapping[str, Sense]) -> bool:
    first, second = senses.get(head, NO_SENSE), senses.get(rest, NO_SENSE)
    if second.judges and ("degree" in first.roles or first.aspect or len(rest) > 1):
        return True
    if first.cue and "suffix" in second.roles:
        return True
    if head == "太":
        return rest[0] not in _AFTER_TAI
    if len(head) + len(rest) == 2:  # most such words are not the sum of their characters
        return False
    if head in _PREPOSITIONS:
        return bool(second.family)
    if first is NO_SENSE:
        return False
    is_grammar = len(head) > 1 and "negation" in first.roles | second.roles
    return second.judges or bool(second.family) or is_grammar or (len(head) > 1 and first.judges)


def _chinese_piece(text: str, senses: Mapping[str, Sense]) -> Piece:
    sense = senses.get(text, NO_SENSE)
    is_noun = sense.family or sense.aspect or (sense is NO_SENSE and len(text) > 1)
    return Piece(text, text, Tag.NOUN if is_noun else Tag.ADVERB, sense)
