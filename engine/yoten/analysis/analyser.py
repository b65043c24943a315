"""The way from a corpus and a scope to a `Text`. Every feature's `run` starts here."""

import dataclasses
from collections.abc import Mapping

import numpy as np

from yoten.analysis.analysis import Analysis, Means
from yoten.analysis.query import plain_query
from yoten.analysis.sentences import read_sentences
from yoten.analysis.text import Text
from yoten.cache import Cache
from yoten.corpus.documents import LANGUAGE_NAMES, Corpus, Language
from yoten.corpus.scope import Scope, none_in
from yoten.language.pool import AnalysisPool
from yoten.messages import InputError, tr, trn
from yoten.opinions.corrections import Corrections
from yoten.project.project import Project
from yoten.work import Work

WHOLE_CORPUS = Scope()
KEPT_CORRECTIONS = "opinion corrections"
_KEPT_CORPORA = 3
_KEPT_TEXTS = 12


class Analyser:
    """Analyses corpora under a project's vocabulary, once however many threads ask."""

    def __init__(self, project: Project, pool: AnalysisPool) -> None:
        self.project = project
        self._pool = pool
        self._sentences = Cache(_KEPT_CORPORA)
        self._analyses = Cache(_KEPT_CORPORA)
        self._texts = Cache(_KEPT_TEXTS)

    def in_scope(self, corpus: Corpus, scope: Scope = WHOLE_CORPUS) -> Work[Text]:
        """Return the scope's text: in every language, unless the scope names one."""
        text = yield from self._in_every_language(corpus, scope)
        return text if scope.language is None else _part_in(text, scope.language)

    def analyse(
        self,
        corpus: Corpus,
        scope: Scope = WHOLE_CORPUS,
        query: str = "",
        fast_events: bool = False,
    ) -> Work[Text]:
        """Return one language of the scope: its own, else the one that suits `query` best."""
        whole = yield from self._in_every_language(corpus, scope)
        parts = whole.by_language
        if scope.language is not None:
            text = _part_in(whole, scope.language)
        else:
            text = max(parts.values(), key=lambda part: len(parts) > 1 and _match(part, query))
        fast = fast_events and text.language == "ja"
        if text is whole and not fast:
            return text
        notes = _left_out(parts, text.language)
        return self._texts.at_once(
            (text, fast, notes), lambda: dataclasses.replace(text, notes=notes, fast_events=fast)
        )

    def _in_every_language(self, corpus: Corpus, scope: Scope) -> Work[Text]:
        project, vocabulary = self.project, self.project.vocabulary

        def analyse() -> Work[Analysis]:
            means = Means(project.cache_for(corpus), self._pool, lambda: corrections_in(project))
            sentences = yield from self._sentences.once(
                corpus, lambda: read_sentences(means.store, means.pool, corpus)
            )
            return (yield from Analysis.of(means, sentences, vocabulary))

        def narrow() -> Work[Text]:
            places = scope.places_in(corpus)  # which refuses an empty scope before any work
            analysis = yield from self._analyses.once((corpus, vocabulary), analyse)
            places = places[np.argsort(analysis.sentences.content_ranks[places])]
            if not len(text := Text.of_documents(analysis, places)):
                raise InputError("There are no documents with text to analyse.")
            return text

        return self._texts.once((corpus, vocabulary, scope.where, scope.documents), narrow)


def corrections_in(project: Project) -> Corrections:
    return project.kept(KEPT_CORRECTIONS, Corrections, Corrections())


def _part_in(text: Text, language: Language) -> Text:
    if language not in text.by_language:
        raise none_in(language)
    return text.by_language[language]


def _match(text: Text, query: str) -> tuple[int, int]:
    """How many of the query's words the text holds, and in how many sentences."""
    known = text.words.known(set(plain_query(text, query).words))
    return len(known), int(text.words.row_frequencies[known].sum())


def _left_out(parts: Mapping[Language, Text], chosen: Language) -> tuple[str, ...]:
    return tuple(
        trn(
            len(part.document_places),
            "Analysed in {chosen}; {n} document in {other} was left out.",
            "Analysed in {chosen}; {n} documents in {other} were left out.",
            chosen=tr(LANGUAGE_NAMES[chosen]),
            other=tr(LANGUAGE_NAMES[language]),
        )
        for language, part in parts.items()
        if language != chosen
    )
