"""Coverage: the worth of a sentence's words and phrases, which falls as the summary uses them.

A phrase is two adjacent words in English, and two adjacent characters in Japanese and Chinese.
Phrases hold what a bag of words loses: order, figures, and a name that is segmented in two ways.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.columns import Mask, places_in
from yoten.analysis.index import rarity
from yoten.analysis.query import QueryLine
from yoten.analysis.text import Text
from yoten.corpus.documents import Language
from yoten.evidence.passages import Scores
from yoten.language.tokens import Tag

_STEM = 6  # letters: "treatment" and "treatments", "diabetes" and "diabetic"
_BY_CONTENT = (0.1, 0.8, 1.0)  # "of the", "the room", "room service"
_WORD = 0.1
_OWN_VOICE = 0.05  # what a sentence says alone is little evidence that it matters
_DAMPING = 0.85  # twice the mentions are not quite twice the worth
_SPREAD = 1 / 3  # favours what many documents share but not every sentence


class Concept(NamedTuple):
    """Each language has its own, so that none is spent by what is said in another."""

    language: Language
    first: str
    second: str = ""  # of a phrase


@dataclass(frozen=True, eq=False)
class Concepts:
    numbers: dict[Concept, int]
    held: sparse.csr_array  # (sentences, concepts), 0 or 1
    priors: Scores
    is_word: Mask
    lengths: NDArray[np.int64]  # of each sentence, in the units that phrases are made of

    @classmethod
    def of(cls, text: Text, languages: Sequence[Language]) -> Self:
        """`languages` has one for each sentence."""
        tokens = text.analysis.tokens.take(text.numbers)
        places, _ = places_in(text.analysis.tokens.starts, text.numbers)
        # Who is speaking would be the commonest phrase of any transcript.
        said = ~text.analysis.in_labels[places] & (tokens.tags != Tag.PUNCTUATION)
        lemmas = tokens.lemmas.only(said)
        is_content = (tokens.is_word | (tokens.tags == Tag.NUMBER))[said].tolist()
        rows: list[dict[Concept, float]] = []
        lengths = []
        for sentence, language in enumerate(languages):
            content = is_content[lemmas.starts[sentence] : lemmas.starts[sentence + 1]]
            units = _units(zip(lemmas.names_in(sentence), content, strict=True), language)
            words = {Concept(language, w): _WORD for w in text.spoken_words.names_in(sentence)}
            rows.append(words | _phrases(units, language))
            lengths.append(len(units))
        kinds = {concept: kind for row in rows for concept, kind in row.items()}
        numbers = {concept: number for number, concept in enumerate(kinds)}
        columns = [numbers[concept] for row in rows for concept in row]
        entries = (np.ones(len(columns)), columns, np.cumsum([0, *map(len, rows)]))
        held = sparse.csr_array(entries, shape=(len(text), len(numbers)))
        is_word = np.array([not concept.second for concept in numbers], np.bool_)
        priors = np.array(list(kinds.values())) * _recurrence(text, held)
        return cls(numbers, held, priors, is_word, np.array(lengths))

    def asked_by(self, line: QueryLine, language: Language) -> list[int]:
        """The words and phrases of a question, less those of its function words alone."""
        lemmas = [token.lemma for token in line.tokens if token.tag is not Tag.PUNCTUATION]
        phrases = _phrases(_units(((w, w in line.words) for w in lemmas), language), language)
        asked = [Concept(language, word) for word in line.words]
        asked += [phrase for phrase, kind in phrases.items() if kind > _BY_CONTENT[0]]
        return [self.numbers[each] for each in asked if each in self.numbers]

    def weights(self, attention: Scores) -> Scores:
        """Weigh each concept by the attention that its sentences get."""
        weights: Scores = self.priors * (attention @ self.held) ** _DAMPING
        return weights

    def worth(self, weights: Scores, chosen: Sequence[int] = (), kept: float = 1.0) -> Scores:
        """Sum each sentence's weights. A concept keeps the share `kept` each time it is used."""
        left = weights.copy()
        for sentence in chosen:
            left[self.of_sentence(sentence)] *= kept
        worth: Scores = self.held @ left
        return worth

    def of_sentence(self, sentence: int) -> NDArray[np.int32]:
        first, end = self.held.indptr[sentence : sentence + 2]
        concepts: NDArray[np.int32] = self.held.indices[first:end]
        return concepts

    def weightiest_words(self, weights: Scores, most: int) -> tuple[str, ...]:
        best = np.argsort(-weights * self.is_word, kind="stable")[:most]
        concepts = list(self.numbers)
        words = (concepts[each].first for each in best if weights[each] * self.is_word[each] > 0)
        return tuple(dict.fromkeys(words))


def _units(lemmas: Iterable[tuple[str, bool]], language: Language) -> list[tuple[str, bool]]:
    """Each comes with whether it is from a content word or a figure."""
    return [
        (unit, is_content)
        for lemma, is_content in lemmas
        for unit in ([lemma[:_STEM]] if language == "en" or lemma.isascii() else lemma)
    ]


def _phrases(units: Sequence[tuple[str, bool]], language: Language) -> dict[Concept, float]:
    return {
        Concept(language, first, second): _BY_CONTENT[one + other]
        for (first, one), (second, other) in pairwise(units)
    }


def _recurrence(text: Text, held: sparse.csr_array) -> Scores:
    members = sparse.csr_array((np.ones(len(text)), np.arange(len(text)), text.first_sentences))
    sentences = np.bincount(held.indices, minlength=held.shape[1])
    documents = np.bincount((members @ held).indices, minlength=held.shape[1])
    by_others = 1 - (1 - _OWN_VOICE) / sentences
    recurrence: Scores = by_others**_DAMPING * (documents * rarity(sentences, len(text))) ** _SPREAD
    return recurrence
