"""How a subject, once named, carries over to the sentences around it."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.text import Text
from yoten.messages import later

BESIDE_ANSWER = later("Beside the likeliest answer")

# A subject is carried on for longer than it is led up to.
_OFFSETS = np.arange(-4, 16)
_CARRIED = np.where(_OFFSETS < 0, 0.55, 0.85) ** np.abs(_OFFSETS)
_SLIM_CHANCE = 0.01


def carried(text: Text, scores: sparse.csr_array) -> sparse.csr_array:
    """Add to each of (rows, sentences) `scores` a share of those near it in the same document."""
    hits = scores.tocoo()
    reached = hits.col[:, None] + _OFFSETS
    documents = text.sentence_documents[hits.col]
    first, end = (text.first_sentences[documents + n, None] for n in (0, 1))
    hit, step = np.nonzero((first <= reached) & (reached < end))
    places = (hits.row[hit], reached[hit, step])
    return sparse.csr_array((hits.data[hit] * _CARRIED[step], places), shape=hits.shape)


def beside_answers(text: Text, chances: NDArray[np.float64]) -> NDArray[np.float64]:
    """From each sentence's chance of being an answer, to its nearness to one, from 0 to 1.

    What follows an answer explains it, often in other words. The chances are squared, so that
    this counts only where one answer stands out.
    """
    sure = sparse.csr_array(np.where(chances > _SLIM_CHANCE, chances**2, 0)[None])
    nearness: NDArray[np.float64] = np.minimum(carried(text, sure).toarray()[0], 1)
    return nearness


def document_sums(text: Text, counts: sparse.csr_array) -> sparse.csr_array:
    """Sum (sentences, features) `counts` over each document."""
    sentences = np.arange(len(text), dtype=np.int32)
    members = (np.ones_like(sentences), sentences, text.first_sentences.astype(np.int32))
    return sparse.csr_array(members) @ counts
