"""Builds the project file that every later release must open: `python -m tests.project.fixture`.

It writes the file of the current format version. Once that version is released, its file is never
built again. To cover a new kind of run, add it to `RUNS`; a new kept value, to `KEPT`.
The reviews are model-written.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from yoten.answers.run import Answers, AskRequest, ask
from yoten.clusters.links import Link
from yoten.clusters.run import ClusterReport, ClusterRequest, cluster_documents
from yoten.corpus.documents import Document, Origin
from yoten.corpus.scope import Scope
from yoten.corpus.vocabulary import Vocabulary
from yoten.evaluation.report import Evaluation, EvaluationRequest, Gold
from yoten.evaluation.run import evaluate
from yoten.evaluation.sweeps import Sweep
from yoten.export.brief import Brief, Item, finding
from yoten.export.clippings import Clipping, Passage, Provenance
from yoten.export.tables import Table
from yoten.opinions.corrections import Corrections, StatementCorrection, WordCorrection
from yoten.points.codes import Code, Ruling
from yoten.points.finding import find_points
from yoten.points.report import Grouping, OpinionReport, OpinionRequest
from yoten.points.results import PointsReport, PointsRequest
from yoten.points.run import count_opinions
from yoten.project import schema
from yoten.project.project import Project
from yoten.search.run import SearchRequest, SearchResult, search
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest, Comparison
from yoten.topics.model import TopicSettings
from yoten.topics.report import TopicReport
from yoten.topics.run import TopicRequest, find_topics
from yoten.topics.subtopics.report import SubtopicReport
from yoten.topics.subtopics.run import SubtopicRequest, find_subtopics
from yoten.words.run import TermsReport, TermsRequest, list_terms
from yoten.words.terms import TermSettings
from yoten.work import finish
from yoten.workspace.runs import save_run
from yoten.workspace.workspace import Workspace

FOLDER = Path(__file__).with_name("fixtures")

_REVIEWS = (
    (5, "朝食のパンがおいしかった。露天風呂も広かった。"),
    (2, "部屋が狭かった。隣の音がうるさくて眠れなかった😢"),
    (4, "駅から近くて便利だった。朝食は種類が多かった。"),
    (1, "WiFiが遅かった。部屋は清潔ではなかった。"),
    (5, "スタッフが親切だった。朝食のスープがおいしかった。"),
    (2, "夜は道路の音がうるさかった。無線LANが切れた。"),
)
CORPORA = {
    "口コミ": tuple(
        Document(
            f"口コミ.xlsx:3月:{row}",
            text,
            "ja",
            metadata={"rating": rating, "date": f"2024-03-{row:02}", "plan": "朝食付き"},
            origin=Origin("口コミ.xlsx", "3月", row),
        )
        for row, (rating, text) in enumerate(_REVIEWS, 2)
    ),
    "Reports": (
        Document("a.pdf", "One.\nTwo.", "en", "=1+1", origin=Origin("a.pdf", page_starts=(0, 5))),
        Document("007", "櫃檯很親切。", "zh", metadata={"tags": ["a", "b"], "score": 4.5}),
    ),
}
VOCABULARY = Vocabulary(("ホテル",), ("露天風呂",), (("WiFi", "無線LAN"),))
QUERY = "朝食はどうだったか"


@dataclass(frozen=True)
class Run:
    request: object
    result_type: type
    work: Callable  # (workspace, corpus, request) -> Work[result_type]


QUOTATION = CORPORA["口コミ"][0].quote(0, 13)
CODE = Code("朝食", "朝食 OR 朝ごはん", rulings=(Ruling(QUOTATION.document, "0", False),))
LINK = Link("朝食", "パン", 0.5)
SWEEP = Sweep("topics", (2, 3))

# By the kind under which the window saves them.
RUNS = {
    "compare": Run(
        CompareRequest(QUERY, Scope(where=("rating>=2",)), fast_events=True), Comparison, compare
    ),
    "grid": Run(AskRequest(QUERY, by="rating"), Answers, ask),
    "opinions": Run(
        OpinionRequest(grouping=Grouping("rating"), codes=(Code("音", "音"),), fast_events=True),
        OpinionReport,
        count_opinions,
    ),
    "points": Run(PointsRequest(QUERY, grouping=Grouping("rating")), PointsReport, find_points),
    "topics": Run(TopicRequest(settings=TopicSettings(topics=2), runs=2), TopicReport, find_topics),
    "terms": Run(TermsRequest(settings=TermSettings(True, least=1)), TermsReport, list_terms),
    "clusters": Run(
        ClusterRequest(2, links=(LINK,), label="rating"), ClusterReport, cluster_documents
    ),
    "search": Run(SearchRequest(QUERY, relevant="rating>=4"), SearchResult, search),
    "subtopics": Run(SubtopicRequest(QUERY), SubtopicReport, find_subtopics),
    "evaluate": Run(
        EvaluationRequest(
            QUERY,
            methods=("word-lda",),
            seeds=2,
            references=("朝食がおいしい。",),
            gold=(QUOTATION,),
            sweep=SWEEP,
        ),
        Evaluation,
        evaluate,
    ),
}

_CLIPPINGS = (
    Clipping("味", (Passage(QUOTATION, QUOTATION, "ja"),), 2, 3),
    Clipping("表", table=Table("表", ("語", "件数"), (("朝食", 3),))),
    Clipping("図", png=b"\x89PNG", provenance=Provenance("topics", "口コミ", "", seed=0)),
)
# Each name's type, and its value.
KEPT = {
    "vocabulary": (Vocabulary, VOCABULARY),
    "brief": (Brief, Brief("報告", (Item("heading", "朝食"), *map(finding, _CLIPPINGS)))),
    "codes": (tuple[Code, ...], (CODE,)),
    "gold": (list[Gold], [Gold(1, QUERY, ("朝食がおいしい。",), (QUOTATION,))]),
    "links": (tuple[Link, ...], (LINK,)),
    "opinion corrections": (
        Corrections,
        Corrections(
            (WordCorrection("切れる", "negative"),), (StatementCorrection(QUOTATION, "positive"),)
        ),
    ),
}


def build(path):
    with Workspace(Project.create(path, replace=True)) as workspace:
        project = workspace.project
        for name, documents in CORPORA.items():
            project.add_corpus(name, documents)
        project.set_vocabulary(VOCABULARY)
        for name, (_, value) in KEPT.items():
            project.keep(name, value)
        project.add_query(QUERY, "朝食")
        corpus = project.corpus("口コミ")
        for kind, run in RUNS.items():
            result = finish(run.work(workspace, corpus, run.request))
            save_run(workspace, kind, corpus, kind, run.request, result)


if __name__ == "__main__":
    build(FOLDER / f"version-{schema.latest_version()}.yoten")
