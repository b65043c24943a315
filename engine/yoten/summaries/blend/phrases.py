"""Phrases: pairs of adjacent words in English, and of adjacent characters in Japanese and Chinese.

They hold what a bag of words loses: word order, figures, and a match between two spellings or
two segmentations of one name.
"""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, starmap

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.entries import WordPicker
from yoten.analysis.features import Features
from yoten.analysis.speech import speaker_label
from yoten.analysis.text import Text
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
        if len(units) == 1 and Tag.NUMBER in tokenised.tags:  # a year alone is found by any phrase
            first, second = np.divmod(self.codes, 1 << _SECOND_UNIT)
            return np.flatnonzero((first == units[0]) | (second == units[0])).tolist()
        asked = _pair_codes(np.array(units, np.int64))
        found = np.searchsorted(self.codes, asked)
        found = found[found < np.searchsorted(self.codes, asked, side="right")]
        return sorted(set(found[self.content[found] > 0].tolist()))


def find_phrases(text: Text) -> Work[Phrases]:
    """Read a batch of documents at a time, so that steps are short and arrays stay small."""
    units: dict[str, int] = {}
    batches = []
    for documents in _batches(text):
        yield Progress(tr("Finding phrases"), documents.start, len(text.documents))
        tokenised = []
        for number in documents:
            source = text.documents[number].text
            renamed = _under_vocabulary(text, source, text.tokenised[number])
            tokenised.append(_without_speakers(source, renamed))
        batches.append(_phrases_in(text, tokenised, units))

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


def _batches(text: Text) -> Iterator[range]:
    tokens_before = np.cumsum([0, *(len(each.lemmas) for each in text.tokenised[:-1])])
    starts = np.flatnonzero(np.diff(tokens_before // _TOKENS_PER_STEP, prepend=-1)).tolist()
    return starmap(range, pairwise([*starts, len(text.documents)]))


def _phrases_in(text: Text, documents: Sequence[Tokenised], units: dict[str, int]) -> Phrases:
    """Find the phrases of some documents, adding any new unit to `units`."""
    tokens = Features.of(document.lemmas for document in documents)
    tags = np.frombuffer(b"".join(document.tags for document in documents), np.uint8)
    sentence_sizes = np.concatenate([np.diff(document.first_tokens) for document in documents])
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


def _without_speakers(source: str, tokenised: Tokenised) -> Tokenised:
    """Pass over who is speaking, which would be the commonest phrase of any transcript."""
    labels = [len(speaker_label(source[start:end])) for start, end in tokenised.sentences.tolist()]
    if not any(labels):
        return tokenised
    spoken_from = np.repeat(tokenised.sentences[:, 0] + labels, np.diff(tokenised.first_tokens))
    tags = np.frombuffer(tokenised.tags, np.uint8).copy()
    tags[tokenised.spans[:, 0] < spoken_from] = Tag.PUNCTUATION
    return replace(tokenised, tags=tags.tobytes())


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
