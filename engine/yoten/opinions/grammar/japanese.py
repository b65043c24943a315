"""Japanese clauses: where they end, what they are about, and how they bear on each other."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from yoten.language.tokens import Tag
from yoten.opinions.grammar.japanese_verdicts import PREDICATES, hints, is_wish, judgements
from yoten.opinions.judging import HINT, Clause, wished
from yoten.opinions.lexicon import NO_SENSE, WEAK
from yoten.opinions.qualities import EXCESS, GENERAL
from yoten.opinions.words import NOUN_TAGS, Word, WordReader, roles_in

_IN_NOUN_PHRASE = NOUN_TAGS | {Tag.AFFIX, Tag.NUMBER, Tag.PUNCTUATION}
_STOPS = frozenset("、,;。!?…→")
_TOPIC_MARKS = frozenset({"は", "も", "って"})
_PLACE_MARKS = frozenset({"で", "から", "まで", "へ", "より"})
_GOAL_MARKS = frozenset({"に", "まで", "へ"})
# Far, few, small, old and dark can be just what was wanted. Dirty and rude cannot.
_DESCRIPTIVE = frozenset({"location", "amount", "size", "upkeep", "looks", "crowding", EXCESS})
# Being late, cold or laden may be the writer's own plight.
_PLIGHTS = frozenset({"speed", "hours", "temperature", "weight", "size", "comfort"})
_LAST_WORD_WEIGHT = 1.6  # the verdict comes last


def japanese_clauses(words: list[Word], reader: WordReader) -> list[Clause]:
    clauses: list[Clause] = []
    for part, conceded in _split(words):
        roles = roles_in(part)
        things = [word for at, word in enumerate(part) if _is_thing(part, at, reader)]
        heads, new_topic = _heads(part, things)
        said = list(judgements(part))
        wishes = ("wish" in roles or "hope" in roles) and is_wish(part)
        clauses.append(
            Clause(
                part,
                things,
                heads,
                wished(said) if wishes else said,
                new_topic=new_topic,
                turns=part[0].has("contrast") or bool(clauses and clauses[-1].conceded),
                conceded=conceded,
                hints=hints(part, roles) + HINT * (words[0].has("contrast") and not conceded),
                last_word_weight=_LAST_WORD_WEIGHT,
            )
        )
        if conceded and "expected" in roles:  # 狭いかと心配でしたが
            clauses[-1].withdraw()
    for at, (clause, following) in enumerate(pairwise(clauses)):
        if _is_reason_for_praise(clause, following) or _is_plight(clause, clauses[at + 1 : at + 3]):
            clause.withdraw()
        elif _is_result_of_praise(following, clause):
            following.withdraw()
    return clauses


def _is_reason_for_praise(clause: Clause, following: Clause) -> bool:
    """In 人が少なく、ゆっくりできた no "but" divides the two, so the first is no complaint."""
    if not clause.verdict()[0] < 0 < following.verdict()[0]:
        return False
    turns = following.turns and not any(word.has("upside") for word in following.words)
    moves_on = following.new_topic and any(head.sense.family for head in following.heads)
    if turns or moves_on or is_wish(clause.words):
        return False
    is_bare = not following.things and "overall" not in roles_in(following.words)
    if is_bare and following.verdict()[1] == (GENERAL,):  # 〜ので、よかった
        return True
    return _DESCRIPTIVE.issuperset(each.quality for each in clause.judgements if each.score < -WEAK)


def _is_result_of_praise(clause: Clause, before: Clause) -> bool:
    """In 美味しくて、少し食べ過ぎてしまった the second only hints, and goes on from the first."""
    goes_on = not (clause.turns or clause.judgements or clause.heads)
    return goes_on and clause.hints > 0 and before.verdict()[0] > 0


def _is_plight(clause: Clause, following: Sequence[Clause]) -> bool:
    """In 遅れて着いたが、快く迎えてくれた the first is what the kindness met, and no complaint."""
    score, qualities = clause.verdict()
    if score >= 0 or not _PLIGHTS.issuperset(qualities) or is_wish(clause.words):
        return False
    blames = any(head.sense.family and not head.has("visit") for head in clause.heads)
    return not blames and any(
        "favour" in roles_in(each.words) or "manner" in each.verdict()[1]
        for each in following
        if each.verdict()[0] > 0
    )


def _split(words: list[Word]) -> Iterator[tuple[list[Word], bool]]:
    """Yield each clause, and whether it ends in "but"."""
    first = 0
    for at in range(1, len(words) - 1):
        word = words[at]
        if word.tag in NOUN_TAGS and word.sense is NO_SENSE and word.text != "ため":
            continue  # as most words are, and none of them ends a clause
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
        return before.tag in PREDICATES and before.text[-1] in "いたするだうくぬん"
    if word.text == "のに":  # but not 行くのに便利
        return after.text in _STOPS or (before.tag is Tag.AUXILIARY and after.text != "は")
    return word.has("concession") and before.tag in PREDICATES


def _ends_clause(words: Sequence[Word], at: int) -> bool:
    before, word, after = words[at - 1 : at + 2]
    if word.has("wish") or word.has("hope"):
        return False
    if word.text in ("し", "から", "ため") and word.tag is not Tag.VERB:
        return before.tag in PREDICATES and after.tag is not Tag.PARTICLE
    if word.text == "で" and before.text == "の":
        return after.tag is not Tag.PARTICLE
    if after.text in _STOPS:
        return word.tag in PREDICATES or word.text in ("て", "で") or word.judges
    if word.text in ("て", "で") and before.judges and before.tag is not Tag.VERB:
        return after.tag in (*NOUN_TAGS, Tag.ADVERB, Tag.AFFIX) or after.sense.cue is not None
    # 部屋は広く風呂は狭い
    return (
        bool(after.sense.family)
        and (word.text == "て" or (word.tag is Tag.ADJECTIVE and word.text.endswith("く")))
        and any(mark.text in _TOPIC_MARKS for mark in words[at + 2 : at + 4])
    )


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
        is_stem = words[after + 1 : after + 2] and words[after + 1].text == "さ"
        if not (word.tag in _IN_NOUN_PHRASE or is_stem or word.has("owner")):
            return word.text if word.tag is Tag.PARTICLE else ""
    return ""
