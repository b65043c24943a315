"""The statements of one language of a corpus, as its words give them: read once, and kept."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from yoten.analysis.analysis import Analysis
from yoten.analysis.columns import Columns, Mask, Numbers, places_in, take, totals_before
from yoten.analysis.shelf import Made, Part, recall
from yoten.analysis.statements import Statements, columns_of
from yoten.analysis.tokens import Tokens
from yoten.corpus.documents import LANGUAGE_NAMES, Language, digest
from yoten.corpus.outline import Keys, Outline, keys_of, picked
from yoten.corpus.vocabulary import Vocabulary
from yoten.language.analyser import words_version
from yoten.language.detect import detect_languages, is_other_language
from yoten.language.forms import Mark
from yoten.messages import tr
from yoten.opinions.corrections import WordCorrection, personalised
from yoten.opinions.lexicon import lexicon_of, lexicon_text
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

_SENTENCES_PER_JOB = 1_000
_WORTH_A_PROCESS = 6_000  # sentences


def find_statements(
    analysis: Analysis,
    language: Language,
    words: tuple[WordCorrection, ...],
    only: Numbers | None = None,
) -> Work[Statements]:
    sentences = analysis.sentences
    numbers = np.flatnonzero(sentences.in_language[language]) if only is None else only

    def make(missing: Numbers) -> Made:
        # A subject is carried on from one sentence to the next, so documents are read whole.
        owners = np.unique(sentences.owners[numbers[missing]])
        jobs = totals_before(np.diff(sentences.firsts)[owners])[:-1] // _SENTENCES_PER_JOB
        shares = np.split(owners, np.flatnonzero(np.diff(jobs)) + 1)
        places = np.full(len(sentences), -1)
        places[numbers[missing]] = missing
        job, heavy = _jobs(analysis, language, words), len(missing) > _WORTH_A_PROCESS
        batches = analysis.means.pool.each(_read, lambda at: job(shares[at]), len(shares), heavy)
        with closing(batches):
            for batch in batches:
                yield None
                for at, columns in batch:
                    rows = places[places_in(sentences.firsts, shares[at])[0]]
                    yield rows[rows >= 0].tolist(), take(columns, np.flatnonzero(rows >= 0))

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


class _Job(NamedTuple):
    """Some documents, with all that a worker needs to read them."""

    language: Language
    vocabulary: Vocabulary
    words: tuple[WordCorrection, ...]
    documents: list[tuple[str, str, str]]  # the text, its question, and a title of its own
    firsts: list[int]  # each one's first sentence, then the number of sentences
    sentences: list[tuple[list[int], int, bool]]  # span, where its words begin, and `is_view`
    tokens: Tokens


def _jobs(
    analysis: Analysis, language: Language, words: tuple[WordCorrection, ...]
) -> Callable[[Numbers], _Job]:
    sentences = analysis.sentences
    is_view = ~(analysis.is_prompt | sentences.marked(Mark.NON_ANSWER))
    is_titled = _has_own_title(sentences.corpus.outline)
    # Outside a transcript, the label of "Breakfast: cold" is the subject.
    said_from = sentences.spans[:, 0] + sentences.labels * analysis.speakers.lengths

    def job(owners: Numbers) -> _Job:
        numbers, firsts = places_in(sentences.firsts, owners)
        documents = zip(picked(sentences.documents, owners), is_titled[owners], strict=True)
        columns = (each[numbers].tolist() for each in (sentences.spans, said_from, is_view))
        return _Job(
            language,
            analysis.vocabulary,
            words,
            [(each.text, each.question, each.title if own else "") for each, own in documents],
            firsts.tolist(),
            list(zip(*columns, strict=True)),
            sentences.tokens.take(numbers).renumbered(),
        )

    return job


def _read(job: _Job) -> Columns:
    """A row for each sentence."""
    reader = WordReader(personalised(lexicon_of(job.language), job.vocabulary, job.words))
    asked = cache(partial(_sign_asked, language=job.language))
    sentences = [
        Sentence(span, [token for token in tokens if token.start >= start], is_view)
        for (span, start, is_view), tokens in zip(job.sentences, job.tokens.rows(), strict=True)
    ]
    rows: list[list[Statement]] = []
    for (text, question, title), ends in zip(job.documents, pairwise(job.firsts), strict=True):
        own = sentences[slice(*ends)]
        if job.language == "en" and is_other_language(text):
            rows += ([unjudged(at, each.span, Basis.FOREIGN)] for at, each in enumerate(own))
            continue
        body = list(read_statements(text, own, reader, asked(question)))
        if title:
            body[0] = body[0] + title_statements(title, body, reader)
        rows += body
    return columns_of(rows)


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
