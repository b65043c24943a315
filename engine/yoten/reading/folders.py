"""The files that the user's choice of files and folders stands for."""

import hashlib
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from yoten.corpus.documents import Skipped
from yoten.messages import InputError, tr
from yoten.reading.mark import is_marked
from yoten.reading.records import Source, well_formed

# What operating systems and Office leave beside the user's files.
_CLUTTER = re.compile(r"\..*|~\$.*|__MACOSX|thumbs\.db|desktop\.ini", re.IGNORECASE | re.DOTALL)


def list_files(
    paths: Iterable[str | os.PathLike[str]], skip: Callable[[Skipped], object] = lambda _: None
) -> list[tuple[Path, Path]]:
    """Return (file, root) once for each file, where names relative to the roots are distinct.

    Yoten's own reports in a folder would be counted as documents, so they go to `skip` instead.
    """
    roots: dict[Path, Path] = {}
    reports: dict[Path, Path] = {}
    for given in paths:
        path = absolute(given)
        if not given or not os.path.lexists(path):  # "" is an unset variable, and not "."
            raise InputError("There is no file or folder called “{path}”.", path=given)
        is_folder = _is_folder(path)
        for file in _walk(path, set()) if is_folder else [path]:
            found = reports if is_folder and is_marked(file) else roots
            found.setdefault(file, path if is_folder else path.parent)
    reason = tr("It is a report that Yoten made. To read it as a document, choose the file itself.")
    for file, root in reports.items():
        if file not in roots:
            skip(Skipped(source_at(file, root).name, reason))
    # march/reviews.csv and april/reviews.csv are told apart by their folders.
    while True:
        names = Counter(file.relative_to(root) for file, root in roots.items())
        clashing = {root for file, root in roots.items() if names[file.relative_to(root)] > 1}
        rising = {root for root in clashing if root != root.parent}
        # Names are exported in citations, and the home folder's is the user's own.
        rising = rising - {expanded("~")} or rising
        if not rising:
            return list(roots.items())
        roots = {file: root.parent if root in rising else root for file, root in roots.items()}


def absolute(given: str | os.PathLike[str]) -> Path:
    return Path(os.path.abspath(expanded(given)))  # noqa: PTH100 (keeps links' names)


def expanded(given: str | os.PathLike[str]) -> Path:
    """Read `~` as the home folder, which Python and Windows shells leave to the program."""
    # A name may itself begin with ~, as Office's lock files do.
    return Path(given if os.path.lexists(given) else os.path.expanduser(given))  # noqa: PTH111


def source_at(path: Path, root: Path) -> Source:
    # macOS decomposes the kana in file names; ids must be the same on every system.
    return Source(
        path, well_formed(unicodedata.normalize("NFC", path.relative_to(root).as_posix()))
    )


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "blake2b").hexdigest()[:32]


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (never raises: reading it will give the cause)


def _walk(folder: Path, visited: set[Path]) -> Iterator[Path]:
    if (real := folder.resolve()) in visited:
        return
    visited.add(real)
    try:
        entries = [path for path in folder.iterdir() if not _CLUTTER.fullmatch(path.name)]
    except OSError:
        yield folder  # reading it will give the cause
        return
    for entry in sorted(entries, key=lambda entry: _natural_order(entry.name)):
        yield from _walk(entry, visited) if _is_folder(entry) else [entry]


def _natural_order(name: str) -> tuple[str, str]:
    """Put `2.txt` before `10.txt`, and `a.txt` before its copy `a (1).txt`."""
    plain = name.casefold().replace(".", "\0")
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), plain), name
