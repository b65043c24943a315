"""Topic share by category, rating or month."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus, Document
from yoten.corpus.fields import Field, fields_of, group_by
from yoten.messages import tr
from yoten.topics.report import Breakdown, GroupShares
from yoten.work import Progress, Work

_MOST_GROUPS = 20
_BANDS = 5  # for a number with more values than that


def breakdowns(text: Text, theta: NDArray[np.float64]) -> Work[tuple[Breakdown, ...]]:
    """Average `theta` (documents, topics) over the groups of every field that makes any."""
    corpus, has_topics = text.corpus, theta.sum(axis=1) > 0
    found = []
    for field in fields_of(corpus):
        yield Progress(tr("Describing topics"))
        is_identifier = field.kind == "category" and len(field.values) > max(
            field.documents / 2, _MOST_GROUPS
        )
        if is_identifier:
            continue
        groups = []
        for label, documents in _groups(corpus, field).items():
            numbers = np.array([text.document_numbers[each.id] for each in documents], np.int64)
            if len(counted := numbers[has_topics[numbers]]):
                shares = tuple(theta[counted].mean(axis=0).tolist())
                groups.append(GroupShares(label, len(counted), shares))
        if len(groups) > 1:
            found.append(Breakdown(field.name, field.kind == "date", tuple(groups)))
    return tuple(found)


def _groups(corpus: Corpus, field: Field) -> Mapping[str, Sequence[Document]]:
    groups = group_by(corpus, field.name)
    if field.kind == "date" or len(field.values) <= _MOST_GROUPS:
        return groups
    labels = [str(value) for value in field.values]
    if field.kind == "category":
        merged = {label: [label] for label in labels[: _MOST_GROUPS - 1]}
        merged[tr("(all others)")] = labels[_MOST_GROUPS - 1 :]
    else:
        sizes = np.array([len(groups[label]) for label in labels])
        bands = (np.cumsum(sizes) - sizes) * _BANDS // sizes.sum()
        runs = [
            run.tolist() for run in np.split(np.array(labels), np.flatnonzero(np.diff(bands)) + 1)
        ]
        merged = {" – ".join(dict.fromkeys((run[0], run[-1]))): run for run in runs}
    joined = {
        name: list({each.id: each for label in run for each in groups.pop(label)}.values())
        for name, run in merged.items()
    }
    return joined | groups  # what is left has no value
