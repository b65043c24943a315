"""What a query asks of `blend`: where to look, which sentences answer, and what goes unanswered."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.index import over_highest
from yoten.analysis.query import Query, QueryLine
from yoten.analysis.text import Text
from yoten.language import analyser
from yoten.language.normalise import fold
from yoten.language.wordlists import word_set
from yoten.messages import tr
from yoten.summaries.answer_kinds import answer_cue, asks_for_a_figure, is_question
from yoten.summaries.blend.relevance import Match, Matcher
from yoten.summaries.blend.settings import BlendSettings
from yoten.work import Progress, Work

# Parts of the score of an answer, beside its own match of up to 1.
_DOCUMENT, _FIGURE, _CUE = 0.5, 0.3, 0.4
_SHARPNESS = 8.0  # turns those scores into odds
_CANDIDATES = 30  # answers kept for each question
# Gains, where the best sentence by coverage gains 1.
_FIRST_ANSWER, _ANY_ANSWER = 3.0, 0.3
_PASSAGE = 0.6  # of the relevance of the best match, at the heart of the best passage
_NEAR = 0.05  # the faintest passage that counts as on the subject


@dataclass(frozen=True, eq=False)
class Answers:
    """The likeliest answers to one line of the query."""

    line: str
    sentences: NDArray[np.intp]
    chances: NDArray[np.float64]  # they sum to 1
    urgent: bool  # a question, or one of several lines, gets its answer before anything else

    def gains(self, chosen: Sequence[int]) -> NDArray[np.float64]:
        likeness = self.chances / self.chances.max()
        unanswered = self.urgent * np.prod(1 - likeness[np.isin(self.sentences, chosen)])
        gains: NDArray[np.float64] = _FIRST_ANSWER * unanswered * likeness
        return gains + _ANY_ANSWER * self.chances


@dataclass(eq=False)
class Bearing:
    """How all the lines of a query together bear on each sentence."""

    relevance: NDArray[np.float64]
    named: NDArray[np.bool_]  # the sentence itself matches
    near: NDArray[np.bool_]  # its passage does
    in_document: NDArray[np.float64]  # how much of some line its document mentions
    answers: list[Answers] = field(default_factory=list)
    words: list[int] = field(default_factory=list)
    phrases: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @classmethod
    def evenly(cls, sentences: NDArray[np.bool_]) -> "Bearing":
        shares = sentences.astype(np.float64)
        return cls(shares, sentences.copy(), sentences.copy(), shares.copy())


def read_questions(
    matcher: Matcher, query: Query, priors: NDArray[np.float64], settings: BlendSettings
) -> Work[Bearing]:
    """Match each line on its own, so that a long question cannot drown a short one.

    `priors` are the odds that each sentence is an answer, whatever the question.
    """
    text = matcher.text
    if query.among is not None:
        return Bearing.evenly(query.among)
    lines = [line for line in dict.fromkeys(query.lines) if not _asks_for_overview(line, text)]
    asked = Bearing.evenly(np.full(len(text), not lines))
    if query and not lines:
        asked.notes.append(tr("The query names no subject, so this is an overview."))
    for done, line in enumerate(lines):
        yield Progress(tr("Answering the query"), done, len(lines))
        match = matcher.match(line, settings.phrases)
        if doubt := _doubt(line, match, text):
            asked.notes.append(doubt)
        if not match.sentence.any():
            continue
        # The powers keep a stray word, and the far end of a passage, from counting for much.
        passage = settings.context * match.passage**4
        asked.relevance += over_highest(match.sentence**2 + _PASSAGE * passage)
        asked.named |= match.sentence > 0
        asked.near |= settings.context * match.passage > _NEAR
        asked.in_document = np.maximum(asked.in_document, match.in_document)
        asked.words += match.words
        asked.phrases += match.phrases

        asked.answers.append(_answers(matcher, line, match, priors, settings, len(lines) > 1))
    return asked


def _answers(
    matcher: Matcher,
    line: QueryLine,
    match: Match,
    priors: NDArray[np.float64],
    settings: BlendSettings,
    one_of_several: bool,
) -> Answers:
    text = matcher.text
    wording = fold(line.text, text.language)
    scores = match.sentence + settings.context * _DOCUMENT * match.document
    if asks_for_a_figure(wording):
        scores += _FIGURE * matcher.has_figure
    odds = (match.sentence > 0) * priors * np.exp(_SHARPNESS * scores)
    found = np.flatnonzero(odds)
    best = found[np.argsort(-odds[found], kind="stable")[:_CANDIDATES]]
    odds = odds[best]
    if cue := answer_cue(wording):
        cued = [bool(cue.search(fold(text.sentences[each], text.language))) for each in best]
        odds *= np.exp(_SHARPNESS * _CUE * np.array(cued))
    order = np.argsort(-odds, kind="stable")
    urgent = one_of_several or is_question(wording)
    return Answers(line.text, best[order], odds[order] / odds.sum(), urgent)


def _subject_words(line: QueryLine, text: Text) -> list[str]:
    """The line's words, less those that only frame it, as "plot" and "story" do."""
    framing = word_set("framing") | analyser.question_words(text.language)
    return [word for word in dict.fromkeys(line.words) if word not in framing]


def _asks_for_overview(line: QueryLine, text: Text) -> bool:
    """One such word alone, if the text holds it, is a keyword like any other."""
    is_keyword = len(line.all_words) == 1 and fold(line.text, text.language) in text.words.index
    return bool(line.words) and not _subject_words(line, text) and not is_keyword


def _doubt(line: QueryLine, match: Match, text: Text) -> str | None:
    if not match.sentence.any():
        return tr("Nothing in the text answers “{question}”.", question=line.text)
    missing = [word for word in _subject_words(line, text) if word not in text.words.index]
    if len(missing) < max(len(match.words), 1):
        return None
    return tr(
        "The text never mentions {words}, so “{question}” may go unanswered.",
        words=", ".join(missing),
        question=line.text,
    )
