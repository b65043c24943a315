"""A point's label: its clearest short quotation, which claims no more than its remarks share."""

import re
from collections import Counter
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Mask, Numbers
from yoten.analysis.features import Features
from yoten.language.forms import leaning
from yoten.language.tokens import Tag, Token
from yoten.language.wordlists import word_classes, word_set
from yoten.points.remarks import Remarks
from yoten.points.seeds import is_divided

_CANDIDATES = 25
_SHORT = 5  # content words
_LONG_DOCUMENT = 8  # sentences
_COMMON_WORD = 0.2  # added to the fit of a candidate with a word that the whole point shares
_COMMON_KIND = 0.15  # and of one with the kind of opinion word that the whole point has
# What is taken from a candidate's fit:
_EACH_WORD_MORE = 0.035
_EACH_DETAIL = 0.08  # a word that the others lack, as in "luxury goods cost more"
_ONE_WORD = 0.15  # "rude" does not say who
_NO_VERDICT = 0.15  # where the point is one: once for a doubtful verdict, and twice for none
_OTHER_WAY = 0.12  # where most say that a thing rose: once for not saying so, and twice for a fall
_OTHER_LANGUAGE = 0.2  # than that of most who make the point
_CUT = 0.03  # at either end: the rest of its sentence may be needed
_CUT_FACT = 0.1  # in its place, since "the report says" is nothing without the rest
_UNFINISHED = 0.1  # a Japanese predicate in the form that leads on, as in 部屋は広く
_FURNITURE = 0.2  # a heading or a table's cell
_SAYS_MORE = 0.3  # a title that makes another point too
_LEANS = 0.1  # on what came before
_WIDELY_USED = 0.1  # of a point's remarks; a word that so many have is no detail
_USUAL = 0.3  # the share that go one way, less the share that go the other
_FINAL_KANA = "いすただるんう"
_UNCLOSED = re.compile(r"\s*[(（][^()（）]*$")
_OF_A_NOUN_PHRASE = (Tag.NOUN, Tag.NAME, Tag.AFFIX)
_NO_OPENING = (Tag.CONJUNCTION, Tag.PUNCTUATION)
_NO_ENDING = (Tag.PARTICLE, Tag.CONJUNCTION, Tag.PUNCTUATION)


def label_of(remarks: Remarks, ranked: Numbers, fits: NDArray[np.float32], side: int) -> str:
    """Choose among the remarks of a point, which are `ranked` by their `fits`."""
    words = remarks.words.take(ranked)
    ways = _rise_or_fall(words)
    is_disputed = not side and (is_divided(ways) or is_divided(remarks.stances[ranked]))
    if is_disputed and (subject := _commonest_subject(remarks, ranked)):
        return subject
    language = np.bincount(remarks.languages[ranked]).argmax()
    sizes, usual_way = words.lengths, ways.mean()
    is_bare = (sizes < 2) & (words.per_row(words.among(remarks.subjects.names)) == 0)
    others = (words.row_frequencies - 1) / len(ranked)
    details = words.counts.sign() @ np.maximum(1 - others / _WIDELY_USED, 0)
    merits = (
        fits
        + _COMMON_WORD * _widest_share(words)
        + _COMMON_KIND * _widest_share(remarks.qualities.take(ranked))
        - _EACH_WORD_MORE * np.maximum(sizes - _SHORT, 0)
        - _EACH_DETAIL * details
        - _ONE_WORD * is_bare
        - _NO_VERDICT * abs(side) * (np.abs(remarks.scores[ranked]) < 1)
        - _NO_VERDICT * abs(side) * (remarks.scores[ranked] == 0)
        - _OTHER_WAY * (abs(usual_way) >= _USUAL) * np.abs(ways - np.sign(usual_way))
        - _FURNITURE * is_furniture(remarks, ranked)
        - _OTHER_LANGUAGE * (remarks.languages[ranked] != language)
    )
    best = np.argsort(-merits, kind="stable")[:_CANDIDATES].tolist()
    worded = {at: _worded(remarks, int(ranked[at])) for at in best}
    return worded[max(best, key=lambda at: merits[at] - worded[at][1])][0]


