"""Where the rows of a table begin, when no rule says so: level with a label in another column."""

import re

from yoten.reading.pages.geometry import Line, Rows
from yoten.reading.pages.wording import is_unfinished, runs_on
from yoten.reading.pages.wraps import Stack

_FIGURE = re.compile(r"\W*\d[\d\W]*")


def part_rows(stacks: list[Stack], rows: Rows) -> dict[Line, bool]:
    """Break the stacks where a row begins, and return the lines that begin a cell.

    With each comes whether it is surely in a table, rather than in one of two lists side by side.
    """
    prose = [stack for stack in stacks if stack.is_prose]
    columns = {stack: {x for x in prose if x.box.shared_width(stack.box) > 0} for stack in stacks}
    labels = {
        line: stack
        for stack in stacks
        for index, line in enumerate(stack.lines)
        if not stack.is_prose
        and not stack.wraps[index]
        and (not stack.cell or (index and stack.is_narrow))
    }

    def row_of(line: Line, stack: Stack) -> list[Line]:
        level = [other for other in rows.near(line, -0.25, 0.25) if other in labels]
        may_be_cells = sum(stack.wraps) < 4
        # A heading in the next column of prose begins no row, but figures or many labels do.
        return [
            label
            for label in level
            if (may_be_cells and (len(level) > 2 or _FIGURE.fullmatch(label.text)))
            or columns[stack] <= columns[labels[label]]
            or columns[stack] >= columns[labels[label]]
        ]

    cells: dict[Line, bool] = {}
    for stack in stacks:
        beside = {n: row for n, line in enumerate(stack.lines) if (row := row_of(line, stack))}
        if _only_stands_beside(stack, list(beside)):
            continue
        for index, row in beside.items():
            if not (index and stack.is_prose and is_unfinished(stack.lines[index - 1].text)):
                stack.wraps[index] = False
                across = (stack, *(labels[label] for label in row))
                is_short = all(each.box.width < 12 * each.em for each in across)
                is_table = len(row) > 1 or is_short or any(each.is_narrow for each in across)
                cells |= dict.fromkeys([stack.lines[index], *row * is_short], is_table)
    return cells


def _only_stands_beside(stack: Stack, level: list[int]) -> bool:
    """Whether this is a long paragraph, some of whose lines a list beside it happens to meet."""
    lines = stack.lines
    is_long = stack.is_prose and sum(stack.wraps) >= max(4, 0.85 * (len(lines) - 1))
    return is_long and (
        0 not in level or any(runs_on(lines[n - 1].text, lines[n].text) for n in level if n)
    )
