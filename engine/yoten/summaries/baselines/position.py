"""The baselines that read only where a sentence stands."""

import numpy as np

from yoten.analysis.text import Text
from yoten.messages import later
from yoten.settings import Settings
from yoten.summaries.baselines.fixed_ranking import Fixed, fixed_method
from yoten.work import at_once


def _lead(text: Text) -> Fixed:
    """From 1 for the first sentence of the earliest document down toward 0."""
    documents = text.sentence_documents
    positions = np.arange(len(text)) - text.first_sentences[documents]
    order = np.lexsort((text.date_ranks[documents], positions))
    return Fixed(later("Position"), 1 - np.argsort(order) / len(text))


def _latest(text: Text) -> Fixed:
    """The newest document's sentences in order. An undated one is never newer than a dated one."""
    ranks = np.where(np.diff(text.first_sentences) > 0, text.date_ranks, -1)
    dated = (text.dates != "") & (ranks >= 0)
    newest = np.argmax(np.where(dated, ranks, -1) if dated.any() else ranks)
    first, stop = text.first_sentences[newest : newest + 2].tolist()
    scores = np.full(len(text), -np.inf)
    scores[first:stop] = 1 - np.arange(stop - first) / (stop - first)
    undated = len(ranks) > 1 and not dated.any()
    note = later("No document has a date, so it is not known which is the newest.")
    return Fixed(later("Position"), scores, notes=[note] if undated else [])


LEAD = fixed_method(
    "lead",
    later("Lead"),
    later("A baseline: the first sentences of the documents, in date order."),
    lambda text, _settings: at_once(lambda: _lead(text)),
    Settings(),
)
LATEST = fixed_method(
    "latest",
    later("Latest"),
    later("A baseline: the opening of the newest document."),
    lambda text, _settings: at_once(lambda: _latest(text)),
    Settings(),
)
