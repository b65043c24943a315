"""Transcripts, where `Name:` opens each turn: who speaks, and what is only the name."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

import numpy as np

from yoten.analysis.columns import Mask, new_numbering, places_in, totals_before
from yoten.analysis.features import Features
from yoten.analysis.sentences import Sentences
from yoten.analysis.tokens import Tokens
from yoten.corpus.documents import Document, Quotation
from yoten.language.forms import role_of, speaker_label, speaker_name
from yoten.language.sentences import split_sentences

# What a table of turns calls its column of speakers.
SPEAKER_FIELD = re.compile(
    r"speakers?(?:[ _]?name)?|話者|発言者(?:名|氏名)?|話し手|[说說][话話]人|[发發]言[人者]", re.I
)
_FEWEST_TURNS = 3  # of a speaker within one document; "Note:" opens a sentence or two of any text
_LABELLED = 0.1  # of a transcript's sentences, at the least


@dataclass(frozen=True)
class Turn:
    speaker: str  # empty if it is not known
    document: Document
    sentences: Sequence[tuple[int, int]]

    @property
    def quotation(self) -> Quotation:
        return self.document.quote(self.sentences[0][0], self.sentences[-1][1])


def in_labels(sentences: Sentences, tokens: Tokens) -> Mask:
    """Mark the tokens that say who is speaking, and not what is said."""
    labelled = np.flatnonzero(sentences.labels)
    places, starts = places_in(tokens.starts, labelled)
    ends = sentences.spans[labelled, 0] + sentences.labels[labelled]
    is_label = np.zeros(len(tokens), np.bool_)
    is_label[places] = tokens.spans[places, 0] < ends.repeat(np.diff(starts))
    return is_label


def find_speakers(sentences: Sentences) -> Features:
    """Give each sentence of a transcript a row with its speaker, and any other an empty one."""
    may_have = sentences.corpus.outline.kinds.mapped("subtitles".__eq__)
    may_have[sentences.owners[np.flatnonzero(sentences.labels)]] = True
    numbering, speakers = new_numbering(), np.full(len(sentences), -1, np.int32)
    for number in np.flatnonzero(may_have).tolist():
        own = slice(*sentences.firsts[number : number + 2].tolist())
        spans, labels = sentences.spans[own].tolist(), sentences.labels[own].tolist()
        names = _speakers(sentences.documents[number], spans, labels)
        speakers[own] = [numbering[name] if name else -1 for name in names]
    return Features(tuple(numbering), speakers[speakers >= 0], totals_before(speakers >= 0))


def turns_in(document: Document) -> list[Turn]:
    """What `find_speakers` finds in one document, which need not have been analysed."""
    spans = split_sentences(document.text, document.language)
    labels = [len(speaker_label(document.text[start:end])) for start, end in spans]
    spoken = zip(_speakers(document, spans, labels), spans, strict=True)
    return [
        Turn(name, document, [span for _, span in own])
        for name, own in groupby(spoken, itemgetter(0))
    ]


def _speakers(document: Document, spans: Sequence[Sequence[int]], labels: list[int]) -> list[str]:
    """Name each sentence's, given the length of its label. Subtitles name theirs apart."""
    if document.origin.kind == "subtitles":
        return [document.origin.place(start).speaker for start, _ in spans]
    text, rows = document.text, list(zip(spans, labels, strict=True))
    names = [speaker_name(text[start : start + label]) for (start, _), label in rows]
    if not any(names) or not _is_transcript(Counter(filter(None, names)), len(names)):
        return [""] * len(names)
    speaker, ended, was_bare = "", 0, False
    for at, ((start, end), label) in enumerate(rows):
        # A line may open with a label of a form that is not known, unless it follows a bare label
        # or is indented as a further paragraph is.
        gap = text[ended:start]
        if label or ("\n" in gap and not was_bare and not gap.endswith("\u3000")):
            speaker = names[at]
        names[at], ended, was_bare = speaker, end, end - start <= label
    return names


def _is_transcript(turns: Counter[str], sentences: int) -> bool:
    asking = [role_of(name) == "ASKS" for name in turns.elements()]
    if sum(asking) > 1 or (asking[0] and sentences > 1):
        return True
    return sum(count for count in turns.values() if count >= _FEWEST_TURNS) >= _LABELLED * sentences
