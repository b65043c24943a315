"""Choosing the groups to compare."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QInputDialog

from yoten.corpus.face import Corpus
from yoten.messages import tr
from yoten.points.face import Grouping, groupings
from yoten.work import at_once
from yoten_gui.jobs import Job
from yoten_gui.widgets.basics import Choice, tooltip, warn

_NO_GROUPS = Grouping()
_WIDEST = 170
_LONGEST_NAME = 32  # a survey's column may be named by a whole question


class GroupChoice(Choice):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Compare groups"))
        self.setToolTip(tooltip(self.accessibleName()))
        self.setMaximumWidth(_WIDEST)
        self.grouping = _NO_GROUPS
        self._offered: dict[Grouping, str] = {}
        self._job = Job(self)
        self.activated.connect(self._choose)

    def offer_fields_of(self, corpus: Corpus | None) -> None:
        self._offered = {}
        self.set_grouping(_NO_GROUPS)
        if corpus is not None:
            find = at_once(lambda: groupings(corpus))
            self._job.start(find, self._offer, lambda error: warn(self, error))

    def set_grouping(self, grouping: Grouping) -> None:
        self.grouping = grouping
        own = grouping.field or " / ".join(grouping.conditions) or tr("No groups")
        names = {_NO_GROUPS: tr("No groups"), grouping: own} | self._offered
        options = [(each, name[:_LONGEST_NAME]) for each, name in names.items()]
        self.set_options([*options, (None, tr("Other groups…"))])
        self.set_value(grouping)

    def _offer(self, offered: dict[Grouping, str]) -> None:
        self._offered = offered
        self.set_grouping(self.grouping)

    def _choose(self) -> None:
        grouping = self.value() or self._ask()
        self.set_grouping(grouping or self.grouping)
        if grouping is not None:
            self.chosen.emit()

    def _ask(self) -> Grouping | None:
        prompt = tr("A condition for each group, one a line, such as rating<=2")
        given = "\n".join(self.grouping.conditions)
        text, accepted = QInputDialog.getMultiLineText(self, "Yoten", prompt, given)
        conditions = tuple(filter(None, map(str.strip, text.splitlines())))
        return Grouping(conditions=conditions) if accepted else None
