"""A session's removals: taking them back, and keeping removed text from being saved again."""

import sqlite3
from typing import Any

import msgspec
import numpy as np

from yoten.corpus.outline import Keys, keys_of
from yoten.project.catalogue import read_corpora
from yoten.project.database import ProjectError
from yoten.project.encoding import encode
from yoten.project.erasure import Erasure
from yoten.project.quotations import Cell, erasure_of
from yoten.project.removal import Removal

UNDO_DEPTH = 50


class Removals:
    """Work that began before a removal may end after it, so what is saved passes through here."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._all: list[Removal] = []
        self._lapsed = 0  # how many of them can no longer be undone
        self._known = _count(connection)  # the file counts every program's removals of documents
        self._texts = keys_of(())
        self._erasures: dict[int, Erasure] = {}  # by place in `_all`
        self._erasures_hold_for: object = None

    @property
    def last(self) -> Removal | None:
        return self._all[-1] if len(self._all) > self._lapsed else None

    def count(self, connection: sqlite3.Connection) -> None:
        """Tell other programs that have the file open."""
        connection.execute("UPDATE removals SET count = count + 1")

    def push(self, removal: Removal) -> None:
        self._all.append(removal)
        self._lapsed = max(self._lapsed, len(self._all) - UNDO_DEPTH)
        self._known += bool(removal.documents)
        self._texts = np.append(self._texts, keys_of(each.text for each in removal.documents))

    def pop(self) -> None:
        self._all.pop()
        self._erasures = {}
        self._texts = keys_of(each.text for removal in self._all for each in removal.documents)

    def include_any(self, texts: Keys) -> bool:
        return bool(np.isin(texts, self._texts).any()) if len(self._texts) else False

    def are_all_known(self, connection: sqlite3.Connection) -> bool:
        """False once another program has removed documents, whose text cannot be known here."""
        return _count(connection) == self._known

    def erased(
        self, connection: sqlite3.Connection, cell: Cell, value: object, corpus: int | None = None
    ) -> bytes:
        """Encode `value` without removed text. `corpus` is given with a result drawn from it."""
        encoded = encode(value)
        if (state := (connection, read_corpora(connection))) != self._erasures_hold_for:
            self._erasures, self._erasures_hold_for = {}, state
        for at, removal in enumerate(self._all):
            if removal.corpus is None or removal.quoting is None:
                continue
            before: Any = msgspec.json.decode(encoded)
            if at not in self._erasures:
                self._erasures[at] = erasure_of(connection, removal.documents, removal.corpus.id)
            erased = self._erasures[at].erase(before, derived=corpus == removal.corpus.id)
            self._erasures[at].rest()
            if erased.is_unsafe and corpus is not None:
                raise outdated()
            if erased.value != before:
                if cell in removal.quoting.cells:
                    erased.originals += removal.quoting.cells[cell][1].originals
                removal.quoting.cells[cell] = (before, erased)
                encoded = msgspec.json.encode(erased.value)
        return encoded


def outdated() -> ProjectError:
    return ProjectError("It draws on documents that have since been removed. Run it again.")


def _count(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT total(count) FROM removals").fetchone()[0])
