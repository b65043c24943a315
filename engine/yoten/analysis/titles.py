"""A text's titles, analysed as text: an article's subject is often named only in its title."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.analysis import Analysis
from yoten.analysis.columns import Numbers
from yoten.analysis.sentences import read_sentences
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus, Document
from yoten.work import Work


@dataclass(frozen=True, eq=False)
class Titles:
    text: Text  # with a document for each different title
    places: Numbers  # of each sentence's title in it, or -1

    def spread(self, by_title: NDArray[Any]) -> NDArray[Any]:
        """Give each sentence of the titled text its title's value, or zero."""
        return np.append(by_title, np.zeros(1, by_title.dtype))[self.places]


def titles_of(text: Text) -> Work[Titles | None]:
    """`text` is in one language. None if its documents have no titles, or all the same one."""

    def make() -> Work[Titles | None]:
        given, means = text.corpus.outline.titles, text.analysis.means
        if len(given.counts) == 1:
            return None
        numbers = {title: number for number, title in enumerate(filter(None, given.counts))}
        places = given.mapped(lambda title: numbers.get(title, -1))
        documents = Corpus(Document(title, title, text.language) for title in numbers)
        sentences = yield from read_sentences(means.store, means.pool, documents)
        if not len(sentences):
            return None
        analysis = yield from Analysis.of(means, sentences, text.analysis.vocabulary)
        titles = Text.of_documents(analysis, np.arange(len(documents)))
        return Titles(titles, places[text.sentence_documents])

    return text.shared(Titles, make)
