"""Keys that two spellings of one word share: 売上 and 売り上げ, colour and color."""

import re

from yoten.corpus.documents import Language
from yoten.language.english.words import dictionary_form
from yoten.language.japanese.words import japanese_headwords
from yoten.language.normalise import HAN, fold

_BRITISH = (
    (re.compile(r"(?<=\w{3})our"), "or"),
    (re.compile(r"(?<=\w{2}[iy])s(?=e$|er$|ation)"), "z"),
    (re.compile(r"(?<=\w{2}[bt])re$"), "er"),
    (re.compile(r"(?<=\w{3})ogue$"), "og"),
    (re.compile(r"(?<=\w{3})ence$"), "ense"),
    (re.compile(r"(?<=\w{4})ll(?=er$|or$|ation$|ment$|$)"), "l"),
    (re.compile(r"(?<=\w{4})mme$"), "m"),
    (re.compile(r"[-. ]"), ""),
)
_KATAKANA = re.compile(r"[ァ-ヺー・]+")
_LOANS = (("ヴァ", "バ"), ("ヴィ", "ビ"), ("ヴェ", "ベ"), ("ヴォ", "ボ"), ("ヴ", "ブ"), ("・", ""))
_SMALL_VOWELS = str.maketrans("ァィゥェォ", "アイウエオ")
_LONG_E = re.compile("(?<=[エケセテネヘメレゲゼデベペ])イ")
_SHORTEST_LOAN = 4  # without its long vowels; ビル is not ビール
_KANJI = re.compile(f"[{HAN}]")
# Characters that people use for each other within a word.
_CHINESE = str.maketrans("帐象份做它型圆画", "账像分作他形元划")


def variant_keys(word: str, language: Language) -> list[str]:
    word = fold(word, language)
    if word.isascii():
        for pattern, american in _BRITISH:
            word = pattern.sub(american, word)
        return [word]
    if language == "ja":
        return _japanese_keys(word)
    return [word.translate(_CHINESE) if len(word) > 1 else word]


def is_misspelt(word: str) -> bool:
    """Whether the English dictionary lacks it."""
    return dictionary_form(word.lower()) is None


def _japanese_keys(word: str) -> list[str]:
    if _KATAKANA.fullmatch(word):
        loan = word
        for written, plain in _LOANS:
            loan = loan.replace(written, plain)
        loan = _LONG_E.sub("ー", loan.translate(_SMALL_VOWELS))
        short = loan.replace("ー", "")
        keys = [short if len(short) >= _SHORTEST_LOAN else loan]
    else:
        keys = []
    headword, reading = japanese_headwords(word)
    kanji, filed = ("".join(_KANJI.findall(each)) for each in (word, headword))
    # 機会 and 機械 only sound alike, and the dictionary files 帰る under 返る.
    if filed and set(kanji) <= set(filed):
        keys.append(f"{filed}/{reading}")
    if kanji:
        keys.append(f"{kanji}/{reading}")
    return keys or [f"{headword}/{reading}"]
