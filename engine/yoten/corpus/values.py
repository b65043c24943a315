"""Numbers and dates, as people write them in a cell or a filter."""

import datetime
import math
import re
import unicodedata
from typing import Literal, TypeAlias

DateOrder: TypeAlias = Literal["dmy", "mdy", "ymd"]
DecimalMark: TypeAlias = Literal["point", "comma"]

_NUMBER = r"""
    (?P<sign>[-+▲△]?) \s* [$¥€£]? \s* (?P<sign_after_currency>-?)
    (?P<whole> [1-9]\d{{0,2}} (?:[{group}'’\ ]\d{{3}})+ | [1-9]\d? (?:{group}\d\d)+ {group}\d{{3}}
             | [1-9]\d* | 0 | (?={mark}\d) )
    (?: {mark} (?P<fraction>\d+) )? (?P<exponent> e[-+]\d{{1,3}} )?
    \s* [%€円元点分]?
"""
_NUMBERS = {
    "point": re.compile(_NUMBER.format(group=",", mark=r"\."), re.VERBOSE),
    "comma": re.compile(_NUMBER.format(group=r"\.", mark=","), re.VERBOSE),
}
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\u202d\u2060\ufeff"))
_LONGEST_VALUE = 48
_EXACT_DIGITS = 15  # a longer run of digits is a code, such as an order number

# The year before each era's first. 民国 is Taiwan's calendar.
_ERAS = {"令和": 2018, "平成": 1988, "昭和": 1925, "大正": 1911, "明治": 1867, "民国": 1911}
_ERAS |= {"民國": 1911, "r": 2018, "h": 1988, "s": 1925}
_ERA_YEAR = re.compile(rf"^({'|'.join(_ERAS)}) ?(元|\d{{1,3}})(?= ?年|[./-]\d+[./-]\d)")
_KANJI_NUMBER = "〇零一二三四五六七八九十"
_KANJI_NUMERAL = re.compile(f"[{_KANJI_NUMBER}]+(?=[年月日号])")
_ORDINAL = re.compile("first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth")
_ORDINALS = _ORDINAL.pattern.split("|")
_KANJI_DIGITS = str.maketrans("〇零一二三四五六七八九", "00123456789")
_MONTHS = "january february march april may june july august september october november december"
_TIME = re.compile(
    r"(?:[ ,t]+|(?<=[日)]))(?:at |[上下]午 ?|午[前後] ?)?\d{1,2}(?::\d\d|[時时点]).*$"
)
_WEEKDAY = re.compile(
    r" ?\([月火水木金土日]\)| ?[月火水木金土日]曜日?| ?(?:星期|[周週])[一二三四五六日天]"
    r"|\(?\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b[.,)]* ?"
)
_YEAR_FIRST = re.compile(
    r"(\d{4}) ?[-/.年] ?(\d{1,2}) ?(?:月|[-/.月] ?(\d{1,2}) ?[日号號.]?)?|(\d{4}) (\d\d?) (\d\d?)"
)
_ORDER_UNKNOWN = re.compile(r"(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d?)")
_MONTH_YEAR = re.compile(r"(\d{1,2})[-/](\d{4})")
_ISO_DATE = re.compile(r"\d{4}-(?:0[1-9]|1[0-2])(?:-[0-3]\d)?")


