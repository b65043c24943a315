"""The user's own stop words, terms and synonyms, and their form as a text file."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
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
        group = _distinct(same)
        groups = (group,) if len(group) > 1 else ()
        return self.merged(Vocabulary(tuple(stop_words), tuple(terms), groups))

    def merged(self, other: "Vocabulary") -> Self:
        """Return the entries of both, with groups that share a word joined."""
        return type(self)(
            _distinct([*self.stop_words, *other.stop_words]),
            _distinct([*self.terms, *other.terms]),
            _joined([*self.synonyms, *other.synonyms]),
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
        groups = []
        for number, line in sections[_SYNONYMS]:
            group = _distinct(map(_unescape, _SYNONYM_SEPARATOR.split(line)))
            if len(group) < 2:
                raise InputError(
                    "Line {number}: “{line}” needs two or more synonyms, with commas between.",
                    number=number,
                    line=line,
                )
            groups.append(group)
        return cls(
            _distinct(_unescape(line) for _, line in sections[_STOP_WORDS]),
            _distinct(_unescape(line) for _, line in sections[_TERMS]),
            _joined(groups),
        )


def _joined(groups: Sequence[tuple[str, ...]]) -> tuple[tuple[str, ...], ...]:
    """Join the groups that share a word, keeping words in the order of their first mention."""
    sets = {word: {word} for group in groups for word in group}
    for first, *others in groups:
        for other in others:
            smaller, larger = sorted((sets[first], sets[other]), key=len)
            if smaller is not larger:
                larger |= smaller
                sets.update(dict.fromkeys(smaller, larger))
    members: dict[int, list[str]] = {}
    for word, its_set in sets.items():
        members.setdefault(id(its_set), []).append(word)
    return tuple(map(tuple, members.values()))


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
