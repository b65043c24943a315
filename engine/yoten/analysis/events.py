"""From parsed events to features."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.features import Features
from yoten.analysis.text import Text
from yoten.corpus.documents import Language
from yoten.language.tokens import Event, Token

_NEGATED: dict[Language, str] = {"ja": "{}（否定）", "zh": "{}（否定）", "en": "not {}"}


def event_name(event: Event, language: Language) -> str:
    """The feature's name. A negated event is another feature than the plain one."""
    head = _NEGATED[language].format(event.head) if event.negated else event.head
    return f"{event.dependent} → {head}"


def with_vocabulary(events: Iterable[Event], listed: Sequence[Token], start: int) -> list[Event]:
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


@dataclass(frozen=True, eq=False)
class EventFeatures:
    """An event that occurs once is no feature, unless its row would be left empty."""

    text: Text
    found: Sequence[Sequence[Event]]  # every event of each sentence

    @cached_property
    def sentences(self) -> Features:
        return self._without_singletons(self._every.starts)

    @cached_property
    def documents(self) -> Features:
        return self._without_singletons(self._every.starts[self.text.first_sentences])

    @cached_property
    def members(self) -> dict[str, Event]:
        """The event behind each feature name."""
        return {self.name(event): event for row in self.found for event in row}

    def name(self, event: Event) -> str:
        return event_name(event, self.text.language)

    @cached_property
    def _every(self) -> Features:
        return Features.of(map(self.name, row) for row in self.found)

    def _without_singletons(self, starts: NDArray[np.int64]) -> Features:
        """Cut all the events into rows at `starts`. Those that stay keep their order."""
        names, ids = self._every.names, self._every.ids
        repeated = (np.bincount(ids) > 1)[ids]
        would_be_empty = np.diff(_count_before(repeated)[starts]) == 0
        kept = repeated | would_be_empty.repeat(np.diff(starts))
        used = np.bincount(ids[kept], minlength=len(names)) > 0
        numbers = _count_before(used)[ids[kept]].astype(np.int32)
        return Features(tuple(compress(names, used.tolist())), numbers, _count_before(kept)[starts])


def _count_before(mask: NDArray[np.bool_]) -> NDArray[np.int64]:
    return np.concatenate([[0], np.cumsum(mask)])
