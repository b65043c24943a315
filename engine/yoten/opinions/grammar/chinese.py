"""Chinese clauses, which are short: a topic, and then a comment on it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from yoten.language.tokens import Tag
from yoten.opinions.grammar.leading import concede_before_turns, leading_clause
from yoten.opinions.judging import Clause
from yoten.opinions.lexicon import NO_SENSE
from yoten.opinions.words import NOUN_TAGS, Word, WordReader

_NEGATION_REACH = 6
_STOPS = frozenset(",;:。.!?~…()")
_OPENERS = frozenset({"contrast", "concession", "break"})
_FAULTING = frozenset({"太", "无法", "不能", "没法", "从来不", "从不", "根本不"})
_UNACHIEVED = re.compile("不[到了掉上下开动住进出起完清懂通着]$")


def chinese_clauses(words: list[Word], reader: WordReader) -> list[Clause]:
    clauses = []
    for part in _split(words):
        things = [
            word
            for word in part
            if word.sense.family or (word.tag in NOUN_TAGS and reader.may_be_subject(word))
        ]
        comment = next((word for word in part if word.judges and word not in things), part[-1])
        topic = [thing for thing in things if thing.start <= comment.start]
        heads = topic or things
        clauses.append(leading_clause(part, things, heads, _NEGATION_REACH, fails=_fails(part)))
    return concede_before_turns(clauses)


def _fails(words: Sequence[Word]) -> bool:
    """Whatever the verb or adjective, 搜不到, 无法保存 and 太仓促 all complain."""
    for before, word in pairwise(words):
        is_unknown = word.sense is NO_SENSE
        # The segmenter takes many a verb of one character for something else.
        follows_verb = before.tag is Tag.VERB or (
            len(before.text) == 1 and before.sense is NO_SENSE
        )
        if _UNACHIEVED.search(word.text) and (is_unknown or follows_verb):
            return True
        if is_unknown and before.text in _FAULTING:
            return word.tag is not Tag.PUNCTUATION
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
