"""Identical and near-identical answers, such as form letters."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.columns import Numbers
from yoten.analysis.text import Text
from yoten.language.tokens import Tag

_SHORTEST_LETTER = 12  # tokens; a shorter answer is a copy only if it is the same throughout
_SHINGLE = 3  # tokens
_BANDS, _ROWS = 12, 3  # two texts that share 70% of their shingles meet in a band 99% of the time
_SHARED = 0.6  # of the hashes, which estimates the share of shingles
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def originals_of(text: Text) -> Numbers:
    """For each document, the first that it is a copy of: itself, unless there is another.

    Width, case and punctuation never matter. A long answer may also differ in a greeting, a name
    or a sentence, as MinHash (Broder, 1997) estimates, but not in how much it denies.
    """
    from scipy.sparse.csgraph import connected_components

    tokens = text.written
    words = tokens.lemmas.only(tokens.tags != Tag.PUNCTUATION).grouped(text.first_sentences)
    size, places = len(words), np.arange(len(words.ids))
    owners, worded = np.arange(size).repeat(words.lengths), np.flatnonzero(words.lengths)
    if not len(worded):
        return np.arange(size)
    ids = words.ids.astype(np.uint64) + np.uint64(1)
    positions = (places - words.starts[owners]).astype(np.uint64)
    wholes = np.add.reduceat(_mixed(_mixed(ids) + positions), words.starts[worded])
    pairs = [(worded, worded[_firsts(wholes)])]

    shingles = ids
    for shift in range(1, _SHINGLE):
        within = places + shift < words.starts[owners + 1]
        shingles = _mixed(shingles) + np.roll(ids, -shift) * within
    is_long = words.lengths[worded] >= _SHORTEST_LETTER
    letters, hashes = worded[is_long], np.empty((_BANDS * _ROWS, is_long.sum()), np.uint64)
    for row in hashes:
        shingles = _mixed(shingles)
        row[:] = np.minimum.reduceat(shingles, words.starts[worded])[is_long]
    denials = np.bincount(text.sentence_documents, text.negations, size)[letters]
    for band in hashes.reshape(_BANDS, _ROWS, -1):
        firsts = _firsts(band.sum(axis=0) + denials.astype(np.uint64))
        others = np.flatnonzero(firsts != np.arange(len(firsts)))
        alike = others[(hashes[:, others] == hashes[:, firsts[others]]).mean(axis=0) >= _SHARED]
        pairs.append((letters[alike], letters[firsts[alike]]))
    copies, sources = np.concatenate(pairs, axis=1)
    links = sparse.coo_array((np.ones(len(copies)), (copies, sources)), shape=(size, size))
    return _firsts(connected_components(links, directed=False)[1])


def _mixed(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    values = values * _MIXER
    return values ^ (values >> np.uint64(29))


def _firsts(values: Numbers) -> Numbers:
    """The place of the first value that equals each."""
    _, firsts, places = np.unique(values, return_index=True, return_inverse=True)
    return firsts[places]
