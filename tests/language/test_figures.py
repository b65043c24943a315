import pytest

from yoten.language.figures import figures_in, plain_figures_in


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        ("14", "第14条|第十四条|１４|Fourteen|14th|014"),
        ("40", "第四十条|forty|40.0"),
        ("42", "四十二|forty-two"),
        ("2011", "二〇一一年|二千十一年|两千零十一|2,011"),
        ("105", "一百零五|百五"),
        ("35000", "3万5千円|三萬五千|3.5万|35,000|35 thousand"),
        ("1500000", "150万|1.5 million"),
        ("120000000", "1億2000万|一亿二千万"),
        ("200", "two hundred|二百"),
        ("4", "4月|April|iPhone4S"),
        ("0.5", "0.5%"),
    ],
)
def test_a_number_is_one_figure_however_it_is_written(value, spellings):
    assert {tuple(figures_in(each)) for each in spellings.split("|")} == {(value,)}


def test_numbers_in_a_list_stay_apart():
    assert figures_in("1,2,30 and 1995-96") == ["1", "2", "30", "1995", "96"]
    assert figures_in("9" * 5000) == ["9" * 5000]


def test_a_numeral_within_a_word_is_not_surely_a_number():
    assert plain_figures_in("一般に十分か、万一のとき。 Which one may win?") == []
    assert plain_figures_in("第五条と十四人と3日") == ["5", "14", "3"]
