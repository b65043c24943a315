"""An opinion question, read into the parts that the user can edit."""

from dataclasses import dataclass
from typing import Literal

Polarity = Literal["positive", "negative"]


@dataclass(frozen=True)
class Question:
    """What is asked about, and whether praise or complaints are wanted.

    A statement about any one of `subjects` answers. With no subjects every subject does, and with
    no polarity both kinds of statement do; `Question()` therefore narrows nothing.
    """

    subjects: tuple[str, ...] = ()
    polarity: Polarity | None = None
    suggestions: tuple[str, ...] = ()
    """Other words for the subjects. They count only once the user moves them to `subjects`."""
    qualities: tuple[str, ...] = ()
    """The themes that it names, as "dirty rooms" does. They come first, and exclude none."""
