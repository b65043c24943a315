"""A scope split by the values of a field, or by the speakers of its transcripts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

import numpy as np

from yoten.analysis.analyser import Analyser
from yoten.analysis.citing import attributions, field_or_speaker
from yoten.analysis.dialogue import Dialogue
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus
from yoten.corpus.fields import choosable_fields, group_by
from yoten.corpus.scope import Scope
from yoten.messages import InputError, tr
from yoten.work import Work, at_once

Parts: TypeAlias = dict[str, Callable[[], Work[Text]]]  # each is made when its turn comes

MOST_GROUPS = 200
DOCUMENT = "document"  # each one on its own, where no field has the name


def ways_to_ask(corpus: Corpus) -> dict[str, str]:
    """Return the label of each name that can be asked by, the likeliest first."""
    ways = attributions(corpus)
    if not 1 < len(corpus) <= MOST_GROUPS or DOCUMENT in ways:
        return ways
    first, each = corpus.documents[0], {DOCUMENT: tr("Each document")}
    is_transcript = Dialogue(corpus).speaker_at(first, len(first.text) // 2)
    return ways | each if is_transcript or choosable_fields(corpus) else each | ways


def parts_by(analyser: Analyser, corpus: Corpus, scope: Scope, name: str) -> Work[Parts]:
    """A value's part is the text that a scope narrowed to it has."""
    is_by_document = name == DOCUMENT and DOCUMENT not in attributions(corpus)
    field = None if is_by_document else field_or_speaker(corpus, name)
    text = yield from analyser.in_scope(corpus, scope)
    parts: Parts = {}
    if is_by_document:
        for each in text.ids_as_given(np.flatnonzero(np.diff(text.first_sentences))):
            parts[each] = partial(analyser.in_scope, corpus, replace(scope, documents=(each,)))
    elif field is None:
        parts = _by_speaker(text, name)
    else:
        # As given, since values that are equally common keep the order of their rows.
        spoken = text.ids_as_given(np.flatnonzero(np.diff(text.first_sentences)))
        for value, own in group_by(Scope(documents=spoken).apply(corpus), field.name).items():
            narrowed = replace(scope, documents=tuple(each.id for each in own))
            parts[value] = partial(analyser.in_scope, corpus, narrowed)
    if len(parts) > MOST_GROUPS:
        raise InputError(
            "“{field}” has {count:,} values, and at most {most:,} can be asked. Choose another"
            " field, or narrow the scope.",
            field=name,
            count=len(parts),
            most=MOST_GROUPS,
        )
    return parts


def _by_speaker(text: Text, name: str) -> Parts:
    """Those who say most come first."""
    speakers = text.speakers
    if not len(speakers.ids):
        raise InputError(
            "There is no field “{name}”, and the text names no speakers as in “Sato: …”.", name=name
        )
    spoken = np.flatnonzero(speakers.lengths)
    own = {speakers.names[n]: spoken[speakers.ids == n] for n in np.unique(speakers.ids).tolist()}
    own = dict(sorted(own.items(), key=lambda pair: (-len(pair[1]), pair[0])))
    if len(unnamed := np.flatnonzero((speakers.lengths == 0) & text.is_whole)):
        own[tr("(no value)")] = unnamed
    return {who: partial(at_once, partial(text.only, sentences)) for who, sentences in own.items()}
