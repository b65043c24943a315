"""Sentences to events. This is the slow tier, unless Japanese takes its fast mode."""

from collections.abc import Sequence

from yoten.corpus.documents import Language
from yoten.language.chinese.events import chinese_events
from yoten.language.english.events import english_events
from yoten.language.japanese.events import japanese_events
from yoten.language.normalise import Copy
from yoten.language.tokens import Event


def find_events(
    sentences: Sequence[str], language: Language, fast: bool = False
) -> list[list[Event]]:
    """Return each sentence's events. Only Japanese has a fast mode."""
    copies = [Copy.of(sentence, language) for sentence in sentences]
    texts = [copy.text for copy in copies]
    if language == "ja":
        found = japanese_events(texts, fast)
    else:
        found = english_events(texts) if language == "en" else chinese_events(texts)
    return [_restored(events, copy) for events, copy in zip(found, copies, strict=True)]


def _restored(events: list[Event], copy: Copy) -> list[Event]:
    return [
        Event(dependent, head, negated, copy.source_of(dependent_at), copy.source_of(head_at))
        for dependent, head, negated, dependent_at, head_at in dict.fromkeys(events)
        if dependent != head
    ]
