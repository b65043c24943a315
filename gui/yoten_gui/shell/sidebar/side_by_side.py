"""Choosing two saved runs, and seeing what differs between them."""

from collections.abc import Mapping
from functools import partial

from yoten.messages import tr
from yoten.study.face import RequestTypes, side_by_side
from yoten.work import at_once
from yoten_gui.jobs import Job
from yoten_gui.session import Session
from yoten_gui.widgets.basics import Choice, label, warn
from yoten_gui.widgets.differences import DifferenceView

_NARROWEST = 16  # characters


class SideBySide(DifferenceView):
    """`names` are those of the runs that can be chosen, by id."""

    def __init__(
        self, session: Session, types: RequestTypes, names: Mapping[int, str], *chosen: int
    ) -> None:
        super().__init__(session)
        self._types, self._job = types, Job(self)
        self.sides = [Choice(name, names.items()) for name in (tr("Earlier"), tr("Later"))]
        for place, (side, run_id) in enumerate(zip(self.sides, chosen, strict=True)):
            side.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            side.setMinimumContentsLength(_NARROWEST)
            side.set_value(run_id)
            side.activated.connect(self._compare)
            self.controls.insertWidget(2 * place, label(side.accessibleName(), "muted"))
            self.controls.insertWidget(2 * place + 1, side, 100)
        self._compare()

    def _compare(self) -> None:
        project = self.session.project
        runs = {run.id: run for run in project.runs()}
        before, after = (runs.get(side.value()) for side in self.sides)
        if before is None or after is None:
            warn(self, tr("This run has been removed from the project."))
            return
        work = at_once(partial(side_by_side, project, before, after, self._types))
        self._job.start(work, self.show_differences, partial(warn, self))
