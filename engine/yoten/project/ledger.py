"""A corpus in memory, to which files are added so that it holds each row's latest version once.

The documents of a file and of its versions make a series. `kinship` says which series a file
belongs to, and `pairing` which of its rows are there already.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import PurePosixPath

from yoten.corpus.documents import Document, digest
from yoten.messages import tr
from yoten.project.documents import Fields
from yoten.project.files import File
from yoten.project.kinship import (
    Kinship,
    Saying,
    given_id_of,
    kinship_of_tables,
    kinship_of_texts,
    saying_of,
)
from yoten.project.pairing import Pairing
from yoten.project.removal import free_name
from yoten.work import Progress, Work

_MOST_SERIES = 8  # a row that more of them have is a stock answer, and points to none


class Outcome(Enum):
    ADDED = auto()
    REPEAT = auto()  # added, though another document has the same text
    CORRECTED = auto()
    PRESENT = auto()
    OUTDATED = auto()  # a later version of it is present


@dataclass(frozen=True)
class Incoming:
    """All the documents of one file, since it is known by all of them."""

    documents: Sequence[Document]
    file: File = field(default_factory=File)
    folder: str = ""  # its name, to cite the file by if another has the same name
    unwanted: Container[str] = ()  # the ids of those that a filter leaves out
    fields: Fields = field(default_factory=dict)  # the user's, for each of its documents


@dataclass(slots=True, eq=False)
class Held:
    """A row's latest version, as its file had it."""

    document: Document
    saying: Saying
    series: str
    place: str  # of the file that it cites
    earlier: tuple[Saying, ...] = ()  # the versions that it replaced


@dataclass(slots=True)
class Change:
    document: Document  # as it came
    outcome: Outcome
    held: Held
    before: Document | None = None  # what `held` was, if it has been corrected or has moved


