"""The format of a project file, as the steps that build it.

Step n takes a file from version n - 1 to version n. A step that has been released is never
edited: to change the format, add one.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"Yotn")

# AUTOINCREMENT never gives a number twice, so undo can put a row back where it was.
STEPS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE corpora (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL UNIQUE,
            languages TEXT NOT NULL,
            fingerprint TEXT NOT NULL,
            revision INTEGER NOT NULL
        )""",
        """CREATE TABLE documents (
            position INTEGER PRIMARY KEY AUTOINCREMENT,
            corpus INTEGER NOT NULL,
            id TEXT NOT NULL,
            language TEXT NOT NULL,
            fingerprint TEXT NOT NULL,
            source TEXT NOT NULL,
            title TEXT NOT NULL,
            origin TEXT NOT NULL,
            metadata TEXT NOT NULL,
            text TEXT NOT NULL,
            UNIQUE (corpus, id)
        )""",
        "CREATE INDEX documents_in_order ON documents (corpus, position, language, fingerprint)",
        """CREATE TABLE queries (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            text TEXT NOT NULL
        )""",
        """CREATE TABLE runs (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            kind TEXT NOT NULL,
            title TEXT NOT NULL,
            created TEXT NOT NULL,
            corpus INTEGER,
            corpus_name TEXT NOT NULL,
            documents TEXT NOT NULL,
            vocabulary TEXT NOT NULL,
            versions TEXT NOT NULL,
            request BLOB NOT NULL,
            result BLOB NOT NULL
        )""",
        "CREATE TABLE kept (name TEXT PRIMARY KEY, value BLOB NOT NULL)",
        "CREATE TABLE cache (key TEXT PRIMARY KEY, value BLOB NOT NULL)",
    ),
    (
        # `project.documents.Row` says what these hold.
        "ALTER TABLE documents ADD COLUMN series TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE documents ADD COLUMN given_id TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE documents ADD COLUMN as_read TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE documents ADD COLUMN imported TEXT NOT NULL DEFAULT ''",
        # Made-up ids start with the name of the file. Damage is reported when its corpus is read.
        """UPDATE documents SET series = source, given_id = CASE
            WHEN NOT json_valid(origin) THEN ''
            WHEN instr(id, nullif(json_extract(origin, '$.file'), '')) = 1 THEN ''
            ELSE id END""",
        """CREATE TABLE replaced (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            position INTEGER NOT NULL,
            replaced TEXT NOT NULL,
            id TEXT NOT NULL,
            language TEXT NOT NULL,
            fingerprint TEXT NOT NULL,
            source TEXT NOT NULL,
            title TEXT NOT NULL,
            origin TEXT NOT NULL,
            metadata TEXT NOT NULL,
            text TEXT NOT NULL,
            series TEXT NOT NULL,
            given_id TEXT NOT NULL,
            as_read TEXT NOT NULL,
            imported TEXT NOT NULL
        )""",
        "CREATE INDEX replaced_by_document ON replaced (position)",
        """CREATE TABLE files (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            corpus INTEGER NOT NULL,
            series TEXT NOT NULL,
            place TEXT NOT NULL,
            content TEXT NOT NULL,
            part TEXT NOT NULL,
            modified REAL NOT NULL,
            UNIQUE (corpus, series, place, content)
        )""",
        """INSERT INTO files (corpus, series, place, content, part, modified)
            SELECT DISTINCT corpus, source, source, '', '', 0 FROM documents WHERE source != ''""",
        "CREATE TABLE removals (count INTEGER NOT NULL)",
        "INSERT INTO removals VALUES (0)",
        "DELETE FROM cache",  # version 1 left the words of removed documents there
    ),
)


def latest_version() -> int:
    return len(STEPS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_project(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID)


def has_project_header(path: Path) -> bool:
    """Know a project under any name, and even if it is damaged, without opening it as one."""
    with path.open("rb") as file:
        header = file.read(72)
    return header.startswith(b"SQLite format 3") and int.from_bytes(header[68:]) == APPLICATION_ID


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """Bring the database up to `version`, inside the caller's transaction."""
    for step in STEPS[version_of(connection) : version]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {version}")


def is_as_built(connection: sqlite3.Connection) -> bool:
    """Tell whether the database has just the tables of its version.

    Triggers, views, virtual tables and computed columns are all ways to run a stranger's SQL, so
    nothing is allowed that the steps did not make.
    """
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, version_of(connection))
        return _definitions(connection) == _definitions(model)


def _definitions(connection: sqlite3.Connection) -> set[tuple[str, ...]]:
    rows = connection.execute("SELECT type, name, sql FROM sqlite_master")
    return {tuple(" ".join(str(part).split()) for part in row) for row in rows}
