"""What the sentences that may be quoted are about, for a reader to see what each one stands for."""

from collections.abc import Sequence

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.evidence.passages import Scores
from yoten.summaries.blend.coverage import Concepts
from yoten.summaries.method import FoundTopic

_WORDS = 8


def subjects_around(
    concepts: Concepts, weights: Scores, attention: Scores, anchors: Sequence[int]
) -> tuple[list[FoundTopic], Numbers]:
    """Group each sentence with the anchor whose words it shares most.

    Return the groups, the weightiest first, and each sentence's place among them, or -1.
    """
    if not anchors:
        return [], np.full(len(attention), -1)
    held = concepts.held[list(anchors)].toarray() * weights * concepts.is_word
    # A word that several anchors have, such as the query's, does not tell them apart.
    shared = concepts.held @ (held / np.maximum(np.count_nonzero(held, axis=0), 1) ** 2).T
    groups = np.where(shared.any(axis=1), shared.argmax(axis=1), -1)
    groups[list(anchors)] = np.arange(len(anchors))
    members = (groups == np.arange(len(anchors))[:, None]) * attention
    order = np.argsort(-members.sum(axis=1), kind="stable")
    said = members @ concepts.held
    own = said**2 / np.maximum(attention @ concepts.held, np.finfo(float).tiny)
    subjects = [
        FoundTopic(
            concepts.weightiest_words(own[group] * concepts.priors, _WORDS),
            float(members[group].sum() / (attention.sum() or 1)),
        )
        for group in order
    ]
    return subjects, np.where(groups < 0, -1, np.argsort(order)[groups])
