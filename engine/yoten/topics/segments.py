"""Splitting documents where their subject changes."""

import re
from itertools import pairwise

from yoten.analysis.entries import WordPicker
from yoten.analysis.features import Features
from yoten.corpus.documents import Corpus, Document
from yoten.language.analyser import tokenise
from yoten.messages import tr
from yoten.models import c99
from yoten.work import Progress, Work
from yoten.workspace.workspace import Workspace

_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")


def segment_documents(
    workspace: Workspace, corpus: Corpus, line_per_sentence: bool = False
) -> Work[dict[str, list[tuple[int, int]]]]:
    """Return each document's segments by C99, as (start, end), under the document's id."""
    vocabulary = workspace.project.vocabulary
    pickers = {each: WordPicker(vocabulary, each) for each in {d.language for d in corpus}}
    segments = {}
    for done, document in enumerate(corpus):
        yield Progress(tr("Segmenting"), done, len(corpus))
        split = _lines if line_per_sentence else _sentences
        spans, rows = split(document, pickers[document.language])
        firsts = c99.segment(Features.of(rows).counts) if spans else []
        segments[document.id] = [
            (spans[first][0], spans[after - 1][1])
            for first, after in pairwise([*firsts, len(spans)])
        ]
    return segments


def _sentences(
    document: Document, picker: WordPicker
) -> tuple[list[tuple[int, int]], list[list[str]]]:
    tokenised = tokenise(document.text, document.language)
    spans = [(start, end) for start, end in tokenised.sentences.tolist()]
    return spans, list(picker.rows(document.text, tokenised))


def _lines(document: Document, picker: WordPicker) -> tuple[list[tuple[int, int]], list[list[str]]]:
    lines = list(_LINE.finditer(document.text))
    rows = (picker.rows(line[0], tokenise(line[0], document.language)) for line in lines)
    return [line.span() for line in lines], [[w for row in each for w in row] for each in rows]
