"""The encoder and the reranker, each file loaded when it is first needed."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from yoten.inference import open_session
from yoten.meaning import files
from yoten.meaning.catalogue import DIMENSIONS, ENCODER, MODELS, RERANKER, Model
from yoten.meaning.pieces import END, START, Splitter
from yoten.meaning.rows import Packed, Vectors, from_bytes, normalised, unpack
from yoten.messages import tr
from yoten.work import Progress, Work

# In pieces, of which a long sentence has 60. The rest of a text is matched by its words alone.
_LONGEST_TEXT = 256
_LONGEST_QUESTION = 96
_THREADS = min(os.cpu_count() or 1, 8)
_TEXTS_A_STEP = 8 * _THREADS


class Models:
    """The same text always gives the same numbers, whatever is sent with it."""

    def encode(self, texts: Sequence[str]) -> Work[Vectors]:
        """A vector of length 1 for each text. It is blind to what a text denies."""
        inputs = [[START, *pieces[:_LONGEST_TEXT], END] for pieces in self.splitter.split(texts)]
        states = yield from self._encoder.run(inputs, tr("Reading for meaning"))
        return normalised(states.reshape(len(texts), DIMENSIONS))

    def rerank(self, question: str, texts: Sequence[str]) -> Work[NDArray[np.float32]]:
        """How well each text answers the question, as log odds from about -11 to 11."""
        asked, *split = self.splitter.split([question, *texts])
        opening = [START, *asked[:_LONGEST_QUESTION], END, END]
        inputs = [[*opening, *pieces[:_LONGEST_TEXT], END] for pieces in split]
        return (yield from self._reranker.run(inputs, tr("Looking for the answer")))

    @cached_property
    def splitter(self) -> Splitter:
        return Splitter(files.read_model_file(ENCODER, files.PIECE_LIST))

    @cached_property
    def piece_vectors(self) -> Packed:
        """Each piece encoded on its own, less the mean of all."""
        return from_bytes(files.read_model_file(ENCODER, files.QUICK_TABLE))

    @cached_property
    def _encoder(self) -> "_Network":
        return _Network(ENCODER)

    @cached_property
    def _reranker(self) -> "_Network":
        return _Network(RERANKER)


def installed_models() -> Models | None:
    """The models, shared by the whole process, or None where they are not installed.

    Using a damaged one raises `ModelError`.
    """
    folders = tuple(map(files.model_folder, MODELS))
    return _models_in(folders) if all(folders) else None


@lru_cache(maxsize=1)
def _models_in(_folders: tuple[Path | None, ...]) -> Models:
    return Models()


class _Network:
    def __init__(self, model: Model) -> None:
        self._table = from_bytes(files.read_model_file(model, files.PIECE_TABLE))
        self._session = open_session(files.read_model_file(model, files.GRAPH))

    def run(self, inputs: Sequence[list[int]], stage: str) -> Work[NDArray[np.float32]]:
        """The outputs, end to end. Texts run side by side, never in one batch: at 8 bits a
        batch shares one scale, so each result would depend on the others."""
        outputs = [np.empty(0, np.float32)]
        with ThreadPoolExecutor(_THREADS) as threads:
            for first in range(0, len(inputs), _TEXTS_A_STEP):
                yield Progress(stage, first, len(inputs))
                outputs.extend(threads.map(self._run_one, inputs[first : first + _TEXTS_A_STEP]))
        return np.concatenate(outputs)

    def _run_one(self, pieces: list[int]) -> NDArray[np.float32]:
        return self._session.run(None, {"pieces": unpack(self._table[pieces])[None]})[0].ravel()
