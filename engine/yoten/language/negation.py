"""The words that negate. Search, repeats, events and opinions all take them from here.

An `adverb` negates a predicate, and `other` words negate what they stand beside. A word filed
`within` holds its own negation, as 不行 does, and passes none on.
"""

from collections.abc import Sequence
from functools import cache

from yoten.corpus.documents import Language
from yoten.language.tokens import CONTENT_TAGS, Tag, Token
from yoten.language.wordlists import word_classes

# Content words that a negation reaches through: 大きくありません, "does not have a pool".
_LIGHT_WORDS = frozenset(
    {"ある", "有る", "する", "いる", "できる", "なる", "be", "have", "get", "是", "有", "算"}
)
_REACH = 5  # tokens


def negators(language: Language) -> frozenset[str]:
    """The lemmas that negate another word."""
    return _of_kinds(language, "adverb", "other")


def negating_adverbs(language: Language) -> frozenset[str]:
    return _of_kinds(language, "adverb")


def negative_words(language: Language) -> frozenset[str]:
    """Every lemma that shows a sentence to deny something."""
    return _of_kinds(language, "adverb", "other", "within")


def denied_words(tokens: Sequence[Token], language: Language) -> frozenset[str]:
    """Return the lemmas that are negated wherever one sentence has them. No parser is needed."""
    if language != "ja":  # so that a negation always comes after its word
        tokens = tokens[::-1]
    denied, affirmed = set[str](), set[str]()
    for at, token in enumerate(tokens):
        is_denied = _is_negated(tokens[at + 1 : at + 1 + _REACH], negators(language))
        (denied if is_denied else affirmed).add(token.lemma)
    return frozenset(denied - affirmed)


def _is_negated(following: Sequence[Token], negating: frozenset[str]) -> bool:
    negated = False
    for token in following:
        if token.lemma in negating:
            negated = not negated
        elif token.tag in (Tag.PUNCTUATION, Tag.CONJUNCTION) or (
            token.tag in CONTENT_TAGS and token.lemma not in _LIGHT_WORDS
        ):
            break
    return negated


@cache
def _of_kinds(language: Language, *kinds: str) -> frozenset[str]:
    classes = word_classes(f"{language}-negation")
    return frozenset(word for word, kind in classes.items() if kind in kinds)
