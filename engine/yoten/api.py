"""The Python face of the workspace. Import these names from `yoten`."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from yoten.corpus.documents import LANGUAGE_NAMES, Document, Language, Skipped
from yoten.corpus.scope import Scope
from yoten.features.counts import Features
from yoten.messages import InputError
from yoten.models import lda
from yoten.settings import Preset, Value, check_seed
from yoten.summaries.registry import DEFAULT_METHODS
from yoten.work import finish
from yoten.workspace.compare import compare
from yoten.workspace.comparison import CompareRequest, Comparison, length_from
from yoten.workspace.opening import Source, open_project_source, open_source
from yoten.workspace.sources import ReadOptions

__all__ = ["Collection", "InputError", "fit_lda", "open_project", "read"]


class Collection:
    """Documents to ask questions of; `read` and `open_project` make one.

    It keeps what it has worked out, so a second question is quick. Use it in a `with` block, or
    call `close`, to release its project file and processes.
    """

    def __init__(self, source: Source) -> None:
        self._source = source

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._source.workspace.close()

    @property
    def documents(self) -> Sequence[Document]:
        """Each has `id`, `title`, `text`, `language` and `metadata`."""
        corpus = self._source.corpus
        return self._source.scope.apply(corpus).documents if len(corpus) else ()

    @property
    def skipped(self) -> Sequence[Skipped]:
        """The files and rows that gave no document. Each has `source` and `reason`."""
        return self._source.skipped

    def where(self, *conditions: str, language: Language | None = None) -> Self:
        """Narrow by metadata, as in `"rating<=2"`, or choose the language to analyse."""
        _check_language(language)
        old = self._source.scope
        scope = Scope((*old.where, *conditions), language=language or old.language)
        return type(self)(dataclasses.replace(self._source, scope=scope))

    def compare(
        self,
        query: str = "",
        *,
        methods: Iterable[str] | str = DEFAULT_METHODS,
        sentences: int | None = None,
        words: int | None = None,
        characters: int | None = None,
        preset: Preset = "tuned",
        seed: int = 0,
        settings: Mapping[str, Mapping[str, Value]] | None = None,
    ) -> Comparison:
        """Summarise with each method, in five sentences unless a length is given.

        `settings` changes a method's preset, as in `{"word-lda": {"topics": 20}}`.
        """
        source = self._source
        request = CompareRequest(
            query=query,
            scope=source.scope,
            methods=(methods,) if isinstance(methods, str) else tuple(methods),
            length=length_from(sentences, words, characters),
            preset=preset,
            seed=seed,
            settings={method: dict(changes) for method, changes in (settings or {}).items()},
        )
        return finish(compare(source.workspace, source.corpus, request))


def read(
    *sources: str | PathLike[str],
    language: Language | None = None,
    encoding: str | None = None,
    text_column: str | None = None,
    sheet: str | None = None,
    processes: bool = False,
) -> Collection:
    """Read files and folders. Those that cannot be read are listed in `skipped`.

    With `processes`, text is analysed on every core; the calling script then needs the usual
    `if __name__ == "__main__":` guard.
    """
    _check_language(language)
    options = ReadOptions(
        language=language, encoding=encoding, text_column=text_column, sheet=sheet
    )
    paths = [Path(source) for source in sources]
    return Collection(finish(open_source(paths, options, None, Scope(), processes)))


def open_project(
    path: str | PathLike[str], corpus: str | None = None, *, processes: bool = False
) -> Collection:
    """Open one corpus of a project, with the project's vocabulary and cached analysis."""
    return Collection(open_project_source(Path(path), corpus, Scope(), processes))


def fit_lda(
    token_lists: Iterable[Iterable[str]],
    topics: int = 50,
    iterations: int = 200,
    alpha: float = 0.1,
    beta: float = 0.01,
    seed: int = 0,
    workers: int = 1,
) -> "TopicModel":
    """Fit LDA by collapsed Gibbs sampling, with one list of tokens per document.

    One worker is the exact sampler. More split the chain into blocks whose topic totals are
    briefly stale. Either way the same seed gives the same result.
    """
    check_seed(seed)
    rows = list(token_lists)
    if any(isinstance(row, str) for row in rows):
        raise InputError("Give each document as a list of tokens, not as one string.")
    features = Features.of(rows)
    work = lda.fit_lda(
        features.ids,
        features.starts,
        len(features.names),
        topics=topics,
        iterations=iterations,
        alpha=alpha,
        beta=beta,
        seed=seed,
        workers=workers,
    )
    return TopicModel(features.names, finish(work))


class TopicModel:
    """What `fit_lda` gives."""

    def __init__(self, vocabulary: tuple[str, ...], model: lda.LdaModel) -> None:
        self._model = model
        self.vocabulary = vocabulary  # the tokens, in order of first appearance
        self.assignments = model.assignments  # one topic per token, in input order
        self.convergence = model.curve  # (iteration, log-likelihood)

    def document_topics(self) -> NDArray[np.float64]:
        """θ, of shape (documents, topics)."""
        return self._model.theta()

    def topic_words(self) -> NDArray[np.float64]:
        """φ, of shape (topics, vocabulary)."""
        return self._model.phi()


def _check_language(language: str | None) -> None:
    if language is not None and language not in LANGUAGE_NAMES:
        raise InputError("The language must be ja, zh or en, not “{given}”.", given=language)
