"""What makes a summary readable, whichever method ranked its sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.forms import is_negated, leaning, resumes, whole_sentences
from yoten.analysis.index import unit_rows
from yoten.analysis.speech import speech_of
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus, Document
from yoten.corpus.fields import fields_of
from yoten.messages import later, tr

_REPEAT_COSINE = 0.7
_DIGITS = re.compile(r"\d+")

# Reviews and survey answers: many short documents, each one person's voice.
_FEWEST_VOICES = 12
_SURELY_VOICES = 100
_LONGEST_VOICE = 30  # sentences, in the median document

_COMMON = 0.25  # of the documents hold a word that names what they are all about
_INTERRUPTIONS = 3  # fragments, between a sentence and its context

_REPEAT = later("It nearly repeats a sentence of the summary.")
_FRAGMENT = later("It is a heading or a fragment.")
_QUOTED = later("The summary already quotes its document.")


@dataclass
class _Facts:
    """What is worked out once per text. It must not refer to the text, or neither is freed."""

    whole: NDArray[np.bool_]
    vectors: sparse.csr_array
    by_word: sparse.csr_array
    many_voices: bool
    document_ranks: NDArray[np.int64]
    repeats: dict[int, list[int]] = field(default_factory=dict)


_facts_by_text: WeakKeyDictionary[Text, _Facts] = WeakKeyDictionary()


def _facts(text: Text) -> _Facts:
    if text not in _facts_by_text:
        vectors = unit_rows(text.words)
        _facts_by_text[text] = _Facts(
            whole_sentences(text),
            vectors,
            vectors.T.tocsr(),
            has_many_voices(text),
            _rank_by_date(text.documents),
        )
    return _facts_by_text[text]


def is_whole(text: Text) -> NDArray[np.bool_]:
    """Mark the sentences that are neither headings nor fragments."""
    return _facts(text).whole


def has_many_voices(text: Text) -> bool:
    """Whether the documents are like reviews. Those that share a title are parts of one work."""
    works = len({document.title or number for number, document in enumerate(text.documents)})
    many = works >= _FEWEST_VOICES or len(text.documents) >= _SURELY_VOICES
    return many and bool(np.median(np.diff(text.first_sentences)) <= _LONGEST_VOICE)


def narrow(
    text: Text, chosen: Sequence[int], candidates: NDArray[np.bool_], answers: Sequence[int] = ()
) -> NDArray[np.bool_]:
    """Return those `candidates` that would read well beside `chosen`.

    A repeat is never offered. A fragment is offered only where a summary would otherwise be
    empty or is made of them, and a quoted review only once the others are used up, or for one
    of `answers`: two questions may be answered by the same document.
    """
    facts = _facts(text)
    left = candidates.copy()
    for sentence in chosen:
        left[_repeats_of(text, sentence)] = False
    if (left & facts.whole).any() or facts.whole[list(chosen)].any():
        left &= facts.whole
    if not facts.many_voices:
        return left
    fresh = ~_in_quoted_documents(text, chosen)
    fresh[list(answers)] = True
    return left & fresh if (left & fresh).any() else left


def obstacle(text: Text, chosen: Sequence[int], sentence: int) -> str | None:
    """Say why `narrow` holds `sentence` back, if it does."""
    others = [other for other in chosen if other != sentence]
    return next((tr(reason) for reason in _obstacles(text, others, sentence)), None)


def _obstacles(text: Text, chosen: Sequence[int], sentence: int) -> Iterator[str]:
    facts = _facts(text)
    if any(sentence in _repeats_of(text, other) for other in chosen):
        yield _REPEAT
    if not facts.whole[sentence]:
        yield _FRAGMENT
    if facts.many_voices and _in_quoted_documents(text, chosen)[sentence]:
        yield _QUOTED


def _in_quoted_documents(text: Text, chosen: Sequence[int]) -> NDArray[np.bool_]:
    quoted = np.zeros(len(text.documents), np.bool_)
    quoted[text.sentence_documents[list(chosen)]] = True
    return quoted[text.sentence_documents]


def _repeats_of(text: Text, sentence: int) -> list[int]:
    """The sentences that say the same: most words shared, and no other figure or negation."""
    repeats = _facts(text).repeats
    if sentence not in repeats:
        said = text.sentences[sentence]
        figures, negated = set(_DIGITS.findall(said)), is_negated(said, text.language)
        repeats[sentence] = [
            other
            for other in _worded_alike(text, sentence)
            if figures.issuperset(_DIGITS.findall(text.sentences[other]))
            and is_negated(text.sentences[other], text.language) == negated
        ]
    return repeats[sentence]


def _worded_alike(text: Text, sentence: int) -> list[int]:
    facts, words = _facts(text), set(text.words.row(sentence).tolist())
    if not words:
        return [n for n, other in enumerate(text.sentences) if other == text.sentences[sentence]]
    cosines = facts.vectors[[sentence]] @ facts.by_word
    # One rare word can make a high cosine alone, so half of the words must be shared as well.
    return [
        other
        for other in cosines.indices[cosines.data >= _REPEAT_COSINE].tolist()
        if 2 * sum(word in words for word in text.words.row(other)) >= len(text.words.row(other))
    ]


def reading_order(text: Text, sentences: Sequence[int]) -> list[int]:
    """Order sentences by their documents' dates, if there are any, and then as they were read."""
    ranks = document_ranks(text)
    return sorted(sentences, key=lambda each: (ranks[text.sentence_documents[each]], each))


def document_ranks(text: Text) -> NDArray[np.int64]:
    """Each document's place by the first date field. Undated ones follow, in their own order."""
    return _facts(text).document_ranks


def _rank_by_date(documents: Sequence[Document]) -> NDArray[np.int64]:
    for found in fields_of(Corpus(documents)):
        if found.kind == "date":
            dates = [min(map(str, found.values_in(each)), default="undated") for each in documents]
            return np.argsort(np.argsort(dates, kind="stable"))  # letters sort after digits
    return np.arange(len(documents))


def context_of(text: Text, sentence: int) -> int | None:
    """Return the sentence before, if this one cannot be understood without it."""
    first = int(text.first_sentences[text.sentence_documents[sentence]])
    if sentence == first or not _leans(text, sentence):
        return None
    if sentence not in speech_of(text).speakers:
        return sentence - 1
    # In talk, "Yeah, right" often comes between a remark and what leans on it.
    nearby = reversed(range(max(first, sentence - 1 - _INTERRUPTIONS), sentence))
    return next((before for before in nearby if is_whole(text)[before]), None)


def _leans(text: Text, sentence: int) -> bool:
    said = text.sentences[sentence]
    if found := leaning(said, text.language):
        return not (found["points"] and _points_at_the_subject(text, sentence))
    return sentence in speech_of(text).speakers and resumes(said)


def _points_at_the_subject(text: Text, sentence: int) -> bool:
    """In hotel reviews, "this hotel" needs no explaining."""
    words = text.words.row(sentence)
    if not (_facts(text).many_voices and len(words)):
        return False
    return bool(text.document_words.row_frequencies[words[0]] >= _COMMON * len(text.documents))
