"""What a Japanese clause says. Negation and wishes follow the word that they change."""

from collections.abc import Iterator, Sequence

from yoten.language.tokens import Tag
from yoten.opinions.judging import HINT, Degree, aspect_before, judge, measured_next
from yoten.opinions.lexicon import WEAK, Judgement
from yoten.opinions.qualities import GENERAL
from yoten.opinions.words import NOUN_TAGS, Word

PREDICATES = frozenset({Tag.VERB, Tag.ADJECTIVE, Tag.AUXILIARY})
_CONTENT = frozenset({*NOUN_TAGS, Tag.VERB, Tag.ADJECTIVE, Tag.NUMBER})
_ABLE = frozenset({"られる", "れる", "できる", "出来る", "もらえる", "くれる", "いただける"})
_POTENTIAL_ENDINGS = ("える", "ける", "せる", "てる", "める", "れる")


def judgements(words: list[Word]) -> Iterator[Judgement]:
    end, judged = 0, False
    for at, word in enumerate(words):
        if at < end:
            continue
        if word.judges and _judges_here(words, at):
            end = _tail_end(words, at)
            said = _said(words, at, end)
            # In 壊れているものが多い, 多い only says how often.
            how_often = judged and word.sense.direction > 0 and not aspect_before(words, at)
            if said and not (how_often and said.score > 0):
                judged = True
                yield said
        elif word.has("excess") and _is_bare_excess(words, at):
            yield Judgement(GENERAL, -1.0)


def _is_bare_excess(words: Sequence[Word], at: int) -> bool:
    """甘すぎる complains, whatever the adjective, and 甘すぎず does not."""
    is_denied = any(each.has("negation") for each in words[at + 1 : at + 3])
    return at > 0 and words[at - 1].tag is Tag.ADJECTIVE and not is_denied


def _said(words: Sequence[Word], at: int, end: int) -> Judgement | None:
    word, tail = words[at], words[at:end]
    reversals = sum(each.has("negation") for each in tail)
    # 汚れが落ちる and 滑りにくい both take the fault away, and 汚れが落ちにくい leaves it.
    reversals += sum(each.has("hardly") or (each.has("gone") and word.blames) for each in tail[1:])
    is_all = any(each.text == "しか" for each in tail[1:2])  # 感謝しかない is all thanks
    negated = reversals % 2 == 1 and not is_all
    if any(each.has("excess") for each in tail):
        degree = Degree.EXCESSIVE
    else:
        degree = Degree.HEDGED if at and words[at - 1].has("hedge") else Degree.PLAIN
    said = judge(word, _aspect(words, at), negated=negated, degree=degree)
    is_supposed = said and said.score < 0 and not negated and _is_supposed(words[at + 1 : at + 3])
    return None if is_supposed else said


def _aspect(words: Sequence[Word], at: int) -> Word | None:
    following = words[at + 1 : at + 3]
    if words[at].has("loose") and following[1:] and following[0].text == "な":  # 綺麗な夜景
        return following[1] if following[1].sense.aspect else None
    aspect = aspect_before(words, at)
    if words[at].has("existence"):
        is_place = words[at - 1].text == "に"  # 五分の距離にある
        return aspect if aspect in words[max(at - 4, 0) : at] and not is_place else None
    if _is_attribute(words, at) and following[0].sense.aspect:  # 高い天井
        return following[0]
    return aspect


def _is_attribute(words: Sequence[Word], at: int) -> bool:
    """Whether it is an adjective of degree before its noun, which says nothing of what precedes."""
    word = words[at]
    is_marked = at > 0 and words[at - 1].text in ("が", "も", "少し", "やや", "ちょっと")
    return (
        bool(word.sense.direction)
        and word.text.endswith("い")
        and not is_marked
        and any(map(_is_noun, words[at + 1 : at + 2]))
    )


