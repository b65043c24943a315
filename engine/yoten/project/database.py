"""One SQLite connection, shared by threads, whose failures become messages for the user.

The journal is SQLite's rollback journal, not its write-ahead log: once a change is saved the one
file holds all of it, so the file can be copied while open and can live on a network drive.
"""

import os
import sqlite3
import threading
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Self

import msgspec

from yoten.messages import InputError, tr
from yoten.project import schema

BUSY_SECONDS = 20.0  # how long to wait for another program that is writing
_CHECKED_AT_ONCE = 20_000_000  # bytes
JOURNAL = "-journal"  # what SQLite adds to a file's name


class ProjectError(InputError):
    """The project cannot be opened or changed. What was saved before is intact."""


class Database:
    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self.path = path
        self._connection = connection
        self._file = None if path is None else path.stat()  # the one that the connection holds
        self._lock = threading.RLock()
        self._is_checked = True

    @classmethod
    def in_memory(cls) -> Self:
        database = cls(_connect(":memory:"), None)
        # The analysis is kept in large values, which load with one call to the system a page.
        database._connection.execute("PRAGMA page_size = 16384")
        database._connection.execute("PRAGMA auto_vacuum = FULL")
        database._migrate()
        return database

    @classmethod
    def open(cls, path: Path) -> Self:
        """A large file is checked as it is read, and as a whole before its first change."""
        with _explained(path):
            if not path.is_file():
                raise ProjectError("There is no project at {path}.", path=path)
            database = cls(_connect_file(path), path.absolute())
        try:
            if database._checked_version(path) < schema.latest_version():
                database._upgrade()
        except BaseException:
            database.close()
            raise
        return database

    @contextmanager
    def reading(self, *, wait: bool = True) -> Iterator[sqlite3.Connection]:
        """Give one consistent view of the file."""
        with self._transaction("BEGIN", wait=wait) as connection:
            yield connection

    @contextmanager
    def writing(self, *, wait: bool = True) -> Iterator[sqlite3.Connection]:
        """Save everything done inside the block, or none of it.

        Without `wait`, fail at once if another thread or program is using the file. That is for
        what can be made again, which need not wait for a large file to be checked either.
        """
        with self._transaction("BEGIN IMMEDIATE", wait=wait) as connection:
            if wait:
                self._check(connection)
            yield connection

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep other threads out, to change what is in memory together with what is on disk."""
        with self._lock:
            yield

    def move_to(self, path: Path, *, replace: bool) -> None:
        """Carry on in a copy at `path`, which appears whole or not at all."""
        draft = path.with_name(f".{uuid.uuid4().hex}.part")
        with self._lock, _explained(path):
            if self._is_at(self.path) and self._is_at(path):
                return
            if path.exists() and not replace:
                raise ProjectError("{path} already exists.", path=path)
            draft.touch()
            try:
                with closing(_connect_file(draft)) as copy:
                    self._connection.backup(copy)
                with _without_journal(path) if replace or not path.exists() else nullcontext():
                    _publish(draft, path, replace=replace)
            finally:
                draft.unlink(missing_ok=True)
            previous, self._connection = self._connection, _connect_file(path)
            previous.close()
            self.path, self._file = path.absolute(), path.stat()

    def compact(self) -> None:
        """Write the file afresh: deleting zeroes a row, but not copies left as pages were split."""
        with self._lock, _explained(self.path):
            self._connection.execute("VACUUM")

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _is_at(self, path: Path | None) -> bool:
        """A sync client may have put another file under the name that was opened."""
        if path is None or self._file is None or not path.exists():
            return False
        return os.path.samestat(path.stat(), self._file)

    @contextmanager
    def _transaction(self, begin: str, *, wait: bool) -> Iterator[sqlite3.Connection]:
        with ExitStack() as stack:
            if not self._lock.acquire(blocking=wait):
                raise _busy(self.path)
            stack.callback(self._lock.release)
            stack.enter_context(_explained(self.path))
            connection = self._connection
            connection.execute(f"PRAGMA busy_timeout = {int(BUSY_SECONDS * 1000) if wait else 0}")
            # A commit is the deletion of the journal, which only EXTRA waits for.
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute(begin)
            try:
                yield connection
                connection.commit()
            finally:
                connection.rollback()

    def _checked_version(self, path: Path) -> int:
        with self.reading() as connection:
            if not schema.is_project(connection):
                raise _not_a_project(self.path)
            version = schema.version_of(connection)
            if version > schema.latest_version():
                raise ProjectError(
                    "{path} was saved by a newer version of Yoten. Update Yoten to open it.",
                    path=self.path,
                )
            # The tables come first, since SQLite's own check would evaluate their constraints.
            if version < 1 or not schema.is_as_built(connection):
                raise ProjectError(
                    "{path} was altered by another program, so it is not safe to open.",
                    path=self.path,
                )
            size = path.stat().st_size
            # SQLite would read the missing end of a last page as zeros.
            if size % connection.execute("PRAGMA page_size").fetchone()[0]:
                raise _damaged(self.path)
            self._is_checked = False
            if size <= _CHECKED_AT_ONCE:
                self._check(connection)
            return version

    def _check(self, connection: sqlite3.Connection) -> None:
        """It reads the whole file."""
        if not self._is_checked and connection.execute("PRAGMA quick_check(1)").fetchone() != (
            "ok",
        ):
            raise _damaged(self.path)
        self._is_checked = True

    def _migrate(self) -> None:
        with self.writing() as connection:
            schema.migrate(connection, schema.latest_version())

    def _upgrade(self) -> None:
        """Migrate the file or, if it cannot be written, a read-only copy in memory."""
        try:
            self._migrate()
        except ProjectError:
            with closing(self._connection) as file, _explained(self.path):
                self._connection, self._file = _connect(":memory:"), None
                file.backup(self._connection)
            self._migrate()
            self._connection.execute("PRAGMA query_only = ON")


@contextmanager
def _without_journal(path: Path) -> Iterator[None]:
    """An earlier file's journal would be played back into the file that takes its place.

    Until then the earlier file needs it, so it is put back if the block fails.
    """
    journal = path.with_name(path.name + JOURNAL)
    if not journal.exists():
        yield
        return
    aside = journal.rename(path.with_name(f".{uuid.uuid4().hex}{JOURNAL}"))
    try:
        yield
    except BaseException:
        aside.replace(journal)
        raise
    with suppress(OSError):
        aside.unlink()


def _publish(draft: Path, path: Path, *, replace: bool) -> None:
    if not replace:
        # Unlike renaming, linking fails if another program has just made the file.
        with suppress(OSError):  # as it does on drives that have no links
            path.hardlink_to(draft)
            return
        if path.exists():
            raise ProjectError("{path} already exists.", path=path)
    draft.replace(path)


def _connect_file(path: Path) -> sqlite3.Connection:
    return _connect(os.fspath(path.absolute()))


def _connect(target: str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        target, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.execute("PRAGMA trusted_schema = OFF")
    connection.execute("PRAGMA cell_size_check = ON")
    connection.execute("PRAGMA secure_delete = ON")  # removed text does not linger in the file
    connection.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the drive's cache
    return connection


@contextmanager
def _explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.Error as error:
        raise _explain(error, path or tr("The project")) from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise _damaged(path) from error
    except UnicodeEncodeError as error:
        raise ProjectError("The text has a broken character, so it was not saved.") from error
    except OSError as error:
        raise ProjectError(
            "{path} cannot be used: {cause}.", path=path, cause=error.strerror
        ) from error


def _explain(error: sqlite3.Error, path: object) -> ProjectError:
    # Damage that Python finds, such as text that is not UTF-8, has no code.
    match getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF:
        case sqlite3.SQLITE_NOTADB:
            return _not_a_project(path)
        case sqlite3.SQLITE_CORRUPT:
            return _damaged(path)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return _busy(path)
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return ProjectError(
                "The disk that holds {path} is full or has failed, so the last change was not "
                "saved. Earlier work is safe. Free some space, or save the project elsewhere.",
                path=path,
            )
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return ProjectError(
                "{path} or its folder is read-only, locked or has been moved. "
                "To make changes, save the project elsewhere.",
                path=path,
            )
    return ProjectError("{path} cannot be used: {cause}.", path=path, cause=error)


def _busy(path: object) -> ProjectError:
    return ProjectError("{path} is being used by another program. Try again shortly.", path=path)


def _not_a_project(path: object) -> ProjectError:
    return ProjectError("{path} is not a Yoten project.", path=path)


def _damaged(path: object) -> ProjectError:
    return ProjectError("{path} is damaged, and has been left as it is.", path=path)
