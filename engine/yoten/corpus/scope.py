"""The part of a corpus that an analysis looks at."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from yoten.corpus.documents import LANGUAGE_NAMES, Corpus, Language
from yoten.corpus.filters import meeting
from yoten.corpus.outline import part_of
from yoten.messages import InputError, tr, trn


@dataclass(frozen=True)
class Scope:
    """All of its parts must hold. The default is the whole corpus."""

    where: tuple[str, ...] = ()  # conditions on metadata, such as "rating<=2"
    documents: tuple[str, ...] | None = None  # ids of a selection
    label: str = ""  # what the selection is, such as "Topic 3"
    language: Language | None = None  # which part of a mixed corpus; chosen by the query if None

    def apply(self, corpus: Corpus) -> Corpus:
        """Return the documents in scope, in every language. An empty result is refused."""
        return part_of(corpus, self.places_in(corpus))

    def places_in(self, corpus: Corpus) -> NDArray[np.intp]:
        """Like `apply`, giving the documents' places."""
        if not len(corpus):
            raise InputError("There are no documents with text to analyse.")
        if not len(places := np.flatnonzero(self._marks(corpus))):
            raise InputError("No document is in the scope ({scope}).", scope=self.describe())
        return places

    def in_language(self, corpus: Corpus) -> Corpus:
        """Like `apply`, keeping only the scope's language if it has one."""
        part = Scope(language=self.language).listed(self.apply(corpus))
        if self.language is not None and not len(part):
            raise none_in(self.language)
        return part

    def listed(self, corpus: Corpus) -> Corpus:
        """Like `in_language`, but it may return nothing."""
        marks = self._marks(corpus)
        if self.language is not None and len(corpus):
            marks &= corpus.outline.languages.mapped(self.language.__eq__)
        return part_of(corpus, np.flatnonzero(marks))

    def _marks(self, corpus: Corpus) -> NDArray[np.bool_]:
        marks = meeting(corpus, self.where)
        if self.documents is not None:
            selected = np.zeros_like(marks)
            selected[[corpus.places[each] for each in self.documents if each in corpus.places]] = (
                True
            )
            marks &= selected
        return marks

    def describe(self) -> str:
        parts = list(self.where)
        if self.documents is not None:
            count = len(self.documents)
            parts.insert(0, self.label or trn(count, "{n} document", "{n} documents"))
        return ", ".join(parts) or tr("All documents")


def none_in(language: Language) -> InputError:
    return InputError(
        "No document in the scope is in {language}.", language=tr(LANGUAGE_NAMES[language])
    )
