"""What every reader takes and gives."""

import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from yoten.corpus.documents import Language, Origin, Place, Skipped
from yoten.corpus.values import DateOrder, DecimalMark
from yoten.messages import tr
from yoten.reading.limits import DOCUMENT_CHARACTERS, too_long
from yoten.work import Progress

_VISIBLE = re.compile(r"[^\s\0\u200b\ufeff]")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class ReadOptions:
    """The user's answers to what a file leaves open. `None` leaves it to be worked out."""

    language: Language | None = None
    encoding: str | None = None
    text_column: str | None = None  # a name or a number from 1; several, with commas, are joined
    title_column: str | None = None  # "" for none
    id_column: str | None = None  # "" for none
    sheet: str | None = None  # a sheet's name, or its number from 1; every sheet if None
    header_row: int | None = None  # 0 for a table with no header
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None
    question_columns: str | None = None  # like `text_column`, but each gives its own documents

    @property
    def chosen_text(self) -> str | None:
        return self.text_column or self.question_columns


@dataclass(frozen=True)
class Source:
    """A file to read."""

    path: Path
    name: str  # relative to what the user opened; the start of its documents' ids
    # What the files read with it show, by the key of a column's heading.
    date_orders: Mapping[str, DateOrder | None] = field(default_factory=dict, compare=False)

    @property
    def stem(self) -> str:
        return Path(self.name).stem


@dataclass(frozen=True, slots=True)
class Record:
    """A document whose language is not yet known."""

    id: str
    text: str
    title: str
    metadata: dict[str, Any]
    origin: Origin


@dataclass(frozen=True, slots=True)
class Blank(Skipped):
    """A row with no text. Accounts count these apart from what could not be read."""


@dataclass(frozen=True, slots=True)
class Unanswered(Skipped):
    """A file that could be read once the user answers. Counts without it would be wrong."""


@dataclass
class Contents:
    """Every row of a file, either as a record or with the reason why not."""

    records: list[Record] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # guesses that the user should check

    def extend(self, other: "Contents") -> None:
        self.records += other.records
        self.skipped += other.skipped
        self.notes += [note for note in other.notes if note not in self.notes]

    def add(
        self,
        text: str,
        origin: Origin,
        *,
        given_id: str = "",
        title: str = "",
        metadata: dict[str, Any] | None = None,
    ) -> None:
        if not _VISIBLE.search(text):
            self.skipped.append(Blank(origin.cite(), tr("There is no text.")))
        elif len(text) > DOCUMENT_CHARACTERS:
            self.skip(origin, too_long())
        else:
            record_id = given_id or default_id(origin)
            self.records.append(Record(record_id, well_formed(text), title, metadata or {}, origin))

    def skip(self, origin: Origin, reason: object) -> None:
        self.skipped.append(Skipped(origin.cite(), str(reason)))


class Pulse:
    """Progress for a tight loop: `yield from pulse(done)` yields only ten times a second."""

    def __init__(self, source: Source, total: int = 0) -> None:
        self._stage = tr("Reading {file}", file=source.name)
        self._total = total
        self._last = time.monotonic()

    def __call__(self, done: int) -> Iterator[Progress]:
        return self._beat(done) if time.monotonic() - self._last > 0.1 else iter(())

    def _beat(self, done: int) -> Iterator[Progress]:
        yield Progress(self._stage, done, self._total)
        self._last = time.monotonic()


def default_id(origin: Origin) -> str:
    """Return `notes.txt`, `reviews.csv:41`, `survey.xlsx:March:41` or `survey.csv:41:cons`."""
    parts = (origin.file, origin.sheet, origin.row, origin.respondent and origin.question)
    return ":".join(str(part) for part in parts if part)


def well_formed(text: str) -> str:
    """Replace lone surrogates, which no file or database can store, with U+FFFD."""
    return text if text.isascii() else _LONE_SURROGATE.sub("\ufffd", text)


def one_document(
    source: Source, text: str, title: str = "", places: tuple[Place, ...] = ()
) -> Contents:
    """Return the contents of a file that is a single document."""
    contents = Contents()
    contents.add(text, Origin(source.name, places=places), title=well_formed(title) or source.stem)
    return contents
