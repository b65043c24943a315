"""The same rows in another order give the same result."""

import random
from dataclasses import replace
from functools import partial

import pytest

from yoten.clusters.run import ClusterRequest, cluster_documents
from yoten.corpus.documents import Corpus
from yoten.points.finding import find_points
from yoten.points.results import PointsRequest
from yoten.search.run import SEARCH_MODELS, SearchRequest, search
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.registry import METHODS
from yoten.topics.run import TopicRequest, find_topics
from yoten.topics.subtopics.run import SubtopicRequest, find_subtopics
from yoten.words.frequencies import WordsRequest, count_words
from yoten.words.network import NetworkRequest, find_network
from yoten.words.run import TermsRequest, list_terms
from yoten.work import finish
from yoten.workspace.samples import samples
from yoten.workspace.sources import read_sources
from yoten.workspace.workspace import Workspace

compared = partial(CompareRequest, methods=tuple(METHODS), fast_events=True)
ANALYSES = {
    "overview": (compare, compared()),
    "question": (compare, compared("朝食について何が不満か")),
    "published overview": (compare, compared(preset="published")),
    "published question": (compare, compared("部屋が広い", preset="published")),
    "topics": (find_topics, TopicRequest()),
    "sparse topics": (find_topics, TopicRequest(model="fstm")),
    "subtopics": (find_subtopics, SubtopicRequest("朝食")),
    "words": (count_words, WordsRequest()),
    "network": (find_network, NetworkRequest()),
    "terms": (list_terms, TermsRequest()),
    "clusters": (cluster_documents, ClusterRequest()),
    "published clusters": (cluster_documents, ClusterRequest(preset="published")),
    **{m: (search, SearchRequest("部屋が広い", model=m, fast_events=True)) for m in SEARCH_MODELS},
}


@pytest.fixture(scope="module")
def orders():
    """The sample's reviews, some of them twice, as they are and shuffled."""
    rows = list(finish(read_sources([samples()[0].path])).corpus)
    rows += [replace(each, id=f"{each.id} again") for each in rows[:10]]
    with Workspace() as workspace:
        yield workspace, Corpus(rows), Corpus(random.Random(0).sample(rows, len(rows)))


@pytest.mark.parametrize("name", ANALYSES)
def test_the_order_of_rows_changes_nothing(orders, name):
    (workspace, given, shuffled), (run, request) = orders, ANALYSES[name]
    assert finish(run(workspace, given, request)) == finish(run(workspace, shuffled, request))


def test_the_order_of_rows_changes_no_point(orders):
    workspace, *corpora = orders
    request = PointsRequest("朝食の不満", teach=5, sample=5)
    first, second = (finish(find_points(workspace, corpus, request)) for corpus in corpora)
    assert (first.points, first.teach, first.sample) == (second.points, second.teach, second.sample)
