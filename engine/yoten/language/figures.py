"""The numbers in a text, by value: 14, 十四, １４ and fourteen are one figure, and 四十 another."""

import re
from decimal import Decimal

from yoten.language.normalise import fold

_DIGITS = str.maketrans("〇零一二两兩三四五六七八九", "0012223456789", ",")
_UNITS = {"十": 10, "百": 100, "千": 1000, "hundred": 100}
_SCALES = {
    **dict.fromkeys("万萬", 10**4),
    **dict.fromkeys("億亿", 10**8),
    **dict.fromkeys(("兆", "trillion"), 10**12),
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
}
_ONES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_MONTHS = "january february march april may june july august september october november december"
_WORDS = {
    word: step * place
    for words, first, step in (
        (f"{_ONES} sixteen seventeen eighteen nineteen", 1, 1),
        (_ORDINALS, 1, 1),
        (_MONTHS, 1, 1),  # Japanese and Chinese number them
        (_TENS, 2, 10),
    )
    for place, word in enumerate(words.split(), first)
}
_ARABIC = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?|[0-9]+(?:\.[0-9]+)?"
_HAN_DIGIT = "[〇零一二两兩三四五六七八九]"
_HAN_UNIT = "[十百千万萬億亿兆]"
_MULTIPLE = r"\b(?:hundred|thousand|[mb]illion|trillion)\b"
_SPELT = rf"\b(?:(?:{_TENS.replace(' ', '|')})-[a-z]+|{'|'.join(_WORDS)})\b"
_NUMBER = re.compile(
    rf"""(?:{_ARABIC}|{_SPELT})(?:\ {_MULTIPLE})+ | {_SPELT}
       | (?:(?:{_ARABIC}|{_HAN_DIGIT}{{1,2}})?{_HAN_UNIT})+(?:{_ARABIC}|{_HAN_DIGIT}{{1,2}})?
       | {_ARABIC} | {_HAN_DIGIT}+""",
    re.VERBOSE,
)
_PART = re.compile(rf"{_ARABIC}|{_HAN_DIGIT}+|{_HAN_UNIT}|[a-z]+")
_LONGEST = 24  # characters; a longer run is a code, and is compared as it is written


def figures_in(text: str) -> list[str]:
    """Every number that the text may hold, so also the 1 of 一般 and of "no one"."""
    return [_value(found[0]) for found in _NUMBER.finditer(fold(text))]


def plain_figures_in(text: str) -> list[str]:
    """Only those that are surely meant as numbers."""
    folded = fold(text)
    return [_value(found[0]) for found in _NUMBER.finditer(folded) if _is_plain(found)]


def _is_plain(found: re.Match[str]) -> bool:
    written = found[0]
    if any(map(str.isdigit, written)) or found.string.endswith("第", 0, found.start()):
        return True
    return len(written) > 1 and not written.isascii() and written not in ("万一", "千万", "一一")


def _value(written: str) -> str:
    if len(written) > _LONGEST:
        return written
    total = group = pending = Decimal(0)  # of 三万五千二: 30000, 5000 and 2
    for part in _PART.findall(written):
        if part in _SCALES:
            total, group, pending = (
                total + (group + pending or 1) * _SCALES[part],
                Decimal(0),
                Decimal(0),
            )
        elif part in _UNITS:
            group, pending = group + (pending or 1) * _UNITS[part], Decimal(0)
        elif part.isalpha() and part.isascii():
            pending += _WORDS.get(part, 0)
        else:
            pending = Decimal(part.translate(_DIGITS))
    return f"{(total + group + pending).normalize():f}"
