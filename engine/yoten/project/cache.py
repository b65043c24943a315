"""The analysis, kept in the project file. It can be made again, so losing it is no error."""

import sqlite3
import time
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from yoten.corpus.documents import Corpus
from yoten.corpus.outline import Keys
from yoten.project.database import Database, ProjectError
from yoten.project.undo import Removals

_BATCH = 900  # rows in a transaction: few enough that no other thread waits long
_CHECK = 4  # bytes
_FLUSH_SECONDS = 2.0  # every save waits for the disk, so small batches are gathered


class StoredCache:
    def __init__(self, database: Database, removals: Removals) -> None:
        self._database, self._removals = database, removals
        self._unsaved: dict[str, bytes] = {}
        self._flushed = -_FLUSH_SECONDS

    def get(self, keys: Sequence[str]) -> dict[str, memoryview]:
        found: dict[str, bytes] = {}
        for start in range(0, len(keys), _BATCH):
            batch = keys[start : start + _BATCH]
            among = f"key IN ({','.join('?' * len(batch))})"
            with suppress(ProjectError), self._database.reading() as connection:
                found.update((key, self._unsaved[key]) for key in batch if key in self._unsaved)
                found.update(_read(connection, among, batch))
        return _whole(found)

    def under(self, prefix: str) -> dict[str, memoryview]:
        with suppress(ProjectError), self._database.reading() as connection:
            unsaved = {key: v for key, v in self._unsaved.items() if key.startswith(prefix)}
            return _whole(_read(connection, "key BETWEEN ? AND ?", _range(prefix)) | unsaved)
        return {}

    def drop(self, prefix: str, keeping: str) -> None:
        """Delete the entries under `prefix` that are not under `keeping`."""
        others = "FROM cache WHERE key BETWEEN ? AND ? AND key NOT BETWEEN ? AND ?"
        bounds = (*_range(prefix), *_range(keeping))
        with suppress(ProjectError), self._database.held():
            with self._database.reading() as connection:
                if not connection.execute(f"SELECT 1 {others}", bounds).fetchone():
                    return
            with self._database.writing(wait=False) as connection:
                connection.execute(f"DELETE {others}", bounds)

    def put(self, items: Mapping[str, bytes], made_from: Keys) -> None:
        """`made_from` are the texts that it tells of. If one was removed, nothing is stored."""
        checked = {key: _check(key, value) + value for key, value in items.items()}
        with self._database.held():
            if not self._removals.include_any(made_from):
                self._unsaved.update(checked)
        if time.monotonic() - self._flushed >= _FLUSH_SECONDS:
            self.flush()

    def replace(self, old: Sequence[str], items: Mapping[str, bytes], made_from: Keys) -> None:
        rows = ((key, _check(key, value) + value) for key, value in items.items())
        database, removals = self._database, self._removals
        with suppress(ProjectError), database.held(), database.writing(wait=False) as connection:
            if removals.are_all_known(connection) and not removals.include_any(made_from):
                connection.executemany("DELETE FROM cache WHERE key = ?", zip(old))
                connection.executemany("REPLACE INTO cache VALUES (?, ?)", rows)
                for key in old:
                    self._unsaved.pop(key, None)

    def flush(self) -> None:
        with self._database.held():
            keys = sorted(self._unsaved)
        for start in range(0, len(keys), _BATCH):
            # Rows stay in `_unsaved` until their turn, so that a removal meanwhile drops them.
            with self._database.held(), suppress(ProjectError):
                batch = [key for key in keys[start : start + _BATCH] if key in self._unsaved]
                rows = [(key, self._unsaved.pop(key)) for key in batch]
                # Waiting for this program's threads, but not for another program.
                with self._database.writing(wait=False) as connection:
                    if self._removals.are_all_known(connection):
                        connection.executemany("REPLACE INTO cache VALUES (?, ?)", rows)
        self._flushed = time.monotonic()

    def clear(self, connection: sqlite3.Connection) -> None:
        self._unsaved.clear()
        connection.execute("DELETE FROM cache")


class CacheOf:
    """The cache, for what is made from one corpus."""

    def __init__(self, cache: StoredCache, corpus: Corpus) -> None:
        self.get, self.under, self.drop = cache.get, cache.under, cache.drop
        self.put = partial(cache.put, made_from=corpus.outline.keys)
        self.replace = partial(cache.replace, made_from=corpus.outline.keys)


def _read(connection: sqlite3.Connection, where: str, values: Sequence[str]) -> dict[str, bytes]:
    """A value that is selected is copied twice, and other threads stand still for the second."""
    found = {}
    query = f"SELECT key, rowid FROM cache WHERE {where} AND typeof(value) = 'blob'"
    for key, row in connection.execute(query, values).fetchall():
        with connection.blobopen("cache", "value", row, readonly=True) as value:
            found[key] = value.read()
    return found


def _check(key: str, value: bytes | memoryview) -> bytes:
    return zlib.crc32(value, zlib.crc32(key.encode())).to_bytes(_CHECK)


def _whole(entries: Mapping[str, bytes]) -> dict[str, memoryview]:
    """Leave out what is damaged: SQLite does not look within values."""
    return {
        key: memoryview(stored)[_CHECK:]
        for key, stored in entries.items()
        if stored[:_CHECK] == _check(key, memoryview(stored)[_CHECK:])
    }


def _range(prefix: str) -> tuple[str, str]:
    return prefix, prefix + "\U0010ffff"
