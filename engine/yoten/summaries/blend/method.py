"""Yoten's own method: answer each question, then cover what its evidence keeps saying."""

from collections.abc import Iterator, Sequence

import numpy as np

from yoten.analysis.index import over_highest
from yoten.analysis.opinions import skim_opinions
from yoten.analysis.text import Text
from yoten.corpus.documents import Language
from yoten.evidence.passages import Scores
from yoten.messages import later, tr
from yoten.summaries.blend.focus import Focus, focus_on
from yoten.summaries.blend.model import BlendModel, build_model
from yoten.summaries.blend.settings import BlendSettings
from yoten.summaries.blend.subjects import subjects_around
from yoten.summaries.blend.themes import Themes, Views
from yoten.summaries.material import Material
from yoten.summaries.method import Gains, Method, Ranking
from yoten.summaries.redundancy import REDUNDANCY
from yoten.work import Work

_ASKED_FOR = 2.5  # times the weight, for the query's own words and phrases
_EARLY_MENTION = 2.0  # extra attention for what a document says first
# Gains, where the best sentence by coverage gains 1, and as much again if it opens an article.
_ANSWER, _UNHEARD_LANGUAGE, _UNHEARD_SIDE = 6.0, 3.0, 0.5
_OPINION_IN_OVERVIEW, _OPINION_ON_SUBJECT = 1.5, 0.5
_SUBJECTS, _WORDS_SHOWN = 6, 5
_TELLING = 0.25  # the least share of a sentence's gain that is put into words

_ANSWERS = later("Answers the query")
_RECURRING = later("Recurring words and phrases")
_POSITION = later("Position")
_COMMON = later("A common opinion")
_OTHER_SIDE = later("The other side")
_OTHER_LANGUAGE = later("Another language")
_NOT_PLAIN = later("Not a plain statement")
_IN_WORDS = {
    _POSITION: later("It comes early in its document."),
    _COMMON: later("Many documents hold its opinion."),
    _OTHER_SIDE: later("It speaks for a side that the summary lacked."),
    _OTHER_LANGUAGE: later("It speaks for a language that the summary lacked."),
    REDUNDANCY: later("The summary already had much of what it says."),
    _NOT_PLAIN: later("It asks, quotes or leans on pronouns, and so reads poorly alone."),
}


def fit(text: Text, _settings: BlendSettings, _seed: int) -> Work[BlendModel]:
    return text.shared(BlendModel, lambda: build_model(text))


def score(model: BlendModel, material: Material, settings: BlendSettings) -> Work[Ranking]:
    focus = yield from focus_on(model, material, settings)
    subjects, themes = [*material.query.words, *material.query.text.split()], {}
    for language, own in model.parts.items():
        if model.in_reviews[own].all() and not focus.answers:
            # An opinion question has had the whole corpus read. Nothing else should wait for that.
            part = model.text.by_language[language]
            reading = part.opinions() if material.query.question else skim_opinions(part)
            views = Views.of((yield from reading))
            themes[language] = Themes(views, focus.candidates[own], subjects)
    return _Blend(model, material, focus, themes, settings).ranking()


