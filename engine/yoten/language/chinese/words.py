"""Chinese words, from simplified text."""

import re
import threading
import warnings
from functools import cache, lru_cache
from typing import Any

from yoten.language.tokens import Tag, Token
from yoten.language.wordlists import word_classes, word_set

# By jieba's class, or by its first letter.
_TAGS = {
    **dict.fromkeys(("nr", "nrt", "nrfg", "ns", "nt", "nz"), Tag.NAME),
    **dict.fromkeys("nstj", Tag.NOUN),
    **dict.fromkeys("abz", Tag.ADJECTIVE),
    **dict.fromkeys("il", Tag.WORD),
    **dict.fromkeys("deo", Tag.ADVERB),
    **dict.fromkeys("puyf", Tag.PARTICLE),
    **dict.fromkeys("hkq", Tag.AFFIX),
    "vn": Tag.NOUN,
    "zg": Tag.WORD,
    "v": Tag.VERB,
    "m": Tag.NUMBER,
    "r": Tag.PRONOUN,
    "c": Tag.CONJUNCTION,
}
_NUMBER = re.compile(r"[\d.%]+")
# jieba's dictionary holds 很大 and 不好 as words, which would hide 大 and the negation.
_GRADED = re.compile("(不太|不够|不是|非常|比较|特别|[很太挺较更真不没])(.+)")
_loading = threading.Lock()


def chinese_tokens(text: str) -> list[Token]:
    tokens = []
    start = 0
    for segment in _dictionary()[0].cut(text):
        for length, lemma, tag in _words(segment):
            tokens.append(Token(start, start + length, lemma, tag))
            start += length
        if segment.isspace():
            start += len(segment)
    return tokens


@lru_cache(maxsize=1 << 17)
def _words(segment: str) -> tuple[tuple[int, str, Tag], ...]:
    if segment.isspace():
        return ()
    if (graded := _GRADED.fullmatch(segment)) and _comes_apart(segment, *graded.groups()):
        return (*_words(graded[1]), *_words(graded[2]))
    return ((len(segment), segment.lower(), _tag(segment)),)


def _comes_apart(segment: str, adverb: str, rest: str) -> bool:
    if segment in word_set("zh-whole") or segment in word_classes("zh-classes"):
        return False
    if rest not in _dictionary()[1]:
        return False
    if adverb in "太真更较":  # these also begin 太平, 真实 and 更新
        return _tag(rest) is Tag.ADJECTIVE and _tag(segment) is not Tag.NAME
    return _tag(rest) in (Tag.ADJECTIVE, Tag.VERB, Tag.AUXILIARY)


def _tag(word: str) -> Tag:
    if name := word_classes("zh-classes").get(word):
        return Tag[name]
    if not any(character.isalnum() for character in word):
        return Tag.PUNCTUATION
    if _NUMBER.fullmatch(word):
        return Tag.NUMBER
    # Guessing the class of unknown words, as jieba.posseg does, is ten times slower.
    kind = _dictionary()[1].get(word, "n")
    return _TAGS.get(kind, _TAGS.get(kind[0], Tag.NOUN))


def _dictionary() -> tuple[Any, dict[str, str]]:
    with _loading:
        return _load()


@cache
def _load() -> tuple[Any, dict[str, str]]:
    """Return the segmenter and each word's class."""
    with warnings.catch_warnings(action="ignore"):
        import jieba

    # Built directly, since `initialize` logs and writes a cache to the shared temporary folder.
    segmenter = jieba.Tokenizer()
    segmenter.FREQ, segmenter.total = segmenter.gen_pfdict(segmenter.get_dict_file())
    segmenter.initialized = True
    with segmenter.get_dict_file() as file:
        fields = file.read().decode().split()
    return segmenter, dict(zip(fields[::3], fields[2::3], strict=True))
