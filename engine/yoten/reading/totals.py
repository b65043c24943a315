"""Rows that sum up the others."""

import math
import re
from collections.abc import Mapping
from statistics import fmean

from yoten.corpus.values import plain, read_number
from yoten.reading.cells import as_text, is_missing
from yoten.reading.headers import Cells
from yoten.reading.prose import is_value

_COUNT = r"[ :(=n]*[\d.,]* ?(?:[件名人条份]|responses|reviews|rows)?\)?"
_TOTAL = re.compile(
    r"(?:(?:grand |sub-? ?)?totals?(?: responses| reviews| count)?|sum"
    rf"|[合総小累总總共]?[計计]|総数|总数|[汇匯彙][总總]){_COUNT}"
)
# These are answers too, so their numbers must bear them out.
_AVERAGE = re.compile(r"(?:overall )?(?:average|avg\.?|mean)(?: rating| score)?:?|平均[値值点分]?")
_LONGEST_LABEL = 30


def total_rows(rows: Mapping[int, Cells]) -> set[int]:
    """Return the numbers of the rows that have a label such as "Total", and else only figures."""
    totals, averages = set(), []
    for number, cells in rows.items():
        if any(isinstance(cell, str) and len(cell) > _LONGEST_LABEL for cell in cells.values()):
            continue
        texts = [plain(cell) for cell in cells.values() if isinstance(cell, str)]
        labels = [text for text in texts if _is_total(text) or _AVERAGE.fullmatch(text)]
        if labels and all(t in labels or _is_figure(t) or is_missing(t) for t in texts):
            if any(map(_is_total, labels)):
                totals.add(number)
            else:
                averages.append(number)
    # Among the data, "Average" is a rating.
    last = [number for number, cells in rows.items() if cells][-3:]
    data = [cells for n, cells in rows.items() if n not in totals and n not in averages]
    return totals | {n for n in averages if n in last and _holds_a_mean(rows[n], data)}


def _is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(text) or _TOTAL.fullmatch(text.replace(" ", "")))


def _is_figure(text: str) -> bool:
    return is_value(text) or re.fullmatch(_COUNT, text) is not None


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
