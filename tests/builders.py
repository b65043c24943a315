"""Tiny corpora for tests."""

from dataclasses import replace

import numpy as np

from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus, Document
from yoten.work import finish
from yoten.workspace.workspace import Workspace


def corpus_of(*texts, language="en", **columns):
    """Documents d0, d1…; each keyword gives a metadata field, with a value per text."""
    return Corpus(
        Document(f"d{row}", text, language, metadata={k: v[row] for k, v in columns.items()})
        for row, text in enumerate(texts)
    )


def text_of(*texts, language="en", fast_events=False, **columns):
    corpus = corpus_of(*texts, language=language, **columns)
    return as_given(finish(Workspace().analyse(corpus, fast_events=fast_events)))


def as_given(text):
    """Undo the order by content, so that a test knows each sentence's number."""
    ordered = Text.of_documents(text.analysis, np.sort(text.document_places))
    return replace(ordered, notes=text.notes, fast_events=text.fast_events)
