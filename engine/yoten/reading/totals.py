"""Rows that sum up the others."""

import math
import re
from collections.abc import Mapping
from itertools import chain
from statistics import fmean

from yoten.corpus.values import plain, read_number
from yoten.reading.cells import as_text, is_missing
from yoten.reading.headers import Cells
from yoten.reading.prose import is_value

_COUNT = r"[ :(=n]*[\d.,]* ?(?:[件名人条份]|responses|reviews|rows)?\)?"
_TOTAL = re.compile(
    r"(?:(?:grand |sub-? ?)?totals?(?: responses| reviews| count)?|sum|count"
    rf"|[合総小累总總共]?[計计]|[総总總件]数|回答者?数|[汇匯彙][总總]){_COUNT}"
)
# These are answers too, so their numbers must bear them out.
_AVERAGE = re.compile(r"(?:overall )?(?:average|avg\.?|mean)(?: rating| score)?:?|平均[値值点分]?")
# Quick to rule out. A label starts with a word or a kanji, and few answers with the same.
_HINT = re.compile(r"\W*(?:to|su|gr|co|ov|av|me|[合総小累总總共計计件回汇匯彙平])", re.IGNORECASE)
_LONGEST_LABEL = 30


def total_rows(rows: Mapping[int, Cells]) -> set[int]:
    """Return the numbers of the rows that have a label such as "Total", and else only figures."""
    distinct = set(chain.from_iterable(map(dict.values, rows.values())))
    short = (cell for cell in distinct if isinstance(cell, str) and len(cell) <= _LONGEST_LABEL)
    hinted = {cell: plain(cell) for cell in filter(_HINT.match, short)}
    sums = {cell for cell, text in hinted.items() if _is_total(text)}
    labels = sums | {cell for cell, text in hinted.items() if _AVERAGE.fullmatch(text)}
    found = {
        number
        for number, cells in (rows.items() if labels else ())
        if not labels.isdisjoint(cells.values())
        and all(cell in labels or _is_figure(cell) for cell in cells.values())
    }
    totals = {number for number in found if not sums.isdisjoint(rows[number].values())}
    # Among the data, "Average" is a rating.
    averages = (found - totals).intersection([n for n, cells in rows.items() if cells][-3:])
    data = [cells for number, cells in rows.items() if number not in found]
    return totals | {number for number in averages if _holds_a_mean(rows[number], data)}


def _is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(text) or _TOTAL.fullmatch(text.replace(" ", "")))


def _is_figure(cell: object) -> bool:
    text = plain(as_text(cell))
    return is_value(cell) or is_missing(text) or re.fullmatch(_COUNT, text) is not None


def _holds_a_mean(row: Cells, data: list[Cells]) -> bool:
    for column, cell in row.items():
        values = [n for cells in data if (n := _number(cells.get(column))) is not None]
        if values and (given := _number(cell)) is not None:
            # A whole number may be one more rating, unless the row lacks what all others have.
            stands_out = given % 1 or all(len(cells) > len(row) for cells in data if cells)
            if stands_out and math.isclose(given, fmean(values), abs_tol=0.051):
                return True
    return False


def _number(cell: object) -> float | None:
    text = as_text(cell)
    return read_number(text) or read_number(text, "comma")
