"""Columns of numbers, and of codes that only look like them."""

import re
from collections import Counter
from functools import partial
from typing import get_args

from yoten.corpus.fields import names_rating
from yoten.corpus.values import DecimalMark, plain, read_number
from yoten.reading.headings import asks
from yoten.reading.proof import Values, disagreement, open_readings, read_each
from yoten.reading.records import Pulse
from yoten.reading.refusals import DecimalMarkError
from yoten.work import Work

_STARS = re.compile(
    r"([★⭐]{1,10})☆*|(?:[★☆⭐星]|5つ星のうち) ?(\d(?:\.\d)?)つ?"
    r"|(\d(?:\.\d)?) ?(?:[Ss]tars?|[つ颗]?星|out of 5.*)"
)
_CODE_OR_LIST = re.compile(r"0\d+|[(（]\d[)）]|\d\d?(,\d\d?){2,}")
_TWO_CHOICES = re.compile(r"([1-9]\d?),([1-9]\d?)")
_CHOICES_NAME = re.compile(
    r"choice|purpose|reason|select|all that|複数|選択|目的|理由|多[选選]|原因"
)
_MOST_CHOICES = 20


def number_readings(
    counts: Counter[str], written: set[str], pulse: Pulse
) -> Work[dict[DecimalMark, Values]]:
    """Read with each decimal mark. Cells that are not `written` are a workbook's own numbers."""

    def read(text: str, mark: DecimalMark) -> int | float | None:
        if stars := _STARS.fullmatch(text):
            return len(stars[1]) if stars[1] else read_number(stars[2] or stars[3])
        return read_number(text, mark if text in written else "point")

    marks: tuple[DecimalMark, ...] = get_args(DecimalMark)
    if all(read(text, mark) is None for text, _ in counts.most_common(30) for mark in marks):
        return {}
    readings = {}
    for mark in marks:
        readings[mark] = yield from read_each(counts, partial(read, mark=mark), pulse)
    return open_readings(counts, readings)


def are_codes(name: str, texts: set[str], decimal_commas: bool) -> bool:
    """A postcode, or a survey's `(2)` or `1,2,5`, shows that a column only looks like numbers."""
    if any(map(_CODE_OR_LIST.fullmatch, texts)):
        return True
    # Two choices are always listed in order, and unlike half stars they do not all end in 5.
    pairs = [_TWO_CHOICES.fullmatch(text) for text in texts if "," in text]
    seconds = [
        int(pair[2]) for pair in pairs if pair and int(pair[1]) < int(pair[2]) <= _MOST_CHOICES
    ]
    # Under a question they may be in the order in which they were ticked.
    if asks(name) and not decimal_commas and pairs and all(pairs):
        return not names_rating(name) and not all(pair and pair[2] == "5" for pair in pairs)
    if not pairs or len(seconds) < len(pairs):
        return False
    if _CHOICES_NAME.search(plain(name)):
        return True
    return not decimal_commas and not names_rating(name) and set(seconds) != {5}


def shown_mark(readings: dict[DecimalMark, Values]) -> DecimalMark | None:
    """Return the mark that several of a column's cells prove, which speaks for the table."""
    if len(readings) != 1:
        return None
    [(mark, values)] = readings.items()
    other: DecimalMark = "point" if mark == "comma" else "comma"
    proofs = (t for t in values if read_number(t, mark) and read_number(t, other) is None)
    return mark if next(proofs, None) and next(proofs, None) else None


def settle_numbers(
    name: str, readings: dict[DecimalMark, Values], mark: DecimalMark | None
) -> Values:
    if mark in readings:
        return readings[mark]
    if example := disagreement(readings):
        raise DecimalMarkError(
            "In the column “{name}”, the number {example} can be read in two ways. "
            "Choose the decimal mark (--decimal point|comma).",
            name=name,
            example=example,
        )
    return next(iter(readings.values()))
