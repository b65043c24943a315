"""C-value (Frantzi and Ananiadou, 1996): how much a run of words stands as a unit of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from yoten.messages import tr
from yoten.work import Progress, Work


@dataclass(frozen=True, eq=False)
class Ngrams:
    """The frequent runs of one length, numbered from 0."""

    length: int  # |a|
    counts: NDArray[np.int64]  # n(a)
    places: NDArray[np.int32]  # the first token of every occurrence, in text order
    numbers: NDArray[np.int32]  # the run that occurs at each of `places`
    # Each run without its last word and without its first, as numbered one length down.
    prefixes: NDArray[np.int32]
    suffixes: NDArray[np.int32]


@dataclass(frozen=True, eq=False)
class Scores:
    """For each run of one length. One that is no candidate, or is not kept, has C = 0."""

    c_values: NDArray[np.float64]
    nested: NDArray[np.int64]  # t(a)
    hosts: NDArray[np.int64]  # c(a)


def count_ngrams(
    words: NDArray[np.int32], continues: NDArray[np.bool_], longest: int, least: int
) -> Work[list[Ngrams]]:
    """Count the runs of 2 to `longest` words that occur at least `least` times, shortest first.

    `continues[i]` says that a run may go on from word i to word i + 1. A run can be frequent only
    if both of its halves are, so each length looks only where the one before found something.
    """
    levels: list[Ngrams] = []
    places = np.flatnonzero(continues[:-1]).astype(np.int32)
    left, right = words[places], words[places + 1]
    while len(places) and len(levels) + 2 <= longest:
        radix = int(right.max()) + 1
        pairs, order = _sorted(left.astype(np.int64) * radix + right)
        starts = np.flatnonzero(np.concatenate([[True], pairs[1:] != pairs[:-1]]))
        counts = np.diff(starts, append=len(pairs))
        frequent = counts >= least
        runs = np.empty(len(pairs), np.int32)
        runs[order] = np.where(frequent, np.cumsum(frequent, dtype=np.int32) - 1, -1).repeat(counts)
        places, numbers = places[runs >= 0], runs[runs >= 0]
        prefixes, suffixes = (
            half.astype(np.int32) for half in np.divmod(pairs[starts[frequent]], radix)
        )
        levels.append(
            Ngrams(len(levels) + 2, counts[frequent], places, numbers, prefixes, suffixes)
        )
        overlapping = np.flatnonzero(np.diff(places) == 1)
        places, left, right = places[overlapping], numbers[overlapping], numbers[overlapping + 1]
        yield Progress(tr("Counting phrases"), len(levels), longest - 1)
    return levels


def _sorted(values: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Return `values` in order, and where each came from."""
    bits = len(values).bit_length()
    if int(values.max()).bit_length() + bits > 63:
        order = np.argsort(values)
        return values[order], order
    # Carrying the index in the low bits is far quicker than argsort, which misses the cache.
    packed = values << bits
    packed |= np.arange(len(values))
    packed.sort()
    return packed >> bits, packed & (2**bits - 1)


def score_ngrams(
    levels: Sequence[Ngrams], candidates: Sequence[NDArray[np.bool_]]
) -> Work[list[Scores]]:
    """C(a) = (|a| − 1) · (n(a) − t(a) / c(a)), for the runs that `candidates` marks."""
    scores = [
        Scores(
            np.zeros(len(level.counts)), np.zeros_like(level.counts), np.zeros_like(level.counts)
        )
        for level in levels
    ]
    kept = [mask.copy() for mask in candidates]
    for at in reversed(range(len(levels))):
        level, own, hosts = levels[at], scores[at], np.flatnonzero(kept[at])
        counts, nested = level.counts[hosts], own.nested[hosts]
        mean_nested = nested / np.maximum(own.hosts[hosts], 1)
        own.c_values[hosts] = (level.length - 1) * (counts - mean_nested)
        for below, rows, parts in _parts(levels, at, hosts):
            np.add.at(scores[below].hosts, parts, 1)
            np.add.at(scores[below].nested, parts, (counts - nested)[rows])
            kept[below][parts[levels[below].counts[parts] == counts[rows]]] = False
            yield Progress(tr("Scoring phrases"), len(levels) - at, len(levels))
    return scores


def _parts(
    levels: Sequence[Ngrams], at: int, hosts: NDArray[np.int64]
) -> Iterator[tuple[int, NDArray[np.int64], NDArray[np.int32]]]:
    """For each shorter level, pair places in `hosts` with the runs inside them, once each."""
    inside: NDArray[np.integer] = hosts[:, None]
    for above in range(at, 0, -1):
        level = levels[above]
        inside = np.hstack([level.prefixes[inside], level.suffixes[inside[:, -1:]]])
        ordered = np.sort(inside, axis=1).astype(np.int32)
        distinct = np.diff(ordered, axis=1, prepend=-1) > 0
        yield above - 1, np.nonzero(distinct)[0], ordered[distinct]
