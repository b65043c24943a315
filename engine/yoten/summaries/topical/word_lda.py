"""LDA over each sentence's words, with MMR: what Kitajima and Kobayashi compare events with."""

from dataclasses import dataclass

import numpy as np

from yoten.analysis.text import Text
from yoten.messages import later
from yoten.summaries.material import Material
from yoten.summaries.method import Method, Ranking
from yoten.summaries.topical.lda_ranking import WeightedTerms, rank_by_topics
from yoten.summaries.topical.scoring import (
    NO_WORDS,
    asked_words,
    query_notes,
)
from yoten.summaries.topical.sentence_topics import LdaSettings, SentenceTopics, fit_sentence_topics
from yoten.summaries.topical.shortlist import shortlisting
from yoten.work import Work

_PUBLISHED = LdaSettings(
    scoring="published",
    topics=5,
    relevance=0.6,
    similarity="js",
    chains=1,
    iterations=200,
    alpha=0.1,
    beta=0.01,
)


@dataclass(frozen=True, eq=False)
class WordTopics:
    text: Text
    topics: SentenceTopics


def fit(text: Text, settings: LdaSettings, seed: int) -> Work[WordTopics]:
    text.require_words()
    topics = yield from fit_sentence_topics(text, "words", text.words, settings, seed)
    return WordTopics(text, topics)


def score(model: WordTopics, material: Material, settings: LdaSettings) -> Work[Ranking]:
    query = material.query
    text = model.text
    if settings.tuned:
        asked, weights = asked_words(text, query), text.index.rarities
    else:
        asked, weights = [text.words.known(query.all_words)], np.ones(len(text.words.names))
    questions = [WeightedTerms.of(words, weights) for words in asked if words]
    return rank_by_topics(
        text,
        model.topics,
        questions,
        query,
        settings,
        notes=query_notes(text, query) if settings.tuned or not questions else [],
        featureless=NO_WORDS,
    )


METHOD = shortlisting(
    Method(
        id="word-lda",
        name=later("Word LDA"),
        about=later("Finds topics in words, and takes the sentences whose topics suit the query."),
        presets={"tuned": LdaSettings(iterations=20, alpha=0.05), "published": _PUBLISHED},
        fit=fit,
        score=score,
        curve=(later("Iteration"), later("Log-likelihood")),
        stochastic=True,
    )
)
