"""Means and their uncertainty, where every task is run with every seed."""

import math
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Grid: TypeAlias = NDArray[np.float64]  # (tasks, seeds); one column where the seed plays no part

_RISK = 0.05
_ROUNDING = 1e-12


@dataclass(frozen=True)
class Estimate:
    """A mean with its 95% interval. A single score has no interval."""

    mean: float
    low: float | None = None
    high: float | None = None


def estimate(scores: Grid, most: float | None = None) -> Estimate:
    """The interval is cut to what a score can be: from 0 to `most`."""
    mean = float(scores.mean())
    if (margin := _margin(scores, _RISK)) is None:
        return Estimate(mean)
    return Estimate(mean, max(mean - margin, 0.0), min(mean + margin, most or math.inf))


def differ(first: Grid, second: Grid, comparisons: int = 1) -> bool | None:
    """Whether the means differ by more than noise, task by task. None if that cannot be told.

    The more `comparisons` are made, the more each must show (Bonferroni).
    """
    gaps = first - second
    if (margin := _margin(gaps, _RISK / comparisons)) is None:
        return None
    return abs(float(gaps.mean())) > margin + _ROUNDING


def _margin(scores: Grid, risk: float) -> float | None:
    """Half of Student's interval, with tasks and seeds as crossed random effects.

    Seeds of one task are no new tasks: pooling them would make the interval far too narrow.
    """
    from scipy.special import stdtrit

    tasks, seeds = scores.shape
    by_task, by_seed = scores.mean(axis=1), scores.mean(axis=0)
    parts: list[tuple[float, int]] = []  # of the mean's variance, each with its degrees of freedom
    if tasks > 1:
        parts.append((by_task.var(ddof=1) / tasks, tasks - 1))
    if seeds > 1:
        # What a seed does differently on each task is already in the part above.
        residuals = scores - by_task[:, None] - by_seed + scores.mean()
        counted = (residuals**2).sum() / max((tasks - 1) * (seeds - 1), 1) / tasks
        parts.append((max(by_seed.var(ddof=1) - counted, 0.0) / seeds, seeds - 1))
    if not parts:
        return None
    if (variance := sum(part for part, _ in parts)) < _ROUNDING**2:
        return 0.0
    freedom = variance**2 / sum(part**2 / degrees for part, degrees in parts)  # Satterthwaite
    return float(stdtrit(freedom, 1 - risk / 2)) * math.sqrt(variance)
