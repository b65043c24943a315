"""How much a word or phrase is a term of its field, and not merely common.

Three signs add up: it recurs as a unit, its words are far commoner here than in ordinary language,
and its meaning is near that of the other candidates.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.text import Text
from yoten.analysis.vectors import encoded
from yoten.language.normalise import fold
from yoten.language.ordinary import ordinary_shares
from yoten.language.tokens import Tag
from yoten.meaning.networks import Models
from yoten.meaning.rows import normalised
from yoten.models.c_value import Ngrams, Scores
from yoten.words.term_filters import content_words
from yoten.words.terms import Counted, Term, TermSettings, best_terms
from yoten.words.token_stream import TokenStream
from yoten.work import Work

CANDIDATES = 1_000  # that are weighed against each other; any more follow in order of evidence
_RAREST = 1e-7  # the share given to a word that ordinary language lacks
# In standard deviations among the candidates.
_MEANING = 1.5
_COHESION = 0.5  # for each e-fold
_CAPITALS = 2.0  # "EU policy" is half a name
_LONE_WORD = 2.0  # which is always commoner than its phrases
_FEWEST_FOR_MEANING = 30


@dataclass(frozen=True, eq=False)
class Evidence:
    """What one stream's words show. Arrays are over its lemmas."""

    text: Text
    stream: TokenStream

    @cached_property
    def contrasts(self) -> NDArray[np.float64]:
        """The log of how many times commoner each is here than in ordinary language."""
        stream, written = self.stream, self.text.written
        size = len(written.spellings.names)
        pairs = np.unique(written.lemmas.ids.astype(np.int64) * size + written.spellings.ids)
        forms = {lemma: {lemma.lower()} for lemma in stream.lemmas}
        for lemma, spelling in (divmod(pair, size) for pair in pairs.tolist()):
            if (name := written.lemmas.names[lemma]) in forms:
                forms[name].add(fold(written.spellings.names[spelling], stream.language))
        shares = ordinary_shares(set().union(*forms.values()), stream.language)
        usual = [sum(shares.get(form, 0) for form in sorted(own)) for own in forms.values()]
        here = np.bincount(stream.words, minlength=len(forms)) / max(len(stream.words), 1)
        return np.log(np.maximum(here / np.maximum(usual, _RAREST), 1))

    @cached_property
    def classes(self) -> NDArray[np.uint8]:
        analysis = self.text.analysis
        numbers, classes = analysis.tokens.lemmas.index, analysis.word_classes
        known = (classes[numbers[w]] if w in numbers else Tag.NOUN for w in self.stream.lemmas)
        return np.fromiter(known, np.uint8)

    def lone_words(
        self, covered: NDArray[np.bool_], least: int
    ) -> tuple[Ngrams, NDArray[np.bool_]]:
        """Return words as runs of one, and mark the nouns that recur outside longer terms."""
        stream, none = self.stream, np.zeros(0, np.int32)
        places = np.flatnonzero(content_words(stream)).astype(np.int32)
        words, size = stream.words[places], len(stream.lemmas)
        alone = np.bincount(words[~covered[places]], minlength=size)
        shortest = 3 if stream.language == "en" else 2
        is_long = np.array([len(lemma) >= shortest for lemma in stream.lemmas], np.bool_)
        level = Ngrams(1, np.bincount(words, minlength=size), places, words, none, none)
        return level, (alone >= least) & is_long & (self.classes == Tag.NOUN)

    def of_runs(self, level: Ngrams, own_counts: NDArray[np.float64]) -> NDArray[np.float64]:
        """Score each run by its count as a unit and its words' contrast. 0 is no term."""
        if not len(level.places):
            return np.zeros(len(level.counts))
        firsts = np.zeros(len(level.counts), np.int64)
        firsts[level.numbers] = level.places
        places = firsts[:, None] + np.arange(level.length)
        scores = _score(own_counts, self.contrasts[self.stream.words[places]].mean(1))
        if self.stream.language == "en" and level.length > 1:
            scores[self._are_clauses(places)] = 0
        return scores

    def _are_clauses(self, places: NDArray[np.int64]) -> NDArray[np.bool_]:
        """Mark "tackle corruption" and "corruption remains", but not "rated power"."""
        stream = self.stream
        words, spans = stream.words[places], stream.spans[places]
        lengths = np.array([len(lemma) for lemma in stream.lemmas])
        endings = spans[..., 1] - spans[..., 0] - lengths[words]
        is_verb = (self.classes[words] == Tag.VERB) & ~stream.bound[places]
        is_verb[:, 0] &= ~np.isin(endings[:, 0], (1, 2))  # -d and -ed, though also -s
        is_verb[:, -1] &= endings[:, -1] < 2  # -ing
        return np.asarray(is_verb.any(1) | (self.classes[words[:, -1]] == Tag.ADJECTIVE))

    def ranked(self, terms: Sequence[Term], models: Models | None) -> Work[list[Term]]:
        """Reorder the best by `of_runs`, with what only their spellings and meanings show."""
        if not terms:
            return []
        own = np.array([t.c_value / (len(t.lemmas) - 1) if t.c_value else t.count for t in terms])
        words = [[self.stream.index[word] for word in term.lemmas] for term in terms]
        contrasts = np.array([self.contrasts[each].mean() for each in words])
        totals = _standard(np.log(_score(own, contrasts)))
        totals -= _LONE_WORD * np.array([len(each) == 1 for each in words])
        if self.stream.language == "en":
            totals -= _CAPITALS * np.array([term.text != term.text.lower() for term in terms])
        if models is not None and len(terms) >= _FEWEST_FOR_MEANING:
            totals += _MEANING * (yield from _nearness(self.text, terms, own * contrasts, models))
            # Any phrase with "hotel" in it is near the centre, so it must also hold together.
            counts = np.bincount(self.stream.words)
            shares = [term.count / counts[w].mean() for term, w in zip(terms, words, strict=True)]
            totals += _COHESION * np.log(shares)
        return [terms[at] for at in np.argsort(-totals.round(6), kind="stable")]


