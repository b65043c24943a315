import gc
import weakref

import numpy as np
import pytest

from tests.builders import text_of
from yoten.summaries.readability import context_of, narrow, obstacle, reading_order

THINGS = ["lamp", "desk", "sofa", "kettle", "mirror", "carpet"]
THINGS += ["shower", "window", "pillow", "garden", "lobby", "terrace"]


def offered(text, chosen=(), among=None):
    candidates = np.ones(len(text), bool) if among is None else np.isin(range(len(text)), among)
    candidates[list(chosen)] = False
    return [text.sentences[n] for n in np.flatnonzero(narrow(text, chosen, candidates))]


@pytest.mark.parametrize(
    ("language", "unreadable", "prose"),
    [
        ("en", "Quarterly Sales Results", "Sales rose sharply in March."),
        ("en", "# Why did sales rise?", "We had two rooms."),
        ("en", "The causes of the delay were:", "Storms closed the port."),
        ("en", "Project Manager: Okay.", "Designer: The case should be yellow."),
        ("en", "| north | 12 | 14 | 19 | south | 3 | 4 |", "Sales rose sharply in March."),
        ("ja", "朝食会場について", "朝食は種類が豊富でした"),
        ("ja", "■新しい客室を公開！", "部屋が広かったです。"),
        ("ja", "パソコンの節電も高機能へ", "部屋が広かったです。"),
        ("ja", "節電のためのスタンバイ機能付き", "部屋が広かったです。"),
        ("ja", "最高！", "部屋が広かったです。"),
        ("zh", "第一章 研究背景", "1964年1月27日，中法宣布建交。"),
        ("zh", "好的。", "房间非常干净。"),
    ],
)
def test_headings_and_fragments_are_not_offered(language, unreadable, prose):
    last = {"en": "Profit fell in April.", "ja": "駅から近いです。", "zh": "酒店离车站很近。"}
    text = text_of(f"{unreadable}\n\n{prose}\n\n{last[language]}", language=language)
    assert offered(text) == [prose, last[language]]
    assert obstacle(text, [], 0) == "It is a heading or a fragment."


def test_answers_without_full_stops_are_not_headings():
    text = text_of("駅から遠い\n朝食の品数不足\n部屋が狭い", language="ja")
    assert "部屋が狭い" in offered(text)
    text = text_of("Slow checkout", "Friendly staff", "Dirty carpet")
    assert len(offered(text)) == 3


def test_a_last_line_with_no_stop_is_a_fragment_but_the_end_of_a_paragraph_is_not():
    opening = "Sales rose in March. Profit fell in April."
    text = text_of(f"{opening}\n\nSales photo gallery", f"{opening} Staff left early")
    assert "Sales photo gallery" not in offered(text)
    assert "Staff left early" in offered(text)


def test_fragments_serve_only_where_there_is_nothing_else():
    assert offered(text_of("Great!", "Awful."), [0]) == ["Awful."]
    assert offered(text_of("The pool was heated.", "Awful."), [0]) == []


@pytest.mark.parametrize(
    ("language", "said", "repeat", "different"),
    [
        ("en", "The pool was clean.", "The pool is very clean!", "The pool was not clean."),
        ("en", "Sales rose 5% in Peru.", "In Peru, sales rose.", "Sales rose 9% in Peru."),
        ("ja", "部屋は清潔だった。", "部屋がとても清潔でした。", "部屋は清潔ではなかった。"),
        ("zh", "房间很干净。", "房間非常乾淨。", "房间不干净。"),
    ],
)
def test_a_repeat_goes_but_a_denial_or_another_figure_stays(language, said, repeat, different):
    text = text_of(said, repeat, different, language=language)
    assert offered(text, [0]) == [different]
    assert "repeats" in obstacle(text, [0], 1)
    assert obstacle(text, [0], 2) is None


def test_a_repeat_without_content_words_goes_too():
    assert offered(text_of("OK.", "OK.", "Yes."), [0]) == ["Yes."]


def test_many_reviews_are_quoted_once_each_until_none_is_left():
    reviews = [f"The {thing} looked new. Children broke the {thing}." for thing in THINGS]
    text = text_of(*reviews)
    assert "Children broke the lamp." not in offered(text, [0])
    assert "already quotes" in obstacle(text, [0], 1)
    assert offered(text, [0], among=[1]) == ["Children broke the lamp."]
    assert "Children broke the lamp." in offered(text_of(*reviews[:3]), [0])


def test_reading_order_follows_dates_then_the_text():
    texts = ("Rain fell hard. Roads flooded.", "Nobody dated this.", "Clouds gathered early.")
    dated = text_of(*texts, date=["2024-10-02", None, "2024-02-01"])
    assert reading_order(dated, [1, 2, 3, 0]) == [3, 0, 1, 2]
    assert reading_order(text_of(*texts), [1, 2, 3, 0]) == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("language", "sentence", "leans"),
    [
        ("en", "These problems delayed the launch.", True),
        ("en", "However, she refused to pay.", True),
        ("en", "It broke on Monday.", True),
        ("en", "Breakfast was the same.", True),
        ("en", "The chef denies this.", True),
        ("en", "It is easy to find the station.", False),
        ("en", "Those who came early got seats.", False),
        ("en", "Theatres closed early.", False),
        ("ja", "朝食も同様でした。", True),
        ("ja", "しかし、その問題は解決しなかった。", True),
        ("ja", "それぞれの部屋に風呂があります。", False),
        ("ja", "これから寒くなります。", False),
        ("zh", "這些問題一直沒有解決。", True),
        ("zh", "早餐也是如此。", True),
        ("zh", "其实房间很大。", False),
        ("zh", "结果表明产量提高了。", False),
    ],
)
def test_context_is_the_sentence_leaned_on(language, sentence, leans):
    before = {"en": "Dinner was cold. ", "ja": "夕食は冷めていました。", "zh": "晚餐是凉的。"}
    text = text_of(before[language] + sentence, sentence, language=language)
    assert context_of(text, 1) == (0 if leans else None)
    assert context_of(text, 2) is None  # never from another document


def test_what_every_review_is_about_needs_no_context():
    reviews = [f"We saw the {thing}. This hotel was quiet." for thing in THINGS]
    text = text_of(*reviews, "We saw a stain. This mark was huge.")
    assert context_of(text, 1) is None
    assert context_of(text, len(text) - 1) == len(text) - 2


def test_a_text_is_freed_once_nothing_else_holds_it():
    text = text_of("The pool was clean.", "The pool is clean.")
    offered(text, [0])
    watched = weakref.ref(text)
    del text
    gc.collect()
    assert watched() is None
