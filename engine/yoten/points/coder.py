"""Applying a code's rule to the statements of one language."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import cast

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Mask, Numbers
from yoten.analysis.features import Features
from yoten.analysis.opinions import Opinions
from yoten.analysis.tokens import Tokens
from yoten.language.normalise import fold
from yoten.opinions.corrections import spellings
from yoten.opinions.statement import SIGNS, Tone
from yoten.points.codes import Code
from yoten.points.cutting import statements_of
from yoten.points.rules import Combination, Rule, Term, parse_rule


class Coder:
    """Every mask is over statements. `theme` marks those of the point with a name."""

    def __init__(self, opinions: Opinions, theme: Callable[[str], Mask]) -> None:
        self._opinions, self._theme = opinions, theme
        self._sentences = opinions.statements.sentences

    def matches(self, code: Code) -> Mask:
        """A document meets the rule if, and only if, one of these statements is in it."""
        units = self._opinions.documents if code.unit == "document" else self._sentences
        return self._match(parse_rule(code.rule), units)

    def _match(self, rule: Rule, units: NDArray[np.int64], among: Mask | None = None) -> Mask:
        """`among` are the statements with the polarity or theme that the words must have."""
        if isinstance(rule, Term):
            return self._term(rule, among)
        if rule.operator == "or":
            either: Mask = np.any([self._match(each, units, among) for each in rule.operands], 0)
            return either
        if rule.operator == "not":
            return ~np.isin(units, units[self._match(rule.operands[0], units)])
        return self._match_all(rule, units, among)

    def _match_all(self, rule: Combination, units: NDArray[np.int64], among: Mask | None) -> Mask:
        # In `朝食 AND polarity:negative`, it is breakfast that the complaint must be about.
        for qualifier in filter(_qualifies, rule.operands):
            among = self._match(qualifier, units, among)
        operands = [each for each in rule.operands if not _qualifies(each)]
        wanted = [self._match(each, units, among) for each in operands if not _negates(each)]
        wanted = wanted or [~self._mask([]) if among is None else among]
        found: Mask = np.any(wanted, 0)
        for mask in (*wanted, *(self._match(each, units) for each in operands if _negates(each))):
            found &= np.isin(units, units[mask])
        return found

    def _term(self, term: Term, among: Mask | None) -> Mask:
        opinions = self._opinions
        found: Mask
        if term.kind == "polarity":
            found = opinions.statements.signs == SIGNS[cast(Tone, term.text)]
        elif term.kind == "theme":
            found = self._theme(term.text)
        elif among is not None and (about := opinions.about([term.text])):
            found = self._mask(about)
        else:
            found = np.zeros(len(opinions.statements), np.bool_)
            found[opinions.statements.mentions.holding(spellings(term.text, opinions.lexicon))] = (
                True
            )
            found[self._writing(term.text)] = True
        return found if among is None else found & among

    def _writing(self, phrase: str) -> Numbers:
        """Find a phrase as whole words, in any inflection: 3階 is not in 13階, nor 私 in 私立."""
        text = self._opinions.text
        typed = text.analysis.read(phrase, text.language)
        keys = {self._key(each.every_name) for each in (typed.spellings, typed.lemmas)} - {""}
        lasts = np.concatenate([np.empty(0, np.int64), *map(self._ends_of, keys)])
        owners = self._owners[lasts]
        # A word such as "and" lies between statements, and stands for its sentence's first.
        firsts = self._opinions.statements.firsts[self._token_sentences[lasts]]
        statements: Numbers = np.where(owners >= 0, owners, firsts)
        return statements

    def _ends_of(self, key: str) -> Numbers:
        """Return the last token of each run that spells `key`, however that is cut into words."""
        sentences = np.append(self._token_sentences, -1)
        reached: dict[int, list[Numbers]] = defaultdict(list)  # the last tokens, by characters used
        for start in range(len(key)):
            if start and start not in reached:
                continue
            lasts = np.concatenate([np.empty(0, np.int64), *reached[start]])
            going_on = lasts[sentences[lasts] == sentences[lasts + 1]] + 1
            places = np.unique(going_on) if start else np.arange(len(self._tokens))
            for end in range(start + 1, len(key) + 1):
                for features, numbers in self._forms:
                    if ids := numbers.get(key[start:end]):
                        reached[end].append(places[np.isin(features.ids[places], ids)])
        return np.concatenate([np.empty(0, np.int64), *reached[len(key)]])

    def _key(self, words: list[str]) -> str:
        lexicon = self._opinions.lexicon
        return "".join(fold(word, lexicon.language) + lexicon.space for word in words)

    @cached_property
    def _tokens(self) -> Tokens:
        text = self._opinions.text
        return text.analysis.tokens.take(text.numbers)

    @cached_property
    def _token_sentences(self) -> NDArray[np.int64]:
        return self._tokens.spread(np.arange(len(self._opinions.text)))

    @cached_property
    def _owners(self) -> NDArray[np.int64]:
        return statements_of(self._tokens, self._opinions.statements)

    @cached_property
    def _forms(self) -> list[tuple[Features, dict[str, list[int]]]]:
        """The tokens as written and in dictionary form, with the ids of each key."""
        forms = []
        for features in (self._tokens.spellings, self._tokens.lemmas):
            numbers = defaultdict(list)
            for number, name in enumerate(features.names):
                numbers[self._key([name])].append(number)
            forms.append((features, dict(numbers)))
        return forms

    def _mask(self, statements: list[int]) -> Mask:
        mask = np.zeros(len(self._sentences), np.bool_)
        mask[statements] = True
        return mask


def _qualifies(rule: Rule) -> bool:
    """Whether it speaks only of polarities and themes."""
    if isinstance(rule, Term):
        return rule.kind != "word"
    return rule.operator != "not" and all(map(_qualifies, rule.operands))


def _negates(rule: Rule) -> bool:
    return isinstance(rule, Combination) and rule.operator == "not"
