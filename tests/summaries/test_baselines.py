import numpy as np
import pytest

from tests.builders import corpus_of, text_of
from yoten.analysis.index import Bm25
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.length import Length
from yoten.work import finish

STORM = (
    "A storm flooded the harbour.",
    "The storm closed roads near the harbour.",
    "Flooded roads delayed buses.",
    "A baker won a prize.",
)


def run(workspace, method, corpus, query="", sentences=2, **options):
    request = CompareRequest(
        query, methods=(method,), length=Length("sentences", sentences), **options
    )
    [summary] = finish(compare(workspace, corpus, request)).summaries
    return [sentence.text for sentence in summary.sentences], summary


def test_lead_takes_first_sentences_in_date_order_then_second_ones(workspace):
    texts = ("Snow fell. Ice formed.", "Buds opened. Bees came.")
    corpus = corpus_of(*texts, date=["2024-12-01", "2024-04-01"])
    chosen, summary = run(workspace, "lead", corpus, "snow", 3, preset="published")
    assert chosen == ["Buds opened.", "Snow fell.", "Bees came."]
    assert summary.notes == ("This method does not use the query.",)


def test_tfidf_prefers_the_sentence_with_most_weight(workspace):
    assert run(workspace, "tfidf", corpus_of(*STORM), sentences=1)[0] == [STORM[1]]


def test_bm25_equals_its_formula():
    words = text_of(*STORM, "Storm after storm hit the coast.").words
    counts = words.counts.toarray()
    asked = words.known(["storm", "road"])
    lengths = counts.sum(axis=1)
    expected = np.zeros(len(counts))
    for word in asked:
        count, holders = counts[:, word], np.count_nonzero(counts[:, word])
        rarity = np.log(1 + (len(counts) - holders + 0.5) / (holders + 0.5))
        expected += rarity * count * 2.2 / (count + 1.2 * (0.25 + 0.75 * lengths / lengths.mean()))
    assert Bm25.of(words.counts).scores(asked * 2) == pytest.approx(expected)


def test_mmr_trades_a_second_match_for_a_different_one(workspace):
    corpus = corpus_of("Storm damage grew.", "Storm damage grew.", "The storm sank three boats.")

    def second(relevance):
        settings = {"bm25-mmr": {"relevance": relevance}}
        return run(workspace, "bm25-mmr", corpus, "storm", preset="published", settings=settings)[0]

    assert second(1.0) == ["Storm damage grew."] * 2
    assert "The storm sank three boats." in second(0.5)


def test_bm25_quotes_only_matches_and_says_when_there_is_none(workspace):
    assert run(workspace, "bm25-mmr", corpus_of(*STORM), "baker", 3)[0] == [STORM[3]]
    chosen, summary = run(workspace, "bm25-mmr", corpus_of(*STORM), "volcano")
    assert chosen == []
    assert "No word of the query is in the text." in summary.notes


def test_lexrank_equals_the_stationary_distribution_of_the_dense_graph():
    vectors = text_of(*STORM).index.vectors
    cosines = (vectors @ vectors.T).toarray()
    steps = 0.15 / len(cosines) + 0.85 * cosines / cosines.sum(axis=1, keepdims=True)
    expected = np.linalg.matrix_power(steps, 500)[0]
    assert finish(walk(vectors, 0.15)).shares == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("method", ["lead", "tfidf", "bm25-mmr", "lexrank", "blend"])
@pytest.mark.parametrize(
    "texts", [("Rain fell hard.",), ("Rain fell hard.",) * 3, ("★★★", "Rain fell hard."), ("★★★",)]
)
def test_degenerate_texts_give_a_finite_summary_or_a_note(workspace, method, texts):
    with np.errstate(all="raise"):
        chosen, summary = run(workspace, method, corpus_of(*texts))
    assert all(np.isfinite(sentence.score) for sentence in summary.sentences)
    if "Rain fell hard." in texts:
        assert chosen == ["Rain fell hard."]
    else:
        assert chosen or summary.notes
