"""Splitting documents where their subject changes."""

import re
from itertools import pairwise

from yoten.analysis.analyser import Analyser
from yoten.analysis.features import Features
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus
from yoten.corpus.scope import Scope
from yoten.messages import tr
from yoten.models import c99
from yoten.work import Progress, Work

_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")

Spans = list[tuple[int, int]]


def segment_documents(
    analyser: Analyser, corpus: Corpus, scope: Scope, line_per_sentence: bool = False
) -> Work[dict[str, Spans]]:
    """Return each document's segments by C99, as (start, end), under the document's id."""
    text = yield from analyser.in_scope(corpus, scope)
    segments = {}
    for number, document in enumerate(text.documents):
        yield Progress(tr("Segmenting"), number, len(text.documents))
        spans, words = (_lines if line_per_sentence else _sentences)(text, number)
        firsts = c99.segment(words.counts) if spans else []
        segments[document.id] = [
            (spans[first][0], spans[after - 1][1])
            for first, after in pairwise([*firsts, len(spans)])
        ]
    return segments


def _sentences(text: Text, document: int) -> tuple[Spans, Features]:
    own = range(*text.first_sentences[document : document + 2].tolist())
    return [text.span(each)[1:] for each in own], Features.of(map(text.words.names_in, own))


def _lines(text: Text, number: int) -> tuple[Spans, Features]:
    document = text.documents[number]
    lines = list(_LINE.finditer(document.text))
    rows = (text.analysis.read(line[0], document.language).words.every_name for line in lines)
    return [line.span() for line in lines], Features.of(rows)
