"""Arrays laid out for vector instructions."""

import math
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

LANES = 16  # single-precision numbers to a vector
_CACHE_LINE = 64


def padded(topics: int) -> int:
    """Round up to whole vectors."""
    return math.ceil(topics / LANES) * LANES


def aligned_zeros(dtype: DTypeLike, *shape: int) -> NDArray[Any]:
    """Take whole cache lines, so that no vector straddles two and no two workers share one."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    memory = np.zeros(size + 2 * _CACHE_LINE, np.uint8)
    skip = -memory.ctypes.data % _CACHE_LINE
    return memory[skip : skip + size].view(dtype).reshape(shape)
