"""Documents and spans. Stored text never changes, and every result points into it."""

import bisect
import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from yoten.messages import InputError, later, tr

if TYPE_CHECKING:
    from yoten.corpus.outline import Outline

Language: TypeAlias = Literal["ja", "zh", "en"]
OriginKind: TypeAlias = Literal["record", "file", "subtitles"]  # a record is a row, or was typed
LANGUAGE_NAMES: dict[Language, str] = {
    "ja": later("Japanese"),
    "zh": later("Chinese"),
    "en": later("English"),
}
REMOVED = "[…]"  # stands in saved work for the text of a removed document


def digest(*parts: str) -> str:
    """Return a short key that changes when any part does."""
    state = hashlib.blake2b(digest_size=16)
    for part in parts:
        state.update(f"{len(part)}:{part}".encode(errors="surrogatepass"))
    return state.hexdigest()


class Span(NamedTuple):
    """Python string offsets into the text of the document with this id."""

    document: str
    start: int
    end: int

    def meets(self, other: "Span") -> bool:
        """Whether they share most of the shorter, as one sentence cut in two ways does."""
        shared = min(self.end, other.end) - max(self.start, other.start)
        shorter = min(self.end - self.start, other.end - other.start)
        return self.document == other.document and 2 * shared > shorter


@dataclass(frozen=True, slots=True)
class Quotation:
    """A span with its words and citation, so that it outlives its document."""

    document: str
    start: int
    end: int
    text: str
    citation: str

    @property
    def span(self) -> Span:
        return Span(self.document, self.start, self.end)


@dataclass(frozen=True, slots=True)
class Place:
    """What to cite for the text from the offset `start` up to the next place."""

    start: int
    slide: int | None = None
    in_notes: bool = False  # under the slide, for its presenter
    seconds: int | None = None  # into a recording
    speaker: str = ""
    scan: bool = False  # read from a picture, so that a character may be wrong
    page: int | None = None  # of a footnote, stored after a sentence that ends on the next page

    def labels(self) -> Iterator[str]:
        if self.slide is not None:
            yield tr("slide {slide}", slide=self.slide)
        if self.in_notes:
            yield tr("speaker notes")
        if self.speaker:
            yield self.speaker
        if self.seconds is not None:
            yield f"{self.seconds // 3600:02}:{self.seconds // 60 % 60:02}:{self.seconds % 60:02}"
        if self.scan:
            yield tr("from a scan")


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a document came from, for citing."""

    file: str = ""  # relative to what the user opened
    sheet: str | None = None
    row: int | None = None  # as a spreadsheet or an editor numbers it
    page_starts: tuple[int, ...] = ()  # the offset in the text at which each page starts
    places: tuple[Place, ...] = ()  # in order
    question: str = ""  # the heading of its column, unless that is a mere "text" or "comment"
    respondent: str = ""  # a key that the answers of one row share, where there are several
    checksum: str = ""  # of a PDF or a picture, whose pages are shown only from the very same file

    @property
    def kind(self) -> OriginKind:
        if any(place.speaker for place in self.places):
            return "subtitles"
        return "file" if self.file and self.row is None else "record"

    def place(self, offset: int) -> Place:
        passed = bisect.bisect_right(self.places, offset, key=lambda place: place.start)
        return self.places[passed - 1] if passed else Place(0)

    def page(self, offset: int) -> int:
        return self.place(offset).page or bisect.bisect_right(self.page_starts, offset) or 1

    def cite(self, offset: int | None = None, end: int = 0) -> str:
        """Name the file and the row, or the page and place in which `offset` falls."""
        parts = [self.file, self.sheet]
        if self.row is not None:
            parts.append(tr("row {row}", row=self.row))
        if self.respondent:
            parts.append(self.question)
        if self.page_starts and offset is not None:
            parts.append(tr("page {page}", page=self.page(offset)))
        if self.places and offset is not None:
            place = self.place(offset)
            ends_on_scan = end > offset and self.place(end - 1).scan
            parts += (replace(place, scan=True) if ends_on_scan else place).labels()
        return ", ".join(part for part in parts if part)


@dataclass(frozen=True, slots=True)
class Document:
    """One text. `metadata` holds JSON values; dates are ISO text, `2024-02` or `2024-02-29`."""

    id: str
    text: str
    language: Language
    title: str = ""
    metadata: Mapping[str, Any] = field(default_factory=dict)
    origin: Origin = Origin()
    imported: str = field(default="", compare=False)  # into a project, as ISO text in UTC

    @property
    def question(self) -> str:
        """What it answers, if the heading of its column says."""
        return self.origin.question

    @property
    def respondent(self) -> str:
        """The same for all of one person's answers to a survey. Any other document is its own."""
        return self.origin.respondent or self.id

    def quote(self, start: int, end: int) -> Quotation:
        citation = self.origin.cite(start, end) or self.title or self.id
        return Quotation(self.id, start, end, self.text[start:end], citation)


@dataclass(frozen=True, slots=True)
class Skipped:
    """A file or row that gave no document, and why."""

    source: str
    reason: str


class Corpus:
    """Documents with distinct ids, in a fixed order. Never changed once made."""

    def __init__(self, documents: Iterable[Document], name: str = "") -> None:
        self.name = name
        self.documents: Sequence[Document] = tuple(documents)
        self.places = {}
        for place, document in enumerate(self.documents):
            if self.places.setdefault(document.id, place) != place:
                first = self.documents[self.places[document.id]]
                raise InputError(
                    "Two documents have the id “{id}”: {first} and {second}.",
                    id=document.id,
                    first=first.origin.cite() or first.id,
                    second=document.origin.cite() or document.id,
                )

    def __len__(self) -> int:
        return len(self.documents)

    def __iter__(self) -> Iterator[Document]:
        return iter(self.documents)

    def find(self, document_id: str) -> Document | None:
        place = self.places.get(document_id)
        return None if place is None else self.documents[place]

    @cached_property
    def places(self) -> dict[str, int]:
        """Each document's place, by its id."""
        return {document_id: place for place, document_id in enumerate(self.outline.ids)}

    @cached_property
    def outline(self) -> "Outline":
        """Prefer this to going through the documents, which a large corpus must read."""
        from yoten.corpus.outline import Outline  # late, as it loads numpy

        return Outline.of(self.documents)

    @cached_property
    def fingerprint(self) -> str:
        """A key that changes with anything an analysis could read."""
        return digest(
            *(
                digest(d.id, d.language, d.title, d.text, repr(sorted(d.metadata.items())))
                for d in self.documents
            )
        )
