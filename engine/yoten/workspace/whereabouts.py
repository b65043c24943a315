"""Where this user keeps the PDFs and pictures that they imported.

A project is passed around, so it names no folders. They are noted beside the recent projects.
"""

import os
from contextlib import suppress
from pathlib import Path

from yoten.corpus.documents import digest
from yoten.workspace import recent


def remember(checksum: str, path: Path) -> None:
    """This only saves the user from finding the file again, so failing stops nothing."""
    with suppress(OSError):
        (note := _note(checksum)).parent.mkdir(parents=True, exist_ok=True)
        note.write_bytes(os.fsencode(path.absolute()))


def recall(checksum: str) -> Path | None:
    with suppress(OSError):
        return Path(os.fsdecode(_note(checksum).read_bytes()))
    return None


def _note(checksum: str) -> Path:
    return recent.data_folder() / "whereabouts" / digest(checksum)
