"""Columns of dates: `13/04/2024` and `25/04/2024` say how to read `03/04/2024`."""

import datetime
import re
from collections import Counter
from functools import partial
from typing import get_args

from yoten.corpus.values import DateOrder, plain, read_date
from yoten.reading.proof import Values, disagreement, open_readings, read_each
from yoten.reading.records import Pulse
from yoten.reading.refusals import DateOrderError
from yoten.work import Work

_DATE_NAME = re.compile(r"date|(?<![a-z])day|日付|日時|年月|日期|时间|時間$|日$")
_MONTH_NAME = re.compile(r"month|period|月[份度次]?$|期[間间]")
_MONTH_AND_NUMBER = re.compile(r"([a-z]{3,9})\.?[- /]?['’]?(\d\d)")
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_SERIAL_DAYS = range(25_569, 73_051)  # 1970 to 2099
_MOST_YEARS = 15  # more different numbers than this after months' names are days


def date_readings(
    name: str, counts: Counter[str], from_numbers: bool, pulse: Pulse
) -> Work[dict[DateOrder, Values]]:
    """Return the column's dates in each order that its cells leave open; none if it has none."""
    is_dated = _DATE_NAME.search(plain(name)) is not None
    months = _months(name, counts)

    def read(text: str, order: DateOrder | None) -> str | None:
        if text.isdecimal():
            return _date_from_digits(text) if is_dated and from_numbers else None
        # Without a telling name, 1999.5 is a number, 5.12.10 a version, 1-2-10 an address.
        doubtful = not is_dated and re.fullmatch(r"\d+\.\d+|\d\d?[.-]\d\d?[.-]\d\d?", text)
        return None if doubtful else months.get(text) or read_date(text, order)

    orders: tuple[DateOrder, ...] = get_args(DateOrder)
    if not any(read(text, order) for text, _ in counts.most_common(30) for order in orders):
        return {}
    clear = yield from read_each(counts, partial(read, order=None), pulse)
    unclear = [text for text in counts if text not in clear]
    readings = {}
    for way in orders:
        readings[way] = clear | (yield from read_each(unclear, partial(read, order=way), pulse))
    # An order that fits none of the unclear cells is no rival.
    fitting = {way: values for way, values in readings.items() if len(values) > len(clear)}
    found = open_readings(counts, fitting or readings)
    if len(found) == 2 and _is_confirmed([readings[way] for way in found], unclear):
        found.popitem()
    return found


def settle_dates(name: str, readings: dict[DateOrder, Values], order: DateOrder | None) -> Values:
    if order in readings:
        return readings[order]
    if example := disagreement(readings):
        raise DateOrderError(
            "In the column “{name}”, the date {example} can be read in more than one way. "
            "Choose the order of day, month and year (--date-order {choices}).",
            name=name,
            example=example,
            choices="|".join(sorted(readings)),
        )
    return next(iter(readings.values()))


def _is_confirmed(pair: list[Values], unclear: list[str]) -> bool:
    """One `13/04` is proof enough after `01/04` to `12/04`, which it makes a run of days."""

    def days(values: Values) -> int:
        dates = [datetime.date.fromisoformat(values[text]) for text in unclear if text in values]
        return (max(dates) - min(dates)).days

    best, rival = pair
    return rival.keys() < best.keys() and days(best) <= 31 < days(rival) / 2


def _months(name: str, counts: Counter[str]) -> Values:
    """Read `Mar-24` as March 2024, unless the column leaves room for the 24th of March."""
    months = {}
    for text in counts:
        if len(text) < 15 and (parts := _MONTH_AND_NUMBER.fullmatch(plain(text))):
            months[text] = read_date(f"1 {parts[1]} {parts[2]}")
    months = {text: date[:7] for text, date in months.items() if date}
    numbers = {int(text[-2:]) for text in months}
    places = {int(month[:4]) * 12 + int(month[5:]) for month in months.values() if month}
    in_a_run = len(places) > 1 and max(places) - min(places) < 3 * len(places)
    is_clear = (
        _MONTH_NAME.search(plain(name))
        or not numbers <= set(range(1, 32))
        or (len(numbers) == 1 and len(places) > 1)
        or (in_a_run and len(numbers) <= _MOST_YEARS)
    )
    return months if is_clear else {}


def _date_from_digits(digits: str) -> str | None:
    """Read `20240301`, `202403`, or a spreadsheet's day number that lost its format."""
    if len(digits) in (6, 8):
        return read_date(f"{digits[:4]}-{digits[4:6]}-{digits[6:]}".rstrip("-"))
    if len(digits) == 5 and int(digits) in _SERIAL_DAYS:
        return (_SPREADSHEET_EPOCH + datetime.timedelta(int(digits))).isoformat()
    return None
