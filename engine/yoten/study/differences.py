"""What was kept, gained and lost between two results."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from yoten.corpus.documents import Quotation
from yoten.export.clippings import Clipping
from yoten.export.report import Finding, cell_texts
from yoten.export.tables import Table
from yoten.messages import tr

ABSENT = "—"


class Change(NamedTuple):
    name: str
    before: str
    after: str


@dataclass(frozen=True)
class Difference:
    title: str
    changes: tuple[Change, ...] = ()
    kept: tuple[Quotation, ...] = ()
    gained: tuple[Quotation, ...] = ()
    lost: tuple[Quotation, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.changes or self.gained or self.lost)

    def table(self) -> Table:
        return Table(tr("What differs"), (tr("Name"), tr("Earlier"), tr("Later")), self.changes)


def identity(quotation: Quotation) -> tuple[str, str]:
    """A correction earlier in its document moves a sentence, which is the same one still."""
    return quotation.document, quotation.text


def difference(
    title: str, changes: Iterable[Change], before: Iterable[Quotation], after: Iterable[Quotation]
) -> Difference:
    old, new = ({identity(each): each for each in side} for side in (before, after))
    return Difference(
        title,
        tuple(changes),
        kept=tuple(each for key, each in new.items() if key in old),
        gained=tuple(each for key, each in new.items() if key not in old),
        lost=tuple(each for key, each in old.items() if key not in new),
    )


def changes_in(before: dict[str, str], after: dict[str, str]) -> Iterator[Change]:
    for name in before | after:
        if before.get(name) != after.get(name):
            yield Change(name, before.get(name) or ABSENT, after.get(name) or ABSENT)


def between_clippings(title: str, before: Clipping, after: Clipping) -> Difference:
    changes = [*changes_in(_figures(before), _figures(after))]
    if before.png != after.png:
        changes.append(Change(tr("Chart"), ABSENT, tr("Drawn again")))
    remarks = {identity(each.quotation): each.remark for each in before.passages}
    changes += (
        Change(each.quotation.text, old or ABSENT, each.remark or ABSENT)
        for each in after.passages
        if (old := remarks.get(identity(each.quotation), each.remark)) != each.remark
    )
    old_ones, new_ones = ([each.quotation for each in side.passages] for side in (before, after))
    return difference(title, changes, old_ones, new_ones)


def _figures(clipping: Clipping) -> dict[str, str]:
    tally = Finding(count=clipping.count, out_of=clipping.out_of).tally
    rows: Sequence[list[str]] = cell_texts(clipping.table) if clipping.table else ()
    by_row: dict[str, list[str]] = {}  # rows may share their first cell
    for first, *rest in rows:
        by_row.setdefault(first, []).append(" · ".join(rest))
    general = {tr("Title"): clipping.title, tr("Count"): tally, tr("Note"): clipping.caption}
    return {name: " / ".join(own) for name, own in by_row.items()} | general
