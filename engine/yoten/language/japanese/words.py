"""Japanese words: UniDic's short units, with the affixes that make one word of 駐車場 rejoined."""

import re
import shlex
import threading
from functools import cache, lru_cache
from pathlib import Path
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
# Three levels of part of speech, the form, the headword and its reading, and the base as written
# and its reading. An installer's dictionary has no others.
UNIDIC_FIELDS = (0, 1, 2, 5, 7, 6, 10, 18)
# Asking MeCab for text is quicker than walking its nodes.
_KNOWN = r"\t".join(["%m", *(f"%f[{field}]" for field in UNIDIC_FIELDS)])
_OPTIONS = rf"""-O "" -F '{_KNOWN}\n' -U '%m\n' -E ."""
_NOTHING = Entry("", Tag.PUNCTUATION, "", "")
_AFFIX, _AUXILIARY = Tag.AFFIX, Tag.AUXILIARY  # looking up a member of an enum is slow
_KANJI = re.compile(f"[{HAN}]")
# These leave their stem's meaning as it was, so they stay apart from it.
_LOOSE_PREFIXES = frozenset("御各約第全同本当計超元前現故両")
_LOOSE_SUFFIXES = frozenset("達等様方氏君殿共中後前内外上下間目毎頃付込用")
_EASE = frozenset({"やすい", "にくい", "づらい"})
_COPULAS = frozenset({"だ", "です", "に"})
_STEMS = (Tag.NOUN, Tag.NAME, Tag.ADJECTIVE)

_threads = threading.local()


def japanese_tokens(text: str) -> list[Token]:
    return [Token(start, end, entry[0], entry[1]) for start, end, entry in japanese_words(text)]


def japanese_words(text: str) -> list[Word]:
    words: list[Word] = []
    end = 0
    before = _NOTHING
    compounds = word_set("ja-compounds")
    for surface, entry in map(_read, _tagger().parse(text).split("\n")[:-1]):
        start = text.find(surface, end)
        is_adjacent, end = start == end, start + len(surface)
        if is_adjacent and _AFFIX in (before.tag, entry.tag) and (made := _derived(before, entry)):
            stem = words.pop()
            entry = Entry(text[stem.start : start].lower() + entry.lemma, *made, entry.form)
            start = stem.start
        elif is_adjacent and words and before.lemma + entry.lemma in compounds:
            start = words.pop().start
            entry = Entry(before.lemma + entry.lemma, Tag.NOUN, "名詞-普通名詞-一般", "")
        elif entry.tag is _AUXILIARY and entry.lemma in _COPULAS and "形状詞可能" in before.kind:
            words[-1] = words[-1]._replace(entry=before._replace(tag=Tag.ADJECTIVE))
        words.append(Word(start, end, entry))
        before = entry
    return words


def japanese_headwords(word: str) -> tuple[str, str]:
    """Return how the dictionary files a word's units, and their reading, each joined."""
    lines = [line.split("\t") for line in _tagger().parse(word).split("\n")[:-1]]
    units = [(line[5].partition("-")[0], line[8]) if line[1:] else line * 2 for line in lines]
    return "".join(unit[0] for unit in units), "".join(unit[1] for unit in units)


def _derived(before: Entry, after: Entry) -> tuple[Tag, str] | None:
    """Return the class of the one word that these make, if they do: 不親切, 従業員, 使いにくい."""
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
def _read(line: str) -> tuple[str, Entry]:
    surface, *fields = line.split("\t")
    return surface, _entry(surface, fields)


def _entry(surface: str, fields: list[str]) -> Entry:
    if surface == "ー" or not any(character.isalnum() for character in surface):
        return Entry(surface, Tag.PUNCTUATION, "補助記号", "")
    if surface.isdigit():
        return Entry(surface, Tag.NUMBER, "名詞-数詞", "")
    if not fields or surface.isascii():  # unknown words count as nouns
        return Entry(surface.lower(), Tag.NOUN, "名詞-普通名詞-一般", "")
    *levels, form, headword, headword_reading, written, reading = fields
    tag = _TAGS.get("-".join(levels[:2]), _TAGS.get(levels[0], Tag.PUNCTUATION))
    if form == "連用形-ニ":  # of 静かに, which UniDic files under だ
        return Entry("に", tag, levels[0], "連用形")
    # UniDic files 使える under 使う, but "cannot use" is not "does not use".
    is_own_word = tag is Tag.NAME or (tag is Tag.VERB and reading != headword_reading)
    lemma = written if is_own_word else _spelling(headword, written, tag)
    return Entry(lemma.lower(), tag, "-".join(filter(None, levels)), form.partition("-")[0])


def _spelling(headword: str, written: str, tag: Tag) -> str:
    """Choose one readable spelling per word. UniDic's headwords include 為る and トウキョウ."""
    if tag is Tag.AFFIX and _KANJI.fullmatch(written):  # 所 in 営業所 is not ところ
        return written
    if preferred := _preferred_spellings().get(headword):
        return preferred
    headword = headword.partition("-")[0]
    if tag is Tag.NOUN and headword.removesuffix("ー") == written.removesuffix("ー"):
        # エレベーター and アメニティ. Other headwords of loans stray: シーツ is filed under シート.
        return (
            headword[:-1]
            if headword.endswith(("ィー", "アー", "ァー")) and len(headword) > 3
            else headword
        )
    kanji = _KANJI.findall(written)
    if tag in (Tag.VERB, Tag.ADJECTIVE) and kanji and kanji == _KANJI.findall(headword):
        return headword  # 行なう is 行う, but 帰る is not 返る
    return written


@cache
def _preferred_spellings() -> dict[str, str]:
    return dict(pair.split("=") for pair in word_set("ja-spellings"))


def _dictionary_options() -> str:
    """Name unidic-lite outright, since fugashi prefers any other UniDic that is installed."""
    from unidic_lite import DICDIR

    return shlex.join(["-r", str(Path(DICDIR, "mecabrc")), "-d", DICDIR])


def _tagger() -> Any:
    if not hasattr(_threads, "tagger"):
        import fugashi

        _threads.tagger = fugashi.GenericTagger(f"{_dictionary_options()} {_OPTIONS}")
    return _threads.tagger
