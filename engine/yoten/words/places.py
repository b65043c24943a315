"""What lies behind a mark: its places in the text, its neighbours, and compounds that hold it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.analyser import Analyser
from yoten.analysis.columns import Mask
from yoten.analysis.denial import plain_name
from yoten.corpus.documents import Corpus, Language, Quotation
from yoten.corpus.outline import picked
from yoten.corpus.scope import Scope
from yoten.language.tokens import Tag
from yoten.words.concordance import MAX_LINES, Concordance, Occurrence, Order, spread, with_lines
from yoten.words.counting import Counting, count
from yoten.words.finding import with_typed
from yoten.words.groups import groups_in
from yoten.words.occurrences import Occurrences, Unit, best
from yoten.words.periods import Period
from yoten.words.spellings import find_variants
from yoten.words.token_stream import one_line
from yoten.work import Work

MOST_SENTENCES = 500
_NEIGHBOURS = 50
_COMPOUNDS = 8
_SAMPLED_FOR_COMPOUNDS = 500
_LONGEST_COMPOUND = 4  # tokens


@dataclass(frozen=True)
class Spot:
    """What a mark stands for: a word, two together, a group, or a word within a group."""

    words: tuple[str, ...] = ()
    group: str = ""

    def describe(self) -> str:
        return " · ".join(filter(None, (" + ".join(self.words), self.group)))


@dataclass(frozen=True)
class PlacesRequest:
    spot: Spot
    scope: Scope = field(default_factory=Scope)
    counting: Counting = field(default_factory=Counting)
    by: str = ""  # the field of the spot's group
    period: Period | None = None
    unit: Unit = "sentence"  # that two words must share


@dataclass(frozen=True)
class Neighbour:
    text: str
    sentences: int  # that it shares with the spot
    jaccard: float
    before: int  # how often it is the counted word just before
    after: int


@dataclass(frozen=True)
class Places:
    sentences: tuple[Quotation, ...]  # at most `MOST_SENTENCES`, spread evenly
    sentence_count: int
    neighbours: tuple[Neighbour, ...]
    documents: int
    out_of: int  # the documents of the group, or of the scope
    entries: tuple[str, ...]  # the spot's words, as the vocabulary would list them
    variants: tuple[str, ...]  # other spellings of them
    compounds: tuple[str, ...]  # the commonest first
    language: Language


class _Located(NamedTuple):
    """`hits` are occurrences, and like `sentences` in the user's order of documents."""

    found: Occurrences
    names: list[str]
    hits: NDArray[np.int64]
    sentences: NDArray[np.int64]
    out_of: int


def find_places(analyser: Analyser, corpus: Corpus, request: PlacesRequest) -> Work[Places]:
    counted = yield from count(analyser, corpus, request.scope, request.counting)
    found, names, hits, sentences, out_of = yield from _locate(counted, corpus, request)
    text, are_words = found.text, request.counting.of == "words"
    entries = [plain_name(name) if request.counting.negation else name for name in names]
    variants = (yield from find_variants(counted)) if len(entries) == 1 else ()
    others = next((each.spellings for each in variants if entries[0] in each.spellings), ())
    shown = sentences[spread(len(sentences), MOST_SENTENCES)]
    holders = picked(text.documents, text.sentence_documents[shown])
    return Places(
        tuple(d.quote(*span) for d, span in zip(holders, text.spans[shown].tolist(), strict=True)),
        len(sentences),
        _neighbours(found, names, _marked(sentences, len(text)), hits),
        len(np.unique(text.sentence_documents[sentences])),
        out_of,
        tuple(entries) if are_words else (),
        tuple(name for name in others if name not in entries),
        _compounds(found, hits) if are_words else (),
        text.language,
    )


def spot_in_context(
    analyser: Analyser, corpus: Corpus, request: PlacesRequest, order: Order
) -> Work[Concordance]:
    """A group alone has its sentences for keywords."""
    counted = yield from count(analyser, corpus, request.scope, request.counting)
    found, names, hits, sentences, out_of = yield from _locate(counted, corpus, request)
    text = found.text
    owners = text.sentence_documents[found.sentences[hits] if names else sentences]
    spans = found.spans[hits] if names else text.spans[sentences]
    ids, shown = text.corpus.outline.ids, spread(len(owners), MAX_LINES)
    documents = tuple(ids[owner] for owner in dict.fromkeys(owners.tolist()))
    holders = zip(picked(text.documents, owners[shown]), spans[shown].tolist(), strict=True)
    lines = [Occurrence(document, start, end) for document, (start, end) in holders]
    return with_lines(Concordance((), len(owners), documents, out_of), lines, order)