class Ledger:
    def __init__(self) -> None:
        self.held: dict[str, Held] = {}
        self.files: list[tuple[str, File]] = []  # with their series, in the order imported
        self._texts: set[str] = set()
        self._series: defaultdict[str, list[Held]] = defaultdict(list)
        self._series_saying: defaultdict[str, tuple[str, ...]] = defaultdict(tuple)
        self._series_of_file: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._latest: dict[str, File] = {}  # by place
        self._names: dict[str, str] = {}  # by place
        self._taken_names: set[str] = set()

    def hold(self, held: Held) -> None:
        self.held[held.document.id] = held
        self._series[held.series].append(held)
        self._index(held)

    def remember(self, series: str, file: File) -> None:
        self.files.append((series, file))
        self._latest[file.place] = file
        for key in filter(None, (file.place, file.content)):
            self._series_of_file[key][series] = None

    def add(self, incoming: Incoming) -> Work[list[Change]]:
        """Say what became of each wanted document."""
        file, documents = incoming.file, incoming.documents
        sayings = [saying_of(document, given_id_of(document)) for document in documents]
        twins: dict[int, Held] = {}
        kin = yield from self._kin(incoming, sayings)
        for series, kinship in kin.items():
            yield Progress(tr("Looking for rows that are here already"))
            twins |= self._twins(series, kinship, incoming, sayings, twins)
        series = next(iter(kin), None) or digest(file.place, str(len(self.files)))
        wanted = [at for at, each in enumerate(documents) if each.id not in incoming.unwanted]
        met = {at: self._meet(twins[at], sayings[at], file) for at in wanted if at in twins}
        corrects = Outcome.CORRECTED in met.values()
        name = self._name_for(incoming)
        changes: list[Change] = []
        for at in wanted:
            if len(changes) % 2000 == 1999:
                yield Progress(tr("Saving"), len(changes), len(wanted))
            document = _cited_as(documents[at], name)
            if (held := twins.get(at)) is None:
                changes.append(self._add(Held(document, sayings[at], series, file.place)))
                continue
            changes.append(change := Change(document, met[at], held))
            # Citations follow the file as it is now, but never move to a mere copy.
            follows = corrects or (file.place and held.place == file.place)
            if follows and change.outcome is not Outcome.OUTDATED:
                self._renew(change, sayings[at], file.place)
        for each in kin or [series]:
            self.remember(each, file)
        return changes

    def _kin(self, incoming: Incoming, new: list[Saying]) -> Work[dict[str, Kinship]]:
        """Return the series that the file has rows of, the closest first."""
        file, found = incoming.file, {}
        here = self._series_of_file.get(file.place, {})
        shared = Counter(s for text in {row.text for row in new} for s in self._saying(text))
        same_bytes = self._series_of_file.get(file.content, {})
        for series in dict.fromkeys([*same_bytes, *dict(shared.most_common()), *here]):
            yield Progress(tr("Looking for rows that are here already"))
            if not (held := self._in_order(series)):
                continue
            old = _as_the_file_has_them(held, new)
            if series in same_bytes and self._is_read_again(file):
                found[series] = Kinship.VERSION
            elif len(old) == len(new) == 1 and incoming.documents[0].origin.row is None:
                found[series] = kinship_of_texts(old[0], new[0], series in here)
            else:
                found[series] = kinship_of_tables(old, new, series in here)
        closest = sorted(found, key=found.__getitem__, reverse=True)
        return {series: found[series] for series in closest if found[series]}

    def _twins(
        self,
        series: str,
        kinship: Kinship,
        incoming: Incoming,
        sayings: list[Saying],
        paired: Container[int],
    ) -> dict[int, Held]:
        held, file = self._in_order(series), incoming.file
        places = [at for at in range(len(sayings)) if at not in paired]
        new = [sayings[at] for at in places]
        pairing = Pairing(_as_the_file_has_them(held, new), new)
        if kinship is Kinship.OVERLAP:
            pairing.pair_identical()
        else:
            before = [each.document.origin for each in held]
            after = [incoming.documents[at].origin for at in places]
            sheets = ([each.sheet for each in before], [each.sheet for each in after])
            rows = ([(o.sheet, o.row) for o in before], [(o.sheet, o.row) for o in after])
            one_text = len(held) == len(sayings) == 1
            pairing.pair_versions(
                sheets,
                series in self._series_of_file.get(file.place, ()),
                rows if one_text or self._is_read_again(file) else None,
            )
        return {places[at]: held[was] for at, was in pairing.pairs.items()}

    def _is_read_again(self, file: File) -> bool:
        """Then whatever differs comes of a better reader, or of a better choice of encoding."""
        last = self._latest.get(file.place)
        return bool(file.content) and last == file._replace(modified=last.modified if last else 0)

    def _meet(self, held: Held, saying: Saying, file: File) -> Outcome:
        if saying.content == held.saying.content:
            return Outcome.PRESENT
        if file.place and held.place != file.place:  # an old copy must not undo a correction
            is_older = file.modified < self._latest.get(held.place, file).modified
            if is_older or any(saying.content == each.content for each in held.earlier):
                return Outcome.OUTDATED
        return Outcome.CORRECTED

    def _renew(self, change: Change, saying: Saying, place: str) -> None:
        held = change.held
        document = replace(change.document, id=held.document.id)
        if change.outcome is Outcome.CORRECTED:
            held.earlier = (*held.earlier, held.saying)
        else:
            document = replace(held.document, origin=document.origin)
        if (document, saying, place) != (held.document, held.saying, held.place):
            change.before = held.document
            held.document, held.saying, held.place = document, saying, place
            self._index(held)

    def _add(self, held: Held) -> Change:
        came = held.document
        if came.id in self.held:
            wanted = f"{came.id} ({came.origin.file})" if held.saying.id else came.id
            held.document = replace(came, id=free_name(wanted, self.held))
        outcome = Outcome.REPEAT if came.text in self._texts else Outcome.ADDED
        self.hold(held)
        return Change(came, outcome, held)

    def _index(self, held: Held) -> None:
        self._texts.add(held.saying.text)
        for saying in (held.saying, *held.earlier):
            having = self._series_saying[saying.text]
            if held.series not in having and len(having) <= _MOST_SERIES:
                self._series_saying[saying.text] = (*having, held.series)
        if held.place:
            self._names[held.place] = held.document.origin.file
            self._taken_names.add(held.document.origin.file)

    def _saying(self, text: str) -> Iterator[str]:
        having = self._series_saying.get(text, ())
        return iter(having if len(having) <= _MOST_SERIES else ())

    def _in_order(self, series: str) -> list[Held]:
        """As the file last had them."""
        held = self._series.get(series, [])
        sheets = {each.document.origin.sheet: None for each in held}
        order = {sheet: at for at, sheet in enumerate(sheets)}
        return sorted(
            held, key=lambda h: (order[h.document.origin.sheet], h.document.origin.row or 0)
        )

    def _name_for(self, incoming: Incoming) -> str:
        """A file keeps the name that it is cited by, and no other file takes it."""
        place, name = incoming.file.place, incoming.documents[0].origin.file
        if place in self._names:
            return self._names[place]
        if not place or name not in self._taken_names:
            return name
        return free_name(str(PurePosixPath(incoming.folder, name)), self._taken_names)


def _as_the_file_has_them(held: list[Held], new: list[Saying]) -> list[Saying]:
    """An old copy is known by the versions that have been replaced since."""
    spare = Counter(row.content for row in new)
    spare.subtract(each.saying.content for each in held)
    sayings = []
    for each in held:
        saying = each.saying
        if each.earlier and spare[saying.content] < 0:
            saying = next((old for old in each.earlier if spare[old.content] > 0), saying)
            spare[each.saying.content] += 1
            spare[saying.content] -= 1
        sayings.append(saying)
    return sayings


def _cited_as(document: Document, name: str) -> Document:
    file = document.origin.file
    if file == name:
        return document
    renamed = given_id_of(document) or name + document.id.removeprefix(file)
    return replace(document, id=renamed, origin=replace(document.origin, file=name))
