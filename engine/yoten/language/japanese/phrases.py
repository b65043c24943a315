"""Bunsetsu: a content word or compound with the function words that follow it."""

import re
from dataclasses import dataclass

from yoten.language.japanese.words import Entry, Word, japanese_words
from yoten.language.tokens import Tag
from yoten.language.wordlists import word_set

_NOUNS = frozenset({Tag.NOUN, Tag.NAME})
_COMPOUNDING = frozenset({*_NOUNS, Tag.NUMBER})
_LIGHT_VERBS = frozenset({"する", "す", "できる", "いたす", "なさる", "くださる", "いただく"})
_AFTER_TE = frozenset(
    {"いる", "おる", "ある", "ない", "おく", "みる", "見る", "しまう", "来る", "行く"}
    | {"くれる", "くださる", "あげる", "いらっしゃる", "欲しい", "いける"}
    | {"もらう", "もらえる", "いただく", "いただける", "頂ける"}
)
_CASES = frozenset("がをにはも")
_OPENERS = frozenset("「『(【《〈[“")
# Read against a phrase's tail, whose lemmas each follow a space.
_COPULA = re.compile(r" (?:だ|です|で(?= [はも]$)|じゃ)(?: [はも])?$")
_TE = re.compile(r" [てで](?: [はも])?$")
_OBLIGATION = re.compile(r" ない (?:ば|と|て は|ちゃ)$|(?<= か) も$| ない を$")
_NOT_NEGATION = re.compile(
    r"(?: ない (?:ば|と|て は|ちゃ|を) \S+| か も \S+)(?: ます)? ない"  # must; may
    r"| (?:だけ|のみ|ばかり) [でだ](?: は)? ない"  # not only
    r"|(?: の| ん) (?:だ|で)(?: は)? ない(?: です)? (?:か|かしら)"  # is it not so?
)


@dataclass(slots=True)
class Phrase:
    start: int
    core: Word  # the last content word, which names the phrase
    last: Entry  # the last word that is not punctuation
    tail: str = ""  # the lemmas after the core, each following a space
    pause: bool = False  # whether a comma or the like ends it
    light_verb: bool = False  # as in 利用する

    @property
    def is_predicate(self) -> bool:
        return self.light_verb or self.core.entry.tag in (Tag.VERB, Tag.ADJECTIVE)

    @property
    def may_be_predicate(self) -> bool:
        """Notes and headlines leave out する and です: 新製品を発売。朝食が最高。"""
        kind = self.last.kind
        return self.is_predicate or (not self.tail and ("サ変" in kind or "形状詞可能" in kind))

    @property
    def is_noun(self) -> bool:
        return not self.light_verb and self.core.entry.tag in _NOUNS

    @property
    def is_attributive(self) -> bool:
        """Whether its form lets it modify a noun. MeCab often cannot tell 連体形 from 終止形."""
        return self.last.form == "連体形" or (self.last.form == "終止形" and not self.pause)

    @property
    def is_negated(self) -> bool:
        if " ない" not in self.tail and " まい" not in self.tail:
            return False
        lemmas = _NOT_NEGATION.sub("", self.tail).split()
        return (lemmas.count("ない") + lemmas.count("まい")) % 2 == 1

    @property
    def lemma(self) -> str:
        return self.core.entry.lemma + ("する" if self.light_verb else "")

    def govern(self, dependent: "Phrase") -> None:
        """Become the predicate that a dependent's particle shows this bare noun to be."""
        particle = dependent.last.lemma
        if self.is_predicate or not self.may_be_predicate or particle not in _CASES:
            return
        if "形状詞可能" in self.last.kind and particle != "を":
            self.core = self.core._replace(entry=self.core.entry._replace(tag=Tag.ADJECTIVE))
        else:
            self.light_verb = "サ変" in self.last.kind


def phrases_of(text: str) -> list[Phrase]:
    words = japanese_words(text)
    phrases: list[Phrase] = []
    start: int | None = 0  # set while an opening bracket or a prefix awaits its phrase
    for index, word in enumerate(words):
        entry = word.entry
        if entry.kind == "接頭辞" or entry.lemma in _OPENERS:
            if start is None and not (phrases and _is_open_compound(phrases[-1])):
                start = word.start
        elif entry.tag is Tag.PUNCTUATION:
            if phrases and entry.lemma in "、,。!?;:…":
                phrases[-1].pause = True
        elif start is not None or not _extend(phrases[-1], words, index):
            phrases.append(Phrase(word.start if start is None else start, word, entry))
            start = None
    return phrases


def _is_open_compound(phrase: Phrase) -> bool:
    return (
        phrase.last.tag in _COMPOUNDING and not phrase.pause and "副詞可能" not in phrase.last.kind
    )


