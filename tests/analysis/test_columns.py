import numpy as np
import pytest

from yoten.analysis import columns, features
from yoten.analysis.columns import Column, join, marked_before, take
from yoten.analysis.features import Features
from yoten.analysis.packing import packed, unpacked


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(columns, "BLOCK", 5)
    monkeypatch.setattr(features, "BLOCK", 5)


def random_rows(random, most=30):
    sizes = random.choice([0, 0, 1, 2, 3, 17], random.integers(most))
    return [random.choice(list("abcdefghijkl"), size).tolist() for size in sizes]


def listed(column):
    words = Features.in_rows(column, column.starts)
    return [words.names_in(row) for row in range(len(words))]


@pytest.mark.parametrize("size", [0, 1, 63, 64, 65, 128, 1000])
def test_marks_are_counted_before_every_place(size):
    marked = np.random.default_rng(size).random(size) < 0.6
    assert marked_before(marked, np.arange(size + 1)).tolist() == [0, *np.cumsum(marked)]


@pytest.mark.parametrize("seed", range(20))
def test_rows_are_joined_taken_and_stored_as_lists_would_be(seed):
    random = np.random.default_rng(seed)
    parts = [random_rows(random), [["z"]], random_rows(random)]
    every = [row for part in parts for row in part]
    wanted = random.integers(len(every), size=random.integers(40))
    given = [{"words": Features.of(part).column} for part in parts]
    expected = [every[row] for row in wanted]
    assert listed(join(given, wanted)["words"]) == expected
    assert listed(take(unpacked(packed(join(given))), wanted)["words"]) == expected
    assert [listed(each["words"]) for each in given] == parts
    renumbered = Features.of(every).take(wanted).renumbered()
    assert renumbered.names == Features.of(expected).names
    assert listed(renumbered.column) == expected


def test_columns_of_the_same_lengths_hold_their_starts_once():
    part = {"a": Column.of([1, 2, 3], [2, 1]), "b": Column.of([[1, 2], [3, 4], [5, 6]], [2, 1])}
    taken = take(join([part, part]), np.array([3, 0]))
    assert taken["a"].starts is taken["b"].starts
    assert taken["b"].values.tolist() == [[5, 6], [1, 2], [3, 4]]
