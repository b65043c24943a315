"""LDA over each sentence's words, with MMR: what Kitajima and Kobayashi compare events with."""

from collections.abc import Sequence

import numpy as np

from yoten.analysis.text import Text
from yoten.messages import later
from yoten.summaries.material import Material
from yoten.summaries.method import Method, Ranking
from yoten.summaries.topical.asking import questions_of
from yoten.summaries.topical.lda_ranking import LdaReader, Weights
from yoten.summaries.topical.replies import NO_WORDS, crowding_notes, ranking_of
from yoten.summaries.topical.sentence_topics import LdaSettings, SentenceTopics, fit_sentence_topics
from yoten.work import Work

_PUBLISHED = LdaSettings(
    topics=5,
    relevance=0.6,
    similarity="js",
    common_words=0,
    chains=1,
    iterations=200,
    early_stop=False,
    alpha=0.1,
    beta=0.01,
)


def fit(text: Text, settings: LdaSettings, seed: int) -> Work[SentenceTopics]:
    text.require_words()
    return fit_sentence_topics(text, "words", text.words, settings, seed)


def score(model: SentenceTopics, material: Material, settings: LdaSettings) -> Work[Ranking]:
    words, questions, replies = model.features, questions_of(material), []

    def counted(asked: Sequence[int]) -> Weights:
        return np.bincount(np.array(asked, np.int64), minlength=len(words.names)).astype(float)

    reader = LdaReader(model, settings, words, counted, NO_WORDS)
    for asked in questions:
        known, notes = asked.known_words(words)
        replies.append((yield from reader.reply(counted(known), notes)))
    notes = crowding_notes(settings.topics, len(model.features.names))
    return ranking_of(model, questions, replies, notes)


METHOD = Method(
    id="word-lda",
    name=later("Word LDA"),
    about=later("Finds topics in words, and takes the sentences whose topics suit the query."),
    presets={"tuned": LdaSettings(), "published": _PUBLISHED},
    fit=fit,
    score=score,
    curve=(later("Iteration"), later("Log-likelihood")),
    stochastic=True,
    reads={"tuned": "one language"},
)
