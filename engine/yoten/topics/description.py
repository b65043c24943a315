"""From a fitted model to topics that can be read: features, a map, and typical text."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.text import Text
from yoten.corpus.documents import Quotation
from yoten.messages import tr, trn
from yoten.topics.groups import breakdowns
from yoten.topics.model import Rows, TopicFit
from yoten.topics.quality import coherences, top_features
from yoten.topics.report import (
    FEATURES_SHOWN,
    Topic,
    TopicFeature,
    TopicReport,
    TypicalDocument,
)
from yoten.work import Progress, Work

_QUOTED = 12
_CANDIDATES = 400  # sentences looked at for those
_LARGE_SHARE = 0.3  # makes a topic one of a document's main topics, even if another is larger
_SHORT_SENTENCE = 6  # features; being shorter than this gains a sentence nothing
_FEW_TOKENS = 50  # per topic


def largest_first(fit: TopicFit) -> list[int]:
    """Return the topics that hold anything. A topic's number is its place here, from 1."""
    return [topic for topic in np.argsort(-fit.sizes, kind="stable").tolist() if fit.sizes[topic]]


def report_topics(rows: Rows, fit: TopicFit, model: str) -> Work[TopicReport]:
    text, order = rows.text, largest_first(fit)
    yield Progress(tr("Describing topics"), 0, len(order))
    theta = fit.document_topics(rows)[:, order]
    is_main = (theta > 0) & (theta >= np.minimum(theta.max(axis=1, keepdims=True), _LARGE_SHARE))
    coherence, places = coherences(fit, rows.features), _map(fit.counts[order])
    lengths = rows.by_sentence.sum(axis=1)
    brevity = np.maximum(lengths, _SHORT_SENTENCE) ** -0.75
    document_lengths = np.bincount(text.sentence_documents, lengths, len(theta))
    topics = []
    for place, topic in enumerate(order):
        yield Progress(tr("Describing topics"), place, len(order))
        # A feature speaks for a topic if it is frequent there, and seldom found elsewhere.
        telling = fit.counts[[topic]].sqrt().multiply(fit.ownership[[topic]]).toarray()[0]
        shares = theta[:, place]
        scores = rows.by_sentence @ telling * brevity * np.sqrt(shares)[text.sentence_documents]
        # A document of two words is wholly on some topic by chance.
        evidence = shares * document_lengths / (document_lengths + _SHORT_SENTENCE)
        typical = [
            TypicalDocument(text.quote(best_sentence(text, number, scores)), float(shares[number]))
            for number in np.argsort(-evidence, kind="stable")[:_QUOTED].tolist()
            if evidence[number] > 0
        ]
        members = np.flatnonzero(is_main[:, place]).tolist()
        topics.append(
            Topic(
                number=place + 1,
                share=float(fit.sizes[topic] / fit.sizes.sum()),
                features=_features(rows, fit, topic),
                coherence=float(coherence[topic]),
                place=(float(places[place, 0]), float(places[place, 1])),
                sentences=_typical_sentences(text, scores),
                typical=tuple(typical),
                documents=tuple(text.documents[number].id for number in members),
            )
        )
    return TopicReport(
        model=model,
        language=text.language,
        documents=len(text.documents),
        tokens=len(rows.features.ids),
        topics=tuple(topics),
        convergence=fit.curve,
        sparsity=fit.sparsity,
        breakdowns=(yield from breakdowns(text, theta)),
        notes=_notes(rows, fit, int((~theta.any(axis=1)).sum())),
    )


def best_sentence(text: Text, document: int, scores: NDArray[np.float64]) -> int:
    first, end = text.first_sentences[document : document + 2].tolist()
    return int(first + scores[first:end].argmax())


def _features(rows: Rows, fit: TopicFit, topic: int) -> tuple[TopicFeature, ...]:
    tops = [top_features(fit, topic, step / 10, FEATURES_SHOWN) for step in range(11)]
    kept = np.unique(np.concatenate(tops))
    weights = fit.counts[[topic]].toarray()[0, kept] / fit.sizes[topic]
    lifts = weights * fit.sizes.sum() / fit.totals[kept]
    return tuple(
        TopicFeature(rows.features.names[kept[at]], float(weights[at]), float(lifts[at]))
        for at in np.argsort(-weights, kind="stable").tolist()
    )


def _typical_sentences(text: Text, scores: NDArray[np.float64]) -> tuple[Quotation, ...]:
    """Take the best, passing over near-repeats, and second ones from a document among many."""
    best = np.argpartition(-scores, min(_CANDIDATES, len(scores) - 1))[:_CANDIDATES]
    chosen: dict[int, set[int]] = {}
    documents, spread = text.sentence_documents, len(text.documents) > _CANDIDATES // 4
    for sentence in best[np.lexsort((best, -scores[best]))].tolist():
        if scores[sentence] <= 0 or len(chosen) == _QUOTED:
            break
        words = set(text.words.row(sentence).tolist())
        if not any(
            len(words & said) >= 0.7 * len(words | said)
            or (spread and documents[sentence] == documents[other])
            for other, said in chosen.items()
        ):
            chosen[sentence] = words
    return tuple(map(text.quote, chosen))


def _map(counts: sparse.csr_array) -> NDArray[np.float64]:
    """Place topics in a plane, keeping their Hellinger distances as well as a plane can."""
    roots = (sparse.diags_array(1 / counts.sum(axis=1)) @ counts).sqrt()
    centring = np.eye(counts.shape[0]) - 1 / counts.shape[0]
    spreads, axes = np.linalg.eigh(centring @ (roots @ roots.T).toarray() @ centring)
    places = np.pad((axes * np.sqrt(np.maximum(spreads, 0)))[:, ::-1], ((0, 0), (0, 1)))[:, :2]
    # An axis may come out either way round, so the largest topic decides.
    return np.asarray(places * np.where(places[0] > 0, -1, 1))


def _notes(rows: Rows, fit: TopicFit, featureless: int) -> tuple[str, ...]:
    notes = []
    if len(rows.features.ids) < _FEW_TOKENS * len(fit.sizes):
        notes.append(tr("There is little text for so many topics, so they are largely chance."))
    if (fit.sizes == 0).any():
        notes.append(tr("There are more topics than the text can fill, so some are empty."))
    if rows.are_passages:
        notes.append(tr("There are few documents, so the topics were found in their passages."))
    if featureless:
        notes.append(
            trn(
                featureless,
                "{n} document has nothing that the model uses, and so no topic.",
                "{n} documents have nothing that the model uses, and so no topic.",
            )
        )
    return tuple(notes)
