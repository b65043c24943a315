"""Rows of a text table that have too many cells, or too few."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from yoten.corpus.values import read_date, read_number
from yoten.reading.cells import is_missing
from yoten.reading.headings import is_text_name, names_particulars, wants_views
from yoten.reading.prose import has_full_stop, is_sentence, is_value

_ROWS_TO_LOOK_AT = 200
_ROWS_TO_AGREE = 4
_MOST_SURPLUS = 200


class Line(NamedTuple):
    """A row as it was parsed, and as it was written."""

    cells: list[str]
    written: str


class Layout:
    """What the header and the whole rows say of each column, by which the others are mended."""

    def __init__(self, lines: Mapping[int, Line], header_row: int, delimiter: str) -> None:
        self._delimiter = delimiter
        self._below = [line for n, line in lines.items() if n > header_row and any(line.cells)]
        self._names = lines[header_row].cells if header_row else []
        self.width = len(self._names) or _usual_width(self._sample)
        # Many rows may all agree on a last column that has no name.
        widths = {len(line.cells) for line in self._below}
        if header_row and len(self._below) >= _ROWS_TO_AGREE and len(widths) == 1:
            parts_clauses = all(f"{delimiter} " in line.written for line in self._below)
            self.width = self.width if parts_clauses else max(self.width, *widths)

    def overflows(self, line: Line) -> bool:
        """Say whether a row wider than the header is so by more than empty cells of padding."""
        return any(map(str.strip, line.cells[self.width :])) or not self._fits(line.cells)

    def mended(self, line: Line) -> list[str] | None:
        """Put together the cell that bare delimiters split. None if it is not clear which."""
        cells = list(line.cells)
        while len(cells) > self.width and not cells[-1].strip():
            cells.pop()
        # Empty cells at the end are padding, or else the row's own, pushed along with the rest.
        for surplus in range(len(cells) - self.width, len(line.cells) - self.width + 1):
            if not 0 < surplus <= _MOST_SURPLUS:
                continue
            fits: dict[tuple[bool, ...], list[list[str]]] = {}
            for at in range(self.width):
                pieces = line.cells[at : at + surplus + 1]
                whole = self._as_written(pieces, line.written)
                row = [*line.cells[:at], whole, *line.cells[at + surplus + 1 :]][: self.width]
                if self._fits(row) and (rank := self._likelihood(at, pieces, whole)):
                    fits.setdefault(rank, []).append(row)
            if fits:
                best, *rivals = fits[max(fits)]
                return None if rivals else best
        return cells if len(cells) == self.width else None

    def is_cut_short(self, line: Line) -> bool:
        """Say whether a last line stops in mid-sentence, before cells that no other row lacks."""
        at = len(line.cells) - 1
        if at + 1 >= self.width or len(self._whole) < 2 or len(self._whole) + 1 < len(self._sample):
            return False
        texts = [row[at] for row in self._whole]
        return (
            all(any(row[at + 1 :]) for row in self._whole)
            and 2 * sum(map(has_full_stop, texts)) > len(texts)
            and not has_full_stop(line.cells[at])
        )

    @cached_property
    def _sample(self) -> list[Line]:
        return self._below[-_ROWS_TO_LOOK_AT:]

    @cached_property
    def _whole(self) -> list[list[str]]:
        return [line.cells for line in self._sample if len(line.cells) == self.width]

    @cached_property
    def _value_columns(self) -> set[int]:
        columns = ([c for c in column if c.strip()] for column in zip(*self._whole, strict=True))
        return {n for n, c in enumerate(columns) if c and sum(map(is_value, c)) >= 0.8 * len(c)}

    @cached_property
    def _prose_columns(self) -> set[int]:
        named = {
            at
            for at, name in enumerate(self._names)
            if is_text_name(name) or (wants_views(name) and not names_particulars(name))
        }
        columns = enumerate(zip(*self._whole, strict=True))
        return named | {at for at, c in columns if 2 * sum(map(is_sentence, c)) >= len(c)}

    def _fits(self, row: Sequence[str]) -> bool:
        cells = (row[at].strip() for at in self._value_columns)
        return all(not cell or is_value(cell) or is_missing(cell) for cell in cells)

    def _likelihood(self, at: int, pieces: Sequence[str], whole: str) -> tuple[bool, ...]:
        """Rank a place for the split, or return () if it cannot be there."""
        if read_number(whole) or read_date(whole):  # 8,000 or March 4, 2024
            return (True, True) if at in self._value_columns or not self._whole else ()
        is_spaced = whole.count(f"{self._delimiter} ") >= len(pieces) - 1
        takes_a_value = is_value(pieces[0]) or (is_value(pieces[-1]) and not is_spaced)
        if is_value(whole) or (takes_a_value and not (is_spaced and self._whole)):
            return ()
        is_prose = at in self._prose_columns
        return (is_spaced, is_prose) if is_spaced or is_prose else ()

    def _as_written(self, pieces: Sequence[str], written: str) -> str:
        """The parser drops the spaces after a delimiter."""
        pattern = f"{re.escape(self._delimiter)} *".join(map(re.escape, pieces))
        found = re.search(pattern, written)
        return found[0] if found else self._delimiter.join(pieces)


def _usual_width(lines: Sequence[Line]) -> int:
    """With no header to go by, take the narrowest width that many rows have."""
    widths = Counter(len(line.cells) for line in lines)
    usual = (width for width, count in widths.items() if 4 * count >= len(lines))
    return min(usual, default=max(widths, default=0))
