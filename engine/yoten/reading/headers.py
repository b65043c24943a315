"""Which rows of a sheet name its columns."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import Any, TypeAlias

from yoten.corpus.values import plain
from yoten.reading.cells import as_text, is_missing
from yoten.reading.headings import asks, is_text_name, is_usual_name, wants_views
from yoten.reading.prose import has_full_stop, is_sentence, is_value
from yoten.reading.records import ReadOptions

Cells: TypeAlias = dict[int, Any]  # a row's filled cells, by column number from 1
Rows: TypeAlias = Mapping[int, Cells]  # by row number from 1

_LONGEST_LONE_NAME = 24  # in bytes of UTF-8
_MOST_ROWS = 3  # Qualtrics writes codes, then questions, then ids of its own
_OPEN_QUESTION = "Open-Ended Response"  # in the second row of SurveyMonkey's header
_STATEMENT = re.compile(r"[。.!！]$")
_ONE_WORD = re.compile(r"[a-z\d.-]+|[ァ-ー]+|[一-鿿]{1,2}\d*")
# How headings end, and answers seldom do.
_HEADING = re.compile(
    r"(?:点|こと|ところ|理由|感想|意見|要望|内容|回答|記述|欄|の声|評価|結果|文章|発言|備考|メモ|について|[でまの]すか|[たる]か"
    r"|建[议議]|意见|原因|地方|方面|[评評][价價]|什[么麼]|\b(?:views?|notes?|remarks|reasons?"
    r"|comments|feedback|answers?|responses?|text|suggestions|experience|no\.))(?: ?\(.*\))?:?$"
    r"|^(?:your|column|unnamed|var)|_"
)


@dataclass(frozen=True)
class Header:
    rows: dict[int, Cells] = field(default_factory=dict)  # none if the table starts with data

    @property
    def first_row(self) -> int:
        return min(self.rows, default=0)

    def names(self, used: set[int]) -> dict[int, str]:
        """Name every column, and no two alike. Names are stored, so they are not translated."""
        names: dict[int, str] = {}
        taken: set[str] = set()
        for column in sorted(used.union(*self.rows.values())):
            name = " ".join(self._heading(column).split()) or f"column {column}"
            while name in taken:
                name = f"{name} ({column})"
            names[column] = name
            taken.add(name)
        return names

    def _heading(self, column: int) -> str:
        """A heading that spans several columns is followed by each one's own, from the next row."""
        upper, lower = (self.rows.get(self.first_row + n, {}) for n in (0, 1))
        spans = column not in upper or (column + 1 in lower and column + 1 not in upper)
        if not (spans and column in lower):
            return as_text(upper.get(column))
        start = max((each for each in upper if each <= column), default=0)
        return f"{as_text(upper.get(start))} {as_text(lower[column])}"


def find_header(rows: Rows, options: ReadOptions) -> Header:
    """Find the header among a sheet's first filled rows."""
    number = _first_row(rows, options) if options.header_row is None else options.header_row
    if not number:
        return Header()
    found = {number: rows[number]}
    for later in range(number + 1, number + _MOST_ROWS):
        if later not in rows or not _continues(rows[number], rows[later], _below(rows, later)):
            break
        found[later] = rows[later]
    return Header(found)


def heads_values(row: Cells, below: Sequence[Cells]) -> bool:
    """Say whether a row has only words, some of them over columns of values."""
    return _only_names(row) and not _value_columns(_past_names(below)).isdisjoint(row)


def _first_row(rows: Rows, options: ReadOptions) -> int:
    """Return the number of the row at which the header starts, or 0 if there is none."""
    widths = Counter(len(cells) for cells in rows.values())
    usual_width = max(widths, key=lambda width: (widths[width], width))
    # A title fills one cell, and a note such as "Exported: 2024-03-01" two.
    wide = {n: cells for n, cells in rows.items() if len(cells) >= min(usual_width, 2)}
    first = next(n for n, cells in wide.items() if len(cells) > 0.6 * usual_width)
    if usual_width == 1 and first + 1 not in rows and len(rows) > 3 and min(rows) == first:
        second, *rest = (n for n in rows if n > first)
        if rest == list(range(second + 1, second + 1 + len(rest))):
            first = second  # over a single column, only the gap below it marks a title
    wanted = {plain(name) for name in (options.chosen_text or "").split(",")} - {""}
    for number, cells in rows.items():
        chosen = not wanted.isdisjoint(plain(as_text(cell)) for cell in cells.values())
        usual = number in wide and number <= first + 5 and _names_text(rows, number, first)
        if (chosen or usual) and not _has_values(cells):
            return number - _is_second_row(rows, number)
    # Notes as wide as the table give themselves away by their values, or by the gap below them.
    for number in wide:
        near = first <= number <= first + 10 and len(wide[number]) >= len(wide[first])
        below = _below(rows, number)
        is_note = number + 1 not in rows and any(map(_only_names, below[:1]))
        if near and not is_note and heads_values(rows[number], below):
            return number - _is_second_row(rows, number)
    return 0 if _is_data(rows[first], _below(rows, first)) else first


