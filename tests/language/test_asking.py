import pytest

from yoten.language.asking import asks_alike, lacks_the_figure
from yoten.language.detect import possible_languages


@pytest.mark.parametrize(
    ("question", "bare", "numbered"),
    [
        ("How many homes flooded?", "No one counted the homes.", "Some forty homes flooded."),
        ("When was Route 66 built?", "Route 66 was built by hand.", "Route 66 opened in 1926."),
        ("橋はいつ開通したのか", "橋は一般に開放された。", "橋は十二月に開通した。"),
        ("轮渡多久一班？", "轮渡一直很挤。", "每十分钟发一班。"),
    ],
)
def test_a_quantity_needs_a_number_that_the_question_did_not_give(question, bare, numbered):
    assert lacks_the_figure(question, bare)
    assert not lacks_the_figure(question, numbered)


@pytest.mark.parametrize("question", ["Why did it fail when it rained?", "いつも混むのはなぜ"])
def test_other_questions_need_none(question):
    assert not lacks_the_figure(question, "The wall was old.")


def test_a_relative_clause_does_not_ask():
    assert asks_alike("How did the wall fail?", "We asked how the wall failed.")
    assert not asks_alike("Who built the wall?", "Holt, who built the wall, has retired.")


def test_a_chinese_question_in_shared_characters_is_chinese():
    assert possible_languages("有没有桑拿？") == ("zh",)
