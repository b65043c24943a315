"""The workspace: a project, the processes that analyse its text, and what has been worked out."""

import dataclasses
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from yoten.corpus.documents import LANGUAGE_NAMES, Corpus, Document, Language
from yoten.corpus.scope import Scope, none_in
from yoten.features.vocabulary import Vocabulary
from yoten.language.pool import AnalysisPool
from yoten.messages import InputError, tr, trn
from yoten.project.project import Project
from yoten.work import Work
from yoten.workspace.analysis import Analysis, analyse_words
from yoten.workspace.cache import Cache

WHOLE_CORPUS = Scope()
_KEPT_ANALYSES = 6


class Workspace:
    """Usable from any thread. With `processes`, text is analysed on every core."""

    def __init__(self, project: Project | None = None, processes: bool = False) -> None:
        self.project = Project.in_memory() if project is None else project
        self.sources: set[Path] = set()  # the files given to be read, which no export may replace
        self._pool = AnalysisPool(processes)
        self._analyses = Cache(_KEPT_ANALYSES)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._pool.close()
        self.project.close()

    def analyse(
        self,
        corpus: Corpus,
        scope: Scope = WHOLE_CORPUS,
        query: str = "",
        fast_events: bool = False,
    ) -> Work[Analysis]:
        """Analyse the scope's language, else the one that suits `query`, else the largest."""
        parts = _by_language(scope.apply(corpus))

        def analyse_part(language: Language) -> Work[Analysis]:
            fast = fast_events and language == "ja"
            return self._analyse_part(parts[language], self.project.vocabulary, fast)

        if scope.language is not None and scope.language not in parts:
            raise none_in(scope.language)
        analysis = yield from analyse_part(scope.language or next(iter(parts)))
        if scope.language is None and query.strip():
            for language in list(parts)[1:]:
                other = yield from analyse_part(language)
                analysis = max(analysis, other, key=lambda each: _match(each, query))
        if not len(analysis.text):
            raise InputError("There are no documents with text to analyse.")
        notes = _left_out(parts, analysis.text.language)
        return dataclasses.replace(analysis, notes=notes, languages=tuple(parts))

    def _analyse_part(
        self, documents: Sequence[Document], vocabulary: Vocabulary, fast_events: bool
    ) -> Work[Analysis]:
        def make() -> Work[Analysis]:
            if fast_events:  # the words are the same either way, and are large
                text = (yield from self._analyse_part(documents, vocabulary, False)).text
            else:
                text = yield from analyse_words(self.project, self._pool, documents, vocabulary)
            return Analysis(text, self.project, self._pool, fast_events)

        # Strings remember their hashes, so this key is cheap even for a large corpus.
        content = tuple(
            (d.id, d.text, d.language, d.title, d.origin, repr(d.metadata)) for d in documents
        )
        return self._analyses.once((content, vocabulary, fast_events), make)


def _by_language(corpus: Corpus) -> dict[Language, list[Document]]:
    """Split a corpus by language, largest first."""
    parts: dict[Language, list[Document]] = {}
    for document in corpus:
        parts.setdefault(document.language, []).append(document)

    def size(language: Language) -> tuple[int, int]:
        return len(parts[language]), sum(len(document.text) for document in parts[language])

    return {language: parts[language] for language in sorted(parts, key=size, reverse=True)}


def _match(analysis: Analysis, query: str) -> tuple[int, int]:
    """How many of the query's words the text holds, and in how many sentences."""
    words = analysis.text.words
    known = words.known(set(analysis.query(query).words))
    return len(known), int(words.row_frequencies[known].sum())


def _left_out(parts: Mapping[Language, Sequence[Document]], chosen: Language) -> tuple[str, ...]:
    return tuple(
        trn(
            len(documents),
            "Analysed in {chosen}; {n} document in {other} was left out.",
            "Analysed in {chosen}; {n} documents in {other} were left out.",
            chosen=tr(LANGUAGE_NAMES[chosen]),
            other=tr(LANGUAGE_NAMES[language]),
        )
        for language, documents in parts.items()
        if language != chosen
    )
