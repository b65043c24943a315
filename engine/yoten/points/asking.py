"""Which point a question asks about. Any wording of it, in any language, gets the same one."""

from dataclasses import replace

import numpy as np

from yoten.analysis.columns import Mask
from yoten.opinions.question import Polarity
from yoten.opinions.statement import SIGNS, TONES
from yoten.points.codes import Code, unused_name
from yoten.points.describing import closest_fit, describe_phrase, settled
from yoten.points.discovery import code_of
from yoten.points.holdings import Holding
from yoten.points.phrases import Phrase, read_question
from yoten.points.seeds import Seed, fits_of, sort_remarks
from yoten.points.space import Space
from yoten.points.tally import Tally
from yoten.work import Work

_LEAST_FIT = 0.28  # of the remarks nearest to a question, for anyone to have said it
_AS_NEAR = 0.7  # as those remarks are, a point must be
_EACH_DOUBLING = 0.04  # added for a point's size, so that near wordings agree on the larger
_SAME_SUBJECT = 0.42  # the cosine of two words
_SOME, _MANY = 0.12, 0.3  # of a point's remarks
_SAME_KIND = 0.2  # added where many have the question's kind of opinion word
_NO_SIDE = 0.1  # taken from a point that neither praises nor complains, where the question does


def asked_point(tally: Tally, typed: str, polarity: Polarity | None = None) -> Work[Holding]:
    """Return one of the tally's points; or else a new one, which is empty if no one made it."""
    space, typed = tally.space, " ".join(typed.split())
    if named := tally.named(typed):
        return named
    phrase = read_question(space.remarks.text, typed)
    if polarity:
        phrase = phrase._replace(score=float(SIGNS[polarity]))
    asked = yield from describe_phrase(space, phrase)
    on_subject = yield from _on_subject(space, phrase)
    distinct = np.unique(space.originals[on_subject])
    good = closest_fit(fits_of(space, [asked.seed])[distinct, 0])
    names = [each.code.name for each in tally.holdings]
    code = replace(Code.described(unused_name(phrase.text, names)), polarity=TONES[asked.seed.side])
    nothing = Holding(space, code, (asked.seed,), np.empty(0, np.int64))
    if good < _LEAST_FIT:
        return nothing
    kinds = space.remarks.qualities
    of_its_kind = kinds.per_row(kinds.among(phrase.qualities)) > 0
    near = {}
    for holding in tally.holdings:
        members = holding.remarks
        if len(members) and on_subject[members].mean() >= _SOME:
            fit = _fit(holding, asked.seed) + _SAME_KIND * (of_its_kind[members].mean() >= _MANY)
            if fit >= _AS_NEAR * good:
                near[holding] = fit + _EACH_DOUBLING * np.log2(len(members))
    if near:
        return max(near, key=near.__getitem__)
    (seed,) = settled(space, [asked], tally.discovered.floor)
    members = sort_remarks(space, [seed]).members(0)
    members = members[on_subject[members] & (of_its_kind[members] | (not phrase.qualities))]
    if not len(members):
        return nothing
    return (yield from tally.holding_of(code_of(space, members, names)))


def _on_subject(space: Space, phrase: Phrase) -> Work[Mask]:
    """All complaints are somewhat alike, so a verdict's subject must be there, in some language."""
    if not (phrase.score and phrase.about):
        return np.ones(len(space), np.bool_)
    found = np.zeros(len(space), np.bool_)
    for word in phrase.about:
        found |= (yield from space.likeness(word, phrase.language)) >= _SAME_SUBJECT
    return found


def _fit(holding: Holding, asked: Seed) -> float:
    leanings = asked.side * holding.space.remarks.stances[holding.remarks]
    is_unlike = (leanings < 0).mean() > _SOME or (leanings > 0).mean() < _SOME
    if asked.side * holding.side < 0 or (asked.side and not holding.side and is_unlike):
        return -1.0
    fit = max((float(seed.centre @ asked.centre) for seed in holding.seeds), default=-1.0)
    return fit - _NO_SIDE * (asked.side != 0 and holding.side == 0)
