"""Which point a question asks about. Any wording of it, in any language, gets the same one."""

from dataclasses import replace

import numpy as np

from yoten.opinions.question import Polarity
from yoten.opinions.statement import SIGNS, TONES
from yoten.points.codes import Code, unused_name
from yoten.points.describing import closest_fit, describe_phrase, settled
from yoten.points.discovery import code_of
from yoten.points.holdings import Holding
from yoten.points.phrases import read_question
from yoten.points.seeds import Seed, fits_of, sort_remarks
from yoten.points.tally import Tally
from yoten.work import Work

_LEAST_FIT = 0.28  # of the remarks nearest to a question, for anyone to have said it
_AS_NEAR = 0.72  # as those remarks are, a point must be
_EACH_DOUBLING = 0.04  # added for a point's size, so that near wordings agree on the larger


def asked_point(tally: Tally, typed: str, polarity: Polarity | None = None) -> Work[Holding]:
    """Return one of the tally's points; or else a new one, which is empty if no one made it."""
    space, typed = tally.space, " ".join(typed.split())
    if named := tally.named(typed):
        return named
    phrase = read_question(space.remarks.text, typed)
    if polarity:
        phrase = phrase._replace(score=float(SIGNS[polarity]))
    asked = yield from describe_phrase(space, phrase)
    good = closest_fit(fits_of(space, [asked.seed])[np.unique(space.originals), 0])
    names = [each.code.name for each in tally.holdings]
    code = replace(Code.described(unused_name(phrase.text, names)), polarity=TONES[asked.seed.side])
    nothing = Holding(space, code, (asked.seed,), np.empty(0, np.int64))
    if good < _LEAST_FIT:
        return nothing
    near = {
        holding: fit + _EACH_DOUBLING * np.log2(len(holding.documents))
        for holding in tally.holdings
        if len(holding.documents) and (fit := _fit(holding, asked.seed)) >= _AS_NEAR * good
    }
    if near:
        return max(near, key=near.__getitem__)
    (seed,) = settled(space, [asked], tally.discovered.floor)
    if not len(members := sort_remarks(space, [seed]).members(0)):
        return nothing
    return (yield from tally.holding_of(code_of(space, members, names)))


def _fit(holding: Holding, asked: Seed) -> float:
    if asked.side * holding.side < 0:
        return -1.0
    fit = max((float(seed.centre @ asked.centre) for seed in holding.seeds), default=-1.0)
    return fit - 0.1 * (asked.side != 0 and holding.side == 0)
