"""What any way of searching gives: named parts of each document's score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.text import Text
from yoten.corpus.documents import Quotation
from yoten.messages import later
from yoten.topics.description import best_sentence

# Saved runs hold these keys.
PARTS = {
    "match": later("Words and meaning"),
    "keywords": later("Keywords"),
    "meaning": later("Meaning"),
    "negation": later("Negation"),
    "topics": later("Topics"),
    "opinion": later("Opinion"),
}


@dataclass(frozen=True, eq=False)
class Scores:
    """A document's score is the sum of its parts. With no parts, nothing could be searched for."""

    parts: Mapping[str, NDArray[np.float64]] = field(default_factory=dict)  # under `PARTS`' keys
    sentences: NDArray[np.float64] = field(default_factory=lambda: np.zeros(0))  # which to quote
    on_subject: NDArray[np.bool_] | None = None  # the documents that bear on it, if known
    notes: Sequence[str] = ()
    runs_on: NDArray[np.bool_] | None = None  # the sentences to quote together with the next

    @property
    def total(self) -> NDArray[np.float64]:
        return np.asarray(np.sum(list(self.parts.values()), axis=0))

    def quote(self, text: Text, document: int) -> Quotation:
        first = best_sentence(text, document, self.sentences)
        last = first + int(self.runs_on is not None and self.runs_on[first])
        return text.documents[document].quote(text.span(first).start, text.span(last).end)