class _Blend:
    """The signals of one query, which add up to the gain of each sentence."""

    def __init__(
        self,
        model: BlendModel,
        material: Material,
        focus: Focus,
        themes: dict[Language, Themes],
        settings: BlendSettings,
    ) -> None:
        self._model, self._material, self._focus = model, material, focus
        self._themes, self._settings = themes, settings
        self._too_slight = model.slight & ~focus.wanted
        self._open = focus.candidates & ~self._too_slight & model.text.is_whole
        self._plainness = model.plainness**settings.plainness
        self._weights = self._weigh_concepts()
        per_worth = focus.candidates * focus.closeness / model.costs
        worth = model.concepts.worth(self._weights)
        self._per_worth = per_worth / ((per_worth * worth * self._plainness).max() or 1.0)
        self._coverage = self._per_worth * worth

    def _weigh_concepts(self) -> Scores:
        concepts, settings = self._model.concepts, self._settings
        early = settings.position * _EARLY_MENTION * self._model.earliness
        weights = concepts.weights(self._focus.attention * (1 + early))
        asked = [
            concept
            for evidence in self._material.found
            for language, listed in evidence.shortlists.items()
            for concept in concepts.asked_by(listed.match.line, language)
        ]
        weights[asked] *= _ASKED_FOR
        return weights if settings.phrases else weights * concepts.is_word

    def ranking(self) -> Ranking:
        model, focus = self._model, self._focus
        attention = focus.attention * focus.candidates
        subjects, groups = subjects_around(model.concepts, self._weights, attention, self._first())
        best = [int(answers.sentences[0]) for answers in focus.answers]
        # Among reviews each voice is heard once. Elsewhere one document may hold the whole reply.
        replies = np.flatnonzero(~model.in_reviews).tolist() if self._material.found else []
        return Ranking(
            self.gains,
            focus.notes,
            passed_over={
                later("It is not near enough to the question."): ~focus.candidates
                & bool(self._material.found),
                later("It is too short to say much alone."): self._too_slight,
            },
            answers=[*best, *replies],
            opening=best,
            topics=subjects,
            topic_of=lambda sentence: None if groups[sentence] < 0 else int(groups[sentence]),
            in_words=lambda sentence, before: list(self._in_words(sentence, before))[:3],
        )

    def gains(self, chosen: Sequence[int]) -> Gains:
        model, settings = self._model, self._settings
        fresh = self._per_worth * model.concepts.worth(self._weights, chosen, 1 - settings.novelty)
        opinions: dict[str, Scores] = {}
        if self._themes:
            repeated, opinions = self._opinions(chosen)
            fresh *= 1 - min(settings.opinions, 1.0) * repeated
        parts = {
            _RECURRING: self._coverage,
            REDUNDANCY: fresh - self._coverage,
            _POSITION: settings.position * model.leads * self._focus.closeness**2 * fresh,
            **opinions,
        }
        total = np.sum(list(parts.values()), axis=0)
        loss = (self._plainness - 1) * total
        parts[_NOT_PLAIN] = np.where(self._focus.candidates, loss, -np.inf)
        if len(model.parts) > 1:
            parts[_OTHER_LANGUAGE] = self._unheard_languages(total + loss, chosen)
        if not self._focus.answers:
            return parts
        answering = np.zeros(len(model.text))
        for answers in self._focus.answers:
            answering[answers.sentences] += settings.answers * _ANSWER * answers.gains(chosen)
        return {_ANSWERS: answering, **parts}

    def _opinions(self, chosen: Sequence[int]) -> tuple[Scores, dict[str, Scores]]:
        """The share of each sentence's opinions that has been said, and the gains of the rest."""
        repeated, common, unheard = np.zeros((3, len(self._model.text)))
        for language, themes in self._themes.items():
            own = self._model.parts[language]
            said = np.flatnonzero(np.isin(own, chosen)).tolist()
            repeated[own], common[own] = themes.repeated(said), themes.common(said)
            # The longer a summary is one-sided, the more the other side gains.
            unheard[own] = _UNHEARD_SIDE * max(len(said) - 1, 0) * themes.unheard(said)
        common *= _OPINION_ON_SUBJECT if self._material.query else _OPINION_IN_OVERVIEW
        weight = self._settings.opinions * self._focus.closeness
        return repeated, {_COMMON: weight * common, _OTHER_SIDE: weight * unheard}

    def _unheard_languages(self, total: Scores, chosen: Sequence[int]) -> Scores:
        gains = np.zeros(len(total))
        for own in self._model.parts.values():
            if chosen and not np.isin(own, chosen).any():
                gains[own] = _UNHEARD_LANGUAGE * over_highest(total[own] * self._open[own])
        return gains

    def _first(self) -> list[int]:
        """The sentences that it would take first, were there no limit and no pin."""
        left, first = self._open.copy(), list[int]()
        while left.any() and len(first) < max(_SUBJECTS, len(self._focus.answers)):
            total = np.sum(list(self.gains(first).values()), axis=0)
            first.append(int(np.where(left, total, -np.inf).argmax()))
            left[[first[-1], *self._model.text.repeats.of(first[-1])]] = False
        return first

    def _in_words(self, sentence: int, before: Sequence[int]) -> Iterator[str]:
        if not self._focus.candidates[sentence]:
            return
        for answers in self._focus.answers:
            if sentence == answers.sentences[0]:
                yield tr("It is the likeliest answer to “{question}”.", question=answers.line)
        concepts = self._model.concepts
        held = concepts.held[[sentence]].toarray()[0] * (concepts.held.sum(axis=0) > 1)
        if words := concepts.weightiest_words(held * self._weights, _WORDS_SHOWN):
            yield tr("It holds words that keep coming up: {words}.", words=", ".join(words))
        parts = {name: float(part[sentence]) for name, part in self.gains(before).items()}
        gained = sum(value for value in parts.values() if value > 0)
        for name in sorted(parts, key=lambda name: -abs(parts[name])):
            if name in _IN_WORDS and abs(parts[name]) > _TELLING * gained:
                yield tr(_IN_WORDS[name])


METHOD = Method(
    id="blend",
    name=later("Blend"),
    about=later("Yoten's own method: direct answers first, then what the text keeps saying."),
    presets={"tuned": BlendSettings(), "published": BlendSettings()},
    fit=fit,
    score=score,
    reads={"tuned": "surroundings", "published": "surroundings"},
)