def find_by_termhood(
    text: Text, counted: Counted, settings: TermSettings, models: Models | None
) -> Work[list[Term]]:
    """Single nouns compete with the phrases that have a C-value."""
    stream, evidence = counted.stream, Evidence(text, counted.stream)
    covered = np.zeros(len(stream.words), np.bool_)
    values = []
    for level, scores, is_name in zip(
        counted.levels, counted.scores, counted.are_names, strict=True
    ):
        own = np.where(is_name, 0, scores.c_values / (level.length - 1))
        values.append(evidence.of_runs(level, own))
        kept = level.places[(values[-1] > 0)[level.numbers] | is_name[level.numbers]]
        covered[kept[:, None] + np.arange(level.length)] = True
    words, is_term = evidence.lone_words(covered, settings.least)
    none = np.zeros(len(words.counts), np.int64)
    terms = yield from best_terms(
        stream,
        [*counted.levels, words],
        [*counted.scores, Scores(none.astype(np.float64), none, none)],
        [*values, evidence.of_runs(words, np.where(is_term, words.counts, 0))],
        max(settings.top, CANDIDATES),
    )
    first = yield from evidence.ranked(terms[:CANDIDATES], models)
    return (first + terms[CANDIDATES:])[: settings.top]


def _nearness(
    text: Text, terms: Sequence[Term], weights: NDArray[np.float64], models: Models
) -> Work[NDArray[np.float64]]:
    """How near each lies to their centre: as a whole, and word by word, since a phrase's vector
    is mostly that of its strongest word.
    """
    wholes = yield from encoded(text, models, [term.text.lower() for term in terms])
    lemmas = sorted({word for term in terms for word in term.lemmas})
    parts = yield from encoded(text, models, lemmas)
    wholes, parts = (normalised(each - each.mean(0)) for each in (wholes, parts))
    centre = weights @ wholes
    of_word = dict(zip(lemmas, (parts @ centre).tolist(), strict=True))
    by_words = np.array([fmean(of_word[word] for word in term.lemmas) for term in terms])
    return (_standard(wholes @ centre) + _standard(by_words)) / 2


def _score(own_counts: NDArray[np.float64], contrasts: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.log1p(np.maximum(own_counts, 0)) * (contrasts + 0.5)


def _standard(values: NDArray[np.floating]) -> NDArray[np.float64]:
    return np.asarray((values - values.mean()) / max(values.std(), 1e-9), np.float64)