def _is_noun(word: Word) -> bool:
    """Whether it is a noun with a meaning of its own, unlike こと and ところ."""
    return word.tag in NOUN_TAGS and not word.has("light")


def _counts_a_kind(before: Sequence[Word]) -> bool:
    """スキーに来る人が多い says who comes, and tells of no crowd."""
    return len(before) == 3 and before[0].tag in PREDICATES and before[1].name == "人"


def _is_supposed(following: Sequence[Word]) -> bool:
    """疲れたら, 寒ければ and 狭くても do not say that it was so."""
    texts = [word.text for word in following]
    return texts[:1] in (["たら"], ["ば"], ["なら"]) or texts == ["て", "も"]


def _judges_here(words: Sequence[Word], at: int) -> bool:
    word = words[at]
    if word.has("existence"):
        # These also build ではない and てある, where nothing is said to exist.
        before = [each for each in words[max(at - 4, 0) : at] if each.tag is not Tag.ADVERB]
        while before and before[-1].text in ("が", "は", "も", "の", "しか", "に", "特に"):
            before.pop()
        if word.tag is Tag.AUXILIARY or not before or before[-1].has("filler"):
            return False
        if word.name == "ある" and _describes_noun(words, at):  # 3基あるエレベーター
            return False
        return before[-1].tag in NOUN_TAGS or before[-1].text.endswith("さ")
    if word.sense.direction and _counts_a_kind(words[max(at - 3, 0) : at]):
        return False
    if _is_attribute(words, at):  # 小さい部屋 complains, and 小さいパック only describes
        noun = words[at + 1].sense
        return bool(noun.family or noun.aspect or aspect_before(words, at) in words[:at][-2:])
    if word.tag is Tag.NOUN and measured_next(words, at):
        # 問題が少ない is measured, but 渋滞もなく and 高級感のある only say whether there is any.
        return any(each.has("existence") for each in words[at + 1 : at + 3])
    return True


def _tail_end(words: Sequence[Word], at: int) -> int:
    """Return the end of the words that may negate the one at `at`: 清潔[とは言えない]."""
    cue = words[at].sense.cue
    praises = cue is not None and cue.score > 0
    is_fault = words[at].blames and words[at].tag in NOUN_TAGS
    negated = False
    for end in range(at + 1, len(words)):
        word = words[end]
        if word.text == "て" and words[end - 1].has("excess"):  # 多すぎて終わらない
            return end
        if word.has("negation") or word.has("excess") or word.has("light"):
            negated |= word.has("negation")
        elif word.text == "、" and words[end - 1].text in ("は", "も") and not negated:
            continue  # 騒音も、気にならない
        elif not negated and (word.has("ending") or (is_fault and _befalls(words, end))):
            continue
        elif (
            word.has("plain")
            or word.has("wish")
            or word.tag is Tag.PUNCTUATION
            or (
                (word.tag in _CONTENT or word.judges)
                and (negated or not _passes_negation(word, words[end + 1 : end + 7], praises))
            )
        ):
            return end
    return len(words)


def _befalls(words: Sequence[Word], at: int) -> bool:
    """Whether the word says what became of a fault: 汚れが[落ちる], 傷が[つき]にくい."""
    word = words[at]
    return (
        word.has("gone")
        or any(each.has("ending") for each in words[at + 1 : at + 2])
        or (word.blames and words[at - 1].text == "の")  # 盗難の[心配]
        or (word.blames and word.tag is Tag.ADJECTIVE and word.text.endswith("く"))  # 混雑は[酷く]
        or (word.tag not in NOUN_TAGS and any(each.has("gone") for each in words[at + 1 : at + 3]))
    )


