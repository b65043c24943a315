"""Changing a project's codebook, with undo."""

from collections.abc import Callable
from typing import NamedTuple

from yoten.messages import InputError
from yoten.points.editing import Codes
from yoten.points.edits import codes_in, keep_codes
from yoten.project.project import Project

_MOST_STEPS = 100


class _Step(NamedTuple):
    before: Codes
    after: Codes
    series: object = None


class CodebookEditor:
    """Every change is saved at once. Make them from one thread."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def apply(self, edit: Callable[[Codes], Codes], series: object = None) -> None:
        """Edits that follow each other in one `series`, as a lesson's do, are undone together."""
        before = codes_in(self._project)
        keep_codes(self._project, edit(before))
        if (after := codes_in(self._project)) == before:
            return
        if series is not None and self._done and self._done[-1].series is series:
            before = self._done.pop().before
        self._done = [*self._done, _Step(before, after, series)][-_MOST_STEPS:]
        self._undone = []

    def undo(self) -> None:
        self._reverse(self._done, self._undone)

    def redo(self) -> None:
        self._reverse(self._undone, self._done)

    def _reverse(self, steps: list[_Step], reversed_steps: list[_Step]) -> None:
        if not steps:
            return
        step = steps.pop()
        if codes_in(self._project) != step.after:  # going back would lose that change too
            self._done, self._undone = [], []
            raise InputError("The codebook has since been changed elsewhere, so it stays as it is.")
        keep_codes(self._project, step.before)
        reversed_steps.append(_Step(step.after, codes_in(self._project)))
