import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from yoten.search.quality import eleven_point


def judged(marks):
    return eleven_point(-np.arange(len(marks), dtype=float), np.array(marks, bool))


def test_a_worked_example():
    quality = judged([1, 0, 1, 0, 0, 1])
    assert quality.precisions == pytest.approx([1] * 4 + [2 / 3] * 3 + [1 / 2] * 4)
    assert quality.average_precision == pytest.approx(8 / 11)


def test_three_of_ten_reach_a_recall_of_three_tenths():
    assert judged([1] * 3 + [0] * 10 + [1] * 7).precisions[3:5] == (1.0, 0.5)


def test_the_order_of_the_file_does_not_break_ties():
    quality = eleven_point(np.zeros(4), np.array([True, False, False, False]))
    assert quality.average_precision == quality.chance == 0.25


def test_nothing_relevant_is_refused():
    with pytest.raises(ValueError, match="nothing is relevant"):
        judged([0, 0])


@given(st.lists(st.booleans(), min_size=1, max_size=30).filter(any))
def test_it_agrees_with_the_definition(marks):
    cuts = [(sum(marks[:n]), n) for n in range(1, len(marks) + 1)]
    expected = [
        max(found / n for found, n in cuts if 10 * found >= level * sum(marks))
        for level in range(11)
    ]
    assert judged(marks).precisions == pytest.approx(expected)
