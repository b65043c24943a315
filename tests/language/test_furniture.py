import pytest

from yoten.language.furniture import is_agenda, navigation_in


@pytest.mark.parametrize(
    "furniture",
    [
        "■関連記事\n・節電に効く家電とは？　今年の売れ筋\n・扇風機が人気です。",
        "Related stories\nRiver wall to be rebuilt\nWho pays for floods?",
        "相关阅读：大桥为什么封闭",
        "Home > News > Floods",
        "ホーム ＞ くらし ＞ 防災",
        "By Jane Doe and Li Wei, Environment reporter",
        "（文・山田花子）",
        "责任编辑：王明",
        "© 2024 Marrow Gazette",
        "Back to top",
    ],
)
def test_navigation_is_found_and_ends_where_the_text_goes_on(furniture):
    text = f"The wall fell.\n{furniture}\nThe river rose."
    assert [text[start:end] for start, end in navigation_in(text)] == [furniture]


@pytest.mark.parametrize(
    "line",
    [
        "By March the wall had gone.",
        "By Monday Evening the water was down",
        "Related costs rose by a third.",
        "関連記事を読んで応募した。",
        "Home prices > rents in most towns, the survey found.",
        "写真：とてもきれいに撮れます。",
        "記者：なぜ対応が遅れたのですか？",
    ],
)
def test_a_line_that_says_something_is_no_navigation(line):
    assert not navigation_in(f"The wall fell.\n{line}\nThe river rose.")


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("次に、津波対策について質問します。", True),
        ("続いて、公園の占用許可について、担当課長から説明します。", True),
        ("津波対策についてお伺いいたします。", True),
        ("下面讨论防洪工程。", True),
        ("Chair: Let's move on to the budget.", True),
        ("Next, I would like to ask about flood defences.", True),
        ("津波対策については、防潮堤を二メートル高くします。", False),
        ("次に、防潮堤を高くします。", False),
        ("下面的水管漏水。", False),
        ("We turn to volunteers whenever the river rises.", False),
    ],
)
def test_an_agenda_line_only_says_what_comes_next(sentence, expected):
    assert is_agenda(sentence) == expected
