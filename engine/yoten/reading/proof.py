"""Choosing between ways to read a column, where some cells can be read in only one."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

from yoten.corpus.fields import TYPED_SHARE
from yoten.reading.records import Pulse
from yoten.work import Work

Way = TypeVar("Way")
# The value of each distinct cell that has one; None leaves the cell out.
Values: TypeAlias = dict[str, Any]

_CONTESTED_FOR_EACH_PROOF = 4


def read_each(texts: Iterable[str], read: Callable[[str], Any], pulse: Pulse) -> Work[Values]:
    values = {}
    for text in texts:
        yield from pulse(0)
        if (value := read(text)) is not None:
            values[text] = value
    return values


def open_readings(counts: Counter[str], readings: Mapping[Way, Values]) -> dict[Way, Values]:
    """Keep the readings that the cells do not rule out: none if too few cells can be read.

    The one that explains most comes first. Each borrows the cells that only another explains.
    """
    ranked = sorted(readings, key=lambda way: -sum(counts[text] for text in readings[way]))
    best = readings[ranked[0]]
    every: Values = {}
    for way in reversed(ranked):
        every |= readings[way]
    if sum(counts[text] for text in every) < max(TYPED_SHARE * counts.total(), 1):
        return {}
    return {way: every | readings[way] for way in ranked if not _rules_out(best, readings[way])}


def disagreement(readings: Mapping[Way, Values]) -> str | None:
    """Return a cell that the readings give different values for."""
    first, *others = readings.values()
    return next((text for o in others for text in first if first[text] != o[text]), None)


def _rules_out(best: Values, rival: Values) -> bool:
    """A stray cell or two prove nothing about many others, and nor do cells that disagree."""
    if rival.keys() - best.keys():
        return False
    proofs = len({value for text, value in best.items() if text not in rival})
    contested = len({value for text, value in rival.items() if value != best[text]})
    needed = min(contested, max(2, contested / _CONTESTED_FOR_EACH_PROOF))
    return proofs > 0 and proofs >= needed
