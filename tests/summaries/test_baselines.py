import numpy as np
import pytest

from tests.builders import corpus_of, text_of
from yoten.analysis.index import Bm25
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.length import Length
from yoten.summaries.registry import DEFAULT_METHODS, METHODS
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
    assert Bm25(words).scores(asked * 2) == pytest.approx(expected)


def test_mmr_trades_a_second_match_for_a_different_one(workspace):
    corpus = corpus_of(
        "Storm damage grew.", "Storm damage grew.", "The storm sank three old boats."
    )

    def second(relevance):
        settings = {"bm25-mmr": {"relevance": relevance}}
        return run(workspace, "bm25-mmr", corpus, "storm", preset="published", settings=settings)[0]

    assert second(1.0) == ["Storm damage grew."] * 2
    assert "The storm sank three old boats." in second(0.5)


def test_bm25_quotes_only_matches_and_says_when_there_is_none(workspace):
    assert run(workspace, "bm25-mmr", corpus_of(*STORM), "baker", 3)[0] == [STORM[3]]
    chosen, summary = run(workspace, "bm25-mmr", corpus_of(*STORM), "volcano")
    assert chosen == []
    assert "No word of the query is in the text." in summary.notes


def first_scores(method, text):
    found = METHODS[method]
    return finish(found.fit(text, found.presets["published"], 0)).scores


def test_tf_sums_the_counts_of_a_sentences_words():
    text = text_of("Storm, storm and rain. Rain fell. Sun.")
    assert first_scores("tf", text) == pytest.approx([4 / 4, 3 / 4, 1 / 4])


@pytest.mark.parametrize("method", ["lexrank", "pagerank"])
def test_a_walk_equals_the_stationary_distribution_of_the_dense_graph(method):
    text = text_of(*STORM)
    vectors = text.index.vectors if method == "lexrank" else text.words.counts.sign()
    edges = (vectors @ vectors.T).toarray()
    if method == "pagerank":
        np.fill_diagonal(edges, 0)
        edges[~edges.any(axis=1)] = 1  # the baker's sentence
    steps = 0.15 / len(edges) + 0.85 * edges / edges.sum(axis=1, keepdims=True)
    expected = np.linalg.matrix_power(steps, 500)[0]
    assert first_scores(method, text) == pytest.approx(expected / expected.max(), abs=1e-5)


def test_hits_gives_the_first_singular_vector():
    text = text_of(*STORM)
    hubs = abs(np.linalg.svd(text.words.counts.sign().toarray())[0][:, 0])
    assert first_scores("hits", text) == pytest.approx(hubs / hubs.max(), abs=1e-5)


@pytest.mark.parametrize(
    ("threshold", "second"), [(0.7, "Storm damage grew."), (0.6, "A storm sank three old boats.")]
)
def test_cosine_skips_what_the_summary_mostly_holds(workspace, threshold, second):
    corpus = corpus_of("Storm damage.", "Storm damage grew.", "A storm sank three old boats.")
    options = {"preset": "published", "settings": {"cosine": {"redundancy": threshold}}}
    chosen, summary = run(workspace, "cosine", corpus, "storm", **options)
    assert (chosen, summary.sentences[0].score) == (
        ["Storm damage.", second],
        pytest.approx(0.5**0.5),
    )


def test_latest_opens_the_newest_dated_document_or_says_that_none_is_dated(workspace):
    texts = ("Snow fell. Ice formed. Roads shut.", "Buds opened. Bees flew.", "Nobody knows when.")
    corpus = corpus_of(*texts, date=["2024-12-01", "2024-04-01", None])
    chosen, summary = run(workspace, "latest", corpus)
    assert (chosen, summary.notes) == (["Snow fell.", "Ice formed."], ())
    chosen, summary = run(workspace, "latest", corpus_of(*texts[:2]))
    assert chosen == ["Buds opened.", "Bees flew."]
    assert "No document has a date" in summary.notes[0]


@pytest.mark.parametrize("method", [each for each in METHODS if each not in DEFAULT_METHODS[:4]])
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
