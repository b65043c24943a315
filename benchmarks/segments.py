"""C99's error rate (Pk) on documents joined from unrelated articles, after Choi (2000).

Each piece is the first 3 to 11 sentences of an article, and its neighbours have other labels.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.common import arguments, print_table, read_corpus
from benchmarks.segment_error import pk
from yoten.analysis.text import Text
from yoten.models.c99 import segment
from yoten.work import finish
from yoten.workspace.workspace import Workspace

SHORTEST, LONGEST = 3, 11
SHAPES = ((10, 200), (100, 20))  # pieces to a document, and documents; the long ones need windows
COLUMNS = ("Set", "Pieces", "Sentences", "Segments found", "C99", "No boundary", "Even cuts")


def join(text: Text, pieces: int, random: np.random.Generator) -> tuple[list[int], list[int]]:
    """Return a joined document's sentences, and where each piece starts."""
    lengths = np.diff(text.first_sentences)
    sentences: list[int] = []
    firsts: list[int] = []
    last_label = None
    for article in random.permutation(np.flatnonzero(lengths >= SHORTEST)).tolist():
        label = text.documents[article].metadata["label"]
        if label != last_label and len(firsts) < pieces:
            last_label, start = label, text.first_sentences[article]
            length = min(lengths[article], random.integers(SHORTEST, LONGEST + 1))
            firsts.append(len(sentences))
            sentences += range(start, start + length)
    return sentences, firsts


def measure(path: Path) -> Iterator[tuple[object, ...]]:
    with Workspace() as workspace:
        text = finish(workspace.analyse(read_corpus(path)))
    random = np.random.default_rng(0)
    for pieces, documents in SHAPES:
        results = []
        for _ in range(documents):
            sentences, truth = join(text, pieces, random)
            size, found = len(sentences), segment(text.words.counts[sentences])
            even = [size * piece // len(truth) for piece in range(len(truth))]
            results.append((size, len(found), *(pk(truth, c, size) for c in (found, [0], even))))
        size, segments, *errors = np.mean(results, axis=0).tolist()
        yield path.stem, pieces, round(size), round(segments), *errors


def main() -> None:
    paths = sorted(arguments(__doc__).parse_args().data.glob("clustering/*.jsonl"))
    print_table(COLUMNS, (row for path in paths for row in measure(path)))


if __name__ == "__main__":
    main()
