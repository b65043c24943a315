"""Documents, and the analyses that can be asked of them."""

import dataclasses
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Self, TypeVar, get_args

from yoten.analysis.citing import Citing
from yoten.analysis.dialogue import Exchange
from yoten.answers.run import DEFAULT_SENTENCES, Answers, AskRequest, ask
from yoten.clusters.links import Link
from yoten.clusters.run import ClusterReport, ClusterRequest, cluster_documents
from yoten.corpus.documents import LANGUAGE_NAMES, Corpus, Document, Language, Quotation, Skipped
from yoten.corpus.filters import absent_categories
from yoten.corpus.scope import Scope
from yoten.corpus.values import DateOrder, DecimalMark
from yoten.messages import InputError, tr
from yoten.opinions.question import Polarity
from yoten.points.codebook_files import read_codebook
from yoten.points.codes import Code
from yoten.points.finding import find_points
from yoten.points.report import OpinionReport, OpinionRequest
from yoten.points.results import PointsReport, PointsRequest
from yoten.points.run import count_opinions
from yoten.project.project import Project
from yoten.project.replaced import Replaced
from yoten.search.presets import preset_settings, usual_model
from yoten.search.run import USUAL_RESULTS, SearchRequest, SearchResult, search
from yoten.settings import Preset, Value
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest, Comparison, length_from
from yoten.summaries.registry import DEFAULT_METHODS
from yoten.topics.model import TopicSettings
from yoten.topics.report import TopicReport
from yoten.topics.run import TopicRequest, find_topics
from yoten.topics.subtopics.report import SubtopicReport
from yoten.topics.subtopics.run import SubtopicRequest, find_subtopics
from yoten.words.correspondence import (
    Correspondence,
    CorrespondenceRequest,
    CorrespondenceSettings,
    map_correspondence,
)
from yoten.words.counting import Counted, Counting
from yoten.words.frequencies import WordSettings, WordsReport, WordsRequest, count_words
from yoten.words.network import Network, NetworkRequest, NetworkSettings, find_network
from yoten.words.occurrences import Unit
from yoten.words.periods import Period
from yoten.words.run import TermsReport, TermsRequest, list_terms
from yoten.words.terms import TermSettings
from yoten.words.trends import Trends, TrendsRequest, follow_trends
from yoten.work import Work, finish
from yoten.workspace.fields import GivenFields, fields_for_documents
from yoten.workspace.opening import Source, open_project_source, open_source
from yoten.workspace.removing import Mention, checked_ids, mentions_of
from yoten.workspace.sources import ReadOptions
from yoten.workspace.workspace import Workspace

