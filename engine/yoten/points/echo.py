"""How far the rest of a corpus bears one sentence out."""

from dataclasses import dataclass

from yoten.corpus.documents import Span


@dataclass(frozen=True)
class Echo:
    """The ids of the documents that say the same as a sentence (its own too), or the opposite."""

    agreeing: tuple[str, ...]
    opposing: tuple[str, ...]
    mean_rating: float | None
    """Of the agreeing documents, where they have a rating."""
    # A sentence in which each document says so, in the order of the ids.
    agreeing_spans: tuple[Span, ...] = ()
    opposing_spans: tuple[Span, ...] = ()