def _extend(phrase: Phrase, words: list[Word], index: int) -> bool:
    """Add `words[index]` to the phrase if it belongs there."""
    word = words[index]
    entry = word.entry
    if entry.tag in (Tag.PARTICLE, Tag.AUXILIARY):
        if entry.kind == "連体詞":
            return False
        phrase.tail += f" {entry.lemma}"
    elif entry.tag is Tag.AFFIX:
        _add_suffix(phrase, word)
    elif phrase.pause:
        return False
    elif _is_ability(phrase, words, index):
        phrase.tail += f" {entry.lemma}"
    elif entry.tag in _COMPOUNDING or entry.kind.startswith("形状詞"):
        if not _compounds(phrase, entry):
            return False
        phrase.core = word
    elif entry.lemma in _LIGHT_VERBS and not phrase.tail and _takes_light_verb(phrase):
        phrase.light_verb = phrase.core.entry.tag is not Tag.VERB
        phrase.tail += f" {entry.lemma}"
    elif _is_helper(phrase, words, index):
        phrase.tail += f" {entry.lemma}"
    else:
        return False
    phrase.last = entry
    return True


def _add_suffix(phrase: Phrase, suffix: Word) -> None:
    core = phrase.core
    if suffix.entry.lemma == "さ" and core.entry.tag is Tag.ADJECTIVE and not phrase.tail:
        stem = core.entry.lemma.removesuffix("い") if core.entry.form else core.entry.lemma
        phrase.core = core._replace(entry=Entry(f"{stem}さ", Tag.NOUN, "名詞-普通名詞-一般", ""))
    elif core.entry.tag is Tag.NUMBER and suffix.entry.lemma > "一":  # a counter, as in 3階
        phrase.core = suffix._replace(entry=suffix.entry._replace(tag=Tag.NOUN))
    elif not suffix.entry.kind.startswith("接尾辞-名詞的") or core.entry.form:
        phrase.tail += f" {suffix.entry.lemma}"


def _compounds(phrase: Phrase, entry: Entry) -> bool:
    last = phrase.last
    if phrase.tail or last.form or (last.tag not in _COMPOUNDING and last.tag is not Tag.AFFIX):
        return last.kind == "形状詞-一般" and entry.tag in _NOUNS and not phrase.tail
    if entry.tag is Tag.ADJECTIVE:  # 朝食最高 has dropped a particle
        return entry.lemma in ("可能", "不可")
    return "副詞可能" not in last.kind or "副詞可能" in entry.kind


def _is_ability(phrase: Phrase, words: list[Word], index: int) -> bool:
    """Whether the word is part of ことができる, whose negation belongs to the verb before it."""
    lemma = words[index].entry.lemma
    if lemma == "こと" and phrase.is_predicate:
        return "できる" in [word.entry.lemma for word in words[index + 1 : index + 3]]
    return lemma == "できる" and " こと" in phrase.tail


def _takes_light_verb(phrase: Phrase) -> bool:
    entry = phrase.core.entry
    if entry.tag is Tag.VERB:  # お願いする
        return entry.form == "連用形"
    return entry.tag in _NOUNS or entry.kind in ("副詞", "形状詞-一般", "形状詞-タリ")


def _is_helper(phrase: Phrase, words: list[Word], index: int) -> bool:
    """Whether a verb or adjective only does grammar here: ている, ではない, について."""
    entry, last, tail = words[index].entry, phrase.last, phrase.tail
    if entry.lemma in ("ない", "ある", "ござる"):
        if _COPULA.search(tail) or (entry.lemma == "ない" and tail == " で"):
            return True
        # 大きくない and 大きくありません, but not 多くある.
        before = words[index - (2 if last.lemma in ("は", "も") else 1)].entry
        if before.form == "連用形" and before.lemma.endswith("い") and before.lemma != "ない":
            return any(word.entry.lemma == "ない" for word in words[index : index + 3])
    if entry.lemma in _AFTER_TE and phrase.is_predicate and _TE.search(tail):
        return phrase.light_verb or phrase.core.entry.tag is Tag.VERB or " する" in tail
    if entry.lemma in ("なる", "いける", "知れる", "しれる", "得る") and _OBLIGATION.search(tail):
        return True
    if "非自立可能" in entry.kind and entry.tag is Tag.VERB and last.tag is not Tag.PARTICLE:
        return entry.lemma == "すぎる" or (last.tag is Tag.VERB and last.form == "連用形")
    following = words[index + 1].entry.lemma if index + 1 < len(words) else ""
    compound = f"{last.lemma}+{entry.lemma}+{following if following == 'て' else entry.form}"
    return compound in word_set("ja-compound-particles")