def plain(text: str) -> str:
    """Return `text` without differences of width, letter case or spacing, for comparing."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_INVISIBLE).casefold().split())


def read_number(text: str, decimal: DecimalMark = "point") -> int | float | None:
    """Read `1,234.5`, `４`, `¥8,000` or `▲3`. Codes such as `007` are not numbers."""
    if len(text) > _LONGEST_VALUE:
        return None
    text = plain(text).replace("−", "-").replace("–", "-")
    # As accountants write a negative number; but (2) is a survey's second choice.
    if text.startswith("(") and text.endswith(")") and len(text) > 3:
        text = "-" + text[1:-1]
    elif text.endswith("-"):
        text = "-" + text[:-1]
    match = _NUMBERS[decimal].fullmatch(text)
    if match is None:
        return None
    whole = re.sub(r"\D", "", match["whole"])
    negative = match["sign"] not in ("", "+") or match["sign_after_currency"]
    value = float(f"{whole}.{match['fraction'] or 0}{match['exponent'] or ''}")
    if len(whole) > _EXACT_DIGITS or not math.isfinite(value):
        return None
    return tidy_number(-value if negative else value)


def tidy_number(value: float) -> int | float:
    """Return 5 for 5.0: spreadsheets keep no difference between them."""
    return int(value) if value.is_integer() and abs(value) < 10**_EXACT_DIGITS else value


def is_iso_date(value: object) -> bool:
    """Say whether `value` is a date as metadata stores them: `2024-02` or `2024-02-29`."""
    return isinstance(value, str) and _ISO_DATE.fullmatch(value) is not None


def read_date(text: str, order: DateOrder | None = None) -> str | None:
    """Return the ISO month or day that `text` names, leaving out any time of day.

    A date such as `03/04/2024` is read only with an `order`.
    """
    if len(text) > _LONGEST_VALUE:
        return None
    text = _WEEKDAY.sub("", _TIME.sub("", plain(text))).strip()
    text = _ERA_YEAR.sub(_western_year, _KANJI_NUMERAL.sub(_arabic_numeral, text))
    if match := _YEAR_FIRST.fullmatch(text):
        return _iso(*filter(None, match.groups()))
    if match := _MONTH_YEAR.fullmatch(text):
        return _iso(match[2], match[1])
    if match := _ORDER_UNKNOWN.fullmatch(text):
        if order is None:
            return None
        part = dict(zip(order, match.group(1, 3, 4), strict=True))
        return _iso(part["y"], part["m"], part["d"])
    return _date_with_month_name(text)


def numbered(label: str) -> tuple[tuple[int, ...], str]:
    """Split a label such as 第十回, "Wave 2" or "25-34" into its numbers and the rest."""
    figures = re.sub(f"[{_KANJI_NUMBER}]{{1,3}}", _arabic_numeral, plain(label))
    figures = _ORDINAL.sub(lambda found: str(_ORDINALS.index(found[0]) + 1), figures)
    figures = re.sub(r"(?<=\d),(?=\d{3})|(?<=\d)(?:st|nd|rd|th)\b", "", figures)
    return tuple(map(int, re.findall(r"\d{1,15}", figures))), re.sub(r"\d+", "#", figures)


def _arabic_numeral(match: re.Match[str]) -> str:
    tens, ten, ones = match[0].translate(_KANJI_DIGITS).partition("十")
    return f"{tens or 1}{ones or 0}" if ten else tens


def _western_year(match: re.Match[str]) -> str:
    return str(_ERAS[match[1]] + (1 if match[2] == "元" else int(match[2])))


def _date_with_month_name(text: str) -> str | None:
    """Read `4 March 2024`, `Mar. 4th, 2024`, `04-Mar-24`, `2024 Mar 4` or `March 2024`."""
    words = re.findall(r"[^\W\d]+", re.sub(r"(?<=\d)(?:st|nd|rd|th)\b(?: of)?", "", text))
    numbers: list[str] = re.findall(r"\d+", text)
    if len(words) != 1 or len(words[0]) < 3 or len(numbers) not in (1, 2):
        return None
    if len(numbers) == 1 and len(numbers[0]) != 4:
        return None  # `Mar-24` may be a day or a year
    if len(numbers[0]) != 4:
        numbers.reverse()
    for month, name in enumerate(_MONTHS.split(), 1):
        if name.startswith(words[0]):
            return _iso(numbers[0], str(month), *numbers[1:])
    return None


def _iso(year: str, month: str, day: str | None = None) -> str | None:
    if len(year) == 2:
        year = ("20" if int(year) < 50 else "19") + year
    try:
        date = datetime.date(int(year), int(month), int(day or 1))
    except (ValueError, OverflowError):
        return None
    return date.isoformat()[: 10 if day else 7] if 1800 <= date.year < 2200 else None
