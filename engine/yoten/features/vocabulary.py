"""The user's own stop words, terms and synonyms, and their form as a text file."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from yoten.messages import InputError

_STOP_WORDS, _TERMS, _SYNONYMS = "stop words", "terms", "synonyms"
_SYNONYM_SEPARATOR = re.compile(r"(?<!\\)[,，、=＝\t]")
_NEEDS_ESCAPE = re.compile(r"^[#\[［]|[,，、=＝]")
_ESCAPED = re.compile(r"\\([#\[［,，、=＝])")


@dataclass(frozen=True)
class Vocabulary:
    """Entries are kept as typed. A group of synonyms is shown under its first member."""

    stop_words: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    synonyms: tuple[tuple[str, ...], ...] = ()

    def adding(
        self, *, stop_words: Iterable[str] = (), terms: Iterable[str] = (), same: Iterable[str] = ()
    ) -> Self:
        """Return a copy with more entries. `same` joins any group that shares a word with it."""
        groups = list(self.synonyms)
        if len(group := _distinct(same)) > 1:
            joined = [word for other in groups if set(other) & set(group) for word in other]
            groups = [other for other in groups if not set(other) & set(group)]
            groups.append(_distinct([*joined, *group]))
        return type(self)(
            _distinct([*self.stop_words, *stop_words]),
            _distinct([*self.terms, *terms]),
            tuple(groups),
        )

    def to_text(self) -> str:
        sections = {
            _STOP_WORDS: map(_escape, self.stop_words),
            _TERMS: map(_escape, self.terms),
            _SYNONYMS: (", ".join(map(_escape, group)) for group in self.synonyms),
        }
        return "\n".join("\n".join([f"[{name}]", *lines, ""]) for name, lines in sections.items())

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read what `to_text` writes: an entry a line under each heading; `#` starts a comment."""
        sections = _sections(text)
        vocabulary = cls().adding(
            stop_words=(_unescape(line) for _, line in sections[_STOP_WORDS]),
            terms=(_unescape(line) for _, line in sections[_TERMS]),
        )
        for number, line in sections[_SYNONYMS]:
            group = _distinct(map(_unescape, _SYNONYM_SEPARATOR.split(line)))
            if len(group) < 2:
                raise InputError(
                    "Line {number}: “{line}” needs two or more synonyms, with commas between.",
                    number=number,
                    line=line,
                )
            vocabulary = vocabulary.adding(same=group)
        return vocabulary


def _sections(text: str) -> dict[str, list[tuple[int, str]]]:
    """Return the numbered lines under each heading."""
    sections: dict[str, list[tuple[int, str]]] = {_STOP_WORDS: [], _TERMS: [], _SYNONYMS: []}
    headings = {f"[{name.replace(' ', '')}]": lines for name, lines in sections.items()}
    current = None
    for number, line in enumerate(map(str.strip, text.lstrip("\ufeff").splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        heading = re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", line).lower())
        if heading in headings:
            current = headings[heading]
        elif current is None or heading.startswith("["):
            raise InputError(
                "Line {number}: expected [stop words], [terms] or [synonyms], not “{line}”.",
                number=number,
                line=line,
            )
        else:
            current.append((number, line))
    return sections


def _distinct(entries: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (" ".join(entry.split()) for entry in entries))))


def _escape(entry: str) -> str:
    return _NEEDS_ESCAPE.sub(r"\\\g<0>", entry)


def _unescape(entry: str) -> str:
    return _ESCAPED.sub(r"\1", entry)
