"""A point's label: its clearest short quotation."""

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Numbers
from yoten.language.forms import leaning
from yoten.language.tokens import Tag, Token
from yoten.language.wordlists import word_set
from yoten.points.remarks import Remarks

_CANDIDATES = 25
_SHORT = 5  # content words
_COMMON_WORD = 0.2  # added to the fit of a candidate with a word that the whole point shares
# What is taken from a candidate's fit:
_EACH_WORD_MORE = 0.035
_ONE_WORD = 0.15  # "rude" does not say who
_NO_VERDICT = 0.12  # where the point is one: once for a doubtful verdict, and twice for none
_OTHER_LANGUAGE = 0.2  # than that of most who make the point
_CUT = 0.03  # at either end: the rest of its sentence may be needed
_UNFINISHED = 0.15  # a Japanese predicate in the form that leads on, as in 部屋は広く
_SAYS_MORE = 0.3  # a title that makes another point too
_LEANS = 0.1  # on what came before
_FINAL_KANA = "いすただるんう"
_NO_OPENING = (Tag.CONJUNCTION, Tag.PUNCTUATION)
_NO_ENDING = (Tag.PARTICLE, Tag.CONJUNCTION, Tag.PUNCTUATION)


def label_of(remarks: Remarks, ranked: Numbers, fits: NDArray[np.float32], side: int) -> str:
    """Choose among the remarks of a point, which are `ranked` by their `fits`."""
    language = np.bincount(remarks.languages[ranked]).argmax()
    words = remarks.words.take(ranked)
    sizes, shares = words.lengths, words.row_frequencies / len(ranked)
    commonest = np.zeros(len(ranked))
    np.maximum.at(commonest, np.arange(len(ranked)).repeat(sizes), shares[words.ids])
    merits = (
        fits
        + _COMMON_WORD * commonest
        - _EACH_WORD_MORE * np.maximum(sizes - _SHORT, 0)
        - _ONE_WORD * (sizes < 2)
        - _NO_VERDICT * abs(side) * (np.abs(remarks.scores[ranked]) < 1)
        - _NO_VERDICT * abs(side) * (remarks.scores[ranked] == 0)
        - _OTHER_LANGUAGE * (remarks.languages[ranked] != language)
    )
    best = np.argsort(-merits, kind="stable")[:_CANDIDATES].tolist()
    worded = {at: _worded(remarks, int(ranked[at])) for at in best}
    return worded[max(best, key=lambda at: merits[at] - worded[at][1])][0]


def _worded(remarks: Remarks, remark: int) -> tuple[str, float]:
    """Return a remark less the words that join it to others, and what it loses alone."""
    (part, first), (_, last) = (
        remarks.place_of(number) for number in remarks.firsts[remark : remark + 2] - [0, 1]
    )
    sentences = part.statements.sentences
    numbers = part.text.numbers[sentences[first] : sentences[last] + 1].tolist()
    whole = [token for number in numbers for token in part.text.analysis.tokens.row(number)]
    start, end = remarks.spans[remark].tolist()
    language, ties = part.text.language, word_set("ties")
    tokens = _trimmed([t for t in whole if start <= t.start < end], language == "ja")
    (wording,) = remarks.wordings(np.array([remark]))
    if remarks.in_title[remark]:
        verdicts = np.count_nonzero(
            remarks.in_title[remarks.documents == remarks.documents[remark]]
        )
        return " ".join(wording.split()), _SAYS_MORE * (verdicts > 1)
    if tokens:
        wording = wording[tokens[0].start - start : tokens[-1].end - start]
    written = [token for token in whole if token.tag is not Tag.PUNCTUATION] or whole
    cuts = (written[0].start < start) + (written[-1].end > end) if written else 0
    leans = leaning(wording, language) is not None or bool(tokens and tokens[0].lemma in ties)
    unfinished = (
        language == "ja"
        and bool(written)
        and written[-1].end > end
        and wording[-1] not in _FINAL_KANA
    )
    return " ".join(wording.split()), _CUT * cuts + _LEANS * leans + _UNFINISHED * unfinished


def _trimmed(tokens: list[Token], joins_at_end: bool) -> list[Token]:
    ties = word_set("ties")
    while len(tokens) > 1 and tokens[0].tag in _NO_OPENING and tokens[0].lemma not in ties:
        tokens = tokens[1:]
    while (
        joins_at_end
        and len(tokens) > 1
        and tokens[-1].tag in _NO_ENDING
        and tokens[-1].lemma != "て"
    ):
        tokens = tokens[:-1]
    return tokens
