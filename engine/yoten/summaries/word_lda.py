"""LDA over each sentence's words, with MMR."""

from yoten.features.material import Material
from yoten.features.query import Query
from yoten.messages import later
from yoten.summaries.lda_ranking import LdaSettings, SentenceTopics, fit_topics, rank
from yoten.summaries.method import Method, Ranking
from yoten.work import Work, at_once


def fit(material: Material, settings: LdaSettings, seed: int) -> Work[SentenceTopics]:
    key = ("word-lda", settings.topics, settings.iterations, settings.chains, seed)
    return material.shared(key, lambda: fit_topics(material.text.words, settings, seed))


def score(model: SentenceTopics, query: Query, settings: LdaSettings) -> Work[Ranking]:
    return at_once(lambda: rank(model, model.features.known(query.words), settings, []))


METHOD = Method(
    id="word-lda",
    name=later("Word LDA"),
    about=later("Finds topics in words, and takes the sentences whose topics match the query's."),
    presets={
        "tuned": LdaSettings(topics=40, chains=8, iterations=50),
        "published": LdaSettings(topics=5, relevance=0.6),
    },
    fit=fit,
    score=score,
    curve=(later("Iteration"), later("Log-likelihood")),
    stochastic=True,
)
