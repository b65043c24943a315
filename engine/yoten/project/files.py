"""What a project remembers of the files that it imported: digests, which give away no folder."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from yoten.corpus.documents import digest
from yoten.reading.folders import checksum
from yoten.reading.records import ReadOptions


class File(NamedTuple):
    """A file as it was when read. Pasted text has the defaults."""

    place: str = ""  # of its path
    content: str = ""  # of its bytes
    part: str = ""  # of the user's choice of sheet and text column
    modified: float = 0.0


def file_at(path: Path, options: ReadOptions | None = None) -> File:
    part = digest(options.sheet or "", options.chosen_text or "") if options else ""
    file = File(digest(str(path.resolve())), part=part)
    with suppress(OSError):  # reading it gives the cause
        if path.is_file():
            return file._replace(content=checksum(path), modified=path.stat().st_mtime)
    return file


def read_files(connection: sqlite3.Connection, corpus: int) -> list[tuple[str, File]]:
    """Return each file with the series of documents that it belongs to, the latest last."""
    query = f"SELECT series, {', '.join(File._fields)} FROM files WHERE corpus = ? ORDER BY id"
    return [(series, File(*rest)) for series, *rest in connection.execute(query, (corpus,))]


def add_files(
    connection: sqlite3.Connection, corpus: int, files: Iterable[tuple[str, File]]
) -> None:
    connection.executemany(
        f"REPLACE INTO files (corpus, series, {', '.join(File._fields)}) VALUES (?, ?, ?, ?, ?, ?)",
        ((corpus, series, *file) for series, file in files),
    )


def is_imported(connection: sqlite3.Connection, file: File) -> bool:
    query = "SELECT 1 FROM files WHERE place = ? OR content = nullif(?, '')"
    return connection.execute(query, (file.place, file.content)).fetchone() is not None
