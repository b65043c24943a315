"""Polarity that adapts: the lexicon's verdicts teach a model of this corpus, which then has a say.

Each statement gets a leaning, from its words, its vector and its document, and a bar that the
leaning must clear. The bar is higher for what reads as plain fact. No weights are shipped.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from yoten.corpus.documents import Language
from yoten.meaning.rows import Vectors
from yoten.opinions.examples import examples

ADAPTING_VERSION = "1"  # raise it whenever the code would give a statement another polarity

Values = NDArray[np.floating[Any]]
Rows = NDArray[np.integer[Any]]

_MOST_TAUGHT = 8_000  # statements; more change the model no further
_RIDGE = 8.0
_EXAMPLE_WEIGHT = 2.0
_UNJUDGED_WEIGHT = 0.5  # of a statement that only its document's other verdicts speak for
_VIEW_WEIGHT = 0.3  # the lexicon tells less well whether a statement judges than how
_ROUNDS = 2  # the second learns from the first's own verdicts

# What makes up a leaning.
_VERDICT = 1.5
_MEANING = 2.1
_DOCUMENT = 1.5
_CORPUS = 2.6
_MOST_CONTEXT = 0.5  # of those last two together

# What makes up a bar.
_BAR = 0.9
_AMONG_OTHERS = 0.12  # for each e-fold of the document's length, as long texts tell more
_VIEW = 1.8
_LOWEST_BAR = 0.2
# Where many statements judge, a document in which the lexicon finds nothing probably does too.
_UNHEARD = ((0.2, 0.3), (0.0, 0.35))  # by the share of statements with a plain verdict
# How factual the whole corpus reads: reviews and answers below 0.1, and encyclopedias above 0.18.
_FACTUAL = ((0.1, 0.18), (0.0, 2.2))

_REACH = 2  # a power of the cosine, so that a correction moves only statements much like it
_SLACK = 0.1


class Space(Protocol):
    """Vectors of length 1: a row for each statement, and then one for each of `examples()`."""

    def vectors(self, texts: Rows) -> Vectors: ...

    def cosines(self, vector: Vectors) -> Vectors: ...


@dataclass(frozen=True)
class Encoded:
    """A `Space` that holds every vector."""

    rows: Vectors

    def vectors(self, texts: Rows) -> Vectors:
        return self.rows[texts]

    def cosines(self, vector: Vectors) -> Vectors:
        cosines: Vectors = self.rows @ vector
        return cosines


def adapted_signs(
    space: Space,
    language: Language,
    scores: Values,
    documents: Rows,
    corrections: Sequence[tuple[int, int]],
) -> NDArray[np.int8]:
    """Return each statement's polarity, given the lexicon's score for it and its document.

    Each of `corrections` is a statement, with the sign that the user gave it.
    """
    verdicts, learner = scores.clip(-1, 1), _Learner(space, len(scores), language)
    leanings, bars = _leanings(learner, verdicts, documents), _bars(learner, verdicts, documents)
    if corrections:
        rows, signs = np.array(corrections).T
        # Vectors are blind to what is denied, so only statements read the same way are alike.
        alike = [learner.likeness(n) * (np.sign(scores) == np.sign(scores[n])) for n in rows]
        errors = signs * (bars[rows] + _VERDICT) - leanings[rows]
        among = np.array([each[rows] for each in alike]) + _SLACK * np.eye(len(rows))
        for each, weight in zip(alike, np.linalg.solve(among, errors), strict=True):
            leanings += weight * each
    return (np.sign(leanings) * (np.abs(leanings) > bars)).astype(np.int8)


def _leanings(learner: "_Learner", verdicts: Values, documents: Rows) -> Values:
    signs = np.array([each.sign for each in examples()], float)
    around = _of_others(verdicts, documents) / (_of_others(np.abs(verdicts), documents) + 1)
    taught = np.where(verdicts != 0, verdicts, _UNJUDGED_WEIGHT * around)
    weights = taught**2
    for _ in range(_ROUNDS):
        meanings = learner.learn(np.sign(taught), weights, signs, np.abs(signs))
        taught = (verdicts / 2 + meanings).clip(-1, 1)
        weights = np.abs(taught)
    return _in_context(_VERDICT * np.sign(verdicts) + _MEANING * meanings, verdicts, documents)


def _in_context(leanings: Values, verdicts: Values, documents: Rows) -> Values:
    """Lean a little the way that the rest of the document and the corpus do."""
    plain = verdicts[np.abs(verdicts) == 1]
    balance = plain.sum() / (len(plain) + 1)
    side, tilt = np.sign(balance), _CORPUS * abs(balance) ** 2.5
    around = _of_others(leanings.clip(-1, 1), documents) / np.bincount(documents)[documents]
    context = (_DOCUMENT * around + side * tilt).clip(-_MOST_CONTEXT, _MOST_CONTEXT)
    # Never against a verdict: the one complaint of a happy guest matters most.
    leanings = leanings + context * (context * verdicts >= 0)
    # The model knows only how statements differ, so among praise a fact seems to complain.
    against = np.where(verdicts == 0, np.minimum(-side * leanings, tilt).clip(0), 0)
    moved: Values = leanings + side * (against + tilt * (side * verdicts > 0))
    return moved


def _bars(learner: "_Learner", verdicts: Values, documents: Rows) -> Values:
    strengths, judges = np.abs(verdicts), np.array([abs(each.sign) for each in examples()], float)
    weights = np.full(len(verdicts), _VIEW_WEIGHT)
    is_unheard = np.bincount(documents, strengths)[documents] == 0
    bars: Values = (
        _BAR
        + _AMONG_OTHERS * np.log(np.bincount(documents)[documents])
        - _VIEW * learner.learn(strengths, weights, judges, np.ones(len(judges)))
        - is_unheard * np.interp(np.mean(strengths == 1), *_UNHEARD)
        + np.interp(-learner.offset(judges), *_FACTUAL)
    )
    return bars.clip(_LOWEST_BAR)


def _of_others(values: Values, documents: Rows) -> Values:
    """The sum over the rest of each statement's document."""
    others: Values = np.bincount(documents, values)[documents] - values
    return others


