import numpy as np
import pytest
from scipy import sparse

from benchmarks.segment_error import pk
from tests.models import naive
from yoten.models.c99 import WINDOW, segment, segment_documents
from yoten.work import finish


def planted(lengths, seed=0):
    """Each segment has eight words of its own; twenty more turn up anywhere."""
    random = np.random.default_rng(seed)
    counts = np.zeros((sum(lengths), 20 + 8 * len(lengths)))
    for row, subject in enumerate(np.repeat(np.arange(len(lengths)), lengths)):
        words = [*random.integers(20, size=2), *20 + 8 * subject + random.integers(8, size=7)]
        np.add.at(counts[row], words, 1)
    return sparse.csr_array(counts), np.cumsum([0, *lengths[:-1]]).tolist()


@pytest.mark.parametrize("seed", range(3))
def test_planted_boundaries_are_found(seed):
    counts, firsts = planted([7, 10, 6, 9, 8], seed)
    assert segment(counts) == firsts


@pytest.mark.parametrize("size", [2, 3, 5, 12, 30])
def test_noisy_text_is_cut_as_the_naive_version_cuts_it(size):
    for seed in range(4):
        counts = np.random.default_rng(seed).poisson(0.25, (size, 15))
        assert segment(sparse.csr_array(counts)) == naive.c99(counts)


@pytest.mark.parametrize("size", [4, 9, 14, 25])
def test_sentences_that_share_few_words_are_not_cut_apart(size):
    for seed in range(10):
        shared = np.random.default_rng(seed).poisson(0.08, (size, 12))
        assert len(segment(sparse.csr_array(np.hstack([3 * np.eye(size), shared])))) <= size / 2


def test_two_subjects_of_two_sentences_are_told_apart():
    assert segment(sparse.csr_array(np.eye(2).repeat(2, axis=0))) == [0, 2]


def test_windows_neither_lose_nor_invent_boundaries():
    counts, firsts = planted(np.random.default_rng(0).integers(7, 11, size=WINDOW // 2))
    assert counts.shape[0] > 4 * WINDOW
    assert segment(counts) == pytest.approx(firsts, abs=1)


def test_documents_are_segmented_apart():
    counts, firsts = planted([7, 8, 7, 8, 7, 8])
    bounds = np.array([0, 0, firsts[3], firsts[3], counts.shape[0]])
    assert finish(segment_documents(counts, bounds)) == firsts


def test_a_long_document_reports_progress():
    seen = []
    finish(segment_documents(sparse.csr_array((5_000, 1)), np.array([0, 5_000])), seen.append)
    assert [step.total for step in seen] == [5_000, 5_000]


@pytest.mark.parametrize("counts", [np.ones((1, 3)), np.ones((450, 3)), np.zeros((9, 0))])
def test_text_with_no_change_is_one_segment(counts):
    assert segment(sparse.csr_array(counts)) == [0]


def test_no_sentences_are_no_segments():
    assert segment(sparse.csr_array((0, 0))) == []


@pytest.mark.parametrize(("found", "errors"), [([0, 4], 0), ([0], 2), ([0, 5], 2), ([0, 2], 4)])
def test_pk_counts_the_pairs_judged_differently(found, errors):
    assert pk([0, 4], found, 8) == pytest.approx(errors / 6)


def test_pk_of_one_sentence_is_zero():
    assert pk([0], [0], 1) == 0
