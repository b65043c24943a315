"""Conditions on metadata, as people type them: `rating ≤ 2`, `date = 2024年1月〜2024年3月`."""

import operator
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from yoten.corpus.documents import Corpus, Document
from yoten.corpus.fields import Field, Value, fields_of, find_field
from yoten.corpus.outline import picked
from yoten.corpus.values import plain, read_date, read_number
from yoten.messages import InputError, tr

_Test: TypeAlias = Callable[[Sequence[str]], bool]  # of one document's labels

_SPELLINGS = {"≤": "<=", "≦": "<=", "=<": "<=", "≥": ">=", "≧": ">=", "=>": ">="}
_SPELLINGS |= {"≠": "!=", "<>": "!=", "==": "=", ":": "="}
_ORDERINGS: dict[str, Callable[[Any, Any], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
}
_SIGN = re.compile("|".join([*_SPELLINGS, "!=", *_ORDERINGS, "="]))
_BETWEEN = re.compile(r"([^<>=≤≦]+)(<=?|[≤≦])([^<>=≤≦]+)(<=?|[≤≦])([^<>=≤≦]+)")
_RANGE = re.compile(r"\.{2,3}|[~〜–—]| to | - |から|至|到")
_LIST = re.compile(r'(?:[,、|]| or )(?=(?:[^"]*"[^"]*")*[^"]*$)')  # outside double quotes
_QUOTES = "\"'“”‘’「」 "
_SCALE_POINT = re.compile(r"\(?(10|\d)(?:/5$|/10$|$|[ .:)=_、-]++(?!\d))")


class _Comparison(NamedTuple):
    field: Field
    sign: str
    operand: str


def meeting(corpus: Corpus, conditions: Sequence[str]) -> NDArray[np.bool_]:
    """Mark the documents that meet every condition."""
    meets = np.ones(len(corpus), np.bool_)
    for field, sign, operand in _comparisons(corpus, conditions):
        meets &= corpus.outline.labels[field.name].mapped(_test(field, sign, operand))
    return meets


def matching(corpus: Corpus, conditions: Sequence[str]) -> list[Document]:
    """Return the documents that meet every condition, in order."""
    return list(picked(corpus.documents, np.flatnonzero(meeting(corpus, conditions))))


def absent_categories(corpus: Corpus, conditions: Sequence[str]) -> list[str]:
    """Point out likely slips. They are no error: one filter may serve for many files."""
    return [
        tr("No document has “{value}” in the field “{name}”.", value=name, name=field.name)
        for field, sign, operand in _comparisons(corpus, conditions)
        if field.kind == "category" and sign in ("=", "!=")
        for name, values in _categories(field, operand).items()
        if name and not values
    ]


def quoted(value: str) -> str:
    """Write a category so that a condition reads it as one value, whatever it holds."""
    text = " ".join(value.split())
    return text if text.isalnum() else '"' + text.replace('"', '""') + '"'


def _comparisons(corpus: Corpus, conditions: Sequence[str]) -> Iterator[_Comparison]:
    for condition in filter(str.strip, conditions):
        for field, sign, operand in _read_condition(corpus, condition):
            comparison = _Comparison(field, _SPELLINGS.get(sign, sign), operand.strip())
            _refuse_a_second_condition(corpus, comparison, condition)
            yield comparison


def _read_condition(corpus: Corpus, condition: str) -> list[_Comparison]:
    text = plain(condition)
    # Survey columns have whole questions for names, with any sign in them.
    for field in sorted(fields_of(corpus), key=lambda field: -len(field.name)):
        if text.startswith(name := plain(field.name)) and (
            sign := _SIGN.match(rest := text.removeprefix(name).lstrip())
        ):
            return [_Comparison(field, sign[0], rest[sign.end() :])]
    if between := _BETWEEN.fullmatch(text):
        field = find_field(corpus, between[3].strip(_QUOTES))
        above = _Comparison(field, ">" if between[2] == "<" else ">=", between[1])
        return [above, _Comparison(field, between[4], between[5])]
    sign = _SIGN.search(text)
    if sign is None or not sign.start():
        raise InputError(
            "“{condition}” is not a filter. Write a field, a sign and a value, as in rating<=2.",
            condition=condition,
        )
    field = find_field(corpus, text[: sign.start()].strip(_QUOTES))
    return [_Comparison(field, sign[0], text[sign.end() :])]


def _refuse_a_second_condition(corpus: Corpus, comparison: _Comparison, condition: str) -> None:
    """In `city=Kyoto,rating<=2`, the rest would pass for a city that no document has."""
    field, _, operand = comparison
    if not _SIGN.search(operand):
        return
    parts = [operand]
    if field.kind == "category":
        parts = [name for name, values in _categories(field, operand).items() if not values]
    names = "|".join(re.escape(plain(each.name)) for each in fields_of(corpus))
    if any(re.search(f"(?:{names}) ?(?:{_SIGN.pattern})", part) for part in parts):
        raise InputError(
            "“{condition}” holds more than one condition. Give each by itself, and list "
            "alternatives as in city=Kyoto,Nara.",
            condition=condition,
        )


def _test(field: Field, sign: str, operand: str) -> _Test:
    if sign == "!=":
        equal = _test(field, "=", operand)
        return lambda labels: not equal(labels)
    if sign == "=" and not operand.strip(_QUOTES):
        return lambda labels: not labels
    if field.kind == "category":
        if sign != "=":
            return _test(_as_scale(field), sign, _on_scale(operand) or operand)
        wanted = set().union(*_categories(field, operand).values())
        return lambda labels: not wanted.isdisjoint(field.values_of(labels))
    if sign == "=":
        choices = [_bounds(field, choice) for choice in _choices(field, operand)]
    else:
        choices = [[(sign, _value(field, operand))]]
    return lambda labels: any(
        all(_holds(value, *bound) for bound in bounds)
        for value in field.values_of(labels)
        for bounds in choices
    )


def _categories(field: Field, operand: str) -> dict[str, list[Value]]:
    """Return each name in `operand`, with the categories that it stands for."""
    spellings: dict[str, list[Value]] = {}
    for label, value in field.spellings.items():
        spellings.setdefault(plain(label).strip(_QUOTES), []).append(value)
    names = [operand] if operand.strip(_QUOTES) in spellings else _LIST.split(operand)
    names = [name.replace('""', '"').strip(_QUOTES) for name in names]
    return {name: spellings.get(name, []) for name in names}


def _as_scale(field: Field) -> Field:
    """Order a survey's answers, such as `2 - Poor` and `5 とても満足`, by their numbers."""
    points = {label: int(point) for label in field.spellings if (point := _on_scale(label))}
    answers = {field.spellings[label] for label in points}
    if len(set(points.values())) != len(answers) or 2 * len(answers) <= len(field.values):
        raise InputError(
            "The field “{name}” holds categories, which have no order. Use = or !=.",
            name=field.name,
        )
    return Field(field.name, "number", spellings=points)


def _on_scale(label: str) -> str | None:
    return point[1] if (point := _SCALE_POINT.match(plain(label))) else None


def _choices(field: Field, operand: str) -> list[str]:
    """Split `1,2` into alternatives, but leave `1,000` and `March 4, 2024` whole."""
    if field.kind == "date":
        whole = all(read_date(end) for end in _RANGE.split(operand) if end.strip())
    else:
        whole = all(read_number(end) is not None for end in _RANGE.split(operand) if end.strip())
        # In a field that has 3.5, `3,5` is that number.
        whole = whole or (read_number(operand, "comma") in field.values and "," in operand)
    return [operand] if whole else _LIST.split(operand)


def _bounds(field: Field, operand: str) -> list[tuple[str, Value]]:
    """Read one value or a range, of which either end may be open."""
    ends = _RANGE.split(operand.removesuffix("まで"), maxsplit=1)
    if field.kind == "number" and len(ends) == 1:
        ends = re.split(r"(?<=\d)-", operand, maxsplit=1)
    low, high = ends[0].strip(), ends[-1].strip()
    if field.kind == "date" and low and re.fullmatch(r"\d+月(\d+日)?", high):
        # 2024年1月〜3月, or 2024年4月〜3月, which ends in the next year
        start = str(_value(field, low))
        wraps = not _holds(_value(field, f"{start[:4]}年{high}"), ">=", start)
        high = f"{int(start[:4]) + wraps}年{high}"
    bounds = [(sign, _value(field, end)) for sign, end in ((">=", low), ("<=", high)) if end]
    return bounds or [("<=", _value(field, operand))]


def _value(field: Field, text: str) -> Value:
    text = text.strip(_QUOTES)
    if field.kind == "number":
        number = read_number(text)
        if number is None and (number := read_number(text, "comma")) is None:
            raise InputError(
                "The field “{name}” holds numbers, and “{value}” is not one.",
                name=field.name,
                value=text,
            )
        return number
    if date := read_date(re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)):
        return date
    if month := read_date(text.removesuffix("年") + "年1月"):
        return month[:4]
    if len(days := {read_date(text, "dmy"), read_date(text, "mdy")} - {None}) == 1:
        return str(days.pop())
    raise InputError(
        "“{value}” is not a clear date for the field “{name}”. Write it as 2024-03-04 or 2024-03.",
        name=field.name,
        value=text,
    )


def _holds(value: Value, sign: str, bound: Value) -> bool:
    if isinstance(value, str) and isinstance(bound, str):
        # Dates compare at the coarser precision, so that `<= 2024-03` takes in all of March.
        value, bound = value[: len(bound)], bound[: len(value)]
    return _ORDERINGS[sign](value, bound)
