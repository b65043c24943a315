"""Japanese events: pairs of linked phrases. GiNZA or the particles only supply the links."""

import threading
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Any

from yoten.language.japanese.particles import can_depend, guess_heads
from yoten.language.japanese.phrases import Phrase, phrases_of
from yoten.language.tokens import Event
from yoten.language.trees import parse

_SUDACHI_CHARACTERS = 2_000  # it refuses 49,149 bytes, or 65,535 once it has normalised them

_threads = threading.local()


def japanese_events(texts: Sequence[str], fast: bool) -> list[list[Event]]:
    sentences = [phrases_of(text) for text in texts]
    heads = map(guess_heads, sentences) if fast else _parsed_heads(texts, sentences)
    return [list(_events(*sentence)) for sentence in zip(sentences, heads, strict=True)]


def _events(phrases: list[Phrase], heads: list[int | None]) -> Iterator[Event]:
    links = [(p, phrases[head]) for p, head in zip(phrases, heads, strict=True) if head is not None]
    for dependent, head in links:
        head.govern(dependent)
    for dependent, head in links:
        if head.is_predicate and (dependent.is_noun or dependent.is_predicate):
            yield _event(dependent, head)
        elif head.is_noun and dependent.is_predicate and dependent.is_attributive:
            yield _event(head, dependent)


def _event(first: Phrase, second: Phrase) -> Event:
    return Event(first.lemma, second.lemma, second.is_negated, first.core.start, second.core.start)


def _parsed_heads(texts: Sequence[str], sentences: list[list[Phrase]]) -> list[list[int | None]]:
    """The guesses stand where there is no choice, and where the parser's link is impossible."""
    heads = [guess_heads(phrases) for phrases in sentences]
    doubtful = [
        number
        for number, phrases in enumerate(sentences)
        if len(phrases) > 2 and any(p.may_be_predicate for p in phrases)
    ]
    if not doubtful:
        return heads
    words = [_sudachi_words(texts[number]) for number in doubtful]
    trees = parse([([word for _, word in row], [False] * len(row)) for row in words], "ja")
    for number, row, tree in zip(doubtful, words, trees, strict=True):
        phrases = sentences[number]
        starts = [phrase.start for phrase in phrases]
        owners = [bisect_right(starts, at + len(word) - 1) - 1 for at, word in row]
        for owner, node in zip(owners, tree, strict=True):
            head = owners[node.head]
            is_link = head > owner >= 0 and node.relation != "punct"
            if is_link and can_depend(phrases[owner], phrases[head]):
                heads[number][owner] = head
    return heads


def _sudachi_words(text: str) -> list[tuple[int, str]]:
    """Split as GiNZA's training text was. Its parser reads nothing but the spellings."""
    return [
        (first + morpheme.begin(), word)
        for first in range(0, len(text), _SUDACHI_CHARACTERS)
        for morpheme in _sudachi().tokenize(text[first : first + _SUDACHI_CHARACTERS])
        if (word := morpheme.surface()).strip()
    ]


def _sudachi() -> Any:
    if not hasattr(_threads, "sudachi"):
        from sudachipy import Dictionary, SplitMode

        # An installer's dictionary has no fields to ask for.
        _threads.sudachi = Dictionary().create(SplitMode.C, fields=set())
    return _threads.sudachi
