"""A project: corpora, queries, vocabulary, runs and caches in one file, saved as they change."""

import dataclasses
import os
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self, TypeVar
from weakref import WeakKeyDictionary

from yoten.corpus.documents import Corpus, Document
from yoten.corpus.vocabulary import Vocabulary
from yoten.messages import InputError, tr, trn
from yoten.project import documents, files, replaced
from yoten.project.cache import CacheOf, StoredCache
from yoten.project.catalogue import (
    CorpusInfo,
    RunRecord,
    SavedQuery,
    read_catalogue,
    read_corpora,
)
from yoten.project.database import Database, ProjectError
from yoten.project.kept import KeptValues
from yoten.project.kinship import given_id_of
from yoten.project.quotations import Quoting
from yoten.project.removal import Removal
from yoten.project.replaced import Replaced
from yoten.project.stored_corpus import CorpusChangedError, read_corpus
from yoten.project.undo import Removals

T = TypeVar("T")

SUFFIX = ".yoten"


class Project:
    """Usable from any thread. A change is on disk when its method returns, or it raises.

    Listings, `vocabulary` and `kept` come from memory, and never wait for the disk.
    """

    def __init__(self, database: Database) -> None:
        self.database = database
        with database.reading() as connection:
            self._catalogue = read_catalogue(connection)
            self.removals = Removals(connection)
        self._cache = StoredCache(database, self.removals)
        self._kept = KeptValues(database, self.removals)
        self._vocabulary = self.kept("vocabulary", Vocabulary, Vocabulary())
        self._loaded: dict[CorpusInfo, Corpus] = {}
        self._states: WeakKeyDictionary[Corpus, CorpusInfo] = WeakKeyDictionary()
        self._data_version: int | None = None

    @classmethod
    def in_memory(cls) -> Self:
        return cls(Database.in_memory())

    @classmethod
    def create(cls, path: str | os.PathLike[str], *, replace: bool = False) -> Self:
        project = cls.in_memory()
        project.save_as(path, replace=replace)
        return project

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Self:
        database = Database.open(Path(path))
        try:
            return cls(database)
        except BaseException:
            database.close()
            raise

    @classmethod
    def open_or_create(cls, path: Path) -> Self:
        try:
            return cls.create(path)
        except ProjectError:
            if not os.path.lexists(path):
                raise
        return cls.open(path)

    @property
    def path(self) -> Path | None:
        return self.database.path

    def save_as(self, path: str | os.PathLike[str], *, replace: bool = False) -> None:
        """Copy the project to `path`, and save there from now on."""
        self.database.move_to(Path(path), replace=replace)
        self._data_version = None

    def close(self) -> None:
        self._cache.flush()
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def changing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, after which the listings show what it did."""
        with self.database.held():
            with self.database.writing() as connection:
                yield connection
                catalogue = read_catalogue(connection)
            self._catalogue = catalogue

    def refresh(self) -> bool:
        """List what other programs have saved. Returns whether anything changed. Never waits."""
        with suppress(ProjectError), self.database.reading(wait=False) as connection:
            if (version := _data_version(connection)) != self._data_version:
                before, self._catalogue = self._catalogue, read_catalogue(connection)
                self._data_version = version
                return self._catalogue != before
        return False

    # Corpora and documents

    def corpora(self) -> list[CorpusInfo]:
        return list(self._catalogue.corpora.values())

    def corpus(self, name: str) -> Corpus:
        """Return the same object until the corpus changes."""
        while True:
            info = _named(self._catalogue.corpora, name)
            if (corpus := self._loaded.get(info)) is not None:
                return corpus
            if (corpus := self._read(info)) is not None:
                with self.database.held():
                    current = self.corpora()
                    self._loaded = {key: c for key, c in self._loaded.items() if key in current}
                    self._states[corpus] = info
                    return self._loaded.setdefault(info, corpus)

    def state_of(self, corpus: Corpus | str) -> CorpusInfo | None:
        """Describe a corpus as it was when `corpus` gave it out, or else as it is now."""
        if isinstance(corpus, str):
            return self._catalogue.corpora.get(corpus)
        return self._states.get(corpus) or self.state_of(corpus.name)

    def has_imported(self, path: Path) -> bool:
        """Also if the file added nothing, has moved, or its documents have been removed."""
        file = files.file_at(path)
        with self.database.reading() as connection:
            return files.is_imported(connection, file)

    def add_corpus(self, name: str, contents: Iterable[Document] = ()) -> None:
        now = documents.now()
        rows = [documents.row_of(d, now, given_id=given_id_of(d)) for d in Corpus(contents)]
        with self.changing() as connection:
            corpus = documents.new_corpus(connection, _unused(connection, name))
            documents.insert(connection, corpus, rows)
            documents.recount(connection, corpus)

    def rename_corpus(self, name: str, new_name: str) -> None:
        if new_name.strip() == name:
            return
        with self.database.held():
            with self.changing() as connection:
                info = _named(read_corpora(connection), name)
                renamed = dataclasses.replace(info, name=_unused(connection, new_name))
                change = (renamed.name, info.id)
                connection.execute("UPDATE corpora SET name = ? WHERE id = ?", change)
                connection.execute("UPDATE runs SET corpus_name = ? WHERE corpus = ?", change)
            # It stays the same object, so that nothing made from it has to be made again.
            if (corpus := self._loaded.pop(info, None)) is not None:
                corpus.name, self._loaded[renamed] = renamed.name, corpus
                self._states[corpus] = renamed

    def rename_document(self, corpus: str, document_id: str, title: str) -> None:
        with self.changing() as connection:
            info = _named(read_corpora(connection), corpus)
            documents.retitle(connection, info.id, document_id, title.strip())

    def set_fields(self, corpus: str, given: Mapping[str, documents.Fields]) -> None:
        with self.changing() as connection:
            documents.set_fields(connection, _named(read_corpora(connection), corpus).id, given)

    def replaced(self, corpus: str) -> list[Replaced]:
        with self.database.reading() as connection:
            return replaced.read_replaced(connection, _named(read_corpora(connection), corpus).id)

    def restore(self, corpus: str, numbers: Iterable[int]) -> None:
        with self.changing() as connection:
            for number in dict.fromkeys(numbers):
                replaced.restore(connection, _named(read_corpora(connection), corpus).id, number)

    def remove_documents(
        self, corpus: str, ids: Collection[str], *, keep_quotations: bool = False
    ) -> None:
        """Leave none of their text in the file."""
        label = trn(len(ids), "{n} document", "{n} documents")
        self._remove(label, corpus, ids, keep_quotations)

    def remove_corpus(self, name: str, *, keep_quotations: bool = False) -> None:
        self._remove(name, name, None, keep_quotations)

    def _remove(self, label: str, corpus: str, ids: Collection[str] | None, keep: bool) -> None:
        with self._removing(label) as (connection, removal):
            removal.take_documents(connection, _named(read_corpora(connection), corpus), ids)
            if not keep:
                removal.take_quotations(connection)

    def quoting(self, corpus: str, ids: Collection[str] | None) -> Quoting:
        """Rehearse removing documents, or with no `ids` the corpus, to learn what else goes."""
        with self.database.writing() as connection:
            removal = Removal("")
            removal.take_documents(connection, _named(read_corpora(connection), corpus), ids)
            quoting = removal.take_quotations(connection)
            connection.rollback()
        return quoting

    # Saved queries and runs

    def queries(self) -> list[SavedQuery]:
        return list(self._catalogue.queries)

    def add_query(self, text: str, name: str = "") -> int:
        if not text.strip():
            raise InputError("Type a question before saving it.")
        with self.changing() as connection:
            row = (name.strip() or " ".join(text.split()), text)
            saved = connection.execute("INSERT INTO queries (name, text) VALUES (?, ?)", row)
            return saved.lastrowid or 0

    def rename_query(self, query_id: int, name: str) -> None:
        with self.changing() as connection:
            connection.execute(
                "UPDATE queries SET name = ? WHERE id = ?", (checked_name(name), query_id)
            )

    def remove_query(self, query_id: int) -> None:
        label = next((query.name for query in self.queries() if query.id == query_id), "")
        with self._removing(label) as (connection, removal):
            removal.take(connection, "queries", "id = ?", [query_id])

    def runs(self) -> list[RunRecord]:
        return list(self._catalogue.runs)

    def rename_run(self, run_id: int, title: str) -> None:
        with self.changing() as connection:
            connection.execute(
                "UPDATE runs SET title = ? WHERE id = ?", (checked_name(title), run_id)
            )

    def remove_run(self, run_id: int) -> None:
        label = next((run.title for run in self.runs() if run.id == run_id), "")
        with self._removing(label or tr("Run")) as (connection, removal):
            removal.take(connection, "runs", "id = ?", [run_id])

    # Undo, which lasts until the project is closed

    @property
    def undoable(self) -> str | None:
        """Name what `undo` would bring back."""
        return None if (last := self.removals.last) is None else last.label

    def undo(self) -> None:
        with self.database.held():
            if (removal := self.removals.last) is not None:
                with self.changing() as connection:
                    removal.restore(connection)
                self.removals.pop()
                self._catch_up(removal)

    # Values and caches

    @property
    def vocabulary(self) -> Vocabulary:
        return self._vocabulary

    def set_vocabulary(self, vocabulary: Vocabulary) -> None:
        with self.database.held():
            self.keep("vocabulary", vocabulary)
            self._vocabulary = vocabulary

    def keep(self, name: str, value: object) -> None:
        """Save any value that msgspec can write as JSON."""
        self._kept.put(name, value)

    def kept(self, name: str, kind: type[T], default: T) -> T:
        return self._kept.get(name, kind, default)

    def cache_for(self, corpus: Corpus) -> CacheOf:
        return CacheOf(self._cache, corpus)

    def clear_cache(self) -> None:
        with self.database.writing() as connection:
            self._cache.clear(connection)

    @contextmanager
    def _removing(self, label: str) -> Iterator[tuple[sqlite3.Connection, Removal]]:
        removal = Removal(label)
        with self.database.held():
            with self.changing() as connection:
                yield connection, removal
                if removal.documents:
                    self._cache.clear(connection)  # which of it is theirs cannot be told
                    self.removals.count(connection)
            if removal.took_something:  # a key pressed twice must not cost two undos
                self.removals.push(removal)
                self._catch_up(removal)
            if removal.documents:
                with suppress(ProjectError):  # a full disk: the rows are zeroed all the same
                    self.database.compact()

    def _catch_up(self, removal: Removal) -> None:
        if removal.quoting is not None:
            self._kept.catch_up(removal.quoting)
            self._vocabulary = self.kept("vocabulary", Vocabulary, Vocabulary())

    def _read(self, info: CorpusInfo) -> Corpus | None:
        """Give up if the corpus changes meanwhile."""
        try:
            return read_corpus(self.database, self._cache, info)
        except CorpusChangedError:
            with self.database.reading() as connection:
                self._catalogue = read_catalogue(connection)
            return None


def _data_version(connection: sqlite3.Connection) -> int:
    """A number that changes when another connection saves."""
    return int(connection.execute("PRAGMA data_version").fetchone()[0])


def _named(corpora: Mapping[str, CorpusInfo], name: str) -> CorpusInfo:
    if name not in corpora:
        raise InputError(
            "The project has no corpus “{name}”. Its corpora are: {known}.",
            name=name,
            known=", ".join(corpora) or tr("none"),
        )
    return corpora[name]


def checked_name(given: str) -> str:
    if not given.strip():
        raise InputError("A name cannot be empty.")
    return given.strip()


def _unused(connection: sqlite3.Connection, given: str) -> str:
    if (name := checked_name(given)) in read_corpora(connection):
        raise InputError("The project already has a corpus “{name}”.", name=name)
    return name
