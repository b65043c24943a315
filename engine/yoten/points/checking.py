"""The random sample on which counts are checked, and what it says of one point."""

from collections.abc import Mapping, Sequence

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.corpus.outline import keys_of
from yoten.points.holdings import Holding, answered, decided
from yoten.points.intervals import Estimate, corrected_count

SAMPLE = 150
FEWEST_CHECKED = 20


def sample_order(ids: Sequence[str]) -> Numbers:
    """Order the documents at random, each by a hash of its own id.

    So a larger sample extends a smaller one, and a filter leaves a random sample of what is left.
    """
    return np.argsort(keys_of(f"sample {each}" for each in ids))


def checks_of(holding: Holding, order: Numbers) -> dict[int, bool]:
    """The saved checks, up to the first document of `order` that has none.

    Those after it are no random sample of this text, as when documents have been added since.
    """
    checks = decided(holding.space.remarks, holding.code.checks)
    gaps = (at for at, document in enumerate(order.tolist()) if document not in checks)
    return {document: checks[document] for document in order[: next(gaps, len(order))].tolist()}


def estimate_of(holding: Holding, checks: Mapping[int, bool]) -> Estimate | None:
    """None while too few are checked. `holding` must not yet have been corrected by `checks`."""
    remarks, code = holding.space.remarks, holding.code
    size = len(remarks.text.document_places)
    if len(checks) < min(FEWEST_CHECKED, size):
        return None
    counted, known = np.zeros((2, size), np.bool_)
    counted[holding.documents] = True
    rulings = (ruling for ruling in code.rulings if ruling.span is None)
    known[[*answered(remarks, code.answers), *decided(remarks, rulings)]] = True
    scores = remarks.best_by_document(holding.scores())
    sample, truth = np.array(list(checks)), np.array(list(checks.values()))
    return corrected_count(counted, scores, sample, truth, known)
