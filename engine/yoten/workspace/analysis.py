"""One language's part of a scope, analysed: the `Material` that methods share."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from yoten.corpus.documents import Document, Language
from yoten.features.counts import Features
from yoten.features.events import EventFeatures, event_name, with_vocabulary
from yoten.features.query import Query, read_query
from yoten.features.text import Text
from yoten.features.vocabulary import Vocabulary
from yoten.features.words import WordPicker
from yoten.language.pool import AnalysisPool
from yoten.language.tokens import Event
from yoten.messages import tr
from yoten.project.project import Project
from yoten.work import Progress, Work
from yoten.workspace.cache import Cache
from yoten.workspace.stored_analysis import parsed_sentences, tokenised_texts

T = TypeVar("T")

_KEPT_RESULTS = 64
_SENTENCES_PER_STEP = 2_000


@dataclass(frozen=True, eq=False)
class Analysis:
    text: Text
    project: Project
    pool: AnalysisPool
    fast_events: bool = False
    notes: tuple[str, ...] = ()  # what was left out
    languages: tuple[Language, ...] = ()  # all that the scope holds, largest first
    cache: Cache = field(default_factory=lambda: Cache(_KEPT_RESULTS))
    _parsed: dict[int, list[Event]] = field(default_factory=dict)

    def query(self, text: str) -> Query:
        return read_query(text, self.text.language, self.text.vocabulary)

    def shared(self, key: Hashable, make: Callable[[], Work[T]]) -> Work[T]:
        return self.cache.once(key, make)

    def events(self) -> Work[EventFeatures]:
        def make() -> Work[EventFeatures]:
            return EventFeatures(self.text, (yield from self.events_in(range(len(self.text)))))

        return self.shared(EventFeatures, make)

    def events_in(self, sentences: Sequence[int]) -> Work[list[list[Event]]]:
        rows = yield from self._events_of(self.text, sentences)
        self._parsed.update(zip(sentences, rows, strict=True))
        return rows

    def known_events(self, sentence: int) -> tuple[str, ...] | None:
        """Name a sentence's events if it has been parsed. This never waits for a parser."""
        if (events := self._parsed.get(sentence)) is None:
            return None
        return tuple(event_name(event, self.text.language) for event in events)

    def parse(self, query: str) -> Work[list[Event]]:
        language, vocabulary = self.text.language, self.text.vocabulary
        lines = [Document(line, line, language) for line in query.splitlines() if line.strip()]
        if not lines:
            return []
        text = yield from analyse_words(self.project, self.pool, lines, vocabulary)
        rows = yield from self._events_of(text, range(len(text)))
        return [event for row in rows for event in row]

    def _events_of(self, text: Text, numbers: Sequence[int]) -> Work[list[list[Event]]]:
        wanted = [text.sentences[number] for number in numbers]
        rows = yield from parsed_sentences(
            self.project, self.pool, wanted, text.documents, text.language, self.fast_events
        )
        if text.vocabulary.terms or text.vocabulary.synonyms:
            picker = WordPicker(text.vocabulary, text.language)
            for row, number in enumerate(numbers):
                if listed := picker.listed(text.document_of(number).text, text.tokens(number)):
                    rows[row] = with_vocabulary(rows[row], listed, text.span(number).start)
                if row % _SENTENCES_PER_STEP == 0:
                    yield Progress(tr("Applying the vocabulary"), row, len(rows))
        return rows


def analyse_words(
    project: Project, pool: AnalysisPool, documents: Sequence[Document], vocabulary: Vocabulary
) -> Work[Text]:
    """Find the sentences and words of `documents`, which are all in one language."""
    language = documents[0].language
    texts = [document.text for document in documents]
    tokenised = yield from tokenised_texts(project, pool, documents, language)
    picker = WordPicker(vocabulary, language)
    rows: list[tuple[str, ...]] = []  # unlike lists, the garbage collector visits these only once
    for done, (text, tokens) in enumerate(zip(texts, tokenised, strict=True)):
        for row in picker.rows(text, tokens):
            rows.append(tuple(row))
            if len(rows) % _SENTENCES_PER_STEP == 0:
                yield Progress(tr("Counting words"), done, len(texts))
    return Text(language, tuple(documents), tuple(tokenised), vocabulary, Features.of(rows))
