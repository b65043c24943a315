"""English clauses. With no parser, a noun is known by the words around it."""

from collections.abc import Iterator, Sequence

from yoten.language.tokens import Tag
from yoten.opinions.grammar.leading import concede_before_turns, leading_clause
from yoten.opinions.judging import Clause
from yoten.opinions.words import Word, WordReader

_NEGATION_REACH = 5
_STOPS = frozenset(";:()!?.—–")
_OPENERS = frozenset({"contrast", "concession", "break"})


def english_clauses(words: list[Word], reader: WordReader) -> list[Clause]:
    clauses = []
    for part in _split(words):
        things = list(_things(part, reader))
        heads = _heads(part, things)
        clauses.append(leading_clause(part, things, heads, _NEGATION_REACH, fails=_fails(part)))
    return concede_before_turns(clauses)


def _fails(words: Sequence[Word]) -> bool:
    """A thing "does not pair", and I "could not log in". What I "did not order" was my choice."""
    for at, word in enumerate(words[:-1]):
        if word.name in ("not", "never"):
            before = words[max(at - 3, 0) : at]
            is_chosen = any(each.text in ("i", "we", "you") for each in before)
            neighbours = (*before[-1:], words[at + 1])
            is_action = not any(each.name == "be" or each.has("contrast") for each in neighbours)
            return is_action and (any(each.has("able") for each in before) or not is_chosen)
    return False


def _split(words: list[Word]) -> Iterator[list[Word]]:
    part: list[Word] = []
    for at, word in enumerate(words):
        opens = not _OPENERS.isdisjoint(word.sense.roles) and not _is_degree(words, at)
        joins = word.text == "," or word.has("link")
        stops = word.text[0] in _STOPS or (word.tag is Tag.PUNCTUATION and "-" in word.text)
        if len(part) > 1 and (
            opens or stops or (joins and _is_whole(part, words[at + 1 : at + 4]))
        ):
            yield part
            part = []
        if part or not (joins or stops):
            part.append(word)
    if part:
        yield part


def _is_degree(words: Sequence[Word], at: int) -> bool:
    """Whether it is the "so" of "so slow", which opens no clause."""
    starts = (word.tag is Tag.PRONOUN or word.has("determiner") for word in words[at + 1 : at + 2])
    return words[at].text == "so" and not any(starts)


def _is_whole(part: Sequence[Word], following: Sequence[Word]) -> bool:
    """Whether a comma or "and" ends a clause here, or only goes on with a list."""
    part = part[-12:]
    has_verb = any(word.has("copula") or word.text.endswith("ed") for word in part)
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
            word.tag in (Tag.WORD, Tag.NAME, Tag.NOUN)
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
