import pytest

from tests.builders import text_of

LEAD = "The Alderton council will shut the recycling centre in September, and twelve jobs will go."


@pytest.mark.parametrize(
    ("other", "is_repeat"),
    [
        (f"LONDON (Wire) - {LEAD}", True),
        (LEAD.replace("centre", "center"), True),
        (LEAD.replace("twelve", "12"), True),
        (LEAD.replace("go.", "go, a spokesman said."), True),
        (LEAD.replace("twelve", "twenty"), False),
        (LEAD.replace("September", "October"), False),
        (LEAD.replace("Alderton", "Bexley"), False),
        (LEAD.replace("will shut", "will not shut"), False),
        (LEAD.replace("will shut", "denied that it will shut"), False),
        (LEAD.replace("shut", "briefly reopen"), False),
        (LEAD.replace("recycling", "sports"), False),
    ],
)
def test_a_denial_or_another_figure_name_or_word_is_no_repeat(other, is_repeat):
    assert (1 in text_of(LEAD, other).repeats.of(0)) == is_repeat


@pytest.mark.parametrize(
    ("language", "lead", "copy", "other"),
    [
        (
            "ja",
            "県は港の工場を十二月に閉鎖する。",
            "【共同】県は港の工場を12月に閉鎖すると発表した。",
            "県は港の工場を十月に閉鎖する。",
        ),
        (
            "zh",
            "本市去年的粮食产量增长了4%。",
            "新华社5月1日电 本市去年的粮食产量增长了4%。",
            "本市去年的粮食产量下降了4%。",
        ),
    ],
)
def test_a_dateline_adds_nothing(language, lead, copy, other):
    assert text_of(lead, copy, other, language=language).repeats.of(0) == [0, 1]
