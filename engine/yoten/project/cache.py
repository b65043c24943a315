"""Words and events kept in the project file. They can be made again, so losing them is no error."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

from yoten.project.database import Database, ProjectError

_BATCH = 900  # rows in a transaction: few enough that no other thread waits long
_FLUSH_SECONDS = 2.0  # every save waits for the disk, so small batches are gathered


class StoredCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[str, bytes] = {}
        self._flushed = -_FLUSH_SECONDS

    def get(self, keys: Sequence[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        for start in range(0, len(keys), _BATCH):
            batch = keys[start : start + _BATCH]
            query = f"SELECT key, value FROM cache WHERE key IN ({','.join('?' * len(batch))})"
            with suppress(ProjectError), self._database.reading() as connection:
                found.update((key, self._unsaved[key]) for key in batch if key in self._unsaved)
                found.update(connection.execute(query, batch))
        return found

    def under(self, prefix: str) -> dict[str, bytes]:
        query = "SELECT key, value FROM cache WHERE key BETWEEN ? AND ?"
        with suppress(ProjectError), self._database.reading() as connection:
            unsaved = {key: v for key, v in self._unsaved.items() if key.startswith(prefix)}
            return dict(connection.execute(query, _range(prefix))) | unsaved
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

    def put(self, items: Mapping[str, bytes]) -> None:
        with self._database.held():
            self._unsaved.update(items)
        if time.monotonic() - self._flushed >= _FLUSH_SECONDS:
            self.flush()

    def flush(self) -> None:
        with self._database.held():
            rows, self._unsaved = sorted(self._unsaved.items()), {}
        with suppress(ProjectError):
            for start in range(0, len(rows), _BATCH):
                # Waiting for this program's threads, but not for another program.
                with self._database.held(), self._database.writing(wait=False) as connection:
                    connection.executemany(
                        "REPLACE INTO cache VALUES (?, ?)", rows[start : start + _BATCH]
                    )
        self._flushed = time.monotonic()

    def clear(self) -> None:
        with self._database.writing() as connection:
            self._unsaved.clear()
            connection.execute("DELETE FROM cache")


def _range(prefix: str) -> tuple[str, str]:
    return prefix, prefix + "\U0010ffff"
