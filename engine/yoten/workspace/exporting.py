"""The one check under every export: it never takes the place of something that Yoten reads."""

import os
from contextlib import suppress
from pathlib import Path

from yoten.export.atomic import Destination, ExportError, check_writable
from yoten.project.database import JOURNAL
from yoten.project.project import SUFFIX
from yoten.project.schema import has_project_header
from yoten.workspace.workspace import Workspace


def destination(workspace: Workspace, path: Path) -> Destination:
    """Refuse a source, an imported file or a project, by whatever name or link it is reached."""
    target = Path(os.path.realpath(path))  # what the writer would replace
    if _is_project(target, workspace.project.path):
        raise ExportError(
            "{file} is a Yoten project, or would be taken for one. Choose another name.", file=path
        )
    if any(_is_same_file(target, source) for source in tuple(workspace.sources)):
        raise ExportError("{file} is one of the sources. Choose another name.", file=path)
    check_writable(path)
    if target.exists() and workspace.project.has_imported(target):
        raise ExportError("{file} was imported into this project. Choose another name.", file=path)
    return Destination(path)


def _is_project(path: Path, open_project: Path | None) -> bool:
    if path.name.lower().removesuffix(JOURNAL).endswith(SUFFIX):
        return True
    # Before the header is read: on POSIX, closing the open project's file would drop its locks.
    if open_project is not None and _is_same_file(path, open_project):
        return True
    with suppress(OSError):  # writing will give the cause
        return path.is_file() and has_project_header(path)
    return False


def _is_same_file(first: Path, second: Path) -> bool:
    with suppress(OSError):
        return first.samefile(second)
    return False
