"""What `blend` works out about a text before it sees a query."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.opinions import Opinions
from yoten.analysis.text import Text
from yoten.language.forms import count_fillers, is_aside
from yoten.language.tokens import Tag
from yoten.messages import tr
from yoten.summaries.blend.coverage import Concepts
from yoten.summaries.blend.phrases import find_phrases
from yoten.summaries.blend.relevance import Matcher
from yoten.summaries.blend.themes import Views
from yoten.work import Progress, Work

_ASIDE = 0.5
_EMPTY_WORDS = 2.5  # a sentence keeps exp(-2.5 × the share of pronouns and fillers in it)
_SHORT_DOCUMENT = 30  # sentences; a short one opens with its point, and a long one with a preamble
# In typical sentences: what any sentence costs beyond its own length, so that a few weighty words
# do not beat a full statement. A review's verdict is whole in a few words.
_OVERHEAD, _REVIEW_OVERHEAD = 0.7, 0.1
_SLIGHT = 0.3  # of a typical sentence's content words
_SENTENCES_PER_STEP = 10_000


@dataclass(frozen=True, eq=False)
class BlendModel:
    """Arrays have a value per sentence."""

    text: Text
    matcher: Matcher
    concepts: Concepts
    views: Views | None  # None unless the text is mostly opinions
    earliness: NDArray[np.float64]  # 1, 1/2, 1/3… within each document
    leads: NDArray[np.float64]  # the same, in short documents only
    plainness: NDArray[np.float64]  # 1 for a statement that stands alone
    costs: NDArray[np.float64]
    slight: NDArray[np.bool_]  # so short that it would only fill a gap


def build_model(text: Text, opinions: Opinions | None) -> Work[BlendModel]:
    phrases = yield from find_phrases(text)
    matcher = Matcher.of(text, phrases, has_figure=text.written.count(Tag.NUMBER) > 0)
    yield Progress(tr("Weighing sentences"))
    spoken = text.spoken_words
    concepts = Concepts.of(text, spoken, phrases)
    yield Progress(tr("Weighing sentences"))
    views = None if opinions is None else Views.of(opinions)

    documents = text.sentence_documents
    earliness = _earliness(text)
    if views:  # a review opens with the trip, not with its verdict
        earliness[:] = 0
    is_short = np.diff(text.first_sentences) <= _SHORT_DOCUMENT
    lengths = phrases.lengths + 1
    typical_words = _typical(spoken.lengths)
    fewest_words = max(_SLIGHT * typical_words, min(2, typical_words))
    return BlendModel(
        text,
        matcher,
        concepts,
        views,
        earliness,
        leads=earliness * is_short[documents],
        plainness=(yield from _plainness(text)),
        costs=lengths.astype(np.float64)
        + _typical(lengths) * (_REVIEW_OVERHEAD if views else _OVERHEAD),
        slight=(spoken.lengths < fewest_words) & (views is None),
    )


def _earliness(text: Text) -> NDArray[np.float64]:
    """A headline shares the first place with the opening sentence."""
    firsts = text.first_sentences[text.sentence_documents]
    places = np.arange(len(text)) - firsts
    has_headline = ~text.is_whole[firsts]
    earliness: NDArray[np.float64] = 1 / np.maximum(1 + places - has_headline, 1)
    return earliness


def _typical(lengths: NDArray[np.int64]) -> float:
    """The length of the sentence that the average word is in, which chatter does not pull down.

    The cap keeps one giant sentence from making all the others slight.
    """
    weighted = (lengths**2).sum() / max(lengths.sum(), 1)
    return float(min(weighted, np.quantile(lengths, 0.95, method="lower")))


def _plainness(text: Text) -> Work[NDArray[np.float64]]:
    empty = text.written.count(Tag.PRONOUN)
    plainness = np.ones(len(text))
    for number, sentence in enumerate(text.sentences):
        if number % _SENTENCES_PER_STEP == 0:
            yield Progress(tr("Weighing sentences"), number, len(text))
        empty[number] += count_fillers(sentence)
        if is_aside(sentence, text.language):
            plainness[number] = _ASIDE
    words = text.written.lemmas.lengths - text.written.count(Tag.PUNCTUATION)
    plainness *= np.exp(-_EMPTY_WORDS * empty / np.maximum(words, 1))
    return plainness
