"""A query as words, analysed as the text that it is asked of."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.entries import WordPicker
from yoten.corpus.documents import Language
from yoten.corpus.vocabulary import Vocabulary
from yoten.language import analyser
from yoten.messages import InputError

MAX_QUERY_CHARACTERS = 10_000


@dataclass(frozen=True)
class QueryLine:
    """One question. Its words need not occur in the corpus."""

    text: str
    words: tuple[str, ...]  # without question wording, unless that is all there is
    all_words: tuple[str, ...]


@dataclass(frozen=True)
class Query:
    """Questions, one a line. With none it is false, and asks for an overview."""

    lines: tuple[QueryLine, ...] = ()
    # The only sentences that may answer, where an opinion question has narrowed them.
    among: NDArray[np.bool_] | None = field(default=None, compare=False)

    def __bool__(self) -> bool:
        return bool(self.lines)

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def words(self) -> list[str]:
        return [word for line in self.lines for word in line.words]

    @property
    def all_words(self) -> list[str]:
        return [word for line in self.lines for word in line.all_words]


def read_query(text: str, language: Language, vocabulary: Vocabulary) -> Query:
    if len(text) > MAX_QUERY_CHARACTERS:
        raise InputError("The query is longer than {most:,} characters.", most=MAX_QUERY_CHARACTERS)
    picker = WordPicker(vocabulary, language)
    wording = analyser.question_words(language)
    lines = []
    for line in filter(None, map(str.strip, text.splitlines())):
        rows = picker.rows(line, analyser.tokenise(line, language))
        all_words = tuple(word for row in rows for word in row)
        words = tuple(word for word in all_words if word not in wording)
        lines.append(QueryLine(line, words or all_words, all_words))
    return Query(tuple(lines))
