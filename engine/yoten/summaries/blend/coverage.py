"""Coverage: the worth of a sentence's words and phrases, which falls as the summary uses them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.features import Features
from yoten.analysis.index import rarity
from yoten.analysis.text import Text
from yoten.summaries.blend.phrases import Phrases
from yoten.summaries.passages import document_sums

_BY_CONTENT = np.array([0.1, 0.8, 1.0])  # "of the", "the room", "room service"
_WORD = 0.1
_OWN_VOICE = 0.05  # what a sentence says alone is little evidence that it matters
_DAMPING = 0.85  # twice the mentions are not quite twice the worth
_SPREAD = 1 / 3  # favours what many documents share but not every sentence


@dataclass(frozen=True, eq=False)
class Concepts:
    """A text's words, then its phrases, as one set of columns."""

    held: sparse.csr_array  # (sentences, concepts), 0 or 1
    priors: NDArray[np.float64]
    first_phrase: int

    @classmethod
    def of(cls, text: Text, spoken: Features, phrases: Phrases) -> Self:
        held = sparse.hstack([spoken.counts, phrases.counts], format="csr")
        held.data[:] = 1
        sentences = np.bincount(held.indices, minlength=held.shape[1])
        documents = np.bincount(document_sums(text, held).indices, minlength=held.shape[1])
        words = np.full(len(text.words.names), _WORD)
        priors = (
            np.concatenate([words, _BY_CONTENT[phrases.content]])
            * (1 - (1 - _OWN_VOICE) / np.maximum(sentences, 1)) ** _DAMPING
            * (documents * rarity(sentences, len(text))) ** _SPREAD
        )
        return cls(held, priors, len(words))

    def weights(self, attention: NDArray[np.float64]) -> NDArray[np.float64]:
        """Weigh each concept by the attention that its sentences get."""
        weights: NDArray[np.float64] = self.priors * (attention @ self.held) ** _DAMPING
        return weights

    def worth(
        self, weights: NDArray[np.float64], chosen: Sequence[int] = (), kept: float = 1.0
    ) -> NDArray[np.float64]:
        """Sum each sentence's weights. A concept keeps the share `kept` each time it is used."""
        left = weights.copy()
        for sentence in chosen:
            left[self.of_sentence(sentence)] *= kept
        worth: NDArray[np.float64] = self.held @ left
        return worth

    def of_sentence(self, sentence: int) -> NDArray[np.int32]:
        first, end = self.held.indptr[sentence : sentence + 2]
        concepts: NDArray[np.int32] = self.held.indices[first:end]
        return concepts
