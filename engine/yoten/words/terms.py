"""The terms of a text by C-value, with names listed apart."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from yoten.corpus.documents import Quotation
from yoten.language.tokens import CONTENT_TAGS, Tag
from yoten.messages import tr
from yoten.models.c_value import Ngrams, Scores, count_ngrams, score_ngrams
from yoten.settings import Settings, setting
from yoten.words import term_filters
from yoten.words.token_stream import StreamReader, TokenStream
from yoten.work import Progress, Work

# Runs a little longer than any listed still count as hosts. Otherwise a repeated footer would
# fill the list with its overlapping pieces.
_UNLISTED_LENGTHS = 3
_SPELLINGS_SAMPLED = 25
_TERMS_PER_STEP = 200


@dataclass(frozen=True)
class TermSettings(Settings):
    collocations: bool = setting(
        False, "Any collocation", "List every kind of set phrase, not only noun terms."
    )
    top: int = setting(300, "Terms to list", "The length of each list.", bounds=(1, 100_000))
    least: int = setting(
        2, "Fewest occurrences", "A rarer phrase is not a term.", bounds=(1, 1_000_000)
    )
    longest: int = setting(7, "Most words", "A longer phrase is not listed.", bounds=(2, 12))
    unfiltered: bool = setting(
        False,
        "Every word sequence",
        "Count function words too, and list names among the terms, as the paper on C-value does.",
    )
    # Runs of the first release were saved without it, so the default is what they used.
    rank: str = setting(
        "c-value",
        "Rank by",
        "Termhood also lists single words, and favours what is special to these documents.",
        choices=("termhood", "c-value"),
    )

    @property
    def by_termhood(self) -> bool:
        """It judges noun terms only."""
        return self.rank == "termhood" and not (self.collocations or self.unfiltered)


@dataclass(frozen=True)
class Term:
    """A run of words, or one word, whose C-value is then 0."""

    text: str  # its commonest spelling
    lemmas: tuple[str, ...]
    c_value: float
    count: int  # n(a)
    documents: int
    example: Quotation
    entry: str = ""  # how to list it in the vocabulary, where `text` would miss its other forms
    nested: int = 0  # t(a)
    hosts: int = 0  # c(a)
    longer: tuple[str, ...] = ()  # listed terms and names that hold it
    shorter: tuple[str, ...] = ()  # and those that it holds


@dataclass(frozen=True, eq=False)
class Counted:
    """The recurring runs of each length from 2, with their C-values."""

    stream: TokenStream
    levels: Sequence[Ngrams]
    scores: Sequence[Scores]
    are_names: Sequence[NDArray[np.bool_]]

    def by_c_value(self, top: int, *, names: bool) -> Work[list[Term]]:
        pairs = zip(self.scores, self.are_names, strict=True)
        values = [np.where(is_name == names, each.c_values, 0) for each, is_name in pairs]
        return best_terms(self.stream, self.levels, self.scores, values, top)


def count_runs(stream: TokenStream, settings: TermSettings) -> Work[Counted]:
    allowed = _filter_of(settings)(stream)
    longest = settings.longest + _UNLISTED_LENGTHS
    levels = yield from count_ngrams(stream.words, allowed.continues, longest, settings.least)
    # Classes vary from place to place, so a run is what most of its occurrences make it.
    candidates = [
        _mostly(
            level, allowed.opens[level.places] & allowed.closes[level.places + level.length - 1]
        )
        for level in levels
    ]
    scores = yield from score_ngrams(levels, candidates)
    listed = levels[: settings.longest - 1]
    are_names = [mask & (not settings.unfiltered) for mask in _names(stream, listed)]
    return Counted(stream, listed, scores[: len(listed)], are_names)


def as_listed(
    terms: Sequence[Term], names: Sequence[Term], reader: StreamReader
) -> tuple[list[Term], list[Term]]:
    """Show synonyms under their group's name, and say which lie inside which."""
    group_names = {reader.lemmas_in(name): name for name in reader.group_names}
    terms, names = ([_renamed(term, group_names) for term in each] for each in (terms, names))
    nesting = _Nesting([*terms, *names])
    return nesting.add_to(terms), nesting.add_to(names)


def _filter_of(settings: TermSettings) -> Callable[[TokenStream], term_filters.Filter]:
    if settings.unfiltered:
        return term_filters.every_run
    return term_filters.collocations if settings.collocations else term_filters.noun_terms


