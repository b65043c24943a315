"""The ranking of a baseline that reads neither the query nor what is already chosen."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.query import Query
from yoten.messages import tr
from yoten.summaries.method import Ranking
from yoten.work import Work, at_once


def fixed_ranking(
    name: str,
    scores: NDArray[np.float64],
    query: Query,
    convergence: Sequence[tuple[float, float]] = (),
) -> Work[Ranking]:
    notes = [tr("This method does not use the query.")] if query else []
    return at_once(lambda: Ranking(lambda _chosen: {name: scores}, notes, convergence))
