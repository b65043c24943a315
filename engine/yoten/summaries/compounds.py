"""A query's compounds, cut as the text cuts them."""

import re
from dataclasses import replace

from yoten.analysis.query import Query, QueryLine
from yoten.analysis.text import Text

_COMPOUND = re.compile(r"[一-鿿]{4,12}")


def split_compounds(text: Text, query: Query) -> Query:
    """Replace each word that the text lacks, such as 提高产量, by its parts, if it has them all."""

    def split(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(part for word in words for part in _known_parts(text, word) or [word])

    lines = (QueryLine(line.text, split(line.words), split(line.all_words)) for line in query.lines)
    return replace(query, lines=tuple(lines))


def _known_parts(text: Text, word: str) -> list[str]:
    """One character alone means too many things to be a part."""
    if word in text.words.index:
        return [word]
    if _COMPOUND.fullmatch(word):
        for end in range(len(word) - 2, 1, -1):
            if word[:end] in text.words.index and (rest := _known_parts(text, word[end:])):
                return [word[:end], *rest]
    return []
