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
# These leave their stem's meaning as it was, so they stay apart from it.
_LOOSE_PREFIXES = frozenset("御各約第全同本当計超元前現故両")
_LOOSE_SUFFIXES = frozenset("達等様方氏君殿共中後前内外上下間目毎頃付込用")
_EASE = frozenset({"やすい", "にくい", "づらい"})
_COPULAS = frozenset({"だ", "です"})
_STEMS = (Tag.NOUN, Tag.NAME, Tag.ADJECTIVE)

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
        if words and (joined := _joined(words[-1], word, text)):
            words[-1] = joined
            continue
        if words and word.entry.lemma in _COPULAS and "形状詞可能" in words[-1].entry.kind:
            words[-1] = words[-1]._replace(entry=words[-1].entry._replace(tag=Tag.ADJECTIVE))
        words.append(word)
    return words


def _joined(first: Word, second: Word, text: str) -> Word | None:
    """Return the one word that a stem and its affix make: 不親切, 従業員, 個人的, 使いにくい."""
    before, after = first.entry, second.entry
    if (before.tag is not Tag.AFFIX and after.tag is not Tag.AFFIX) or first.end != second.start:
        return None
    if (made := _derived(before, after)) is None:
        return None
    lemma = text[first.start : first.end].lower() + after.lemma
    return Word(first.start, second.end, Entry(lemma, *made, after.form))


def _derived(before: Entry, after: Entry) -> tuple[Tag, str] | None:
    if before.tag is Tag.VERB and after.lemma in _EASE:
        return Tag.ADJECTIVE, "形容詞-一般"
    if before.form or after.form:
        return None
    if before.kind == "接頭辞" and after.tag in _STEMS and _binds(before.lemma, _LOOSE_PREFIXES):
        return after.tag, after.kind
    if before.tag not in _STEMS or after.kind.endswith("助数詞"):
        return None
    if after.lemma == "的":
        return Tag.ADJECTIVE, "形状詞-一般"
    if after.kind.startswith("接尾辞-名詞的") and _binds(after.lemma, _LOOSE_SUFFIXES):
        tag = Tag.NAME if before.tag is Tag.NAME else Tag.NOUN
        return tag, after.kind.replace("接尾辞-名詞的", "名詞-普通名詞")
    return None


def _binds(affix: str, loose: frozenset[str]) -> bool:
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
