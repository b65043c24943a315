"""Slow parts of an analysis, taken from the store or else made, and stored as they come.

A part has a row for each key, which stands for a text. Rows are stored in packs, one for each
batch that was made, so new text costs only itself and stopped work resumes. A pack is two
entries: its keys, which are all read, and its columns, which are read only if they are wanted.
Many small packs are rewritten as a few large ones in the order asked, which load with no sorting.
"""

import hashlib
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Protocol, TypeAlias

import numpy as np

from yoten.analysis.columns import Columns, Joiner, Numbers, take
from yoten.analysis.packing import packed, unpacked
from yoten.corpus.documents import digest
from yoten.corpus.outline import KEY, Keys
from yoten.work import Progress, Work

# Finished rows, as places among the keys that were asked for, with their columns; or None while
# there is nothing new, so that the work can be stopped.
Made: TypeAlias = Generator[tuple[Sequence[int], Columns] | None, None, None]

_KINDS = ("keys", "rows")
_ROWS_PER_BLOCK = 1 << 16
_MOST_LOOSE = 8  # packs


class Store(Protocol):
    """It may lose anything, but returns nothing damaged."""

    def get(self, keys: Sequence[str]) -> dict[str, memoryview]: ...

    def under(self, prefix: str) -> dict[str, memoryview]: ...

    def put(self, items: Mapping[str, bytes]) -> None: ...

    def replace(self, old: Sequence[str], items: Mapping[str, bytes]) -> None:
        """Do both, or neither."""

    def drop(self, prefix: str, keeping: str) -> None:
        """Delete the entries under `prefix` that are not under `keeping`."""


@dataclass(frozen=True)
class Part:
    name: str
    version: str  # of everything but the text that its rows depend on
    stage: str  # for progress

    @property
    def prefix(self) -> str:
        return f"{self.name}/{digest(self.version)}/"


def recall(store: Store, part: Part, keys: Keys, make: Callable[[Numbers], Made]) -> Work[Columns]:
    """Return a row for each of `keys`, of which there must be one or more.

    `make` is given the places of those that are not stored. A repeated key is made once.
    """
    prefix = part.prefix
    blocks = np.split(np.arange(len(keys)), range(_ROWS_PER_BLOCK, len(keys), _ROWS_PER_BLOCK))
    if (found := _in_blocks(store, prefix, [keys[block] for block in blocks])) is not None:
        return found
    found, used_up = yield from _gathered(store, part, keys, make)
    if len(used_up) > len(blocks) + _MOST_LOOSE:
        entries: dict[str, bytes] = {}
        for done, block in enumerate(blocks):
            yield Progress(part.stage, done, len(blocks))
            entries |= _entries(prefix, keys[block], take(found, block))
        store.replace([f"{prefix}{kind}/{name}" for name in used_up for kind in _KINDS], entries)
    return found


def _in_blocks(store: Store, prefix: str, blocks: Sequence[Keys]) -> Columns | None:
    joiner = Joiner()
    for keys in blocks:
        name = _name(keys)
        if not (store.get([f"{prefix}keys/{name}"]) and (columns := _read(store, prefix, name))):
            return None
        joiner.add(columns)
    return joiner.joined()


def _gathered(
    store: Store, part: Part, keys: Keys, make: Callable[[Numbers], Made]
) -> Work[tuple[Columns, list[str]]]:
    """Also name the packs that hold no other rows."""
    wanted, firsts, repeats = np.unique(keys, return_index=True, return_inverse=True)
    rows = np.full(len(wanted), -1)  # of each wanted key, among those in `joiner`
    joiner = Joiner()
    done, used_up = 0, []
    for name, held in _packs(store, part):
        places = np.searchsorted(wanted, held) % len(wanted)
        is_wanted = wanted[places] == held
        useful = np.flatnonzero(is_wanted & (rows[places] < 0))
        if is_wanted.all():
            used_up.append(name)
        if len(useful) and (columns := _read(store, part.prefix, name)):
            rows[places[useful]] = done + np.arange(len(useful))
            joiner.add(take(columns, useful))
            done += len(useful)
            yield Progress(part.stage, min(done, len(wanted)), len(wanted))
    if left := int(np.count_nonzero(rows < 0)):
        store.drop(f"{part.name}/", keeping=part.prefix)
        with closing(make(np.sort(firsts[rows < 0]))) as batches:
            for batch in batches:
                if batch is not None:
                    made, columns = list(batch[0]), batch[1]
                    store.put(_entries(part.prefix, keys[made], columns))
                    rows[repeats[made]] = done + np.arange(len(made))
                    joiner.add(columns)
                    used_up.append(_name(keys[made]))
                    done, left = done + len(made), left - len(made)
                yield Progress(part.stage, len(wanted) - left, len(wanted))
    return joiner.joined(rows[repeats]), used_up


def is_stored(store: Store, part: Part, key: np.uint64) -> bool:
    return any(key in held for _, held in _packs(store, part))


def _packs(store: Store, part: Part) -> Iterator[tuple[str, Keys]]:
    """Yield each pack's name and keys."""
    for entry, data in store.under(f"{part.prefix}keys/").items():
        yield entry.rpartition("/")[2], np.frombuffer(data, KEY)


def _name(keys: Keys) -> str:
    return hashlib.blake2b(keys.astype(KEY).tobytes(), digest_size=12).hexdigest()


def _entries(prefix: str, keys: Keys, columns: Columns) -> dict[str, bytes]:
    contents = keys.astype(KEY).tobytes(), packed(columns)
    return dict(zip((f"{prefix}{kind}/{_name(keys)}" for kind in _KINDS), contents, strict=True))


def _read(store: Store, prefix: str, name: str) -> Columns | None:
    entry = f"{prefix}rows/{name}"
    return unpacked(store.get([entry]).get(entry, b""))
