"""Documents put in clusters by constrained pLSI, and what marks each cluster out."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.document_vectors import openings, quick_sums
from yoten.analysis.text import Text
from yoten.corpus.documents import Quotation
from yoten.meaning.networks import Models
from yoten.messages import InputError, tr, trn
from yoten.models.plsi import PlsiModel, check_size, fit_plsi
from yoten.models.plsi_starts import Meaning, equal_start, grouped_start, smoothed_start
from yoten.models.rows import unit_rows
from yoten.settings import Preset, Settings, setting
from yoten.work import Progress, Work

_WORDS_LISTED = 30
_WORDS_IN_NAME = 3
_DOCUMENTS_QUOTED = 100
MOST_ENCODED = 3_000  # documents
_ACROSS_LANGUAGES = 5


@dataclass(frozen=True)
class ClusterSettings(Settings):
    restarts: int = setting(
        30,
        "Starts to try",
        "Begin from the best of this many quick groupings. With 0, begin at random.",
        bounds=(0, 1_000),
    )
    meaning: float = setting(
        0.6,
        "Weight of meaning",
        "How much meaning counts beside words. At 0, one language is clustered by its words alone.",
        bounds=(0, 10),
    )
    equal_starts: bool = setting(
        False,
        "Linked words start equal",
        "When beginning at random, linked words start equal, and not merely alike.",
    )
    chi_squared: bool = setting(
        False,
        "Weigh learnt links by χ²",
        "A learnt link weighs χ²/N, and not its square root, so weak links count for less.",
    )
    temperature: float = setting(
        1.0, "Temperature", "Below 1, rare words have less say.", bounds=(0.1, 1)
    )
    strength: float = setting(
        2.0, "Link strength", "How hard linked words in one document pull.", bounds=(0, 20)
    )
    reach: float = setting(
        2.0, "Link reach", "How hard linked words in different documents pull.", bounds=(0, 20)
    )
    reference_weight: float = setting(
        0.1,
        "Weight of learnt links",
        "How much links from the reference corpus count beside your own.",
        bounds=(0, 1),
    )
    least_documents: int = setting(
        2, "Fewest documents", "A word in fewer documents is left out.", bounds=(1, 1_000)
    )
    tolerance: float = setting(
        0.0001, "Tolerance", "Stop when the fit improves by less than this share.", bounds=(0, 1)
    )
    iterations: int = setting(
        200, "Most iterations", "Stop here even if the fit still improves.", bounds=(1, 10_000)
    )


PRESETS: dict[Preset, ClusterSettings] = {
    "tuned": ClusterSettings(),
    "published": ClusterSettings(
        restarts=0,
        meaning=0.0,
        equal_starts=True,
        chi_squared=True,
        temperature=0.8,
        strength=1.0,
        reach=0.0,
        reference_weight=1.0,
        tolerance=0.001,
    ),
}


@dataclass(frozen=True)
class ClusterWord:
    text: str
    documents: int  # of the cluster that hold it
    elsewhere: int  # and of the other clusters


@dataclass(frozen=True)
class Cluster:
    number: int  # from 1, the largest first
    name: str  # its first words, until the user gives another
    documents: tuple[str, ...]  # ids, the most typical first
    words: tuple[ClusterWord, ...]
    quotations: tuple[Quotation, ...]  # a typical sentence from each of the first documents


def check_enough(text: Text, clusters: int) -> None:
    usable = int(np.count_nonzero(text.document_words.lengths))
    if usable < max(clusters, 2):
        raise InputError(
            "{clusters} clusters need at least {needed} documents with words, and the scope has"
            " {usable}. Ask for fewer clusters, or add documents.",
            clusters=clusters,
            needed=max(clusters, 2),
            usable=usable,
        )


def fit_clusters(
    text: Text,
    links: sparse.csr_array,
    clusters: int,
    settings: ClusterSettings,
    seed: int,
    models: Models | None,
) -> Work[tuple[PlsiModel, NDArray[np.int64]]]:
    """Return the model and each document's cluster. `links` is over all the words of `text`."""
    counts = text.document_words.counts
    used = _used_words(counts, links, settings.least_documents)
    counts, links = counts[:, used], links[used][:, used]
    check_size(counts, clusters)
    if settings.restarts:
        meaning = (yield from _meaning(text, models, settings.meaning)) if models else None
        start = yield from grouped_start(
            _weighted(counts), clusters, links, settings.restarts, seed, meaning
        )
    else:
        at_random = equal_start if settings.equal_starts else smoothed_start
        start = yield from at_random(counts, clusters, links, seed)
    model = yield from fit_plsi(
        counts,
        start,
        links,
        temperature=settings.temperature,
        strength=settings.strength,
        tolerance=settings.tolerance,
        iterations=settings.iterations,
        reach=settings.reach,
    )
    return model, (model.theta + start.leaning).argmax(axis=1)


