"""GiNZA's word encoder, which takes most of parsing's time, with a third of the arithmetic.

It is eight residual layers: a convolution of width 3, maxout, and layer normalisation. Three things
differ from spaCy's way of running it. Each distinct word is embedded once. The convolutions use
Winograd's F(4, 3), which takes 6 products for 4 words instead of 12. And sentences are kept apart
by one row, held at the value that padding takes, instead of eight rows that are computed: this
alone changes the result, slightly, near a sentence's ends.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Rows: TypeAlias = NDArray[np.float32]

_TILE = 4
_INPUT_TRANSFORM = np.array(
    [
        [4, 0, -5, 0, 1, 0],
        [0, -4, -4, 1, 1, 0],
        [0, 4, -4, -1, 1, 0],
        [0, -2, -1, 2, 1, 0],
        [0, 2, -1, -2, 1, 0],
        [0, 4, 0, -5, 0, 1],
    ],
    np.float32,
)
_FILTER_TRANSFORM = (
    np.array([[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]]) / 24
)
_OUTPUT_TRANSFORM = np.array(
    [[1, 1, 1, 1, 1, 0], [0, 1, -1, 2, -2, 0], [0, 1, 1, 4, 4, 0], [0, 1, -1, 8, -8, 1]], np.float32
)
_EPSILON = 1e-8  # thinc's


class _Layer:
    def __init__(self, maxout: Any, normalisation: Any) -> None:
        width, self._pieces, _ = maxout.get_param("W").shape
        weights = maxout.get_param("W").reshape(width, self._pieces, 3, width)
        # Pieces come first in each row, so that maxout compares contiguous blocks.
        filters = np.einsum("tk,opki->tipo", _FILTER_TRANSFORM, weights)
        self._filters = np.ascontiguousarray(filters, np.float32).reshape(len(filters), width, -1)
        self._bias = np.ascontiguousarray(maxout.get_param("b").T)
        self._gain, self._shift = normalisation.get_param("G"), normalisation.get_param("b")

    def add_to(self, rows: Rows) -> None:
        """Apply the layer in place to all rows but the first and last: a whole number of tiles."""
        width, tiles = rows.shape[1], len(rows) // _TILE
        windows = np.stack([rows[at::_TILE][:tiles] for at in range(_TILE + 2)])
        inputs = (_INPUT_TRANSFORM @ windows.reshape(_TILE + 2, -1)).reshape(windows.shape)
        products = (inputs @ self._filters).reshape(_TILE + 2, -1)
        pieces = (_OUTPUT_TRANSFORM @ products).reshape(-1, self._pieces, width)
        pieces += self._bias
        best = pieces.max(axis=1)
        best -= best.mean(axis=1, keepdims=True)
        best /= np.sqrt(np.einsum("ij,ij->i", best, best) / width + _EPSILON)[:, None]
        best *= self._gain
        best += self._shift
        rows[1:-1].reshape(tiles, _TILE, width)[:] += best.reshape(_TILE, tiles, -1).swapaxes(0, 1)


class Encoder:
    """Stands in for `tok2vec`: it gives each `Doc` the tensor that the parser reads."""

    def __init__(self, tok2vec: Any) -> None:
        self._vocabulary = tok2vec.vocab
        self._embed = tok2vec.model.get_ref("embed")
        nodes = list(tok2vec.model.get_ref("encode").walk(order="dfs_pre"))
        maxouts = [node for node in nodes if node.name == "maxout"]
        normalisations = [node for node in nodes if node.name == "layernorm"]
        self._layers = [_Layer(*pair) for pair in zip(maxouts, normalisations, strict=True)]
        # What padding far from any word has become by the time it reaches each layer.
        rows = np.zeros((_TILE + 2, maxouts[0].get_dim("nO")), np.float32)
        self._paddings = []
        for layer in self._layers:
            self._paddings.append(rows[1].copy())
            layer.add_to(rows)
            rows[:] = rows[1].copy()

    def encode(self, documents: Sequence[Any]) -> None:
        from spacy.tokens import Doc

        distinct: dict[str, int] = {}
        words = [distinct.setdefault(w.text, len(distinct)) for d in documents for w in d]
        (embedded,) = self._embed.predict([Doc(self._vocabulary, list(distinct))])
        lengths = [len(document) for document in documents]
        places = np.arange(len(words)) + np.repeat(np.arange(len(lengths)), lengths) + 1
        tiles = (places[-1] + _TILE - 1) // _TILE
        rows = np.zeros((tiles * _TILE + 2, embedded.shape[1]), np.float32)
        rows[places] = embedded[words]
        gaps = np.setdiff1d(np.arange(len(rows)), places)
        for layer, padding in zip(self._layers, self._paddings, strict=True):
            rows[gaps] = padding
            layer.add_to(rows)
        tensors = np.split(rows[places], np.cumsum(lengths[:-1]))
        for document, tensor in zip(documents, tensors, strict=True):
            document.tensor = tensor
