"""What a method is given: the sentences that it may choose from, and what is asked of them."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.corpus.documents import Language
from yoten.evidence.finding import Evidence
from yoten.messages import later

NOTHING_BEARS = later("No sentence bears on the query.")


@dataclass(frozen=True, eq=False)
class Material:
    text: Text  # the evidence, or all of one language of the scope
    query: Query
    scope: Text
    places: Numbers  # of the sentences of `text`, in `scope`; they rise
    # For each line of the query, over `scope`. An overview and an opinion question have none.
    found: tuple[Evidence, ...] = ()
    by_line: tuple[Numbers, ...] = ()  # each of those lines' share of `places`, the best first
    notes: tuple[str, ...] = ()  # on what of the scope it leaves out

    @classmethod
    def of(cls, text: Text, query: Query) -> Self:
        """All of `text`."""
        return cls(text, query, text, np.arange(len(text)))

    @classmethod
    def within(cls, scope: Text, places: Numbers, query: Query) -> Self:
        return cls(scope.only(places), query, scope, np.unique(places))

    @property
    def language(self) -> Language:
        """The one with most sentences here."""
        sizes = {language: len(self._places_in(language)) for language in self.scope.by_language}
        return max(sizes, key=sizes.__getitem__)

    def in_one_language(self) -> Self:
        places = self._places_in(self.language)
        if len(places) == len(self.places):
            return self
        return self.holding(places)

    def holding(self, places: Numbers) -> Self:
        """The same, with just these sentences of the scope."""
        return replace(self, text=self.scope.only(places), places=places)

    def sentences_at(self, places: Numbers) -> Numbers:
        """Return those of the scope's sentences that `text` has, by their numbers there."""
        return np.searchsorted(self.places, places[np.isin(places, self.places)])

    def _places_in(self, language: Language) -> Numbers:
        in_language = self.scope.analysis.sentences.in_language[language]
        return self.places[in_language[self.text.numbers]]
