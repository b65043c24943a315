"""A co-occurrence network: the pairs that are most often found together, by Jaccard's index."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple, cast, get_args

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.analyser import Analyser
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus, Language
from yoten.corpus.fields import Field, find_field
from yoten.corpus.scope import Scope
from yoten.messages import InputError, tr
from yoten.settings import Settings, setting
from yoten.words import layout
from yoten.words.counting import Counting, count
from yoten.words.finding import with_typed
from yoten.words.groups import Groups, groups_in, values_in
from yoten.words.occurrences import Occurrences, Unit, best
from yoten.words.periods import Period, period_number
from yoten.work import Progress, Work

if TYPE_CHECKING:
    from scipy import sparse

_MOST_VALUES = 15
_LEANING_PER_EDGE = 2
_EDGES_PER_NEIGHBOUR = 2.5  # around a word; the rest join its neighbours to each other


@dataclass(frozen=True)
class NetworkSettings(Settings):
    unit: str = setting(
        "sentence", "Together in one", "Where two words count as together.", choices=get_args(Unit)
    )
    edges: int = setting(60, "Edges", "How many of the strongest pairs.", bounds=(1, 10_000))
    words: int = setting(
        120, "Words to pair", "Only so many of the commonest words are paired.", bounds=(2, 400)
    )


@dataclass(frozen=True)
class NetworkRequest:
    scope: Scope = field(default_factory=Scope)
    counting: Counting = field(default_factory=lambda: Counting(negation=True))
    around: str = ""  # a word, to show only it and its neighbours
    by: str = ""  # a field, whose values become nodes
    period: Period | None = None
    settings: NetworkSettings = field(default_factory=NetworkSettings)


@dataclass(frozen=True)
class Node:
    text: str
    documents: int
    units: int  # sentences, documents or respondents
    community: int = 0  # from 1, the largest first
    x: float = 0  # from 0 to 1
    y: float = 0
    group: str = ""  # its label, if the node is a value of the field
    pinned: bool = False  # the user has put it here


@dataclass(frozen=True)
class Edge:
    a: str
    b: str
    jaccard: float
    together: int  # units


@dataclass(frozen=True)
class Network:
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]  # the strongest first
    unit: Unit
    documents: int
    language: Language
    around: str = ""
    field: str = ""
    period: Period | None = None
    notes: tuple[str, ...] = ()

    def moved(self, text: str, x: float, y: float) -> "Network":
        x, y = min(max(x, 0), 1), min(max(y, 0), 1)
        nodes = (replace(n, x=x, y=y, pinned=True) if n.text == text else n for n in self.nodes)
        return replace(self, nodes=tuple(nodes))


class _Pairs(NamedTuple):
    """Of some nodes: the units that hold both of each pair, and which pairs are chosen."""

    nodes: list[Node]
    together: NDArray[np.int64]
    chosen: list[tuple[int, int]]


def find_network(analyser: Analyser, corpus: Corpus, request: NetworkRequest) -> Work[Network]:
    if request.around and request.by:
        raise InputError("Draw the network either around a word or with a field, not both.")
    found = yield from count(analyser, corpus, request.scope, request.counting)
    settings, around, name, notes = request.settings, "", "", list(found.notes)
    period = None
    unit = cast(Unit, settings.unit)
    if request.counting.of in ("points", "topics") and unit == "sentence":
        unit = "respondent" if found.is_survey else "document"  # each is counted once a document
    if request.by:
        period = request.period or _coarse_period(found.text, find_field(corpus, request.by))
        groups = yield from groups_in(found.text, corpus, request.by, period)
        groups.require_two()
        pairs, name = _with_values(found, groups, unit, settings), groups.field
        notes += [*groups.notes, *_values_left_out(groups)]
    elif request.around.strip():
        found, [around] = yield from with_typed(found, [request.around])
        pairs = _around(found, around, unit, settings)
    else:
        frequencies = found.frequencies(unit)
        words = best(frequencies, frequencies > 0, settings.words)
        together = _together(found.holders(unit)[words])
        pairs = _Pairs(_nodes(found, words, unit), together, _strongest(together, settings.edges))
    if not pairs.chosen:
        raise InputError("No two of these are found together. Widen the scope, or the unit.")
    yield Progress(tr("Laying out the network"))
    nodes, edges = _drawn(pairs)
    if all(edge.together == 1 for edge in edges):
        notes.append(tr("No pair is found together more than once, so this shows little."))
    size, language = found.size("document"), found.text.language
    return Network(nodes, edges, unit, size, language, around, name, period, tuple(notes))


def jaccard(together: NDArray[np.int64]) -> NDArray[np.float64]:
    """From a square table whose diagonal has each one's own count."""
    own = together.diagonal()
    return np.asarray(together / (own[:, None] + own - together))


def _together(holders: "sparse.csr_array") -> NDArray[np.int64]:
    return np.asarray((holders @ holders.T).toarray(), np.int64)


def _nodes(found: Occurrences, words: NDArray[np.int64], unit: Unit) -> list[Node]:
    documents, units = found.frequencies("document"), found.frequencies(unit)
    return [Node(found.names[word], int(documents[word]), int(units[word])) for word in words]


