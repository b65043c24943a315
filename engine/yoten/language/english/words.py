"""English words. Without a parser only the closed classes, names and adverbs can be told apart."""

import re
import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from yoten.language.tokens import Tag, Token
from yoten.language.wordlists import word_classes, word_set

_LETTERS = r"[^\W_][^\W_]*(?:[\u0300-\u036f]+[^\W_]*)*"
_CHUNK = re.compile(
    rf"""(?:https?://|www\.)\S*[\w/] | [\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+
       | (?:[A-Za-z]\.){{2,}} | \d+(?:[.,:/]\d+)+ | [A-Z]&[A-Z]\b
       | {_LETTERS}(?:['-]{_LETTERS})*
       | (\S)\1*""",
    re.VERBOSE,
)
_CLITIC = re.compile(r"(.+?)(n't|'s|'re|'ve|'ll|'d|'m|(?<=^can)not)", re.IGNORECASE)
_BARE_NEGATIVE = re.compile(
    "(do|does|did|is|was|were|are|has|have|had|could|would|should|ca|wo)(nt)", re.IGNORECASE
)
_BEFORE_NOT = {"ca": "can", "wo": "will", "sha": "shall", "ai": "be"}
_BEFORE_IS = frozenset(["it", "that", "there", "here", "he", "she", "what", "who", "where", "how"])
_NUMBER = re.compile(r"[\d.,:/-]+(?:st|nd|rd|th|s|am|pm|k|m)?")
_BROKEN_WORD = re.compile(r"\b([A-Za-z]{2,})- +([a-z]{2,})\b")
_OPENS_SENTENCE = frozenset("\"“‘':.!?")

_Piece = tuple[int, str, Tag]  # length, lemma and tag
_loading = threading.Lock()


def english_tokens(text: str) -> list[Token]:
    tokens: list[Token] = []
    may_be_name = False
    for start, chunk, end in _chunks(text):
        for length, lemma, tag in _pieces(chunk):
            if may_be_name and tag is Tag.WORD and text[start].isupper():
                tag = Tag.NAME
            tokens.append(Token(start, start + length, lemma, tag))
            start += length
        if start != end:
            tokens[-1] = tokens[-1]._replace(end=end)
        may_be_name = chunk not in _OPENS_SENTENCE and (may_be_name or chunk[0].isalnum())
    return tokens


def _chunks(text: str) -> Iterator[tuple[int, str, int]]:
    """Yield each chunk with its span, mending words that a line's end broke: accommo- dation."""
    start = 0
    for broken in _BROKEN_WORD.finditer(text) if "- " in text else ():
        whole = broken[1] + broken[2]
        if _is_known(whole.lower()) and len(_pieces(whole)) == 1:
            yield from (
                (m.start(), m[0], m.end()) for m in _CHUNK.finditer(text, start, broken.start())
            )
            yield broken.start(), whole, broken.end()
            start = broken.end()
    yield from ((m.start(), m[0], m.end()) for m in _CHUNK.finditer(text, start))


@lru_cache(maxsize=1 << 17)
def _pieces(chunk: str) -> tuple[_Piece, ...]:
    if not any(character.isalnum() for character in chunk):
        return ((len(chunk), chunk, Tag.PUNCTUATION),)
    if "@" in chunk or "://" in chunk or chunk.startswith("www."):
        return ((len(chunk), chunk.lower(), Tag.PUNCTUATION),)
    if contraction := _CLITIC.fullmatch(chunk) or _BARE_NEGATIVE.fullmatch(chunk):
        return _contracted(*contraction.groups())
    if "-" in chunk and not _NUMBER.fullmatch(chunk):
        return _hyphenated(chunk)
    return (_word(chunk),)


def _contracted(stem: str, clitic: str) -> tuple[_Piece, ...]:
    lower = stem.lower()
    if clitic.lower() == "'s" and lower in _BEFORE_IS:
        return (_word(stem), (2, "be", Tag.AUXILIARY))
    if clitic[0] in "nN":
        first = (
            (len(stem), _BEFORE_NOT[lower], Tag.AUXILIARY) if lower in _BEFORE_NOT else _word(stem)
        )
        return (first, (len(clitic), "not", Tag.ADVERB))
    return (*(_hyphenated(stem) if "-" in stem else (_word(stem),)), _word(clitic))


def _hyphenated(chunk: str) -> tuple[_Piece, ...]:
    """Wi-Fi is the word wifi, x-ray is a word, and well-lit is two."""
    parts = chunk.split("-")
    if len(parts) == 2:
        closed = "".join(parts).lower()
        is_short = min(map(len, parts)) <= 2
        if parts[1].isalpha() and (is_short or parts[0].lower() in word_set("en-prefixes")):
            lemma = (
                _lemma(closed)
                if _is_known(closed)
                else f"{parts[0].lower()}-{_lemma(parts[1].lower())}"
            )
            if not parts[0].isdigit():
                return ((len(chunk), lemma, Tag.WORD),)
        if parts[0].isalpha() and parts[1].isdigit():
            return ((len(chunk), chunk.lower(), Tag.WORD),)
    hyphen = (1, "-", Tag.PUNCTUATION)
    return tuple(piece for part in parts for piece in (hyphen, _word(part)))[1:]


def _word(word: str) -> _Piece:
    lower = "u.s." if word == "US" else word.lower()
    if name := word_classes("en-classes").get(lower):
        return len(word), word_classes("en-lemmas").get(lower, lower), Tag[name]
    if _NUMBER.fullmatch(lower):
        return len(word), lower, Tag.NUMBER
    if lower.endswith("ly") and _is_adverb(lower):
        return len(word), lower, Tag.ADVERB
    return len(word), _lemma(lower), Tag.WORD


def _is_adverb(word: str) -> bool:
    stems = (word[:-2], word[:-1] + "e", word[:-3] + "y", word[:-4], word[:-2] + "e", word[:-1])
    return word not in word_set("en-not-adverbs") and any(
        len(stem) > 2 and _is_known(stem) for stem in stems
    )


def _lemma(word: str) -> str:
    if word in word_set("en-uninflected") or len(word) < 3:
        return word
    if lemma := word_classes("en-lemmas").get(word):
        return lemma
    lemma = dictionary_form(word) or word
    # The dictionary makes verbs of unarmed and unwilling, and respells neighborhood.
    is_invented = word.startswith("un") and word.endswith(("ed", "ing")) and _is_known(word[2:])
    is_respelt = len(lemma) > len(word) > 5
    return word if is_invented or is_respelt else lemma


def dictionary_form(word: str) -> str | None:
    """What the dictionary files a lower-case word under, if it has the word."""
    found = _lookup().get_lemma(word, "en")
    return None if found is None else str(found).lower()


def _is_known(word: str) -> bool:
    return word in word_set("en-uninflected") or dictionary_form(word) is not None


def _lookup() -> Any:
    with _loading:
        return _load()


@cache
def _load() -> Any:
    from simplemma.strategies import DictionaryLookupStrategy

    lookup = DictionaryLookupStrategy()
    lookup.get_lemma("word", "en")  # reads the dictionary, while other threads wait
    return lookup
