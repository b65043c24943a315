"""Every place where something counted occurs. All the views of Words are made from this."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Mask, Numbers, totals_before
from yoten.analysis.features import Features
from yoten.analysis.text import Text

if TYPE_CHECKING:
    from scipy import sparse

Unit: TypeAlias = Literal["sentence", "document", "respondent"]


@dataclass(frozen=True, eq=False)
class Occurrences:
    """An item is a word, an event, a point or a topic. Items are numbered in their names' order,
    so that no tie depends on the order of the documents.
    """

    text: Text
    items: Features  # a row for each sentence
    spans: NDArray[np.int32]  # (occurrences, 2), in the text of the document
    classes: tuple[str, ...]  # each word's part of speech; "" for any other item
    is_negated: Mask  # for each occurrence
    notes: tuple[str, ...] = ()

    @classmethod
    def of(
        cls,
        text: Text,
        names: list[str],
        ids: Numbers,
        sentences: Numbers,
        spans: NDArray[np.int32],
        *,
        classes: list[str] | None = None,
        is_negated: Mask | None = None,
        notes: tuple[str, ...] = (),
    ) -> "Occurrences":
        """The arrays have a value for each occurrence. Items of one name become one."""
        used = np.flatnonzero(np.bincount(ids, minlength=len(names))).tolist()
        class_of = {names[each]: classes[each] if classes else "" for each in used}
        ordered = {name: number for number, name in enumerate(sorted(class_of))}
        numbers = np.array([ordered.get(name, -1) for name in names], np.int32)
        order = np.argsort(sentences, kind="stable")
        starts = totals_before(np.bincount(sentences, minlength=len(text)))
        return cls(
            text,
            Features(tuple(ordered), numbers[ids[order]], starts),
            spans[order],
            tuple(class_of[name] for name in ordered),
            np.zeros(len(ids), np.bool_) if is_negated is None else is_negated[order],
            tuple(dict.fromkeys((*text.notes, *notes))),
        )

    @property
    def names(self) -> tuple[str, ...]:
        return self.items.names

    @cached_property
    def sentences(self) -> NDArray[np.int64]:
        """Each occurrence's sentence."""
        return np.repeat(np.arange(len(self.items)), self.items.lengths)

    @cached_property
    def counts(self) -> NDArray[np.int64]:
        return np.bincount(self.items.ids, minlength=len(self.names))

    @cached_property
    def respondents(self) -> NDArray[np.int64]:
        """Each document's respondent, by number."""
        known = self.text.corpus.outline.respondents
        own = len(known.values) + np.arange(len(known.codes))
        return np.unique(np.where(known.mapped(bool), known.codes, own), return_inverse=True)[1]

    @property
    def is_survey(self) -> bool:
        """Whether some documents are answers of the same person."""
        return self.size("respondent") < self.size("document")

    def units(self, unit: Unit) -> NDArray[np.int64]:
        """Each sentence's unit."""
        if unit == "sentence":
            return np.arange(len(self.text))
        documents = self.text.sentence_documents
        return documents if unit == "document" else self.respondents[documents]

    def size(self, unit: Unit) -> int:
        if unit == "respondent":
            return int(self.respondents.max()) + 1
        return len(self.text if unit == "sentence" else self.text.document_places)

    def holders(self, unit: Unit) -> "sparse.csr_array":
        """The (items, units) matrix that is 1 where the unit holds the item."""
        if unit not in self._holders:
            shape = (len(self.names), self.size(unit))
            self._holders[unit] = incidence(self.items.ids, self.units(unit)[self.sentences], shape)
        return self._holders[unit]

    def frequencies(self, unit: Unit) -> NDArray[np.int64]:
        """How many units hold each item."""
        return np.asarray(np.diff(self.holders(unit).indptr), np.int64)

    def parts_of(self, names: Iterable[str]) -> NDArray[np.int32]:
        """Those items and, for a phrase, the words that it is made of, which are no neighbours."""
        parts = [np.zeros(0, np.int32)]
        for item in self.items.known(names):
            first = int((self.items.ids == item).argmax())
            row = slice(*self.items.starts[self.sentences[first] :][:2])
            (start, end), spans = self.spans[first], self.spans[row]
            is_part = (spans[:, 0] >= start) & (spans[:, 1] <= end) & bool(self.classes[item])
            parts.append(np.append(self.items.ids[row][is_part], np.int32(item)))
        return np.concatenate(parts)

    @cached_property
    def _holders(self) -> dict[Unit, "sparse.csr_array"]:
        return {}


def incidence(rows: Numbers, columns: Numbers, shape: tuple[int, int]) -> "sparse.csr_array":
    """The matrix that is 1 at each (row, column), however often the pair is given."""
    from scipy import sparse  # late, so that the first window need not wait for it

    places = (rows.astype(np.int32), columns.astype(np.int32))
    matrix = sparse.csr_array((np.ones(len(rows), np.int32), places), shape=shape)
    matrix.data[:] = 1
    return matrix


def best(scores: NDArray[np.number], among: Mask, most: int) -> NDArray[np.int64]:
    """Return the `most` highest of those marked, highest first. A tie goes to the earlier."""
    marked = np.flatnonzero(among)
    return marked[np.argsort(-scores[marked], kind="stable")[:most]]
