"""Word's fields. Most store their result as text; these are the ones that Word draws instead."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element

from yoten.reading.notation import fraction, root, script
from yoten.reading.office.package import switch, value_at
from yoten.reading.office.symbols import symbol

_SYMBOL = re.compile(r'(0x[\da-f]+|\d+)(?:.*\\f\s*(?:"([^"]*)"|(\S+)))?', re.IGNORECASE)
_FORMATTING = re.compile(r'\\\*\s*(?:"[^"]*"|[^\s\\]+)')
_TOKEN = re.compile(r"(?:\\[A-Za-z]+(?:\\[^A-Za-z])?[-\d\s]*)+\(|\\.|.", re.DOTALL)
_ENCLOSURES = "○◯〇□△◇"


@dataclass
class Field:
    """A field that has begun and not yet ended."""

    form: Element | None = None
    code: str = ""
    in_code: bool = True
    is_drawn: bool = False

    def drawing(self) -> str | None:
        """Return what Word shows for the code, or None if it shows the stored result."""
        kind, rest = re.findall(r"\s*(\w*)\s*(.*)", self.code, re.DOTALL)[0]
        match kind.upper():
            case "EQ":
                return _equation(rest)
            case "SYMBOL" if named := _SYMBOL.match(rest):
                code = int(named[1], 16 if "x" in named[1].lower() else 10)
                return symbol(code, named[2] or named[3] or "")
            case "FORMCHECKBOX":
                ticked = switch(self.form, "checkBox/checked")
                usual = switch(self.form, "checkBox/default")
                return "☒" if (usual if ticked is None else ticked) else "☐"
            case "FORMDROPDOWN" if self.form is not None:
                entries = dict(enumerate(self.form.iter("listEntry")))
                usual_entry = value_at(self.form, "ddList/default", "0")
                chosen = int(value_at(self.form, "ddList/result", usual_entry))
                return value_at(entries.get(chosen), ".")
        return None


class _Term(NamedTuple):
    """A character of an EQ field, or switches such as `\\f` with their arguments."""

    text: str
    switches: str = ""


def _equation(code: str) -> str:
    tokens = iter(_TOKEN.findall(_FORMATTING.sub("", code).strip()))
    return ",".join(map(_written, _arguments(tokens)))


def _arguments(tokens: Iterator[str]) -> list[list[_Term]]:
    """Read up to the bracket that closes a switch's arguments."""
    arguments: list[list[_Term]] = [[]]
    for token in tokens:
        if token == ")":
            break
        if token in ",;":  # which of them depends on the writer's region
            arguments.append([])
        elif token == "(":
            arguments[-1].append(_Term(f"({','.join(map(_written, _arguments(tokens)))})"))
        elif len(token) > 2:
            switches = token.lower().replace(" ", "")
            arguments[-1].append(_Term(_applied(switches, _arguments(tokens)), switches))
        else:
            arguments[-1].append(_Term(token[-1]))
    return arguments


def _applied(switches: str, arguments: list[list[_Term]]) -> str:
    parts = [_written(argument) for argument in arguments]
    match switches[1]:
        case "o":
            return _overlaid(arguments)
        case "f" if len(parts) == 2:
            return fraction(*parts)
        case "r":
            return root("".join(parts[:-1]), parts[-1])
        case "b":
            return f"({''.join(parts)})"
    return " ".join(parts)


def _overlaid(layers: list[list[_Term]]) -> str:
    """Text printed over text is ruby over its word, a character in a ring, or two small lines."""
    texts = ["".join(term.text for term in layer).strip() for layer in layers]
    shifted = [any(term.switches.startswith("\\s") for term in layer) for layer in layers]
    on_the_line = [text for text, moved in zip(texts, shifted, strict=True) if not moved]
    words = [text for text in on_the_line or texts if text not in _ENCLOSURES]
    ringed = len(words) == 1 < len(on_the_line) and words[0].isdecimal() and 0 < int(words[0]) <= 20
    return chr(ord("①") + int(words[0]) - 1) if ringed else "".join(words or on_the_line)


def _written(terms: list[_Term]) -> str:
    return "".join(
        script(text, -1 if "\\do" in switches else 1) if switches.startswith("\\s") else text
        for text, switches in terms
    ).strip()
