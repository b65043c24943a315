"""An import: a corpus is read into a `Ledger`, and what files change there is saved."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence

from yoten.messages import tr
from yoten.project import documents, files, replaced
from yoten.project.catalogue import CorpusInfo, read_corpora
from yoten.project.documents import Fields, Row, document_as_read, row_of
from yoten.project.kinship import Saying, saying_of
from yoten.project.ledger import Change, Held, Incoming, Ledger, Outcome
from yoten.project.project import Project, checked_name
from yoten.reading.limits import check_row_count
from yoten.work import Progress, Work


class Merger:
    """It decides outside the transaction, so that other threads hardly wait."""

    def __init__(self, project: Project, corpus_name: str, shared: Fields | None = None) -> None:
        """`shared` are the user's fields for every document that is added."""
        self.name = checked_name(corpus_name)
        held = project.state_of(self.name)
        self.earlier = held.documents if held else 0
        self._project = project
        self._now = documents.now()
        self._state: CorpusInfo | None = None
        self._ledger: Ledger | None = None
        self._shared = shared or {}
        self._added: dict[str, bool] = {}  # of each document met so far, by id

    def add(self, incoming: Sequence[Incoming]) -> Work[list[Change]]:
        """Save the files in one transaction, and say what became of each document."""
        while True:
            ledger, self._ledger = self._ledger, None  # of no use again unless this is saved
            if ledger is None:
                ledger = yield from self._load()
            known, changes = len(ledger.files), []
            rows: list[tuple[Change, Row]] = []
            added: dict[str, bool] = {}
            given: dict[str, Fields] = {}
            for file in incoming:
                made = yield from ledger.add(file)
                if any(each.outcome in (Outcome.ADDED, Outcome.REPEAT) for each in made):
                    check_row_count(len(ledger.held))
                changes += made
                rows += yield from self._rows(made)  # now, since the next file may correct them
                given |= self._fields(file, made, added)
            yield Progress(tr("Saving"))
            if self._save(rows, ledger.files[known:], given):
                self._ledger = ledger
                self._added |= added
                return changes

    def finish(self) -> int:
        """Return how many documents that were here already did not get the shared fields.

        They get them if nothing was added. Otherwise "wave 2" would relabel the rows of wave 1,
        which a later export holds too.
        """
        earlier = [document for document, is_added in self._added.items() if not is_added]
        if not (self._shared and earlier):
            return 0
        if len(earlier) < len(self._added):
            return len(earlier)
        self._project.set_fields(self.name, dict.fromkeys(earlier, self._shared))
        return 0

    def _fields(
        self, file: Incoming, changes: list[Change], added: dict[str, bool]
    ) -> dict[str, Fields]:
        """A copy of a file, met later in the same import, has no say."""
        given: dict[str, Fields] = {}
        for change in changes if self._shared or file.fields else ():
            if (document := change.held.document.id) not in added and document not in self._added:
                added[document] = change.outcome in (Outcome.ADDED, Outcome.REPEAT)
                given[document] = (
                    {**self._shared, **file.fields} if added[document] else file.fields
                )
        return given

    def _rows(self, changes: list[Change]) -> Work[list[tuple[Change, Row]]]:
        rows = []
        for done, change in enumerate(changes, 1):
            if done % documents.PAGE == 0:
                yield Progress(tr("Saving"), done, len(changes))
            if change.before or change.outcome in (Outcome.ADDED, Outcome.REPEAT):
                held = change.held
                row = row_of(held.document, self._now, held.place, held.series, held.saying.id)
                rows.append((change, row))
        return rows

    def _load(self) -> Work[Ledger]:
        ledger, after = Ledger(), 0
        earlier: defaultdict[int, list[Saying]] = defaultdict(list)
        with self._project.database.reading() as connection:
            self._state = state = read_corpora(connection).get(self.name)
            if state is None:
                return ledger
            for series, file in files.read_files(connection, state.id):
                ledger.remember(series, file)
            for position, row in replaced.read_rows(connection, state.id):
                earlier[position].append(saying_of(document_as_read(row), row.given_id))
        while True:
            with self._project.database.reading() as connection:
                page = documents.read_rows(connection, state.id, after)
                read = [document_as_read(row) for row in page.values()]
            if not page:
                return ledger
            for (after, row), document in zip(page.items(), read, strict=True):
                saying, before = saying_of(document, row.given_id), tuple(earlier.get(after, ()))
                ledger.hold(Held(document, saying, row.series, row.source, before))
            yield Progress(tr("Looking for rows that are here already"))

    def _save(
        self,
        rows: list[tuple[Change, Row]],
        read: list[tuple[str, files.File]],
        given: dict[str, Fields],
    ) -> bool:
        """Return False, saving nothing, if the corpus has changed since it was read."""
        with self._project.changing() as connection:
            state = read_corpora(connection).get(self.name)
            if state != self._state:
                return False
            corpus = state.id if state else documents.new_corpus(connection, self.name)
            files.add_files(connection, corpus, read)
            if rows:
                _write(connection, corpus, rows)
            documents.set_fields(connection, corpus, given)
            self._state = read_corpora(connection)[self.name]
            return True


def _write(connection: sqlite3.Connection, corpus: int, rows: list[tuple[Change, Row]]) -> None:
    documents.insert(connection, corpus, (row for change, row in rows if change.before is None))
    for change, row in rows:
        if change.outcome is Outcome.CORRECTED:
            replaced.correct(connection, corpus, row)
        elif change.before is not None:
            connection.execute(
                "UPDATE documents SET origin = ?, source = ?, given_id = ?"
                " WHERE corpus = ? AND id = ?",
                (row.origin, row.source, row.given_id, corpus, row.id),
            )
    documents.recount(connection, corpus)
