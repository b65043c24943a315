"""A project's briefs, of which one is open."""

from dataclasses import dataclass

from yoten.brief.editing import BriefEditor
from yoten.export.brief import Brief
from yoten.project.project import Project

_KEPT_AS = "briefs"


@dataclass(frozen=True)
class _Order:
    numbers: tuple[int, ...] = (1,)
    open: int = 1


class Shelf:
    """Raises `ProjectError` if a stored brief cannot be read. `save` stores every change."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self._order = self._saved = project.kept(_KEPT_AS, _Order, _Order())
        self._editors = {number: self._editor(number) for number in self._order.numbers}

    @property
    def open(self) -> int:
        return self._order.open

    @property
    def editor(self) -> BriefEditor:
        return self._editors[self.open]

    @property
    def briefs(self) -> dict[int, Brief]:
        return {number: self._editors[number].brief for number in self._order.numbers}

    def turn_to(self, number: int) -> None:
        self._order = _Order(self._order.numbers, number)

    def add(self) -> None:
        number = max(self._editors) + 1
        self._editors[number] = editor = self._editor(number)
        editor.clear()  # of anything saved under this number just before a crash
        self._order = _Order((*self._order.numbers, number), number)

    def remove(self) -> None:
        """Empty the open brief and, unless it is the only one, take it off the shelf."""
        self.editor.clear()
        if others := tuple(each for each in self._order.numbers if each != self.open):
            self._order = _Order(others, others[-1])

    def save(self) -> None:
        """It may run on another thread while editing goes on."""
        if (order := self._order) != self._saved:
            self.project.keep(_KEPT_AS, order)
            self._saved = order
        for editor in list(self._editors.values()):
            editor.save()

    def catch_up(self) -> bool:
        """Take every brief that a removal has changed."""
        changed = [editor.catch_up() for editor in self._editors.values()]
        return any(changed)

    def _editor(self, number: int) -> BriefEditor:
        return BriefEditor(self.project, "brief" if number == 1 else f"brief {number}")
