"""Adding a file's documents to a corpus that may hold some of them already.

Row numbers shift when rows are inserted or sorted, so a row without an id of its own is known by
what it says. Rows are paired one to one: three equal rows against two stored ones add one.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from yoten.corpus.documents import Document, Origin
from yoten.messages import tr
from yoten.project import documents
from yoten.project.catalogue import CorpusInfo, read_corpora
from yoten.project.documents import PAGE, Row, as_json, decode_origin, row_of
from yoten.project.project import Project, checked_name
from yoten.project.removal import free_name
from yoten.work import Progress, Work


class Outcome(Enum):
    ADDED = auto()
    REPEAT = auto()  # added, though another document has the same text
    PRESENT = auto()
    EDITED = auto()  # present, with another title or metadata
    CLASH = auto()  # its id belongs to a different text


@dataclass(frozen=True)
class Incoming:
    """The documents of one file. `source` is the same whenever the file is in the same place."""

    source: str
    documents: Sequence[Document]


@dataclass(slots=True)
class _Entry:
    row: Row
    origin: Origin

    @property
    def has_own_id(self) -> bool:
        """Made-up ids start with the name of the file."""
        return not (self.origin.file and self.row.id.startswith(self.origin.file))


@dataclass
class _Changes:
    outcomes: list[tuple[Document, Outcome]] = field(default_factory=list)
    added: list[Row] = field(default_factory=list)
    moved: list[tuple[str, str]] = field(default_factory=list)  # (new origin, id)


class Merger:
    """One import. It decides outside the transaction, so that other threads hardly wait."""

    def __init__(self, project: Project, corpus_name: str) -> None:
        self.name = checked_name(corpus_name)
        held = project.state_of(self.name)
        self.earlier = held.documents if held else 0
        self._project = project
        self._state: CorpusInfo | None = None
        self._stored: _Stored | None = None

    def add(self, files: Sequence[Incoming]) -> Work[list[tuple[Document, Outcome]]]:
        """Save the new documents of `files` in one transaction, and say what became of each."""
        while True:
            stored, self._stored = self._stored, None  # of no use again unless this is saved
            if stored is None:
                stored = yield from self._load()
            changes = _Changes()
            for file in files:
                yield from stored.merge(file, changes)
            yield Progress(tr("Saving"))
            if self._save(changes):
                self._stored = stored
                return changes.outcomes

    def _load(self) -> Work["_Stored"]:
        with self._project.database.reading() as connection:
            self._state = state = read_corpora(connection).get(self.name)
        stored, after = _Stored(), 0
        while state is not None:
            with self._project.database.reading() as connection:
                page = documents.read_rows(connection, state.id, after)
                entries = [_Entry(row, decode_origin(row.origin)) for row in page.values()]
            if not page:
                break
            for entry in entries:
                stored.note(entry)
                stored.by_name[entry.origin.file].append(entry)
            after = max(page)
            yield Progress(tr("Looking for rows that are here already"))
        return stored

    def _save(self, changes: _Changes) -> bool:
        """Return False, saving nothing, if the corpus has changed since it was read."""
        with self._project.changing() as connection:
            state = read_corpora(connection).get(self.name)
            if state != self._state:
                return False
            if changes.added or changes.moved:
                corpus = state.id if state else documents.new_corpus(connection, self.name)
                documents.insert(connection, corpus, changes.added)
                connection.executemany(
                    f"UPDATE documents SET origin = ? WHERE corpus = {corpus:d} AND id = ?",
                    changes.moved,
                )
                documents.recount(connection, corpus)
                self._state = read_corpora(connection)[self.name]
            return True


class _Stored:
    """A corpus's documents, by everything they are looked up by."""

    def __init__(self) -> None:
        self.by_id: dict[str, _Entry] = {}
        self.by_source: defaultdict[str, list[_Entry]] = defaultdict(list)
        # Earlier imports only: two files of one import are different files, whatever their names.
        self.by_name: defaultdict[str, list[_Entry]] = defaultdict(list)
        self.texts: set[str] = set()

    def note(self, entry: _Entry) -> None:
        self.by_id[entry.row.id] = entry
        self.texts.add(entry.row.text)
        if entry.row.source:
            self.by_source[entry.row.source].append(entry)

    def merge(self, file: Incoming, changes: _Changes) -> Iterator[Progress]:
        entries: list[_Entry] = []
        for document in file.documents:
            if len(entries) % PAGE == PAGE - 1:
                yield Progress(tr("Saving"), len(entries), len(file.documents))
            entries.append(_Entry(row_of(document, file.source), document.origin))
        twins = self._twins(entries, file.source)
        for index, (document, entry) in enumerate(zip(file.documents, entries, strict=True)):
            if index in twins:
                outcome = self._meet(entry, twins[index], changes)
            else:
                outcome = self._add(entry, changes)
            changes.outcomes.append((document, outcome))

    def _twins(self, entries: list[_Entry], source: str) -> dict[int, _Entry]:
        """Pair the entries, by index, with the stored documents that they are."""
        twins = {
            index: self.by_id[entry.row.id]
            for index, entry in enumerate(entries)
            if entry.has_own_id and entry.row.id in self.by_id
        }
        names = dict.fromkeys(entry.origin.file for entry in entries)
        named = [old for name in names for old in self.by_name.get(name, ())]
        earlier = list({old.row.id: old for old in self.by_source.get(source, []) + named}.values())
        if not earlier:
            return twins
        _pair(entries, earlier, twins, _content)
        # In a later version of a file, a known text beside new columns or values is the same row.
        # In next month's file of the same name it is another person giving the same answer.
        texts = {old.row.text for old in earlier}
        if 2 * len(texts & {entry.row.text for entry in entries}) > len(texts):
            _pair(entries, earlier, twins, _text)
        return twins

    def _meet(self, entry: _Entry, twin: _Entry, changes: _Changes) -> Outcome:
        if entry.row.text != twin.row.text:
            return Outcome.CLASH
        if entry.origin.file == twin.origin.file and entry.origin != twin.origin:
            twin.origin = entry.origin  # so that citations follow the file as it is now
            changes.moved.append((as_json(entry.origin), twin.row.id))
        same = (entry.row.title, entry.row.metadata) == (twin.row.title, twin.row.metadata)
        return Outcome.PRESENT if same else Outcome.EDITED

    def _add(self, entry: _Entry, changes: _Changes) -> Outcome:
        if entry.row.id in self.by_id:
            entry.row = entry.row._replace(id=free_name(entry.row.id, self.by_id))
        outcome = Outcome.REPEAT if entry.row.text in self.texts else Outcome.ADDED
        self.note(entry)
        changes.added.append(entry.row)
        return outcome


def _pair(
    entries: list[_Entry],
    earlier: list[_Entry],
    twins: dict[int, _Entry],
    key: Callable[[_Entry], Hashable],
) -> None:
    """Add to `twins` the entries whose `key` an unpaired earlier document has."""
    taken = {twin.row.id for twin in twins.values()}
    waiting: dict[tuple[Hashable, bool], deque[_Entry]] = {}
    for old in earlier:
        if old.row.id not in taken:
            waiting.setdefault((key(old), old.has_own_id), deque()).append(old)
    for index, entry in enumerate(entries):
        if index not in twins:
            queue = waiting.get((key(entry), False))
            if not queue and not entry.has_own_id:  # two different given ids are two documents
                queue = waiting.get((key(entry), True))
            if queue:
                twins[index] = queue.popleft()


def _text(entry: _Entry) -> Hashable:
    return entry.origin.sheet, entry.row.text


def _content(entry: _Entry) -> Hashable:
    return entry.origin.sheet, entry.row.text, entry.row.title, entry.row.metadata
