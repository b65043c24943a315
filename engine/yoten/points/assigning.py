"""Each document's main point."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from yoten.points.codes import Code
from yoten.points.describing import describe
from yoten.points.holdings import Holding, examples_among
from yoten.points.space import Space
from yoten.work import Work

_FULL_REMARK = 8  # content words; a longer one weighs no more
_SIDE = 0.1


def main_points(space: Space, documents: Mapping[Holding, Sequence[str]]) -> list[str | None]:
    """Of the points that count a document, the one of which it says most, and most plainly."""
    text = space.remarks.text
    best = np.full(len(text.documents), -np.inf)
    names: NDArray[np.object_] = np.full(len(text.documents), None)
    for holding, ids in documents.items():
        members = np.unique(space.remarks.of_statements[holding.statements])
        fits = np.ones(len(members))
        if holding.seeds:
            centres = np.array([seed.centre for seed in holding.seeds])
            fits = (space.weights[members] @ (space.table @ centres.T)).max(axis=1)
        weights = _sizes(space)[members] * fits
        said = np.bincount(space.remarks.documents[members], weights, len(best)).astype(float)
        said[examples_among(space.remarks, holding.code)] = np.inf
        own = np.array([text.document_numbers[each] for each in ids], np.int64)
        better = own[said[own] > best[own]]
        best[better], names[better] = said[better], holding.code.name
    return list(names)


def nearest_codes(
    space: Space, holdings: Sequence[Holding], mains: Sequence[str | None]
) -> Work[list[str | None]]:
    """Give a document that is counted in no code the nearest, unless it says nothing."""
    remarks, sizes = space.remarks, _sizes(space)
    best = np.full(len(mains), -np.inf)
    names: NDArray[np.object_] = np.array(mains, object)
    says = np.bincount(remarks.documents, remarks.is_voiced, len(mains)) > 0
    is_open = says & np.array([main is None for main in mains])
    for holding in holdings:
        seeds = list(holding.seeds)
        if not seeds and (named := (yield from describe(space, Code.described(holding.code.name)))):
            seeds = [named.seed]
        for seed in seeds:
            fits = space.cosines(seed.centre) + _SIDE * seed.side * np.sign(remarks.stances)
            said = np.bincount(remarks.documents, sizes * fits, len(mains))
            better = is_open & (said > best)
            best[better], names[better] = said[better], holding.code.name
    return list(names)


def _sizes(space: Space) -> NDArray[np.float64]:
    return np.sqrt(np.clip(space.remarks.words.lengths, 1, _FULL_REMARK))
