"""English events. The parser hangs "was spacious" off *be*, so the adjective takes its place."""

from collections.abc import Iterator, Sequence

from yoten.language.english.words import english_tokens
from yoten.language.negation import negating_adverbs
from yoten.language.tokens import Event, Tag, Token
from yoten.language.trees import Node, children_of, parse

_SUBJECTS = frozenset({"nsubj", "nsubjpass"})
_ARGUMENTS = frozenset({*_SUBJECTS, "dobj", "dative", "attr", "oprd", "npadvmod"})
_CLAUSES = frozenset({"acomp", "advcl", "ccomp", "csubj", "csubjpass", "oprd", "xcomp"})
_MODIFIERS = frozenset({"amod", "acl", "relcl"})
_PREPOSITIONS = frozenset({"prep", "agent", "dative"})
_LINKING = frozenset({"appear", "become", "feel", "get", "look", "seem", "smell", "sound", "taste"})
_CONTENT = frozenset({Tag.WORD, Tag.NAME})


def english_events(texts: Sequence[str]) -> list[list[Event]]:
    sentences = [english_tokens(text) for text in texts]
    trees = parse([_words(*pair) for pair in zip(texts, sentences, strict=True)], "en")
    return [list(_Sentence(*pair).events()) for pair in zip(sentences, trees, strict=True)]


def _words(text: str, tokens: list[Token]) -> tuple[list[str], list[bool]]:
    words = [text[token.start : token.end].replace("- ", "") for token in tokens]
    return words, [text[token.end : token.end + 1] == " " for token in tokens]


class _Sentence:
    """Words are known by their index."""

    def __init__(self, tokens: list[Token], tree: list[Node]) -> None:
        self._tokens = tokens
        self._tree = tree
        self._children = children_of(tree)

    def events(self) -> Iterator[Event]:
        for word, node in enumerate(self._tree):
            if (predicate := self._predicate(word)) is None:
                continue
            if node.relation in _MODIFIERS and self._is_noun(node.head):
                for each in self._with_conjoined(predicate):
                    yield self._event(node.head, each)
            for child in self._children[word]:
                yield from self._linked(child, word, predicate)

    def _linked(self, child: int, governor: int, predicate: int) -> Iterator[Event]:
        relation = self._tree[child].relation
        if relation in _SUBJECTS and self._is_noun(child):
            yield from self._described(child, governor, predicate)
        elif relation in _ARGUMENTS and self._is_noun(child):
            yield self._event(child, predicate)
        elif relation in _PREPOSITIONS:
            for inner in self._having(child, "pobj", "pcomp"):
                if (
                    member := inner if self._is_noun(inner) else self._predicate(inner)
                ) is not None:
                    yield self._event(member, predicate)
        elif (other := self._predicate(child)) is not None and other != predicate:
            if relation == "conj":  # in reading order, as Japanese has 近くて便利
                yield self._event(predicate, other)
            elif relation in _CLAUSES:
                yield self._event(other, predicate)

    def _described(self, subject: int, governor: int, predicate: int) -> Iterator[Event]:
        """Share adjectives: "the bed and bath looked clean and new" says four things more."""
        yield self._event(subject, predicate)
        if self._tokens[governor].lemma in _LINKING or governor != predicate:
            for complement in self._having(governor, "acomp"):
                for adjective in self._with_conjoined(complement):
                    for noun in self._with_conjoined(subject):
                        if self._is_noun(noun) and self._predicate(adjective) is not None:
                            yield self._event(noun, adjective)

    def _predicate(self, word: int) -> int | None:
        """Return the verb or adjective that `word` is or, for a copula, that it introduces."""
        token, node = self._tokens[word], self._tree[word]
        if node.relation in ("aux", "auxpass", "prep") or not node.tag.startswith(("VB", "JJ")):
            return None
        if token.lemma == "be":
            if self._having(word, "expl"):
                return word
            complements = (w for w in self._having(word, "acomp", "attr") if not self._is_noun(w))
            return next((w for w in complements if self._predicate(w) == w), None)
        return word if token.tag in _CONTENT or token.lemma in ("have", "do") else None

    def _is_noun(self, word: int) -> bool:
        return self._tree[word].tag.startswith("NN") and self._tokens[word].tag in _CONTENT

    def _having(self, word: int, *relations: str) -> list[int]:
        return [child for child in self._children[word] if self._tree[child].relation in relations]

    def _with_conjoined(self, word: int) -> list[int]:
        """Return `word` and the nouns or adjectives listed after it."""
        listed = [word]
        for each in listed:
            kind = self._tree[each].tag[:2]
            listed += [
                other
                for other in self._having(each, "conj")
                if self._tree[other].tag[:2] == kind != "VB" and not self._having(other, *_SUBJECTS)
            ]
        return listed

    def _event(self, first: int, second: int) -> Event:
        dependent, head = self._tokens[first], self._tokens[second]
        # "had no problems"; but "no good rooms" does not call the rooms bad.
        denied = self._tree[second].relation not in _MODIFIERS and any(
            self._tokens[child].lemma == "no" for child in self._having(first, "det")
        )
        negated = self._is_negated(second) != denied
        return Event(dependent.lemma, head.lemma, negated, dependent.start, head.start)

    def _is_negated(self, word: int) -> bool:
        node = self._tree[word]
        if any(self._negates(child) for child in self._children[word]):
            return True
        if node.relation == "conj":  # "not clean or quiet", but not "not clean but quiet"
            between = {token.lemma for token in self._tokens[node.head : word]}
            shares = bool(between & {"or", "nor"}) and not self._having(word, *_SUBJECTS)
            return shares and self._is_negated(node.head)
        return node.relation in ("acomp", "attr") and self._is_negated(node.head)

    def _negates(self, word: int) -> bool:
        lemmas = [token.lemma for token in self._tokens[max(0, word - 1) : word + 2]]
        lemma = self._tokens[word].lemma
        if lemma in negating_adverbs("en"):
            return lemmas[-1] not in ("only", "just")
        if self._tree[word].relation == "advmod":  # "not very", "no longer"
            return any(self._tokens[c].lemma in ("no", "not") for c in self._children[word]) and (
                lemma not in ("only", "just")
            )
        return False
