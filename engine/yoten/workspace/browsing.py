"""Looking through a corpus as a table: searching its text, sorting it, and counting a scope."""

import bisect
import itertools
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, TypeVar

from yoten.corpus.documents import LANGUAGE_NAMES, Corpus, Document, Language
from yoten.corpus.fields import Field, choosable_fields, labels_in
from yoten.corpus.scope import Scope
from yoten.export.tables import Cell, Table
from yoten.language.normalise import fold
from yoten.messages import tr
from yoten.work import Progress, Work

T = TypeVar("T")

MOST_MARKS = 2000  # in one document
_PIECE = 200  # characters folded at a time, when offsets must be traced back
_STEP = 500  # pieces between reports of progress
_SEARCH_TERM = re.compile(r'["“「]([^"”」]+)["”」]|(\S+)')
_HYPHEN_IN_WORD = re.compile(r"(?<=[a-z])-(?=[a-z])")


@dataclass(frozen=True)
class Column:
    name: str
    part: Literal["source", "title", "text", "language"] | Field

    @property
    def is_number(self) -> bool:
        return isinstance(self.part, Field) and self.part.kind == "number"

    def text_of(self, document: Document) -> str:
        match self.part:
            case Field(name=name):
                return ", ".join(labels_in(document, name))
            case "source":
                return document.origin.cite() or document.id
            case "language":
                return tr(LANGUAGE_NAMES[document.language])
        return document.title if self.part == "title" else document.text

    def cell_of(self, document: Document) -> Cell:
        if isinstance(self.part, Field) and self.is_number:
            values = self.part.values_in(document)
            if len(values) == 1:
                return values[0]
        return self.text_of(document)

    def sort_key(self, document: Document) -> Any:
        """None stands for no value."""
        match self.part:
            case Field(kind="number" | "date") as field:
                return min(field.values_in(document), default=None)
            case "source":
                origin = document.origin
                return _naturally(origin.file or document.id), origin.sheet or "", origin.row or 0
        return _naturally(self.text_of(document).lstrip()[:40]) or None


@dataclass(frozen=True)
class Listing:
    """The rows of the table, in the order shown."""

    columns: tuple[Column, ...] = ()
    documents: Sequence[Document] = ()
    corpus: Corpus | None = None  # that they were chosen from

    def as_table(self, title: str) -> Table:
        rows = [[column.cell_of(each) for column in self.columns] for each in self.documents]
        return Table(title, [column.name for column in self.columns], rows)


class Browser:
    """Remembers the folded text of one corpus, so that only the first search is slow."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self._folded: dict[str, str] = {}

    def listing(
        self, scope: Scope, search: str = "", sort: Column | None = None, descending: bool = False
    ) -> Work[Listing]:
        """List the documents in scope that have every term of `search`, or have it as their id."""
        yield Progress(tr("Listing documents"))
        documents = scope.listed(self.corpus).documents
        if search.strip():
            found = yield from _each(documents, lambda each: self._has(each, search))
            documents = list(itertools.compress(documents, found))
        if sort is not None:
            keys = yield from _each(documents, sort.sort_key)
            order = [row for row, key in enumerate(keys) if key is not None]
            order.sort(key=keys.__getitem__, reverse=descending)
            order += [row for row, key in enumerate(keys) if key is None]
            documents = [documents[row] for row in order]
        return Listing(self._columns(), documents, self.corpus)

    def _has(self, document: Document, search: str) -> bool:
        if (folded := self._folded.get(document.id)) is None:
            # Not the metadata: a plan called "Breakfast" would count as talk of breakfast.
            # Folding leaves no NUL, so no phrase can run from the title into the text.
            parts = (fold(part, document.language) for part in (document.title, document.text))
            folded = self._folded[document.id] = "\0".join(parts)
        found = all(term.search(folded) for term in _terms(search, document.language))
        return found or document.id == search.strip()

    def _columns(self) -> tuple[Column, ...]:
        columns = [Column(tr("Source"), "source")]
        if any(self.corpus.outline.titles.counts):
            columns.append(Column(tr("Title"), "title"))
        columns.append(Column(tr("Text"), "text"))
        columns += [Column(field.label, field) for field in choosable_fields(self.corpus)]
        if len(self.corpus.outline.languages.counts) > 1:
            columns.append(Column(tr("Language"), "language"))
        return tuple(columns)


def ready(corpus: Corpus) -> Corpus:
    """Work out what showing any corpus asks of it. The window calls this off its own thread."""
    _ = corpus.places, choosable_fields(corpus), corpus.outline.languages.counts
    return corpus


def matches_in(document: Document, search: str) -> Work[list[tuple[int, int]]]:
    """Return the spans of the stored text in which the terms of `search` are found."""
    if not (terms := _terms(search, document.language)):
        return []
    text = document.text
    cuts = [0]
    pieces: list[str] = []
    while cuts[-1] < len(text):
        if len(pieces) % _STEP == 0:
            yield Progress(tr("Searching"), cuts[-1], len(text))
        cuts.append(_past_marks(text, cuts[-1] + _PIECE))
        pieces.append(fold(text[cuts[-2] : cuts[-1]], document.language))
    folded, starts = "".join(pieces), [0, *itertools.accumulate(map(len, pieces))]

    def source_of(offset: int) -> int:
        """Folding changes lengths, so find the piece, then how much of it folds to that far."""
        piece = bisect.bisect_right(starts, offset) - 1
        start, ends = cuts[piece], range(cuts[piece] + 1, cuts[piece + 1] + 1)
        within = offset - starts[piece]
        return start + bisect.bisect_right(ends, within, key=lambda end: len(fold(text[start:end])))

    found = (match for term in terms for match in term.finditer(folded))
    return sorted(
        (source_of(match.start()), _past_marks(text, source_of(match.end() - 1) + 1))
        for match in itertools.islice(found, MOST_MARKS)
    )


@lru_cache(maxsize=16)
def _terms(search: str, language: Language) -> tuple[re.Pattern[str], ...]:
    """Read words and "quoted phrases", which match across line breaks and hyphens."""
    gap = "-?" if language == "en" else r"[\s-]*"
    terms = []
    for phrase, word in _SEARCH_TERM.findall(search):
        words = _HYPHEN_IN_WORD.sub("", fold(phrase or word, language)).split()
        if words:
            terms.append(re.compile(r"\s+".join(_spelled(each, gap) for each in words)))
    return tuple(terms)


def _spelled(word: str, gap: str) -> str:
    """Allow `gap` between letters, but not between digits: 12 is not 1-2."""
    return re.escape(word[0]) + "".join(
        gap * (before.isalpha() and letter.isalpha()) + re.escape(letter)
        for before, letter in itertools.pairwise(word)
    )


def _past_marks(text: str, offset: int) -> int:
    """Move `offset` on past combining marks, which belong to the character before them."""
    while offset < len(text) and any(map(unicodedata.combining, fold(text[offset])[:1])):
        offset += 1
    return min(offset, len(text))


def _naturally(text: str) -> str:
    """Put "Room 2" before "room 10"."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), fold(text))


def _each(documents: Sequence[Document], work_out: Callable[[Document], T]) -> Work[list[T]]:
    results: list[T] = []
    read = 0
    for document in documents:
        read += len(document.text) + _PIECE  # even an empty one takes time
        if read >= _STEP * _PIECE:
            read = 0
            yield Progress(tr("Listing documents"), len(results), len(documents))
        results.append(work_out(document))
    return results
