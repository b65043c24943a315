import numpy as np
import pytest
from scipy import stats

from tests.builders import text_of
from yoten.analysis.query import plain_query
from yoten.corpus.documents import Span
from yoten.evaluation import rouge
from yoten.evaluation.intervals import Estimate, differ, estimate
from yoten.evaluation.measures import (
    MEASURES,
    answer_scores,
    overlap,
    plain_scores,
    remark,
    sentences_under,
)
from yoten.work import finish


def rouge_of(summary, *references, language="en", unit="characters"):
    tokens = [rouge.reference_tokens(text, language, unit) for text in (summary, *references)]
    return finish(rouge.rouge(tokens[0], tokens[1:]))


def test_rouge_gives_every_variant_as_counted_by_hand():
    scores = rouge_of("The cat sat down.", "the cat, tired, sat")
    assert scores.keys() == {name for name in MEASURES if name.startswith("rouge")}
    assert len(scores) == 30
    expected = {"1": 3 / 4, "2": 1 / 3, "3": 0, "l": 3 / 4, "s4": 3 / 6, "s*": 3 / 6, "su4": 5 / 9}
    assert {v: scores[f"rouge-{v}.f"] for v in expected} == pytest.approx(expected)


def test_a_skip_of_four_is_shorter_than_any_skip():
    scores = rouge_of("a b", "a x x x x x b")
    assert (scores["rouge-s4.precision"], scores["rouge-s*.precision"]) == (0, 1)
    assert scores["rouge-1.recall"] == pytest.approx(2 / 7)


def test_references_are_averaged():
    assert rouge_of("a b", "a b", "c d e f g h")["rouge-2.f"] == 0.5


def test_an_empty_summary_scores_nothing():
    assert set(rouge_of("", "a b").values()) == {0}


@pytest.mark.parametrize(
    ("text", "language", "unit", "tokens"),
    [
        ("ＷｉＦｉが速い。", "ja", "characters", ["wifi", "が", "速", "い"]),
        ("部屋が広い。", "ja", "words", ["部屋", "が", "広い"]),
        ("房间很干净。", "zh", "words", ["房间", "很", "干净"]),
    ],
)
def test_unspaced_text_is_tokenised_first(text, language, unit, tokens):
    assert rouge.reference_tokens(text, language, unit) == [tokens]


def test_an_answer_counts_once_wherever_it_is_found():
    answers = [[range(1), range(1, 2)], [range(7, 8)], [range(0)]]
    assert answer_scores([0, 1, 2, 3], answers) == pytest.approx(
        {"precision": 1 / 2, "coverage": 1 / 3, "harmonic-mean": 0.4}
    )
    assert set(answer_scores([], answers).values()) == {0}


@pytest.mark.parametrize(("chosen", "coverage"), [([4, 5], 1), ([4, 10], 0.5), ([10, 12], 0.2)])
def test_an_answer_of_several_sentences_is_covered_as_far_as_its_best_place(chosen, coverage):
    scores = answer_scores(chosen, [[range(4, 6), range(10, 20)]])
    assert (scores["coverage"], scores["precision"]) == (coverage, 1)


@pytest.mark.parametrize(
    ("place", "sentences"),
    [(("d0", 0, 11), [0]), (("d0", 5, 14), [0, 1]), (("d0", 10, 11), []), (("x", 0, 1), [])],
)
def test_a_place_lies_under_the_sentences_that_it_touches(place, sentences):
    text = text_of("Rain fell. Roads shut. Buses ran.")
    assert list(sentences_under(text, Span(*place))) == sentences


def test_identical_texts_fall_short_of_a_rouge_w_of_one_for_the_reason_given():
    scores = rouge_of(*["the cat sat down here"] * 2)
    assert scores["rouge-w-1.2.precision"] == pytest.approx(1)
    assert scores["rouge-w-1.2.recall"] == pytest.approx(5**-0.2)
    assert "identical texts" in remark("rouge-w-1.2.f")


def test_what_can_be_known_with_no_reference():
    analysis = text_of("Rivers flood. Rivers flood.", "Bridges close.")
    query = plain_query(analysis, "rivers, bridges and zebras")
    assert plain_scores(analysis, query, [0, 1]) == pytest.approx(
        {"query-words": 0.5, "redundancy": 1, "documents": 1, "characters": 24}
    )
    assert plain_scores(analysis, query, [0, 2])["redundancy"] == 0
    assert "query-words" not in plain_scores(analysis, plain_query(analysis, ""), [])
    assert overlap("ab", "bc") == 1 / 3


@pytest.mark.parametrize("shape", [(4, 1), (1, 4)])
def test_over_tasks_alone_or_seeds_alone_the_interval_is_students(shape):
    scores = np.array([0.4, 0.5, 0.45, 0.6])
    found = estimate(scores.reshape(shape))
    assert (found.low, found.high) == pytest.approx(
        stats.ttest_1samp(scores, 0).confidence_interval()
    )


def test_seeds_that_agree_are_no_more_evidence():
    scores = np.array([[0.4], [0.5], [0.7]])
    assert estimate(scores.repeat(20, axis=1)).low == pytest.approx(estimate(scores).low)
    assert estimate(np.array([[0.4]])) == Estimate(0.4)


def test_the_interval_holds_the_truth_about_as_often_as_it_says():
    random = np.random.default_rng(0)
    held = 0
    for _ in range(600):
        effects = (random.normal(size=shape) for shape in [(8, 1), (1, 5), (8, 5)])
        found = estimate(100 + sum(effects))
        held += found.low < 100 < found.high
    assert 0.92 < held / 600 < 0.98


def test_differences_are_judged_task_by_task():
    tasks = np.array([[0.1], [0.5], [0.9], [0.3]])
    assert differ(tasks + np.array([[0.05], [0.04], [0.06], [0.05]]), tasks) is True
    assert differ(tasks + np.array([[0.3], [-0.2], [0.1], [0.0]]), tasks) is False
    assert differ(tasks, tasks) is False
    assert differ(tasks[:1], tasks[1:2]) is None
    slight = tasks + np.array([[0.02], [0.04], [0.06], [0.08]])
    assert (differ(slight, tasks), differ(slight, tasks, comparisons=8)) == (True, False)
