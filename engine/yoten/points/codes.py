"""Codes: the points that the user has named, taught or changed. Projects store these."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from yoten.corpus.documents import Document, Quotation, digest
from yoten.messages import InputError
from yoten.opinions.statement import Tone
from yoten.points.rules import parse_rule


@dataclass(frozen=True)
class Ruling:
    """The user's decision for one document. Ids repeat across corpora, so its text counts too."""

    document: str
    text_digest: str
    applies: bool
    span: tuple[int, int] | None = None  # where it is only for the statements at this place

    @classmethod
    def on(cls, document: Document, applies: bool, span: tuple[int, int] | None = None) -> Self:
        return cls(document.id, digest(document.text), applies, span)

    def is_on(self, document: Document) -> bool:
        return (self.document, self.text_digest) == (document.id, digest(document.text))


class Answer(NamedTuple):
    """Whether a document makes a point. Its words go on teaching where the document is absent."""

    quotation: Quotation
    belongs: bool


@dataclass(frozen=True)
class Code:
    """It holds what its rule matches, what is like its examples, and what its parts hold.

    `answers` then teach it better, and `rulings` and `checks` have the last word. With none of
    these it holds nothing.
    """

    name: str
    rule: str = ""
    unit: Literal["document", "sentence"] = "document"  # within which AND and NOT look
    rulings: tuple[Ruling, ...] = ()
    examples: tuple[str, ...] = ()  # as typed
    quotations: tuple[Quotation, ...] = ()  # examples that were found, from central to far
    polarity: Tone | None = None  # None goes by the examples
    parts: tuple["Code", ...] = ()  # the codes that were merged into it
    answers: tuple[Answer, ...] = ()
    checks: tuple[Ruling, ...] = ()  # on a random sample, and never taught from
    hidden: bool = False

    @classmethod
    def described(cls, name: str, examples: Iterable[str] = (), rule: str = "") -> Self:
        """Make a code as a codebook gives it. Its name is an example too, unless a rule is all."""
        name, rule = name.strip(), rule.strip()
        typed = tuple(filter(None, map(str.strip, examples)))
        return cls(name, rule, examples=(name, *typed) if typed or not rule else ())

    def with_parts(self) -> Iterator["Code"]:
        yield self
        for part in self.parts:
            yield from part.with_parts()

    def check(self) -> None:
        if not self.name.strip():
            raise InputError("Give the code a name.")
        if self.rule.strip():
            parse_rule(self.rule)

    def ruled(self, ruling: Ruling) -> Self:
        return replace(self, rulings=with_rulings(self.rulings, [ruling]))


def with_rulings(old: Iterable[Ruling], new: Sequence[Ruling]) -> tuple[Ruling, ...]:
    """Each new one takes the place of any for the same words."""
    places = {replace(each, applies=True) for each in new}
    return (*(each for each in old if replace(each, applies=True) not in places), *new)


def check_codes(codes: Iterable[Code]) -> None:
    names = set()
    for code in codes:
        code.check()
        if code.name in names:
            raise InputError("There is already a code named “{name}”.", name=code.name)
        names.add(code.name)


def unused_name(name: str, taken: Iterable[str]) -> str:
    names, number, numbered = set(taken), 1, name
    while numbered in names:
        number += 1
        numbered = f"{name} ({number})"
    return numbered
