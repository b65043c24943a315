"""Coding rules, such as `(朝食 OR 朝ごはん) AND polarity:negative AND NOT 夕食`."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal, TypeAlias

from yoten.messages import InputError
from yoten.opinions.statement import SIGNS

MAX_RULE_CHARACTERS = 2_000
_DEEPEST = 20

_TOKEN = re.compile(r"""(?:\w+:)?(?:"[^"]*"|“[^”]*”|「[^」]*」)|[()|&!,、]|[^\s()|&,、]+""")
_OPERATORS = {"|": "or", ",": "or", "、": "or", "&": "and", "!": "not"}
_QUOTES = '"“”「」'


@dataclass(frozen=True)
class Term:
    kind: Literal["word", "polarity", "theme"]
    text: str


@dataclass(frozen=True)
class Combination:
    operator: Literal["and", "or", "not"]
    operands: tuple["Rule", ...]


Rule: TypeAlias = Term | Combination


def parse_rule(text: str) -> Rule:
    """NOT binds tightest, then AND, then OR. Words side by side are joined by AND."""
    if len(text) > MAX_RULE_CHARACTERS:
        raise InputError("The rule is longer than {most:,} characters.", most=MAX_RULE_CHARACTERS)
    return _Parser(text).whole()


def with_theme_renamed(rule: str, old: str, new: str) -> str:
    def renamed(token: re.Match[str]) -> str:
        kind, _, name = token[0].partition(":")
        return (
            theme_rule(new) if (kind.lower(), name.strip(_QUOTES)) == ("theme", old) else token[0]
        )

    return _TOKEN.sub(renamed, rule)


def theme_rule(name: str) -> str:
    return f"theme:「{name}」" if '"' in name else f'theme:"{name}"'


def theme_key(name: str) -> str:
    """A point's name as a rule gives it back."""
    return unicodedata.normalize("NFKC", name).strip(_QUOTES).strip().casefold()


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens: list[str] = _TOKEN.findall(unicodedata.normalize("NFKC", text))[::-1]

    def whole(self) -> Rule:
        rule = self._any(0)
        if self._tokens:
            raise self._unbalanced()
        return rule

    def _any(self, depth: int) -> Rule:
        operands = [self._all(depth)]
        while self._takes("or"):
            operands.append(self._all(depth))
        return operands[0] if len(operands) == 1 else Combination("or", tuple(operands))

    def _all(self, depth: int) -> Rule:
        operands = [self._one(depth)]
        while self._takes("and") or self._next() not in ("", "or", ")"):
            operands.append(self._one(depth))
        return operands[0] if len(operands) == 1 else Combination("and", tuple(operands))

    def _one(self, depth: int) -> Rule:
        if depth > _DEEPEST:
            raise InputError("The rule nests more than {most} levels deep.", most=_DEEPEST)
        if self._takes("not"):
            return Combination("not", (self._one(depth + 1),))
        if self._takes("("):
            rule = self._any(depth + 1)
            if not self._takes(")"):
                raise self._unbalanced()
            return rule
        if self._next() in ("", "and", "or", ")"):
            raise InputError("A word is missing from the rule “{rule}”.", rule=self._text)
        return self._term(self._tokens.pop())

    def _term(self, token: str) -> Term:
        if sum(map(token.count, _QUOTES)) % 2:
            raise self._unbalanced()
        kind, _, rest = token.partition(":")
        value = rest.strip(_QUOTES).strip()
        if kind.lower() == "polarity":
            if value.lower() not in SIGNS:
                raise InputError(
                    "A polarity is positive, negative or neutral, not “{given}”.", given=value
                )
            return Term("polarity", value.lower())
        term = (
            Term("theme", value) if kind.lower() == "theme" else Term("word", token.strip(_QUOTES))
        )
        if not term.text.strip():
            raise InputError("A word is missing from the rule “{rule}”.", rule=self._text)
        return term

    def _next(self) -> str:
        token = self._tokens[-1].lower() if self._tokens else ""
        return _OPERATORS.get(token, token)

    def _takes(self, token: str) -> bool:
        if found := self._next() == token:
            self._tokens.pop()
        return found

    def _unbalanced(self) -> InputError:
        return InputError(
            "A bracket or a quotation mark has no partner in the rule “{rule}”.", rule=self._text
        )
