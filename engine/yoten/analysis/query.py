"""A query, read once: its lines and words, its subject and polarity, and its events."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from yoten.analysis.answering import answering
from yoten.analysis.denial import denied_tokens, denied_words
from yoten.analysis.events import events_in
from yoten.analysis.query_subjects import question_of, with_suggestions
from yoten.analysis.sentences import sentences_in
from yoten.analysis.text import Text
from yoten.corpus.documents import Language
from yoten.language.analyser import question_words
from yoten.language.detect import possible_languages
from yoten.language.tokens import Event, Token
from yoten.messages import InputError
from yoten.opinions.corrections import personalised
from yoten.opinions.lexicon import lexicon_of
from yoten.opinions.question import Question
from yoten.opinions.question_wording import Wording, read_wording
from yoten.opinions.reading import Sentence, read_statements
from yoten.opinions.statement import SIGNS
from yoten.opinions.words import WordReader
from yoten.work import Work

MAX_QUERY_CHARACTERS = 10_000
_COMPOUND = re.compile(r"[一-鿿]{4,12}")


@dataclass(frozen=True)
class QueryLine:
    """One question. Its words need not occur in the corpus."""

    text: str
    words: tuple[str, ...]  # without question wording, unless that is all there is
    all_words: tuple[str, ...]
    tokens: tuple[Token, ...] = ()  # particles and punctuation too, under the vocabulary
    denied: frozenset[str] = frozenset()  # the words that it negates

    def events(self, text: Text) -> Work[list[Event]]:
        """Parse it as `text` is parsed."""
        return events_in(self.text, text)


@dataclass(frozen=True)
class Query:
    """Questions, one a line. With none it is false, and asks for an overview."""

    lines: tuple[QueryLine, ...] = ()
    # Where it asks for opinions: on what, and which. `lines` then holds the subjects alone.
    question: Question | None = None
    typed: str = ""

    def __bool__(self) -> bool:
        return bool(self.lines)

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def words(self) -> list[str]:
        return [word for line in self.lines for word in line.words]

    @property
    def all_words(self) -> list[str]:
        return [word for line in self.lines for word in line.all_words]

    @property
    def denied(self) -> frozenset[str]:
        return frozenset().union(*(line.denied for line in self.lines))

    def events(self, text: Text) -> Work[list[Event]]:
        found = []
        for line in self.lines:
            found += yield from line.events(text)
        return found

    def as_question(self, text: Text) -> Work[Question]:
        """Read it as a request for opinions, whatever it is: any query names a subject."""
        return question_of(self.wording(text), (yield from text.opinions()))

    def stance(self, text: Text) -> int:
        """Return 1 for praise, -1 for a complaint, or 0 if it or the text holds no opinion.

        It may ask for one ("complaints about rooms") or hold one ("the room was dirty").
        """
        language = language_asked_in(text, self.typed)
        wording = self.wording(text, language)
        if not (text.kind.is_largely_opinions or _asks_for_opinions(wording, text)):
            return 0  # in the news, "the bridge was closed" is no complaint
        own = sentences_in(self.typed, language)
        rows = map(Sentence, own.spans.tolist(), own.tokens.rows())
        words = text.analysis.means.corrections().words
        lexicon = personalised(lexicon_of(language), text.analysis.vocabulary, words)
        read = read_statements(self.typed, rows, WordReader(lexicon))
        signs = {int(np.sign(each.score)) for row in read for each in row} - {0}
        held = signs.pop() if len(signs) == 1 else 0
        is_asked = wording.is_certain or not held
        return SIGNS[wording.polarity] if wording.polarity and is_asked else held

    def subjects(self, text: Text) -> list[str]:
        """What an opinion in it is about, in its own language."""
        wording = self.wording(text, language_asked_in(text, self.typed))
        return [" ".join(phrase) for phrase in wording.phrases]

    def asks_for_opinions(self, text: Text) -> bool:
        return _asks_for_opinions(self.wording(text, language_asked_in(text, self.typed)), text)

    def wording(self, text: Text, language: Language | None = None) -> Wording:
        return read_wording(self.typed, language or text.language, text.analysis.vocabulary)


def questions_in(typed: str) -> list[str]:
    """Its lines, less the empty ones."""
    if len(typed) > MAX_QUERY_CHARACTERS:
        raise InputError("The query is longer than {most:,} characters.", most=MAX_QUERY_CHARACTERS)
    return [line for line in map(str.strip, typed.splitlines()) if line]


def plain_query(text: Text, typed: str) -> Query:
    """Take the words as they are, as the sources' methods do."""
    return Query(tuple(_line(text, line) for line in questions_in(typed)), typed=typed)


