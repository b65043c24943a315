from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from yoten.models.c_value import count_ngrams, score_ngrams
from yoten.work import finish

# a: n, t, c, C
WORKED_EXAMPLE = {
    "Staff Reporter of The Wall Street Journal": (19, 0, 0, 114),
    "of The Wall Street Journal": (20, 19, 1, 4),
    "Reporter of The Wall Street": (19, 19, 1, 0),
    "The Wall Street Journal": (22, 20, 2, 36),
    "of The Wall Street": (20, 20, 2, 0),
    "Wall Street Journal": (26, 22, 3, 112 / 3),
    "The Wall Street": (23, 22, 3, 94 / 3),
    "Wall Street analysts": (3, 0, 0, 6),
    "Wall Street": (38, 30, 6, 33),
}
WORKED_TEXT = {
    "Staff Reporter of The Wall Street Journal": 19,
    "of The Wall Street Journal": 1,
    "The Wall Street Journal": 2,
    "Wall Street Journal": 4,
    "The Wall Street": 1,
    "Wall Street analysts": 3,
    "Wall Street": 8,
}


def scored(sentences, is_candidate, least):
    tokens = [word for sentence in sentences for word in sentence]
    words = np.unique(tokens, return_inverse=True)[1].astype(np.int32)
    continues = np.array([n < len(each) - 1 for each in sentences for n in range(len(each))])
    levels = finish(count_ngrams(words, continues, 8, least))
    runs = [
        [
            tuple(tokens[place : place + level.length])
            for place in level.places[np.unique(level.numbers, return_index=True)[1]]
        ]
        for level in levels
    ]
    masks = [np.array([is_candidate(run) for run in each], bool) for each in runs]
    return {
        run: (level.counts[n], score.nested[n], score.hosts[n], score.c_values[n])
        for level, score, each in zip(
            levels, finish(score_ngrams(levels, masks)), runs, strict=True
        )
        for n, run in enumerate(each)
        if is_candidate(run)
    }


def naive(sentences, is_candidate, least):
    def parts(run):
        return [run[i:j] for i in range(len(run)) for j in range(i + 2, len(run) + 1)]

    counts = Counter(part for sentence in sentences for part in parts(tuple(sentence)))
    rows, kept = {}, []
    for run in sorted(counts, key=len, reverse=True):
        if (n := counts[run]) >= least and is_candidate(run):
            hosts = [rows[host] for host in kept if run in parts(host)]
            t, c = sum(host[0] - host[1] for host in hosts), len(hosts)
            enclosed = any(host[0] == n for host in hosts)
            rows[run] = (n, t, c, 0 if enclosed else (len(run) - 1) * (n - (t / c if c else 0)))
            kept += [] if enclosed else [run]
    return rows


def test_the_worked_example_is_reproduced():
    sentences = [text.split() for text, times in WORKED_TEXT.items() for _ in range(times)]
    found = scored(sentences, lambda run: " ".join(run) in WORKED_EXAMPLE, 3)
    assert {" ".join(run): row for run, row in found.items()} == {
        text: pytest.approx(row, abs=1e-12) for text, row in WORKED_EXAMPLE.items()
    }


@given(st.lists(st.text("abc", min_size=1, max_size=8), min_size=1, max_size=12), st.integers(1, 3))
def test_the_arrays_agree_with_the_definition(sentences, least):
    def is_candidate(run):
        return run[0] != "c"

    expected = naive(sentences, is_candidate, least)
    assert scored(sentences, is_candidate, least) == {
        run: pytest.approx(row) for run, row in expected.items()
    }


def test_word_numbers_too_large_to_pack_are_counted_alike():
    words = np.array([3, 1, 2, 3, 1, 2, 1, 3, 1, 2], np.int32)
    small, large = (
        [
            (level.counts.tolist(), level.places.tolist(), level.numbers.tolist())
            for level in finish(count_ngrams(words + shift, np.ones(10, np.bool_), 4, 2))
        ]
        for shift in (0, 2**31 - 4)
    )
    assert small == large
    assert [counts for counts, _, _ in small] == [[3, 3], [3]]
