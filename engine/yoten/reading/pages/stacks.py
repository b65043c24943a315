"""Which lines stand one below another, as the lines of a column or of a table's cell do."""

from itertools import pairwise

from yoten.reading.pages.geometry import (
    Line,
    Rows,
    similar,
)
from yoten.reading.pages.ruling import Ruling
from yoten.reading.pages.wording import (
    CAPTION,
    NOTE,
    STOP,
    STOP_WITHIN,
    runs_on,
)


def stacks_of(rows: Rows, ruling: Ruling, tolerance: float) -> list[list[Line]]:
    """Return the lines in stacks of one size of type, within `tolerance`, and even spacing."""
    below: dict[Line, Line] = {}
    for line in rows.lines:
        under = _next(line, rows, 1)
        if (
            under is not None
            and similar(line.height, under.height, max(tolerance, 0.26 * _may_differ(line, under)))
            and (abs(line.left - under.left) < 6 * line.height or runs_on(line.text, under.text))
            and _next(under, rows, -1) is line
            and not ruling.spans(line, line.middle, under.middle)
            and not (CAPTION.match(line.text) and under.top - line.bottom > line.height)
            and not NOTE.match(under.text)
            and not ruling.parts(line, under)
        ):
            below[line] = under
    stacks, followers = [], set(below.values())
    for line in rows.lines:
        if line not in followers:
            chain = [line]
            while chain[-1] in below:
                chain.append(below[chain[-1]])
            stacks += _evenly_spaced(chain)
    return stacks


def _may_differ(line: Line, under: Line) -> bool:
    """A whole line within a paragraph may be in small capitals, or in a smaller type for code."""
    smaller = min(line, under, key=lambda each: each.height)
    is_close = under.top - line.bottom < 0.5 * smaller.height
    is_capitals = smaller.text.isupper() and not STOP.search(line.text)
    return is_close and (is_capitals or runs_on(line.text, under.text))


def _next(line: Line, rows: Rows, step: int) -> Line | None:
    """Return the line straight below `line`, or above it, if there is just one."""
    # The short end of a paragraph may not reach as far as its indented beginning.
    row = rows.next_to(line, step) or [
        other
        for other in rows.next_to(line, step, 3)
        if abs(other.left - line.left) < 3 * line.height
    ]
    return row[0] if len(row) == 1 else None


def _evenly_spaced(chain: list[Line]) -> list[list[Line]]:
    pitches = [after.middle - before.middle for before, after in pairwise(chain)]
    stacks = [chain[:1]]
    for index, (before, after) in enumerate(pairwise(chain)):
        around = pitches[max(index - 1, 0) : index] + pitches[index + 1 : index + 2]
        usual = min(around, default=pitches[index])
        if not STOP.search(before.text) and (
            STOP_WITHIN.search(before.text) or runs_on(before.text, after.text)
        ):
            usual = max(around, default=usual)  # in mid-sentence, the odd pitch is the other one
        if pitches[index] - after.headroom > 1.3 * usual:
            stacks.append([])
        stacks[-1].append(after)
    return stacks
