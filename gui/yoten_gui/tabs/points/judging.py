"""What a sitting can be about: teaching a point, or checking counts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from yoten.messages import tr, trn
from yoten.points.face import (
    ENOUGH_ANSWERS,
    FEWEST_CHECKED,
    SAMPLE,
    Check,
    Codes,
    Lesson,
    with_code,
)
from yoten.work import Work
from yoten_gui.tabs.points.sitting import Turn

_USUAL_ANSWERS = 60


@dataclass(frozen=True)
class Teaching:
    lesson: Lesson

    @classmethod
    def of(cls, lesson: Work[Lesson]) -> Work[Self]:
        return cls((yield from lesson))

    def answered(self, document: str, made: Sequence[str]) -> "Teaching":
        return Teaching(self.lesson.answered(document, bool(made)))

    def saved_in(self, codes: Codes) -> Codes:
        return with_code(codes, self.lesson.code, replacing=self.lesson.code.name)

    def turn(self) -> Turn:
        lesson = self.lesson
        judged = next(iter(lesson.next()), None)
        if judged is None:
            advice = tr("No document is left to judge.")
        elif lesson.settled:
            advice = tr("More answers would change little. You can stop, and check the count.")
        elif (wanted := ENOUGH_ANSWERS - lesson.answers) > 0:
            advice = trn(
                wanted,
                "After {n} more answer the count is no longer rough.",
                "After {n} more answers the count is no longer rough.",
            )
        else:
            advice = tr("The count has not settled yet. About 60 answers are usually enough.")
        return Turn(
            self,
            tr("Teaching"),
            tr(
                "Yes if the document says so anywhere, in any words. The likeliest place is marked."
            ),
            [lesson.point],
            judged,
            lesson.answers,
            _USUAL_ANSWERS,
            advice,
            lesson.settled,
            lesson.point.statements,
        )


@dataclass(frozen=True)
class Checking:
    check: Check

    @classmethod
    def of(cls, check: Work[Check]) -> Work[Self]:
        return cls((yield from check))

    def answered(self, document: str, made: Sequence[str]) -> "Checking":
        return Checking(self.check.answered(document, made))

    def saved_in(self, codes: Codes) -> Codes:
        return self.check.saved_in(codes)

    def turn(self) -> Turn:
        check, whole = self.check, self.check.next()
        goal = min(SAMPLE, check.size)
        if whole is None:
            advice = tr("Every document is checked, so the count is exact.")
        elif check.answers >= goal:
            advice = tr("The sample is complete. More answers would narrow the interval slowly.")
        else:
            advice = tr(
                "The sample is {goal} documents. From the {fewest}th answer there is a 95%"
                " interval, which narrows as you go on.",
                goal=goal,
                fewest=FEWEST_CHECKED,
            )
        return Turn(
            self,
            tr("Checking"),
            tr("A document drawn at random. Read all of it: the model's guess is not shown."),
            check.points,
            whole and replace(whole, end=0, text=""),
            check.answers,
            goal,
            advice,
            check.answers >= goal,
        )
