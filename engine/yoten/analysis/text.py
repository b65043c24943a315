"""Some sentences of an analysed corpus: a scope, one language of it, or a question's evidence."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.analysis import Analysis
from yoten.analysis.columns import Columns, Mask, Numbers, places_in, totals_before
from yoten.analysis.denial import denied_words
from yoten.analysis.events import Events, find_events
from yoten.analysis.features import Features
from yoten.analysis.index import WordIndex
from yoten.analysis.kind import Kind
from yoten.analysis.opinions import Opinions, read_opinions
from yoten.analysis.repeats import Repeats
from yoten.analysis.shelf import Made, Part, recall
from yoten.analysis.tokens import Tokens
from yoten.cache import Cache
from yoten.corpus.documents import Corpus, Document, Language, Quotation, Span
from yoten.corpus.fields import fields_of
from yoten.corpus.outline import part_of, picked
from yoten.language.analyser import words_version
from yoten.language.forms import Mark
from yoten.language.tokens import Tag
from yoten.messages import InputError, trn
from yoten.work import Work, at_once

T = TypeVar("T")

_KEPT_RESULTS = 64
_SENTENCES_PER_PACK = 2_000


@dataclass(frozen=True, eq=False)
class Text:
    """A view of an `Analysis`, which takes its arrays from there and analyses nothing again.

    Models need numbers without gaps, so its sentences, documents and words are numbered afresh,
    and every array here is over those. `numbers` leads back to the corpus's.

    Documents are in an order that their content decides, so no sample, fit or tie depends on how
    the user's rows were sorted. To list something in the user's order, sort by `document_places`.
    """

    analysis: Analysis
    numbers: Numbers  # of its sentences; those of one document are together, and rise
    document_places: Numbers  # of its documents, in the corpus
    first_sentences: NDArray[np.int64]  # each document's, then the number of sentences
    notes: tuple[str, ...] = ()  # on what of the scope it leaves out
    fast_events: bool = False
    within: "Text | None" = None  # the text that it was taken from
    _cache: Cache = field(default_factory=lambda: Cache(_KEPT_RESULTS), init=False)

    @classmethod
    def of_documents(cls, analysis: Analysis, places: Numbers) -> Self:
        numbers, firsts = places_in(analysis.sentences.firsts, places)
        return cls(analysis, numbers, places, firsts)

    def only(self, sentences: Mask | Numbers | Sequence[int]) -> "Text":
        """Return some sentences, in their order here. Asked again, it has kept its models."""
        kept = np.zeros(len(self), np.bool_)
        kept[sentences] = True

        def make() -> Text:
            firsts = totals_before(kept)[self.first_sentences]
            held = np.diff(firsts) > 0
            places, firsts = self.document_places[held], np.append(0, firsts[1:][held])
            return Text(
                self.analysis, self.numbers[kept], places, firsts, (), self.fast_events, self
            )

        return self._cache.at_once((Text, np.packbits(kept).tobytes()), make)

    def shared(self, key: Hashable, make: Callable[[], Work[T]]) -> Work[T]:
        """Return a model of this text, made once for `key`, whichever thread asks.

        `key` must hold every setting and seed that the model depends on, and no other.
        """
        return self._cache.once(key, make)

    def __len__(self) -> int:
        return len(self.numbers)

    # Documents

    @cached_property
    def corpus(self) -> Corpus:
        """Its documents. Of a large corpus, read those that are quoted, and else the outline."""
        return part_of(self.analysis.sentences.corpus, self.document_places)

    @property
    def documents(self) -> Sequence[Document]:
        return self.corpus.documents

    @property
    def document_numbers(self) -> dict[str, int]:
        return self.corpus.places

    def ids_as_given(self, documents: Numbers) -> tuple[str, ...]:
        """Return these documents' ids, in the user's order."""
        ids = self.analysis.sentences.corpus.outline.ids
        return tuple(ids[place] for place in np.sort(self.document_places[documents]).tolist())

    @cached_property
    def sentence_documents(self) -> NDArray[np.int64]:
        """Each sentence's index into `documents`."""
        return np.repeat(np.arange(len(self.document_places)), np.diff(self.first_sentences))

    def document_of(self, sentence: int) -> Document:
        sentences = self.analysis.sentences
        return sentences.documents[int(sentences.owners[self.numbers[sentence]])]

    @cached_property
    def dates(self) -> NDArray[np.str_]:
        """Each document's first date field, as ISO text. It is empty where there is none."""
        dated = next((each for each in fields_of(self.corpus) if each.kind == "date"), None)
        if dated is None:
            return np.full(len(self.document_places), "")
        return self.corpus.outline.labels[dated.name].mapped(
            lambda labels: min(map(str, dated.values_of(labels)), default="")
        )

    @cached_property
    def date_ranks(self) -> NDArray[np.int64]:
        """Each document's place by date, with the undated last.

        Otherwise files, and the parts of one work, stay as they were read. Rows that are separate
        voices have no order of their own.
        """
        origin, keys = self.documents[0].origin, [self.dates, self.dates == ""]
        if (origin.file and origin.row is None) or not self.kind.has_many_voices:
            return np.argsort(np.lexsort((self.document_places, *keys)))
        return np.argsort(np.lexsort(keys))

    @cached_property
    def non_answers(self) -> Mask:
        """Mark the documents that say only "Nothing to add", 特になし or the like."""
        declining = self.analysis.sentences.marked(Mark.NON_ANSWER)[self.numbers]
        return np.bincount(self.sentence_documents, declining, len(self.document_places)) > 0

    @cached_property
    def answers(self) -> "Text":
        """This text less its non-answers, which a note counts."""
        if self.non_answers.all() or not (count := int(self.non_answers.sum())):
            return self
        places = np.flatnonzero(self.non_answers)
        _, firsts, copies = np.unique(
            self.corpus.outline.keys[places], return_index=True, return_counts=True
        )
        commonest = int(places[firsts[copies.argmax()]])
        note = trn(
            count,
            "{n} non-answer, such as “{example}”, is counted apart.",
            "{n} non-answers, such as “{example}”, are counted apart.",
            example=self.documents[commonest].text.strip(),
        )
        answers = self.only(~self.non_answers[self.sentence_documents])
        return replace(answers, notes=(*self.notes, note))

    # Languages

    @cached_property
    def by_language(self) -> dict[Language, "Text"]:
        """Its part in each language, the largest first."""
        parts = {}
        for language, in_it in self.analysis.sentences.documents_in.items():
            if (own := in_it[self.document_places]).all():
                return {language: self}
            if own.any():
                parts[language] = self.only(own[self.sentence_documents])

        def size(language: Language) -> tuple[int, int]:
            return len(parts[language].document_places), int(np.diff(parts[language].spans).sum())

        return {language: parts[language] for language in sorted(parts, key=size, reverse=True)}

    def places_of(self, language: Language) -> Numbers:
        """Where the sentences of its part in `language` are, here."""
        return np.flatnonzero(self.analysis.sentences.in_language[language][self.numbers])

    @property
    def language(self) -> Language:
        """That of most documents. Events and opinions are for a text in just one."""
        return next(iter(self.by_language))

    @property
    def scope_languages(self) -> tuple[Language, ...]:
        """All that its scope holds, the largest first."""
        return self.within.scope_languages if self.within is not None else tuple(self.by_language)

    # Sentences

    @cached_property
    def spans(self) -> NDArray[np.int32]:
        """(sentences, 2): start and end in the sentence's own document."""
        return self.analysis.sentences.spans[self.numbers]

    @cached_property
    def sentences(self) -> list[str]:
        """Every sentence as a string. For a few of a large text, `sentence` is quicker."""
        texts = [document.text for document in self.documents]
        places = zip(self.sentence_documents.tolist(), self.spans.tolist(), strict=True)
        return [texts[document][start:end] for document, (start, end) in places]

    @cached_property
    def first_of_runs(self) -> NDArray[np.int64]:
        """Like `first_sentences`, with a new start wherever part of a document is left out."""
        return np.union1d(self.first_sentences, np.flatnonzero(np.diff(self.numbers) != 1) + 1)

    def sentence(self, sentence: int) -> str:
        start, end = self.spans[sentence].tolist()
        return self.document_of(sentence).text[start:end]

    def strings(self, sentences: Numbers) -> list[str]:
        """Some sentences, for which each of their documents is read once."""
        documents, owners = np.unique(self.sentence_documents[sentences], return_inverse=True)
        texts = [document.text for document in picked(self.documents, documents)]
        places = zip(owners.tolist(), self.spans[sentences].tolist(), strict=True)
        return [texts[owner][start:end] for owner, (start, end) in places]

    def marked(self, marks: Mark) -> Mask:
        """Mark the sentences that have any of `marks`."""
        return self.analysis.sentences.marked(marks)[self.numbers]

    def span(self, sentence: int) -> Span:
        return Span(self.document_of(sentence).id, *self.spans[sentence].tolist())

    def quote(self, sentence: int) -> Quotation:
        return self.document_of(sentence).quote(*self.spans[sentence].tolist())

    def sentence_at(self, document_id: str, offset: int) -> int | None:
        """Return the sentence that covers `offset`, if the document is here and one does."""
        if (document := self.document_numbers.get(document_id)) is None:
            return None
        first, end = self.first_sentences[document : document + 2].tolist()
        sentence = first + int(np.searchsorted(self.spans[first:end, 1], offset, side="right"))
        return sentence if sentence < end and offset >= self.spans[sentence, 0] else None

    def sentences_of(self, span: Span) -> list[int]:
        """Return the sentences that a stored span stands for. Their ends may since have moved."""
        if (document := self.document_numbers.get(span.document)) is None:
            return []
        first, end = self.first_sentences[document : document + 2].tolist()
        starts, ends = self.spans[first:end].T
        near = first + np.flatnonzero((starts < span.end) & (span.start < ends))
        return [each for each in near.tolist() if span.meets(self.quote(each).span)]

    @cached_property
    def character_counts(self) -> NDArray[np.int64]:
        """Without white space."""
        return np.array([len("".join(each.split())) for each in self.sentences], np.int64)

    @cached_property
    def word_counts(self) -> NDArray[np.int64]:
        """Without spaces to count, a word is a token other than punctuation."""
        sentences = self.analysis.sentences
        counts = self.written.lemmas.lengths - self.written.count(Tag.PUNCTUATION)
        if (english := sentences.in_language.get("en")) is not None:
            spaced = np.flatnonzero(english[self.numbers]).tolist()
            counts[spaced] = [len(self.sentences[each].split()) for each in spaced]
        return counts

    @cached_property
    def is_whole(self) -> Mask:
        """Mark the sentences that are neither headings nor fragments."""
        return self.analysis.is_whole[self.numbers]

    @cached_property
    def negations(self) -> NDArray[np.int64]:
        """How many negations each sentence holds."""
        return self.analysis.negations[self.numbers]

    def denied_words(self, sentence: int) -> frozenset[str]:
        if not self.negations[sentence]:
            return frozenset()
        analysis = self.analysis
        return denied_words(analysis.tokens, analysis.is_denied, int(self.numbers[sentence]))

    @cached_property
    def speakers(self) -> Features:
        """A row for each sentence, which holds its speaker if it is from a transcript."""
        return self.analysis.speakers.take(self.numbers)

    @cached_property
    def is_prompt(self) -> Mask:
        """Mark an interviewer's sentences."""
        return self.analysis.is_prompt[self.numbers]

    @cached_property
    def repeats(self) -> Repeats:
        return Repeats(self)

    @cached_property
    def kind(self) -> Kind:
        """What kind of text it is. A part is of the kind of all the text in its language."""
        if self.within is None:
            return Kind(self)
        whole = self.within.by_language[self.language]
        return Kind(self) if whole is self else whole.kind

    # Words

    @cached_property
    def written(self) -> Tokens:
        """Every token, particles and punctuation too, before the vocabulary is applied."""
        return self.analysis.sentences.tokens.take(self.numbers)

    @cached_property
    def words(self) -> Features:
        """Content words in dictionary form, under the vocabulary, with a row for each sentence."""
        return self.analysis.tokens.words.take(self.numbers).renumbered()

    @cached_property
    def spoken_words(self) -> Features:
        """`words`, less those that only name a speaker."""
        tokens = self.analysis.tokens
        places, _ = places_in(tokens.starts, self.numbers)
        return self.words.only(~self.analysis.in_labels[places[tokens.is_word[places]]])

    @cached_property
    def document_words(self) -> Features:
        return self.words.grouped(self.first_sentences)

    @cached_property
    def index(self) -> WordIndex:
        return WordIndex(self.words)

    @cached_property
    def document_index(self) -> WordIndex:
        return WordIndex(self.document_words)

    def words_in(self, typed: str) -> list[str]:
        """Read what the user typed as this text's own words were read."""
        return self.analysis.read(typed, self.language).words.every_name

    def require_words(self) -> None:
        if not self.words.names:
            raise InputError("The text has no words to model, only stop words, figures or symbols.")

    # The slow parts, which are kept in the project

    def stored(
        self, name: str, version: str, stage: str, find: Callable[[list[str]], Columns]
    ) -> Work[Columns]:
        """Return a row for each sentence. `find` makes those of some sentences that are new."""

        def make(missing: Numbers) -> Made:
            as_stored = missing[np.argsort(self.numbers[missing])]  # which is quickest to read
            for first in range(0, len(missing), _SENTENCES_PER_PACK):
                places = as_stored[first : first + _SENTENCES_PER_PACK]
                yield places.tolist(), find(self.strings(places))

        if len(self) <= _SENTENCES_PER_PACK < len(self.analysis.sentences):
            return at_once(lambda: find(self.strings(np.arange(len(self)))))  # sooner than loading
        part = Part(name, f"{version} {words_version()}", stage)
        keys = self.analysis.sentences.keys(self.numbers)
        return recall(self.analysis.means.store, part, keys, make)

    def events(self) -> Work[Events]:
        """Raises `ParserMissingError`. To parse less, ask it of `only` some sentences."""
        return self.shared(Events, lambda: find_events(self))

    def opinions(self) -> Work[Opinions]:
        """Every statement, as the user has corrected it."""
        corrections = self.analysis.means.corrections()
        return self.shared(corrections, lambda: read_opinions(self, corrections))
