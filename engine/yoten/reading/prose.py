"""What a column's cells are like: values, choices from a list, or people's own words."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from yoten.corpus.values import plain, read_date, read_number

_SAMPLE = 500
_OPENING = 300  # characters, which tell as much as the whole of a long cell
# Addresses, codes, and what survey tools record of each respondent's network and browser.
_NOT_PROSE = re.compile(
    r"https?://\S+|\S+@\S+|[a-z_-]*\d[\da-z_-]*|\d+(?:\.\d+){3}\S*|mozilla/.*|[\[{][\"'{].*",
    re.IGNORECASE,
)
_FULL_STOP = re.compile(r"(?:[。．！？]|[^\W\d][.!?]+)[\"'”’」)）]?$")
_CLAUSE = re.compile(
    r"[^ぁ-ん][がはもをにで].*[いたるすだんう]$|(?:です|ます|[でま]した|かった|ない|ません)$"
    r"|[一-鿿][很太挺不没沒].|[一-鿿]{2}了|^[很太挺][一-鿿]"
    r"|\b(?:is|are|was|were|not|too|very|had|has|have|would|should|could|I|[Ww]e)\b.*\w|n['’]t\b"
)
_SCALE = re.compile(
    r"(?:\d+\W*)?(?:(?:very|somewhat|strongly|quite|fairly|extremely|slightly|not|at|all|neither"
    r"|nor|(?:dis|un)?(?:satisfied|agree|likely|happy|sure)|neutral|yes|no|maybe|good|poor|fair"
    r"|excellent|average|bad|ok|always|often|sometimes|never|true|false)\b ?"
    r"|とても|非常に?|大変|やや|まあ|あまり|全く|どちらとも[い言]えない|どちらでもない|普通|ふつう"
    r"|不?満足?|そう思(?:う|わない)|[良よ悪]い|はい|いいえ|あり|なし"
    r"|很|比[较較]|不太?|[满滿]意|同意|喜[欢歡]|一般|[是否好差有无])+"
)
_LIST_MARK = re.compile(r"[;；,，、|┋\n]")
# How a business writes back. Customers thank and apologise too, but not in these words.
_REPLYING = re.compile(
    r"thanks?(?: you)?(?: so much| very much)? for (?:your (?:\w+ )?(?:review|feedback|comment|stay"
    r"|visit|order|purchase)|staying|choosing|visiting|sharing|taking the time|letting us know)"
    r"|\bwe(?: are|'re|’re)? (?:\w+ )?(?:apologi[sz]e|sorry)|sorry to hear|dear (?:guest|customer)"
    r"|(?:see|welcom\w+) you (?:again|back)"
    r"|ご(?:宿泊|利用|来店|来館|購入|意見|指摘|投稿|感想).{0,12}ありがとう|お待ち(?:して|申し)"
    r"|申し訳(?:ござ|あり)|お詫び|[感谢謝][谢謝]您|尊敬的|[亲親][爱愛]的|[给給]您[带帶]|期待您|光[临臨]"
)


class Profile:
    """A column, judged by a sample. Repeats count once, so no long category passes for text."""

    def __init__(self, cells: Sequence[Any]) -> None:
        sample = cells[:: len(cells) // _SAMPLE + 1]
        counts = Counter(cell for cell in sample if isinstance(cell, str))
        self._texts = {
            text: count
            for text, count in counts.items()
            if not _NOT_PROSE.fullmatch(text[:200]) and not is_value(text)
        }
        self.is_empty = not cells
        self.is_words = 2 * sum(self._texts.values()) > len(sample)
        size = sum(len(text.encode(errors="replace")) for text in self._texts)
        self.amount = size * len(cells) / max(len(sample), 1)  # of prose, in bytes

    @cached_property
    def sentences(self) -> float:
        """The share of its different texts that say something, as no name or label does."""
        return self._share(is_sentence)

    @cached_property
    def is_choices(self) -> bool:
        """Whether it holds steps of a scale, or ticks from a list, which seldom occur only once."""
        if self._share(lambda text: _SCALE.fullmatch(plain(text))) > 0.7:
            return True
        if self._share(has_full_stop) > 0.5:
            return False
        parts: Counter[str] = Counter()
        for text, count in self._texts.items():
            parts.update({part.strip(): count for part in _LIST_MARK.split(text[:_OPENING])})
        return 2 * sum(count == 1 for count in parts.values()) <= len(parts)

    @cached_property
    def is_replies(self) -> bool:
        return self._share(lambda text: _REPLYING.search(text[:_OPENING].lower())) >= 0.5

    def _share(self, holds: Callable[[str], object]) -> float:
        return sum(bool(holds(text)) for text in self._texts) / max(len(self._texts), 1)


def is_value(cell: object) -> bool:
    """Say whether a cell is a number or a date, in any spelling."""
    if not isinstance(cell, str):
        return True
    numbers = (read_number(cell), read_number(cell, "comma"))
    return numbers != (None, None) or bool(read_date(cell, "dmy") or read_date(cell, "mdy"))


def has_full_stop(text: str) -> bool:
    return _FULL_STOP.search(text[-8:]) is not None


def is_sentence(text: str) -> bool:
    return len(text) > _OPENING or has_full_stop(text) or _CLAUSE.search(text) is not None
