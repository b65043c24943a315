"""Japanese clauses. Negation and wishes follow the word they change, and the verdict is last."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from yoten.language.tokens import Tag
from yoten.opinions.judging import HINT, Clause, aspect_before, judge, measured_next, wished
from yoten.opinions.lexicon import WEAK, Judgement
from yoten.opinions.qualities import EXCESS, GENERAL
from yoten.opinions.words import NOUN_TAGS, Word, WordReader

_PREDICATES = frozenset({Tag.VERB, Tag.ADJECTIVE, Tag.AUXILIARY})
_CONTENT = frozenset({*NOUN_TAGS, Tag.VERB, Tag.ADJECTIVE, Tag.NUMBER})
_STOPS = frozenset("、,;。!?…→")
_TOPIC_MARKS = frozenset({"は", "も", "って"})
_PLACE_MARKS = frozenset({"で", "から", "まで", "へ", "より"})
_GOAL_MARKS = frozenset({"に", "まで", "へ"})
_ABLE = frozenset({"られる", "れる", "できる", "出来る", "もらえる", "くれる", "いただける"})
_POTENTIAL_ENDINGS = ("える", "ける", "せる", "てる", "める", "れる")
# Far, few, small, old and dark can be just what was wanted. Dirty and rude cannot.
_DESCRIPTIVE = frozenset({"location", "amount", "size", "upkeep", "looks", "crowding", EXCESS})
_LAST_WORD_WEIGHT = 1.6


def japanese_clauses(words: list[Word], reader: WordReader) -> list[Clause]:
    clauses: list[Clause] = []
    for part, conceded in _split(words):
        things = [word for at, word in enumerate(part) if _is_thing(part, at, reader)]
        heads, new_topic = _heads(part, things)
        judgements = list(_judgements(part))
        clauses.append(
            Clause(
                part,
                things,
                heads,
                wished(judgements) if _is_wish(part) else judgements,
                new_topic=new_topic,
                turns=part[0].has("contrast") or bool(clauses and clauses[-1].conceded),
                conceded=conceded,
                hints=_hints(part) + HINT * (words[0].has("contrast") and not conceded),
                last_word_weight=_LAST_WORD_WEIGHT,
            )
        )
        if conceded and any(word.has("expected") for word in part):  # 狭いかと心配でしたが
            clauses[-1].withdraw()
    for clause, following in pairwise(clauses):
        if _is_reason_for_praise(clause, following):
            clause.withdraw()
    return clauses


def _is_reason_for_praise(clause: Clause, following: Clause) -> bool:
    """In 人が少なく、ゆっくりできた no "but" divides the two, so the first is no complaint."""
    turns = following.turns and not any(word.has("upside") for word in following.words)
    moves_on = following.new_topic and any(head.sense.family for head in following.heads)
    if turns or moves_on or _is_wish(clause.words):
        return False
    plain = (each.quality for each in clause.judgements if each.score < -WEAK)
    return _DESCRIPTIVE.issuperset(plain) and clause.verdict()[0] < 0 < following.verdict()[0]


def _split(words: list[Word]) -> Iterator[tuple[list[Word], bool]]:
    """Yield each clause, and whether it ends in "but"."""
    first = 0
    for at in range(1, len(words) - 1):
        conceded = _concedes(words, at)
        if at > first and (conceded or _ends_clause(words, at)):
            yield words[first : at + 1], conceded
            first = at + 1
        if at == first and words[at].tag is Tag.PUNCTUATION:
            first += 1
    if rest := words[first:]:
        yield rest, rest[-1].has("concession")


def _concedes(words: Sequence[Word], at: int) -> bool:
    before, word, after = words[at - 1 : at + 2]
    if word.text == "が":
        return before.tag in _PREDICATES and before.text[-1] in "いたするだうくぬん"
    if word.text == "のに":  # but not 行くのに便利
        return after.text in _STOPS or (before.tag is Tag.AUXILIARY and after.text != "は")
    return word.has("concession") and before.tag in _PREDICATES


def _ends_clause(words: Sequence[Word], at: int) -> bool:
    before, word, after = words[at - 1 : at + 2]
    if word.has("wish") or word.has("hope"):
        return False
    if word.text in ("し", "から", "ため") and word.tag is not Tag.VERB:
        return before.tag in _PREDICATES and after.tag is not Tag.PARTICLE
    if word.text == "で" and before.text == "の":
        return after.tag is not Tag.PARTICLE
    if after.text in _STOPS:
        return word.tag in _PREDICATES or word.text in ("て", "で") or word.judges
    if word.text in ("て", "で") and before.judges and before.tag is not Tag.VERB:
        return after.tag in (*NOUN_TAGS, Tag.ADVERB, Tag.AFFIX) or after.sense.cue is not None
    # 部屋は広く風呂は狭い
    marks = (mark.text for mark in words[at + 2 : at + 4])
    continues = word.text == "て" or (word.tag is Tag.ADJECTIVE and word.text.endswith("く"))
    return continues and bool(after.sense.family) and not _TOPIC_MARKS.isdisjoint(marks)


def _is_thing(words: Sequence[Word], at: int, reader: WordReader) -> bool:
    word = words[at]
    if word.sense.family:
        return True
    if word.tag not in NOUN_TAGS or not reader.may_be_subject(word):
        return False
    counts = any(before.tag is Tag.NUMBER for before in words[max(at - 2, 0) : at])  # 8時台
    acts = any(after.name in ("する", "できる") for after in words[at + 1 : at + 2])
    return not (counts or acts)


def _heads(words: list[Word], things: list[Word]) -> tuple[list[Word], bool]:
    """Return the nouns marked as subjects, with their owners, and whether one is a new topic."""
    marked, described, objects = [], [], []
    new_topic = False
    for at, word in enumerate(words):
        if word in things:
            mark = _mark_after(words, at)
            if mark in _TOPIC_MARKS or mark == "が":
                marked.append(word)
                new_topic |= mark != "が"
            elif (
                any(each.judges for each in words[max(at - 3, 0) : at]) and mark not in _GOAL_MARKS
            ):
                described.append(word)
            elif word.sense.family and mark not in _PLACE_MARKS:
                objects.append(word)
    return marked or described or objects, new_topic


def _mark_after(words: Sequence[Word], at: int) -> str:
    """Return the particle that ends the noun phrase at `at`: は for each noun of 朝食の種類は."""
    for after in range(at + 1, min(at + 12, len(words))):
        word = words[after]
        if word.text in ("に", "で") and words[after + 1 : after + 2]:
            following = words[after + 1].text
            if following in ("は", "も", "つい", "関し") and word.text == "に":
                return "は"
        is_noun = word.tag in (*NOUN_TAGS, Tag.AFFIX, Tag.NUMBER, Tag.PUNCTUATION)
        is_stem = words[after + 1 : after + 2] and words[after + 1].text == "さ"
        if not (is_noun or is_stem or word.has("owner")):
            return word.text if word.tag is Tag.PARTICLE else ""
    return ""


def _judgements(words: list[Word]) -> Iterator[Judgement]:
    at, judged = 0, False
    while at < len(words):
        word = words[at]
        end = at + 1
        if _judges_here(words, at):
            end = _tail_end(words, at)
            tail = words[at:end]
            negated = sum(each.has("negation") for each in tail) % 2 == 1
            hedged = any(each.has("hedge") for each in words[max(at - 1, 0) : at])
            excess = hedged or any(each.has("excess") for each in tail)
            aspect = aspect_before(words, at)
            if word.has("existence") and aspect not in words[max(at - 4, 0) : at]:
                aspect = None  # it is something nearer that exists
            said = judge(word, aspect, negated=negated, excess=excess)
            if said and said.score < 0 and not negated and _is_supposed(words[at + 1 : at + 3]):
                said = None
            # In 壊れているものが多い, 多い only says how often.
            if said and not (judged and word.sense.direction > 0 and not aspect and said.score > 0):
                judged = True
                yield said
        elif word.has("excess") and at and words[at - 1].tag is Tag.ADJECTIVE:
            yield Judgement(GENERAL, -1.0)
        at = end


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
        return before[-1].tag in NOUN_TAGS or before[-1].text == "さ"
    return word.judges and not (word.tag is Tag.NOUN and measured_next(words, at))


def _tail_end(words: Sequence[Word], at: int) -> int:
    """Return the end of the words that may negate the one at `at`: 清潔[とは言えない]."""
    cue = words[at].sense.cue
    praises = cue is not None and cue.score > 0
    negated = False
    for end in range(at + 1, len(words)):
        word = words[end]
        if word.text == "て" and words[end - 1].has("excess"):  # 多すぎて終わらない
            return end
        if word.has("negation") or word.has("excess") or word.has("light"):
            negated |= word.has("negation")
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


def _passes_negation(word: Word, following: Sequence[Word], after_praise: bool) -> bool:
    """Whether negating `word` negates the opinion before it."""
    blames = word.sense.cue is not None and word.sense.cue.score < 0
    if not any(each.has("negation") for each in following):
        return after_praise and word.tag is Tag.VERB and not word.judges
    if word.tag in NOUN_TAGS:  # 美味しい料理ではない, 綺麗に掃除されていない, 品切れの料理がない
        joiners = ("だ", "で", "する") if after_praise else ("だ", "で", "が", "は", "も")
        return not word.judges and following[0].name in joiners
    return word.tag is Tag.VERB and blames != after_praise  # ゆっくり眠れない, 騒音も気にならない


def _is_wish(words: Sequence[Word]) -> bool:
    # また also opens a sentence as "moreover".
    urges = any(word.has("urging") for word in words[words[0].text == "また" :])
    for at, word in enumerate(words):
        if (
            urges and word.tag is not Tag.NOUN
        ):  # ぜひ泊まってほしい is praise, and ぜひ改善を is not
            continue
        if word.has("wish") and not _is_granted(words[at + 1 : at + 4]):
            return True
        if word.has("hope") and at and words[at - 1].tag in _PREDICATES:
            hoped = [each for each in words[at + 1 : at + 5] if each.tag in _CONTENT]
            if hoped and hoped[0].has("hoped"):
                return True
    return False


def _is_granted(following: Sequence[Word]) -> bool:
    """改善された, 欲しいとお願いした, 休みたかったので and 飲みたかった酒 ask for nothing."""
    if following and following[0].text == "た":
        following = following[1:]
        if "".join(word.text for word in following).startswith(("ので", "から", "ため")):
            return True
        if following and following[0].tag in NOUN_TAGS and not following[0].has("light"):
            return True
    return "".join(word.text for word in following).startswith(
        ("された", "されて", "されまし", "とお願い", "と頼", "と伝え")
    )


def _hints(words: Sequence[Word]) -> float:
    hints = HINT * len({word.name for word in words if word.has("hedge")})
    hints += HINT * any(word.has("hint") for word in words)
    for at, word in enumerate(words):
        if word.has("negation") and word.tag is Tag.AUXILIARY and not _describes_noun(words, at):
            if any(each.text in ("で", "に", "ば") for each in words[at + 1 : at + 2]):
                continue  # 濡れないで and 濡れずに only say how
            return hints + (WEAK if _tells_of_failure(words[max(at - 5, 0) : at]) else HINT)
    return hints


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
