"""The one rule of importing: a file is known by what it says, never by its name or its ids.

A file is a version of an earlier one if it has most of that one's texts. In the same place the
texts are enough. Elsewhere, as two shops' guests write the same things, whole rows must agree.
"""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from difflib import SequenceMatcher
from enum import IntEnum
from pathlib import PurePosixPath
from typing import NamedTuple

import msgspec

from yoten.corpus.documents import Document

ALIKE = 0.7  # the `likeness` of a text and its correction
_BEYOND_CHANCE = 3  # different rows that agree
_LONG = 200  # characters
_ALIKE = 0.7
_LAYOUT = re.compile(r"<[^<>]*>|\s+")
_SENTENCE_END = re.compile(r"[.!?。！？]|\n\n")


class Saying(NamedTuple):
    """What a row says, wherever it stands."""

    text: str
    cells: bytes  # its title and metadata
    id: str  # if the file gave it one

    @property
    def content(self) -> tuple[str, bytes]:
        return self.text, self.cells


class Kinship(IntEnum):
    NONE = 0
    OVERLAP = 1  # some rows are the same rows, as in exports of overlapping periods
    VERSION = 2  # a copy, or the file corrected or grown


def saying_of(document: Document, given_id: str) -> Saying:
    named_after_file = document.title == PurePosixPath(document.origin.file).stem
    cells = ("" if named_after_file else document.title, document.metadata)
    return Saying(document.text, msgspec.json.encode(cells, enc_hook=str, order="sorted"), given_id)


def given_id_of(document: Document) -> str:
    """Ids that a reader made up start with the name of the file."""
    file = document.origin.file
    return "" if file and document.id.startswith(file) else document.id


def kinship_of_tables(old: Sequence[Saying], new: Sequence[Saying], same_place: bool) -> Kinship:
    if same_place and (_keeps_most_texts(old, new) or _is_half_reworded(old, new)):
        return Kinship.VERSION
    numbered = any(row.id for row in old) and any(row.id for row in new)
    before, after = ([row if numbered else row.content for row in rows] for rows in (old, new))
    shared = _unchanged(before, after)
    fewer, more = sorted(len(set(rows)) for rows in (before, after))
    overlap = (
        (shared == fewer and (shared > 1 or more == 1))
        or (numbered and _numbered_alike(old, new))
        or _share_a_stretch(before, after)
    )
    if (overlap and 2 * shared > fewer) or (shared >= _BEYOND_CHANCE and 2 * shared > more):
        return Kinship.VERSION
    return Kinship.OVERLAP if overlap else Kinship.NONE


def kinship_of_texts(old: Saying, new: Saying, same_place: bool) -> Kinship:
    """The texts of a file that is one document are its sentences."""
    if old.text == new.text:
        return Kinship.VERSION
    if not same_place:
        return Kinship.NONE
    before, after = ({*map(_bare, _SENTENCE_END.split(r.text))} - {""} for r in (old, new))
    size = 3 if len(old.text) < _LONG else 8  # in a long text, short stretches recur by chance
    is_alike = likeness(pieces(old.text, size), pieces(new.text, size)) > ALIKE
    return Kinship.VERSION if is_alike or 2 * len(before & after) > len(before) else Kinship.NONE


def pieces(text: str, size: int = 3) -> set[str]:
    bare = _bare(text)
    return {bare[at : at + size] for at in range(max(len(bare) - size, 0) + 1)}


def likeness(first: set[str], second: set[str]) -> float:
    return 2 * len(first & second) / (len(first) + len(second))


def once_in_both(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[tuple[int, int]]:
    """Return the (old, new) places of what each has exactly once, in the order of `new`."""
    before, after = Counter(old), Counter(new)
    places = {key: at for at, key in enumerate(old) if before[key] == 1 == after[key]}
    return [(places[key], at) for at, key in enumerate(new) if key in places]


def _keeps_most_texts(old: Sequence[Saying], new: Sequence[Saying]) -> bool:
    ids = [{row.id for row in rows} - {""} for rows in (old, new)]
    least = _BEYOND_CHANCE if all(ids) and ids[0].isdisjoint(ids[1]) else 1
    for form in (str, _bare):  # a better reader may have dropped markup from every row
        before, after = ([form(row.text) for row in rows] for rows in (old, new))
        if (shared := _unchanged(before, after)) >= least and 2 * shared > len(set(before)):
            return True
    return False


def _is_half_reworded(old: Sequence[Saying], new: Sequence[Saying]) -> bool:
    """Half could be stock answers, unless each other row is still much like the one it was."""
    changed = [(a, b) for a, b in zip(old, new, strict=False) if a != b]
    return len(old) == len(new) == 2 * len(changed) and all(
        a.id == b.id and SequenceMatcher(None, a.text[:_LONG], b.text[:_LONG]).ratio() >= _ALIKE
        for a, b in changed
    )


def _unchanged(old: Sequence[Hashable], new: Sequence[Hashable]) -> int:
    """Count the different rows that are in both.

    Every month has its "Nothing", so one that repeats must be as frequent, or in the same places.
    """
    before, after = Counter(old), Counter(new)
    in_place = Counter(a for a, b in zip(old, new, strict=False) if a == b)
    return sum(
        times in (1, after[key]) or in_place[key] == min(times, after[key])
        for key, times in before.items()
        if key in after
    )


def _numbered_alike(old: Sequence[Saying], new: Sequence[Saying]) -> bool:
    """Whether the ids that both files have mostly stand for the same rows."""
    by_id = {row.id: row for row in old if row.id}
    texts: defaultdict[bool, set[str]] = defaultdict(set)
    for row in new:
        if row.id in by_id:
            texts[row == by_id[row.id]].add(row.text)
    return len(texts[True]) > len(texts[False])


def _share_a_stretch(old: Sequence[Hashable], new: Sequence[Hashable]) -> bool:
    pairs = set(once_in_both(old, new))
    steps = range(1, _BEYOND_CHANCE)
    return any(all((was + step, at + step) in pairs for step in steps) for was, at in pairs)


def _bare(text: str) -> str:
    return _LAYOUT.sub("", html.unescape(text))
