"""Transcripts, where `Name:` opens each turn: who speaks, and what is only the name."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from yoten.analysis.columns import Mask, new_numbering, totals_before
from yoten.analysis.features import Features
from yoten.analysis.sentences import Sentences
from yoten.analysis.tokens import Tokens
from yoten.language.forms import Mark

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
        labels.setdefault(document, {})[sentence] = label.rstrip(":： ")
    numbering, opens_line = new_numbering(), sentences.marked(Mark.OPENS_LINE)
    speakers = np.full(len(sentences), -1, np.int32)
    for document, own in labels.items():
        numbers = range(*sentences.firsts[document : document + 2].tolist())
        turns = sum(count for count in Counter(own.values()).values() if count >= _FEWEST_TURNS)
        speaker = -1
        for sentence in numbers if turns >= _LABELLED * len(numbers) else ():
            if sentence in own:
                speaker = numbering[own[sentence]]
            elif opens_line[sentence]:  # perhaps with a label of a form that is not known
                speaker = -1
            speakers[sentence] = speaker
    for sentence, name in _in_subtitles(sentences):
        speakers[sentence] = numbering[name]
    return Features(tuple(numbering), speakers[speakers >= 0], totals_before(speakers >= 0))


def _in_subtitles(sentences: Sentences) -> Iterator[tuple[int, str]]:
    """Yield the sentences whose speaker the file names apart from their text."""
    for number, document in enumerate(sentences.documents):
        if document.origin.places:
            for sentence in range(*sentences.firsts[number : number + 2].tolist()):
                if name := document.origin.place(int(sentences.spans[sentence, 0])).speaker:
                    yield sentence, name
