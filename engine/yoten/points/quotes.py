"""Turning numbered statements into the quotations and counts that a report keeps."""

from collections import defaultdict
from collections.abc import Iterable

from yoten.analysis.opinions import Opinions
from yoten.points.report import Count, Said

_MOST_PER_DOCUMENT = 8  # a rule such as `NOT 朝食` would otherwise quote the whole corpus


class Quoter:
    """Quotes each statement once, however many counts hold it."""

    def __init__(self, opinions: Opinions) -> None:
        self.opinions = opinions
        self._places: dict[int, int] = {}

    def count(self, statements: Iterable[int], most: int = _MOST_PER_DOCUMENT) -> Count:
        """Count the documents of `statements`, in their order, keeping `most` of each."""
        by_document: dict[int, list[int]] = defaultdict(list)
        for number in dict.fromkeys(statements):
            if len(kept := by_document[int(self.opinions.documents[number])]) < most:
                kept.append(self._places.setdefault(number, len(self._places)))
        documents = self.opinions.text.documents
        return Count({documents[at].id: tuple(kept) for at, kept in by_document.items()})

    def quoted(self) -> tuple[Said, ...]:
        return tuple(said(self.opinions, number) for number in self._places)


def said(opinions: Opinions, number: int) -> Said:
    found = opinions.statements[number]
    return Said(
        opinions.cited(opinions.text.quote(found.sentence), number),
        found.start,
        found.end,
        found.subject,
        found.polarity,
        found.qualities,
        found.corrected,
    )
