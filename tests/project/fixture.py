"""Builds the project file that every later release must open: `python -m tests.project.fixture`.

It writes the file of the current format version. Once that version is released, its file is never
built again. To cover a new kind of run, add it to `RUNS`; a new kept value, to `KEPT`.
The reviews are model-written.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from yoten.corpus.documents import Document, Origin
from yoten.corpus.scope import Scope
from yoten.features.vocabulary import Vocabulary
from yoten.project import schema
from yoten.project.project import Project
from yoten.work import finish
from yoten.workspace.compare import compare
from yoten.workspace.comparison import CompareRequest, Comparison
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


# By the kind under which the window saves them.
RUNS = {
    "compare": Run(
        CompareRequest(QUERY, Scope(where=("rating>=2",)), fast_events=True), Comparison, compare
    ),
}
KEPT = {"vocabulary": VOCABULARY}


def build(path):
    with Workspace(Project.create(path, replace=True)) as workspace:
        project = workspace.project
        for name, documents in CORPORA.items():
            project.add_corpus(name, documents)
        project.set_vocabulary(VOCABULARY)
        for name, value in KEPT.items():
            project.keep(name, value)
        project.add_query(QUERY, "朝食")
        corpus = project.corpus("口コミ")
        for kind, run in RUNS.items():
            result = finish(run.work(workspace, corpus, run.request))
            save_run(workspace, kind, corpus, kind, run.request, result)


if __name__ == "__main__":
    build(FOLDER / f"version-{schema.latest_version()}.yoten")
