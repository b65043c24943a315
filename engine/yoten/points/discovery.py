"""Finding the points of a text, each as a code that its examples describe."""

from functools import partial
from typing import NamedTuple

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.corpus.documents import digest
from yoten.meaning.rows import Vectors, normalised
from yoten.messages import tr
from yoten.opinions.statement import TONES
from yoten.points.codes import Code, unused_name
from yoten.points.grouping import natural_groups, so_many_groups
from yoten.points.keeping import kept, state_with
from yoten.points.labels import is_furniture, label_of
from yoten.points.seeds import (
    HIGHEST_BAR,
    LOWEST_BAR,
    NOWHERE,
    Seed,
    Sorting,
    is_divided,
    side_of,
    sort_remarks,
)
from yoten.points.space import Space
from yoten.project.encoding import decode, encode
from yoten.work import Progress, Work

MOST_GROUPED = 3_000  # remarks; the groups of a larger text are found in a sample
_MOST_EXAMPLES = 40
_LARGER_TEXTS = (12, 100)  # documents; from each on, it takes one more of them to make a point
_ROUNDS = 3
_ASIDES = 0.75  # of a group's remarks
_AS_ALIKE, _TWINS_BETWEEN = 0.78, (0.45, 0.62)
# A remark is counted if it fits about as well as remarks do in this text, and in its point.
_OF_THE_TEXT, _OF_ITS_POINT, _WELL = 0.64, 0.5, 0.75


class Found(NamedTuple):
    codes: tuple[Code, ...]
    floor: float  # the least fit that is counted in any point


def kept_or_discovered(space: Space, among: Numbers, count: int | None, seed: int) -> Work[Found]:
    make, text = partial(discover, space, among, count, seed), space.remarks.text
    if len(space) <= MOST_GROUPED:
        return make()
    scope = digest(" ".join(text.corpus.outline.ids), repr((count, seed)))
    state = state_with(space.state, among)
    return kept(text, scope, state, make, encode, lambda stored: decode(bytes(stored), Found))


def discover(space: Space, among: Numbers, count: int | None, seed: int) -> Work[Found]:
    """Find the points that the remarks `among` make: `count` broad ones, or all that there are."""
    sample = _sample(space, among, seed)
    vectors, stances = space[sample], space.remarks.stances[sample]
    if count is None:
        if space.remarks.text.kind.is_mostly_opinions:  # then even a long or mild one takes a side
            stances = np.sign(stances)
        groups = yield from natural_groups(vectors, stances, space.chance)
    else:
        groups = yield from so_many_groups(vectors, stances, space.chance, count, seed)
    members = [sample[groups == group] for group in np.unique(groups)]
    floor = space.chance
    if count is None:
        members, floor = yield from _refined(space, members)
    else:
        sorting = sort_remarks(space, [_seed(space, each) for each in members])
        members = [np.intersect1d(sorting.members(n), among) for n in range(len(members))]
    codes: list[Code] = []
    for done, each in enumerate(sorted(filter(len, members), key=len, reverse=True)):
        yield Progress(tr("Naming points"), done, len(members))
        codes.append(code_of(space, each, [code.name for code in codes]))
    return Found(tuple(codes), floor)


def code_of(space: Space, members: Numbers, taken: list[str]) -> Code:
    remarks, seed = space.remarks, _seed(space, members)
    members = _spaced(members, MOST_GROUPED)
    fits = space[members] @ seed.centre
    order = np.argsort(-fits, kind="stable")
    agrees = remarks.stances[members[order]] * seed.side >= 0
    ranked, fits = members[order][agrees], fits[order][agrees]
    return Code(
        unused_name(label_of(remarks, ranked, fits, seed.side), taken),
        quotations=tuple(remarks.quotes(_spaced(ranked, _MOST_EXAMPLES))),
        polarity=TONES[seed.side],
    )


def _sample(space: Space, among: Numbers, seed: int) -> Numbers:
    """Each wording once, so that a form letter is no one's only neighbour; and each side's share.

    A few complaints among much praise would otherwise be too thin to group.
    """
    remarks, random = space.remarks, np.random.default_rng(seed)
    among = among[remarks.is_voiced[among] & ~is_furniture(remarks, among)]
    among = np.unique(space.originals[among])
    if len(among) <= MOST_GROUPED:
        return among
    signs = np.sign(remarks.stances[among]).astype(np.int64) + 1
    urgency = random.random(len(among)) * np.sqrt(np.bincount(signs))[signs]
    return among[np.sort(np.argsort(urgency)[:MOST_GROUPED])]


