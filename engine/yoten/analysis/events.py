"""Each sentence's events, in columns and as features."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import TYPE_CHECKING

import numpy as np

from yoten.analysis.columns import Column, Columns, Numbers, replace_rows, totals_before
from yoten.analysis.denial import negated_name
from yoten.analysis.features import Features
from yoten.analysis.sentences import sentences_in
from yoten.analysis.shelf import Made, Part, is_stored, recall
from yoten.corpus.documents import Language
from yoten.corpus.outline import keys_of
from yoten.language.parsers import ParserMissingError, events_version
from yoten.language.tokens import Event, Token
from yoten.messages import tr
from yoten.work import Progress, Work

if TYPE_CHECKING:
    from yoten.analysis.text import Text

_SENTENCES_PER_STEP = 2_000


def event_name(event: Event, language: Language) -> str:
    """The feature's name. A negated event is another feature than the plain one."""
    head = negated_name(event.head, language) if event.negated else event.head
    return f"{event.dependent} → {head}"


@dataclass(frozen=True, eq=False)
class Events:
    """A row for each sentence of `text`."""

    text: "Text"
    columns: Columns

    def __getitem__(self, sentence: int) -> list[Event]:
        places = range(*self.columns["heads"].starts[sentence : sentence + 2].tolist())
        return [_event_at(self.columns, place) for place in places]

    def __iter__(self) -> Iterator[list[Event]]:
        return map(self.__getitem__, range(len(self.text)))

    @cached_property
    def every(self) -> Features:
        """Every event, by its name."""
        heads, dependents = self.columns["heads"], self.columns["dependents"]
        codes = dependents.values.astype(np.int64) << 32 | heads.values.astype(np.int64) << 1
        codes |= self.columns["negated"].values
        _, firsts, ids = np.unique(codes, return_index=True, return_inverse=True)
        named = Features.of([self.name(_event_at(self.columns, first))] for first in firsts)
        return Features(named.names, named.ids[ids], heads.starts).renumbered()

    @cached_property
    def sentences(self) -> Features:
        """An event that occurs once is no feature, unless its row would be left empty."""
        return _without_singletons(self.every)

    @cached_property
    def documents(self) -> Features:
        """The same, with a row for each document."""
        return _without_singletons(self.every.grouped(self.text.first_sentences))

    @cached_property
    def members(self) -> dict[str, Event]:
        """The event behind each name."""
        _, firsts = np.unique(self.every.ids, return_index=True)
        found = (_event_at(self.columns, first) for first in firsts)
        return dict(zip(self.every.names, found, strict=True))

    def name(self, event: Event) -> str:
        return event_name(event, self.text.language)

    def why_unused(self, asked: Sequence[Event]) -> str:
        """Say why a model has none of a query's events as a feature."""
        if not asked:
            return tr("It has no event: no noun is linked to a verb or an adjective.")
        if dropped := [name for name in map(self.name, asked) if name in self.every.index]:
            return tr(
                "“{event}” occurs only once in the text, and the model leaves out such events.",
                event=dropped[0],
            )
        return tr("The text has none of its events.")


def find_events(text: "Text") -> Work[Events]:
    columns = yield from _parsed(text, text.sentences)
    tokens, parsed = text.analysis.tokens, Events(text, columns)
    renamed: dict[int, list[Event]] = {}
    listing = np.flatnonzero(tokens.lemmas.per_row(tokens.is_listed)[text.numbers]).tolist()
    for done, sentence in enumerate(listing):
        if done % _SENTENCES_PER_STEP == 0:
            yield Progress(tr("Applying the vocabulary"), done, len(listing))
        listed = tokens.listed_in(text.numbers[sentence])
        renamed[sentence] = _renamed(parsed[sentence], listed, text.span(sentence).start)
    return Events(text, replace_rows(columns, list(renamed), _columns(list(renamed.values()))))


def events_in(typed: str, like: "Text") -> Work[list[Event]]:
    """The events of one line that the user typed, found as those of the text `like` are."""
    sentences = sentences_in(typed, like.language)
    spans, tokens = sentences.spans.tolist(), like.analysis.read(typed, like.language)
    columns = yield from _parsed(like, [typed[start:end] for start, end in spans])
    parsed = Events(like, columns)
    return [
        event
        for row, (start, _) in enumerate(spans)
        for event in _renamed(parsed[row], tokens.listed_in(row), start)
    ]


def is_parsed(text: "Text", sentence: int) -> bool:
    """Whether its events can be had without waiting for a parser."""
    with suppress(ParserMissingError):
        [key] = keys_of([text.quote(sentence).text])
        return is_stored(text.analysis.means.store, _part(text), key)
    return False


def _part(text: "Text") -> Part:
    language, fast = text.language, text.fast_events and text.language == "ja"
    name = f"{'fast ' * fast}events {language}"
    return Part(name, events_version(language, fast), tr("Parsing sentences"))


def _parsed(text: "Text", sentences: Sequence[str]) -> Work[Columns]:
    """Kept under the sentence alone, so that a repeated one is parsed once."""
    means, language = text.analysis.means, text.language

    def make(missing: Numbers) -> Made:
        wanted = [sentences[at] for at in missing.tolist()]
        with closing(means.pool.events(wanted, language, text.fast_events)) as batches:
            for batch in batches:
                rows = [missing[at] for at, _ in batch]
                yield (rows, _columns([events for _, events in batch])) if batch else None

    if not sentences:
        return _columns([])
    return (yield from recall(means.store, _part(text), keys_of(sentences), make))


def _columns(rows: Sequence[Sequence[Event]]) -> Columns:
    events, sizes = [event for row in rows for event in row], [len(row) for row in rows]
    return {
        "dependents": Column.of_names((event.dependent for event in events), sizes),
        "heads": Column.of_names((event.head for event in events), sizes),
        "negated": Column.of([event.negated for event in events], sizes, np.bool_),
        "places": Column.of(np.reshape([event[3:] for event in events], (-1, 2)), sizes),
    }


def _event_at(columns: Columns, place: int) -> Event:
    dependent, head = columns["dependents"].name_at(place), columns["heads"].name_at(place)
    negated, places = bool(columns["negated"].values[place]), columns["places"].values[place]
    return Event(dependent, head, negated, *places.tolist())


def _renamed(events: Iterable[Event], listed: Sequence[Token], start: int) -> list[Event]:
    """Let the `listed` terms and synonyms of a sentence at `start` stand in for event members."""

    def named(member: str, at: int) -> str:
        for word in listed:
            if at >= 0 and word.start <= start + at < word.end:
                return member if member.startswith(word.lemma) else word.lemma  # 利用する stays
        return member

    renamed = (
        event._replace(
            dependent=named(event.dependent, event.dependent_at),
            head=named(event.head, event.head_at),
        )
        for event in events
    )
    # A link inside one term, as in 辞書を引く, is no longer a pair.
    return [event for event in renamed if event.dependent != event.head]


def _without_singletons(every: Features) -> Features:
    """Names keep their order, so that sentences and documents number an event alike if they can."""
    repeated = (np.bincount(every.ids) > 1)[every.ids]
    kept = every.only(repeated | (every.per_row(repeated) == 0).repeat(every.lengths))
    used = np.bincount(kept.ids, minlength=len(every.names)) > 0
    numbers = totals_before(used)[kept.ids].astype(np.int32)
    return Features(tuple(compress(every.names, used.tolist())), numbers, kept.starts)
