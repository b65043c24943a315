"""The sentences of one language that match best, read again by the full encoder."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.analysis.index import highest, over_highest
from yoten.analysis.vectors import encoded
from yoten.evidence.matching import Match, Meant
from yoten.evidence.passages import Scores
from yoten.language.forms import Mark
from yoten.work import Work

_MOST_COPIES = 8  # sentences looked at for each place on the list, since some are copies
_COSINE = 4.0  # its weight beside the cheap scores
_HIGH_COSINE = 0.88  # a higher one only repeats the question
_WORDS = 0.15  # what having all of the question's words is worth, as a cosine
_FOREIGN_COSINE = 0.05  # what a cosine loses across languages
# The encoder agrees fully with a sentence this near to its best, and not at all with one this far.
_NEAR, _FAR = 0.04, 0.2
# The weight of a sentence itself, beside its neighbourhood. A review changes subject at each stop.
_ITSELF, _ITSELF_AMONG_VOICES = 0.3, 0.6
_ALONE = 0.75  # of its support, which a sentence keeps whatever stands around it
_EXACT_ENOUGH = 0.6


@dataclass(frozen=True, eq=False)
class Shortlist:
    match: Match
    sentences: Numbers  # of `match.text`, the best first
    cosines: Scores  # theirs, by the encoder; 0 without the models
    scores: Scores  # of every sentence, with the shortlist's corrected by their cosines

    @cached_property
    def _statements(self) -> Numbers:
        """Its places that set the standard, which a heading of just the keyword would raise."""
        text = self.match.text
        says = (text.is_whole & ~text.marked(Mark.AGENDA))[self.sentences]
        return np.flatnonzero(says | ~says.any())

    @property
    def _best_cosine(self) -> float:
        return min(float(self.cosines[self._statements].max(initial=0)), _HIGH_COSINE)

    @property
    def closeness(self) -> float:
        """The best cosine and share of the words together, on one scale for all languages."""
        words = _WORDS * float(self.match.sentence_words.max())
        return self._best_cosine + words + _FOREIGN_COSINE * self.match.is_foreign

    @cached_property
    def bearing(self) -> Scores:
        """How far each sentence bears on the question, in itself or through its neighbours."""
        found, support = self.match, self._support()
        itself = _ITSELF_AMONG_VOICES if found.text.kind.has_many_voices else _ITSELF
        around = over_highest(found.passages.smoothed(support))
        bearing = np.maximum(
            over_highest(itself * support + (1 - itself) * around), _ALONE * support
        )
        if len(best := self.sentences[:1]):
            bearing *= found.exactness >= _EXACT_ENOUGH * found.exactness[best]
            bearing[best] = 1
        return bearing * ~found.text.marked(Mark.NAVIGATION)

    def _support(self) -> Scores:
        """A sentence has the question's words, or a cheap match that the encoder agrees with."""
        found = self.match
        agreement = np.ones(len(found.text))
        if self.cosines.any():
            agreed = np.interp(self._best_cosine - self.cosines, (_NEAR, _FAR), (1, 0))
            # The sentences that it has not read are taken to be like the last that it has.
            last = np.argsort(found.scores[self.sentences], kind="stable")[: -(-len(agreed) // 3)]
            agreement[:] = agreed[last].mean()
            agreement[self.sentences] = agreed
        by_words = found.sentence_words**2 * found.exactness * (found.own > 0)
        agreed = agreement * found.own
        standard = agreed[self.sentences[self._statements]].max(initial=0) or agreed.max() or 1
        return np.clip(agreed / standard, by_words, 1)


def shortlist(found: Match, size: int, meant: Meant | None) -> Work[Shortlist]:
    """`size` is how many different sentences the encoder reads."""
    scores = found.scores.copy()
    # In a short text every sentence is read, however poor its quick vector.
    eligible = np.flatnonzero(scores > 0 if meant is None else ~found.text.marked(Mark.NAVIGATION))
    sentences = eligible[highest(scores[eligible], size * _MOST_COPIES)]
    strings = found.text.strings(sentences)
    read = {string: place for place, string in enumerate(list(dict.fromkeys(strings))[:size])}
    sentences = sentences[np.array([string in read for string in strings], np.bool_)]
    cosines = np.zeros(len(sentences))
    if meant is not None and read:
        different = (yield from encoded(found.text, meant.models, list(read))) @ meant.vector
        cosines += different[[read[string] for string in strings if string in read]]
        gains = _COSINE * (cosines - np.median(different)) * found.exactness[sentences]
        scores[sentences] = np.maximum(scores[sentences] + gains, 0)
    order = np.argsort(-scores[sentences], kind="stable")
    return Shortlist(found, sentences[order], cosines[order], scores)