def _meaning(text: Text, models: Models, weight: float) -> Work[Meaning]:
    read = openings if len(text.documents) <= MOST_ENCODED else quick_sums
    # Words would part the languages, which share none.
    weight *= 1 if len(text.by_language) == 1 else _ACROSS_LANGUAGES
    return Meaning((yield from read(text, models)), weight)


def describe_clusters(text: Text, labels: NDArray[np.int64]) -> Work[list[Cluster]]:
    """Describe each cluster that has documents."""
    words, vectors = text.document_words, _weighted(text.document_words.counts)
    sizes = np.bincount(labels)
    clusters = []
    for number, label in enumerate(np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)], 1):
        members = np.flatnonzero(labels == label)
        own = vectors[members]
        members = members[np.argsort(-(own @ own.sum(axis=0)), kind="stable")]
        inside = np.bincount(own.indices, minlength=len(words.names))
        outside = words.row_frequencies - inside
        scores = _keyness(inside, outside, len(members), len(labels) - len(members))
        best = np.argsort(-scores, kind="stable")[: min(_WORDS_LISTED, np.count_nonzero(inside))]
        listed = tuple(ClusterWord(words.names[w], int(inside[w]), int(outside[w])) for w in best)
        quoted = [member for member in members[:_DOCUMENTS_QUOTED] if words.lengths[member]]
        clusters.append(
            Cluster(
                number,
                ", ".join(word.text for word in listed[:_WORDS_IN_NAME]),
                tuple(text.corpus.outline.ids[member] for member in members.tolist()),
                listed,
                tuple(_typical_sentence(text, member, np.maximum(scores, 0)) for member in quoted),
            )
        )
        yield Progress(tr("Describing clusters"), number, len(sizes))
    return clusters


def fit_notes(text: Text, model: PlsiModel, labels: NDArray[np.int64]) -> list[str]:
    notes = []
    if empty := int(np.count_nonzero(text.document_words.lengths == 0)):
        notes.append(
            trn(
                empty,
                "{n} document has no words to go by, and was put in the likeliest cluster.",
                "{n} documents have no words to go by, and were put in the likeliest cluster.",
            )
        )
    if (found := len(np.unique(labels))) < (asked := model.theta.shape[1]):
        notes.append(
            tr(
                "The documents filled only {found} of the {asked} clusters.",
                found=found,
                asked=asked,
            )
        )
    if not model.converged:
        notes.append(tr("The fit was still improving when it reached the most iterations."))
    return notes


def _used_words(counts: sparse.csr_array, links: sparse.csr_array, least: int) -> NDArray[np.int64]:
    """A rare word stays if it has a link, or if its document would otherwise be empty."""
    used = np.bincount(counts.indices, minlength=counts.shape[1]) >= least
    used |= abs(links).sum(axis=1) > 0
    used[counts[counts @ used == 0].indices] = True
    return np.flatnonzero(used)


def _weighted(counts: sparse.csr_array) -> sparse.csr_array:
    """Unit TF-IDF rows, in which repeating a word adds little."""
    weights = counts.copy()
    holders = np.bincount(counts.indices)[counts.indices]
    weights.data = np.log1p(counts.data) * np.log((counts.shape[0] + 1) / holders)
    return unit_rows(weights)


def _keyness(
    inside: NDArray[np.int64], outside: NDArray[np.int64], members: int, others: int
) -> NDArray[np.float64]:
    """High for a word that many of a cluster's documents hold, and few of the rest."""
    here, elsewhere = inside / members, (outside + 1) / (others + 2)
    scores = here * np.log(np.maximum(here, 1e-12) / elsewhere)
    return np.where(inside > 0, scores, -np.inf)


def _typical_sentence(text: Text, document: int, scores: NDArray[np.float64]) -> Quotation:
    first, stop = text.first_sentences[document : document + 2]
    starts = text.words.starts[first : stop + 1]
    totals = np.concatenate([[0], np.cumsum(scores[text.words.ids[starts[0] : starts[-1]]])])
    # The constant keeps a heading of one good word from beating a sentence.
    merits = np.diff(totals[starts - starts[0]]) / (np.diff(starts) + 8)
    return text.quote(int(first + merits.argmax()))
