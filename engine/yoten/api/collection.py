"""The analyses that can be asked of some documents."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from yoten.analysis.citing import Citing
from yoten.analysis.dialogue import Exchange
from yoten.answers.run import DEFAULT_SENTENCES, Answers, AskRequest, ask
from yoten.api.documents import listed
from yoten.api.words import Words
from yoten.clusters.links import Link
from yoten.clusters.run import ClusterReport, ClusterRequest, cluster_documents
from yoten.corpus.documents import Corpus, Quotation
from yoten.corpus.scope import Scope
from yoten.opinions.question import Polarity
from yoten.points.codebook_files import read_codebook
from yoten.points.codes import Code
from yoten.points.finding import find_points
from yoten.points.report import OpinionReport, OpinionRequest
from yoten.points.results import PointsReport, PointsRequest
from yoten.points.run import count_opinions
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
from yoten.work import finish


class Collection(Words):
    """Documents to ask questions of; `read` and `open_project` make one.

    It keeps what it has worked out, so a second question is quick. Use it in a `with` block, or
    call `close`, to release its project file and processes.
    """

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
        citing = Citing(self._source.corpus, listed(cite))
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
            codes = tuple(Code.described(name, listed(each)) for name, each in codebook.items())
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
            checked={document: listed(made) for document, made in (checked or {}).items()},
        )
        return self._run(find_points, request, cite)

    def topics(
        self, topics: int | None = None, *, model: str = "word-lda", seed: int = 0
    ) -> TopicReport:
        """Fit this many topics or, with None, try several numbers and use the best."""
        settings = TopicSettings().changed({} if topics is None else {"topics": topics})
        request = TopicRequest(self._source.scope, model, settings, seed, suggest=topics is None)
        return self._run(find_topics, request)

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