def read_query(text: Text, typed: str, question: Question | None = None) -> Work[Query]:
    """Understand a query, as every tab does that does not follow a source.

    `question` is the user's edit of what was read. An empty one switches that reading off.
    """
    query = plain_query(text, typed)
    if question is None and _asks_for_opinions(query.wording(text), text):
        question = yield from query.as_question(text)
        # Among reviews, that nobody complains is an answer. In other text the words may be.
        is_of_reviews = text.kind.is_largely_opinions or text.kind.ratings
        if not (is_of_reviews or answering((yield from text.opinions()), question)):
            question = None
    if question is None or not (question.subjects or question.polarity):
        return replace(query, lines=tuple(_with_parts(text, line) for line in query.lines))
    question = with_suggestions(question, (yield from text.opinions()))
    lines = (_line(text, " ".join(question.subjects)),) if question.subjects else ()
    return Query(lines, question=question, typed=typed)


def read_line(text: Text, typed: str, language: Language) -> QueryLine:
    """Read one question that is in `language`, with no regard to opinions."""
    return _with_parts(text, _line(text, typed, language))


def language_asked_in(text: Text, typed: str) -> Language:
    """Of a keyword in kanji alone, it is the language of `text` that has most of its words."""
    candidates = possible_languages(typed)
    parts = {each: part for each, part in text.by_language.items() if each in candidates}
    if len(parts) < 2:
        return next(iter(parts), candidates[0])
    return max(parts, key=lambda each: _share_known(parts[each], typed))


def _share_known(text: Text, typed: str) -> float:
    words = text.words_in(typed)
    return len(text.words.known(words)) / max(len(words), 1)


def _asks_for_opinions(wording: Wording, text: Text) -> bool:
    return wording.wants_opinions and text.kind.has_opinions_for(certain=wording.is_certain)


def _line(text: Text, typed: str, language: Language | None = None) -> QueryLine:
    language = language or text.language
    tokens, wording = text.analysis.read(typed, language), question_words(language)
    rows, denied = tokens.rows(), denied_tokens(tokens, language)
    all_words = tuple(tokens.words.every_name)
    return QueryLine(
        typed,
        tuple(word for word in all_words if word not in wording) or all_words,
        all_words,
        tuple(token for row in rows for token in row),
        frozenset().union(*(denied_words(tokens, denied, row) for row in range(len(rows)))),
    )


def _with_parts(text: Text, line: QueryLine) -> QueryLine:
    """Replace each word that the text lacks, such as 提高产量, by its parts, if it has them all."""

    def split(words: Iterable[str]) -> tuple[str, ...]:
        return tuple(part for word in words for part in _known_parts(text, word) or [word])

    return replace(line, words=split(line.words), all_words=split(line.all_words))


def _known_parts(text: Text, word: str) -> list[str]:
    """One character alone means too many things to be a part."""
    if word in text.words.index:
        return [word]
    if _COMPOUND.fullmatch(word):
        for end in range(len(word) - 2, 1, -1):
            if word[:end] in text.words.index and (rest := _known_parts(text, word[end:])):
                return [word[:end], *rest]
    return []
