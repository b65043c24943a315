"""Three topic models behind one face, with a row per document: what browsing and search share."""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.features import Features
from yoten.analysis.text import Text
from yoten.messages import InputError, later
from yoten.models.fstm import fit_fstm
from yoten.models.lda import fit_lda
from yoten.models.rows import scaled
from yoten.settings import MAX_SEED, Settings, setting
from yoten.work import Work, at_once

MODELS = {"word-lda": later("Word LDA"), "event-lda": later("Event LDA"), "fstm": later("FSTM")}
MOST_TOPICS = 300

# Topics are learnt from what rows do not share, so a few long documents are cut into passages.
_FEW_DOCUMENTS = 50
_PASSAGE_FEATURES = 40
_MOST_FSTM_STARTS = 5
_FSTM_TOKENS = 200_000  # over all starts


def topic_count_setting(default: int) -> int:
    return setting(
        default, "Topics (K)", "How many topics the model looks for.", bounds=(2, MOST_TOPICS)
    )


def iterations_setting(default: int) -> int:
    return setting(
        default, "Iterations", "How many times the model passes over the text.", bounds=(1, 10_000)
    )


@dataclass(frozen=True)
class TopicSettings(Settings):
    topics: int = topic_count_setting(10)
    iterations: int = iterations_setting(400)
    alpha: float = setting(
        0.3,
        "Topics per document (α)",
        "In LDA, higher values let a document mix more topics.",
        bounds=(0.0001, 100.0),
    )
    beta: float = setting(
        0.05,
        "Breadth of topics (β)",
        "Higher values let a topic spread over more of the vocabulary.",
        bounds=(0.0001, 100.0),
    )
    steps: int = setting(
        4,
        "Extra topics per document",
        "In FSTM, how many topics a document may have besides its first.",
        bounds=(0, 100),
    )


@dataclass(frozen=True, eq=False)
class Rows:
    """A text's words or events, in the rows that a model is fitted to."""

    text: Text
    features: Features
    documents: NDArray[np.int64]  # each row's document
    by_sentence: sparse.csr_array  # (sentences, features): 1 where the sentence holds it

    @property
    def are_passages(self) -> bool:
        return len(self.features) > len(self.text.documents)

    @cached_property
    def pooling(self) -> sparse.csr_array:
        """(documents, rows): how much of its document each row is."""
        lengths = self.features.lengths.astype(np.float64)
        held = np.flatnonzero(lengths)
        shape = (len(self.text.documents), len(lengths))
        parts = sparse.csr_array((lengths[held], (self.documents[held], held)), shape=shape)
        return scaled(parts, parts.sum(axis=1))


@dataclass(frozen=True, eq=False)
class TopicFit:
    counts: sparse.csr_array  # (topics, features): how many tokens each topic took
    row_counts: sparse.csr_array  # (rows, topics), likewise
    alpha: float  # what smooths a row's counts
    curve: tuple[tuple[float, float], ...]
    infer: Callable[[Features], NDArray[np.float64]]  # θ of new rows
    ask: Callable[[NDArray[np.int32]], NDArray[np.float64]]  # θ of a query's features
    sparsity: tuple[tuple[float, float], ...] = ()  # FSTM: non-zeros in θ and β, per iteration

    @cached_property
    def sizes(self) -> NDArray[np.float64]:
        return np.asarray(self.counts.sum(axis=1))

    @cached_property
    def totals(self) -> NDArray[np.float64]:
        """Each feature's count over all topics."""
        return np.asarray(self.counts.sum(axis=0))

    @cached_property
    def ownership(self) -> sparse.csr_array:
        """P(topic | feature), as (topics, features)."""
        owned = self.counts.copy()
        owned.data /= self.totals[owned.indices]
        return owned

    def document_topics(self, rows: Rows) -> NDArray[np.float64]:
        """Return θ as (documents, topics). A document with no feature has no topic."""
        smoothed = self.row_counts.toarray() + self.alpha
        smoothed /= np.maximum(smoothed.sum(axis=1, keepdims=True), 1e-12)
        return np.asarray(rows.pooling @ smoothed)


def check_model(model: str, known: tuple[str, ...] = tuple(MODELS)) -> None:
    if model not in known:
        raise InputError(
            "There is no model “{name}”. The models are: {known}.",
            name=model,
            known=", ".join(known),
        )


