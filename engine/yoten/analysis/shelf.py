"""Slow parts of an analysis, taken from the store or else made, and stored as they come.

A part has a row for each key, which stands for a text. Rows are stored in packs, one for each
batch that was made, so new text costs only itself and stopped work resumes. A pack is two
entries: its keys, which are all read, and its columns, which are read only if they are wanted.
"""

import hashlib
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

import msgspec
import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Column, Columns, Numbers, join, take, totals_before
from yoten.corpus.documents import digest
from yoten.corpus.outline import KEY, Keys
from yoten.work import Progress, Work

# Finished rows, as places among the keys that were asked for, with their columns; or None while
# there is nothing new, so that the work can be stopped.
Made: TypeAlias = Generator[tuple[Sequence[int], Columns] | None, None, None]

# An array's type in memory and as stored, the shape of one value, and its bytes.
_Array: TypeAlias = tuple[str, str, tuple[int, ...], bytes]
_PACK = msgspec.msgpack.Decoder(dict[str, tuple[_Array, _Array, tuple[str, ...] | None]])


class Store(Protocol):
    """It may lose anything, but returns nothing damaged."""

    def get(self, keys: Sequence[str]) -> dict[str, bytes]: ...

    def under(self, prefix: str) -> dict[str, bytes]: ...

    def put(self, items: Mapping[str, bytes]) -> None: ...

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
    wanted, firsts, repeats = np.unique(keys, return_index=True, return_inverse=True)
    rows = np.full(len(wanted), -1)  # of each wanted key, among `parts` joined
    parts: list[Columns] = []
    done = 0
    for entry, held in _packs(store, part):
        places = np.searchsorted(wanted, held) % len(wanted)
        useful = np.flatnonzero((wanted[places] == held) & (rows[places] < 0))
        if len(useful) and (columns := _read(store, entry)):
            rows[places[useful]] = done + np.arange(len(useful))
            parts.append(take(columns, useful))
            yield Progress(part.stage, done := done + len(useful), len(wanted))
    if done < len(wanted):
        store.drop(f"{part.name}/", keeping=prefix)
        with closing(make(np.sort(firsts[rows < 0]))) as batches:
            for batch in batches:
                if batch is not None:
                    made, columns = list(batch[0]), batch[1]
                    store.put(_entries(prefix, keys[made], columns))
                    rows[repeats[made]] = done + np.arange(len(made))
                    parts.append(columns)
                    done += len(made)
                yield Progress(part.stage, done, len(wanted))
    return take(join(parts), rows[repeats])


def is_stored(store: Store, part: Part, key: np.uint64) -> bool:
    return any(key in held for _, held in _packs(store, part))


def _packs(store: Store, part: Part) -> Iterator[tuple[str, Keys]]:
    """Yield the entry that has each pack's columns, with the pack's keys."""
    for entry, data in store.under(f"{part.prefix}keys/").items():
        yield entry.replace("/keys/", "/rows/"), np.frombuffer(data, KEY)


def _entries(prefix: str, keys: Keys, columns: Columns) -> dict[str, bytes]:
    listed = keys.astype(KEY).tobytes()
    name = hashlib.blake2b(listed, digest_size=12).hexdigest()
    arrays = {
        label: (_narrowed(column.values), _narrowed(np.diff(column.starts)), column.names)
        for label, column in columns.items()
    }
    contents = {"keys": listed, "rows": msgspec.msgpack.encode(arrays)}
    return {f"{prefix}{kind}/{name}": data for kind, data in contents.items()}


def _read(store: Store, entry: str) -> Columns | None:
    with suppress(msgspec.DecodeError, ValueError, TypeError):
        arrays = _PACK.decode(store.get([entry]).get(entry, b""))
        return {
            label: Column(_widened(values), totals_before(_widened(lengths)), names)
            for label, (values, lengths, names) in arrays.items()
        }
    return None


def _narrowed(values: NDArray[Any]) -> _Array:
    """Most offsets and ids fit in one or two bytes."""
    stored = values.dtype
    if stored.kind == "i" and values.size and values.min() >= 0:
        stored = min(stored, np.min_scalar_type(values.max()), key=lambda kind: kind.itemsize)
    return values.dtype.str, stored.str, values.shape[1:], values.astype(stored).tobytes()


def _widened(array: _Array) -> NDArray[Any]:
    kind, stored, shape, data = array
    return np.frombuffer(data, stored).astype(kind, copy=False).reshape(-1, *shape)
