"""The evidence of a comparison. It is found once, and is small however large the scope is."""

import math
from dataclasses import replace

import numpy as np

from yoten.analysis.answering import answering, quotable
from yoten.analysis.columns import Numbers
from yoten.analysis.index import highest
from yoten.analysis.query import Query, questions_in
from yoten.analysis.text import Text
from yoten.corpus.documents import Language
from yoten.evidence.finding import find_evidence, words_only_notes
from yoten.messages import tr
from yoten.opinions.question import Question
from yoten.points.notes import note_on
from yoten.summaries.length import Length
from yoten.summaries.material import Material
from yoten.work import Work

MOST_SENTENCES = 2_000
_SURROUNDINGS, _FEWEST = 1_000, 100  # sentences for all lines, and for one
_RUN = 8  # a sample takes sentences in runs, so that there are passages to find


def gather(scope: Text, language: Language, query: Query, length: Length) -> Work[Material]:
    """`query` was read against the part of `scope` that is in `language`."""
    if query.question is not None:
        return (yield from _statements(scope, language, query, query.question, length))
    if query:
        return (yield from _bearing(scope, query))
    return overview(scope)


def overview(scope: Text) -> Material:
    if len(scope) <= MOST_SENTENCES:
        return Material.of(scope, Query())
    return _sampled(scope, np.arange(len(scope)), Query())


def with_surroundings(material: Material) -> Material:
    """Add the sentences that come nearest to each line of the query, short of bearing on it."""
    places = material.places
    for evidence in material.found:
        nearest = highest(evidence.relevance, max(_SURROUNDINGS // len(material.found), _FEWEST))
        places = np.union1d(places, nearest)
    return material.holding(places)


def _bearing(scope: Text, query: Query) -> Work[Material]:
    found = []
    for line in dict.fromkeys(questions_in(query.typed)):
        found.append((yield from find_evidence(scope, line)))
    # Each line's best sentence, then each one's second best, and so on.
    places = np.concatenate([each.sentences for each in found])
    ranks = np.concatenate([np.arange(len(each.sentences)) for each in found])
    places = places[np.argsort(ranks, kind="stable")]
    places = places[np.sort(np.unique(places, return_index=True)[1])]
    notes = words_only_notes()
    if len(places) > MOST_SENTENCES:
        note = tr(
            "The methods read the best {kept} of the {all} sentences that bear on the query.",
            kept=f"{MOST_SENTENCES:,}",
            all=f"{len(places):,}",
        )
        notes = (*notes, note)
    material = Material.within(scope, places[:MOST_SENTENCES], query)
    lines = tuple(each.shortlists[material.language].match.line for each in found)
    return replace(material, query=replace(query, lines=lines), found=tuple(found), notes=notes)


def _statements(
    scope: Text, language: Language, query: Query, question: Question, length: Length
) -> Work[Material]:
    """The clearest sentences that hold the opinions asked for."""
    opinions = yield from scope.by_language[language].opinions()
    holding = opinions.statements.sentences[answering(opinions, question)][:MOST_SENTENCES]
    cost = length.costs(opinions.text.only(holding)).mean() if len(holding) else 1
    clearest = quotable(opinions, question, math.ceil(length.value / cost))
    material = _sampled(scope, scope.places_of(language)[clearest], query)
    return replace(material, notes=((yield from note_on(scope, question)), *material.notes))


def _sampled(scope: Text, places: Numbers, query: Query) -> Material:
    """All of `places` or, of too many, an even sample."""
    if len(places) <= MOST_SENTENCES:
        return Material.within(scope, places, query)
    documents = scope.sentence_documents[places]
    runs = np.cumsum((np.arange(len(places)) - np.searchsorted(documents, documents)) % _RUN == 0)
    # Multiples of the golden ratio fall evenly, however many of the smallest are taken.
    sample = np.argsort(runs * (5**0.5 - 1) / 2 % 1, kind="stable")[:MOST_SENTENCES]
    note = tr(
        "The methods read an even sample of {kept} of the {all} sentences.",
        kept=f"{MOST_SENTENCES:,}",
        all=f"{len(places):,}",
    )
    return replace(Material.within(scope, places[sample], query), notes=(note,))
