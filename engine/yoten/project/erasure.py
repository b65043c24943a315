"""Taking removed documents' text out of saved values, whatever their type.

It works on JSON, so a new kind of run or kept value needs no code here. Text is replaced by
`REMOVED` where it stands, which leaves every list its length and every number its meaning:

- in a quotation, which is any object with a `document` and a `text`;
- anywhere, a sentence that only removed documents had;
- in what Yoten worked out, a word that only they had. That is a run's result, and any object
  with a `provenance`. Single words that the user typed are the user's own.
"""

import json
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

from yoten.corpus.documents import REMOVED, Document
from yoten.language.normalise import fold
from yoten.project.encoding import TEMPLATE

_SENTENCE = re.compile(r'[^\s.!?。！？"“”「」][^\n.!?。！？"“”「」]*')
_SHORTEST_SENTENCE = 16  # bytes: three English words, or six Japanese characters
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]+|[^\W{_UNSPACED}]{{3,}}")
_STRETCH = 3  # characters, by which unspaced text is compared, since its endings inflect
_LABEL = re.compile(r"[a-z][a-z0-9_.-]*")  # may be the program's own, such as "positive"
_WORDING = {"text", "name", "title", "label", "subject", "entry"}  # fields that never hold those
_PICTURE = re.compile(r"iVBOR[A-Za-z0-9+/=]*")  # a PNG file in base 64


@dataclass
class Erased:
    """What became of one value."""

    value: Any
    lost_words: bool = False
    # A word remains which may be the program's own, so that replacing it could spoil the value.
    is_unsafe: bool = False
    originals: list[tuple[str, Any]] = field(default_factory=list)  # each by what it became


class Remaining(Protocol):
    """The documents that stay in the project."""

    def __iter__(self) -> Iterator[Document]: ...

    def texts_of(self, document_id: str) -> list[str]: ...


class Erasure:
    """It remembers its findings, so it holds until the project's documents change."""

    def __init__(self, removed: Sequence[Document], remaining: Remaining) -> None:
        self._removed, self._remaining = removed, remaining
        self._versions: defaultdict[str, list[str]] = defaultdict(list)
        for document in removed:
            self._versions[document.id].append(document.text)
        self._private: dict[str, bool] = {}
        self.other_corpora: Container[str] = ()  # whose findings cannot have come from these
        self.spoilt_runs: set[int] = set()  # whose charts may show a word that was removed

    def erase(self, value: Any, *, derived: bool = False) -> Erased:
        erased = Erased(value)
        erased.value = self._walk(value, "", derived, erased)
        return erased

    def rest(self) -> None:
        """Let go of the remaining documents' text, which is large and seldom needed again."""
        vars(self).pop("_remaining_text", None)

    def _walk(self, node: Any, key: str, derived: bool, erased: Erased) -> Any:
        """Return `node` itself if nothing in it changes."""
        if isinstance(node, str):
            return self._string(node, key, derived, erased)
        made: Any = node
        if isinstance(node, list):
            made = [self._walk(each, f"{key}[]", derived, erased) for each in node]
        elif isinstance(node, dict):
            made = self._object(node, derived and key != "provenance", erased)
        if made == node:
            return node
        erased.originals.append((_key(made), node))
        return made

    def _object(self, node: dict[str, Any], derived: bool, erased: Erased) -> dict[str, Any]:
        made = dict(node)
        if isinstance(node.get("document"), str) and isinstance(node.get("text"), str):
            if self._quotes(node["document"], node["text"]):
                made |= {name: REMOVED for name in ("text", "citation") if name in node}
            own = {"document", "text", "citation"}
        else:
            own = {TEMPLATE}
        if (origin := _provenance(node)) is not None:
            derived = origin.get("corpus") not in self.other_corpora
            if origin.get("run") in self.spoilt_runs:
                made |= {k: "" for k, v in node.items() if isinstance(v, str) and _is_picture(v)}
        return {
            name if _LABEL.fullmatch(name) else self._string(name, "text", derived, erased): (
                value if name in own else self._walk(value, name, derived, erased)
            )
            for name, value in made.items()
        }

    def _quotes(self, document: str, text: str) -> bool:
        """Ids recur in other corpora, and a document may have been imported again."""
        return (
            text != REMOVED
            and any(text in version for version in self._versions.get(document, ()))
            and not any(text in kept for kept in self._remaining.texts_of(document))
        )

    def _string(self, text: str, key: str, derived: bool, erased: Erased) -> str:
        if _is_picture(text) or text in self._versions or self._remaining.texts_of(text):
            return text  # ids stay, since counts are lists of them
        made = _SENTENCE.sub(self._sentence, text)
        if derived and _LABEL.fullmatch(made) and not (key in _WORDING or key.endswith("[]")):
            erased.is_unsafe |= self._has_private_word(made)
        elif derived:
            # Notes are the program's sentences, in which the user's words are not lower-case ones.
            spared = _LABEL.fullmatch if key == "notes[]" else lambda _: None
            made = _WORD.sub(
                lambda m: REMOVED if not spared(m[0]) and self._has_private_word(m[0]) else m[0],
                made,
            )
        erased.lost_words |= made != text
        return made

    def _sentence(self, match: re.Match[str]) -> str:
        is_long = len(match[0].encode()) >= _SHORTEST_SENTENCE and not _LABEL.fullmatch(match[0])
        return REMOVED if is_long and self._is_private(_plain(match[0])) else match[0]

    def _has_private_word(self, word: str) -> bool:
        word = _plain(word)
        if re.match(f"[{_UNSPACED}]", word):
            starts = range(max(len(word) - _STRETCH, 0) + 1)
            return any(self._is_private(word[at : at + _STRETCH]) for at in starts)
        if len(word) < _STRETCH or not self._is_private(word):
            return False
        return bool(re.search(rf"(?<![a-z]){re.escape(word)}", self._removed_text))

    def _is_private(self, piece: str) -> bool:
        if piece not in self._private:
            self._private[piece] = piece in self._removed_text and piece not in self._remaining_text
        return self._private[piece]

    @cached_property
    def _removed_text(self) -> str:
        return _all_of(self._removed)

    @cached_property
    def _remaining_text(self) -> str:
        return _all_of(self._remaining)


def restored(value: Any, originals: Iterable[tuple[str, Any]]) -> Any:
    """Undo an erasure in a value that may have been edited since."""
    waiting = defaultdict(list)
    for key, original in originals:
        waiting[key].append(original)

    def walk(node: Any) -> Any:
        if not isinstance(node, list | dict):
            return node
        if found := waiting.get(_key(node)):
            return found.pop(0) if len(found) > 1 else found[0]
        return [*map(walk, node)] if isinstance(node, list) else {k: walk(node[k]) for k in node}

    return walk(value)


def _key(node: Any) -> str:
    return json.dumps(node)


def _provenance(node: dict[str, Any]) -> dict[str, Any] | None:
    """That of an object, or of the one that it wraps and takes its title from."""
    for each in (node, *node.values()):
        if isinstance(each, dict) and "provenance" in each:
            return dict(each["provenance"] or {})
    return None


def _is_picture(text: str) -> bool:
    return bool(_PICTURE.fullmatch(text))


def _plain(text: str) -> str:
    return " ".join(fold(text).split())


def _all_of(documents: Iterable[Document]) -> str:
    """Words of Chinese are reported in their simplified form."""
    parts: list[str] = []
    for each in documents:
        parts += (each.title, each.text, *map(str, each.metadata.values()))
        if each.language == "zh":
            parts.append(fold(each.text, "zh"))
    return _plain(" | ".join(parts))
