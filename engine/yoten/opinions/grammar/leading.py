"""What English and Chinese share: negation, excess and wishes come before what they change."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from yoten.language.tokens import Tag
from yoten.opinions.judging import HINT, Clause, aspect_before, judge, measured_next, wished
from yoten.opinions.lexicon import WEAK, Judgement
from yoten.opinions.words import Word


def leading_clause(words: list[Word], things: list[Word], heads: list[Word], reach: int) -> Clause:
    """Judge one clause, in which a negation reaches over `reach` words."""
    roles = frozenset().union(*(word.sense.roles for word in words))
    judgements = list(_judgements(words, reach))
    if "wish" in roles and "urging" not in roles:
        judgements = wished(judgements)
    elif "condition" in roles:
        judgements = []
    return Clause(
        words,
        things,
        heads,
        judgements,
        turns="contrast" in roles,
        conceded="concession" in roles,
        stands_alone="personal" in roles,
        hints=HINT * len(roles & {"hedge", "excess", "negation"}) + WEAK * ("excess" in roles),
    )


def concede_before_turns(clauses: list[Clause]) -> list[Clause]:
    """Whatever comes before the last "but" of a sentence is conceded."""
    last = max((at for at, clause in enumerate(clauses) if clause.turns), default=0)
    return [*(replace(clause, conceded=True) for clause in clauses[:last]), *clauses[last:]]


def _judgements(words: list[Word], reach: int) -> Iterator[Judgement]:
    for at, word in enumerate(words):
        following = words[at + 1 : at + 1 + reach]
        if word.has("absence") and not any(each.judges for each in following):
            yield from _absence(following)
        elif word.judges and not _only_modifies(words, at):
            excess = any(w.has("excess") or w.has("hedge") for w in words[max(at - 1, 0) : at])
            aspect = next((w for w in following[:2] if w.sense.aspect), None)
            aspect = aspect or aspect_before(words, at)
            if said := judge(word, aspect, negated=_is_negated(words, at, reach), excess=excess):
                yield said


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
    if word.sense.direction or word.has("degree"):
        return any(each.sense.cue for each in words[at + 1 : at + 2])
    return word.tag is Tag.NOUN and measured_next(words, at)


def _is_negated(words: Sequence[Word], at: int, reach: int) -> bool:
    negated = False
    for before in range(at - 1, max(at - 1 - reach, -1), -1):
        word = words[before]
        if word.has("negation"):
            negated = not negated
        elif word.sense.cue and not _only_modifies(words, before):
            # The nearer word used the negation up, unless "or" shares it out.
            shared = words[before + 1].name in ("or", "nor", "或")
            return _is_negated(words, before, reach) if shared else negated
        elif word.has("link"):
            break
    return negated
