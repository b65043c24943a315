"""How a query is put to a topic model.

A method is told a question's words, and which sentences are its evidence. It is never told how
well any of them scored, so its choice among them is its own.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Mask, Numbers
from yoten.analysis.features import Features
from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.language.forms import asks
from yoten.messages import later, tr
from yoten.summaries.material import Material
from yoten.summaries.method import Gains

Gainer: TypeAlias = Callable[[Sequence[int]], Gains]
Teller: TypeAlias = Callable[[int, Sequence[int]], list[str]]  # as `Ranking.in_words`

_TURN = later("Its question's turn")
_STAND_INS = 3


@dataclass(frozen=True, eq=False)
class Asked:
    """One question. With an empty `query` it asks for an overview."""

    query: Query
    words: list[str]
    evidence: Mask
    best: list[int]  # of its evidence; none where the whole scope is read
    is_one_of_several: bool = False

    def known(self, features: Features, found: Sequence[int]) -> tuple[list[int], list[str]]:
        """Return the features `found` in the query or else in the best evidence, with any note."""
        if found or not self.query:
            return list(found), []
        if standing_in := [each for at in self.best for each in features.row(at).tolist()]:
            return standing_in, [self._stand_in_note()]
        if self.best or self.query.question is not None:
            return [], []  # the text was chosen for the question, so its overview is the reply
        return [], [tr("No word of the query is in the text, so this is an overview.")]

    def known_words(self, words: Features) -> tuple[list[int], list[str]]:
        return self.known(words, words.known(self.words))

    def _stand_in_note(self) -> str:
        if not self.is_one_of_several:
            return tr("The model knows no word of the query, so the best evidence stood in for it.")
        return tr(
            "The model knows no word of “{question}”, so the best evidence stood in for it.",
            question=self.query.text,
        )


@dataclass(frozen=True, eq=False)
class Reply:
    """A method's view of the sentences, for one question."""

    gains: Gainer
    weights: NDArray[np.float64]  # of the model's topics; they sum to 1
    is_overview: bool
    in_words: Teller
    notes: Sequence[str] = ()
    passed_over: Mapping[str, Mask] = field(default_factory=dict)


def questions_of(material: Material) -> list[Asked]:
    """Where each line has its own evidence it is a question. The sources take all as one."""
    query, size = material.query, len(material.text)
    if not material.by_line:
        return [Asked(query, query.all_words, np.ones(size, np.bool_), [])]
    questions = []
    for line, places in zip(query.lines, material.by_line, strict=True):
        if len(own := material.sentences_at(places)):
            own = _without_questions(material.text, own) if asks(line.text) else own
            evidence, best = np.isin(np.arange(size), own), own[:_STAND_INS].tolist()
            several = len(query.lines) > 1
            questions.append(Asked(Query((line,)), list(line.words), evidence, best, several))
    return questions


def _without_questions(text: Text, sentences: Numbers) -> Numbers:
    """They stay in talk, where they set the subject, and where they are most, as in enquiries."""
    is_question = np.array([asks(each) for each in text.strings(sentences)])
    is_question &= text.speakers.lengths[sentences] == 0
    return sentences[~is_question] if 2 * is_question.sum() < len(sentences) else sentences


@dataclass(frozen=True, eq=False)
class Turns:
    """Several questions share one summary: the one that has had least takes the next sentence."""

    replies: Sequence[Reply]
    offered: NDArray[np.bool_]  # (questions, sentences)

    def question_of(self, sentence: int, chosen: Sequence[int]) -> int:
        return int(np.argmax(self._places(chosen) * self.offered[:, sentence]))

    def gains(self, chosen: Sequence[int]) -> Gains:
        each = [reply.gains(chosen) for reply in self.replies]
        if len(each) == 1:
            return each[0]
        places = self._places(chosen)
        questions = np.argmax(places[:, None] * self.offered, axis=0)
        parts: dict[str, NDArray[np.float64]] = {}
        for question, gains in enumerate(each):
            for name, values in gains.items():
                own = questions == question
                parts.setdefault(name, np.zeros(len(questions)))[own] = values[own]
        totals = np.sum(list(parts.values()), axis=0)
        step = 1 + np.ptp(np.append(totals[np.isfinite(totals)], 0))  # a place outweighs any gain
        return {**parts, _TURN: step * places[questions]}

    def _places(self, chosen: Sequence[int]) -> NDArray[np.int64]:
        """Each question's place in the queue, where the highest is next and the last is 1."""
        queue = list(range(len(self.replies)))
        for sentence in chosen:
            if waiting := [question for question in queue if self.offered[question, sentence]]:
                queue.remove(waiting[0])
                queue.append(waiting[0])
        return len(queue) - np.argsort(queue)
