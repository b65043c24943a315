"""Correspondence analysis of words against the values of a field."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.analyser import Analyser
from yoten.corpus.documents import Corpus, Language
from yoten.corpus.scope import Scope
from yoten.messages import InputError, tr
from yoten.models.correspondence import correspondence, residuals
from yoten.settings import Settings, setting
from yoten.words.counting import Counting, count
from yoten.words.groups import groups_in
from yoten.words.occurrences import best
from yoten.words.periods import Period
from yoten.work import Work

_CANDIDATES_PER_WORD = 3
_GROUPS_NAMED = 5


@dataclass(frozen=True)
class CorrespondenceSettings(Settings):
    words: int = setting(
        60,
        "Words to plot",
        "Of three times as many common words, those that differ most between the groups.",
        bounds=(2, 1_000),
    )


@dataclass(frozen=True)
class CorrespondenceRequest:
    by: str
    scope: Scope = field(default_factory=Scope)
    counting: Counting = field(default_factory=Counting)
    period: Period | None = None
    settings: CorrespondenceSettings = field(default_factory=CorrespondenceSettings)


@dataclass(frozen=True)
class Position:
    """In principal coordinates. Two groups have only one axis, and then `y` is 0."""

    label: str
    x: float
    y: float
    documents: int


@dataclass(frozen=True)
class Correspondence:
    rows: tuple[Position, ...]  # words, those that differ most first
    columns: tuple[Position, ...]  # groups
    inertia: tuple[float, ...]  # of every axis
    counts: tuple[tuple[int, ...], ...]  # the documents of each column that hold each row
    field: str
    documents: int
    language: Language
    in_time: bool = False  # the columns are periods, in order
    notes: tuple[str, ...] = ()

    @property
    def shares(self) -> list[float]:
        """Each axis's share of the inertia."""
        return [each / sum(self.inertia) for each in self.inertia]


def map_correspondence(
    analyser: Analyser, corpus: Corpus, request: CorrespondenceRequest
) -> Work[Correspondence]:
    found = yield from count(analyser, corpus, request.scope, request.counting)
    groups = yield from groups_in(found.text, corpus, request.by, request.period)
    groups.require_two()
    members, holders = groups.members(found, "document"), found.holders("document")
    is_grouped = np.diff(members.indptr) > 0
    documents = holders @ is_grouped.astype(np.int64)
    # A word of one document lies wherever that document's group does, and says nothing.
    fewest = 2 if np.count_nonzero(documents > 1) >= max(len(groups.labels), 3) else 1
    words = best(documents, documents >= fewest, _CANDIDATES_PER_WORD * request.settings.words)
    table = (holders[words] @ members).toarray().astype(np.int64)
    if len(words):
        differing = (residuals(table[:, table.any(0)]) ** 2).sum(1).round(12)
        order = np.argsort(-differing, kind="stable")[: request.settings.words]
        words, table = words[order], table[order]
    kept = np.flatnonzero(table.any(0))
    table = table[:, kept]
    if min(table.shape) < 2:
        raise InputError(
            "Fewer than two groups of “{field}” have words to compare.", field=groups.field
        )
    axes = correspondence(table)
    if not axes.inertia.any():
        raise InputError(
            "The groups of “{field}” use their words in the same proportions, so there is nothing"
            " to plot.",
            field=groups.field,
        )
    labels = [groups.labels[group] for group in kept]
    empty = [label for label in groups.labels if label not in labels]
    return Correspondence(
        _positions([found.names[word] for word in words], axes.rows, documents[words]),
        _positions(labels, axes.columns, groups.sizes[kept]),
        tuple(axes.inertia.tolist()),
        tuple(map(tuple, table.tolist())),
        groups.field,
        int(is_grouped.sum()),
        found.text.language,
        groups.period is not None,
        (*found.notes, *groups.notes, *_left_out(empty), *_doubt(table, float(axes.inertia.sum()))),
    )


def _positions(
    labels: list[str], coordinates: NDArray[np.float64], documents: NDArray[np.int64]
) -> tuple[Position, ...]:
    plane = np.pad(coordinates, ((0, 0), (0, 1)))[:, :2].tolist()
    return tuple(
        Position(label, x, y, size)
        for label, (x, y), size in zip(labels, plane, documents.tolist(), strict=True)
    )


def _left_out(labels: list[str]) -> list[str]:
    named = ", ".join(labels[:_GROUPS_NAMED]) + ("…" if len(labels) > _GROUPS_NAMED else "")
    note = tr(
        "Groups left out, as they hold none of these words ({count}): {groups}",
        count=f"{len(labels):,}",
        groups=named,
    )
    return [note] if labels else []


def _doubt(table: NDArray[np.int64], inertia: float) -> list[str]:
    """The analysis spreads out any table, even one of pure chance."""
    from scipy.special import chdtrc

    freedom = (table.shape[0] - 1) * (table.shape[1] - 1)
    if chdtrc(freedom, inertia * table.sum()) < 0.001:  # strict, since the words were picked
        return []
    return [tr("The groups differ little more than chance would make them. Read this with care.")]
