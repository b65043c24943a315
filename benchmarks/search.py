"""Search on labelled hotel reviews: the default ranking, and subjects."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import numpy as np

from benchmarks.common import arguments, print_table, read_corpus
from benchmarks.summaries import open_workspace
from yoten.analysis.index import Bm25
from yoten.analysis.query import plain_query
from yoten.corpus.documents import Corpus
from yoten.search.quality import eleven_point
from yoten.search.run import BLEND, SearchRequest, search
from yoten.topics.model import MODELS
from yoten.work import finish
from yoten.workspace.workspace import Workspace

QUERIES = {
    "ja-jrte": {"positive": "部屋が良かった", "negative": "部屋が悪かった"},
    "en-opspam": {"positive": "The room was good", "negative": "The room was bad"},
}
NEGATED = {"ja-jrte": "部屋が良くなかった", "en-opspam": "The room was not good"}
# Model-written patterns, apart from the product's word lists, for a sentence on each subject.
_JAPANESE_SUBJECTS = {
    "朝食が美味しかった": "朝食|朝ご飯|朝ごはん|朝御飯|朝の|モーニング",
    "風呂が良かった": "風呂|浴|温泉|湯|露天",
    "スタッフが親切だった": "スタッフ|従業員|店員|フロント|仲居|女将|接客",
}
SUBJECTS = {
    "ja-jrte": _JAPANESE_SUBJECTS,
    "ja-hotels": _JAPANESE_SUBJECTS,
    "en-opspam": {
        "The breakfast was delicious": "breakfast|brunch",
        "The staff were rude": "staff|employee|clerk|concierge|receptionist|personnel",
        "The location was convenient": "locat|neighbou?rhood",
    },
}


def precision(workspace: Workspace, corpus: Corpus, request: SearchRequest) -> float:
    quality = finish(search(workspace, corpus, request)).quality
    assert quality is not None, f"nothing was found for {request.query}"
    return quality.average_precision


def keyword_peers(workspace: Workspace, corpus: Corpus, query: str, label: str) -> list[float]:
    """Score scikit-learn's TF-IDF cosine, and BM25, on the same words."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    analysis = finish(workspace.analyse(corpus))
    words, asked = analysis.document_words, plain_query(analysis, query).words
    vectoriser = TfidfVectorizer(analyzer=list)
    vectors = vectoriser.fit_transform(map(words.names_in, range(len(words))))
    cosines = vectors @ vectoriser.transform([asked]).toarray()[0]
    relevant = np.array([each.metadata["label"] == label for each in analysis.documents])
    rankings = (cosines, Bm25(words).scores(words.known(asked)))
    return [eleven_point(scores, relevant).average_precision for scores in rankings]


def defaults(workspace: Workspace, corpora: dict[str, Corpus]) -> Iterator[list[object]]:
    cases = [({name: QUERIES[name][k] for name in QUERIES}, k) for k in ("positive", "negative")]
    for queries, label in [*cases, (NEGATED, "negative")]:
        rows = []
        for name, query in queries.items():
            requests = (
                SearchRequest(query, model=model, relevant=f"label={label}")
                for model in (BLEND, *MODELS)
            )
            row = [precision(workspace, corpora[name], request) for request in requests]
            rows.append(row + keyword_peers(workspace, corpora[name], query, label))
            yield [query, label, *rows[-1]]
        yield ["**Mean**", label, *map(fmean, zip(*rows, strict=True))]


def subjects(workspace: Workspace, corpora: dict[str, Corpus]) -> Iterator[list[object]]:
    for name, patterns in SUBJECTS.items():
        for query, pattern in patterns.items():
            hits = finish(search(workspace, corpora[name], SearchRequest(query, top=20))).hits
            on_it = sum(bool(re.search(pattern, hit.quotation.text, re.IGNORECASE)) for hit in hits)
            yield [name, query, on_it]


def report(options: argparse.Namespace, workspace: Workspace) -> None:
    corpora = {name: read_corpus(options.data / "reviews" / f"{name}.jsonl") for name in SUBJECTS}
    if "defaults" in options.parts:
        columns = ["Query", "Label", BLEND, *MODELS, "TF-IDF cosine", "BM25"]
        print_table(columns, defaults(workspace, corpora))
    if "subjects" in options.parts:
        print_table(["Set", "Query", "Of the top 20"], subjects(workspace, corpora))


def main() -> None:
    parser, parts = arguments(__doc__), ["defaults", "subjects"]
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--cache", type=Path, help="a project file that keeps the analysed text")
    parser.add_argument("--processes", action="store_true", help="parse on every core")
    options = parser.parse_args()
    with open_workspace(options) as workspace:
        report(options, workspace)


if __name__ == "__main__":
    main()
