"""Clustering a scope. Projects store the request and the report, so fields are only added."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from scipy import sparse

from yoten.analysis.analyser import Analyser
from yoten.analysis.text import Text
from yoten.clusters import fitting
from yoten.clusters.agreement import Agreement, agreement
from yoten.clusters.fitting import PRESETS, Cluster, ClusterSettings
from yoten.clusters.links import Link, learn_links, no_links, overlaid, place_links
from yoten.clusters.own_links import links_in, read_links
from yoten.corpus.documents import Corpus, Language
from yoten.corpus.fields import Field, fields_of, find_field
from yoten.corpus.scope import Scope
from yoten.evidence.finding import words_only_notes
from yoten.meaning.networks import installed_models
from yoten.messages import InputError, tr, trn
from yoten.models.checks import check_count
from yoten.models.plsi import MAX_CLUSTERS
from yoten.settings import Preset, Value, check_seed
from yoten.work import Work

CLUSTER_BOUNDS = (1, MAX_CLUSTERS)
_UNPLACED_SHOWN = 3


@dataclass(frozen=True)
class ClusterRequest:
    clusters: int = 5
    scope: Scope = field(default_factory=Scope)
    preset: Preset = "tuned"
    seed: int = 0
    settings: dict[str, Value] = field(default_factory=dict)  # changes to the preset
    use_links: bool = True
    reference: str = ""  # the project's corpus to learn links from
    link_file: str = ""
    links: tuple[Link, ...] | None = None  # the user's own; None takes the project's
    label: str = ""  # the field to score the clusters against

    def chosen_settings(self) -> ClusterSettings:
        if self.preset not in PRESETS:
            raise InputError("The preset must be tuned or published, not “{x}”.", x=self.preset)
        return PRESETS[self.preset].changed(self.settings)


@dataclass(frozen=True)
class ClusterReport:
    clusters: tuple[Cluster, ...]
    language: Language
    documents: int
    links: int  # pairs of words
    convergence: tuple[tuple[float, float], ...]
    agreement: Agreement | None = None
    notes: tuple[str, ...] = ()

    @property
    def assignments(self) -> dict[str, int]:
        """Each document's cluster number, by id."""
        return {id_: cluster.number for cluster in self.clusters for id_ in cluster.documents}

    def scope_of(self, cluster: Cluster) -> Scope:
        label = tr("Cluster {number}: {name}", number=cluster.number, name=cluster.name)
        return Scope(documents=cluster.documents, label=label)

    def renamed(self, number: int, name: str) -> "ClusterReport":
        named = tuple(
            dataclasses.replace(each, name=name) if each.number == number else each
            for each in self.clusters
        )
        return dataclasses.replace(self, clusters=named)


def cluster_documents(
    analyser: Analyser, corpus: Corpus, request: ClusterRequest, reference: Corpus | None = None
) -> Work[ClusterReport]:
    """`reference` stands in for `request.reference` where that corpus is not in the project."""
    # Whatever can be refused is refused before the slow work.
    settings = request.chosen_settings()
    check_seed(request.seed)
    count = check_count("clusters", request.clusters, *CLUSTER_BOUNDS)
    label = find_field(corpus, request.label) if request.label else None
    given: list[Link] = []
    if request.use_links:
        if request.link_file:
            given += yield from read_links(Path(request.link_file))
        given += links_in(analyser.project) if request.links is None else request.links
        if reference is None and request.reference:
            reference = analyser.project.corpus(request.reference)

    by_meaning = bool(settings.meaning and settings.restarts)
    models = installed_models() if by_meaning else None
    read = analyser.analyse if models is None else analyser.in_scope
    text = (yield from read(corpus, request.scope)).answers
    notes = [*text.notes, *(words_only_notes() if by_meaning else ())]
    if models is not None and len(text.documents) > fitting.MOST_ENCODED:
        note = tr(
            "Past {most:,} documents, meaning is read more coarsely.", most=fitting.MOST_ENCODED
        )
        notes.append(note)
    fitting.check_enough(text, count)
    links = no_links(len(text.words.names))
    if request.use_links and reference is not None:
        learnt = yield from _learnt_links(analyser, text, reference, notes)
        links = learnt.power(2 if settings.chi_squared else 1) * settings.reference_weight
    placed, unplaced = yield from place_links(given, text)
    links = overlaid(links, placed)
    notes += _unplaced_notes(unplaced)

    model, labels = yield from fitting.fit_clusters(
        text, links, count, settings, request.seed, models
    )
    found = yield from fitting.describe_clusters(text, labels)
    notes += fitting.fit_notes(text, model, labels)
    scores = None if label is None else _score(text, found, label, notes)
    pairs = int(links.count_nonzero()) // 2
    return ClusterReport(
        tuple(found), text.language, len(text.documents), pairs, model.curve, scores, tuple(notes)
    )


def label_fields(corpus: Corpus) -> list[str]:
    """Name the fields that sort documents into a few classes."""
    return [
        each.name
        for each in fields_of(corpus)
        if 1 < len(each.values) <= min(MAX_CLUSTERS, each.documents - 1) and each.kind != "date"
    ]


def _learnt_links(
    analyser: Analyser, text: Text, reference: Corpus, notes: list[str]
) -> Work[sparse.csr_array]:
    """Links must come from outside, or they would only repeat what the documents already say."""
    clustered = {document.text for document in text.documents}
    outside = [d for d in reference if d.language == text.language and d.text not in clustered]
    if left_out := len(reference) - len(outside):
        notes.append(
            tr(
                "Links were learnt from {used} of the {total} reference documents. The others are"
                " being clustered, or are in another language.",
                used=f"{len(outside):,}",
                total=f"{len(outside) + left_out:,}",
            )
        )
    if not outside:
        return no_links(len(text.words.names))

    def learn() -> Work[sparse.csr_array]:
        other = yield from analyser.analyse(Corpus(outside))
        return (yield from learn_links(other.words, text.words.names))

    key = (learn_links, tuple(document.text for document in outside))
    links = yield from text.shared(key, learn)
    if not links.nnz:
        notes.append(tr("The reference corpus is too small, or too different, to give any link."))
    return links


def _unplaced_notes(unplaced: Sequence[Link]) -> list[str]:
    if not unplaced:
        return []
    note = trn(
        len(unplaced),
        "{n} link was not used, as it does not join two words of these documents: {links}",
        "{n} links were not used, as they do not join two words of these documents: {links}",
        links=", ".join(f"{link.first} – {link.second}" for link in unplaced[:_UNPLACED_SHOWN])
        + ("…" if len(unplaced) > _UNPLACED_SHOWN else "."),
    )
    return [note]


def _score(
    text: Text, found: Sequence[Cluster], label: Field, notes: list[str]
) -> Agreement | None:
    numbers = {id_: cluster.number for cluster in found for id_ in cluster.documents}
    pairs = [
        (str(values[0]), numbers[document.id])
        for document in text.documents
        if len(values := label.values_in(document)) == 1
    ]
    if unscored := len(text.documents) - len(pairs):
        notes.append(
            trn(
                unscored,
                "{n} document has no single value of “{field}”, and was not scored.",
                "{n} documents have no single value of “{field}”, and were not scored.",
                field=label.name,
            )
        )
    return agreement(pairs) if pairs else None
