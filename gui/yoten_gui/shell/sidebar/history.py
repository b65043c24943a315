"""The saved runs, grouped by question and told apart by what differs."""

from datetime import date, datetime
from functools import cache
from typing import Any

from PySide6.QtWidgets import QWidget

from yoten.messages import tr
from yoten.workspace.face import RunInfo, list_runs
from yoten_gui.jobs import Job
from yoten_gui.session import Session
from yoten_gui.shell.sidebar.section import Entry, Section
from yoten_gui.tabs import RunTab, find_pages
from yoten_gui.widgets.basics import action, icon_button


class History(Section):
    """`yoten.study` is imported late: it brings most of the engine, which a launch need not."""

    def __init__(self, session: Session) -> None:
        self.pair = icon_button("columns", tr("Two runs side by side"), self.show_side_by_side)
        super().__init__(tr("History"), tr("Every run is kept here."), self.pair)
        self._session, self._job = session, Job(self)
        self._runs: list[RunInfo] = []
        self._told: dict[int, str] = {}
        action(self.list, tr("Two runs side by side"), self.show_side_by_side)

    def refresh(self) -> None:
        if (runs := list_runs(self._session.workspace)) == self._runs:
            return
        self._runs = runs
        self._job.stop()
        has_rivals = len({(run.kind, run.title) for run in runs}) < len(runs)
        self._show(self._told if has_rivals else {})
        if has_rivals:
            from yoten.study.face import distinctions

            work = distinctions(self._session.project, _request_types())
            self._job.start(work, self._show, lambda error: self._session.notify(str(error)))

    def show_side_by_side(self) -> QWidget | None:
        """Begin with the run chosen, or the newest, and the one before it on the same question."""
        from yoten_gui.shell.sidebar.side_by_side import SideBySide

        runs = [run for run in self._runs if run.kind in _request_types()]
        chosen = next((run for run in runs if run.id == self.current()), next(iter(runs), None))
        alike = [run for run in runs if chosen and run.kind == chosen.kind]
        if chosen is None or len(alike) < 2:
            self._session.notify(tr("This needs two runs of the same tab."))
            return None
        other = min(
            (run for run in alike if run is not chosen),
            key=lambda run: (
                run.title != chosen.title,
                run.id > chosen.id,
                abs(run.id - chosen.id),
            ),
        )
        names = {
            run.id: _joined(_when(run.created), self._told.get(run.id, "")[:80], run.title[:40])
            for run in alike
        }
        view = SideBySide(self._session, _request_types(), names, *sorted((chosen.id, other.id)))
        view.pop_up(self.window(), tr("Two runs side by side"))
        return view

    def _show(self, told: dict[int, str]) -> None:
        self._told = told
        groups: dict[str, list[RunInfo]] = {}
        for run in self._runs:
            groups.setdefault(run.title, []).append(run)
        self.show_entries(
            [
                _entry(run, told.get(run.id, ""), is_first=run is group[0])
                for group in groups.values()
                for run in group
            ]
        )


def _entry(run: RunInfo, distinction: str, *, is_first: bool) -> Entry:
    page = _pages().get(run.kind)
    tab, when = page.page_name() if page else "", _when(run.created)
    created = f"{run.created.astimezone():%Y-%m-%d %H:%M}"
    tip = [run.title, distinction, tab, run.corpus, created, run.stale and tr(run.stale)]
    warning = tr("Stale") if run.stale else ""
    caption = _joined(distinction * is_first, when, tab * (tab != run.title), run.corpus)
    sequel = "" if is_first else distinction or tab or run.title
    return Entry(run.id, run.title, caption, warning, "\n".join(filter(None, tip)), sequel)


@cache
def _pages() -> dict[str, type[RunTab[Any, Any]]]:
    return {page.kind: page for page in find_pages() if issubclass(page, RunTab)}


def _request_types() -> dict[str, type[Any]]:
    return {kind: page.request_type for kind, page in _pages().items()}


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _when(created: datetime) -> str:
    local = created.astimezone()
    return f"{local:%H:%M}" if local.date() == date.today() else f"{local:%Y-%m-%d}"
