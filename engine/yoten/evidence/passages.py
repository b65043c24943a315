"""Which sentences belong together, so that one can borrow relevance from its neighbours."""

from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Mask, Numbers
from yoten.analysis.text import Text
from yoten.language.forms import Mark

Scores: TypeAlias = NDArray[np.float64]

_LONGEST = 12  # sentences in a passage
_SPREAD = 2.0  # sentences: the σ of the Gaussian
_REACH = 4
_ACROSS_LINES = 0.5  # of what would pass within a paragraph


@dataclass(frozen=True, eq=False)
class Passages:
    """Nothing passes the start of a document, a heading or an agenda line."""

    owners: Numbers  # each sentence's passage
    joins: Scores  # how firmly each sentence is joined to the one before, from 0 to 1

    @classmethod
    def of(cls, text: Text) -> Self:
        opens = text.marked(Mark.HEADING | Mark.AGENDA)
        opens[1:] |= np.diff(text.numbers) != 1
        opens[1:] |= np.diff(text.sentence_documents) != 0
        opens[0] = True
        firsts, sections = np.flatnonzero(opens), np.cumsum(opens) - 1
        sizes = np.diff(firsts, append=len(text))[sections]
        # A long section is cut into equal parts.
        parts = (np.arange(len(text)) - firsts[sections]) * -(-sizes // _LONGEST) // sizes
        owners = np.cumsum(opens | (np.diff(parts, prepend=0) > 0)) - 1
        joins = np.select([opens, text.marked(Mark.OPENS_LINE)], [0.0, _ACROSS_LINES], 1.0)
        return cls(owners, joins)

    def holding(self, sentences: Numbers) -> Mask:
        """Mark every sentence of the passages in which `sentences` are."""
        held = np.zeros(len(self.owners), np.bool_)
        held[self.owners[sentences]] = True
        return held[self.owners]

    def smoothed(self, scores: Scores) -> Scores:
        """Each sentence's weighted mean with its neighbours."""
        totals, weights, joined = scores.copy(), np.ones(len(scores)), np.ones(len(scores))
        for distance in range(1, min(_REACH + 1, len(scores))):
            joined = joined[:-1] * self.joins[distance:]  # each sentence to the one so far on
            weight = joined * np.exp(-0.5 * (distance / _SPREAD) ** 2)
            totals[distance:] += weight * scores[:-distance]
            totals[:-distance] += weight * scores[distance:]
            weights[distance:] += weight
            weights[:-distance] += weight
        return totals / weights
