"""The statements of one language of a corpus, as its words give them: read once, and kept."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain

import numpy as np

from yoten.analysis.analysis import Analysis
from yoten.analysis.columns import Mask, Numbers
from yoten.analysis.shelf import Made, Part, recall
from yoten.analysis.statements import Statements, columns_of
from yoten.corpus.documents import LANGUAGE_NAMES, Document, Language, digest
from yoten.corpus.outline import Keys, Outline, keys_of, picked
from yoten.language.analyser import words_version
from yoten.language.detect import detect_languages, is_other_language
from yoten.language.forms import Mark
from yoten.messages import tr
from yoten.opinions.corrections import WordCorrection
from yoten.opinions.lexicon import Lexicon, lexicon_text
from yoten.opinions.question_wording import sign_asked
from yoten.opinions.reading import (
    RULES_VERSION,
    Sentence,
    read_statements,
    title_statements,
    unjudged,
)
from yoten.opinions.statement import Basis, Statement
from yoten.opinions.words import WordReader
from yoten.work import Work

_SENTENCES_PER_STEP = 250
_SENTENCES_PER_PACK = 2_000


def find_statements(
    analysis: Analysis, lexicon: Lexicon, words: Sequence[WordCorrection]
) -> Work[Statements]:
    """`lexicon` is the language's own, with the vocabulary and with `words`."""
    sentences, language = analysis.sentences, lexicon.language
    numbers = np.flatnonzero(sentences.in_language[language])

    def make(missing: Numbers) -> Made:
        reader, wanted = (
            _Reader(analysis, lexicon),
            {int(numbers[at]): at for at in missing.tolist()},
        )
        found: dict[int, list[Statement]] = {}
        # A subject is carried on from one sentence to the next, so documents are read whole.
        owners = np.unique(sentences.owners[numbers[missing]])
        for owner, document in zip(
            owners.tolist(), picked(sentences.documents, owners), strict=True
        ):
            read = reader.read(owner, document)
            for number, statements in enumerate(read, int(sentences.firsts[owner])):
                if number in wanted:
                    found[wanted[number]] = statements
                if len(found) == _SENTENCES_PER_PACK:
                    yield list(found), columns_of(list(found.values()))
                    found = {}
                elif number % _SENTENCES_PER_STEP == 0:
                    yield None
        if found:
            yield list(found), columns_of(list(found.values()))

    part = Part(f"statements {language}", reading_version(analysis, words), tr("Reading opinions"))
    keys = reading_keys(analysis, numbers)
    return Statements((yield from recall(analysis.means.store, part, keys, make)))


def reading_version(analysis: Analysis, words: Sequence[WordCorrection]) -> str:
    personal = repr((analysis.vocabulary.terms, analysis.vocabulary.synonyms, words))
    return digest(words_version(), RULES_VERSION, *map(lexicon_text, LANGUAGE_NAMES), personal)


def reading_keys(analysis: Analysis, numbers: Numbers) -> Keys:
    """A key for each sentence, which stands for all that its reading depends on."""
    sentences = analysis.sentences
    outline = sentences.corpus.outline
    titles = keys_of(outline.titles.values)[outline.titles.codes] * _has_own_title(outline)
    of_documents = titles - keys_of(outline.questions.values)[outline.questions.codes]
    is_prompt = analysis.is_prompt[numbers].astype(np.uint64)
    return sentences.keys(numbers) + of_documents[sentences.owners[numbers]] + is_prompt


class _Reader:
    def __init__(self, analysis: Analysis, lexicon: Lexicon) -> None:
        self._analysis, self._language = analysis, lexicon.language
        self._words = WordReader(lexicon)
        self._asked = cache(lambda heading: _sign_asked(heading, lexicon.language))
        sentences = analysis.sentences
        self._is_view = ~(analysis.is_prompt | sentences.marked(Mark.NON_ANSWER))
        self._is_titled = _has_own_title(sentences.corpus.outline)
        # Outside a transcript, the label of "Breakfast: cold" is the subject.
        self._said_from = sentences.spans[:, 0] + sentences.labels * analysis.speakers.lengths

    def read(self, owner: int, document: Document) -> Iterable[list[Statement]]:
        """The statements of each sentence of one document."""
        sentences = self._analysis.sentences
        first, end = sentences.firsts[owner : owner + 2].tolist()
        if self._language == "en" and is_other_language(document.text):
            spans = sentences.spans[first:end].tolist()
            return ([unjudged(at, span, Basis.FOREIGN)] for at, span in enumerate(spans))
        rows = map(self._sentence, range(first, end))
        read = read_statements(document.text, rows, self._words, self._asked(document.question))
        if not self._is_titled[owner]:
            return read
        body = list(read)
        return chain([body[0] + title_statements(document.title, body, self._words)], body[1:])

    def _sentence(self, number: int) -> Sentence:
        sentences, start = self._analysis.sentences, int(self._said_from[number])
        tokens = [token for token in sentences.tokens.row(number) if token.start >= start]
        return Sentence(sentences.spans[number].tolist(), tokens, bool(self._is_view[number]))


def _has_own_title(outline: Outline) -> Mask:
    """A row's title is its writer's words. A file's is a name, and one row's answers share one."""
    is_row = outline.kinds.mapped("record".__eq__) & ~outline.respondents.mapped(bool)
    is_own: Mask = is_row & outline.titles.mapped(bool)
    return is_own


def _sign_asked(heading: str, language: Language) -> int:
    """A survey's headings need not be in the language of every answer."""
    if not heading:
        return 0
    languages = dict.fromkeys([*detect_languages([heading]), language])
    return next(filter(None, (sign_asked(heading, each) for each in languages)), 0)
