"""The evidence of a comparison. It is found once, and is small however large the scope is."""

from dataclasses import replace

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.analysis.index import highest
from yoten.analysis.query import Query, questions_in
from yoten.analysis.text import Text
from yoten.evidence.breadth import further_evidence
from yoten.evidence.finding import Evidence, find_evidence, words_only_notes
from yoten.messages import tr
from yoten.opinions.question import Question
from yoten.points.notes import note_on
from yoten.summaries.length import Length
from yoten.summaries.material import Material
from yoten.summaries.statements import statements_for
from yoten.work import Work

MOST_SENTENCES = 2_000
_SURROUNDINGS, _FEWEST = 1_000, 100  # sentences for all lines, and for one
_AMPLE = 200  # sentences
_CHOICE = 10  # times the summary's length
_RUN = 8  # a sample takes sentences in runs, so that there are passages to find


def gather(scope: Text, query: Query, length: Length) -> Work[Material]:
    if query.question is not None:
        return (yield from _opinions(scope, query, query.question, length))
    if query:
        return (yield from _bearing(scope, query, length))
    return overview(scope)


def overview(scope: Text) -> Material:
    if len(scope) <= MOST_SENTENCES:
        return Material.of(scope, Query())
    return _sampled(scope, np.arange(len(scope)), Query(), MOST_SENTENCES)


def with_surroundings(material: Material) -> Material:
    """Add the sentences that come nearest to each line of the query, short of bearing on it."""
    places = material.places
    for evidence in material.found:
        nearest = highest(evidence.relevance, max(_SURROUNDINGS // len(material.found), _FEWEST))
        places = np.union1d(places, nearest)
    return material.holding(places)


def _bearing(scope: Text, query: Query, length: Length) -> Work[Material]:
    found = []
    for line in dict.fromkeys(questions_in(query.typed)):
        found.append((yield from find_evidence(scope, line)))
    by_line = tuple(_wide_enough(each, length) for each in found)
    # Each line's best sentence, then each one's second best, and so on.
    places = np.concatenate(by_line)
    ranks = np.concatenate([np.arange(len(each)) for each in by_line])
    places = places[np.argsort(ranks, kind="stable")]
    places = places[np.sort(np.unique(places, return_index=True)[1])]
    notes, most = words_only_notes(), _most_for(length)
    if len(places) > most:
        note = tr(
            "The methods read the best {kept} of the {all} sentences that bear on the query.",
            kept=f"{most:,}",
            all=f"{len(places):,}",
        )
        notes = (*notes, note)
    material = Material.within(scope, places[:most], query)
    lines = tuple(each.shortlists[material.language].match.line for each in found)
    return replace(
        material,
        query=replace(query, lines=lines),
        found=tuple(found),
        by_line=tuple(each[np.isin(each, places[:most])] for each in by_line),
        notes=notes,
    )


def _most_for(length: Length) -> int:
    """Each sentence has to be parsed, and a short summary gains nothing from thousands."""
    return min(max(_AMPLE, _CHOICE * length.value), MOST_SENTENCES)


def _wide_enough(evidence: Evidence, length: Length) -> Numbers:
    """All that plainly bears on it, and then more until there is enough to choose from."""
    plain = evidence.sentences
    places = np.append(plain, further_evidence(evidence))[:MOST_SENTENCES]
    if len(places) <= len(plain):
        return plain
    costs = length.costs(evidence.text.only(places))[np.argsort(np.argsort(places))]
    enough = int(np.searchsorted(np.cumsum(costs), _CHOICE * length.value)) + 1
    return places[: max(len(plain), enough)]


def _opinions(scope: Text, query: Query, question: Question, length: Length) -> Work[Material]:
    """The clearest sentences that hold the opinions asked for."""
    clearest = (yield from statements_for(scope, question)).clearest(length)
    material = _sampled(scope, np.sort(clearest), query, _most_for(length))
    return replace(material, notes=((yield from note_on(scope, question)), *material.notes))


def _sampled(scope: Text, places: Numbers, query: Query, most: int) -> Material:
    """All of `places` or, of too many, an even sample."""
    if len(places) <= most:
        return Material.within(scope, places, query)
    documents = scope.sentence_documents[places]
    runs = np.cumsum((np.arange(len(places)) - np.searchsorted(documents, documents)) % _RUN == 0)
    # Multiples of the golden ratio fall evenly, however many of the smallest are taken.
    sample = np.argsort(runs * (5**0.5 - 1) / 2 % 1, kind="stable")[:most]
    note = tr(
        "The methods read an even sample of {kept} of the {all} sentences.",
        kept=f"{most:,}",
        all=f"{len(places):,}",
    )
    return replace(Material.within(scope, places[sample], query), notes=(note,))
