"""Sentences alone, for listings that need no words and so no dictionary."""

from collections.abc import Sequence

from yoten.corpus.documents import Document
from yoten.language.sentences import split_sentences
from yoten.messages import tr
from yoten.work import Progress, Work


def sentence_spans(documents: Sequence[Document]) -> Work[list[list[tuple[int, int]]]]:
    """Return the (start, end) of each document's sentences."""
    spans = []
    for done, document in enumerate(documents):
        yield Progress(tr("Finding sentences"), done, len(documents))
        spans.append(split_sentences(document.text, document.language))
    return spans