def _recurring(together: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Two rare words that met once have an index of 1. They count only if nothing met twice."""
    return together >= (2 if (together > 1).any() else 1)


def _strongest(together: NDArray[np.int64], most: int) -> list[tuple[int, int]]:
    firsts, seconds = np.nonzero(_recurring(np.triu(together, 1)))
    order = np.lexsort((-together[firsts, seconds], -jaccard(together)[firsts, seconds]))[:most]
    return list(zip(firsts[order].tolist(), seconds[order].tolist(), strict=True))


def _around(found: Occurrences, name: str, unit: Unit, settings: NetworkSettings) -> _Pairs:
    """The word's strongest edges, and then the strongest among those neighbours."""
    if name not in found.items.index:
        raise InputError("“{word}” does not occur in the scope.", word=name)
    word, holders, own = found.items.index[name], found.holders(unit), found.frequencies(unit)
    shared = holders @ holders[[word]].toarray()[0].astype(np.int64)
    shared[found.parts_of([name])] = 0
    scores, edges = shared / (own + own[word] - shared), settings.edges
    most = min(max(round(edges / _EDGES_PER_NEIGHBOUR), min(edges, 10)), settings.words)
    words = np.append(word, best(scores, _recurring(shared), most))
    together = _together(holders[words])
    spokes = [(0, other) for other in range(1, len(words))]
    among = [(a + 1, b + 1) for a, b in _strongest(together[1:, 1:], edges - len(spokes))]
    return _Pairs(_nodes(found, words, unit), together, spokes + among)


def _with_values(
    found: Occurrences, groups: Groups, unit: Unit, settings: NetworkSettings
) -> _Pairs:
    """Join each value to the words that it uses more than the rest do. Values take turns, or the
    largest would have every edge.
    """
    from scipy import sparse

    values = np.sort(best(groups.sizes, groups.sizes > 0, _MOST_VALUES))
    frequencies = found.frequencies(unit)
    words = best(frequencies, frequencies > 0, settings.words * len(values))
    members = groups.members(found, unit).T.tocsr()[values]
    holders, sizes = found.holders(unit)[words], np.diff(members.indptr).astype(np.int64)
    shared = (members @ holders.T).toarray().astype(np.int64)
    expected = np.outer(sizes, frequencies[words]) / found.size(unit)
    # Common words have the highest index with every value, so only those that lean most compete.
    leaning, share = (shared - expected) / np.sqrt(expected), -(-settings.edges // len(values))
    is_own = _recurring(shared) & (leaning > 0)
    scores = shared / (sizes[:, None] + frequencies[words] - shared)
    turns = []
    for value, own in enumerate(scores):
        leading = best(leaning[value], is_own[value], _LEANING_PER_EDGE * share)
        ranked = leading[np.argsort(-own[leading], kind="stable")].tolist()
        turns += [(turn, -own[word], value, word) for turn, word in enumerate(ranked)]
    turns = sorted(turns)[: min(settings.edges, 2 * settings.words)]  # each may add a node
    used = sorted({word for *_, word in turns})
    nodes = _nodes(found, words[used], unit)
    taken = {node.text for node in nodes}
    for value, size in zip(values.tolist(), sizes.tolist(), strict=True):
        label = groups.labels[value]
        is_unclear = label in taken or (groups.period is None and not any(map(str.isalpha, label)))
        text = f"{groups.field}: {label}" if is_unclear else label
        nodes.append(Node(text, int(groups.sizes[value]), size, group=label))
    together = _together(sparse.vstack([holders[used], members], format="csr"))
    return _Pairs(nodes, together, [(used.index(w), len(used) + v) for *_, v, w in turns])


def _coarse_period(text: Text, by: Field) -> Period | None:
    """Months, or quarters or years where there would be too many nodes."""
    if by.kind != "date":
        return None
    values = values_in(text, by)
    periods: tuple[Period, ...] = ("month", "quarter")
    few = (p for p in periods if len({period_number(v, p) for v in values}) <= _MOST_VALUES)
    return next(few, "year")


def _values_left_out(groups: Groups) -> list[str]:
    note = tr(
        "The {shown} largest of {count} groups are drawn.",
        shown=_MOST_VALUES,
        count=f"{len(groups.labels):,}",
    )
    return [note] if len(groups.labels) > _MOST_VALUES else []


def _drawn(pairs: _Pairs) -> tuple[tuple[Node, ...], tuple[Edge, ...]]:
    scores, nodes = jaccard(pairs.together), pairs.nodes
    chosen = sorted(pairs.chosen, key=lambda pair: -scores[pair])
    weighted = [(a, b, float(scores[a, b])) for a, b in chosen]
    communities, places = layout.communities(weighted), layout.places(weighted)
    return (
        tuple(
            replace(nodes[node], community=communities[node], x=x, y=y)
            for node, (x, y) in sorted(places.items())
        ),
        tuple(
            Edge(nodes[a].text, nodes[b].text, score, int(pairs.together[a, b]))
            for a, b, score in weighted
        ),
    )
