"""Each document's language, by counting scripts. Statistical identifiers fail on short text."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from yoten.corpus.documents import LANGUAGE_NAMES, Language
from yoten.language.normalise import HAN, fold
from yoten.language.stickers import without_stickers
from yoten.language.wordlists import word_classes, word_set
from yoten.messages import tr
from yoten.work import Progress, Work, finish

_TEXTS_PER_STEP = 500
_SAMPLE = 1500  # characters, from each of the start, middle and end
_ADDRESS = re.compile(r"https?://[!-~]+|[a-z0-9._-]{1,64}@[a-z0-9.-]+")
_KANA = re.compile("[\u3041-\u3096\u30a1-\u30fa]")
_HAN = re.compile(f"[{HAN}]")
_LATIN_WORD = re.compile("[a-z]{2,}")
_WORD = re.compile(r"[^\W\d_]+")
_PAST_LATIN = "\u0370"
# Everyday Chinese characters that Japanese can encode but hardly uses.
_CHINESE_GRAMMAR = re.compile("[很這們沒嗎呢吧麼裡哪啊也]")
_CHINESE_ENDING = re.compile(f"[{HAN}](?<![完終修満魅読未校投])了(?!\\w)")  # but not 完了 or 終了
_CHINESE_QUESTION = re.compile("有没有|是不是|能不能|是否")
_LONGEST_KANJI_ONLY = 20  # a longer text without kana is not Japanese


def detect_languages(texts: Sequence[str]) -> list[Language]:
    """Return each text's language. The others decide for a text such as 満足, `OK` or `★★★`."""
    return finish(detecting_languages(texts))


def detecting_languages(texts: Sequence[str]) -> Work[list[Language]]:
    """`detect_languages` as work that can be stopped, for a large corpus."""
    candidates = []
    for done, text in enumerate(texts, 1):
        candidates.append(_candidates(text))
        if done % _TEXTS_PER_STEP == 0:
            yield Progress(tr("Detecting languages"), done, len(texts))
    certain = Counter(languages[0] for languages in candidates if len(languages) == 1)
    likeliest = Counter(languages[0] for languages in candidates if "en" not in languages)
    votes = {each: (certain[each], likeliest[each]) for each in LANGUAGE_NAMES}
    return [max(languages, key=votes.__getitem__) for languages in candidates]


def is_other_language(text: str) -> bool:
    """Whether a text that passes for English, having no kana or Han, is French, Korean or such."""
    folded = _ADDRESS.sub(" ", fold(text[:_SAMPLE]))
    words, others, english = _WORD.findall(folded), word_set("other-languages"), _english_words()
    foreign = sum(word in others or word[0] >= _PAST_LATIN for word in words)
    own = sum(word in english for word in words)
    return foreign > 2 * own and foreign >= min(2, len(words) / 4)


@cache
def _english_words() -> frozenset[str]:
    """Its small words, less those that other languages use as often."""
    return frozenset(word_classes("en-classes")) - {"a", "in", "no", "so", "an", "on", "me", "i"}


def possible_languages(typed: str) -> tuple[Language, ...]:
    """Those that a few words, such as a question, could be in: the likeliest first."""
    candidates = _candidates(typed)
    return candidates[:1] if candidates[0] == "en" else candidates


def _candidates(text: str) -> tuple[Language, ...]:
    """Return the languages that `text` could be in, the likeliest first."""
    if len(text) > 3 * _SAMPLE:
        text = " ".join((text[:_SAMPLE], text[len(text) // 2 :][:_SAMPLE], text[-_SAMPLE:]))
    text = _ADDRESS.sub(" ", fold(without_stickers(text)))
    han = "".join(_HAN.findall(text))
    kana, words = len(_KANA.findall(text)), len(_LATIN_WORD.findall(text))
    if kana + len(han) < words or not (kana or han):
        return ("en",) if words > 2 else ("en", "ja", "zh")
    foreign = len(han) - len(han.encode("cp932", "ignore")) // 2
    chinese = foreign + len(_CHINESE_GRAMMAR.findall(han))
    if kana > chinese and kana >= len(han) / 10:
        return ("ja",)
    if len(han) > _LONGEST_KANJI_ONLY and chinese:
        return ("zh",)
    if not kana and (_CHINESE_ENDING.search(text) or _CHINESE_QUESTION.search(text)):
        return ("zh",)
    if _is_outside_chinese(han) and not chinese:
        return ("ja", "zh")
    if chinese > 1 or chinese > len(han) / 5 or (foreign and not kana and _is_simplified(han)):
        return ("zh",)
    return ("zh", "ja") if chinese or len(han) > 4 else ("ja", "zh")


def _is_simplified(han: str) -> bool:
    """Whether some character, such as 递, is the mainland's alone."""
    return any(c.encode("gb2312", "ignore") and not c.encode("cp932", "ignore") for c in han)


def _is_outside_chinese(han: str) -> bool:
    """Whether some character, such as 駅 or 満, is in neither of the Chinese standards."""
    return any(not (c.encode("gb2312", "ignore") or c.encode("cp950", "ignore")) for c in han)
