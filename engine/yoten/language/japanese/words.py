"""Japanese words: UniDic's short units, with the affixes that make one word of 駐車場 rejoined."""

import re
import threading
from functools import cache, lru_cache
from typing import Any, NamedTuple

from yoten.language.normalise import HAN
from yoten.language.tokens import Tag, Token
from yoten.language.wordlists import word_set


class Entry(NamedTuple):
    """What the dictionary says of one spelling."""

    lemma: str
    tag: Tag
    kind: str  # UniDic's part of speech, such as 助詞-格助詞
    form: str  # the conjugated form, such as 連体形


class Word(NamedTuple):
    start: int
    end: int
    entry: Entry


# The most specific key that matches a part of speech decides.
_TAGS = {
    "名詞": Tag.NOUN,
    "名詞-固有名詞": Tag.NAME,
    "名詞-数詞": Tag.NUMBER,
    "名詞-助動詞語幹": Tag.AUXILIARY,
    "動詞": Tag.VERB,
    "形容詞": Tag.ADJECTIVE,
    "形状詞": Tag.ADJECTIVE,
    "形状詞-助動詞語幹": Tag.AUXILIARY,
    "副詞": Tag.ADVERB,
    "感動詞": Tag.ADVERB,
    "代名詞": Tag.PRONOUN,
    "連体詞": Tag.PARTICLE,
    "助詞": Tag.PARTICLE,
    "助動詞": Tag.AUXILIARY,
    "接続詞": Tag.CONJUNCTION,
    "接頭辞": Tag.AFFIX,
    "接尾辞": Tag.AFFIX,
}
_FIELDS = 19  # of UniDic's, as far as kanaBase
_KANJI = re.compile(f"[{HAN}]")
_LOOSE_PREFIXES = frozenset(
    [
        "お",
        "ご",
        "御",
        "各",
        "約",
        "第",
        "全",
        "同",
        "本",
        "当",
        "計",
        "超",
        "元",
        "前",
        "現",
        "故",
        "両",
    ]
)
_LOOSE_SUFFIXES = frozenset(
    [
        "達",
        "等",
        "様",
        "方",
        "氏",
        "君",
        "殿",
        "共",
        "中",
        "後",
        "前",
        "内",
        "外",
        "上",
        "下",
        "間",
        "目",
        "毎",
        "頃",
        "付",
        "込",
        "用",
        "的",
    ]
)
_NOUNS = (Tag.NOUN, Tag.NAME)
_STEMS = (*_NOUNS, Tag.ADJECTIVE)

_threads = threading.local()


def japanese_tokens(text: str) -> list[Token]:
    return [Token(start, end, entry[0], entry[1]) for start, end, entry in japanese_words(text)]


def japanese_words(text: str) -> list[Word]:
    words: list[Word] = []
    end = 0
    for node in _tagger()(text):
        surface = node.surface
        start = text.find(surface, end)
        end = start + len(surface)
        word = Word(start, end, _entry(surface, node.feature_raw))
        if words and Tag.AFFIX in (word.entry.tag, words[-1].entry.tag):
            if joined := _joined(words[-1], word, text):
                words[-1] = joined
                continue
        words.append(word)
    return words


def _joined(first: Word, second: Word, text: str) -> Word | None:
    """Return the one word that a stem and its affix make: 不親切, 従業員, 個人的."""
    before, after = first.entry, second.entry
    if first.end != second.start or before.form or after.form:
        return None
    if before.kind == "接頭辞" and after.tag in _STEMS and _binds(before.lemma, _LOOSE_PREFIXES):
        entry = after
    elif before.tag in _STEMS and after.lemma == "的":
        entry = after._replace(tag=Tag.ADJECTIVE, kind="形状詞-一般")
    elif before.tag in _STEMS and after.kind.startswith("接尾辞-名詞的") and _binds(after.lemma):
        if after.kind.endswith("助数詞"):
            return None
        entry = after._replace(tag=before.tag if before.tag in _NOUNS else Tag.NOUN)
        entry = entry._replace(kind=after.kind.replace("接尾辞-名詞的", "名詞-普通名詞"))
    else:
        return None
    return Word(
        first.start, second.end, entry._replace(lemma=text[first.start : second.end].lower())
    )


def _binds(affix: str, loose: frozenset[str] = _LOOSE_SUFFIXES) -> bool:
    return len(affix) == 1 and affix not in loose and bool(_KANJI.match(affix))


@lru_cache(maxsize=1 << 17)
def _entry(surface: str, features: str) -> Entry:
    fields = features.split(",", _FIELDS)
    kind = "-".join(field for field in fields[:3] if field != "*")
    if not any(character.isalnum() for character in surface) or surface == "ー":
        return Entry(surface, Tag.PUNCTUATION, kind if "記号" in kind else "補助記号", "")
    if surface.isdigit():
        return Entry(surface, Tag.NUMBER, "名詞-数詞", "")
    if len(fields) <= _FIELDS or surface.isascii():  # unknown words count as nouns
        tag = Tag.NAME if "固有名詞" in kind and not surface.isascii() else Tag.NOUN
        return Entry(surface.lower(), tag, "名詞-普通名詞-一般", "")
    tag = _TAGS.get("-".join(fields[:2]), _TAGS.get(fields[0], Tag.PUNCTUATION))
    form = "" if fields[5] == "*" else fields[5].partition("-")[0]
    # UniDic files 使える under 使う, but "cannot use" is not "does not use".
    is_own_word = tag is Tag.NAME or (tag is Tag.VERB and fields[6] != fields[18])
    lemma = fields[10] if is_own_word else _spelling(fields[7], fields[10], tag)
    return Entry(lemma.lower(), tag, kind, form)


def _spelling(headword: str, written: str, tag: Tag) -> str:
    """Choose one readable spelling per word. UniDic's headwords include 為る and トウキョウ."""
    if preferred := _preferred_spellings().get(headword):
        return preferred
    headword, _, gloss = headword.partition("-")
    if tag in (Tag.NOUN, Tag.VERB, Tag.ADJECTIVE):
        is_loan = gloss.isascii() and gloss and "ァ" <= written[0] <= "ヺ"
        kanji = _KANJI.findall(written)
        # コンピュータ and コンピューター; 行なう and 行う; but not 帰る and 返る.
        if is_loan or (kanji and tag is not Tag.NOUN and kanji == _KANJI.findall(headword)):
            return headword
    return written


@cache
def _preferred_spellings() -> dict[str, str]:
    return dict(pair.split("=") for pair in word_set("ja-spellings"))


def _tagger() -> Any:
    if not hasattr(_threads, "tagger"):
        import fugashi

        _threads.tagger = fugashi.Tagger()
    return _threads.tagger
