"""What English and Chinese share: negation, excess and wishes come before what they change."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from yoten.language.tokens import Tag
from yoten.opinions.judging import (
    HINT,
    Clause,
    Degree,
    aspect_before,
    judge,
    measured_next,
    wished,
)
from yoten.opinions.lexicon import NO_SENSE, WEAK, Judgement
from yoten.opinions.qualities import GENERAL
from yoten.opinions.words import Word, roles_in

_NOUNS = frozenset({Tag.NOUN, Tag.WORD})
_DESCRIBING = 0.4
_NEGATION_REACH = 6
_LAST_WORDS = 4  # a fault is waved away within this many: 噪音也可以接受
_NEVER_TOO_MUCH = frozenset({"price", "performance", "looks", "speed", "manner"})
_TROUBLES = frozenset({"problem", "issue", "问题", "毛病"})


def leading_clause(
    words: list[Word], judged: list[Word], things: list[Word], heads: list[Word], *, fails: bool
) -> Clause:
    """Judge one clause by the words that are `judged`, which leave out what it is compared with.

    It `fails` if its grammar says that something did not work, whatever the verb.
    """
    roles = roles_in(words)
    excess = "excess" in roles and any(
        word.has("excess") and after.tag is not Tag.PUNCTUATION for word, after in pairwise(words)
    )
    has_known_subject = any(word.sense.family for word in things)
    hints = HINT * len(roles & {"hedge", "hint", "negation"}) + WEAK * excess
    if "wish" in roles and "urging" not in roles and not _is_denied_wish(words):
        judgements = wished(list(_judgements(judged, has_known_subject)))
    else:
        if "condition" in roles:  # what follows it is only supposed
            judged = list(takewhile(lambda word: not word.has("condition"), judged))
            hints, fails = 0.0, False
        judgements = list(_judgements(judged, has_known_subject))
    if "rhetorical" in roles:
        # Whether it asks "is that clean?" or "is that not dirty?", it complains.
        judgements = [Judgement(each.quality, -WEAK) for each in judgements]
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


def _is_denied_wish(words: Sequence[Word]) -> bool:
    """Both "nothing needs to change" and 没有需要改进的 ask for nothing."""
    before = takewhile(lambda word: not word.has("wish"), words)
    return any(word.has("existence") or word.text in ("nothing", "没什么") for word in before)


def _judgements(words: list[Word], has_known_subject: bool) -> Iterator[Judgement]:
    for at, word in enumerate(words):
        if word.has("existence"):
            following = words[at + 1 : at + 1 + _NEGATION_REACH]
            if not any(each.judges for each in following):
                yield from _absence(following)
                continue
        if not word.judges or _only_modifies(words, at):
            continue
        aspect = _aspect_after(words, at) or aspect_before(words, at)
        degree = _degree(words, at)
        if said := judge(word, aspect, negated=_is_negated(words, at), degree=degree):
            is_bare = word.sense.direction and not aspect and degree is Degree.PLAIN
            if is_bare and not _is_comment(words, at, has_known_subject):
                said = said._replace(score=said.score * _DESCRIBING)
            yield said


def _is_comment(words: Sequence[Word], at: int, has_known_subject: bool) -> bool:
    """A big room is praised, and a big city only described."""
    nouns = list(takewhile(_may_be_described, words[at + 1 : at + 3]))
    if nouns:
        return any(noun.sense.family for noun in nouns)
    if 0 < at == len(words) - 1 and words[at - 1].has("degree"):  # 很小, with its subject unsaid
        return True
    return has_known_subject or "copula" in roles_in(words[max(at - 3, 0) : at])


def _may_be_described(word: Word) -> bool:
    is_plain = word.sense.roles <= {"filler", "whole"} and not word.judges
    return bool(word.sense.family) or (word.tag in _NOUNS and is_plain)


def _aspect_after(words: Sequence[Word], at: int) -> Word | None:
    for word in words[at + 1 : at + 3]:
        if word.sense.aspect or word.has("circumstance"):
            return word
        if word.has("link") or word.tag is Tag.PUNCTUATION:
            break
    return None


def _degree(words: Sequence[Word], at: int) -> Degree:
    if not at:
        return Degree.PLAIN
    before = words[at - 1]
    if before.text == "太":
        # 太快 is too fast, but 太快了 may be said in delight, and 性价比太高了 is.
        if not any(word.text[-1] in "了啦" for word in words[at : at + 2]):
            return Degree.EXCESSIVE
        aspect = aspect_before(words, at)
        more = aspect and aspect.sense.aspect
        delights = more and more.quality in _NEVER_TOO_MUCH and more.score > 0
        return Degree.PLAIN if delights else Degree.HEDGED
    if before.has("excess"):
        return Degree.EXCESSIVE
    compares = words[at].text.endswith("er") and words[at].text != words[at].name
    return Degree.HEDGED if before.has("hedge") and not compares else Degree.PLAIN


def _absence(following: Sequence[Word]) -> Iterator[Judgement]:
    """No choice is a complaint, no wait is praise, and no towels is probably a complaint."""
    if any(word.tag is Tag.VERB and word.sense is NO_SENSE for word in following[:1]):
        return  # 没玩游戏 lacks nothing
    for word in following[:2]:
        aspect = word.sense.aspect
        if aspect and (aspect.quality != "crowding" or word is following[-1]):  # not 没人理睬
            yield Judgement(aspect.quality, -aspect.score or -WEAK)
            return
    if any(word.tag in _NOUNS and not word.sense.roles for word in following[:2]):
        yield Judgement("availability", -WEAK)


def _only_modifies(words: Sequence[Word], at: int) -> bool:
    """Whether an opinion word only grades its neighbour, or is only what the neighbour judges."""
    word, earlier, later = words[at], words[max(at - 3, 0) : at], words[at + 1 : at + 5]
    if word.sense.direction:  # 低不少, 便宜很多 and "few problems"
        grades = at > 0 and words[at - 1].judges and not measured_next(words, at - 1)
        return grades or any(each.sense.cue and not each.sense.direction for each in later[:1])
    if word.has("intensifier") and any(each.sense.cue for each in earlier):
        return True  # 发热厉害, "breaks easily"
    if word.sense.family and any(each.sense.cue for each in later):
        return True  # 噪音控制得很好
    if word.has("degree"):
        return any(each.sense.cue and each.text not in ("很多", "不少") for each in later[:1])
    if word.sense.cue and abs(word.sense.cue.score) <= WEAK and later and later[0].has("filler"):
        return later[0].tag is Tag.WORD  # a hard day
    return measured_next(words, at)  # 噪音不大


def _is_negated(words: Sequence[Word], at: int) -> bool:
    cue, blames = words[at].sense.cue, words[at].blames
    is_fault = blames and cue is not None and cue.quality != GENERAL
    if is_fault and "gone" in roles_in(words[at + 1 : at + 1 + _LAST_WORDS]):
        return True
    negated = graded = False
    for before in range(at - 1, max(at - 1 - _NEGATION_REACH, -1), -1):
        word = words[before]
        if graded and word.tag in (Tag.NOUN, Tag.VERB) and not word.sense.roles:
            break  # in 没有电梯很不方便, it is the lift that 没有 denies
        graded |= word.has("degree")
        if word.has("negation"):
            negated ^= not _is_unsurpassed(words, before, at)
        elif word.has("relief") and blames:
            negated = not negated
        elif word.sense.cue and not _only_modifies(words, before):
            # The nearer word used the negation up, but for "no dust or stains", "no noise issues".
            shared = (
                words[before + 1].name in ("or", "nor", "或", "to")
                or words[at].name in _TROUBLES
                or (before + 1 == at and not blames)  # 不值得推荐
            )
            return _is_negated(words, before) if shared else negated
        elif word.has("link") or word.text == ",":
            break
    return negated


def _is_unsurpassed(words: Sequence[Word], negation: int, at: int) -> bool:
    """Whether it reads "could not have been kinder", which is praise."""
    compares = words[at].text.endswith("er") or words[at - 1].text == "more"
    return compares and any(word.text == "could" for word in words[negation - 1 : negation])
