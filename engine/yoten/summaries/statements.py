"""The evidence of a question that asks for opinions, in whichever language it is asked."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from yoten.analysis.answering import answering, quotable
from yoten.analysis.columns import Numbers
from yoten.analysis.opinions import Opinions
from yoten.analysis.query import Query, language_asked_in, plain_query, read_query
from yoten.analysis.text import Text
from yoten.opinions.question import Question
from yoten.points.subjects import asked_subjects, question_in
from yoten.points.views import views_of
from yoten.summaries.length import Length
from yoten.work import Work

_MEASURED = 200  # sentences, from which the length of the others is judged


def read_in_scope(scope: Text, typed: str, edit: Question | None, suited: Text) -> Work[Query]:
    """Read a query in its own language, which the scope need not have.

    `edit` is the user's own reading, and `suited` the part of the scope that suits the words.
    """
    language = language_asked_in(scope, typed)
    if edit is not None or language in scope.by_language:
        own = suited if edit is not None else scope.by_language[language]
        return (yield from read_query(own, typed, edit))
    question = Question()
    if plain_query(suited, typed).asks_for_opinions(suited):
        question = yield from question_in((yield from views_of(scope)), typed)
    return (yield from read_query(suited, typed, question))


@dataclass(frozen=True, eq=False)
class Statements:
    """The opinions of each of a scope's languages, and a question with its subjects translated."""

    scope: Text
    parts: tuple[Opinions, ...]
    question: Question

    def places(self) -> Numbers:
        """The scope's sentences that hold those asked for."""
        return self._in_scope(map(self._holding, self.parts))

    def clearest(self, length: Length) -> Numbers:
        return self._in_scope(self._clearest(part, length) for part in self.parts)

    def _holding(self, part: Opinions) -> Numbers:
        return np.unique(part.statements.sentences[answering(part, self.question)])

    def _clearest(self, part: Opinions, length: Length) -> Numbers:
        if not len(holding := self._holding(part)):
            return holding
        cost = length.costs(part.text.only(holding[:_MEASURED])).mean()
        return np.flatnonzero(quotable(part, self.question, math.ceil(length.value / cost)))

    def _in_scope(self, by_part: Iterator[Numbers]) -> Numbers:
        placed = zip(self.parts, by_part, strict=True)
        return np.concatenate([self.scope.places_of(p.text.language)[own] for p, own in placed])


def statements_for(scope: Text, question: Question) -> Work[Statements]:
    views = yield from views_of(scope)
    subjects = yield from asked_subjects(views, question)
    words = tuple(word for subject in subjects for word in subject)
    return Statements(scope, views.parts, replace(question, subjects=words))
