"""The fields that the user has chosen for citations.

They are added when a result is shown, and never stored with it. So a field that is no longer
chosen, which may name a respondent, is gone from every saved run and brief.
"""

import dataclasses
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from yoten.analysis.dialogue import Dialogue
from yoten.analysis.speech import SPEAKER_FIELD
from yoten.corpus.documents import Corpus, Document, Quotation
from yoten.corpus.fields import Field, choosable_fields, find_field, labels_in
from yoten.corpus.values import plain
from yoten.messages import InputError, tr
from yoten.project.project import Project

T = TypeVar("T")

SPEAKER = "speaker"  # stands for a transcript's labels, where no field has the name
_KEPT = "cited fields"
_QUOTED = tuple(each.name for each in dataclasses.fields(Quotation))


def cited_in(project: Project) -> tuple[str, ...]:
    return project.kept(_KEPT, tuple[str, ...], ())


def keep_cited(project: Project, names: Iterable[str]) -> None:
    project.keep(_KEPT, tuple(dict.fromkeys(names)))


def field_or_speaker(corpus: Corpus, name: str) -> Field | None:
    """Like `find_field`, but None for a name that can only mean a transcript's labels."""
    try:
        return find_field(corpus, name)
    except InputError:
        if names_speaker(name):
            return None
        raise


def names_speaker(name: str) -> bool:
    return bool(SPEAKER_FIELD.fullmatch(plain(name)))


def attributions(corpus: Corpus) -> dict[str, str]:
    """Return the label of each name that can be cited or asked by, a speaker's field first."""
    labels = {each.name: each.label for each in choosable_fields(corpus) if each.values}
    speaker = next(filter(names_speaker, labels), None)
    own = {speaker: speaker} if speaker else {}
    return own | labels | ({} if speaker else {SPEAKER: tr("Speaker named in the text")})


class Citing:
    def __init__(self, corpus: Corpus, names: Iterable[str], *, strict: bool = True) -> None:
        """Unless `strict`, a field that the corpus lacks is passed over: it is another's."""
        self.dialogue = Dialogue(corpus)
        self._fields: list[Field | None] = []
        for name in names:
            try:
                self._fields.append(field_or_speaker(corpus, name))
            except InputError:
                if strict:
                    raise

    def citation(self, quotation: Quotation) -> str:
        citation = quotation.citation
        if self._fields and (document := self.dialogue.document_of(quotation)):
            for value in self._values(document, quotation.start):
                if f", {value}," not in f", {citation},":  # subtitles cite their speakers already
                    citation = f"{citation}, {value}"
        return citation

    def applied(self, result: T) -> T:
        """Return `result` with the fields in every quotation, however deep within it."""
        cited: T = self._walk(result) if self._fields else result
        return cited

    def _values(self, document: Document, offset: int) -> Iterator[str]:
        for field in self._fields:
            labels = [] if field is None else labels_in(document, field.name)
            if field is not None and labels:
                value = " ".join(" / ".join(labels).split())
                is_bare = field.kind == "number" or value in ("true", "false")
                yield f"{field.name} {value}" if is_bare else value
            elif field is None or names_speaker(field.name):
                yield from filter(None, [self.dialogue.speaker_at(document, offset)])

    def _walk(self, node: Any) -> Any:
        if type(node) in (tuple, list):
            return type(node)(map(self._walk, node))
        if type(node) is dict:
            return {self._walk(key): self._walk(value) for key, value in node.items()}
        if not dataclasses.is_dataclass(node) or isinstance(node, type | Document):
            return node
        own = {
            f.name: self._walk(getattr(node, f.name)) for f in dataclasses.fields(node) if f.init
        }
        if own.keys() >= {*_QUOTED}:
            own["citation"] = self.citation(Quotation(*map(own.__getitem__, _QUOTED)))
        return dataclasses.replace(node, **own)
