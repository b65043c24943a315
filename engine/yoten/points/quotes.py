"""Turning numbered statements into the quotations and counts that a report of opinions keeps."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from yoten.corpus.outline import picked
from yoten.points.census import Census
from yoten.points.remarks import Remarks
from yoten.points.report import Count, Said
from yoten.points.tally import Tally

_MOST_PER_DOCUMENT = 8  # a rule such as `NOT 朝食` would otherwise quote the whole corpus


class Quoter:
    """Quotes each statement once, however many counts hold it."""

    def __init__(self, tally: Tally, census: Census) -> None:
        self.tally, self.census, self.remarks = tally, census, tally.space.remarks
        self._places: dict[int, int] = {}

    def count(self, statements: Iterable[int], most: int = _MOST_PER_DOCUMENT) -> Count:
        """Count the documents of `statements`, in their order, keeping `most` of each."""
        numbers = list(dict.fromkeys(map(int, statements)))
        by_document: dict[int, list[int]] = defaultdict(list)
        owners = self.remarks.statement_documents[numbers].tolist()
        for number, document in zip(numbers, owners, strict=True):
            if len(kept := by_document[document]) < most:
                kept.append(self._places.setdefault(number, len(self._places)))
        ids, shared = self.census.ids, self.census.shared_writers
        found = {ids[at]: tuple(kept) for at, kept in by_document.items()}
        return Count(found, {each: shared[each] for each in found if each in shared})

    def quoted(self) -> tuple[Said, ...]:
        holdings = [each for each in self.tally.holdings if not each.code.hidden]
        owners = np.full(self.remarks.part_firsts[-1], -1)
        for number, holding in reversed(list(enumerate(holdings))):
            owners[holding.statements] = number
        labels = [*((each.code.name,) for each in holdings), ()]
        numbers = list(self._places)
        return tuple(said(self.remarks, numbers, [labels[n] for n in owners[numbers].tolist()]))


def said(
    remarks: Remarks, statements: list[int], points: Iterable[tuple[str, ...]] = ()
) -> list[Said]:
    """`points` gives the labels of those that each statement makes."""
    documents = picked(remarks.text.documents, remarks.statement_documents[statements])
    labels, found = iter(points), []
    for statement, document in zip(statements, documents, strict=True):
        part, number = remarks.place_of(statement)
        own = part.statements[number]
        sentence = part.cited(document.quote(*part.text.spans[own.sentence].tolist()), number)
        start, end, made = own.start, own.end, next(labels, ())
        found.append(Said(sentence, start, end, own.subject, own.polarity, made, own.corrected))
    return found
