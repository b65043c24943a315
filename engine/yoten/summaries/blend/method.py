"""Yoten's own method: answer each question, then cover what the text keeps saying about it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.index import over_highest
from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.messages import later, tr
from yoten.summaries.blend.model import BlendModel, build_model
from yoten.summaries.blend.questions import Bearing, read_questions
from yoten.summaries.blend.settings import BlendSettings
from yoten.summaries.blend.themes import Themes
from yoten.summaries.material import Material
from yoten.summaries.method import Gains, Method, Ranking
from yoten.summaries.passages import BESIDE_ANSWER, beside_answers
from yoten.summaries.redundancy import REDUNDANCY
from yoten.work import Work

# How far a summary may stray from the query's words grows with the share of the text that the
# query is about: all of an article on its subject may matter, but little of a large archive.
_FREEDOM = 30
_FARTHEST = 0.15  # the least closeness of a candidate
_BACKGROUND, _MOST_BACKGROUND = 10, 0.15  # attention for sentences that do not match
_OTHER_DOCUMENTS = 0.2  # of that attention, in a document that mentions none of the query
_ASKED_FOR = 2.0  # times the weight, for the query's own words and phrases
_EARLY_MENTION = 2.0  # extra attention for what a document says first
# Gains, where the best sentence by coverage gains 1.
_LEAD, _BESIDE, _UNHEARD_SIDE = 1.0, 0.4, 0.5
_OPINION_IN_OVERVIEW, _OPINION_ON_SUBJECT = 1.5, 0.5
_LIKELY = 0.2  # an answer with this chance is never too slight or too far
_SLIGHT_ANSWER = 0.3  # times the odds
_WORDS_SHOWN = 5


def fit(text: Text, _settings: BlendSettings, _seed: int) -> Work[BlendModel]:
    opinions = (yield from text.opinions()) if text.kind.is_mostly_opinions else None
    return (yield from text.shared((BlendModel, opinions), lambda: build_model(text, opinions)))


def score(model: BlendModel, material: Material, settings: BlendSettings) -> Work[Ranking]:
    query = material.query
    if query.question is not None:
        query = replace(query, among=np.ones(len(model.text), np.bool_))
    plainness = model.plainness**settings.plainness
    priors = plainness * np.where(model.slight, _SLIGHT_ANSWER, 1.0)
    asked = yield from read_questions(model.matcher, query, priors, settings)
    blend = _Blend(model, asked, query, plainness, settings)
    too_slight = model.slight & ~blend.likely & (query.among is None)
    passed_over = {later("It is too short to say much alone."): too_slight}
    best = [int(answers.sentences[0]) for answers in asked.answers]
    return Ranking(
        blend.gains,
        asked.notes,
        describe=blend.describe,
        passed_over=passed_over,
        answers=best if len(best) > 1 else (),
    )


class _Blend:
    """The signals of one query, which add up to the gain of each sentence."""

    def __init__(
        self,
        model: BlendModel,
        asked: Bearing,
        query: Query,
        plainness: NDArray[np.float64],
        settings: BlendSettings,
    ) -> None:
        self._model, self._asked, self._settings = model, asked, settings
        self._plainness = plainness
        self.likely = np.zeros(len(model.text), np.bool_)
        for answers in asked.answers:
            self.likely[answers.sentences] |= answers.chances >= min(_LIKELY, answers.chances[0])

        # An opinion question has settled what is on the subject, and nothing else gets attention.
        self._closeness = attention = asked.relevance
        self._candidates = asked.named
        if query.among is None:
            attention, self._closeness = _attention_and_closeness(asked)
            on_subject = _on_subject(model, asked) & (self._closeness >= _FARTHEST)
            self._candidates = on_subject | self.likely

        self._weights = self._weigh_concepts(attention)
        per_worth = self._candidates * self._closeness / model.costs
        worth = model.concepts.worth(self._weights)
        self._per_worth = per_worth / ((per_worth * worth * plainness).max() or 1.0)
        self._coverage = self._per_worth * worth

        self._beside = _beside_answers(model, asked)

        self._opinion_gain = _OPINION_ON_SUBJECT if query else _OPINION_IN_OVERVIEW
        self._themes = None
        if model.views and not any(answers.urgent for answers in asked.answers):
            subjects = [*query.words, *query.text.split()]
            self._themes = Themes(model.views, self._candidates, subjects)

    def _weigh_concepts(self, attention: NDArray[np.float64]) -> NDArray[np.float64]:
        concepts, settings = self._model.concepts, self._settings
        early = settings.position * _EARLY_MENTION * self._model.earliness
        weights = concepts.weights(attention * (1 + early))
        asked_for = [*self._asked.words, *(concepts.first_phrase + p for p in self._asked.phrases)]
        weights[asked_for] *= _ASKED_FOR
        weights[concepts.first_phrase :] *= settings.phrases
        return weights

    def gains(self, chosen: Sequence[int]) -> Gains:
        model, settings = self._model, self._settings
        fresh = self._per_worth * model.concepts.worth(self._weights, chosen, 1 - settings.novelty)
        if self._themes:
            fresh *= 1 - min(settings.opinions, 1.0) * self._themes.repeated(chosen)
        parts = {
            later("Recurring words and phrases"): self._coverage,
            REDUNDANCY: fresh - self._coverage,
            later("Position"): settings.position * _LEAD * model.leads * fresh,
        }
        if self._beside.any():
            unsaid = np.divide(fresh, self._coverage, out=np.zeros_like(fresh), where=fresh > 0)
            parts[BESIDE_ANSWER] = settings.context * _BESIDE * self._beside * unsaid
        if self._themes:
            weight = settings.opinions * self._closeness
            common = self._opinion_gain * self._themes.common(chosen)
            parts[later("A common opinion")] = weight * common
            # The longer a summary is one-sided, the more the other side gains.
            urgency = _UNHEARD_SIDE * max(len(chosen) - 1, 0)
            parts[later("The other side")] = weight * urgency * self._themes.unheard(chosen)
        loss = (self._plainness - 1) * np.sum(list(parts.values()), axis=0)
        parts[later("Not a plain statement")] = np.where(self._candidates, loss, -np.inf)
        if not self._asked.answers:
            return parts
        answering = np.zeros(len(model.text))
        for answers in self._asked.answers:
            answering[answers.sentences] += settings.answers * answers.gains(chosen)
        return {later("Answers the query"): answering, **parts}

    def describe(self, sentence: int) -> list[tuple[str, str]]:
        words = self._model.text.words
        held = sorted(set(words.row(sentence).tolist()), key=lambda word: -self._weights[word])
        lines = [
            answers.line
            for answers in self._asked.answers
            if self.likely[sentence] and sentence in answers.sentences[:2]
        ]
        rows = {
            tr("Likely to answer"): lines,
            tr("Query words"): [words.names[word] for word in held if word in self._asked.words],
            tr("Weightiest words"): [words.names[word] for word in held[:_WORDS_SHOWN]],
        }
        return [(label, ", ".join(values)) for label, values in rows.items() if values]


def _attention_and_closeness(asked: Bearing) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return how much each sentence's wording counts, and how near it is to the query (0 to 1)."""
    relevance = over_highest(asked.relevance)
    # Where nearly every sentence matches, the text is already about the query.
    unmatched = 1.01 - asked.named.mean()
    breadth = relevance.mean() / unmatched
    background = min(_BACKGROUND * breadth, _MOST_BACKGROUND) / unmatched
    freedom = _FREEDOM * breadth
    by_document = _OTHER_DOCUMENTS + (1 - _OTHER_DOCUMENTS) * asked.in_document
    return (relevance + background) * by_document, (relevance + freedom) / (1 + freedom)


def _beside_answers(model: BlendModel, asked: Bearing) -> NDArray[np.float64]:
    """An article explains what it has just said, but a review moves on to another subject."""
    chances = np.zeros(len(model.text))
    for answers in [] if model.views else asked.answers:
        chances[answers.sentences] += answers.chances
    return beside_answers(model.text, chances)


def _on_subject(model: BlendModel, asked: Bearing) -> NDArray[np.bool_]:
    """The matches and, except in reviews, the sentences that share words with them.

    One shared word is enough near a match, and two elsewhere. Anything else would be padding.
    """
    if model.views:
        return asked.named
    counts = model.text.words.counts.sign()
    shared = counts @ (asked.named @ counts > 0)
    on_subject: NDArray[np.bool_] = asked.named | (shared >= np.where(asked.near, 1, 2))
    return on_subject


METHOD = Method(
    id="blend",
    name=later("Blend"),
    about=later("Yoten's own method: direct answers first, then what the text keeps saying."),
    presets={"tuned": BlendSettings(), "published": BlendSettings()},
    fit=fit,
    score=score,
    reads={"tuned": "one language"},
)
