"""The baselines that rank a sentence by the sum of its words' weights."""

import numpy as np

from yoten.analysis.index import over_highest
from yoten.analysis.text import Text
from yoten.messages import later
from yoten.settings import Settings
from yoten.summaries.baselines.fixed_ranking import Fixed, fixed_method
from yoten.work import Work, at_once


def _summed(text: Text, *, by_rarity: bool) -> Fixed:
    """A word's frequency is its count in the whole text, and its rarity is over sentences."""
    words = text.words
    weights = words.counts.sum(axis=0)
    if by_rarity:
        weights = weights * text.index.rarities
    sums = np.where(words.lengths > 0, over_highest(words.counts.sign() @ weights), -np.inf)
    return Fixed(later("Weight of its words"), sums)


def _tf(text: Text, _settings: Settings) -> Work[Fixed]:
    return at_once(lambda: _summed(text, by_rarity=False))


def _tfidf(text: Text, _settings: Settings) -> Work[Fixed]:
    return at_once(lambda: _summed(text, by_rarity=True))


TF = fixed_method(
    "tf",
    later("TF"),
    later("A baseline: the sentences whose words are commonest."),
    _tf,
    Settings(),
)
TFIDF = fixed_method(
    "tfidf",
    later("TF-IDF"),
    later("A baseline: the sentences whose words weigh most."),
    _tfidf,
    Settings(),
)
