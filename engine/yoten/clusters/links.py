"""Links between words: learnt from a reference corpus, or given as weighted pairs."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.features import Features
from yoten.analysis.text import Text
from yoten.messages import InputError, tr
from yoten.work import Progress, Work

_SIGNIFICANT = 10.83  # χ² at p = 0.001
_LEAST_TOGETHER = 3  # sentences
_LINKS_PER_WORD = 10
_PAIRS_PER_STEP = 1_000_000
_LINKS_PER_STEP = 500


@dataclass(frozen=True)
class Link:
    """Two words as typed. A weight of 1 is a must-link, and -1 a cannot-link."""

    first: str
    second: str
    weight: float = 1.0

    def __str__(self) -> str:
        return f"{self.first} – {self.second} ({self.weight:+g})"

    def __post_init__(self) -> None:
        if not -1 <= self.weight <= 1:
            raise InputError("A link's weight must be from -1 to 1, not {x}.", x=self.weight)


def no_links(words: int) -> sparse.csr_array:
    return sparse.csr_array((words, words))


def learn_links(reference: Features, names: Sequence[str]) -> Work[sparse.csr_array]:
    """Link each of `names` to those that share the most sentences of `reference` beyond chance.

    A link weighs √(χ² / N), which is the correlation of the two words' presence.
    """
    shared = np.array([n for n, name in enumerate(names) if name in reference.index], np.int64)
    presence = (reference.counts[:, reference.known(names)] > 0).astype(np.float32)
    by_word, sentences = presence.T.tocsr(), len(reference)
    holders = np.diff(by_word.indptr).astype(np.float64)
    # Words go in blocks of about equal work, so that the whole co-occurrence matrix never exists.
    work = np.cumsum(by_word @ np.diff(presence.indptr).astype(np.float64))
    cuts = np.flatnonzero(np.diff(work // _PAIRS_PER_STEP)) + 1
    found = []
    for block in np.split(np.arange(len(shared)), cuts):
        pairs = (by_word[block] @ presence).tocoo()
        frequent = (pairs.data >= _LEAST_TOGETHER) & (block[pairs.row] != pairs.col)
        first, second = block[pairs.row[frequent]], pairs.col[frequent]
        together = pairs.data[frequent].astype(np.float64)
        weights = _correlation(together, holders[first], holders[second], sentences)
        kept = _strongest(first, weights, np.sqrt(_SIGNIFICANT / max(sentences, 1)))
        found.append((weights[kept], shared[first[kept]], shared[second[kept]]))
        yield Progress(tr("Learning links"), int(block.max(initial=0)), len(shared))
    weights, first, second = map(np.concatenate, zip(*found, strict=True))
    links = sparse.csr_array((weights, (first, second)), shape=(len(names), len(names)))
    return links.maximum(links.T)


def place_links(links: Sequence[Link], text: Text) -> Work[tuple[sparse.csr_array, list[Link]]]:
    """Return `links` as a matrix over the words of `text`, and those that join no two of them.

    Words are read as the text's are: "Rooms" is "room". A repeated pair takes its last weight.
    """
    index = text.words.index

    @functools.cache
    def number_of(typed: str) -> int | None:
        if typed in index:
            return index[typed]
        words = text.words_in(typed)
        return index.get(words[0]) if len(words) == 1 else None

    weights: dict[tuple[int, int], float] = {}
    unplaced = []
    for done, link in enumerate(links):
        first, second = number_of(link.first), number_of(link.second)
        if first is None or second is None or first == second:
            unplaced.append(link)
        else:
            weights[first, second] = weights[second, first] = link.weight
        if done % _LINKS_PER_STEP == 0:
            yield Progress(tr("Reading links"), done, len(links))
    places = np.array(list(weights), np.int64).reshape(-1, 2).T
    matrix = sparse.csr_array((list(weights.values()), tuple(places)), shape=(len(index),) * 2)
    return matrix, unplaced


def overlaid(under: sparse.csr_array, over: sparse.csr_array) -> sparse.csr_array:
    """Where both link a pair, `over` decides."""
    return under - under.multiply(over != 0) + over


def _correlation(
    together: NDArray[np.float64], first: NDArray[np.float64], second: NDArray[np.float64], n: int
) -> NDArray[np.float64]:
    variance = first * (n - first) * second * (n - second)
    return (n * together - first * second) / np.sqrt(np.maximum(variance, 1))


def _strongest(
    words: NDArray[np.int64], weights: NDArray[np.float64], least: float
) -> NDArray[np.int64]:
    """Return the places of each word's heaviest links."""
    order = np.flatnonzero(weights >= least)
    order = order[np.lexsort((-weights[order], words[order]))]
    ranks = np.arange(len(order)) - np.searchsorted(words[order], words[order])
    return order[ranks < _LINKS_PER_WORD]
