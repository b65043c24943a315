"""What a sentence speaks of, in its own words."""

import math
from collections.abc import Collection

from yoten.analysis.text import Text
from yoten.language.tokens import Tag

_WEIGHTS = {Tag.VERB: 0.4, Tag.ADJECTIVE: 0.8}  # nouns say best what a sentence is about


def key_words(text: Text, sentence: int, asked: Collection[str]) -> tuple[str, ...]:
    """Its content words, less the query's. Those that recur, but not everywhere, come first."""
    words, written = text.words, text.document_of(sentence).text
    spoken = set(text.spoken_words.names_in(sentence)).difference(asked)
    weights: dict[str, tuple[float, str]] = {}
    for place, token in enumerate(text.analysis.tokens.row(text.numbers[sentence])):
        if token.lemma in spoken:
            word, spelt = words.index[token.lemma], written[token.start : token.end]
            weight = text.index.rarities[word] * math.log1p(words.row_frequencies[word])
            has_own_capitals = spelt.casefold() == token.lemma and (place or spelt.isupper())
            shown = spelt if has_own_capitals else token.lemma
            weights[token.lemma] = (weight * _WEIGHTS.get(token.tag, 1) * _fullness(shown), shown)
    return tuple(shown for _, shown in sorted(weights.values(), key=lambda each: -each[0]))


def _fullness(word: str) -> float:
    """One character alone means too many things."""
    return 1 if len(word) > 1 else 0.5
