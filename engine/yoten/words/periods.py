"""Dates as days, weeks, months, quarters or years."""

import datetime
from collections.abc import Collection
from typing import Literal, TypeAlias

from yoten.corpus.fields import Field, Value
from yoten.messages import InputError

Period: TypeAlias = Literal["day", "week", "month", "quarter", "year"]

_MONTHS: dict[Period, int] = {"month": 1, "quarter": 3, "year": 12}
_DAYS: dict[Period, int] = {"day": 1, "week": 7}
_YEARS = range(1800, 2200)


def periods_of(field: Field) -> tuple[Period, ...]:
    """The periods that its values are exact enough for, the finest first. None without dates."""
    if field.kind == "date" and field.values:
        has_days = all(len(str(value)) > len("2024-02") for value in field.values)
        return (*(_DAYS if has_days else ()), *_MONTHS)
    are_years = all(isinstance(value, int) and value in _YEARS for value in field.values)
    return ("year",) if field.values and are_years else ()


def check_period(field: Field, period: Period) -> None:
    if not (possible := periods_of(field)):
        raise InputError("The field “{name}” holds no dates.", name=field.name)
    if period not in possible:
        raise InputError(
            "The dates in “{name}” can be counted only by: {periods}.",
            name=field.name,
            periods=", ".join(possible),
        )


def period_number(value: Value, period: Period) -> int:
    """Consecutive periods have consecutive numbers. A week starts on Monday."""
    year, month, day, *_ = (*map(int, str(value).split("-")), 1, 1)
    if period in _MONTHS:
        return (year * 12 + month - 1) // _MONTHS[period]
    # Counted from the month's first day, since a JSON file may say 2023-02-30.
    return (datetime.date(max(year, 1), month, 1).toordinal() + day - 2) // _DAYS[period]


def period_label(number: int, period: Period) -> str:
    if period in _DAYS:
        return datetime.date.fromordinal(number * _DAYS[period] + 1).isoformat()
    year, month = divmod(number * _MONTHS[period], 12)
    within = {"month": f"-{month + 1:02}", "quarter": f" Q{month // 3 + 1}", "year": ""}
    return f"{year}{within[period]}"


def span_of(values: Collection[Value], period: Period) -> int:
    """How many periods there are from the first of `values` to the last."""
    first, last = (period_number(end(values, key=str), period) for end in (min, max))
    return last - first + 1
