"""The arrays that the sampler and its kernels share."""

from typing import NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from yoten.models.aligned import aligned_zeros, padded

BATCH = 32  # rows whose counts are held at once, and so the most tokens in a round

# In visiting order: each token's word, its row's slot in the batch, and its topic.
Tokens: TypeAlias = tuple[NDArray[np.uint32], NDArray[np.uint8], NDArray[np.uint16]]
Table: TypeAlias = NDArray[np.uint16 | np.uint32]


class Priors(NamedTuple):
    topics: int
    alpha: float
    beta: float
    all_betas: float  # Vβ


class Rounds(NamedTuple):
    starts: NDArray[np.int64]  # each round's first token, then the number of tokens
    blocks: NDArray[np.int64]  # likewise each block's first round; block = batch × parts + part
    parts: int  # of the vocabulary, one for each worker


class Counts(NamedTuple):
    by_word: Table  # n_kw: (features, padded topics)
    by_row: Table  # n_dk, for the current batch only: (BATCH, padded topics)
    sizes: NDArray[np.int32]  # n_k


class Scratch(NamedTuple):
    """One worker's random state, and its room for one round."""

    counter: NDArray[np.uint64]
    in_use: NDArray[np.float32]  # 1 for a topic, 0 for padding
    least_sizes: NDArray[np.int32]  # n_k without any of the round's tokens
    scales: NDArray[np.float32]  # 1 / (least n_k + Vβ)
    sums: NDArray[np.float32]  # each token's running sums of weights
    targets: NDArray[np.float32]  # where along its weights each token's draw falls
    trials: NDArray[np.float32]  # uniform numbers that accept or reject
    proposed: NDArray[np.uint32]

    @classmethod
    def of(cls, topics: int, random: np.random.Generator) -> Self:
        width = padded(topics)
        return cls(
            random.integers(2**64, size=1, dtype=np.uint64),
            (np.arange(width) < topics).astype(np.float32),
            aligned_zeros(np.int32, width),
            aligned_zeros(np.float32, width),
            aligned_zeros(np.float32, BATCH, width),
            aligned_zeros(np.float32, BATCH),
            aligned_zeros(np.float32, BATCH),
            aligned_zeros(np.uint32, BATCH),
        )
