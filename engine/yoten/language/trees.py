"""Dependency trees from spaCy's pipelines, over words that were split beforehand."""

import threading
import warnings
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from yoten.corpus.documents import Language
from yoten.language.japanese.ginza_encoder import Encoder
from yoten.language.parsers import find_parser
from yoten.messages import InputError

_UNUSED = (
    "attribute_ruler",
    "bunsetu_recognizer",
    "compound_splitter",
    "lemmatizer",
    "morphologizer",
    "ner",
    "senter",
    "tokenizer",
)
_BATCH = 64  # sentences; spaCy's default of 1,000 triples the memory
_parsing = threading.Lock()


class Node(NamedTuple):
    head: int  # the index of the word it depends on; the root's is its own
    relation: str
    tag: str  # in the treebank's own tag set; GiNZA gives none


def parse(
    sentences: Sequence[tuple[list[str], list[bool]]], language: Language
) -> list[list[Node]]:
    """Parse sentences, each given as its words and whether a space follows each."""
    from spacy.tokens import Doc

    trees: list[list[Node]] = []
    with _parsing:
        pipeline = _load(find_parser(language).path, language)
        for first in range(0, len(sentences), _BATCH):
            documents = [
                # With the starts preset, the parser cannot split a sentence again.
                Doc(pipeline.vocab, words, spaces, sent_starts=[i == 0 for i in range(len(words))])
                for words, spaces in sentences[first : first + _BATCH]
            ]
            if language == "ja":
                _encoder(pipeline).encode(documents)
            for document in pipeline.pipe(
                documents, disable=["tok2vec"] if language == "ja" else []
            ):
                trees.append([Node(word.head.i, word.dep_, word.tag_) for word in document])
    return trees


def children_of(tree: Sequence[Node]) -> list[list[int]]:
    children: list[list[int]] = [[] for _ in tree]
    for index, node in enumerate(tree):
        if node.head != index:
            children[node.head].append(index)
    return children


@cache
def _encoder(pipeline: Any) -> Encoder:
    return Encoder(pipeline.get_pipe("tok2vec"))


@cache
def _load(path: Path, language: Language) -> Any:
    import spacy
    from thinc.api import NumpyOps, get_current_ops, set_current_ops

    if type(get_current_ops()) is NumpyOps:  # Apple's own are faster still
        set_current_ops(NumpyOps(use_blis=False))  # NumPy's BLAS is several times faster
    # No tokeniser is run, and to have none spares loading pkuseg or a second Sudachi.
    spacy.util.registry.tokenizers.register("yoten.none", func=lambda: lambda _pipeline: None)
    config = {"nlp": {"tokenizer": {"@tokenizers": "yoten.none"}}}
    # GiNZA lists a million words, which its parser knows only by their hashes.
    unused = (*_UNUSED, "strings") if language == "ja" else _UNUSED
    try:
        with warnings.catch_warnings(action="ignore"):
            return spacy.load(path, exclude=unused, config=config)
    except (OSError, ValueError) as error:
        raise InputError(
            "The parser in {folder} cannot be loaded. Delete that folder and install it again.",
            folder=path,
        ) from error
