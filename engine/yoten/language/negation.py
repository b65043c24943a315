"""The words that negate. Search, repeats, events and opinions all take them from here.

An `adverb` negates a predicate, and `other` words negate what they stand beside. A word filed
`within` holds its own negation, as 不行 does, and passes none on.
"""

from functools import cache

from yoten.corpus.documents import Language
from yoten.language.wordlists import word_classes


def negators(language: Language) -> frozenset[str]:
    """The lemmas that negate another word."""
    return _of_kinds(language, "adverb", "other")


def negating_adverbs(language: Language) -> frozenset[str]:
    return _of_kinds(language, "adverb")


def negative_words(language: Language) -> frozenset[str]:
    """Every lemma that shows a sentence to deny something."""
    return _of_kinds(language, "adverb", "other", "within")


@cache
def _of_kinds(language: Language, *kinds: str) -> frozenset[str]:
    classes = word_classes(f"{language}-negation")
    return frozenset(word for word, kind in classes.items() if kind in kinds)
