"""The workspace: an open project, and the processes that analyse its text."""

from pathlib import Path
from typing import Self

from yoten.analysis.analyser import Analyser
from yoten.language.pool import AnalysisPool
from yoten.project.project import Project


class Workspace(Analyser):
    """Usable from any thread. With `processes`, text is analysed on every core."""

    def __init__(self, project: Project | None = None, processes: bool = False) -> None:
        opened = Project.in_memory() if project is None else project
        super().__init__(opened, AnalysisPool(processes))
        self.sources: set[Path] = set()  # the files given to be read, which no export may replace

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._pool.close()
        self.project.close()
