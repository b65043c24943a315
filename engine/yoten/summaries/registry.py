"""Every summary method, by id. A new method is one module and one line here."""

from typing import Any

from yoten.messages import InputError
from yoten.summaries.baselines import bm25_mmr, cosine, frequency, graphs, position
from yoten.summaries.blend import method as blend
from yoten.summaries.method import Method
from yoten.summaries.topical import event_lda, fstm, subtopic, word_lda

_ALL: tuple[Method[Any, Any], ...] = (
    event_lda.METHOD,
    word_lda.METHOD,
    fstm.METHOD,
    subtopic.METHOD,
    blend.METHOD,
    position.LEAD,
    frequency.TFIDF,
    bm25_mmr.METHOD,
    graphs.LEXRANK,
    frequency.TF,
    graphs.HITS,
    graphs.PAGERANK,
    cosine.METHOD,
    position.LATEST,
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
