"""One pass of constrained pLSI's E-step, with the sums that the M-step needs."""

import numpy as np
from numpy.typing import NDArray

from yoten.models.compiling import helper, lean_kernel
from yoten.models.rows import Rows

_MEAN_FIELD_ROUNDS = 2
_TINY = 1e-300


@helper
def _normalise(values: NDArray[np.float64]) -> None:
    total = _TINY
    for topic in range(len(values)):
        total += values[topic]
    for topic in range(len(values)):
        values[topic] /= total


@helper
def _feel_links(
    word: int,
    links: Rows,
    places: NDArray[np.int64],
    posterior: NDArray[np.float64],
    field: NDArray[np.float64],
) -> bool:
    """Sum link(w, w') · q(z | d, w') into `field`. Say whether the document holds any such w'."""
    starts, others, weights = links
    linked = False
    for topic in range(len(field)):
        field[topic] = 0
    for link in range(starts[word], starts[word + 1]):
        place = places[others[link]]
        if place >= 0:
            for topic in range(len(field)):
                field[topic] += weights[link] * posterior[place, topic]
            linked = True
    return linked


@helper
def _mean_field(
    words: NDArray[np.uint32],
    links: Rows,
    mixture: NDArray[np.float64],
    tempered: NDArray[np.float64],
    places: NDArray[np.int64],
    posterior: NDArray[np.float64],
    field: NDArray[np.float64],
) -> None:
    for place in range(len(words)):
        places[words[place]] = place
    for _ in range(_MEAN_FIELD_ROUNDS):
        for place in range(len(words)):
            word = words[place]
            if _feel_links(word, links, places, posterior, field):
                strongest = field[0]
                for topic in range(len(field)):
                    strongest = max(strongest, field[topic])
                for topic in range(len(field)):
                    pull = np.exp(field[topic] - strongest)
                    posterior[place, topic] = mixture[topic] * tempered[word, topic] * pull
                _normalise(posterior[place])
    for word in words:
        places[word] = -1


@lean_kernel
def expect(
    counts: Rows,
    first: int,
    stop: int,
    links: Rows,
    theta: NDArray[np.float64],
    phi: NDArray[np.float64],
    tempered: NDArray[np.float64],
    expected: NDArray[np.float64],
    places: NDArray[np.int64],
    posterior: NDArray[np.float64],
    field: NDArray[np.float64],
) -> float:
    """Update `theta` for documents `first` to `stop`, and add their counts to `expected`.

    Returns Σ n(d, w) · ln p(w | d) before the update. `phi`, `tempered` and `expected` are
    (words, topics), and the weights of `links` include γ. The rest is scratch: `places` (words,)
    is and stays -1, `posterior` is (longest document, topics) and `field` (topics,).
    """
    starts, all_words, all_amounts = counts
    likelihood = 0.0
    for document in range(first, stop):
        words = all_words[starts[document] : starts[document + 1]]
        amounts = all_amounts[starts[document] : starts[document + 1]]
        mixture = theta[document]
        for place in range(len(words)):
            word, probability = words[place], _TINY
            for topic in range(len(mixture)):
                probability += mixture[topic] * phi[word, topic]
                posterior[place, topic] = mixture[topic] * tempered[word, topic]
            _normalise(posterior[place])
            likelihood += amounts[place] * np.log(probability)
        if len(links[1]):
            _mean_field(words, links, mixture, tempered, places, posterior, field)
        for topic in range(len(mixture)):
            mixture[topic] = 1e-12  # so that no topic is ruled out for good
        for place in range(len(words)):
            for topic in range(len(mixture)):
                share = amounts[place] * posterior[place, topic]
                mixture[topic] += share
                expected[words[place], topic] += share
        _normalise(mixture)
    return likelihood
