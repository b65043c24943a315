"""What makes a summary readable, whichever method ranked its sentences."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.text import Text
from yoten.language.forms import leaning, resumes
from yoten.messages import later, tr

_COMMON = 0.25  # of the documents hold a word that names what they are all about
_INTERRUPTIONS = 3  # fragments, between a sentence and its context

_REPEAT = later("It nearly repeats a sentence of the summary.")
_FRAGMENT = later("It is a heading or a fragment.")
_QUOTED = later("The summary already quotes its document.")


def narrow(
    text: Text, chosen: Sequence[int], candidates: NDArray[np.bool_], answers: Sequence[int] = ()
) -> NDArray[np.bool_]:
    """Return those `candidates` that would read well beside `chosen`.

    A repeat is never offered. A fragment is offered only where a summary would otherwise be
    empty or is made of them, and a quoted review only once the others are used up, or for one
    of `answers`: two questions may be answered by the same document.
    """
    left = candidates.copy()
    for sentence in chosen:
        left[text.repeats.of(sentence)] = False
    if (left & text.is_whole).any() or text.is_whole[list(chosen)].any():
        left &= text.is_whole
    if not text.kind.has_many_voices:
        return left
    fresh = ~_in_quoted_documents(text, chosen)
    fresh[list(answers)] = True
    return left & fresh if (left & fresh).any() else left


def obstacle(text: Text, chosen: Sequence[int], sentence: int) -> str | None:
    """Say why `narrow` holds `sentence` back, if it does."""
    others = [other for other in chosen if other != sentence]
    return next((tr(reason) for reason in _obstacles(text, others, sentence)), None)


def _obstacles(text: Text, chosen: Sequence[int], sentence: int) -> Iterator[str]:
    if any(sentence in text.repeats.of(other) for other in chosen):
        yield _REPEAT
    if not text.is_whole[sentence]:
        yield _FRAGMENT
    if text.kind.has_many_voices and _in_quoted_documents(text, chosen)[sentence]:
        yield _QUOTED


def _in_quoted_documents(text: Text, chosen: Sequence[int]) -> NDArray[np.bool_]:
    quoted = np.zeros(len(text.documents), np.bool_)
    quoted[text.sentence_documents[list(chosen)]] = True
    return quoted[text.sentence_documents]


def reading_order(text: Text, sentences: Sequence[int], opening: Sequence[int] = ()) -> list[int]:
    """Put the documents of `opening` first, and the rest by date or else as they were read."""
    if not sentences:
        return []
    ranks = text.date_ranks.copy()
    for ahead, sentence in enumerate(reversed(opening), 1):
        if sentence in sentences:
            ranks[text.sentence_documents[sentence]] = -ahead
    quoted = _in_quoted_documents(text, sentences)

    def place(sentence: int) -> tuple[int, int]:
        """A wire story's lead comes before what another outlet adds to it."""
        copies = [sentence, *(each for each in text.repeats.of(sentence) if quoted[each])]
        return min((ranks[text.sentence_documents[each]], each) for each in copies)

    return sorted(sentences, key=place)


def context_of(text: Text, sentence: int) -> int | None:
    """Return the sentence before, if this one cannot be understood without it."""
    first = int(text.first_sentences[text.sentence_documents[sentence]])
    if sentence == first or not _leans(text, sentence):
        return None
    if not text.speakers.lengths[sentence]:
        return sentence - 1
    # In talk, "Yeah, right" often comes between a remark and what leans on it.
    nearby = reversed(range(max(first, sentence - 1 - _INTERRUPTIONS), sentence))
    return next((before for before in nearby if text.is_whole[before]), None)


def _leans(text: Text, sentence: int) -> bool:
    said = text.quote(sentence).text
    if found := leaning(said, text.language):
        return not (found["points"] and _points_at_the_subject(text, sentence))
    return bool(text.speakers.lengths[sentence]) and resumes(said)


def _points_at_the_subject(text: Text, sentence: int) -> bool:
    """In hotel reviews, "this hotel" needs no explaining."""
    words = text.words.row(sentence)
    if not (text.kind.has_many_voices and len(words)):
        return False
    return bool(text.document_words.row_frequencies[words[0]] >= _COMMON * len(text.documents))
