"""What English and Chinese share: negation, excess and wishes come before what they change."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from yoten.language.tokens import Tag
from yoten.opinions.judging import HINT, Clause, aspect_before, judge, measured_next, wished
from yoten.opinions.lexicon import WEAK, Judgement
from yoten.opinions.words import Word

_DESCRIBING = 0.4
_TROUBLES = frozenset({"problem", "issue", "问题", "毛病"})


def leading_clause(
    words: list[Word], things: list[Word], heads: list[Word], reach: int, *, fails: bool
) -> Clause:
    """Judge one clause, in which a negation reaches over `reach` words.

    It `fails` if its grammar says that something did not work, whatever the verb.
    """
    roles = frozenset().union(*(word.sense.roles for word in words))
    excess = any(
        word.has("excess") and after.tag is not Tag.PUNCTUATION for word, after in pairwise(words)
    )
    judgements = list(_judgements(words, reach, any(word.sense.family for word in things)))
    hints = HINT * len(roles & {"hedge", "hint", "negation"}) + WEAK * excess
    if "wish" in roles and "urging" not in roles:
        judgements = wished(judgements)
    elif "condition" in roles:
        judgements, hints, fails = [], 0.0, False
    return Clause(
        words,
        things,
        heads,
        judgements,
        turns="contrast" in roles,
        conceded="concession" in roles,
        stands_alone="personal" in roles or any(word.has("filler") for word in words[:3]),
        hints=max(hints, WEAK * fails),
    )


def concede_before_turns(clauses: list[Clause]) -> list[Clause]:
    """What comes just before a "but" is conceded."""
    for at, clause in enumerate(clauses):
        clause.conceded |= any(later.turns for later in clauses[at + 1 : at + 3])
    return clauses


def _judgements(words: list[Word], reach: int, has_known_subject: bool) -> Iterator[Judgement]:
    for at, word in enumerate(words):
        following = words[at + 1 : at + 1 + reach]
        if word.has("existence") and not any(each.judges for each in following):
            yield from _absence(following)
        elif word.judges and not _only_modifies(words, at):
            excess = any(w.has("excess") or w.has("hedge") for w in words[max(at - 1, 0) : at])
            aspect = next((w for w in following[:2] if w.sense.aspect), None)
            aspect = aspect or aspect_before(words, at)
            is_comment = has_known_subject or any(
                w.has("copula") for w in words[max(at - 3, 0) : at]
            )
            if said := judge(word, aspect, negated=_is_negated(words, at, reach), excess=excess):
                # A big room is praised, and a big city only described.
                describes = word.sense.direction and not (aspect or excess or is_comment)
                yield said._replace(score=said.score * _DESCRIBING) if describes else said


def _absence(following: Sequence[Word]) -> Iterator[Judgement]:
    """No choice is a complaint, no wait is praise, and no towels is probably a complaint."""
    for word in following[:2]:
        if aspect := word.sense.aspect:
            yield Judgement(aspect.quality, -aspect.score or -WEAK)
            return
    if any(word.tag in (Tag.NOUN, Tag.WORD) and not word.sense.roles for word in following[:2]):
        yield Judgement("availability", -WEAK)


def _only_modifies(words: Sequence[Word], at: int) -> bool:
    """As "few" does in "few problems", and 噪音 in 噪音不大."""
    word = words[at]
    if word.sense.direction and at and words[at - 1].sense.direction:
        return True  # 低不少
    if word.sense.direction or word.has("degree"):
        return any(each.sense.cue for each in words[at + 1 : at + 2])
    return measured_next(words, at)


def _is_negated(words: Sequence[Word], at: int, reach: int) -> bool:
    negated = False
    for before in range(at - 1, max(at - 1 - reach, -1), -1):
        word = words[before]
        if word.has("negation"):
            negated ^= not _is_unsurpassed(words, before, at)
        elif word.sense.cue and not _only_modifies(words, before):
            # The nearer word used the negation up, but for "no dust or stains", "no noise issues".
            shared = words[before + 1].name in ("or", "nor", "或") or words[at].name in _TROUBLES
            return _is_negated(words, before, reach) if shared else negated
        elif word.has("link"):
            break
    return negated


def _is_unsurpassed(words: Sequence[Word], negation: int, at: int) -> bool:
    """Whether it reads "could not have been kinder", which is praise."""
    compares = words[at].text.endswith("er") or words[at - 1].text == "more"
    return compares and any(word.text == "could" for word in words[negation - 1 : negation])
