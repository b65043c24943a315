"""Metadata is typed a column at a time: `13/04/2024` in one row says how to read the others."""

import datetime
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeAlias, get_args

from yoten.corpus.fields import TYPED_SHARE
from yoten.corpus.values import DateOrder, DecimalMark, plain, read_date, read_number
from yoten.reading.records import Pulse, ReadOptions
from yoten.reading.refusals import DateOrderError, DecimalMarkError
from yoten.work import Work

# The value of each distinct cell that has one; None leaves the cell out.
_Values: TypeAlias = dict[str, Any]

# What programs write in an empty cell, as against what people answer. (空) is Wenjuanxing's.
_PLACEHOLDERS = {"NULL", "NaN", "nan", "\\N", "<NA>", "(空)", "(跳过)"}
_PLACEHOLDERS |= {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"}
_MISSING = {"n/a", "na", "nat", "none", "nil", "-", "--", "–", "—", "―", "ー", ".", "?"}
_MISSING |= {"なし", "無回答", "未回答", "不明", "无", "無", *map(plain, _PLACEHOLDERS)}
_TRUTHS = {"true": True, "false": False}
_DATE_NAME = re.compile(r"date|(?<![a-z])day|日付|日時|年月|日期|时间|時間$|日$")
_STARS = re.compile(
    r"([★⭐]{1,10})☆*|(?:[★☆⭐星]|5つ星のうち) ?(\d(?:\.\d)?)つ?"
    r"|(\d(?:\.\d)?) ?(?:[Ss]tars?|[つ颗]?星|out of 5.*)"
)
_CODE_OR_LIST = re.compile(r"0\d+|[(（]\d[)）]|\d\d?(,\d\d?){2,}")
_TWO_CHOICES = re.compile(r"([1-9]\d?),([1-9]\d?)")
_MOST_CHOICES = 20
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_SERIAL_DAYS = range(25_569, 73_051)  # 1970 to 2099


@dataclass
class TypedColumns:
    values: dict[str, _Values] = field(default_factory=dict)
    keep_empty: bool = False

    def metadata(self, cells: Mapping[str, Any]) -> dict[str, Any]:
        metadata = {}
        for name, cell in cells.items():
            if (values := self.values.get(name)) is not None:
                value = values.get(as_text(cell), cell) if values else cell
                if value is not None or self.keep_empty:
                    metadata[name] = value
        return metadata


def as_text(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    return "" if cell is None else json.dumps(cell, ensure_ascii=False)


def is_missing(text: str) -> bool:
    """Say whether a cell stands for no value, were it among numbers or dates."""
    return len(text) < 8 and plain(text) in _MISSING


def is_placeholder(cell: object) -> bool:
    return cell in _PLACEHOLDERS


def type_columns(
    columns: Mapping[str, Sequence[Any]],
    options: ReadOptions,
    pulse: Pulse,
    is_json: bool,
    semicolons: bool,
) -> Work[TypedColumns]:
    """Work out what every cell stands for. JSON has its own numbers, but no dates."""
    typed = TypedColumns(keep_empty=is_json)
    numbers: dict[str, dict[DecimalMark, _Values]] = {}
    decimal_commas = semicolons or options.decimal == "comma"
    for name, cells in columns.items():
        yield from pulse(0)
        counts = Counter(as_text(c) for c in cells if not is_json or isinstance(c, str))
        missing = dict.fromkeys(filter(is_missing, counts))
        counts = Counter({text: n for text, n in counts.items() if text not in missing})
        written = {cell for cell in cells if isinstance(cell, str)}
        may_be_numbers = not is_json and not _are_codes(written, decimal_commas)
        if dates := (yield from _dates(name, counts, options.date_order, not is_json, pulse)):
            typed.values[name] = missing | dates
        elif may_be_numbers and (readings := (yield from _numbers(counts, written, pulse))):
            typed.values[name], numbers[name] = missing, readings
        elif not is_json and counts and all(text.lower() in _TRUTHS for text in counts):
            typed.values[name] = missing | {text: _TRUTHS[text.lower()] for text in counts}
        else:
            typed.values[name] = {}
    # A column that can be read in only one way speaks for the table.
    proven = {mark for readings in numbers.values() if len(readings) == 1 for mark in readings}
    usual: DecimalMark | None = None if semicolons or "comma" in proven else "point"
    mark = options.decimal or (proven.pop() if len(proven) == 1 else usual)
    for name, readings in numbers.items():
        typed.values[name] |= _settle_numbers(name, readings, mark)
    return typed


def _read_each(texts: Iterable[str], read: Callable[[str], Any], pulse: Pulse) -> Work[_Values]:
    values = {}
    for text in texts:
        yield from pulse(0)
        if (value := read(text)) is not None:
            values[text] = value
    return values


def _best(counts: Counter[str], readings: Mapping[Any, _Values]) -> dict[Any, _Values]:
    """Keep the readings that explain the most cells, if they explain enough."""
    explained = {way: sum(counts[text] for text in values) for way, values in readings.items()}
    needed = max(*explained.values(), TYPED_SHARE * counts.total(), 1)
    return {way: values for way, values in readings.items() if explained[way] >= needed}


def _disagreement(readings: Mapping[Any, _Values]) -> str | None:
    """Return a cell that the readings give different values for."""
    first, *others = readings.values()
    return next((text for o in others for text in first if first[text] != o.get(text)), None)


def _dates(
    name: str, counts: Counter[str], order: DateOrder | None, from_numbers: bool, pulse: Pulse
) -> Work[_Values]:
    is_dated = _DATE_NAME.search(plain(name)) is not None

    def read(text: str, order: DateOrder | None) -> str | None:
        if text.isdecimal():
            return _date_from_digits(text) if is_dated and from_numbers else None
        # Without a telling name, 1999.5 is a number, 5.12.10 a version, 1-2-10 an address.
        doubtful = not is_dated and re.fullmatch(r"\d+\.\d+|\d\d?[.-]\d\d?[.-]\d\d?", text)
        return None if doubtful else read_date(text, order)

    orders: tuple[DateOrder, ...] = get_args(DateOrder)
    if not any(read(text, order) for text, _ in counts.most_common(30) for order in orders):
        return {}
    clear = yield from _read_each(counts, partial(read, order=None), pulse)
    unclear = [text for text in counts if text not in clear]
    readings = {}
    for way in orders:
        readings[way] = clear | (yield from _read_each(unclear, partial(read, order=way), pulse))
    # Where some cells must be day first and others month first, neither speaks for the rest.
    dmy, mdy = readings["dmy"], readings["mdy"]
    if dmy.keys() - mdy.keys() and mdy.keys() - dmy.keys():
        readings |= {"dmy": mdy | dmy, "mdy": dmy | mdy}
    readings = _best(counts, readings)
    if order in readings:
        return readings[order]
    if readings and (example := _disagreement(readings)):
        raise DateOrderError(
            "In the column “{name}”, the date {example} can be read in more than one way. "
            "Choose the order of day, month and year (--date-order {choices}).",
            name=name,
            example=example,
            choices="|".join(readings),
        )
    return next(iter(readings.values()), {})


def _date_from_digits(digits: str) -> str | None:
    """Read `20240301`, `202403`, or a spreadsheet's day number that lost its format."""
    if len(digits) in (6, 8):
        return read_date(f"{digits[:4]}-{digits[4:6]}-{digits[6:]}".rstrip("-"))
    if len(digits) == 5 and int(digits) in _SERIAL_DAYS:
        return (_SPREADSHEET_EPOCH + datetime.timedelta(int(digits))).isoformat()
    return None


def _numbers(
    counts: Counter[str], written: set[str], pulse: Pulse
) -> Work[dict[DecimalMark, _Values]]:
    """Read with each decimal mark. Cells that are not `written` are a workbook's own numbers."""

    def read(text: str, mark: DecimalMark) -> int | float | None:
        if stars := _STARS.fullmatch(text):
            return len(stars[1]) if stars[1] else read_number(stars[2] or stars[3])
        return read_number(text, mark if text in written else "point")

    marks: tuple[DecimalMark, ...] = get_args(DecimalMark)
    if all(read(text, mark) is None for text, _ in counts.most_common(30) for mark in marks):
        return {}
    point = yield from _read_each(counts, partial(read, mark="point"), pulse)
    comma = yield from _read_each(counts, partial(read, mark="comma"), pulse)
    # Typed by several hands, a column may hold both 3.5 and 4,5.
    if point.keys() - comma.keys() and comma.keys() - point.keys():
        return _best(counts, {"point": comma | point, "comma": point | comma})
    return _best(counts, {"point": point, "comma": comma})


def _are_codes(texts: set[str], decimal_commas: bool) -> bool:
    """A postcode, or a survey's `(2)` or `1,2,5`, shows that a column only looks like numbers."""
    if any(map(_CODE_OR_LIST.fullmatch, texts)):
        return True
    # Two choices are always listed in order, and unlike half stars they do not all end in 5.
    pairs = [_TWO_CHOICES.fullmatch(text) for text in texts if "," in text]
    seconds = [
        int(pair[2]) for pair in pairs if pair and int(pair[1]) < int(pair[2]) <= _MOST_CHOICES
    ]
    return not decimal_commas and len(seconds) == len(pairs) and len(set(seconds)) > 2


def _settle_numbers(
    name: str, readings: Mapping[DecimalMark, _Values], mark: DecimalMark | None
) -> _Values:
    if mark is not None and mark in readings:
        return readings[mark]
    if example := _disagreement(readings):
        raise DecimalMarkError(
            "In the column “{name}”, the number {example} can be read in two ways. "
            "Choose the decimal mark (--decimal point|comma).",
            name=name,
            example=example,
        )
    return next(iter(readings.values()))
