"""The brief as a project stores it. Later releases must open it, so fields are only added."""

import math
import numbers
from dataclasses import dataclass, replace
from typing import Literal

from yoten.corpus.documents import REMOVED
from yoten.export.clippings import Clipping
from yoten.export.tables import Cell
from yoten.messages import tr

MOST_KEPT = 1000  # quotations or rows of one item; the whole brief is saved at every change
_EXAMPLES = 3  # of a counted theme
_FIRST_QUOTATIONS = 20
_FIRST_ROWS = 25


@dataclass(frozen=True)
class Item:
    """A heading, a note, or a finding: a clipping under the title `text`."""

    kind: Literal["heading", "note", "finding"]
    text: str = ""
    clipping: Clipping | None = None
    shown: tuple[int, ...] = ()  # which of the clipping's quotations or rows appear
    offered: int = 0  # how many its run had, which may be more than were kept

    @property
    def quoted(self) -> list[int]:
        """Those of the shown quotations whose documents have not been removed."""
        passages = self.clipping.passages if self.clipping else ()
        return [at for at in self.shown if passages and passages[at].quotation.text != REMOVED]


@dataclass(frozen=True)
class Brief:
    title: str = ""
    items: tuple[Item, ...] = ()


def finding(clipping: Clipping) -> Item:
    """Make an item that shows a whole summary, but only the start of a long list or table."""
    if (table := clipping.table) is not None:
        offered, wanted = len(table.rows), _FIRST_ROWS
        rows = tuple(tuple(map(_plain, row)) for row in table.rows[:MOST_KEPT])
        plain = replace(table, columns=tuple(table.columns), rows=rows)
        clipping = replace(clipping, table=plain)
    else:
        offered, wanted = len(clipping.passages), _FIRST_QUOTATIONS
        if clipping.count is not None:
            wanted = _EXAMPLES
        elif all(passage.method for passage in clipping.passages):
            wanted = MOST_KEPT
        clipping = replace(clipping, passages=clipping.passages[:MOST_KEPT])
    shown = tuple(range(min(offered, wanted)))
    return Item("finding", question_of(clipping) or clipping.title, clipping, shown, offered)


def question_of(clipping: Clipping) -> str:
    """The heading of a summary or a lone sentence, whose own title tells a reader nothing."""
    origin, passages = clipping.provenance, clipping.passages
    if origin is None or not passages or (clipping.title and not passages[0].method):
        return ""
    if origin.kind == "grid":  # whose query is all of its questions
        return ""
    return " / ".join(origin.query.strip().splitlines()) or tr("Overview") * bool(clipping.title)


def _plain(cell: object) -> Cell:
    """Return a cell that can be saved and read again, as NumPy's numbers and NaN cannot."""
    if isinstance(cell, bool) or not isinstance(cell, numbers.Real):
        return None if cell is None else str(cell)
    if isinstance(cell, numbers.Integral):
        return int(cell)
    return float(cell) if math.isfinite(cell) else str(cell)
