"""An answer under its survey's question: "Parking" complains, if it was asked what to improve."""

from collections.abc import Sequence

from yoten.language.tokens import Tag
from yoten.opinions.judging import Clause
from yoten.opinions.lexicon import Judgement
from yoten.opinions.qualities import GENERAL
from yoten.opinions.words import MAYBE_NOUN_TAGS, roles_in

_LONGEST_PHRASE = 8  # words
_OF_A_SENTENCE = frozenset({Tag.AUXILIARY, Tag.PRONOUN})


def colour(clauses: Sequence[Clause], sign: int, *, spaced: bool) -> None:
    """Give the clauses of one answer the `sign` that its question asks for, unless they differ.

    A phrase only names what is meant, however kind its words: "cleaner toilets", 丁寧な説明.
    """
    is_bare = {id(clause): _is_phrase(clause, spaced) for clause in clauses}
    scores = [clause.verdict()[0] for clause in clauses]
    opposed = [c for c, score in zip(clauses, scores, strict=True) if score * sign < 0]
    if any(not is_bare[id(clause)] or _is_verdict(clause) for clause in opposed):
        return  # "Nothing, it was all great"
    for clause, score in zip(clauses, scores, strict=True):
        is_denied = "negation" in roles_in(clause.words)  # "I did not use it"
        if score * sign > 0:
            clause.is_settled = True
        elif not is_denied and (is_bare[id(clause)] or not any(scores)):
            qualities = [each.quality for each in clause.judgements] or [GENERAL]
            clause.judgements = [Judgement(quality, sign) for quality in qualities]
            clause.conceded, clause.is_settled = False, True


def _is_phrase(clause: Clause, spaced: bool) -> bool:
    words = [word for word in clause.words if word.tag is not Tag.PUNCTUATION]
    if not 0 < len(words) <= _LONGEST_PHRASE or words[-1].tag not in MAYBE_NOUN_TAGS:
        return False
    if spaced and any(word.tag in _OF_A_SENTENCE for word in words):
        return False
    return not words[-1].judges  # "Staff friendly" and 部屋が清潔 are sentences


def _is_verdict(clause: Clause) -> bool:
    """ "Great service" is praise under any question, where "better service" is a wish."""
    compares = any(word.judges and word.text.endswith("er") for word in clause.words)
    return not compares and {each.quality for each in clause.judgements} == {GENERAL}
