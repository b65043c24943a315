"""Tiny corpora for tests."""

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
    return finish(Workspace().analyse(corpus, fast_events=fast_events))
