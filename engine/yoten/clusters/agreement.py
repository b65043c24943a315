"""How well clusters agree with labels."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class LabelMatch:
    """A label, and the cluster that has the highest F1 for it."""

    label: str
    documents: int
    cluster: int
    f: float
    precision: float
    recall: float


@dataclass(frozen=True)
class Agreement:
    """Means over the labels, weighted by their sizes."""

    f: float
    precision: float
    recall: float
    matches: tuple[LabelMatch, ...]  # the largest label first


def agreement(pairs: Iterable[tuple[str, int]]) -> Agreement:
    """Score each document's (label, cluster). There must be at least one."""
    shared = Counter(pairs)
    labels: Counter[str] = Counter()
    clusters: Counter[int] = Counter()
    for (label, cluster), count in shared.items():
        labels[label] += count
        clusters[cluster] += count
    best: dict[str, LabelMatch] = {}
    for (label, cluster), count in sorted(shared.items()):
        size, found = labels[label], clusters[cluster]
        f = 2 * count / (size + found)
        if label not in best or f > best[label].f:
            best[label] = LabelMatch(label, size, cluster, f, count / found, count / size)
    matches = tuple(best[label] for label, _ in labels.most_common())
    return Agreement(
        sum(match.f * match.documents for match in matches) / labels.total(),
        sum(match.precision * match.documents for match in matches) / labels.total(),
        sum(match.recall * match.documents for match in matches) / labels.total(),
        matches,
    )
