"""Codes: a name for the documents that meet a rule, with the user's exceptions."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self, cast

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.opinions import Opinions
from yoten.corpus.documents import Document, digest
from yoten.language.normalise import fold
from yoten.messages import InputError
from yoten.opinions.qualities import QUALITIES, quality_named
from yoten.opinions.statement import SIGNS, Tone
from yoten.points.rules import Combination, Rule, Term, parse_rule

Mask = NDArray[np.bool_]  # over statements


@dataclass(frozen=True)
class Ruling:
    """The user's decision for one document. Ids repeat across corpora, so its text counts too."""

    document: str
    text_digest: str
    applies: bool


@dataclass(frozen=True)
class Code:
    """A code without a rule holds only the documents that the user puts in it."""

    name: str
    rule: str = ""
    unit: Literal["document", "sentence"] = "document"  # within which AND and NOT look
    rulings: tuple[Ruling, ...] = ()

    def check(self) -> None:
        if not self.name.strip():
            raise InputError("Give the code a name.")
        if self.rule.strip():
            parse_rule(self.rule)

    def ruled(self, document: Document, applies: bool) -> Self:
        new = Ruling(document.id, digest(document.text), applies)
        others = (old for old in self.rulings if replace(old, applies=applies) != new)
        return replace(self, rulings=(*others, new))


class Coder:
    """Finds the statements that give documents their codes."""

    def __init__(self, opinions: Opinions) -> None:
        self._opinions = opinions
        self._sentences = opinions.statements.sentences
        self._documents = opinions.documents

    def evidence(self, code: Code) -> list[int]:
        """A document has the code if, and only if, one of these statements is in it."""
        units = self._documents if code.unit == "document" else self._sentences
        found = self._match(parse_rule(code.rule), units) if code.rule.strip() else self._mask([])
        text = self._opinions.text
        for ruling in code.rulings:
            number = text.document_numbers.get(ruling.document)
            if number is None or digest(text.documents[number].text) != ruling.text_digest:
                continue
            first, end = np.searchsorted(self._documents, [number, number + 1])
            if not ruling.applies:
                found[first:end] = False
            elif not found[first:end].any():
                found[first:end][:1] = True
        return [int(number) for number in np.flatnonzero(found)]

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
            qualities = opinions.statements.qualities
            found = qualities.per_row(qualities.among([self._quality(term.text)])) > 0
        elif among is not None and (about := opinions.about([term.text])):
            found = self._mask(about)
        else:
            found = self._mask([*opinions.mentioning([term.text]), *self._spelling(term.text)])
        return found if among is None else found & among

    def _quality(self, name: str) -> str:
        quality = quality_named(name)
        if quality in QUALITIES or self._opinions.statements.qualities.among([quality]).any():
            return quality
        raise InputError(
            "There is no theme “{name}”. The themes are: {known}.",
            name=name,
            known=", ".join(QUALITIES),
        )

    def _spelling(self, phrase: str) -> list[int]:
        """Find a phrase as typed, which may span several words or be part of an idiom."""
        opinions, language = self._opinions, self._opinions.text.language
        words = fold(phrase, language).split()
        if not words or (len(phrase) < 2 and not phrase.isascii()):
            return []
        spelled = r"\s+".join(map(re.escape, words))
        pattern = re.compile(
            f"(?<![a-z0-9]){spelled}(?![a-z0-9])" if spelled.isascii() else spelled
        )
        found = []
        for sentence, folded in enumerate(self._folded):
            if pattern.search(folded):
                numbers = opinions.statements.in_sentence(sentence)
                holding = [
                    n for n in numbers if pattern.search(fold(opinions.quote(n).text, language))
                ]
                found += holding or list(numbers)
        return found

    @cached_property
    def _folded(self) -> list[str]:
        text = self._opinions.text
        return [fold(sentence, text.language) for sentence in text.sentences]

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
