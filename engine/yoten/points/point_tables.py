"""A report of points as tables, for the window, the command and exports."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from yoten.export.tables import Cell, Table
from yoten.messages import later, tr
from yoten.points.census import standing_of
from yoten.points.contrast import beyond_chance
from yoten.points.report import respondents
from yoten.points.results import Point, PointsReport, Standing
from yoten.points.tables import polarity_name, titled

STANDINGS: dict[Standing, str] = {
    "rough": later("Rough"),
    "taught": later("Taught"),
    "checked": later("Checked"),
    "rule": later("Exact"),
}
SIGNS_OF_DIFFERENCE = {1: "▲", -1: "▼", 0: None}


@dataclass(frozen=True)
class Share:
    """One point in one group. `count` and `out_of` are of respondents."""

    documents: tuple[str, ...]
    count: int
    out_of: int
    differs: int  # 1 or -1 where it is higher or lower than in the other groups, beyond chance


@dataclass(frozen=True)
class Crossing:
    table: Table
    cells: Sequence[Sequence[Share]]  # by point, then by group


def point_table(report: PointsReport) -> Table:
    """A row for each point, and then for what fits nowhere and for non-answers."""
    points = [*report.points, *(p for p in (report.unplaced, report.non_answers) if p.count)]
    columns: dict[str, list[Cell]] = {
        tr("Point"): [point.label for point in points],
        tr("Polarity"): [polarity_name(point.polarity) for point in report.points],
        tr("Count"): [point.count for point in points],
        tr("Share"): [point.count / report.respondents for point in points],
        tr("How sure"): [tr(STANDINGS[point.standing]) for point in report.points],
        tr("Estimate"): [point.estimate for point in points],
        tr("95% low"): [point.low for point in points],
        tr("95% high"): [point.high for point in points],
        tr("Copies"): [point.copies or None for point in points],
        tr("Mean rating"): [point.mean_rating for point in points],
    }
    names = list(columns)[:5] + [n for n in list(columns)[5:] if set(columns[n]) - {None}]
    padded = (columns[name] + [None] * (len(points) - len(columns[name])) for name in names)
    return Table(tr("Points"), names, list(zip(*padded, strict=True)), percent=[3])


def document_point_table(report: PointsReport) -> Table:
    """A row for each document, with 1 under each point that it makes and 0 under the others."""
    holders = [set(point.documents) for point in report.points]
    rows: list[tuple[Cell, ...]] = [
        (document, report.assignments[document], *(int(document in each) for each in holders))
        for document in report.documents
    ]
    columns = (tr("Document"), tr("Main point"), *map(_heading, report.points))
    return Table(tr("Documents by point"), columns, rows)


def crossed(report: PointsReport) -> Crossing:
    """Each point in each group. ▲ and ▼ mark the shares that differ from the rest beyond chance."""

    people = partial(respondents, writers=report.writers)
    members = [set(group.documents) for group in report.groups]
    within = [[tuple(filter(m.__contains__, p.documents)) for m in members] for p in report.points]
    counts = np.array([list(map(people, row)) for row in within]).reshape(len(within), len(members))
    totals = np.array(list(map(people, members)))
    # A test needs each respondent to be in one group.
    overlaps = totals.sum() > people(set[str]().union(*members))
    differs = np.zeros_like(counts) if overlaps else beyond_chance(counts, totals)
    cells = [
        [
            Share(each, int(counts[p, g]), int(totals[g]), int(differs[p, g]))
            for g, each in enumerate(row)
        ]
        for p, row in enumerate(within)
    ]
    rows: list[tuple[Cell, ...]] = [
        (
            titled(point.label, rough=is_rough_in_groups(point)),
            *(cell for share in row for cell in _cells(share)),
        )
        for point, row in zip(report.points, cells, strict=True)
    ]
    names = (name for group in report.groups for name in (group.label, "%", "±"))
    shares = range(2, 3 * len(members) + 1, 3)
    return Crossing(Table(tr("Points by group"), (tr("Point"), *names), rows, shares), cells)


def part_in_group(point: Point, group: str, share: Share) -> Point:
    within = set(share.documents)
    statements = tuple(each for each in point.statements if each.document in within)
    label, standing = f"{point.label} · {group}", standing_of(point.code)
    return Point(label, point.polarity, statements, share.count, standing=standing)


def is_rough_in_groups(point: Point) -> bool:
    """A check corrects the whole count alone. Within a group it is still the model's."""
    return standing_of(point.code) == "rough"


def _cells(share: Share) -> tuple[Cell, Cell, Cell]:
    mark = SIGNS_OF_DIFFERENCE[share.differs]
    return share.count, share.count / share.out_of if share.out_of else None, mark


def _heading(point: Point) -> str:
    return titled(point.label, rough=point.is_rough)