def rows_for(text: Text, model: str) -> Work[Rows]:
    if model != "event-lda":
        text.require_words()
        documents, sentences = text.document_words, text.words
    else:
        events = yield from text.events()
        documents, sentences = events.documents, events.sentences
        if not documents.names:
            raise InputError("The text has no events: no noun is linked to a verb or an adjective.")
    key = (Rows, model == "event-lda")
    return (yield from text.shared(key, lambda: at_once(lambda: _rows(text, documents, sentences))))


def _rows(text: Text, documents: Features, sentences: Features) -> Rows:
    if len(documents) < _FEW_DOCUMENTS:
        # A passage starts with each document, and wherever the features so far fill another.
        before = (
            sentences.starts[:-1] - sentences.starts[text.first_sentences][text.sentence_documents]
        )
        places = np.stack([text.sentence_documents, before // _PASSAGE_FEATURES])
        firsts = np.flatnonzero(np.diff(places, prepend=-1).any(axis=0))
        if len(firsts) > len(documents):
            passages = sentences.grouped(np.append(firsts, len(text)))
            return Rows(text, passages, text.sentence_documents[firsts], sentences.counts.sign())
    by_sentence = sentences.counts.sign()
    if documents.names != sentences.names:  # the two keep different rare events
        by_sentence = by_sentence[:, sentences.known(documents.names)]
    return Rows(text, documents, np.arange(len(documents)), by_sentence)


def nth_seed(seed: int, run: int) -> int:
    """Seeds for repeated fits, the first being `seed` itself."""
    return (seed + run * 1_000_003) % (MAX_SEED + 1)


def fit_topics(
    features: Features, model: str, settings: TopicSettings, seed: int
) -> Work[TopicFit]:
    return (_fit_fstm if model == "fstm" else _fit_lda)(features, settings, seed)


def shared_fit(text: Text, model: str, settings: TopicSettings, seed: int) -> Work[TopicFit]:
    """Fit the whole of `text`, or find that it has been."""
    rows = yield from rows_for(text, model)
    key = (
        TopicFit,
        model,
        seed,
        *(getattr(settings, f.name) for f in dataclasses.fields(TopicSettings)),
    )
    return (yield from text.shared(key, lambda: fit_topics(rows.features, model, settings, seed)))


def _fit_lda(features: Features, settings: TopicSettings, seed: int) -> Work[TopicFit]:
    lda = yield from fit_lda(
        features.ids,
        features.starts,
        len(features.names),
        topics=settings.topics,
        iterations=settings.iterations,
        alpha=settings.alpha,
        beta=settings.beta,
        seed=seed,
    )
    return TopicFit(
        sparse.csr_array(lda.topic_feature_counts, dtype=np.float64),
        lda.row_topic_counts,
        settings.alpha,
        lda.curve,
        lambda new: lda.fold_in(new.ids, new.starts),
        lda.query_topics,
    )


def _fit_fstm(features: Features, settings: TopicSettings, seed: int) -> Work[TopicFit]:
    # FSTM seldom leaves a poor start, so it gets as many as the size of the text allows.
    starts = []
    for start in range(int(np.clip(_FSTM_TOKENS // len(features.ids), 1, _MOST_FSTM_STARTS))):
        fitting = fit_fstm(
            features.counts,
            topics=settings.topics,
            iterations=settings.iterations,
            steps=settings.steps,
            seed=(seed * _MOST_FSTM_STARTS + start) % (MAX_SEED + 1),
        )
        starts.append((yield from fitting))
    fstm = max(starts, key=lambda fitted: fitted.curve[-1][1])
    row_counts = sparse.csr_array(sparse.diags_array(features.lengths.astype(float)) @ fstm.theta)
    counts = sparse.csr_array(sparse.diags_array(row_counts.sum(axis=0)) @ fstm.beta)
    counts.eliminate_zeros()

    def infer(new: Features) -> NDArray[np.float64]:
        return np.asarray(fstm.infer(new.counts).toarray())

    def ask(asked: NDArray[np.int32]) -> NDArray[np.float64]:
        return np.asarray(infer(Features(features.names, asked, np.array([0, len(asked)])))[0])

    sparsity = tuple(zip(fstm.theta_sparsity, fstm.beta_sparsity, strict=True))
    return TopicFit(counts, row_counts, 0.0, fstm.curve, infer, ask, sparsity)
