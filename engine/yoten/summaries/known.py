"""What some documents add to those already known, as in the update task of DUC 2007."""

from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.analyser import Analyser
from yoten.analysis.claims import Claim
from yoten.analysis.columns import Numbers
from yoten.analysis.repeats import repeats_in_words
from yoten.analysis.text import Text
from yoten.analysis.vectors import encoded, quick_vectors
from yoten.corpus.documents import Corpus
from yoten.corpus.scope import Scope
from yoten.meaning.networks import Models, installed_models
from yoten.messages import InputError, tr, trn
from yoten.summaries.material import Material
from yoten.work import Progress, Work

_NEAREST = 3  # known sentences that each is compared with, by words and again by meaning
_KNOWN_PER_STEP = 2_000
_WORTH_ENCODING = 0.35  # a quick cosine
# Cosines by the encoder. Where a single word has changed, only a synonym scores this high.
_PARAPHRASE, _TRANSLATION, _REARRANGED, _SYNONYM = 0.865, 0.86, 0.93, 0.97
_LONGER, _FEW_WORDS = 1.3, 2  # a sentence with so many times the words, and a few more, adds some


@dataclass(frozen=True, eq=False)
class Known:
    """The known documents' sentences, and which of the others only say them again."""

    text: Text
    scope: Text  # the other documents or, where there are none, the known ones
    _sources: dict[int, int] = field(default_factory=dict, init=False)

    def sources_of(self, places: Numbers) -> Work[Numbers]:
        """For each of these sentences of the scope, the known one that it restates, or -1."""
        missing = np.setdiff1d(places, list(self._sources))
        if len(missing):
            sources = yield from _sources(self.scope.only(missing), self.text)
            self._sources.update(zip(missing.tolist(), sources.tolist(), strict=True))
        return np.array([self._sources[place] for place in places.tolist()], np.int64)

    def news_in(self, material: Material) -> Work[Material]:
        return material.holding(material.places[(yield from self.sources_of(material.places)) < 0])

    def notes(self, restated: int) -> tuple[str, ...]:
        documents = len(self.text.document_places)
        if np.isin(self.scope.document_places, self.text.document_places).all():
            return (tr("Every document in the scope is known, so nothing is new."),)
        left_out = trn(
            restated,
            "{n} sentence that only says the known again is left out.",
            "{n} sentences that only say the known again are left out.",
        )
        return (
            trn(
                documents,
                "Only what adds to the {n} known document is quoted.",
                "Only what adds to the {n} known documents is quoted.",
            ),
            *([left_out] if restated else []),
        )


def set_apart(analyser: Analyser, corpus: Corpus, scope: Text, known: Scope) -> Work[Known]:
    """Only the known documents within `scope` count, unless they all lie outside it."""
    if not len(replace(known, language=None).listed(corpus)):
        raise InputError("No document is known ({known}).", known=known.describe())
    text = yield from analyser.in_scope(corpus, replace(known, language=None))
    is_known = np.isin(scope.numbers, text.numbers)
    if is_known.any():
        text = scope.only(is_known)
    return Known(text, (scope if is_known.all() else scope.only(~is_known)).answers)


def _sources(text: Text, known: Text) -> Work[Numbers]:
    if np.isin(text.numbers, known.numbers).all():
        order = np.argsort(known.numbers)
        return order[np.searchsorted(known.numbers, text.numbers, sorter=order)]
    sources, claims = np.full(len(text), -1), [Claim.of(text, each) for each in range(len(text))]
    models = installed_models()
    doubtful: list[tuple[int, int, float]] = []
    for sentence, others in enumerate((yield from _nearest(text, known, models))):
        yield Progress(tr("Comparing with what is known"), sentence, len(text))
        claim = claims[sentence]
        for other, is_close in others.items():
            earlier = Claim.of(known, other)
            if claim.extends(earlier):
                continue
            if text.sentence(sentence) == known.sentence(other) or repeats_in_words(claim, earlier):
                sources[sentence] = other
                break
            if is_close and (least := _least_cosine(claim, earlier)):
                doubtful.append((sentence, other, least))
    doubtful = [pair for pair in doubtful if sources[pair[0]] < 0]
    if models is not None and doubtful:
        own, theirs, least_cosines = map(np.array, zip(*doubtful, strict=True))
        vectors = yield from encoded(text, models, text.strings(own) + known.strings(theirs))
        same = np.einsum("pd,pd->p", *np.split(vectors, 2)) >= least_cosines
        sources[own[same]] = theirs[same]
    return sources


def _least_cosine(claim: Claim, earlier: Claim) -> float | None:
    """How close their vectors must be for it to be a paraphrase. None if it cannot be one."""
    if claim.departs_from(earlier) or len(claim.words) > _LONGER * len(earlier.words) + _FEW_WORDS:
        return None
    if claim.language != earlier.language:
        return _TRANSLATION
    if not claim.swaps_a_word_of(earlier):
        return _PARAPHRASE
    return _SYNONYM if claim.follows_the_order_of(earlier) else _REARRANGED


def _nearest(text: Text, known: Text, models: Models | None) -> Work[list[dict[int, bool]]]:
    """For each sentence, the known ones that are most like it, and whether each is close."""
    pairs = [(known.words.index.get(name), own) for own, name in enumerate(text.words.names)]
    theirs, own = np.array([each for each in pairs if each[0] is not None], int).reshape(-1, 2).T
    words = text.words.counts.sign()[:, own] * known.index.rarities[theirs]
    by_words, by_meaning = _Best(len(text)), _Best(len(text))
    if models is not None:
        meant = (yield from quick_vectors(text, models)).vectors(np.arange(len(text)))
        quick = yield from quick_vectors(known, models)
    for first in range(0, len(known), _KNOWN_PER_STEP):
        yield Progress(tr("Comparing with what is known"), first, len(known))
        rows = np.arange(first, min(first + _KNOWN_PER_STEP, len(known)))
        by_words.add(rows, (words @ known.index.vectors[rows][:, theirs].T).toarray())
        if models is not None:
            by_meaning.add(rows, meant @ quick.vectors(rows).T)
    return [
        dict.fromkeys(by_words.above(sentence, 0), False)
        | dict.fromkeys(by_meaning.above(sentence, _WORTH_ENCODING), True)
        for sentence in range(len(text))
    ]


class _Best:
    """The highest few scores of each row, from a matrix that comes some columns at a time."""

    def __init__(self, rows: int) -> None:
        self._scores, self._columns = np.zeros((rows, _NEAREST)), np.zeros((rows, _NEAREST), int)

    def add(self, columns: Numbers, scores: NDArray[np.floating]) -> None:
        rows = np.arange(len(scores))
        for _ in range(_NEAREST):
            best, worst = scores.argmax(axis=1), self._scores.argmin(axis=1)
            better = rows[scores[rows, best] > self._scores[rows, worst]]
            self._scores[better, worst[better]] = scores[better, best[better]]
            self._columns[better, worst[better]] = columns[best[better]]
            scores[rows, best] = 0

    def above(self, row: int, least: float) -> list[int]:
        columns: list[int] = self._columns[row, self._scores[row] > least].tolist()
        return columns
