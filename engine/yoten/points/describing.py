"""From a code's name and examples to its seed."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yoten.corpus.documents import REMOVED, Quotation
from yoten.meaning.rows import Vectors, normalised
from yoten.opinions.statement import SIGNS
from yoten.points.codes import Code
from yoten.points.phrases import Phrase, read_phrases
from yoten.points.remarks import stance_of
from yoten.points.seeds import Seed, fits_of, seed_of, side_of
from yoten.points.space import Space
from yoten.work import Work

_ENOUGH_EXAMPLES = 12  # to need no help from the text
_ROUNDS = 3
_CLOSEST = 5  # remarks, whose mean fit is what a good one is
_GOOD_ENOUGH = 0.62  # a remark in the very same words must not shut out the others
_NEAR, _REACH = 0.6, 0.62  # as shares of that: to move a seed, and to be counted in it
_OWN_WEIGHT = 0.7  # of a name alone, beside the remarks that are near it


class Description(NamedTuple):
    seed: Seed
    examples: int  # how many it rests on
    is_typed: bool  # and so may be worded unlike the text


def describe(space: Space, code: Code) -> Work[Description | None]:
    """None where it has no examples. One whose quotations were all removed goes by its name."""
    quotations = [each for each in code.quotations if each.text != REMOVED]
    typed = code.examples or ((code.name,) if code.quotations and not quotations else ())
    if not typed and not quotations:
        return None
    given = [*(Quotation("", 0, 0, example, "") for example in typed), *quotations]
    vectors, stances = yield from vectors_of(space, given)
    side = side_of(stances) if code.polarity is None else SIGNS[code.polarity]
    return Description(seed_of(vectors, side), len(vectors), bool(typed))


def describe_phrase(space: Space, phrase: Phrase) -> Work[Description]:
    vectors = yield from space.placed([phrase])
    return Description(seed_of(vectors, int(np.sign(phrase.score))), 1, True)


def vectors_of(
    space: Space, quotations: Sequence[Quotation]
) -> Work[tuple[Vectors, NDArray[np.float32]]]:
    """Their vectors and stances. One that is not in this text is read on its own."""
    remarks = space.remarks
    places = remarks.at(quotations)
    here = np.array([place is not None for place in places], np.bool_)
    known = [place for place in places if place is not None]
    vectors = np.zeros((len(places), space.table.shape[1]), np.float32)
    stances = np.zeros(len(places), np.float32)
    vectors[here], stances[here] = space[known], remarks.stances[known]
    if not here.all():
        phrases = read_phrases(remarks.text, [q.text for q in compress(quotations, ~here)])
        vectors[~here] = yield from space.placed(phrases)
        sizes = np.array([len(phrase.words) for phrase in phrases])
        stances[~here] = stance_of(np.array([phrase.score for phrase in phrases]), sizes)
    return vectors, stances


def settled(space: Space, descriptions: Sequence[Description], floor: float) -> list[Seed]:
    """Move each seed that has few examples toward the remarks that are nearest to it.

    So it takes on the text's own wording and language. It never counts a fit below `floor`.
    """
    seeds = [each.seed for each in descriptions]
    loose = [n for n, d in enumerate(descriptions) if d.is_typed and d.examples < _ENOUGH_EXAMPLES]
    if not loose:
        return seeds
    distinct = np.unique(space.originals)
    for _ in range(_ROUNDS):
        fits = fits_of(space, seeds)[distinct]
        nearest = fits.argmax(axis=1)
        for number in loose:
            own, given = fits[nearest == number, number], descriptions[number]
            good = closest_fit(own)
            near = distinct[nearest == number][own >= max(_NEAR * good, floor * _REACH)]
            weight = _OWN_WEIGHT * given.examples**0.5
            centre = normalised(weight * given.seed.centre + normalised(space.total(near)))
            seeds[number] = Seed(centre, given.seed.side, max(floor, _REACH * good))
    return seeds


def closest_fit(fits: NDArray[np.float32]) -> float:
    """How well the best few fit, leaving out those that fall far short of the very best."""
    best = np.sort(fits)[-_CLOSEST:]
    if not len(best) or best[-1] <= 0:
        return 0.0
    return min(float(best[best >= best[-1] / 2].mean()), _GOOD_ENOUGH)