def is_furniture(remarks: Remarks, among: Numbers) -> Mask:
    """Mark the headings and table cells of long documents. In a short one, a fragment answers."""
    text = remarks.text
    is_whole = text.analysis.is_whole[remarks.statement_sentences[remarks.firsts[among]]]
    is_long = np.diff(text.first_sentences)[remarks.documents[among]] >= _LONG_DOCUMENT
    marked: Mask = is_long & ~is_whole & (remarks.stances[among] == 0)
    return marked


def _widest_share(features: Features) -> NDArray[np.float64]:
    """For each row, the share of all rows that have the commonest of its features."""
    widest, rows = np.zeros(len(features)), np.arange(len(features)).repeat(features.lengths)
    np.maximum.at(widest, rows, features.row_frequencies[features.ids] / len(features))
    return widest


def _rise_or_fall(words: Features) -> NDArray[np.int64]:
    """1 for each row that tells of a rise, and -1 of a fall."""
    classes = word_classes("opposites")
    rising, falling = (
        words.per_row(words.among(word for word in classes if classes[word] == way))
        for way in ("amount+", "amount-")
    )
    ways: NDArray[np.int64] = np.sign(rising - falling)
    return ways


def _commonest_subject(remarks: Remarks, ranked: Numbers) -> str:
    """Where some say that a thing rose and others that it fell, only its name speaks for all."""
    classes = word_classes("opposites")
    phrases: Counter[str] = Counter()
    best = ranked[: 4 * _CANDIDATES]
    best = best[~remarks.in_title[best]]
    for remark, wording in zip(best.tolist(), remarks.wordings(best), strict=True):
        start, end = remarks.spans[remark].tolist()
        tokens = (
            token for token in _sentence_tokens(remarks, remark) if start <= token.start < end
        )
        for is_noun, run in groupby(tokens, lambda token: token.tag in _OF_A_NOUN_PHRASE):
            nouns = list(run)
            if is_noun and not any(each.lemma in classes for each in nouns):
                phrases[wording[nouns[0].start - start : nouns[-1].end - start]] += 1
    return next((phrase for phrase, _ in phrases.most_common() if len(phrase) > 1), "")


def _sentence_tokens(remarks: Remarks, remark: int) -> list[Token]:
    (part, first), (_, last) = (
        remarks.place_of(number) for number in remarks.firsts[remark : remark + 2] - [0, 1]
    )
    sentences = part.statements.sentences
    numbers = part.text.numbers[sentences[first] : sentences[last] + 1].tolist()
    return [token for number in numbers for token in part.text.analysis.tokens.row(number)]


def _worded(remarks: Remarks, remark: int) -> tuple[str, float]:
    """Return a remark less the words that join it to others, and what it loses alone."""
    whole = _sentence_tokens(remarks, remark)
    start, end = remarks.spans[remark].tolist()
    language, ties = remarks.parts[remarks.languages[remark]].text.language, word_set("ties")
    tokens = _trimmed([t for t in whole if start <= t.start < end], language == "ja")
    (wording,) = remarks.wordings(np.array([remark]))
    if remarks.in_title[remark]:
        verdicts = np.count_nonzero(
            remarks.in_title[remarks.documents == remarks.documents[remark]]
        )
        return " ".join(wording.split()), _SAYS_MORE * (verdicts > 1)
    if tokens:
        wording = wording[tokens[0].start - start : tokens[-1].end - start]
    wording = _UNCLOSED.sub("", wording) or wording
    written = [token for token in whole if token.tag is not Tag.PUNCTUATION] or whole
    cuts = (written[0].start < start) + (written[-1].end > end) if written else 0
    leans = leaning(wording, language) is not None or bool(tokens and tokens[0].lemma in ties)
    unfinished = (
        language == "ja"
        and bool(written)
        and written[-1].end > end
        and wording[-1] not in _FINAL_KANA
    )
    each_cut = _CUT if remarks.scores[remark] else _CUT_FACT
    return " ".join(wording.split()), each_cut * cuts + _LEANS * leans + _UNFINISHED * unfinished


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
