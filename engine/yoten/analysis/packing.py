"""Columns as bytes."""

from contextlib import suppress
from typing import Any, TypeAlias

import msgspec
import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Column, Columns, totals_before

# An array's type in memory and as stored, the shape of one value, and its bytes.
_Array: TypeAlias = tuple[str, str, tuple[int, ...], memoryview]
_PACK = msgspec.msgpack.Decoder(dict[str, tuple[_Array, _Array, tuple[str, ...] | None]])


def packed(columns: Columns) -> bytes:
    arrays = {
        label: (_narrowed(column.values), _narrowed(np.diff(column.starts)), column.names)
        for label, column in columns.items()
    }
    return msgspec.msgpack.encode(arrays)


def unpacked(stored: bytes | memoryview) -> Columns | None:
    with suppress(msgspec.DecodeError, ValueError, TypeError):
        arrays = _PACK.decode(stored)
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
    return (
        values.dtype.str,
        stored.str,
        values.shape[1:],
        values.astype(stored).ravel().view(np.uint8).data,
    )


def _widened(array: _Array) -> NDArray[Any]:
    kind, stored, shape, data = array
    return np.frombuffer(data, stored).astype(kind).reshape(-1, *shape)
