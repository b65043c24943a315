"""A text's statements in all its languages, under one numbering."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Numbers, totals_before
from yoten.analysis.opinions import Opinions
from yoten.analysis.text import Text
from yoten.work import Work


@dataclass(frozen=True, eq=False)
class Views:
    """Statements are numbered through `parts`, one language after another."""

    text: Text
    parts: tuple[Opinions, ...]

    @cached_property
    def part_firsts(self) -> NDArray[np.int64]:
        """Each part's first statement, then the number of statements."""
        return totals_before([len(part.statements) for part in self.parts])

    @cached_property
    def statement_documents(self) -> NDArray[np.int64]:
        """Each statement's index into the whole text's documents."""
        numbers = np.zeros(len(self.text.analysis.sentences.documents), np.int64)
        numbers[self.text.document_places] = np.arange(len(self.text.document_places))
        return np.concatenate([numbers[p.text.document_places][p.documents] for p in self.parts])

    @cached_property
    def statement_spans(self) -> NDArray[np.int32]:
        return np.concatenate([part.statements.spans for part in self.parts])

    @cached_property
    def statement_scores(self) -> NDArray[np.float64]:
        return np.concatenate([part.statements.scores for part in self.parts])

    @cached_property
    def statement_sentences(self) -> Numbers:
        """As the corpus numbers them."""
        return np.concatenate([p.text.numbers[p.statements.sentences] for p in self.parts])

    def as_given(self, statements: Numbers) -> Numbers:
        """Put `statements` in the user's order of their documents."""
        places = self.text.document_places[self.statement_documents[statements]]
        return statements[np.argsort(places, kind="stable")]

    def place_of(self, statement: int) -> tuple[Opinions, int]:
        """Return a statement's part, and its number there."""
        part = int(np.searchsorted(self.part_firsts, statement, side="right")) - 1
        return self.parts[part], statement - int(self.part_firsts[part])

    def statements_at(self, document: int, start: int, end: int) -> Numbers:
        """Return the statements that overlap a span."""
        own = self._by_document[slice(*self._document_firsts[document : document + 2])]
        spans = self.statement_spans[own]
        return own[(spans[:, 0] < end) & (start < spans[:, 1])]

    @cached_property
    def _by_document(self) -> Numbers:
        return np.argsort(self.statement_documents, kind="stable")

    @cached_property
    def _document_firsts(self) -> NDArray[np.int64]:
        documents = len(self.text.document_places)
        return totals_before(np.bincount(self.statement_documents, minlength=documents))


def views_of(text: Text) -> Work[Views]:
    parts = []
    for part in text.by_language.values():
        parts.append((yield from part.opinions()))
    return Views(text, tuple(parts))