class _Learner:
    """Ridge regression on a sample of the statements, beside the examples.

    The corpus and each language's examples are centred apart, so that their differences in
    language and subject teach nothing.
    """

    def __init__(self, space: Space, size: int, language: Language) -> None:
        self._space, self._size = space, size
        self._sample = np.linspace(0, size - 1, min(size, _MOST_TAUGHT), dtype=int)
        own, given = space.vectors(self._sample), space.vectors(size + np.arange(len(examples())))
        self._centre = own.mean(axis=0)
        self._scale = _spread(own - self._centre)
        languages = np.array([each.language for each in examples()])
        centres = {name: given[languages == name].mean(axis=0) for name in set(languages)}
        given = given - np.array([centres[name] for name in languages])
        self._from_examples = (self._centre - centres[language]) / _spread(given)
        self._rows = np.vstack([(own - self._centre) / self._scale, given / _spread(given)])

    def learn(self, values: Values, weights: Values, given: Values, trust: Values) -> Values:
        """Predict how far each statement lies from the mean of `values`.

        `given` and `trust` are the examples' values and weights.
        """
        values, weights = values[self._sample], weights[self._sample]
        mean = values @ weights / (weights.sum() or 1)
        targets = np.append(values - mean, given - np.average(given, weights=trust))
        direction = _ridge(self._rows, targets, np.append(weights, _EXAMPLE_WEIGHT * trust))
        learnt: Values = (self._cosines(direction) - self._centre @ direction) / self._scale
        return learnt

    def offset(self, given: Values) -> float:
        """How far the corpus as a whole lies from the examples, by what they alone teach."""
        rows = self._rows[len(self._sample) :]
        trust = np.full(len(given), _EXAMPLE_WEIGHT)
        return float(self._from_examples @ _ridge(rows, given - given.mean(), trust))

    def likeness(self, statement: int) -> Values:
        """Of every statement to one, from 0 to 1."""
        centre = self._centre
        own = self._space.vectors(np.array([statement]))[0] - centre
        lengths = np.sqrt((1 - 2 * self._cosines(centre) + centre @ centre).clip(1e-6))
        cosines = (self._cosines(own) - centre @ own) / (lengths * lengths[statement])
        likeness: Values = cosines.clip(0, 1) ** _REACH
        return likeness

    def _cosines(self, vector: Vectors) -> Values:
        return self._space.cosines(vector)[: self._size]


def _spread(centred: Vectors) -> float:
    """The usual length of a row. Statements that hardly differ are not stretched to seem to."""
    return max(float(np.sqrt(np.mean(np.sum(centred**2, axis=1)))), 0.3)


def _ridge(rows: Vectors, targets: Values, weights: Values) -> Vectors:
    weighted = rows.T * weights.astype(np.float32)
    products = weighted @ rows + _RIDGE * np.eye(rows.shape[1])
    return np.linalg.solve(products, weighted @ targets).astype(np.float32)
