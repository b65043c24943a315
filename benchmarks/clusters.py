"""Score clusters against the labels of each set, with and without links, beside k-means.

Links are learnt from the matching `speed/` corpus less the documents being clustered. A set with
no such corpus is cut in two, and each half is clustered with links from the other.
"""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from sklearn.cluster import KMeans
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize

from benchmarks.common import cache_project, caching_arguments, print_table, read_corpus
from yoten.clusters.agreement import agreement
from yoten.clusters.run import ClusterRequest, cluster_documents
from yoten.corpus.documents import Corpus
from yoten.work import finish
from yoten.workspace.workspace import Workspace

SEEDS = range(5)
Trial = tuple[Corpus, Corpus | None]  # what is clustered, and the reference


def yoten_f(workspace: Workspace, trials: list[Trial], links: bool) -> float:
    scores = []
    for corpus, reference in trials:
        for seed in SEEDS:
            request = ClusterRequest(classes(corpus), seed=seed, use_links=links, label="label")
            report = finish(cluster_documents(workspace, corpus, request, reference))
            assert report.agreement is not None
            scores.append(report.agreement.f)
    return fmean(scores)


def k_means_f(workspace: Workspace, corpus: Corpus, sublinear: bool) -> float:
    """k-means with 10 starts on 50 LSA dimensions of TF-IDF, given the same words."""
    words = finish(workspace.analyse(corpus)).document_words
    weighing = TfidfVectorizer(analyzer=words.names_in, min_df=2, sublinear_tf=sublinear)
    vectors = weighing.fit_transform(range(len(words)))
    labels = [document.metadata["label"] for document in corpus]
    scores = []
    for seed in SEEDS:
        points = normalize(TruncatedSVD(50, random_state=seed).fit_transform(vectors))
        found = KMeans(classes(corpus), n_init=10, random_state=seed).fit_predict(points)
        scores.append(agreement(zip(labels, found.tolist(), strict=True)).f)
    return fmean(scores)


def classes(corpus: Corpus) -> int:
    return len({document.metadata["label"] for document in corpus})


def linked_trials(data: Path, path: Path, corpus: Corpus) -> list[Trial]:
    if (larger := data / "speed" / f"{path.name}.gz").exists():
        return [(corpus, Corpus(d for d in read_corpus(larger) if corpus.find(d.id) is None))]
    odd, even = Corpus(corpus.documents[1::2]), Corpus(corpus.documents[::2])
    return [(odd, even), (even, odd)]


def rows(data: Path, cache: Path | None) -> Iterator[tuple[object, ...]]:
    table = []
    for path in sorted((data / "clustering").glob("*.jsonl")):
        corpus = read_corpus(path)
        trials = linked_trials(data, path, corpus)
        with Workspace(cache_project(cache)) as workspace:
            plain, linked = (yoten_f(workspace, trials, on) for on in (False, True))
            default = yoten_f(workspace, [(corpus, None)], False)
            peers = [k_means_f(workspace, corpus, sublinear) for sublinear in (False, True)]
        table.append([default, *peers, linked - plain])
        yield path.stem, *table[-1]
    yield "Mean", *map(fmean, zip(*table, strict=True))


def main() -> None:
    options = caching_arguments(__doc__).parse_args()
    columns = ["Set", "Default", "k-means", "k-means, log TF", "Gain from links"]
    print_table(columns, rows(options.data, options.cache))


if __name__ == "__main__":
    main()
