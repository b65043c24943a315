"""What sentences mean: quick vectors for all of a text, and the encoder's for a few."""

from collections.abc import Generator, Sequence
from contextlib import closing
from itertools import chain

import numpy as np

from yoten.analysis.columns import Column, Columns, Numbers
from yoten.analysis.shelf import Made, Part, recall
from yoten.analysis.text import Text
from yoten.corpus.outline import keys_of
from yoten.meaning.catalogue import DIMENSIONS, ENCODER
from yoten.meaning.networks import Models
from yoten.meaning.quick import QuickVectors
from yoten.meaning.rows import Vectors, from_bytes, normalised, pack, unpack
from yoten.messages import tr
from yoten.work import Work

_TEXTS_PER_PACK = 256


def pieces_in(models: Models, strings: Sequence[str]) -> Column:
    """A row for each string, with each of its pieces once."""
    rows = [sorted(set(pieces)) for pieces in models.splitter.split(strings)]
    return Column.of(np.fromiter(chain.from_iterable(rows), np.int32), [len(row) for row in rows])


def quick_vectors(text: Text, models: Models) -> Work[QuickVectors]:
    """A row for each sentence."""

    def find(sentences: list[str]) -> Columns:
        return {"pieces": pieces_in(models, sentences)}

    def make() -> Work[QuickVectors]:
        columns = yield from text.stored("pieces", ENCODER.version, _stage(), find)
        return QuickVectors.of(models, columns["pieces"].values, columns["pieces"].starts)

    return text.shared(QuickVectors, make)


def encoded(text: Text, models: Models, strings: Sequence[str]) -> Work[Vectors]:
    """The encoder's vector of each string, kept with `text`'s corpus.

    A new one is rounded as a stored one is, so that no result depends on what was stored.
    """

    def make(missing: Numbers) -> Made:
        for first in range(0, len(missing), _TEXTS_PER_PACK):
            places = missing[first : first + _TEXTS_PER_PACK].tolist()
            vectors = yield from _silently(models.encode([strings[place] for place in places]))
            rows = pack(vectors).view(np.uint8).reshape(len(places), -1)
            yield places, {"rows": Column.of(rows, np.ones(len(places)), np.uint8)}

    if not strings:
        return np.empty((0, DIMENSIONS), np.float32)
    part = Part("vectors", ENCODER.version, _stage())
    columns = yield from recall(text.analysis.means.store, part, keys_of(strings), make)
    return normalised(unpack(from_bytes(columns["rows"].values.tobytes())))


def _silently(work: Work[Vectors]) -> Generator[None, None, Vectors]:
    """Pause where `work` does, but leave the progress to `recall`, which knows the whole."""
    with closing(work):
        try:
            while next(work):
                yield None
        except StopIteration as end:
            vectors: Vectors = end.value
    return vectors


def _stage() -> str:
    return tr("Reading for meaning")
