"""Reading a name, an example or a question as a remark, in whichever language it is typed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from yoten.analysis.sentences import sentences_in
from yoten.analysis.text import Text
from yoten.corpus.documents import Language
from yoten.language.analyser import question_words
from yoten.language.detect import detect_languages
from yoten.language.tokens import CONTENT_TAGS, Tag
from yoten.opinions.corrections import personalised
from yoten.opinions.lexicon import NO_SENSE, lexicon_of
from yoten.opinions.qualities import GENERAL
from yoten.opinions.question import Polarity
from yoten.opinions.question_wording import read_wording
from yoten.opinions.reading import Sentence, read_statements
from yoten.opinions.statement import SIGNS
from yoten.opinions.words import Word, WordReader

_CONTEXT = 5  # documents
_HAN: tuple[Language, ...] = ("ja", "zh")
_ONE_WORD = 4  # characters


class Phrase(NamedTuple):
    text: str
    language: Language
    words: tuple[str, ...]
    subjects: tuple[str, ...]
    qualities: tuple[str, ...]
    about: tuple[str, ...]  # the words for its first subject, unless that is the whole
    score: float  # above zero for praise, and below for a complaint


def read_phrases(text: Text, typed: Sequence[str], spoken: Language | None = None) -> list[Phrase]:
    languages, analysis = [spoken or language_of(text, each) for each in typed], text.analysis
    corrected = analysis.means.corrections().words
    readers = {
        language: WordReader(personalised(lexicon_of(language), analysis.vocabulary, corrected))
        for language in set(languages)
    }
    phrases = []
    for each, language in zip(typed, languages, strict=True):
        own = sentences_in(each, language)
        rows = map(Sentence, own.spans.tolist(), own.tokens.rows())
        said = [s for row in read_statements(each, rows, readers[language]) for s in row]
        qualities = tuple(q for s in said if s.score for q in s.qualities if q != GENERAL)
        words = tuple(analysis.read(each, language).words.every_name)
        lexicon = readers[language].lexicon
        named = [s.subject for s in said if s.subject]
        named = [name for name in named if "whole" not in lexicon.senses.get(name, NO_SENSE).roles]
        subjects = tuple(map(lexicon.family_of, named))
        about = tuple(dict.fromkeys((*named[:1], *subjects[:1])))
        score = sum(statement.score for statement in said)
        phrases.append(Phrase(each, language, words, subjects, qualities, about, score))
    return phrases


def read_question(text: Text, typed: str) -> Phrase:
    """Return what a question asks about: 送餐太慢 for 有多少人抱怨送餐太慢？"""
    language = language_of(text, typed)
    wording = read_wording(typed, language, text.analysis.vocabulary)
    words = _words_of_question(typed, language)
    asks = [_only_asks(word, language) for word in words]
    content = [at for at, w in enumerate(words) if w.tag in CONTENT_TAGS and not asks[at]]
    if content:
        first = max((at + 1 for at in range(content[0]) if asks[at]), default=0)
        end = next((at for at in range(content[-1], len(words)) if asks[at]), len(words))
        while words[first].tag in (Tag.PARTICLE, Tag.PRONOUN) and not words[first].has("negation"):
            first += 1
        while words[end - 1].tag in (Tag.PARTICLE, Tag.PUNCTUATION):
            end -= 1
        typed = typed[words[first].start : words[end - 1].end]
    (phrase,) = read_phrases(text, [typed], language)
    asked = SIGNS[wording.polarity] if wording.polarity else 0
    if asked and (wording.is_certain or not phrase.score):
        phrase = phrase._replace(score=float(asked))
    return phrase._replace(score=float(np.sign(phrase.score)))


def side_asked_for(text: Text, typed: str) -> Polarity | None:
    """A question that names nothing, as 客は何が不満か, asks for a whole side and no one point."""
    language = language_of(text, typed)
    for word in _words_of_question(typed, language):
        is_asking = _only_asks(word, language) or "asks speaker" in word.sense.roles
        if word.tag in CONTENT_TAGS and not is_asking:
            return None
    return read_wording(typed, language, text.analysis.vocabulary).polarity


def _words_of_question(typed: str, language: Language) -> Sequence[Word]:
    tokens = [token for row in sentences_in(typed, language).tokens.rows() for token in row]
    return WordReader(lexicon_of(language, questions=True)).read(typed, tokens)


def _only_asks(word: Word, language: Language) -> bool:
    roles = word.sense.roles - {"asks speaker", "asks and"}
    asks = word.name in question_words(language) or any(r.startswith("asks") for r in roles)
    return asks and not word.sense.family


def _is_written(text: Text, word: str) -> bool:
    return bool(text.analysis.tokens.lemmas.among([word]).any())


def language_of(text: Text, typed: str) -> Language:
    """The text's own documents decide for a word such as 価格, which could be either.

    早餐 could be too, by its characters, but only one language has such a word.
    """
    if typed.isascii():
        return "en"
    knowing = [each for each in _HAN if lexicon_of(each).key(typed) in lexicon_of(each).senses]
    if len(knowing) == 1 and not _is_written(text, typed):
        return knowing[0]
    around = text.by_language[text.language].documents[: _CONTEXT * (len(typed) <= _ONE_WORD)]
    return detect_languages([typed, *(document.text for document in around)])[0]
