"""Keyword in context: every place where a term, word or event occurs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.events import Events
from yoten.analysis.text import Text
from yoten.corpus.documents import Document, Quotation, Span
from yoten.language.normalise import fold
from yoten.language.tokens import Event
from yoten.messages import tr
from yoten.words.token_stream import TokenStream, one_line
from yoten.work import Progress, Work

Order: TypeAlias = Literal["text", "before", "keyword", "after"]

MAX_LINES = 5_000
_CONTEXT = {"en": 70, "ja": 35, "zh": 35}  # characters on each side
_PER_STEP = 2_000
_ARROW = re.compile(r"→|->|－＞")
_WORD = re.compile(r"\w+")


class Occurrence(NamedTuple):
    document: Document
    start: int
    end: int


@dataclass(frozen=True)
class Line:
    before: str
    keyword: Quotation
    after: str


@dataclass(frozen=True)
class Concordance:
    lines: tuple[Line, ...]  # at most `MAX_LINES`, spread evenly over the text
    count: int
    documents: tuple[str, ...]  # ids of all that hold it
    out_of: int  # documents searched
    notes: tuple[str, ...] = ()


def names_event(typed: str) -> bool:
    parts = _ARROW.split(typed)
    return len(parts) == 2 and all(map(str.strip, parts))


def phrase_hits(stream: TokenStream, lemmas: Sequence[str]) -> list[Occurrence]:
    places = stream.find(lemmas)
    starts, ends = stream.spans[places, 0], stream.spans[places + len(lemmas) - 1, 1]
    columns = zip(stream.owners[places].tolist(), starts.tolist(), ends.tolist(), strict=True)
    return [Occurrence(stream.documents[owner], start, end) for owner, start, end in columns]


def spelling_hits(documents: Sequence[Document], typed: str) -> Work[list[Occurrence]]:
    """Find letters rather than words, such as a part of a word."""
    pattern = re.compile(r"\s+".join(map(re.escape, typed.split())), re.IGNORECASE)
    hits = []
    for done, document in enumerate(documents):
        hits += [Occurrence(document, *match.span()) for match in pattern.finditer(document.text)]
        if done % _PER_STEP == 0:
            yield Progress(tr("Searching"), done, len(documents))
    return hits


def event_hits(events: Events, typed: str) -> Work[list[Occurrence]]:
    """Find the event named as in 部屋 → 広い. A hit runs from one member to the other."""
    wanted, hits = _event_key(typed, events), []
    names = {name for name in events.members if _event_key(name, events) == wanted}
    for sentence, event in _each_event(events):
        if events.name(event) in names:
            hits.append(_event_hit(events, sentence, event))
        if sentence % _PER_STEP == 0:
            yield Progress(tr("Searching"), sentence, len(events.text))
    return hits


def concordance_of(
    hits: Sequence[Occurrence], order: Order, out_of: int, notes: Sequence[str] = ()
) -> Concordance:
    documents = tuple(dict.fromkeys(hit.document.id for hit in hits))
    shown = [hits[number] for number in spread(len(hits), MAX_LINES)]
    return with_lines(Concordance((), len(hits), documents, out_of, tuple(notes)), shown, order)


def spread(count: int, most: int) -> NDArray[np.int64]:
    """Choose at most `most` of so many places, evenly."""
    return np.linspace(0, count, min(count, most), endpoint=False).astype(np.int64)


def with_lines(counted: Concordance, shown: Sequence[Occurrence], order: Order) -> Concordance:
    lines, notes = [_line(hit) for hit in shown], counted.notes
    if len(lines) < counted.count:
        sampled = tr(
            "{shown} of {count} places are shown, evenly spread. Narrow the scope to see all.",
            shown=f"{len(lines):,}",
            count=f"{counted.count:,}",
        )
        notes = (*notes, sampled)
    if shown and order != "text":
        by_words = shown[0].document.language == "en"
        lines.sort(key=lambda line: _sort_key(line, order, by_words))
    return replace(counted, lines=tuple(lines), notes=notes)


def _line(hit: Occurrence) -> Line:
    (document, start, end), reach = hit, _CONTEXT[hit.document.language]
    before = one_line(document.text[max(start - reach, 0) : start], document.language)
    after = one_line(document.text[end : end + reach], document.language)
    return Line(before.strip(), document.quote(start, end), after.strip())


def _sort_key(line: Line, order: Order, by_words: bool) -> list[str]:
    """Contexts are compared from the keyword outward."""
    side = {"before": line.before, "keyword": line.keyword.text, "after": line.after}[order]
    units = _WORD.findall(fold(side)) if by_words else list(fold(side))
    return units[::-1] if order == "before" else units


def _each_event(events: Events) -> Iterator[tuple[int, Event]]:
    return ((sentence, event) for sentence, row in enumerate(events) for event in row)


def _event_key(name: str, events: Events) -> list[str]:
    return [" ".join(fold(part, events.text.language).split()) for part in _ARROW.split(name)]


def _event_hit(events: Events, sentence: int, event: Event) -> Occurrence:
    _, start, end = event_span(events.text, sentence, event)
    return Occurrence(events.text.document_of(sentence), start, end)


def event_span(text: Text, sentence: int, event: Event) -> Span:
    """From one member to the other."""
    document, start, end = text.span(sentence)
    first, last = sorted((event.dependent_at, event.head_at))
    if first >= 0:
        ends = text.written.spans[slice(*text.written.starts[sentence : sentence + 2]), 1]
        end = next((each for each in ends.tolist() if each > start + last), end)
        start += first
    return Span(document, start, end)