def _locate(found: Occurrences, corpus: Corpus, request: PlacesRequest) -> Work[_Located]:
    found, names = yield from with_typed(found, request.spot.words)
    text, units = found.text, found.units(request.unit)
    within = np.ones(len(text.document_places), np.bool_)  # documents
    if request.spot.group:
        groups = yield from groups_in(text, corpus, request.by, request.period)
        is_it = np.array(groups.labels, object) == request.spot.group
        within = _marked(groups.documents[is_it[groups.numbers]], len(within))
    holds = within[text.sentence_documents]  # sentences
    for name in names:
        holds &= _marked(units[found.sentences[found.items.among([name])]], units.max() + 1)[units]
    hits = np.flatnonzero(found.items.among(names) & holds[found.sentences])
    hits = hits[np.lexsort((found.spans[hits, 0], text.numbers[found.sentences[hits]]))]
    sentences = np.unique(found.sentences[hits]) if names else np.flatnonzero(holds)
    ordered = sentences[np.argsort(text.numbers[sentences])]
    return _Located(found, names, hits, ordered, int(within.sum()))


def _marked(numbers: NDArray[np.integer], size: int) -> Mask:
    return np.bincount(numbers, minlength=size) > 0


def _neighbours(
    found: Occurrences, names: list[str], holds: Mask, hits: NDArray[np.int64]
) -> tuple[Neighbour, ...]:
    shared = found.holders("sentence") @ holds.astype(np.int64)
    shared[found.parts_of(names)] = 0
    scores = shared / (found.frequencies("sentence") + holds.sum() - shared)
    sides = []
    for beside in (hits - 1, hits + 1):
        is_near = (beside >= 0) & (beside < len(found.sentences))
        is_near[is_near] = found.sentences[beside[is_near]] == found.sentences[hits[is_near]]
        sides.append(np.bincount(found.items.ids[beside[is_near]], minlength=len(found.names)))
    return tuple(
        Neighbour(found.names[n], int(shared[n]), float(scores[n]), *(int(s[n]) for s in sides))
        for n in best(scores, shared > 0, _NEIGHBOURS)
    )


def _compounds(found: Occurrences, hits: NDArray[np.int64]) -> tuple[str, ...]:
    """Runs of nouns around the hits. For a pair of words, those that hold both."""
    text, tokens = found.text, found.text.analysis.tokens
    is_part = np.isin(text.analysis.word_classes, (Tag.NOUN, Tag.NAME, Tag.ADJECTIVE))
    counts: Counter[str] = Counter()
    wanted = set(np.unique(found.items.ids[hits]))
    sample = hits[spread(len(hits), _SAMPLED_FOR_COMPOUNDS)]
    holders = picked(text.documents, text.sentence_documents[found.sentences[sample]])
    for hit, document in zip(sample.tolist(), holders, strict=True):
        sentence = int(found.sentences[hit])
        row = slice(*tokens.starts[text.numbers[sentence] :][:2])
        joins = tokens.is_word[row] & is_part[tokens.lemmas.ids[row]]
        joins |= tokens.tags[row] == Tag.AFFIX
        spans = tokens.spans[row]
        first = last = int(np.searchsorted(spans[:, 0], found.spans[hit, 0]))
        while 0 < first < len(joins) and joins[first - 1]:
            first -= 1
        while last + 1 < len(joins) and joins[last + 1]:
            last += 1
        if 0 < last - first < _LONGEST_COMPOUND:
            start, end = spans[first, 0], spans[last, 1]
            near = range(*found.items.starts[sentence : sentence + 2])
            held = {found.items.ids[each] for each in near if start <= found.spans[each, 0] < end}
            written = one_line(document.text[start:end], document.language)
            counts[written.lower() if document.language == "en" else written] += wanted <= held
    return tuple(name for name, times in counts.most_common(_COMPOUNDS) if times)