def _passes_negation(word: Word, following: Sequence[Word], after_praise: bool) -> bool:
    """Whether negating `word` negates the opinion before it."""
    if not any(each.has("negation") for each in following):
        return after_praise and word.tag is Tag.VERB and not word.judges
    if word.tag in NOUN_TAGS:  # 美味しい料理ではない, 綺麗に掃除されていない, 品切れの料理がない
        joiners = ("だ", "で", "する") if after_praise else ("だ", "で", "が", "は", "も")
        return not word.judges and following[0].name in joiners
    # ゆっくり眠れない, 騒音も気にならない
    return word.tag is Tag.VERB and word.blames != after_praise


def is_wish(words: Sequence[Word]) -> bool:
    # また also opens a sentence as "moreover".
    urges = any(word.has("urging") for word in words[words[0].text == "また" :])
    for at, word in enumerate(words):
        if (
            urges and word.tag is not Tag.NOUN
        ):  # ぜひ泊まってほしい is praise, and ぜひ改善を is not
            continue
        if word.has("wish") and not _is_granted(word, words[at + 1 : at + 4]):
            return not _is_denied(words[at + 1 :])
        if word.has("hope") and at and words[at - 1].tag in PREDICATES:
            hoped = [each for each in words[at + 1 : at + 5] if each.tag in _CONTENT]
            # 去年と比べれば良い tells how it is, and not how it might be.
            is_view = any(each.has("viewpoint") for each in words[max(at - 2, 0) : at])
            if hoped and hoped[0].has("hoped") and not is_view:
                return True
    return False


def _is_denied(following: Sequence[Word]) -> bool:
    """改善してほしい点は特にありません asks for nothing."""
    rest = [word for word in following if word.tag in _CONTENT and not word.has("wish")]
    return (
        all(word.has("light") or word.has("negation") for word in rest)
        and any(word.has("filler") for word in rest)
        and any(word.has("negation") for word in following)
    )


def _is_granted(wish: Word, following: Sequence[Word]) -> bool:
    """改善された, 直してくださいました, 休みたかったので and 飲みたかった酒 ask for nothing."""
    if wish.text.endswith("まし") or any(word.text == "まし" for word in following[:1]):
        return True
    if wish.text in ("欲しい", "ほしい") and following and _is_noun(following[0]):
        return True
    if following and following[0].text == "た":
        following = following[1:]
        if "".join(word.text for word in following).startswith(("ので", "から", "ため")):
            return True
        if following and _is_noun(following[0]):
            return True
    return "".join(word.text for word in following).startswith(
        ("された", "されて", "されまし", "とお願い", "と頼", "と伝え")
    )


def hints(words: Sequence[Word], roles: frozenset[str]) -> float:
    """How far a clause, whose words have `roles`, sounds like a complaint."""
    found = HINT * ("hint" in roles)
    if "hedge" in roles:
        found += HINT * len({word.name for word in words if word.has("hedge")})
    for at, word in enumerate(words if "negation" in roles else ()):
        if word.has("negation") and word.tag is Tag.AUXILIARY and not _describes_noun(words, at):
            if any(each.text in ("で", "に", "ば") for each in words[at + 1 : at + 2]):
                continue  # 濡れないで and 濡れずに only say how
            return found + (WEAK if _tells_of_failure(words[max(at - 5, 0) : at]) else HINT)
    return found


def _describes_noun(words: Sequence[Word], at: int) -> bool:
    """Whether the word only qualifies the next: 家では作れない味 tells of no failure."""
    return any(
        (word.tag in NOUN_TAGS or word.name == "よう") and not word.has("light")
        for word in words[at + 1 : at + 2]
    )


def _tells_of_failure(before_negation: Sequence[Word]) -> bool:
    """What could not be done, or did not happen (返事が来ない), unlike what one chose not to do."""
    verbs = [word.name for word in before_negation if word.tag is Tag.VERB]
    return (
        any(word.name in _ABLE for word in before_negation[-3:])
        or any(verb.endswith(_POTENTIAL_ENDINGS) for verb in verbs[-1:])
        or (
            bool(verbs)
            and verbs[0] not in ("ある", "いる")
            and any(w.text == "が" for w in before_negation)
        )
    )
