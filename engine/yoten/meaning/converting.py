"""From a model's published files to the small ones that Yoten keeps."""

import re
from pathlib import Path

import ml_dtypes  # noqa: F401  # teaches NumPy bfloat16, in which the encoder is published
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from sentencepiece import sentencepiece_model_pb2

from yoten.inference import open_session
from yoten.meaning import files
from yoten.meaning.catalogue import DIMENSIONS, ENCODER, Model
from yoten.meaning.graph import build_graph
from yoten.meaning.pieces import END, START
from yoten.meaning.rows import Packed, Vectors, normalised, pack, unpack
from yoten.messages import tr
from yoten.work import Progress, Work

# A piece with a letter outside these belongs to none of our languages. Such pieces are over half of
# the token table. Every single character is kept, so a foreign name is still spelt out.
_OUR_LETTERS = re.compile(r"[\W\x00-\x7f\u3005-\u30ff\u3400-\u9fff]+")
# Five bits a number leave a sentence's vector within a cosine of 0.9998, and compress well.
_TABLE_LEVELS = 15
_BATCH = 256


def convert(model: Model, weights_file: Path, pieces_file: Path) -> Work[dict[str, bytes]]:
    """The content of each file of the model's folder, by name."""
    stage = tr("Converting {name}", name=model.repository)
    yield Progress(stage)
    piece_list, table_rows = _our_pieces(pieces_file.read_bytes())
    with safe_open(weights_file, "numpy") as stored:
        names = stored.keys()
        weights = {
            name.removeprefix("roberta."): stored.get_tensor(name).astype(np.float32, copy=False)
            for name in names
        }
    yield Progress(stage)
    table = pack(weights.pop("embeddings.word_embeddings.weight")[table_rows], _TABLE_LEVELS)
    graph = build_graph(model, weights)
    converted = {files.GRAPH: graph, files.PIECE_TABLE: table.tobytes()}
    if model.role == ENCODER.role:
        alone = yield from _each_piece_alone(graph, table, stage)
        converted[files.QUICK_TABLE] = pack(alone - alone.mean(axis=0), _TABLE_LEVELS).tobytes()
        converted[files.PIECE_LIST] = piece_list
    return converted


def _our_pieces(published: bytes) -> tuple[bytes, NDArray[np.intp]]:
    """A shorter list of pieces, and the row of the published token table that each one has."""
    piece_list = sentencepiece_model_pb2.ModelProto.FromString(published)
    kept = [
        (number, piece)
        for number, piece in enumerate(piece_list.pieces)
        if len(piece.piece) == 1 or _OUR_LETTERS.fullmatch(piece.piece)
    ]
    del piece_list.pieces[:]
    piece_list.pieces.extend(piece for _, piece in kept)
    # The list opens with <unk>, <s>, </s>, and the table with <s>, <pad>, </s>, <unk>.
    rows = np.array([3, 0, 2, *(number + 1 for number, _ in kept[3:])])
    return piece_list.SerializeToString(), rows


def _each_piece_alone(graph: bytes, table: Packed, stage: str) -> Work[Vectors]:
    session = open_session(graph, threads=0)
    vectors = np.empty((len(table), DIMENSIONS), np.float32)
    for first in range(0, len(table), _BATCH):
        yield Progress(stage, first, len(table))
        pieces = np.arange(first, min(first + _BATCH, len(table)))
        texts = np.stack(np.broadcast_arrays(START, pieces, END), axis=1)
        vectors[pieces] = session.run(None, {"pieces": unpack(table[texts])})[0][:, 0]
    return normalised(vectors)