def _mostly(level: Ngrams, holds: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return 2 * np.bincount(level.numbers[holds], minlength=len(level.counts)) > level.counts


def _names(stream: TokenStream, levels: Sequence[Ngrams]) -> list[NDArray[np.bool_]]:
    """A run is a name where more than half of its content words are."""
    votes = 2 * stream.tagged(Tag.NAME).astype(np.int32) - stream.tagged(*CONTENT_TAGS)
    if stream.language == "en":
        votes[np.roll(stream.last, 1)] = 0  # the first word has a capital whatever it is
    before = np.concatenate([[0], np.cumsum(votes)])
    return [
        _mostly(level, before[level.places + level.length] > before[level.places])
        for level in levels
    ]


def best_terms(
    stream: TokenStream,
    levels: Sequence[Ngrams],
    scores: Sequence[Scores],
    values: Sequence[NDArray[np.float64]],
    top: int,
) -> Work[list[Term]]:
    """Return the runs with the highest positive `values`, in that order."""
    pooled = np.concatenate([[], *values])
    positive = np.flatnonzero(pooled > 0)
    best = np.zeros(len(pooled), np.bool_)
    best[positive[np.argsort(-pooled[positive], kind="stable")[:top]]] = True
    by_level = np.split(best, np.cumsum([len(each) for each in values]))
    terms = []
    for level, score, is_best in zip(levels, scores, by_level, strict=False):
        chosen = np.flatnonzero(is_best)
        for run, places in zip(
            chosen, _occurrences(level.places, level.numbers, chosen), strict=True
        ):
            terms.append(_term(stream, places, level.length, score, int(run)))
            if len(terms) % _TERMS_PER_STEP == 0:
                yield Progress(tr("Listing terms"), len(terms), int(best.sum()))
    return [terms[at] for at in np.argsort(-pooled[best], kind="stable")]


def _occurrences(
    places: NDArray[np.integer], numbers: NDArray[np.int32], chosen: NDArray[np.int64]
) -> list[NDArray[np.integer]]:
    """Return the places of each of `chosen`, in text order."""
    slots = np.full(numbers.max(initial=0) + 1, -1, np.int32)
    slots[chosen] = np.arange(len(chosen))
    found = slots[numbers]
    places, found = places[found >= 0], found[found >= 0]
    # NumPy sorts the narrowest integers in linear time.
    order = np.argsort(found.astype(np.min_scalar_type(len(chosen))), kind="stable")
    return np.split(places[order], np.cumsum(np.bincount(found)))[: len(chosen)]


def _term(
    stream: TokenStream, places: NDArray[np.integer], length: int, scores: Scores, run: int
) -> Term:
    sample = places[:: len(places) // _SPELLINGS_SAMPLED + 1].tolist()
    spellings = [stream.spelling(place, length) for place in sample]
    text = Counter(spellings).most_common(1)[0][0]
    place = sample[spellings.index(text)]
    return Term(
        text=text,
        lemmas=stream.lemmas_at(places[0], length),
        c_value=float(scores.c_values[run]),
        count=len(places),
        documents=_documents(stream, places),
        example=stream.quote(place, length),
        entry=_dictionary_form(stream, place, length),
        nested=int(scores.nested[run]),
        hosts=int(scores.hosts[run]),
    )


def _dictionary_form(stream: TokenStream, place: int, length: int) -> str:
    """Put the last word in the singular, or a Japanese predicate in its plain form."""
    last = place + length - 1
    written, (lemma,) = stream.spelling(last, 1), stream.lemmas_at(last, 1)
    if stream.language == "en":
        inflects = written.islower() and written.endswith("s")
    else:
        inflects = stream.language == "ja" and stream.tags[last] in (Tag.VERB, Tag.ADJECTIVE)
    whole = stream.spelling(place, length)
    return whole.removesuffix(written) + lemma if inflects and whole != written else whole


def _documents(stream: TokenStream, places: NDArray[np.integer]) -> int:
    return int(np.count_nonzero(np.diff(stream.owners[places]))) + 1


def _renamed(term: Term, group_names: Mapping[tuple[str, ...], str]) -> Term:
    name = group_names.get(term.lemmas)
    return term if name is None else dataclasses.replace(term, text=name, entry=name)


class _Nesting:
    """Which of some terms lie inside which."""

    def __init__(self, terms: Sequence[Term]) -> None:
        texts = {term.lemmas: term.text for term in terms}
        self._longer: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        self._shorter: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        for term in terms:
            cuts = combinations(range(len(term.lemmas) + 1), 2)
            for part in dict.fromkeys(term.lemmas[start:end] for start, end in cuts):
                if part in texts and part != term.lemmas:
                    self._longer[part].append(term.text)
                    self._shorter[term.lemmas].append(texts[part])

    def add_to(self, terms: Sequence[Term]) -> list[Term]:
        return [
            dataclasses.replace(
                term,
                longer=tuple(self._longer[term.lemmas]),
                shorter=tuple(self._shorter[term.lemmas]),
            )
            for term in terms
        ]
