"""Questions against a field's values, as a table and as a brief's items."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from yoten.analysis.query import questions_in
from yoten.answers.groups import DOCUMENT
from yoten.answers.run import Answer, AnswerSentence
from yoten.answers.wording import VERDICT_NAMES
from yoten.export.clippings import Clipping, Passage
from yoten.export.tables import Cell, Table
from yoten.messages import tr
from yoten.project.catalogue import SavedQuery


def with_saved_questions(saved: Iterable[SavedQuery], typed: str) -> str:
    """Return a query that asks each of their lines once."""
    queries = [*(each.text for each in saved), typed]
    return "\n".join(dict.fromkeys(line for query in queries for line in questions_in(query)))


def quoted_in(answer: Answer) -> tuple[AnswerSentence, ...]:
    """What is merely nearest must not stand under someone's name as their view."""
    return () if answer.verdict == "none" else answer.sentences


@dataclass(frozen=True)
class Grid:
    field: str
    answers: tuple[Answer, ...]

    @cached_property
    def questions(self) -> list[str]:
        return list(dict.fromkeys(each.question for each in self.answers))

    @cached_property
    def groups(self) -> list[str | None]:
        return list(dict.fromkeys(each.group for each in self.answers))

    @cached_property
    def cells(self) -> dict[tuple[str | None, str], Answer]:
        """By group and question."""
        return {(each.group, each.question): each for each in self.answers}

    @property
    def title(self) -> str:
        if self.field == DOCUMENT:
            return tr("Questions by document")
        return tr("Questions by {field}", field=self.field) if self.field else tr("Answers")

    def table(self) -> Table:
        """A row for each value. Each question has a column of quotations and one of sources."""
        columns = [self.field]
        for question in self.questions:
            columns += [question, tr("Source: {question}", question=question)]
        rows = [
            [group, *(cell for q in self.questions for cell in _cells(self.cells[group, q]))]
            for group in self.groups
        ]
        first = 0 if self.field else 1
        return Table(self.title, columns[first:], [row[first:] for row in rows])

    def clippings(self) -> list[Clipping]:
        """An item for each question, with each value's best quotation."""
        return [
            _clipping(question, [self.cells[group, question] for group in self.groups])
            for question in self.questions
        ]


def doubt_about(answer: Answer) -> str:
    return "" if answer.verdict == "answered" else tr(VERDICT_NAMES[answer.verdict])


def _cells(answer: Answer) -> tuple[Cell, Cell]:
    if not (quoted := quoted_in(answer)):
        return tr(VERDICT_NAMES["none"]), None
    best = quoted[0]
    text = f"({best.context.text}) {best.text}" if best.context else best.text
    return text, " · ".join(filter(None, (best.citation, doubt_about(answer))))


def _clipping(question: str, answers: list[Answer]) -> Clipping:
    passages = tuple(
        Passage(best.quotation, best.context, remark=doubt_about(answer), label=answer.group or "")
        for answer in answers
        for best in quoted_in(answer)[:1]
    )
    silent = ", ".join(each.group or "" for each in answers if not quoted_in(each))
    caption = tr("No answer found from: {groups}", groups=silent) if silent else ""
    return Clipping(question, passages, caption=caption)