Request = TypeVar("Request")
Result = TypeVar("Result")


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
        return tuple(self._source.scope.in_language(corpus)) if len(corpus) else ()

    @property
    def skipped(self) -> Sequence[Skipped]:
        """The files and rows that gave no document. Each has `source` and `reason`."""
        return self._source.skipped

    @property
    def notes(self) -> Sequence[str]:
        """Guesses to check, such as which column is the text, and categories that nothing has."""
        source = self._source
        return (*source.notes, *absent_categories(source.corpus, source.scope.where))

    def where(self, *conditions: str, language: Language | None = None) -> Self:
        """Narrow by metadata, as in `"rating<=2"`, or choose the language to analyse."""
        _check_language(language)
        old = self._source.scope
        scope = dataclasses.replace(
            old, where=(*old.where, *conditions), language=language or old.language
        )
        return type(self)(dataclasses.replace(self._source, scope=scope))

    def only(self, ids: Iterable[str]) -> Self:
        """Narrow to the documents with these ids, such as those that a search `found`."""
        wanted, here = tuple(ids), {document.id for document in self.documents}
        if missing := [each for each in wanted if each not in here]:
            raise InputError("No document in the scope has the id “{id}”.", id=missing[0])
        scope = dataclasses.replace(self._source.scope, documents=wanted)
        return type(self)(dataclasses.replace(self._source, scope=scope))

    @property
    def replaced(self) -> Sequence[Replaced]:
        """A project's rows that corrections replaced: `number`, `when`, `earlier`, `current`."""
        project, name = self._source.workspace.project, self._source.corpus.name
        return project.replaced(name) if project.state_of(name) else ()

    def restore(self, *numbers: int) -> None:
        """Bring back replaced rows. The versions that give way are kept in their turn."""
        self._change(lambda project, name: project.restore(name, numbers))

    def remove(self, *ids: str, keep_quotations: bool = False) -> list[Mention]:
        """Remove documents from the project for good, and return what quoted them."""
        chosen, mentions = checked_ids(self._source.corpus, ids), []

        def remove(project: Project, name: str) -> None:
            mentions.extend(mentions_of(project, name, chosen))
            project.remove_documents(name, chosen, keep_quotations=keep_quotations)

        self._change(remove)
        return mentions

    def set_fields(
        self,
        values: Mapping[str, object] | None = None,
        *,
        table: str | PathLike[str] | None = None,
        folders: Sequence[str] | str = (),
        file_name: str = "",
    ) -> Sequence[str]:
        """Give a project's documents in scope fields, and return notes on any that were missed.

        `values` are for all, and None takes a field away. `table` has a row for each file.
        `folders` and `file_name` name fields that are filled from the files' paths.
        """
        path = None if table is None else Path(table)
        given = GivenFields(values or {}, file_name, _listed(folders), path)
        changes = finish(fields_for_documents(given, self._source.corpus, self.documents))
        self._change(lambda project, name: project.set_fields(name, changes.by_document))
        return changes.notes

    def _change(self, change: Callable[[Project, str], None]) -> None:
        project, name = self._source.workspace.project, self._source.corpus.name
        if project.path is None:
            raise InputError("Only the documents of a project can be changed.")
        change(project, name)
        self._source = dataclasses.replace(self._source, corpus=project.corpus(name))

    def ask(
        self,
        query: str,
        *,
        sentences: int = DEFAULT_SENTENCES,
        by: str = "",
        cite: Sequence[str] | str = (),
    ) -> Answers:
        """Answer each line of `query` with a verdict, and at most this many sentences.

        With `by`, each value of that field is asked on its own. `cite` adds fields to citations.
        """
        return self._run(ask, AskRequest(query, self._source.scope, sentences, by), cite)

    def exchange(self, quotation: Quotation, *, cite: Sequence[str] | str = ()) -> Exchange:
        """In minutes and interviews, find the `question` that it replies to, and its `reply`."""
        citing = Citing(self._source.corpus, _listed(cite))
        return citing.applied(citing.dialogue.exchange(quotation))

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
        known: Iterable[str] | str = (),
        cite: Sequence[str] | str = (),
    ) -> Comparison:
        """Summarise with each method, in five sentences unless a length is given.

        `settings` changes a method's preset, as in `{"word-lda": {"topics": 20}}`. With `known`
        conditions, only what the other documents add to those that meet them is quoted.
        """
        conditions = (known,) if isinstance(known, str) else tuple(known)
        request = CompareRequest(
            query=query,
            scope=self._source.scope,
            methods=(methods,) if isinstance(methods, str) else tuple(methods),
            length=length_from(sentences, words, characters),
            preset=preset,
            seed=seed,
            settings={method: dict(changes) for method, changes in (settings or {}).items()},
            known=Scope(conditions) if conditions else None,
        )
        return self._run(compare, request, cite)

    def opinions(self, query: str = "") -> OpinionReport:
        """Count praise and complaints by theme: on the query's subject, or on the main ones."""
        return self._run(count_opinions, OpinionRequest(query, self._source.scope))

    def points(
        self,
        query: str = "",
        *,
        polarity: Polarity | None = None,
        points: int | None = None,
        codebook: str | os.PathLike[str] | Mapping[str, Iterable[str]] | None = None,
        teach: int = 0,
        taught: Mapping[str, bool] | None = None,
        sample: int = 0,
        checked: Mapping[str, Iterable[str]] | None = None,
        seed: int = 0,
        cite: Sequence[str] | str = (),
    ) -> PointsReport:
        """List the points that people make, with counts; the first is the one that `query` asks.

        `codebook` is a file, or maps names to examples. `taught` and `checked` go by document id.
        """
        if isinstance(codebook, Mapping):
            codes = tuple(Code.described(name, _several(each)) for name, each in codebook.items())
        else:
            codes = () if codebook is None else read_codebook(Path(codebook))
        request = PointsRequest(
            query,
            self._source.scope,
            polarity,
            points,
            seed=seed,
            codebook=codes,
            teach=teach,
            taught=dict(taught or {}),
            sample=sample,
            checked={document: _several(made) for document, made in (checked or {}).items()},
        )
        return self._run(find_points, request, cite)

    def topics(
        self, topics: int | None = None, *, model: str = "word-lda", seed: int = 0
    ) -> TopicReport:
        """Fit this many topics or, with None, try several numbers and use the best."""
        settings = TopicSettings().changed({} if topics is None else {"topics": topics})
        request = TopicRequest(self._source.scope, model, settings, seed, suggest=topics is None)
        return self._run(find_topics, request)

    def terms(
        self,
        top: int = 100,
        *,
        collocations: bool = False,
        unfiltered: bool = False,
        least: int = 2,
        rank: str = "termhood",
    ) -> TermsReport:
        """List terms, with names apart. `rank="c-value"` is the published measure."""
        settings = TermSettings(collocations, top, least, unfiltered=unfiltered, rank=rank)
        return self._run(list_terms, TermsRequest(self._source.scope, settings))

    def words(
        self,
        *,
        pos: Sequence[str] | str = (),
        by: str = "",
        top: int = 100,
        of: Counted = "words",
        period: Period | None = None,
        negation: bool = False,
    ) -> WordsReport:
        """List the commonest words and, with `by`, those that set each value of a field apart."""
        counting, settings = Counting(of, _listed(pos), negation), WordSettings(top=top)
        request = WordsRequest(self._source.scope, counting, by, period, settings)
        return self._run(count_words, request)

    def network(
        self,
        *,
        unit: Unit = "sentence",
        edges: int = NetworkSettings.edges,
        words: int = NetworkSettings.words,
        around: str = "",
        by: str = "",
        pos: Sequence[str] | str = (),
        of: Counted = "words",
        period: Period | None = None,
        negation: bool = True,
    ) -> Network:
        """Find the strongest co-occurrences: of all, `around` a word, or with a field's values."""
        counting, settings = (
            Counting(of, _listed(pos), negation),
            NetworkSettings(unit, edges, words),
        )
        request = NetworkRequest(self._source.scope, counting, around, by, period, settings)
        return self._run(find_network, request)

    def correspondence(
        self,
        by: str,
        *,
        words: int = CorrespondenceSettings.words,
        pos: Sequence[str] | str = (),
        of: Counted = "words",
        period: Period | None = None,
        negation: bool = False,
    ) -> Correspondence:
        """Place words and the values of the field `by` on shared axes."""
        counting, settings = Counting(of, _listed(pos), negation), CorrespondenceSettings(words)
        request = CorrespondenceRequest(by, self._source.scope, counting, period, settings)
        return self._run(map_correspondence, request)

    def trends(
        self,
        *chosen: str,
        by: str = "",
        pos: Sequence[str] | str = (),
        of: Counted = "words",
        period: Period | None = None,
        negation: bool = False,
    ) -> Trends:
        """Follow the `chosen`, or else what changed most, over a date field."""
        counting = Counting(of, _listed(pos), negation)
        request = TrendsRequest(self._source.scope, counting, by, period, chosen)
        return self._run(follow_trends, request)

    def cluster(
        self,
        clusters: int,
        *,
        links: Iterable[tuple[str, str, float]] | None = None,
        reference: "Collection | None" = None,
        preset: Preset = "tuned",
        seed: int = 0,
    ) -> ClusterReport:
        """Cluster documents by constrained pLSI.

        `links` are pairs of words with a weight from -1 to 1, in place of the project's own.
        More are learnt from the documents of `reference`.
        """
        source = self._source
        given = None if links is None else tuple(Link(*link) for link in links)
        request = ClusterRequest(clusters, source.scope, preset, seed, links=given)
        others = None if reference is None else Corpus(reference.documents)
        return finish(cluster_documents(source.workspace, source.corpus, request, others))

    def search(
        self,
        query: str,
        *,
        model: str | None = None,
        top: int | None = None,
        seed: int = 0,
        preset: Preset = "tuned",
    ) -> SearchResult:
        """Rank documents for `query`: by `blend` or, if `published`, by `event-lda`."""
        model = model or usual_model(preset)
        request = SearchRequest(
            query,
            self._source.scope,
            model=model,
            top=USUAL_RESULTS if top is None else top,
            only_bearing=top is None,
            settings=preset_settings(preset, model),
            seed=seed,
            preset=preset,
        )
        return self._run(search, request)

    def subtopics(self, query: str = "") -> SubtopicReport:
        """Segment the documents, group the segments, and say which groups `query` keeps."""
        return self._run(find_subtopics, SubtopicRequest(query, self._source.scope))

    def _run(
        self,
        work: Callable[[Workspace, Corpus, Request], Work[Result]],
        request: Request,
        cite: Sequence[str] | str = (),
    ) -> Result:
        citing = Citing(self._source.corpus, _listed(cite))
        return citing.applied(finish(work(self._source.workspace, self._source.corpus, request)))


