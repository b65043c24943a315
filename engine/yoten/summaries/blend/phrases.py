"""Phrases: pairs of adjacent words in English, and of adjacent characters in Japanese and Chinese.

They hold what a bag of words loses: word order, figures, and a match between two spellings or
two segmentations of one name.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.columns import Numbers, places_in
from yoten.analysis.query import QueryLine
from yoten.analysis.text import Text
from yoten.language.analyser import question_words
from yoten.language.tokens import Tag
from yoten.messages import tr
from yoten.work import Progress, Work

_STEM = 6  # letters: "treatment" and "treatments", "diabetes" and "diabetic"
_SENTENCES_PER_STEP = 5_000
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

    def asked_by(self, line: QueryLine) -> list[int]:
        """Return the question's phrases that the text holds, less those of function words."""
        language = self.text.language
        units = [
            self.units.get(unit, len(self.units))
            for token in line.tokens
            if token.tag != Tag.PUNCTUATION and token.lemma not in question_words(language)
            for unit in _units_of(token.lemma, language == "en")
        ]
        if len(units) == 1 and any(token.tag is Tag.NUMBER for token in line.tokens):
            first, second = np.divmod(self.codes, 1 << _SECOND_UNIT)  # any phrase finds a year
            return np.flatnonzero((first == units[0]) | (second == units[0])).tolist()
        asked = _pair_codes(np.array(units, np.int64))
        found = np.searchsorted(self.codes, asked)
        found = found[found < np.searchsorted(self.codes, asked, side="right")]
        return sorted(set(found[self.content[found] > 0].tolist()))


def find_phrases(text: Text) -> Work[Phrases]:
    """Read a batch of sentences at a time, so that steps are short and arrays stay small."""
    units: dict[str, int] = {}
    batches = []
    for first in range(0, len(text), _SENTENCES_PER_STEP):
        yield Progress(tr("Finding phrases"), first, len(text))
        batches.append(_phrases_in(text, text.numbers[first : first + _SENTENCES_PER_STEP], units))

    # `np.unique` hashes where it is asked for values alone, which is far slower on a million.
    codes = np.sort(np.concatenate([batch.codes for batch in batches]))
    codes = codes[np.diff(codes, prepend=-1) > 0]
    content = np.zeros(len(codes), np.int8)
    blocks = []
    for done, batch in enumerate(batches):
        yield Progress(tr("Finding phrases"), done, len(batches))
        ids = np.searchsorted(codes, batch.codes).astype(np.int32)
        content[ids] = np.maximum(content[ids], batch.content)
        columns = (batch.counts.data, ids[batch.counts.indices], batch.counts.indptr)
        blocks.append(sparse.csr_array(columns, shape=(len(batch.lengths), len(codes))))
    lengths = np.concatenate([batch.lengths for batch in batches])
    return Phrases(text, units, codes, sparse.vstack(blocks, format="csr"), content, lengths)


def _phrases_in(text: Text, numbers: Numbers, units: dict[str, int]) -> Phrases:
    """Find the phrases of some sentences of the corpus, adding any new unit to `units`."""
    every = text.analysis.tokens
    tokens, (places, _) = every.lemmas.take(numbers).renumbered(), places_in(every.starts, numbers)
    # Pass over who is speaking, which would be the commonest phrase of any transcript.
    tags = np.where(text.analysis.in_labels[places], Tag.PUNCTUATION, every.tags[places])
    sentence_sizes = tokens.lengths
    # One flat list: a list for each word would keep the garbage collector busy.
    spellings: list[int] = []
    ends = [0]
    for lemma in tokens.names:
        for unit in _units_of(lemma, text.language == "en"):
            spellings.append(units.setdefault(unit, len(units)))
        ends.append(len(spellings))
    # Spell out every token, without a Python loop over them.
    sizes, spelled = np.diff(ends), np.array(spellings, np.int64)
    widths = np.where(tags == Tag.PUNCTUATION, 0, sizes[tokens.ids])
    shifts = np.cumsum(sizes)[tokens.ids] - np.cumsum(widths)
    stream = spelled[np.arange(widths.sum()) + np.repeat(shifts, widths)]
    is_word = np.array([lemma in text.words.index for lemma in tokens.names], np.bool_)
    is_content = np.repeat(is_word[tokens.ids] | (tags == Tag.NUMBER), widths).astype(np.int8)
    rows = np.arange(len(sentence_sizes), dtype=np.int32).repeat(sentence_sizes).repeat(widths)

    within = rows[1:] == rows[:-1]
    codes, ids = np.unique(_pair_codes(stream)[within], return_inverse=True)
    content = np.zeros(len(codes), np.int8)
    np.maximum.at(content, ids, (is_content[1:] + is_content[:-1])[within])
    entries = (np.ones(len(ids), np.int16), (rows[1:][within], ids.astype(np.int32)))
    counts = sparse.csr_array(entries, shape=(len(sentence_sizes), len(codes)))
    lengths = np.bincount(rows, minlength=len(sentence_sizes))
    return Phrases(text, units, codes, counts, content, lengths)


def _units_of(lemma: str, spaced: bool) -> list[str]:
    return [lemma[:_STEM]] if spaced or lemma.isascii() else list(lemma)


def _pair_codes(units: NDArray[np.int64]) -> NDArray[np.int64]:
    return (units[:-1] << _SECOND_UNIT) + units[1:]
