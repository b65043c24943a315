"""Pieces of one printed line, joined again where the gap between them parts no cells or columns."""

from itertools import pairwise

from yoten.reading.pages.geometry import (
    Line,
    Rows,
    similar,
    usual_size,
)
from yoten.reading.pages.ruling import Ruling
from yoten.reading.pages.wording import (
    BULLET,
    NUMBERING,
)
from yoten.reading.wrapping import space_between

_WIDEST_STRETCH = 3  # ems to which justifying may stretch a space


def mended(lines: list[Line], ruling: Ruling) -> list[Line]:
    return _with_initials(_closed_up(_unstretched(lines, ruling), ruling))


def _unstretched(lines: list[Line], ruling: Ruling) -> list[Line]:
    """Join words that were spread, evenly, to the very edge of a whole line near them."""
    rows, kept = Rows(lines), dict.fromkeys(lines)
    long = Rows(line for line in lines if line.width > 8 * line.height)
    short = (line for line in lines if line.width < 12 * line.height)
    for last in sorted(short, key=lambda line: -line.right):
        row = sorted((x for x in rows.beside(last) if x.right < last.left), key=lambda x: x.left)
        for whole in long.near(last, -25, 25) if row and last in kept else ():
            if abs(whole.right - last.right) > last.height / 5:
                continue
            words = [word for word in (*row, last) if word.right > whole.left and word in kept]
            if len(words) > 1 and _is_spread(words, whole, ruling):
                line = words[0]
                for word in words[1:]:
                    line = line.joined(word, space_between(line.text, word.text))
                kept = dict.fromkeys([*(other for other in kept if other not in words), line])
                break
    return list(kept)


def _is_spread(words: list[Line], whole: Line, ruling: Ruling) -> bool:
    gaps = [after.left - before.right for before, after in pairwise(words)]
    return (
        -3 < (words[0].left - whole.left) / whole.height < 3
        and max(gaps) - min(gaps) < whole.height / 4
        and (max(gaps) < 1.3 * whole.height or not any(" " in word.text for word in words))
        and 2 * sum(any(map(str.isalpha, word.text)) for word in words) > len(words)
        and not any(words[0].left < wall < words[-1].right for wall in ruling.walls(words[0]))
        and sum(word.width for word in words) > whole.width / 3
    )


def _closed_up(lines: list[Line], ruling: Ruling) -> list[Line]:
    """Close the gaps that are only a stretched space, or the tab after an item's number."""
    rows = Rows(lines)
    whole: dict[Line, Line] = {}  # by the last piece
    for line in sorted(lines, key=lambda line: line.left):
        left = [other for other in rows.beside(line) if other.right <= line.left]
        before = max(left, key=lambda other: other.right, default=None)
        if before is not None and before in whole and _is_space(before, line, rows, ruling):
            whole[line] = whole.pop(before).joined(line, "" if before.headroom else " ")
        else:
            whole[line] = line
    return list(whole.values())


def _is_space(before: Line, after: Line, rows: Rows, ruling: Ruling) -> bool:
    em, start, end = after.height, before.right, after.left
    if end - start > _WIDEST_STRETCH * em or any(start <= x <= end for x in ruling.walls(after)):
        return False
    if before.headroom and end - start < 2 * em:  # room was made for long ruby
        return True
    is_first = not any(0 < before.left - other.right < 2 * em for other in rows.beside(before))
    if is_first and (BULLET.fullmatch(before.text) or NUMBERING.fullmatch(before.text)):
        return any(map(str.isalpha, after.text))
    if not similar(before.height, em, 0.2):
        return False
    # A gutter, or the space between cells, goes on through the line above or the line below.
    is_bridged = False
    for row in (rows.next_to(after, step, 2 * _WIDEST_STRETCH) for step in (-1, 1)):
        if any(other.left < start + em / 4 and end - em / 4 < other.right for other in row):
            is_bridged = True
        elif any(abs(other.left - end) < em / 4 for other in row) or (
            any(other.shared_width(before) > 0 and other.right < end - em / 2 for other in row)
            and any(other.shared_width(after) > 0 and other.left > start + em / 2 for other in row)
            and not any(other.left < (start + end) / 2 < other.right for other in row)
        ):
            return False
    return is_bridged or (
        end - start < 1.3 * em
        and not any(abs(other.left - end) < em / 4 for other in rows.near(after, -30, 30))
    )


def _with_initials(lines: list[Line]) -> list[Line]:
    """Put a dropped capital back before the first of the lines beside it."""
    large = 1.8 * usual_size(lines)
    for initial in [x for x in lines if len(x.text) == 1 and x.text.isupper() and x.height > large]:
        beside = [
            line
            for line in lines
            if line.height < initial.height / 1.8
            and line.shared_height(initial) > line.height / 2
            and -line.height < line.left - initial.right < line.height
        ]
        if len(beside) > 1:
            first = min(beside, key=lambda line: line.top)
            lines = [line for line in lines if line not in (initial, first)]
            lines.append(initial.joined(first, ""))
    return lines
