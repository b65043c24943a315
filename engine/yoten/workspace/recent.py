"""The projects used lately, and the unnamed one that holds work begun without a project."""

import os
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
import platformdirs

from yoten.messages import tr
from yoten.project.database import ProjectError
from yoten.project.project import SUFFIX, Project

MOST_RECENT = 10


def data_folder() -> Path:
    return platformdirs.user_data_path("Yoten", appauthor=False)


def unnamed_path() -> Path:
    return data_folder() / f"Unnamed{SUFFIX}"


def is_unnamed(path: Path | None) -> bool:
    return path is None or path == unnamed_path()


def title_of(project: Project | Path) -> str:
    path = project if isinstance(project, Path) else project.path
    return tr("Unnamed project") if path is None or is_unnamed(path) else path.stem


def with_suffix(path: Path) -> Path:
    """Commands know a project by its suffix, so "survey.2024" becomes "survey.2024.yoten"."""
    return path if path.suffix.lower() == SUFFIX else path.with_name(path.name + SUFFIX)


def recent_projects() -> list[Path]:
    """List the projects used last, the latest first. Unnamed work never drops off the list."""
    paths = _remembered()
    if unnamed_path() not in paths and unnamed_path().exists():
        paths.append(unnamed_path())
    return paths


def remember(path: Path) -> None:
    _store([path, *(other for other in _remembered() if other != path)][:MOST_RECENT])


def forget(path: Path) -> None:
    _store([other for other in _remembered() if other != path])


def open_project(path: Path) -> Project:
    project = Project.open(path)
    remember(path.absolute())
    return project


def new_project(path: Path) -> Project:
    """Never over an existing file, which may hold months of work."""
    project = Project.create(path := with_suffix(path))
    remember(path.absolute())
    return project


def keep_as(project: Project, path: Path, *, replace: bool = False) -> Path:
    """Carry on in a copy at `path`. Unnamed work moves there, leaving nothing behind."""
    before = project.path
    project.save_as(path := with_suffix(path), replace=replace)
    remember(path.absolute())
    if before == unnamed_path() != project.path:
        forget(unnamed_path())
        with suppress(OSError):  # Windows refuses while another copy of Yoten has it open
            unnamed_path().unlink()
    return path


def startup_project(warn: Callable[[str], object] = lambda _: None) -> Project:
    """Open the last project, else the unnamed one, else one in memory. `warn` is told why."""
    for last in _remembered()[:1]:
        if not is_unnamed(last):
            try:
                return open_project(last)
            except ProjectError as error:
                warn(str(error))
    try:
        return _unnamed_project()
    except ProjectError as error:
        warn(tr("{cause} Your work is not saved until you save the project.", cause=error))
        return Project.in_memory()


def _unnamed_project() -> Project:
    with suppress(OSError):  # making the project will then give the cause
        data_folder().mkdir(parents=True, exist_ok=True)
    project = Project.open_or_create(unnamed_path())
    remember(unnamed_path())
    return project


def _list_path() -> Path:
    return data_folder() / "recent.json"


def _remembered() -> list[Path]:
    try:
        names = msgspec.json.decode(_list_path().read_bytes(), type=list[str])
    except (OSError, ValueError, msgspec.DecodeError):
        return []
    return [Path(name) for name in names]


def _store(paths: list[Path]) -> None:
    """The list is a convenience, so failing to write it stops nothing."""
    draft = _list_path().with_suffix(f".{uuid.uuid4().hex}")
    with suppress(OSError, UnicodeEncodeError):
        data_folder().mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(msgspec.json.encode([os.fspath(path) for path in paths]))
            draft.replace(_list_path())
        finally:
            draft.unlink(missing_ok=True)
