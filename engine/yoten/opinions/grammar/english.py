"""English clauses. With no parser, a noun is known by the words around it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from yoten.language.tokens import Tag
from yoten.opinions.grammar.leading import concede_before_turns, leading_clause
from yoten.opinions.judging import Clause
from yoten.opinions.words import MAYBE_NOUN_TAGS, Word, WordReader, roles_in

_STOPS = frozenset(";:()!?.—–")
_OPENERS = frozenset({"contrast", "concession", "break"})


def english_clauses(words: list[Word], reader: WordReader) -> list[Clause]:
    clauses = []
    for part in _split(words):
        own = _without_comparison(part)
        things = list(_things(part, reader))
        heads = _heads(own, [thing for thing in things if thing in own])
        clauses.append(leading_clause(part, own, things, heads, fails=_fails(part)))
    return concede_before_turns(clauses)


def _without_comparison(words: list[Word]) -> list[Word]:
    """In "better than my old phone", nothing is said of the old phone."""
    for at, (before, word) in enumerate(pairwise(words), 1):
        if word.text == "than" and before.text != "more":  # but "more than enough"
            return words[:at]
    return words


def _fails(words: Sequence[Word]) -> bool:
    """A thing "does not pair", and I "could not log in". What I "did not order" was my choice."""
    for at, word in enumerate(words[:-1]):
        after = words[at + 1]
        if word.name in ("nobody", "no one"):
            return True
        if word.name == "stop" and word.text != "stop" and after.text.endswith("ing"):
            return not any(each.has("personal") for each in words[:at])
        if word.name in ("not", "never"):
            before = words[max(at - 3, 0) : at]
            is_advice = at == 1 and words[0].text == "do"
            is_chosen = is_advice or any(each.text in ("i", "we", "you") for each in before)
            is_state = any(each.name == "be" for each in (*before[-1:], after))
            # "Was not collected" tells of a failure, and "was not a shop" does not.
            is_action = bool(at) and (after.text.endswith("ed") or not is_state)
            if any(each.has("contrast") for each in before[-1:]):
                return False
            return is_action and (any(each.has("able") for each in before) or not is_chosen)
    return False


def _split(words: list[Word]) -> Iterator[list[Word]]:
    part: list[Word] = []
    for at, word in enumerate(words):
        joins = word.text == "," or word.has("link")
        stops = word.text[0] in _STOPS or ("-" in word.text and word.tag is Tag.PUNCTUATION)
        if len(part) > 1 and (
            stops or (_is_whole(part, words[at + 1 : at + 4]) if joins else _opens(part, words, at))
        ):
            yield part
            part = []
        if part or not (joins or stops):
            part.append(word)
    if part:
        yield part


def _opens(part: Sequence[Word], words: Sequence[Word], at: int) -> bool:
    """Whether a new clause begins at `at`, with no comma or "and" before it."""
    word = words[at]
    if not _OPENERS.isdisjoint(word.sense.roles):
        return not _is_degree(words, at)
    if word.text in ("if", "unless"):  # "it crashes if you turn it" says that it crashes
        return any(each.judges for each in part) and not any(w.text == "would" for w in part)
    if part[0].has("condition") and len(part) > 3:  # "if you like noise the bar is great"
        return _is_subject_and_verb(words[at : at + 3]) and not part[-1].has("determiner")
    if part[-1].judges and word.sense.family and "copula" in roles_in(words[at + 1 : at + 2]):
        return "copula" in roles_in(part)  # "the bed was fine staff were rude"
    # "Great location friendly staff" and "nice rooms with a poor view" each hold two opinions.
    if word.text == "with" or (word.judges and part[-1].sense.family):
        following = words[at : at + (5 if word.text == "with" else 2)]
        return _is_opinion(part) and _is_opinion(following)
    return False


def _is_subject_and_verb(words: Sequence[Word]) -> bool:
    return words[0].text in ("the", "this", "it") and any(w.name == "be" for w in words[1:])


def _is_opinion(words: Sequence[Word]) -> bool:
    return any(word.judges for word in words) and any(
        word.sense.family and not word.judges for word in words
    )


def _is_degree(words: Sequence[Word], at: int) -> bool:
    """Whether it is the "so" of "so slow", which opens no clause."""
    starts = (word.tag is Tag.PRONOUN or word.has("determiner") for word in words[at + 1 : at + 2])
    return words[at].text == "so" and not any(starts)


def _is_whole(part: Sequence[Word], following: Sequence[Word]) -> bool:
    """Whether a comma or "and" ends a clause here, or only goes on with a list."""
    part = part[-12:]
    has_verb = any(word.has("copula") or word.text.endswith("ed") for word in part)
    if _is_opinion(part) and _is_opinion(following) and part[-1].sense.family:
        return True
    if part[-1].judges and any(word.has("concession") for word in part[:1]):
        return True  # although clean, it was small
    if part[-1].judges:  # "a clean and quiet room" goes on
        attributive = any(word.has("determiner") for word in part[-3:-1]) and not any(
            word.sense.family for word in part[-3:]
        )
        return not attributive and (has_verb or any(word.sense.family for word in part))
    if not any(word.judges for word in part):
        return has_verb
    # "loved the pool and the spa" goes on
    return (
        not following
        or any(
            word.judges or word.has("copula") or word.tag in (Tag.PRONOUN, Tag.AUXILIARY)
            for word in following
        )
        or not any(word.sense.family for word in following)
    )


def _things(words: Sequence[Word], reader: WordReader) -> Iterator[Word]:
    # A fragment, such as "Hinge too stiff", opens with its noun.
    in_phrase = any(word.judges or word.has("copula") for word in words[1:4])
    for at, word in enumerate(words):
        is_thing = bool(word.sense.family) or (
            word.tag in MAYBE_NOUN_TAGS
            and reader.may_be_subject(word)
            and not word.text.endswith("ed")
            and (in_phrase or any(each.has("copula") for each in words[at + 1 : at + 2]))
            and not _is_verb(words, at)
        )
        if is_thing:
            yield word
        in_phrase = is_thing or word.has("determiner") or word.judges


def _is_verb(words: Sequence[Word], at: int) -> bool:
    """A noun is not followed by "the" or "us"."""
    return any(w.has("determiner") or w.text in ("us", "me", "it") for w in words[at + 1 : at + 2])


def _heads(words: list[Word], things: list[Word]) -> list[Word]:
    """The nouns before the verb; or else those that an opinion word stands next to."""
    verb = next((word for word in words if word.has("copula")), None)
    if verb and (before := [thing for thing in things if thing.end <= verb.start]):
        return before
    beside = {
        word
        for at, judging in enumerate(words)
        if judging.judges
        for word in words[max(at - 2, 0) : at + 4]
    }
    return [thing for thing in things if thing in beside or thing.sense.family]
