"""Metadata is typed a column at a time, since a cell alone can often be read in two ways."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from yoten.corpus.values import DateOrder, DecimalMark, plain
from yoten.reading.dates import date_readings, settle_dates
from yoten.reading.headings import key_of
from yoten.reading.numbers import are_codes, number_readings, settle_numbers, shown_mark
from yoten.reading.proof import Values
from yoten.reading.records import Pulse, ReadOptions, Source
from yoten.work import Work

UNCALCULATED = "#UNSET!"  # stands for a formula whose value was not saved

# What programs write in an empty cell, as against what people answer. (空) is Wenjuanxing's.
_PLACEHOLDERS = {"NULL", "NaN", "nan", "\\N", "<NA>", "(空)", "(跳过)"}
_PLACEHOLDERS |= {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"}
_PLACEHOLDERS |= {UNCALCULATED}
_MISSING = {"n/a", "na", "nat", "none", "nil", "-", "--", "–", "—", "―", "ー", ".", "?"}
_MISSING |= {"なし", "無回答", "未回答", "不明", "无", "無", *map(plain, _PLACEHOLDERS)}
_TRUTHS = {"true": True, "false": False}


class Merged(str):
    """The value of a cell that is merged with the one above."""


@dataclass
class TypedColumns:
    values: dict[str, Values] = field(default_factory=dict)
    keep_empty: bool = False

    def metadata(self, cells: Mapping[str, Any]) -> dict[str, Any]:
        metadata = {}
        for name, cell in cells.items():
            if (values := self.values.get(name)) is not None:
                if type(cell) is str:  # as nearly all are
                    value = values.get(cell, cell)
                else:
                    value = str(cell) if isinstance(cell, Merged) else cell
                    value = values.get(as_text(cell), value) if values else value
                if value is not None or self.keep_empty:
                    metadata[name] = value
        return metadata


def as_text(cell: object) -> str:
    if isinstance(cell, str):
        return str(cell)
    return "" if cell is None else json.dumps(cell, ensure_ascii=False)


def is_missing(text: str) -> bool:
    """Say whether a cell stands for no value, were it among numbers or dates."""
    return len(text) < 8 and plain(text) in _MISSING


def is_placeholder(cell: object) -> bool:
    return cell in _PLACEHOLDERS


def type_columns(
    source: Source,
    columns: Mapping[str, Sequence[Any]],
    options: ReadOptions,
    is_json: bool,
    semicolons: bool,
) -> Work[TypedColumns]:
    """Work out what every cell stands for. JSON has its own numbers, but no dates."""
    typed, pulse = TypedColumns(keep_empty=is_json), Pulse(source)
    numbers: dict[str, dict[DecimalMark, Values]] = {}
    decimal_commas = semicolons or options.decimal == "comma"
    for name, cells in columns.items():
        yield from pulse(0)
        counts = Counter([cell for cell in cells if isinstance(cell, str)])
        written = set(counts)
        if not is_json:
            counts.update([as_text(cell) for cell in cells if not isinstance(cell, str)])
        missing = dict.fromkeys(filter(is_missing, counts))
        counts = Counter({text: n for text, n in counts.items() if text not in missing})
        may_be_numbers = not is_json and not are_codes(name, written, decimal_commas)
        if dates := (yield from date_readings(name, counts, not is_json, pulse)):
            order = options.date_order or source.date_orders.get(key_of(name))
            typed.values[name] = missing | settle_dates(name, dates, order)
        elif may_be_numbers and (readings := (yield from number_readings(counts, written, pulse))):
            typed.values[name], numbers[name] = missing, readings
        elif not is_json and counts and all(text.lower() in _TRUTHS for text in counts):
            typed.values[name] = missing | {text: _TRUTHS[text.lower()] for text in counts}
        else:
            typed.values[name] = {}
    mark = options.decimal or _table_mark(set(map(shown_mark, numbers.values())), semicolons)
    for name, readings in numbers.items():
        typed.values[name] |= settle_numbers(name, readings, mark)
    return typed


def shown_order(name: str, cells: Sequence[Any], pulse: Pulse) -> Work[DateOrder | None]:
    """Return the order of day, month and year that a column's own cells prove, if any."""
    counts = Counter(text for text in map(as_text, cells) if not is_missing(text))
    readings = yield from date_readings(name, counts, from_numbers=False, pulse=pulse)
    if len(readings) != 1:
        return None
    [(order, dates)] = readings.items()
    return order if len(set(dates.values())) > 1 else None


def _table_mark(shown: set[DecimalMark | None], semicolons: bool) -> DecimalMark | None:
    """Other columns can settle `1,234` beside semicolons. Elsewhere they only cast doubt."""
    if not semicolons:
        return None if "comma" in shown else "point"
    shown -= {None}
    return shown.pop() if len(shown) == 1 else None
