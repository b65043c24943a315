"""Which line ends in a stack are only wraps.

Lines are joined only on evidence. A break too many shortens a quotation, but a join too many
makes one that nobody wrote.
"""

from yoten.reading.pages.geometry import Box, Line, Rows
from yoten.reading.pages.ruling import Ruling
from yoten.reading.pages.wording import (
    BULLET,
    LEADER,
    NUMBERING,
    STOP,
    STOP_WITHIN,
    first_word,
    is_unfinished,
    runs_on,
)
from yoten.reading.wrapping import is_wide

NARROWEST_COLUMN = 8  # ems; anything narrower is a label or a table's cell
_NEIGHBOURS = 4  # lines on each side, from which a column's edge is judged


class Stack:
    def __init__(self, lines: list[Line], rows: Rows, ruling: Ruling, paper: Box) -> None:
        self.lines, self.box = lines, Box.around(lines)
        self.em = sorted(line.height for line in lines)[len(lines) // 2]
        self._rows, self._paper = rows, paper
        self.is_punctuated = any(STOP_WITHIN.search(line.text) for line in lines)
        self.is_narrow = self.box.width < NARROWEST_COLUMN * self.em
        self.cell = self._cell(ruling)
        # A cell with no rules round it, beside another that is only one line high.
        self.is_labelled = any(
            not any(x.shared_width(label) > 0 for x in rows.near(label, 0.6, 1.9))
            and label.width < NARROWEST_COLUMN * self.em
            for label in rows.beside(lines[0])
        )
        self.is_under_rule = ruling.begins(lines[0])
        self.wraps = [False]  # for each line, whether it goes on from the one before
        for index in range(1, len(lines)):
            self.wraps.append(self._is_wrap(index))
        self.is_prose = (
            self.cell is None and not self.is_narrow and self.is_punctuated and any(self.wraps)
        )

    def _cell(self, ruling: Ruling) -> tuple[float, float] | None:
        """Return the walls to the left and right, if the stack is ruled in."""
        first, box = self.lines[0], self.box
        walls = ruling.walls(first)
        left = max((wall for wall in walls if wall <= box.left + 1), default=None)
        right = min((wall for wall in walls if wall >= box.right - 1), default=None)
        if left is None or right is None:
            return None
        is_frame = len(walls) == 2 and right - left > 0.6 * self._paper.width
        has_lid = ruling.spans(first, first.top - 6 * self.em, first.middle)
        return (left, right) if has_lid and not is_frame else None

    def _is_wrap(self, index: int) -> bool:
        before, after = self.lines[index - 1], self.lines[index]
        is_first = not self.wraps[index - 1]
        shift = (after.left - before.left) / self.em
        if self._stands_alone(before) or _begins_item(before, after, is_first or abs(shift) < 0.5):
            return False
        is_full = self.room(index - 1) < first_word(after.text) * self.em
        is_in_cell = self.is_labelled and before.width > 4 * self.em and is_full
        if is_in_cell and not STOP.search(before.text) and self.is_at_margin(before):
            return True
        if runs_on(before.text, after.text):
            return self._is_wrap_in_sentence(before, is_full)
        if not is_full or (shift > 0.7 and not is_first and not self.cell):
            return False
        if STOP.search(before.text):
            return shift < 0.7 and not self.is_narrow and self.is_at_margin(before)
        if is_first and not before.fonts & after.fonts:  # a heading
            return False
        return self.cell is not None or (not self.is_narrow and self._is_running_text(before))

    def _stands_alone(self, line: Line) -> bool:
        is_figure = (self.is_narrow or self.cell) and not any(map(str.isalpha, line.text))
        # Going on from part of a row would skip the words in the rest of it.
        is_part = any(other.shared_width(self.box) > self.em for other in self._rows.beside(line))
        return bool(is_figure or is_part or LEADER.search(line.text))

    def _is_wrap_in_sentence(self, before: Line, is_full: bool) -> bool:
        if self.cell or is_unfinished(before.text):
            return is_full or (self.is_punctuated and before.width > 0.5 * self.box.width)
        if self.is_narrow:
            return is_full and (" " in before.text or is_wide(before.text[-1]))
        if self.is_punctuated:
            return is_full or (before.width > 0.6 * self.box.width and not STOP.search(before.text))
        return is_full and self.is_at_margin(before)

    def _is_running_text(self, line: Line) -> bool:
        """Whether a line that is as long as any near it is more than the longest of a list."""
        if not self.is_punctuated:
            return self._reaches_page_margin(line)
        has_clauses = any(mark in line.text for mark in "、，。．") or ". " in line.text
        return has_clauses or line.width > 24 * self.em or self.is_at_margin(line)

    def room(self, index: int) -> float:
        """Return how much wider a line could have been."""
        line = self.lines[index]
        if self.cell:
            left, right = self.cell
            padding = min(self.box.left - left, right - self.box.right)
            return right - padding - self.em / 2 - line.right
        near = self.lines[max(index - _NEIGHBOURS, 0) : index + _NEIGHBOURS + 1]
        rooms = [other.right - line.right for other in near]
        # A long address may jut into the margin, and the lines beside a picture are all short.
        level = sum(abs(room) < 0.6 * self.em for room in rooms)
        return 0 if level >= 3 and level > sum(room > 2 * self.em for room in rooms) else max(rooms)

    def is_at_margin(self, line: Line) -> bool:
        """Whether other lines of the page bear out that its column ends where `line` does."""
        slack = (1.2 if is_wide(line.text[-1]) else 3) * self.em
        right, least = line.right, line.width / 2
        level = [x for x in self._rows.lines if abs(x.right - right) < slack and x.width > least]
        return len(level) >= 3 or self._reaches_page_margin(line)

    def _reaches_page_margin(self, line: Line) -> bool:
        margin = min(self.box.left - self._paper.left, 0.15 * self._paper.width)
        slack = (2 if is_wide(line.text[-1]) else 5) * self.em
        return line.right > self._paper.right - margin - slack and line.width > 2 * slack


def _begins_item(before: Line, after: Line, is_flush: bool) -> bool:
    if not NUMBERING.match(after.text):
        return BULLET.match(after.text) is not None
    # "(2)" may also be the next word of a sentence.
    has_ended = before.text[-1] in ":;：；" or STOP.search(before.text)
    return bool(has_ended or not is_flush or NUMBERING.match(before.text))
