"""The words of a text that stand for those of a question: translations, and synonyms.

With them, a question finds every sentence that uses the word, however few the encoder reads.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.analysis.text import Text
from yoten.analysis.vectors import encoded
from yoten.corpus.documents import Language
from yoten.meaning.networks import Models
from yoten.meaning.rows import Vectors, normalised, unpack
from yoten.opinions.counterparts import counterpart
from yoten.opinions.lexicon import lexicon_of
from yoten.work import Work

_TRIED = 5  # words that the encoder reads, for each word of the question
_MOST_WORDS = 16
# Cosines of two lone words, and the strength that each gives. In one language, words that are only
# of one kind (breakfast, dinner) come as near as 0.94: those show the subject, but do not stand in.
_TRANSLATION = (0.83, 0.92), (0.0, 1.0)
_SYNONYM = (0.85, 0.89, 0.95, 0.97), (0.0, 0.25, 0.3, 1.0)
_LEVEL = 0.015


@dataclass(frozen=True)
class Term:
    """What stands in a text for one word of a question."""

    words: tuple[str, ...]
    strength: float = 1.0


def translated(
    text: Text, asked: Sequence[str], asked_in: Language, likely: Numbers, models: Models
) -> Work[list[Term]]:
    """A term for each word. Those that the text lacks are sought in the `likely` sentences."""
    terms = {word: Term((word,)) for word in asked}
    unknown = [word for word in terms if word not in text.words.index][:_MOST_WORDS]
    if foreign := asked_in != text.language:
        listed = {word: _listed(text, word, asked_in) for word in unknown}
        terms |= {word: Term(words) for word, words in listed.items() if words}
        unknown = [word for word in unknown if not listed[word]]
    offered = sorted(set(text.words.take(likely).every_name))
    if unknown and offered:
        vectors = yield from encoded(text, models, unknown)
        roughly = (vectors + _summed(models, unknown)) @ _summed(models, offered).T
        tried = np.array(offered)[np.argsort(-roughly, axis=1, kind="stable")[:, :_TRIED]]
        read = (yield from encoded(text, models, tried.ravel().tolist())).reshape(*tried.shape, -1)
        for word, words, cosines in zip(
            unknown, tried, np.einsum("wtd,wd->wt", read, vectors), strict=True
        ):
            if strength := float(
                np.interp(cosines.max(), *(_TRANSLATION if foreign else _SYNONYM))
            ):
                terms[word] = Term(
                    tuple(words[cosines >= cosines.max() - _LEVEL].tolist()), strength
                )
    return list(terms.values())


def _listed(text: Text, word: str, asked_in: Language) -> tuple[str, ...]:
    """The text's words for a common subject. The encoder takes 电梯 for a taxi."""
    if (family := counterpart(word, asked_in, text.language)) is None:
        return ()
    synonyms = {family, *lexicon_of(text.language).families.get(family, ())}
    return tuple(sorted(each for each in synonyms if each in text.words.index))


def _summed(models: Models, words: Sequence[str]) -> Vectors:
    split = models.splitter.split(words)
    return normalised(np.array([unpack(models.piece_vectors[each]).sum(axis=0) for each in split]))
