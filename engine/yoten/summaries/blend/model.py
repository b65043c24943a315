"""What `blend` works out about the sentences that it reads, before it sees a query."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Mask, Numbers
from yoten.analysis.text import Text
from yoten.corpus.documents import Language
from yoten.evidence.passages import Scores
from yoten.language.forms import count_fillers, is_aside
from yoten.language.tokens import Tag
from yoten.messages import tr
from yoten.summaries.blend.coverage import Concepts
from yoten.work import Progress, Work

_ASIDE = 0.6
_EMPTY_WORDS = 1.5  # a sentence keeps exp(-1.5 × the share of pronouns and fillers in it)
_SHORT_DOCUMENT = 30  # sentences; a short one opens with its point, and a long one with a preamble
# In typical sentences: what any sentence costs beyond its own length, so that a few weighty words
# do not beat a full statement. A review's verdict is whole in a few words.
_OVERHEAD, _REVIEW_OVERHEAD = 0.7, 0.1
_SLIGHT = 0.3  # of a typical sentence's content words


@dataclass(frozen=True, eq=False)
class BlendModel:
    """Arrays have a value per sentence."""

    text: Text
    concepts: Concepts
    parts: dict[Language, Numbers]  # the sentences in each language
    in_reviews: Mask
    earliness: Scores  # 1, 1/2, 1/3… within each document
    leads: Scores  # the same, in short documents only
    plainness: Scores  # 1 for a statement that stands alone
    costs: Scores
    slight: Mask  # so short that it would only fill a gap


def build_model(text: Text) -> Work[BlendModel]:
    yield Progress(tr("Weighing sentences"))
    parts = {language: text.places_of(language) for language in text.by_language}
    by_sentence = {each: language for language, own in parts.items() for each in own.tolist()}
    languages = [by_sentence[sentence] for sentence in range(len(text))]
    concepts = Concepts.of(text, languages)
    yield Progress(tr("Weighing sentences"))

    in_reviews, slight = np.zeros((2, len(text)), np.bool_)
    costs, words = (concepts.lengths + 1).astype(np.float64), text.spoken_words.lengths
    for language, own in parts.items():
        in_reviews[own] = are_reviews = text.by_language[language].kind.is_mostly_opinions
        costs[own] += _typical(costs[own]) * (_REVIEW_OVERHEAD if are_reviews else _OVERHEAD)
        typical = _typical(words[own])
        slight[own] = words[own] < max(_SLIGHT * typical, min(2, typical))
    earliness, is_short = _positions(text)
    earliness[in_reviews] = 0  # a review opens with the trip, not with its verdict
    return BlendModel(
        text,
        concepts,
        parts,
        in_reviews,
        earliness,
        leads=earliness * is_short,
        plainness=_plainness(text, languages),
        costs=costs,
        slight=slight & ~in_reviews,
    )


def _positions(text: Text) -> tuple[Scores, Mask]:
    """In the whole document, however little of it is read. A headline shares the first place."""
    firsts, documents = text.analysis.sentences.firsts, text.analysis.sentences.owners[text.numbers]
    has_headline = ~text.analysis.is_whole[firsts[documents]]
    earliness = 1 / np.maximum(1 + text.numbers - firsts[documents] - has_headline, 1)
    return earliness, firsts[documents + 1] - firsts[documents] <= _SHORT_DOCUMENT


def _typical(lengths: NDArray[np.int64] | Scores) -> float:
    """The length of the sentence that the average word is in, which chatter does not pull down.

    The cap keeps one giant sentence from making all the others slight.
    """
    weighted = (lengths**2).sum() / max(lengths.sum(), 1)
    return float(min(weighted, np.quantile(lengths, 0.95, method="lower")))


def _plainness(text: Text, languages: list[Language]) -> Scores:
    empty = text.written.count(Tag.PRONOUN) + list(map(count_fillers, text.sentences))
    words = text.written.lemmas.lengths - text.written.count(Tag.PUNCTUATION)
    asides = list(map(is_aside, text.sentences, languages))
    plainness: Scores = np.exp(-_EMPTY_WORDS * empty / np.maximum(words, 1))
    return plainness * np.where(asides, _ASIDE, 1)
