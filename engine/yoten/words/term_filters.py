"""Which runs of tokens may be terms. No parser is asked: word classes and their company decide."""

import dataclasses
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from yoten.language import analyser
from yoten.language.tokens import CONTENT_TAGS, Tag
from yoten.language.wordlists import word_set
from yoten.words.token_stream import TokenStream

_DETERMINERS = "a an the its their our your my his each any no"
_BEFORE_ENGLISH_NOUNS = f"{_DETERMINERS} 's of for in on with"
_BEFORE_ENGLISH_VERBS = "to i we you they he she it who which not also"
_BEFORE_CHINESE_NOUNS = "的 进行"
_AFTER_CHINESE_VERBS = "了 着 过 出 到"
_JAPANESE_ADJECTIVE_END = "い"


@dataclass(frozen=True, eq=False)
class Filter:
    """For each token, whether a term may open with it, go on from it and close with it."""

    opens: NDArray[np.bool_]
    continues: NDArray[np.bool_]
    closes: NDArray[np.bool_]


def content_words(stream: TokenStream) -> NDArray[np.bool_]:
    return stream.tagged(*CONTENT_TAGS) & ~stream.among(analyser.stop_words(stream.language))


def every_run(stream: TokenStream) -> Filter:
    """Any run of words, as in the source's example: of The Wall Street Journal."""
    words = ~stream.tagged(Tag.PUNCTUATION)
    return _filter(stream, words, words, words)


def collocations(stream: TokenStream) -> Filter:
    """Any run between two content words that crosses no punctuation: 辞書を引く."""
    content = content_words(stream)
    return _filter(stream, content, ~stream.tagged(Tag.PUNCTUATION), content)


def noun_terms(stream: TokenStream) -> Filter:
    """Nouns, and the modifiers that stand directly before them."""
    content = content_words(stream)
    if stream.language == "en":
        allowed = _english_nouns(stream, content)
    else:
        allowed = _unspaced_nouns(stream, content & ~_pieces_of_codes(stream))
    vague = stream.among(word_set("vague")) & ~stream.bound & ~stream.tagged(Tag.NAME)
    return dataclasses.replace(allowed, opens=allowed.opens & ~vague)


def _unspaced_nouns(stream: TokenStream, content: NDArray[np.bool_]) -> Filter:
    nouns = content & stream.tagged(Tag.NOUN, Tag.NAME, Tag.WORD)
    adjectives = content & stream.tagged(Tag.ADJECTIVE)
    if stream.language == "zh":
        nouns |= content & _chinese_verbal_nouns(stream)
        return _filter(stream, nouns | adjectives, nouns | adjectives, nouns)
    # 高級ホテル is a compound, where 広い部屋 is a clause.
    inflecting = (lemma for lemma in stream.lemmas if lemma.endswith(_JAPANESE_ADJECTIVE_END))
    opening = nouns | (adjectives & ~stream.among(inflecting))
    return _filter(stream, opening, opening | stream.tagged(Tag.AFFIX), nouns)


def _pieces_of_codes(stream: TokenStream) -> NDArray[np.bool_]:
    """Latin letters beside a figure are a unit or half of a model's name: 10 cm, SH-07D."""
    touches_next = np.roll(stream.spans[:, 0], -1) == stream.spans[:, 1]
    figures = stream.among(lemma for lemma in stream.lemmas if lemma[:1].isdigit())
    figures |= stream.among("-") & touches_next & np.roll(figures, -1)
    latin = stream.among(lemma for lemma in stream.lemmas if lemma.isascii())
    before_figure: NDArray[np.bool_] = touches_next & np.roll(figures, -1)
    return latin & (before_figure | np.roll(figures & ~stream.last, 1))


def _english_nouns(stream: TokenStream, content: NDArray[np.bool_]) -> Filter:
    """A word that mostly follows "to", "we" or "will" is a verb, or an adjective."""
    as_noun = _after(stream, stream.among(_BEFORE_ENGLISH_NOUNS.split()))
    as_verb = _after(
        stream, stream.among(_BEFORE_ENGLISH_VERBS.split()) | stream.tagged(Tag.AUXILIARY)
    )
    nominal = content & ((as_verb <= 2 * as_noun + 1) | stream.tagged(Tag.NAME))
    # Its participles may modify, as in "rated power". An ending of three letters is -ing, which
    # may also close a term, as in "money laundering", unless an object follows.
    lemma_lengths = np.array([len(lemma) for lemma in stream.lemmas])[stream.words]
    endings = stream.spans[:, 1] - stream.spans[:, 0] - lemma_lengths
    modifiers = nominal | (content & ((endings > 1) | stream.bound))
    has_object = np.roll(stream.among(_DETERMINERS.split()), -1)
    heads = np.where(endings > 2, content & ~has_object, nominal)
    return _filter(stream, modifiers, modifiers | stream.bound, heads)


def _chinese_verbal_nouns(stream: TokenStream) -> NDArray[np.bool_]:
    """The dictionary calls 控制 a verb. Here it is a noun if it more often follows 的."""
    as_noun = _after(stream, stream.among(_BEFORE_CHINESE_NOUNS.split()))
    as_verb = _after(stream, stream.tagged(Tag.ADVERB, Tag.AUXILIARY, Tag.PRONOUN, Tag.PUNCTUATION))
    as_verb += _uses(stream, np.roll(stream.among(_AFTER_CHINESE_VERBS.split()), -1))
    is_long = stream.spans[:, 1] - stream.spans[:, 0] > 1
    return stream.tagged(Tag.VERB) & is_long & (as_noun > as_verb)


def _after(stream: TokenStream, cues: NDArray[np.bool_]) -> NDArray[np.int64]:
    """For each token, how often its word comes right after one of `cues`."""
    return _uses(stream, np.roll(cues & ~stream.last, 1))


def _uses(stream: TokenStream, marked: NDArray[np.bool_]) -> NDArray[np.int64]:
    return np.bincount(stream.words[marked], minlength=len(stream.index))[stream.words]


def _filter(
    stream: TokenStream,
    opens: NDArray[np.bool_],
    inside: NDArray[np.bool_],
    closes: NDArray[np.bool_],
) -> Filter:
    """No term crosses a sentence's end, or takes half of a compound such as "tip-speed"."""
    continues = inside & np.roll(inside, -1) & ~stream.last
    return Filter(opens & ~np.roll(stream.bound, 1), continues, closes & ~stream.bound)
