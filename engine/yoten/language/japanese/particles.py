"""The fast mode: which phrase each phrase depends on, guessed from how it ends.

Japanese phrases depend on a later one, most often the nearest that can take them.
"""

from collections.abc import Callable

from yoten.language.japanese.phrases import Phrase
from yoten.language.tokens import Tag

_JOINING_NOUNS = frozenset({"の", "や", "か", "など", "とか"})
_ARGUMENT_MARKS = frozenset("がをにではも")
_BEFORE_ADJECTIVES = frozenset({"が", "も", "に", "より", "て", "だ"})
_FURTHEST = 12  # phrases; keeps a text with no predicate from taking quadratic time


def guess_heads(phrases: list[Phrase]) -> list[int | None]:
    return [_guess_head(phrases, index) for index in range(len(phrases))]


def can_depend(phrase: Phrase, head: Phrase) -> bool:
    """Whether grammar allows the link: an object or a subject needs a predicate."""
    return (
        phrase.last.lemma not in _ARGUMENT_MARKS
        or not head.is_noun
        or _can_govern(head)
        or not head.tail
    )


def _guess_head(phrases: list[Phrase], index: int) -> int | None:
    phrase = phrases[index]

    def nearest(*tests: Callable[[Phrase], bool]) -> int | None:
        later = range(index + 1, min(len(phrases), index + 1 + _FURTHEST))
        return next((at for test in tests for at in later if test(phrases[at])), None)

    if not (phrase.is_noun or phrase.is_predicate) or index == len(phrases) - 1:
        return None
    following, ending = phrases[index + 1], phrase.last.lemma
    if phrase.is_attributive or (ending in _JOINING_NOUNS and not phrase.is_predicate):
        return nearest(_is_nominal)
    if phrase.is_noun and not phrase.tail and phrase.pause and "副詞可能" not in phrase.last.kind:
        return None  # an item of a list
    if ending == "と" and phrase.is_noun and following.is_noun and not phrase.pause:
        return index + 1
    if ending == "は" or phrase.pause or (phrase.last.kind == "助詞-接続助詞" and ending != "て"):
        if ending == "は" and following.is_predicate and not following.is_attributive:
            return index + 1
        return nearest(_ends_clause, _can_govern)
    if ending not in _BEFORE_ADJECTIVES:  # 席で若い女性が話す
        return nearest(lambda other: _can_govern(other) and not _is_epithet(other), _can_govern)
    return nearest(_can_govern)


def _is_nominal(phrase: Phrase) -> bool:
    return phrase.is_noun or phrase.core.entry.tag in (Tag.PRONOUN, Tag.NUMBER)


def _can_govern(phrase: Phrase) -> bool:
    if phrase.is_predicate:
        return not _is_adverbial(phrase)
    return phrase.may_be_predicate or phrase.tail.startswith((" だ", " です", " で ある"))


def _is_epithet(phrase: Phrase) -> bool:
    return phrase.core.entry.tag is Tag.ADJECTIVE and phrase.last.form == "連体形"


def _is_adverbial(phrase: Phrase) -> bool:
    """Such as 早く in 駅に早く着く, which the noun before it passes over."""
    is_adjective = phrase.core.entry.tag is Tag.ADJECTIVE and not phrase.light_verb
    return (
        is_adjective
        and not phrase.pause
        and ((not phrase.tail and phrase.last.form in ("連用形", "")) or phrase.tail == " に")
    )


def _ends_clause(phrase: Phrase) -> bool:
    return _can_govern(phrase) and (phrase.pause or not phrase.is_attributive)
