"""Reference summaries, from files of any kind that Yoten reads."""

from collections.abc import Iterable
from pathlib import Path

from yoten.work import Work
from yoten.workspace.sources import read_sources


def read_references(paths: Iterable[Path]) -> Work[list[str]]:
    """Each document of these files is one reference summary."""
    references = []
    for path in paths:
        reading = yield from read_sources([path])
        references += [document.text for document in reading.corpus]
    return references