def _refined(space: Space, members: list[Numbers]) -> Work[tuple[list[Numbers], float]]:
    """Sort every remark, keep those that fit well, and join the groups that say the same."""
    members = _shared(space, [np.flatnonzero(np.isin(space.originals, each)) for each in members])
    floor = space.chance
    for done in range(_ROUNDS):
        yield Progress(tr("Finding points"), done, _ROUNDS)
        if not (members := _without_twins(space, members)):
            break
        members = [half for each in members for half in _by_side(space, each)]
        sorting = sort_remarks(space, [_seed(space, each) for each in members])
        fits = sorting.fits[np.unique(space.originals[sorting.seeds != NOWHERE])]
        floor = max(min(_OF_THE_TEXT * float(np.quantile(fits, _WELL)), HIGHEST_BAR), space.chance)
        members = _shared(space, [_core(sorting, seed, floor) for seed in range(len(members))])
    return [each for each in members if not _only_sets_the_scene(space, each)], floor


def _by_side(space: Space, members: Numbers) -> list[Numbers]:
    """Those who find it dear and those who find it cheap make two points, however alike."""
    stances = space.remarks.stances
    if side_of(stances[members]) or not is_divided(stances[members]):
        return [members]
    halves = _shared(space, [members[side * stances[members] > 0] for side in (1, -1)])
    return halves if sum(bool(side_of(stances[half])) for half in halves) == 2 else [members]


def _only_sets_the_scene(space: Space, members: Numbers) -> bool:
    """ "We stayed two nights" is how a review begins, and not what its writer came to say."""
    remarks = space.remarks
    judges = remarks.stances != 0
    has_views = np.bincount(remarks.documents, judges)[remarks.documents[members]] > 0
    is_aside = has_views & ~judges[members]
    return bool(is_aside.mean() >= _ASIDES) and remarks.text.kind.is_mostly_opinions


def _shared(space: Space, members: list[Numbers]) -> list[Numbers]:
    fewest = 1 + sum(len(space.remarks.text.document_places) >= size for size in _LARGER_TEXTS)
    return [each for each in members if len(np.unique(space.remarks.documents[each])) >= fewest]


def _core(sorting: Sorting, seed: int, floor: float) -> Numbers:
    members = sorting.members(seed)
    fits = sorting.fits[members]
    well = np.quantile(fits, _WELL) if len(members) else 0
    core: Numbers = members[fits >= max(floor, _OF_ITS_POINT * well)]
    return core


def _without_twins(space: Space, members: list[Numbers]) -> list[Numbers]:
    """Join the two most alike, while they are nearly as like each other as their own remarks."""
    members, seeds = list(members), [_seed(space, each) for each in members]
    tightness = [_tightness(space, each) for each in members]
    while len(seeds) > 1:
        centres, sides = np.array([s.centre for s in seeds]), np.array([s.side for s in seeds])
        needed = np.clip(_AS_ALIKE * np.sqrt(np.outer(tightness, tightness)), *_TWINS_BETWEEN)
        margins = centres @ centres.T - np.maximum(needed, space.chance)
        margins = np.triu(margins * (np.outer(sides, sides) >= 0), 1)
        stays, gone = divmod(int(margins.argmax()), len(seeds))
        if margins[stays, gone] <= 0:
            break
        members[stays] = np.concatenate([members[stays], members.pop(gone)])
        seeds[stays], tightness[stays] = (
            _seed(space, members[stays]),
            _tightness(space, members[stays]),
        )
        del seeds[gone], tightness[gone]
    return members


def _tightness(space: Space, members: Numbers) -> float:
    """The mean cosine of its different wordings with their centre."""
    distinct = np.unique(space.originals[members])
    return float(np.linalg.norm(space.total(distinct))) / len(distinct)


def _seed(space: Space, members: Numbers) -> Seed:
    total: Vectors = space.total(members)
    return Seed(normalised(total), side_of(space.remarks.stances[members]), LOWEST_BAR)


def _spaced(ranked: Numbers, most: int) -> Numbers:
    """Evenly, with the first and the last."""
    places = np.linspace(0, len(ranked) - 1, min(most, len(ranked)))
    return ranked.take(places.round().astype(np.int64))
