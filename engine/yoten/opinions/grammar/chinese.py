"""Chinese clauses, which are short: a topic, and then a comment on it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from yoten.language.tokens import CONTENT_TAGS, Tag
from yoten.opinions.grammar.leading import concede_before_turns, leading_clause
from yoten.opinions.judging import Clause
from yoten.opinions.lexicon import NO_SENSE
from yoten.opinions.qualities import GENERAL
from yoten.opinions.words import NOUN_TAGS, Word, WordReader

_STOPS = frozenset(",;:。.!?~…()")
_OPENERS = frozenset({"contrast", "concession", "break"})
_UNACHIEVED = re.compile("不[到了掉上下开动住进出起完清懂通着]$")
_GRADING = frozenset({"degree", "negation", "hedge", "excess"})


def chinese_clauses(words: list[Word], reader: WordReader) -> list[Clause]:
    clauses = []
    for part in _split(_without_stray_senses(words)):
        things = [
            word
            for word in part
            if word.sense.family or (word.tag in NOUN_TAGS and reader.may_be_subject(word))
        ]
        comment = next((word for word in part if word.judges and word not in things), part[-1])
        own = _absence_first(_without_comparison(part, comment))
        topic = [thing for thing in things if thing.start <= comment.start and thing in own]
        heads = topic or [thing for thing in things if thing in own]
        clauses.append(leading_clause(part, own, things, heads, fails=_fails(part)))
    return concede_before_turns(clauses)


def _without_stray_senses(words: list[Word]) -> list[Word]:
    for at, word in enumerate(words):
        if word.judges and (len(word.text) == 1 or word.has("final")):
            before = words[at - 1] if at else None
            after = next((each for each in words[at + 1 : at + 2] if each.start == word.end), None)
            if _is_stray(before, word, after):
                word.sense = NO_SENSE
    return words


def _is_stray(before: Word | None, word: Word, after: Word | None) -> bool:
    """Whether a short word is no comment here, but part of a name, a number or a verb."""
    is_unknown_next = after is not None and after.sense is NO_SENSE
    if after and is_unknown_next and after.tag is Tag.NUMBER and after.text != "一些":
        return True  # 快半个月
    if before and not _GRADING.isdisjoint(before.sense.roles):
        return False
    if word.has("final"):  # 一般家用
        return after is not None and after.tag in CONTENT_TAGS
    if word.sense.cue and word.sense.cue.quality == GENERAL:  # 办好手续, but not 好书
        follows_verb = before is not None and before.tag is Tag.VERB and before.sense is NO_SENSE
        return (
            word.text == "好" and follows_verb and after is not None and after.tag in CONTENT_TAGS
        )
    if before and before.tag is Tag.NUMBER:  # 五百多
        return True
    return after is not None and is_unknown_next and after.tag in NOUN_TAGS  # 烤漆


def _without_comparison(words: list[Word], comment: Word) -> list[Word]:
    """In 比隔壁的酒店干净 and 不如隔壁干净, nothing is said of the hotel next door."""
    than = next((word for word in words if word.text in ("比", "不如")), None)
    if than is None:
        return words
    if than.judges:
        return words[: words.index(than) + 1]
    return [w for w in words if not (than.start <= w.start < comment.start and w.tag in NOUN_TAGS)]


def _absence_first(words: list[Word]) -> list[Word]:
    """连热水都没有 reads as 没有热水, and 一点噪音也没有 as 没有噪音."""
    if len(words) < 3 or not words[-1].has("existence") or words[-2].text not in ("都", "也"):
        return words
    return [*words[:-3], words[-1], words[-3]]


def _fails(words: Sequence[Word]) -> bool:
    """Whatever the verb or adjective, 搜不到, 无法保存 and 太仓促 all complain."""
    for at, (before, word) in enumerate(pairwise(words)):
        is_unknown = word.sense is NO_SENSE
        # The segmenter takes many a verb of one character for something else.
        follows_verb = before.tag is Tag.VERB or (
            len(before.text) == 1 and before.sense is NO_SENSE
        )
        if _UNACHIEVED.search(word.text) and (is_unknown or follows_verb):
            return True
        if is_unknown and before.has("faulting") and word.tag is not Tag.PUNCTUATION:
            return not any(each.has("negation") for each in words[max(at - 1, 0) : at])
    return False


def _split(words: list[Word]) -> Iterator[list[Word]]:
    part: list[Word] = []
    for at, word in enumerate(words):
        stops = word.text[0] in _STOPS and not _awaits_its_wish(part, words[at + 1 : at + 4])
        if part and (stops or _opens_clause(part, word, words[at + 1 : at + 4])):
            yield part
            part = []
        if not stops and (part or word.tag is not Tag.PUNCTUATION):
            part.append(word)
    if part:
        yield part


def _awaits_its_wish(part: Sequence[Word], following: Sequence[Word]) -> bool:
    """如果有电梯，就更好了 is one clause."""
    return bool(part) and part[0].has("condition") and any(w.has("wish") for w in following)


def _opens_clause(part: Sequence[Word], word: Word, following: Sequence[Word]) -> bool:
    if not _OPENERS.isdisjoint(word.sense.roles):
        return len(part) > 1 and (word.text not in ("就是", "却", "虽然") or part[-1].judges)
    # Reviewers leave commas out, as in 房间干净服务好, or type a space.
    commented = len(part) > 1 and (part[-1].judges or part[-1].text in ("、", "了"))
    is_topic = bool(word.sense.family) and any(each.judges for each in following)
    spaced = word.start > part[-1].end and not (word.text.isascii() or part[-1].text.isascii())
    return spaced or (commented and is_topic and any(each.judges for each in part[-2:]))
