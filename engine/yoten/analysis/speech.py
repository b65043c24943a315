"""Transcripts, where `Name:` opens each turn: who speaks, and what is only the name."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from yoten.analysis.columns import Mask, new_numbering, totals_before
from yoten.analysis.features import Features
from yoten.analysis.sentences import Sentences
from yoten.analysis.tokens import Tokens
from yoten.language.forms import Mark, role_of, speaker_name

_FEWEST_TURNS = 3  # of a speaker within one document; "Note:" opens a sentence or two of any text
_LABELLED = 0.1  # of a transcript's sentences, at the least


def in_labels(sentences: Sentences, tokens: Tokens) -> Mask:
    """Mark the tokens that say who is speaking, and not what is said."""
    is_label: Mask = tokens.spans[:, 0] < tokens.spread(sentences.spans[:, 0] + sentences.labels)
    return is_label


def find_speakers(sentences: Sentences) -> Features:
    """Give each sentence of a transcript a row with its speaker, and any other an empty one."""
    labels: dict[int, dict[int, str]] = {}  # by document, then by sentence
    for sentence in np.flatnonzero(sentences.labels).tolist():
        document, start = int(sentences.owners[sentence]), sentences.spans[sentence, 0]
        label = sentences.documents[document].text[start : start + sentences.labels[sentence]]
        labels.setdefault(document, {})[sentence] = speaker_name(label)
    numbering, speakers = new_numbering(), np.full(len(sentences), -1, np.int32)
    # A line may open with a label of a form that is not known, unless it follows a bare label.
    is_bare = np.diff(sentences.spans)[:, 0] <= sentences.labels
    ends_turn = sentences.marked(Mark.OPENS_LINE) & ~np.roll(is_bare, 1)
    for document, own in labels.items():
        numbers = range(*sentences.firsts[document : document + 2].tolist())
        speaker = -1
        for sentence in numbers if _is_transcript(Counter(own.values()), len(numbers)) else ():
            if sentence in own:
                speaker = numbering[own[sentence]]
            elif ends_turn[sentence]:
                speaker = -1
            speakers[sentence] = speaker
    for sentence, name in _in_subtitles(sentences):
        speakers[sentence] = numbering[name]
    return Features(tuple(numbering), speakers[speakers >= 0], totals_before(speakers >= 0))


def _in_subtitles(sentences: Sentences) -> Iterator[tuple[int, str]]:
    """Yield the sentences whose speaker the file names apart from their text."""
    for number in np.flatnonzero(sentences.corpus.outline.kinds.mapped("subtitles".__eq__)):
        origin = sentences.documents[int(number)].origin
        for sentence in range(*sentences.firsts[number : number + 2].tolist()):
            if name := origin.place(int(sentences.spans[sentence, 0])).speaker:
                yield sentence, name


def _is_transcript(turns: Counter[str], sentences: int) -> bool:
    asking = [role_of(name) == "ASKS" for name in turns.elements()]
    if sum(asking) > 1 or (asking[0] and sentences > 1):
        return True
    return sum(count for count in turns.values() if count >= _FEWEST_TURNS) >= _LABELLED * sentences
