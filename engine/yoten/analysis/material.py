"""What an analysis is handed. The workspace supplies it, and owns the caches behind it."""

from collections.abc import Callable, Hashable, Sequence
from typing import Protocol, TypeVar

from yoten.analysis.events import EventFeatures
from yoten.analysis.text import Text
from yoten.language.tokens import Event
from yoten.work import Work

T = TypeVar("T")


class Material(Protocol):
    @property
    def text(self) -> Text: ...

    def events(self) -> Work[EventFeatures]:
        """The events of every sentence. Slow the first time; raises `ParserMissingError`."""

    def events_in(self, sentences: Sequence[int]) -> Work[list[list[Event]]]:
        """The events of a shortlist of sentences, leaving the others unparsed."""

    def parse(self, query: str) -> Work[list[Event]]:
        """The events of a short text, such as a query, under the same vocabulary."""

    def shared(self, key: Hashable, make: Callable[[], Work[T]]) -> Work[T]:
        """Return `make()`'s result, made once for this text and `key`, whichever thread asks.

        `key` must hold every setting and seed that the result depends on, and no other.
        """
