"""Learning a point from yes and no, by logistic regression on the remarks' vectors."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Numbers
from yoten.meaning.rows import Vectors
from yoten.points.space import Space

_SIDE = 0.3  # the length of the two features for praise and for complaint
_FREEDOM = 3.0  # the inverse of the penalty on the weights
_NEWTON_STEPS = 7
# What was believed before any answer weighs as much as this many answers.
_BELIEVED, _DISBELIEVED = 2.0, 12.0
_MOST_BELIEVED, _MOST_DISBELIEVED, _MOST_DENIED = 12, 150, 240  # remarks
_FAR = 0.6  # the share of remarks that are taken not to make the point
_LIKELIEST_FIRST = 5  # answers of yes, before the doubtful are asked about


class Examples(NamedTuple):
    vectors: Vectors
    stances: NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Belief:
    """A point before it is taught, and the answers that came with it from other documents."""

    fits: NDArray[np.float32]  # of every remark
    elsewhere: Examples
    belongs_elsewhere: NDArray[np.bool_]


def learn(space: Space, belief: Belief, answers: Sequence[tuple[int, bool]]) -> NDArray[np.float32]:
    """Return each remark's log odds of making the point, given `answers` about documents.

    No clears all of a document's remarks. Yes does not say which one makes the point, so the
    likeliest is taken, and then taken again by what was learnt.
    """
    documents = space.remarks.documents
    accepted = np.flatnonzero(np.isin(documents, [each for each, belongs in answers if belongs]))
    denied = np.flatnonzero(np.isin(documents, [each for each, belongs in answers if not belongs]))
    denied = denied[np.argsort(-belief.fits[denied], kind="stable")[:_MOST_DENIED]]
    believed, disbelieved = _presumed(belief.fits, np.concatenate([accepted, denied]))
    odds, chosen = belief.fits, None
    for _ in range(2):
        likeliest = accepted[likeliest_of_each(documents[accepted], odds[accepted])]
        if chosen is not None and set(chosen) == set(likeliest):
            break
        groups = (chosen := likeliest, believed, denied, disbelieved)
        rows, sizes = np.concatenate(groups), [len(each) for each in groups]
        features = np.vstack(
            [
                _features(Examples(space[rows], space.remarks.stances[rows])),
                _features(belief.elsewhere),
            ]
        )
        belongs = np.append(np.repeat([True, True, False, False], sizes), belief.belongs_elsewhere)
        each = [1, _BELIEVED / max(sizes[1], 1), 1, _DISBELIEVED / max(sizes[3], 1)]
        weights = np.append(np.repeat(each, sizes), np.ones(len(belief.belongs_elsewhere)))
        odds = _scored(space, _regression(features, belongs, _balanced(weights, belongs)))
    return odds


def most_needed(odds: NDArray[np.float32], accepted: int) -> Numbers:
    """Order documents: the likeliest until a few are accepted, then the most doubtful."""
    return np.argsort(-odds if accepted < _LIKELIEST_FIRST else np.abs(odds), kind="stable")


def likeliest_of_each(documents: Numbers, scores: NDArray[np.floating]) -> Numbers:
    """Return the place of each document's highest score, the highest first."""
    order = np.argsort(-scores, kind="stable")
    return order[np.sort(np.unique(documents[order], return_index=True)[1])]


def _presumed(fits: NDArray[np.float32], judged: Numbers) -> tuple[Numbers, Numbers]:
    """The nearest remarks, and some of the far ones, of those that no answer speaks of."""
    order = np.argsort(-fits)
    nearest, far = order[:_MOST_BELIEVED], order[round(len(order) * (1 - _FAR)) :]
    nearest = nearest[fits[nearest] >= 0.8 * fits[nearest[0]]]
    far = far[:: max(len(far) // _MOST_DISBELIEVED, 1)]
    return nearest[~np.isin(nearest, judged)], far[~np.isin(far, [*judged, *nearest])]


def _sides(stances: NDArray[np.float32]) -> NDArray[np.float32]:
    sides = np.column_stack([_SIDE * (stances > 0), _SIDE * (stances < 0), np.ones(len(stances))])
    return sides.astype(np.float32)


def _features(examples: Examples) -> NDArray[np.float32]:
    return np.hstack([examples.vectors, _sides(examples.stances)])


def _scored(space: Space, weights: NDArray[np.float32]) -> NDArray[np.float32]:
    sides = _sides(space.remarks.stances)
    by_meaning, by_side = np.split(weights, [-sides.shape[1]])
    odds: NDArray[np.float32] = space.cosines(by_meaning) + sides @ by_side
    return odds


def _balanced(weights: NDArray[np.float64], belongs: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Yes and no weigh the same in all."""
    totals = np.bincount(belongs, weights, 2)
    balanced: NDArray[np.float64] = weights * weights.sum() / 2 / totals[belongs.astype(int)]
    return balanced


def _regression(
    features: NDArray[np.float32], belongs: NDArray[np.bool_], weights: NDArray[np.float64]
) -> NDArray[np.float32]:
    """Newton's method in the dual, since there are fewer examples than dimensions."""
    kernel = _FREEDOM * (features @ features.T).astype(np.float64)
    shares = np.zeros(len(belongs))
    for _ in range(_NEWTON_STEPS):
        odds = kernel @ shares
        chances = (1 + np.tanh(odds / 2)) / 2
        curvature = weights * chances * (1 - chances)
        target = curvature * odds + weights * (belongs - chances)
        shares = np.linalg.solve(np.eye(len(shares)) + curvature[:, None] * kernel, target)
    return (_FREEDOM * shares @ features).astype(np.float32)
