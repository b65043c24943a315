"""Chinese events. The parser is weak, so the dictionary checks its word classes."""

from collections.abc import Iterator, Sequence
from itertools import starmap

from yoten.language.chinese.words import chinese_tokens
from yoten.language.negation import negating_adverbs
from yoten.language.tokens import CONTENT_TAGS, Event, Tag, Token
from yoten.language.trees import Node, parse
from yoten.language.wordlists import word_classes

_BEFORE_PREDICATE = frozenset({Tag.ADVERB, Tag.AUXILIARY})
_MODIFIERS = frozenset({"acl", "amod"})
_NOT_ARGUMENTS = frozenset({"advmod:rcomp", "aux:modal", "case", "cop", "mark", "neg", "punct"})
# The parser learnt from full-width punctuation, which normalising took away.
_FULL_WIDTH = str.maketrans(",:;!?()", "，：；！？（）")


def chinese_events(texts: Sequence[str]) -> list[list[Event]]:
    sentences = [chinese_tokens(text) for text in texts]
    words = [
        [text[token.start : token.end].translate(_FULL_WIDTH) for token in tokens]
        for text, tokens in zip(texts, sentences, strict=True)
    ]
    trees = parse([(row, [False] * len(row)) for row in words], "zh")
    return [list(_events(*pair)) for pair in zip(sentences, trees, strict=True)]


def _events(tokens: list[Token], tree: list[Node]) -> Iterator[Event]:
    classes = [_word_class(token, node) for token, node in zip(tokens, tree, strict=True)]

    def event(first: int, second: int) -> Event:
        dependent, head = tokens[first], tokens[second]
        negated = _is_negated(tokens, second)
        if head.lemma == "没有":
            head, negated = head._replace(lemma="有"), not negated
        return Event(dependent.lemma, head.lemma, negated, dependent.start, head.start)

    yield from starmap(event, _plain_descriptions(tokens))
    for word, node in enumerate(tree):
        if node.head == word or node.relation in _NOT_ARGUMENTS:
            continue
        pair = (classes[word], classes[node.head])
        if pair == (Tag.NOUN, Tag.VERB):
            yield event(word, node.head)
        elif pair == (Tag.VERB, Tag.VERB):
            yield (
                event(*sorted((word, node.head)))
                if node.relation == "conj"
                else event(word, node.head)
            )
        elif pair == (Tag.VERB, Tag.NOUN) and node.relation in _MODIFIERS:
            yield event(node.head, word)


def _plain_descriptions(tokens: list[Token]) -> Iterator[tuple[int, int]]:
    """Find 房间很干净 by its pattern, since the parser misses many among short clauses."""
    for adjective, token in enumerate(tokens):
        following = tokens[adjective + 1 : adjective + 2]
        if token.tag is Tag.ADJECTIVE and all(t.tag is Tag.PUNCTUATION for t in following):
            noun = adjective - 1
            while noun >= 0 and tokens[noun].tag in _BEFORE_PREDICATE:
                noun -= 1
            if noun >= 0 and tokens[noun].tag in (Tag.NOUN, Tag.NAME):
                yield noun, adjective


def _word_class(token: Token, node: Node) -> Tag | None:
    """Return NOUN, VERB for any predicate, or None."""
    if token.tag not in CONTENT_TAGS or token.lemma == "是":
        return None
    if token.lemma in word_classes("zh-classes") and token.tag is not Tag.VERB:
        return Tag.NOUN if token.tag is Tag.NOUN else Tag.VERB
    if node.tag in ("NN", "NR", "NT") or token.tag is Tag.NAME:
        return Tag.NOUN
    if node.tag == "JJ" and token.tag is Tag.NOUN:
        return Tag.NOUN
    return Tag.VERB if node.tag in ("VV", "VA", "VE", "JJ") else None


def _is_negated(tokens: list[Token], predicate: int) -> bool:
    """Count the negators among the adverbs and modals just before the predicate."""
    negated = False
    for token in reversed(tokens[:predicate]):
        if token.lemma in negating_adverbs("zh"):
            negated = not negated
        elif token.tag not in _BEFORE_PREDICATE and token.lemma not in ("那么", "这么", "算"):
            break
    return negated
