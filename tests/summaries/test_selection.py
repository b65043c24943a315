import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.builders import text_of
from yoten.messages import InputError
from yoten.summaries.length import Length
from yoten.summaries.method import Ranking
from yoten.summaries.selection import explain, select

SENTENCES = (
    "The harbour bridge carries trams and lorries across the river every single day.",  # 13 words
    "Masons built the lighthouse from granite.",  # 6
    "The market sells smoked eel.",  # 5
    "Farmers bring cheese from the hills.",  # 6
    "Ferries leave hourly.",  # 3
)


@pytest.fixture(scope="module")
def text():
    return text_of(" ".join(SENTENCES))


def fixed(*scores, **fields):
    return Ranking(lambda _chosen: {"Match": np.array(scores, float)}, **fields)


def taken(ranking, text, length, readable=False, **rules):
    return select(ranking, text, length, readable=readable, **rules).taken


@pytest.mark.parametrize(
    ("language", "sentence", "words", "characters"),
    [
        ("en", "It isn't far, really.", 4, 18),
        ("ja", "部屋が　広い。", 3, 6),
        ("zh", "房间 很干净。", 3, 6),
    ],
)
def test_length_leaves_out_white_space_and_punctuation(language, sentence, words, characters):
    text = text_of(sentence, language=language)
    assert Length("words", 1).costs(text).tolist() == [words]
    assert Length("characters", 1).costs(text).tolist() == [characters]


@pytest.mark.parametrize("given", [("sentences", 0), ("words", 10**9), ("lines", 3)])
def test_an_impossible_length_is_refused(given):
    with pytest.raises(InputError, match="length must be"):
        Length(*given)


@given(
    st.lists(st.floats(-1, 1), min_size=5, max_size=5),
    st.sampled_from(["sentences", "words", "characters"]),
    st.integers(1, 150),
    st.booleans(),
)
def test_the_length_is_never_passed_and_nothing_is_silently_empty(
    text, scores, unit, value, readable
):
    length = Length(unit, value)
    selection = select(fixed(*scores), text, length, readable=readable)
    assert length.costs(text)[selection.taken].sum() <= value
    assert selection.picks or "Allow more" in selection.notes[0]


def test_a_sentence_that_does_not_fit_gives_way_and_says_so(text):
    ranking = fixed(5, 4, 3, 2, 1)
    selection = select(ranking, text, Length("words", 11), readable=True)
    assert selection.taken == [1, 2]
    assert "too long" in explain(ranking, text, selection, 0).verdict
    assert "gained more" in explain(ranking, text, selection, 4).verdict


def test_the_sources_stop_at_the_first_sentence_that_would_pass_the_length(text):
    ranking = fixed(4, 5, 3, 2, 1)
    selection = select(ranking, text, Length("words", 18), readable=False)
    assert (selection.taken, selection.notes) == ([1], [])
    assert "too long" in explain(ranking, text, selection, 0).verdict
    assert "gained more" in explain(ranking, text, selection, 2).verdict


def test_a_readable_summary_does_not_fill_its_last_words_with_a_scrap(text):
    ranking, length = fixed(1, 0.9, 0, 0, 0.01), Length("words", 16)
    selection = select(ranking, text, length, readable=True)
    assert selection.taken == [0]
    assert "too little" in explain(ranking, text, selection, 4).verdict


def test_a_readable_summary_is_in_the_order_of_the_text(text):
    selection = select(fixed(1, 2, 3, 4, 0), text, Length("sentences", 3), readable=True)
    assert selection.taken == [3, 2, 1]
    assert [pick.sentence for pick in selection.picks] == [1, 2, 3]


def test_pins_and_rejections_refill_the_summary(text):
    ranking = fixed(5, 4, 3, 2, -np.inf)
    selection = select(ranking, text, Length(value=3), readable=False, pinned=[4], rejected=[0])
    assert [(pick.sentence, pick.score) for pick in selection.picks] == [(4, 0), (1, 4), (2, 3)]
    assert explain(ranking, text, selection, 4).verdict == "You pinned it."
    assert explain(ranking, text, selection, 4).score is None
    assert explain(ranking, text, selection, 0).verdict == "You rejected it."


def test_pins_past_the_length_are_kept_with_a_note(text):
    selection = select(fixed(5, 4, 3, 2, 1), text, Length(value=1), readable=True, pinned=[3, 4])
    assert selection.taken == [3, 4]
    assert "longer than 1 sentence" in selection.notes[0]


def test_passed_over_sentences_are_left_out_with_their_reason(text):
    passed = np.array([0, 1, 1, 1, 0], bool)
    ranking = fixed(1, 5, 4, -np.inf, 2, passed_over={"It is dull.": passed})
    selection = select(ranking, text, Length(), readable=False)
    assert selection.taken == [4, 0]
    assert "stops at 2 sentences" in selection.notes[0]
    reasons = explain(ranking, text, selection, 1)
    assert (reasons.verdict, reasons.rank, reasons.candidates) == ("It is dull.", None, 2)


def test_ties_follow_the_method(text):
    ranking = fixed(1, 1, 1, 1, 0, tie_break=np.array([3.0, 1, 0, 2, -1]))
    assert taken(ranking, text, Length(value=3)) == [2, 1, 3]


def test_reasons_are_the_numbers_of_the_turn(text):
    def gains(chosen):
        return {
            "Match": np.array([5.0, 4, 3, 2, 1]),
            "Loss": np.array([0, -2.5, -0.5, 0, 0]) * len(chosen),
        }

    ranking = Ranking(gains)
    selection = select(ranking, text, Length(value=2), readable=False)
    second = explain(ranking, text, selection, 2)
    assert (second.chosen, second.turn, second.rank, second.score) == (True, 2, 3, 2.5)
    assert second.parts == [("Match", 3), ("Loss", -0.5)]
    assert [(pick.sentence, pick.score) for pick in second.runners_up] == [(3, 2), (1, 1.5), (4, 1)]
    loser = explain(ranking, text, selection, 1)
    assert (loser.chosen, loser.rank, loser.parts) == (False, 2, [("Match", 4), ("Loss", -5)])
