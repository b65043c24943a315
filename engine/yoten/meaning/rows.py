"""Vectors at one byte a number, each row with a scale of its own."""

import numpy as np
from numpy.typing import NDArray

from yoten.meaning.catalogue import DIMENSIONS

Vectors = NDArray[np.float32]
Packed = NDArray[np.void]

ROW = np.dtype([("scale", "<f4"), ("values", "i1", DIMENSIONS)])


def pack(vectors: Vectors, levels: int = 127) -> Packed:
    """Round each row to `levels` steps either side of zero. Fewer compress better."""
    packed = np.empty(len(vectors), ROW)
    packed["scale"] = np.maximum(np.abs(vectors).max(axis=1), 1e-12) / levels
    packed["values"] = np.rint(vectors / packed["scale"][:, None])
    return packed


def unpack(packed: Packed) -> Vectors:
    vectors: Vectors = packed["values"] * packed["scale"][..., None]
    return vectors


def from_bytes(content: bytes) -> Packed:
    return np.frombuffer(content, ROW)


def normalised(vectors: Vectors) -> Vectors:
    """Each row at length 1. A row of zeros stays so."""
    lengths: Vectors = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return (vectors / np.maximum(lengths, 1e-12)).astype(np.float32, copy=False)