def _names_text(rows: Rows, number: int, first: int) -> bool:
    """Say whether a row has a usual name for the text. In the data, "Feedback" is a category."""
    row = rows[number]
    named = {column: cell for column, cell in row.items() if is_text_name(as_text(cell))}
    if not named or number <= first:
        return bool(named)
    return _only_names(row) and not _recurs(named, [each for each in rows.values() if each != row])


def _is_second_row(rows: Rows, number: int) -> bool:
    """Say whether a row of names leaves some columns to the row above it."""
    upper, row, below = rows.get(number - 1, {}), rows[number], _below(rows, number)
    left = set().union(*below).intersection(upper).difference(row)
    return len(left) > 1 and not _has_values(upper) and _continues(upper, row, below)


def _continues(header: Cells, row: Cells, below: Sequence[Cells]) -> bool:
    """Say whether the row under a header has more names, such as a survey's questions."""
    if _has_values(row):
        return False
    columns = _value_columns(_past_names(below))
    over_values = {row[c] for c in columns if c in row and not is_missing(row[c])}
    if len(over_values) > max(1, len(columns) / 2):
        return True
    under_a_span = any(column > min(header) and column not in header for column in row)
    return min(header) not in row and (
        _OPEN_QUESTION in row.values() or (under_a_span and _only_names(row))
    )


def _below(rows: Rows, number: int) -> list[Cells]:
    return [cells for n, cells in rows.items() if n > number]


def _past_names(rows: Sequence[Cells]) -> Sequence[Cells]:
    """Pass over first rows that have no values, and so may be more of the header."""
    starts = (n for n, cells in enumerate(rows[:_MOST_ROWS]) if _has_values(cells))
    return rows[next(starts, 0) :]


def _has_values(row: Cells) -> bool:
    return any(map(is_value, row.values()))


def _value_columns(rows: Sequence[Cells]) -> set[int]:
    """Return the columns that hold numbers or dates in nearly every row."""
    filled = Counter(column for cells in rows for column in cells)
    values = Counter(column for cells in rows for column, cell in cells.items() if is_value(cell))
    return {column for column in values if values[column] >= 0.8 * filled[column]}


def _only_names(row: Cells) -> bool:
    return not any(is_value(cell) or _is_statement(cell) for cell in row.values())


def _is_statement(cell: object) -> bool:
    text = plain(as_text(cell))
    return bool(_STATEMENT.search(text)) and not asks(text) and text != "no."


def _recurs(row: Cells, others: Sequence[Cells]) -> bool:
    return any(cells.get(column) == cell for cells in others for column, cell in row.items())


def _is_data(row: Cells, below: Sequence[Cells]) -> bool:
    if any(is_usual_name(as_text(cell)) for cell in row.values()):
        return False
    if over_values := [row[column] for column in _value_columns(below) if column in row]:
        return all(map(is_value, over_values))
    texts = [plain(as_text(cell)) for cell in row.values()]
    if len(texts) == 1:
        return not _heads_a_list(texts[0], [as_text(c) for cells in below for c in cells.values()])
    if any(asks(text) or _HEADING.search(text) for text in texts):
        return not below or all(map(_is_statement, texts))
    if any(map(is_sentence, texts)):
        return True
    return not below or any(map(_is_statement, texts)) or (_recurs(row, below) and row not in below)


def _heads_a_list(text: str, below: Sequence[str]) -> bool:
    """Say whether the first line of a list is a heading: worded as one, or unlike the rest."""
    if asks(text) or _HEADING.search(text):
        return bool(below)
    if not below or is_sentence(text) or len(text.encode()) > _LONGEST_LONE_NAME:
        return False
    if re.search("[がは].", text):
        return False
    # In doubt it is an answer: one document too many is seen, and one too few is not.
    is_unlike = 2 * len(text) <= median(map(len, below)) or _mostly(is_sentence, below)
    is_a_name = _ONE_WORD.fullmatch(text) is not None and is_unlike
    return wants_views(text) or is_a_name or _mostly(has_full_stop, below)


def _mostly(holds: Callable[[str], bool], texts: Sequence[str]) -> bool:
    return 2 * sum(map(holds, texts)) > len(texts)