def read(
    *sources: str | PathLike[str],
    language: Language | None = None,
    encoding: str | None = None,
    text_column: str | int | None = None,
    question_columns: Sequence[str | int] | str = (),
    title_column: str | int | None = None,
    id_column: str | int | None = None,
    sheet: str | int | None = None,
    header_row: int | None = None,
    date_order: DateOrder | None = None,
    decimal: DecimalMark | None = None,
    processes: bool = False,
) -> Collection:
    """Read files and folders. Those that cannot be read are listed in `skipped`.

    Columns and sheets go by name, or by number from 1; "" is no title or id column.
    Each answer in `question_columns`, a survey's open questions, is a document.
    `date_order` ("dmy", "mdy", "ymd") and `decimal` ("point", "comma") settle ambiguous columns.
    With `processes`, text is analysed on every core; the calling script then needs the usual
    `if __name__ == "__main__":` guard.
    """
    if not sources:
        raise InputError("Name at least one file or folder.")
    _check_language(language)
    _check_choice("date_order", date_order, get_args(DateOrder))
    _check_choice("decimal", decimal, get_args(DecimalMark))
    questions = [question_columns] if isinstance(question_columns, str) else question_columns
    options = ReadOptions(
        language=language,
        encoding=encoding,
        text_column=_as_typed(text_column),
        question_columns=",".join(map(str, questions)) or None,
        title_column=_as_typed(title_column),
        id_column=_as_typed(id_column),
        sheet=_as_typed(sheet),
        header_row=header_row,
        date_order=date_order,
        decimal=decimal,
    )
    return Collection(finish(open_source(sources, options, None, Scope(), processes)))


def open_project(
    path: str | PathLike[str], corpus: str | None = None, *, processes: bool = False
) -> Collection:
    """Open one corpus of a project, with the project's vocabulary and cached analysis."""
    return Collection(open_project_source(path, corpus, Scope(), processes))


def _listed(given: Sequence[str] | str) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def _as_typed(name_or_number: str | int | None) -> str | None:
    return None if name_or_number is None else str(name_or_number)


def _check_choice(name: str, given: str | None, choices: Sequence[str]) -> None:
    if given is not None and given not in choices:
        raise InputError(
            "The setting {name} must be {allowed}, not “{given}”.",
            name=name,
            allowed=tr("one of {choices}", choices=", ".join(choices)),
            given=given,
        )


def _several(given: Iterable[str] | str) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def _check_language(language: str | None) -> None:
    if language is not None and language not in LANGUAGE_NAMES:
        raise InputError("The language must be ja, zh or en, not “{given}”.", given=language)
