"""From the lines of a layer to blocks of paragraphs, each of a kind."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from yoten.reading.pages.geometry import (
    Box,
    Layer,
    Line,
    Rows,
    usual_size,
)
from yoten.reading.pages.mending import mended
from yoten.reading.pages.ruling import Ruling
from yoten.reading.pages.stacks import stacks_of
from yoten.reading.pages.table_rows import part_rows
from yoten.reading.pages.wording import (
    CAPTION,
    NOTE,
    STOP_WITHIN,
)
from yoten.reading.pages.wraps import Stack


class Kind(Enum):
    TEXT = auto()
    NOTE = auto()  # a footnote
    INSET = auto()  # a cell, a caption or a form's answer: text runs on past it, never into it
    PICTURE = auto()  # or a rule; it holds no text, but may part the columns above from those below


@dataclass(slots=True, eq=False)
class Block(Box):
    """Paragraphs that are read in turn."""

    paragraphs: list[list[Line]]
    kind: Kind
    is_prose: bool = False
    is_topmost: bool = False  # no line stands just above it
    room: float = math.inf  # left on its last line, if that is known
    measure: float = 0  # the width of its column


def blocks_of(layer: Layer, tolerance: float) -> list[Block]:
    """`tolerance` is the share by which the heights of two lines in one type may differ."""
    ruling = Ruling(layer.rules)
    rows = Rows(mended(layer.lines, ruling))
    found = stacks_of(rows, ruling, tolerance)
    stacks = [Stack(lines, rows, ruling, layer.paper) for lines in found]
    cells = part_rows(stacks, rows)
    blocks = [block for stack in stacks for block in _blocks(stack, cells, rows, layer.paper)]
    blocks += [_block([[line]], Kind.INSET) for line in layer.answers]
    for box in layer.pictures + [x for x in layer.rules if x.width > 0.6 * layer.paper.width]:
        if not any(box.meets(block) for block in blocks):
            blocks.append(Block(box.left, box.right, box.top, box.bottom, [], Kind.PICTURE))
    return blocks


def _blocks(stack: Stack, cells: dict[Line, bool], rows: Rows, paper: Box) -> list[Block]:
    paragraphs: list[list[Line]] = []
    for line, wraps in zip(stack.lines, stack.wraps, strict=True):
        if not wraps:
            paragraphs.append([])
        paragraphs[-1].append(line)
    first, last = stack.lines[0], stack.lines[-1]
    in_rows = [cells[lines[0]] for lines in paragraphs if lines[0] in cells]
    is_cells = len(in_rows) > len(paragraphs) / 2 and (len(in_rows) > 1 or not stack.is_prose)
    if stack.cell or (is_cells and sum(in_rows) > len(in_rows) / 2):
        return [_block([lines], Kind.INSET) for lines in paragraphs]
    is_apart = all(x.shared_width(first) <= 0 for x in rows.near(first, -3.2, -0.6))
    if is_cells or CAPTION.match(first.text) or (is_apart and _may_be_head(stack, rows, paper)):
        return [_block(paragraphs, Kind.INSET)]
    is_numbered = first.text.lstrip("[(")[:1].isdigit() and (
        stack.is_under_rule or (is_apart and stack.box.top > paper.top + 0.8 * paper.height)
    )
    is_note = (NOTE.match(first.text) or is_numbered) and first.top > paper.height / 4 + paper.top
    block = _block(paragraphs, Kind.NOTE if is_note else Kind.TEXT)
    block.is_prose = stack.is_prose
    block.is_topmost = stack.is_under_rule or not any(
        other.shared_width(first) > 0 for other in rows.near(first, -1.5, -0.6)
    )
    block.measure = _measure(stack, rows)
    if not stack.is_narrow and (stack.wraps[-1] or stack.is_at_margin(last)):
        block.room = stack.room(len(stack.lines) - 1)
    return [block]


def _may_be_head(stack: Stack, rows: Rows, paper: Box) -> bool:
    """Whether this is a line on its own in the margin. One that recurs has been removed."""
    line = stack.lines[0]
    is_outer = min(line.top - paper.top, paper.bottom - line.bottom) < 0.1 * paper.height
    is_alone = len(stack.lines) == 1 < len(rows.lines) and not rows.next_to(line, 1)
    return (
        is_outer
        and is_alone
        and not STOP_WITHIN.search(line.text)
        and line.text[0] == line.text[0].upper()
        and line.height < 1.15 * usual_size(rows.lines)
    )


def _measure(stack: Stack, rows: Rows) -> float:
    """Return the width of a stack's column. A line or two may not fill it."""
    if any(stack.wraps):
        return stack.box.width
    near = rows.near(stack.lines[0], -12, 12)
    return max(
        [stack.box.width, *(x.width for x in near if abs(x.left - stack.box.left) < 3 * stack.em)]
    )


def _block(paragraphs: list[list[Line]], kind: Kind) -> Block:
    box = Box.around([line for lines in paragraphs for line in lines])
    return Block(box.left, box.right, box.top, box.bottom, paragraphs, kind)
