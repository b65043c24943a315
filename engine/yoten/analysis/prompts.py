"""An interviewer's turns, which put words to someone and are nobody's opinion."""

import re

import numpy as np

from yoten.analysis.columns import Mask, Numbers
from yoten.analysis.features import Features
from yoten.analysis.sentences import Sentences
from yoten.analysis.speech import SPEAKER_FIELD
from yoten.language.forms import asks, role_of

_ROLE_FIELD = re.compile("role|角色", re.IGNORECASE)
_FEWEST_QUESTIONS = 3
_ASKING = 0.6  # of a speaker's turns, where only their questions show who interviews
_ANSWERING = 0.2  # of the others' turns, at the most


def find_prompts(sentences: Sentences, speakers: Features) -> Mask:
    """Mark the sentences of those who are called the interviewer, or who do all the asking."""
    prompts = _in_interviewers_rows(sentences)
    spoken = np.flatnonzero(speakers.lengths)
    named = np.array([role_of(name) == "ASKS" for name in speakers.names], np.bool_)
    prompts[spoken] |= named[speakers.ids]
    breaks = np.flatnonzero(np.diff(sentences.owners[spoken])) + 1
    for numbers, who in zip(np.split(spoken, breaks), np.split(speakers.ids, breaks), strict=True):
        if len(numbers) and not named[who].any():
            text = sentences.documents[sentences.owners[numbers[0]]].text
            questions = [asks(text[start:end]) for start, end in sentences.spans[numbers].tolist()]
            prompts[numbers] |= who == _asker(who, np.array(questions))
    return prompts


def _asker(who: Numbers, questions: Mask) -> int:
    """Return the speaker whose turns are mostly questions while the others' are not, or -1."""
    firsts = np.flatnonzero(np.diff(who, prepend=-1))
    turns, asking = who[firsts], np.logical_or.reduceat(questions, firsts)
    asker = int(np.bincount(turns, asking).argmax())
    own, others = asking[turns == asker], asking[turns != asker]
    if own.sum() < _FEWEST_QUESTIONS or not len(others):
        return -1
    return asker if own.mean() >= _ASKING and others.mean() <= _ANSWERING else -1


def _in_interviewers_rows(sentences: Sentences) -> Mask:
    """A transcript may be a table, with a row for each turn and a column for its speaker."""
    rows = np.zeros(len(sentences.documents), np.bool_)
    for name, column in sentences.corpus.outline.labels.items():
        if SPEAKER_FIELD.fullmatch(name) or _ROLE_FIELD.fullmatch(name):
            rows |= column.mapped(lambda labels: "ASKS" in map(role_of, labels))
    return rows[sentences.owners]
