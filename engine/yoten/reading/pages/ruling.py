"""A page's ruled lines, which part a table's cells, and footnotes from the text."""

from yoten.reading.pages.geometry import Box, Line


class Ruling:
    def __init__(self, rules: list[Box]) -> None:
        self._level = [rule for rule in rules if rule.width >= rule.height]
        self._upright = [rule for rule in rules if rule.width < rule.height]

    def walls(self, line: Line) -> list[float]:
        return [rule.left for rule in self._upright if rule.top < line.middle < rule.bottom]

    def spans(self, line: Line, top: float, bottom: float) -> bool:
        """Whether a rule passes between two heights, beyond both ends of `line`: no underline."""
        return any(
            top < rule.middle < bottom and rule.left < line.left - 1 and line.right < rule.right
            for rule in self._level
        )

    def parts(self, line: Line, under: Line) -> bool:
        """Whether a rule runs between two lines, too far below the upper one to underline it."""
        return any(
            line.bottom + 0.25 * line.height < rule.middle < under.top
            and rule.shared_width(under) > min(3 * under.height, under.width / 2)
            and abs(rule.left - min(line.left, under.left)) < 2 * line.height
            and rule.right < line.right - line.height
            for rule in self._level
        )

    def begins(self, line: Line) -> bool:
        """Whether a rule starts just above `line`, as the short one over footnotes does."""
        em = line.height
        return any(
            0 < line.top - rule.middle < 1.5 * em and abs(rule.left - line.left) < 3 * em
            for rule in self._level
        )
