"""Phrases: pairs of adjacent words in English, and of adjacent characters in Japanese and Chinese.

They hold what a bag of words loses: word order, figures, and a match between two spellings or
two segmentations of one name.
"""

import functools
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.features.text import Text
from yoten.features.words import WordPicker
from yoten.language import analyser
from yoten.language.tokens import Tag, Tokenised
from yoten.messages import tr
from yoten.work import Progress, Work

_STEM = 6  # letters: "treatment" and "treatments", "diabetes" and "diabetic"
_TOKENS_PER_STEP = 100_000
_SECOND_UNIT = 32  # a phrase's code is its first unit's number, shifted by this, plus its second's


@dataclass(frozen=True, eq=False)
class Phrases:
    """Every phrase of a text. Punctuation is passed over, and no phrase crosses sentences."""

    text: Text
    units: dict[str, int]
    codes: NDArray[np.int64]  # sorted; a phrase's id is its place here
    counts: sparse.csr_array  # (sentences, phrases)
    content: NDArray[np.int8]  # how many of its two units come from content words or figures
    lengths: NDArray[np.int64]  # of each sentence, in units

    def asked_by(self, question: str) -> list[int]:
        """Return the question's phrases that the text holds, less those of function words."""
        language = self.text.language
        wording = analyser.question_words(language)
        tokenised = _under_vocabulary(self.text, question, analyser.tokenise(question, language))
        units = [
            self.units.get(unit, len(self.units))
            for lemma, tag in zip(tokenised.lemmas, tokenised.tags, strict=True)
            if tag != Tag.PUNCTUATION and lemma not in wording
            for unit in _units_of(lemma, language == "en")
        ]
        asked = _pair_codes(np.array(units, np.int64))
        found = np.searchsorted(self.codes, asked)
        found = found[found < np.searchsorted(self.codes, asked, side="right")]
        return sorted(set(found[self.content[found] > 0].tolist()))


def find_phrases(text: Text) -> Work[Phrases]:
    lemmas, tokens, tags, sentences = yield from _number_tokens(text)
    units: dict[str, int] = {}
    spellings = [
        [units.setdefault(unit, len(units)) for unit in _units_of(lemma, text.language == "en")]
        for lemma in lemmas
    ]
    yield Progress(tr("Finding phrases"))

    # Spell out every token, without a Python loop over them.
    sizes = np.array([len(spelling) for spelling in spellings], np.int64)
    spelled = np.array([unit for spelling in spellings for unit in spelling], np.int64)
    widths = np.where(tags == Tag.PUNCTUATION, 0, sizes[tokens])
    shifts = np.cumsum(sizes)[tokens] - np.cumsum(widths)
    stream = spelled[np.arange(widths.sum()) + np.repeat(shifts, widths)]
    is_word = np.array([lemma in text.words.index for lemma in lemmas], np.bool_)
    is_content = np.repeat(is_word[tokens] | (tags == Tag.NUMBER), widths).astype(np.int8)
    rows = np.repeat(sentences, widths)
    yield Progress(tr("Finding phrases"))

    within = rows[1:] == rows[:-1]
    codes, ids = np.unique(_pair_codes(stream)[within], return_inverse=True)
    yield Progress(tr("Finding phrases"))
    content = np.zeros(len(codes), np.int8)
    np.maximum.at(content, ids, (is_content[1:] + is_content[:-1])[within])
    places = (rows[1:][within], ids.astype(np.int32))
    counts = sparse.csr_array((np.ones(len(ids)), places), shape=(len(text), len(codes)))
    return Phrases(text, units, codes, counts, content, np.bincount(rows, minlength=len(text)))


def _number_tokens(
    text: Text,
) -> Work[tuple[Iterable[str], NDArray[np.int32], NDArray[np.uint8], NDArray[np.int32]]]:
    """Return the distinct lemmas, and each token's lemma number, tag and sentence."""
    lemmas: dict[str, int] = {}
    tokens: list[int] = []
    tags = bytearray()
    sizes = []
    reported = 0
    for done, (document, stored) in enumerate(zip(text.documents, text.tokenised, strict=True)):
        tokenised = _under_vocabulary(text, document.text, stored)
        tokens += [lemmas.setdefault(lemma, len(lemmas)) for lemma in tokenised.lemmas]
        tags += tokenised.tags
        sizes.append(np.diff(tokenised.first_tokens))
        if len(tokens) - reported > _TOKENS_PER_STEP:
            reported = len(tokens)
            yield Progress(tr("Finding phrases"), done, len(text.documents))
    sentences = np.repeat(np.arange(len(text), dtype=np.int32), np.concatenate(sizes))
    return lemmas, np.array(tokens, np.int32), np.frombuffer(tags, np.uint8), sentences


def _under_vocabulary(text: Text, source: str, tokenised: Tokenised) -> Tokenised:
    """Join the user's terms and rename their synonyms."""
    if not (text.vocabulary.terms or text.vocabulary.synonyms):
        return tokenised
    picker = _picker(text.vocabulary, text.language)
    rows = (picker.apply(source, tokenised.tokens(row)) for row in range(len(tokenised.sentences)))
    return Tokenised.of(tokenised.sentences.tolist(), rows)


_picker = functools.lru_cache(maxsize=1)(WordPicker)


def _units_of(lemma: str, spaced: bool) -> list[str]:
    return [lemma[:_STEM]] if spaced or lemma.isascii() else list(lemma)


def _pair_codes(units: NDArray[np.int64]) -> NDArray[np.int64]:
    return (units[:-1] << _SECOND_UNIT) + units[1:]
