"""A point as its examples describe it, and the sorting of remarks among several."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Column, Columns, Numbers
from yoten.meaning.rows import Vectors, normalised
from yoten.points.keeping import kept_columns, state_with
from yoten.points.space import Space
from yoten.work import Work, at_once

NOWHERE = -1
LOWEST_BAR = 0.1
HIGHEST_BAR = 0.42  # examples that are all alike must not shut out another wording
TWINS = 0.55  # the cosine of two centres that make the same point
_UNSTATED = 0.1  # taken from a remark that passes no judgement, where the point does
_STATED = 0.1  # and from a bare verdict, where the point is none
_CONTESTED = 0.4  # the share of the verdicts near a point that oppose it
_JUDGED = 0.4  # of a point's remarks; the rest may only tell what happened
_ONE_SIDED, _LEAST_STANCE = 0.5, 0.22
_MINORITY = 0.25  # of those who take a side; with more against them, the rest speak for no one
_FITS_A_STEP = 1 << 22  # which bounds the memory
_FEWEST_SEEDS = 8  # in a step, since each step reads every remark


class Seed(NamedTuple):
    centre: Vectors
    side: int  # 1 for praise, -1 for a complaint, 0 for neither
    bar: float  # the least fit that is counted

    def is_twin_of(self, other: "Seed") -> bool:
        return self.side * other.side >= 0 and float(self.centre @ other.centre) >= TWINS


class Sorting(NamedTuple):
    """Over remarks."""

    nearest: Numbers  # the seed that fits best
    fits: NDArray[np.float32]
    seeds: Numbers  # the same, or `NOWHERE` where it does not fit well enough

    def members(self, seed: int) -> Numbers:
        """The best first."""
        members = np.flatnonzero(self.seeds == seed)
        return members[np.argsort(-self.fits[members], kind="stable")]


def side_of(stances: NDArray[np.float32]) -> int:
    """Whether these remarks plainly praise or complain, on the whole."""
    judged = stances[stances != 0]
    if not len(judged) or len(judged) < _JUDGED * len(stances):
        return 0
    balance = float(np.sign(judged).mean())
    is_sided = abs(balance) >= _ONE_SIDED and abs(judged.mean()) >= _LEAST_STANCE
    return int(np.sign(balance)) * bool(is_sided)


def is_divided(leanings: NDArray[np.number]) -> bool:
    """Whether many of these remarks lean one way, and many the other."""
    up, down = np.count_nonzero(leanings > 0), np.count_nonzero(leanings < 0)
    is_taken_up = up + down >= _JUDGED * len(leanings)
    return bool(is_taken_up and min(up, down) >= max(_MINORITY * (up + down), 2))


def seed_of(examples: Vectors, side: int) -> Seed:
    """It reaches as far as its farthest example lies from the others."""
    total = examples.sum(axis=0)
    apart = (examples * normalised(total - examples)).sum(axis=1) + (len(examples) == 1)
    return Seed(normalised(total), side, float(np.clip(apart.min(), LOWEST_BAR, HIGHEST_BAR)))


def fits_of(space: Space, seeds: Sequence[Seed]) -> NDArray[np.float32]:
    """(remarks, seeds): a cosine, or below -1 where one praises and the other complains.

    "Took two hours" may be a complaint though it passes no judgement. But where most who speak
    of a thing praise it, what is merely said of it is no complaint.
    """
    stances, sides = space.remarks.stances, np.array([seed.side for seed in seeds], np.int8)
    fits = space.cosines(np.array([seed.centre for seed in seeds]))
    is_near, is_opposed = fits[stances != 0] >= HIGHEST_BAR, np.outer(stances, sides) < 0
    opposed = (is_near & is_opposed[stances != 0]).sum(axis=0) / (is_near.sum(axis=0) + 1)
    fits[stances == 0] -= (sides != 0) * (_UNSTATED + np.maximum(opposed - _CONTESTED, 0))
    fits[:, sides == 0] -= _STATED * np.abs(stances)[:, None]
    fits[is_opposed] -= 2
    return fits


def sort_remarks(space: Space, seeds: Sequence[Seed]) -> Sorting:
    nearest, best = np.full(len(space), NOWHERE), np.full(len(space), -np.inf, np.float32)
    step = max(_FITS_A_STEP // max(len(space), 1), _FEWEST_SEEDS)
    for first in range(0, len(seeds), step):
        fits = fits_of(space, seeds[first : first + step])
        better = fits.max(axis=1) > best
        nearest[better], best[better] = (
            first + fits[better].argmax(axis=1),
            fits[better].max(axis=1),
        )
    bars = np.array([*(seed.bar for seed in seeds), np.inf])
    return Sorting(nearest, best, np.where(best >= bars[nearest], nearest, NOWHERE))


def kept_or_sorted(space: Space, seeds: Sequence[Seed]) -> Work[Sorting]:
    def make() -> Columns:
        return {
            label: Column.whole(each)
            for label, each in sort_remarks(space, seeds)._asdict().items()
        }

    state = state_with(space.state, *(np.hstack(seed) for seed in seeds))
    made = yield from kept_columns(space.remarks.text, "sorting", state, lambda: at_once(make))
    return Sorting(*(made[label].values for label in Sorting._fields))
