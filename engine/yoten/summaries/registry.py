"""Every summary method, by id. A new method is one module and one line here."""

from typing import Any

from yoten.messages import InputError
from yoten.summaries import (
    blend,
    bm25_mmr,
    event_lda,
    fstm,
    lead,
    lexrank,
    subtopic,
    tfidf,
    word_lda,
)
from yoten.summaries.method import Method

_ALL: tuple[Method[Any, Any], ...] = (
    event_lda.METHOD,
    word_lda.METHOD,
    fstm.METHOD,
    subtopic.METHOD,
    blend.METHOD,
    lead.METHOD,
    tfidf.METHOD,
    bm25_mmr.METHOD,
    lexrank.METHOD,
)
METHODS = {method.id: method for method in _ALL}
DEFAULT_METHODS = ("event-lda", "word-lda", "fstm", "subtopic", "blend")


def find_method(method_id: str) -> Method[Any, Any]:
    if method := METHODS.get(method_id.strip().lower().replace("_", "-")):
        return method
    raise InputError(
        "There is no method “{given}”. The methods are: {known}.",
        given=method_id,
        known=", ".join(METHODS),
    )
