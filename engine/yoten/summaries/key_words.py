"""What a sentence speaks of, in its own words."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from yoten.analysis.text import Text
from yoten.language.tokens import Tag, Token

_LONGEST = 3  # words
_JOINERS = ("", " ", "-")
_PREDICATES = (Tag.VERB, Tag.ADJECTIVE)
_WEAK = 0.5  # a noun says more than a verb, and one character alone means too many things


@dataclass(frozen=True)
class Phrase:
    text: str
    words: tuple[str, ...]  # in dictionary form, less the query's


def key_words(text: Text, sentence: int, asked: Collection[str]) -> tuple[Phrase, ...]:
    """Its runs of content words, the most telling first."""
    written = text.document_of(sentence).text
    spoken = set(text.analysis.spoken_words.names_in(text.numbers[sentence]))
    tokens = text.analysis.tokens.row(text.numbers[sentence])
    weights: dict[Phrase, float] = {}
    for run in _runs([token for token in tokens if token.lemma in spoken], written):
        own = [token for token in run if token.lemma not in asked]
        # At the start of a sentence, a capital says nothing.
        words = tuple(_spelt(token, written, token is tokens[0]) for token in own)
        whole = written[run[0].start : run[-1].end]
        phrase = Phrase(run[0].lemma if run[0].tag in _PREDICATES else whole, words)
        rarity = sum(text.index.rarities[text.words.index[token.lemma]] for token in own)
        if own:
            is_weak = run[0].tag == Tag.VERB or len(phrase.text) == 1
            weights[phrase] = rarity * (_WEAK if is_weak else 1)
    return tuple(sorted(weights, key=lambda phrase: -weights[phrase]))


def _runs(tokens: list[Token], written: str) -> Iterator[list[Token]]:
    run: list[Token] = []
    for token in tokens:
        if run and (len(run) == _LONGEST or not _are_joined(run[-1], token, written)):
            yield run
            run = []
        run.append(token)
    if run:
        yield run


def _are_joined(first: Token, second: Token, written: str) -> bool:
    has_predicate = first.tag in _PREDICATES or second.tag in _PREDICATES
    return written[first.end : second.start] in _JOINERS and not has_predicate


def _spelt(token: Token, written: str, is_first: bool) -> str:
    """Its dictionary form, with the capitals of a name."""
    spelt = written[token.start : token.end]
    has_own_capitals = spelt.casefold() == token.lemma and (spelt.isupper() or not is_first)
    return spelt if has_own_capitals else token.lemma
