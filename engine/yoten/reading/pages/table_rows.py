"""Where the rows of a table begin, when no rule says so: level with a label in another column."""

from yoten.reading.pages.geometry import Line, Rows
from yoten.reading.pages.wording import is_unfinished, runs_on
from yoten.reading.pages.wraps import Stack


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

    def are_columns(one: Stack, other: Stack) -> bool:
        """A heading in the next column of prose begins no row."""
        return bool(columns[one] - columns[other] and columns[other] - columns[one])

    cells = {}
    for stack in stacks:
        beside: dict[int, list[Stack]] = {}
        for index, line in enumerate(stack.lines):
            level = (labels[x] for x in rows.near(line, -0.25, 0.25) if x in labels)
            if others := [other for other in level if not are_columns(stack, other)]:
                beside[index] = others
        if _only_stands_beside(stack, list(beside)):
            continue
        for index, others in beside.items():
            if not (index and stack.is_prose and is_unfinished(stack.lines[index - 1].text)):
                stack.wraps[index] = False
                is_table = len(others) > 1 or stack.is_narrow or others[0].is_narrow
                cells[stack.lines[index]] = is_table
    return cells


def _only_stands_beside(stack: Stack, level: list[int]) -> bool:
    """Whether this is a long paragraph, some of whose lines a list beside it happens to meet."""
    lines = stack.lines
    is_long = stack.is_prose and sum(stack.wraps) >= max(4, 0.85 * (len(lines) - 1))
    return is_long and (
        0 not in level or any(runs_on(lines[n - 1].text, lines[n].text) for n in level if n)
    )
