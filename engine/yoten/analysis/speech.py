"""Transcripts, where `Name:` opens each turn: who speaks, and what is said apart from the name."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import takewhile
from weakref import WeakKeyDictionary

import numpy as np

from yoten.analysis.features import Features
from yoten.analysis.text import Text
from yoten.language.normalise import fold

_SPEAKER = re.compile(r"[A-Z][\w.]*(?: [A-Z\d][\w.]*){0,2} ?: |[^\W\dぁ-ん]{1,6}：")
_LONGEST_NAME = 3  # words
_FEWEST_TURNS = 3  # of a speaker within one document; "Note:" opens a sentence or two of any text
_LABELLED = 0.1  # of a transcript's sentences, at the least


@dataclass(frozen=True, eq=False)
class Speech:
    words: Features  # each sentence's content words, less those of its label
    speakers: dict[int, str]  # for each sentence of a transcript, who says it


_speech_by_text: WeakKeyDictionary[Text, Speech] = WeakKeyDictionary()


def speech_of(text: Text) -> Speech:
    if text not in _speech_by_text:
        found = enumerate(map(speaker_label, text.sentences))
        labels = {sentence: label for sentence, label in found if label}
        _speech_by_text[text] = Speech(_spoken_words(text, labels), _speakers(text, labels))
    return _speech_by_text[text]


def speaker_label(sentence: str) -> str:
    """Return the `Name:` with which a sentence opens, or nothing."""
    found = _SPEAKER.match(sentence)
    return found[0] if found else ""


def opens_line(text: Text, sentence: int) -> bool:
    """Whether a line break parts a sentence from an earlier one of its document."""
    if sentence == text.first_sentences[text.sentence_documents[sentence]]:
        return False
    gap = slice(text.sentence_spans[sentence - 1, 1], text.sentence_spans[sentence, 0])
    return "\n" in text.document_of(sentence).text[gap]


def unnamed_speaker(text: Text, sentence: int) -> str | None:
    """Return who says a sentence from the middle of a turn, which does not show it."""
    if speaker_label(text.sentences[sentence]):
        return None
    return speech_of(text).speakers.get(sentence)


def _spoken_words(text: Text, labels: dict[int, str]) -> Features:
    words = text.words
    kept = np.ones(len(words.ids), np.bool_)
    for sentence, label in labels.items():
        name = fold(label, text.language)
        in_label = takewhile(name.__contains__, words.names_in(sentence)[:_LONGEST_NAME])
        kept[words.starts[sentence] :][: len(list(in_label))] = False
    kept_before = np.concatenate([[0], np.cumsum(kept)])
    return Features(words.names, words.ids[kept], kept_before[words.starts])


def _speakers(text: Text, labels: dict[int, str]) -> dict[int, str]:
    documents = text.sentence_documents[list(labels)].tolist()
    turns: Counter[int] = Counter()
    for (document, _), count in Counter(zip(documents, labels.values(), strict=True)).items():
        turns[document] += count if count >= _FEWEST_TURNS else 0
    speakers = {}
    for document, count in turns.items():
        sentences = range(*text.first_sentences[document : document + 2].tolist())
        if count >= _LABELLED * len(sentences):
            speaker = ""
            for sentence in sentences:
                if sentence in labels:
                    speaker = labels[sentence].rstrip(":： ")
                elif opens_line(text, sentence):  # perhaps with a label of a form that is not known
                    speaker = ""
                if speaker:
                    speakers[sentence] = speaker
    return speakers
