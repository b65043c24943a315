import textwrap
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from yoten.language.analyser import tokenise
from yoten.language.sentences import LONGEST, split_sentences

LANGUAGES = ("ja", "zh", "en")
AWKWARD = [
    *"。！？.!?「」『』（）()“”\"'、, \n\r\t-ー>…\0\ud800\u200b\u3099ﾞ´㍿⻑İß😊𠮷",
    "\r\n",
    "\n\n",
]
WORDS = ["部屋", "は", "ない", "ﾍﾞｯﾄﾞ", "櫃檯", "很好", "Dr.", "It", "can't", "Wi-Fi", "3.5", "rose"]
TEXTS = st.lists(st.sampled_from(AWKWARD + WORDS) | st.characters(), max_size=60).map("".join)


def sentences(text, language):
    return [text[start:end] for start, end in split_sentences(text, language)]


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("ja", "係は「満室です。無理です。」と答えた。"),
        ("ja", "係は「満室です。|無理です。|帰った。"),
        ("ja", "「満室です。」|「残念です。」|私は帰った。"),
        ("ja", "朝食は最高。|駅から遠い"),
        ("ja", "😊😊最高。|風呂が狭い。"),
        ("ja", "𠮷田さんが来た。|ﾍﾞｯﾄﾞが硬い｡|\r\n残念"),
        ("ja", "最高！！|また来ます！😊|駅も近い。"),
        ("ja", "番組「すぽると！」内で、Yahoo!ニュースを見た。"),
        ("ja", "処分（委員の処分を含む。）又は不作為。|（後述する。）|次に進む。"),
        ("ja", "評価は3.5で，資料.pdfにある．|１．５倍になった．"),
        ("ja", "えっ？と思った。|本当？|とても驚いた。"),
        ("zh", "他说：“很好。”|我们走了。"),
        ("zh", '他说:"很好。"|我们走了。'),
        ("zh", "他看了《翻滚吧！阿信》和“好！”的表情。|真好"),
        ("zh", "口号从「我们来了！」变成了别的。|他问：“好吗？”|我点头。"),
        ("zh", "治疗了14d.|有效率为92.5%.|结果表明:增长1.5倍.|研究完成."),
        ("en", "Dr. Lee paid $3.50 in the U.S. last year.| It rose."),
        ("en", "1. Open the door.| Was it locked?| No!"),
        ("en", "Section 4. Fees"),
        ("en", "4.2. Rent is due.| 4.2.1. It may rise.| The score was 4.2.| See Clause 4.| Pay."),
        ("ja", "4.2. 乙は支払う。|４．３．甲は受け取る。"),
        ("en", 'Bees fell.12| Wasps rose.3,7–9| "Ants left."²| Flies stayed.[4][5]| We counted.'),
        ("en", "It cost 3.5 Euros on the No.5 Bus in Fig.2 Above."),
        ("ja", "蜂は減った。[1]|蟻は増えた。²|調べた。3)"),
        ("ja", "次の通り：[1]部屋が広い。|[2]駅に近い。"),
        ("ja", "通信はLTE．|WiFiは使わない．|規格はIPv6．|値は10．|次はASP．NETとＤｒ．Ｌｅｅだ．"),
        ("en", "The lift broke :-(| We walked.| Nice view. :)| It (the bar ;) shut.| Fun 😊| Go."),
        ("zh", "电梯坏了:(|我们走楼梯。|风景很好:)|条件:(一。二)都行。"),
        ("ja", "良かった。(^o^)|また来ます。"),
        ("en", """A 27" screen is big.| He is 6'1" tall.| She said "a 9" pan. No more." to us."""),
        ("ja", '27"の画面は広い。|24"のは狭い。'),
        ("en", "We hoped . . . but it was shut.| 😊 Fine."),
    ],
)
def test_splits_at_the_marks(language, marked):
    expected = [sentence.strip() for sentence in marked.split("|")]
    assert sentences(marked.replace("|", ""), language) == expected


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("en", "Our stay|The room was\nvery clean.|It was quiet."),
        (
            "en",
            "Report of the Harbour Board|The board met in the spring and spoke to\nMary Lee.",
        ),
        ("en", "They spent a year in the U.S.\nand then left."),
        ("en", "great room|bad breakfast|noisy street"),
        ("en", "We liked these,|- the pool|- the bar|Come again."),
        ("en", "Ann: This is the problem , but|Bob Lee: Yeah ."),
        ("en", "He saw the wall that protected\nLillis: it was made of steel."),
        ("en", "4.1.\nRent is due monthly."),
        ("en", "4.1 The tenant pays the rent on the first day; and|4.2 The owner mends the roof."),
        ("en", "Dear guests,|The pool is closed."),
        ("en", "> The pool was closed for the whole of\n> our stay."),
        ("ja", "朝食について|朝食は種類が多くて、とても美味し\nかったです。|また来ます。"),
        ("ja", "部屋は\nとても広かった。"),
        ("ja", "部屋がとてもきれいでした|朝食も美味しかったです|また来ます。"),
        ("ja", "良かった点|・駅に近い|・風呂が広い|以上です。"),
        ("ja", "ホテルの概要|駅に近い。"),
        ("zh", "酒店简介|这家酒店的房间很干净，服务也\n非常周到。"),
        ("zh", "房间干净|服务周到|位置方便"),
    ],
)
def test_wrapped_lines_join_and_others_stand_alone(language, marked, newline):
    marked = marked.replace("\n", newline)
    assert sentences(marked.replace("|", newline), language) == marked.split("|")


@pytest.mark.parametrize("width", range(18, 41, 2))
@pytest.mark.parametrize(
    ("language", "prose"),
    [
        (
            "ja",
            "市は来年度から、駅前の駐車場を広げる計画を発表した。住民の多くは賛成しているが、"
            "工事の騒音を心配する声も出ています。説明会は三月に市民会館で開かれる予定だ。",
        ),
        (
            "zh",
            "市政府宣布明年起扩建车站前的停车场。多数居民表示赞成，但也有人担心施工带来的噪音"
            "会影响休息。说明会将于三月在市民会馆举行，届时将公布详细的工程计划。",
        ),
        (
            "en",
            "The council of Port Ellen will widen the station car park from April next year. Most "
            "residents agree, although Anna Berg of Mill Lane fears the noise. A meeting follows.",
        ),
    ],
)
def test_wrapping_at_any_width_changes_no_word(language, prose, width):
    wrapped = textwrap.fill(prose, 2 * width if language == "en" else width)
    plain, found = tokenise(prose, language), tokenise(wrapped, language)
    assert found.lemmas == plain.lemmas
    assert found.first_tokens.tolist() == plain.first_tokens.tolist()


def test_an_unclosed_bracket_does_not_pair_with_a_distant_one():
    assert len(sentences("彼は「" + "部屋は広い。" * 100 + "」と言った。", "ja")) >= 100


def test_a_paragraph_of_any_length_splits_alike():
    assert sentences("Dr. Lee left early. " * 1500, "en") == ["Dr. Lee left early."] * 1500


def test_a_long_english_quotation_is_split():
    found = sentences('He said, "' + "The room was very clean. " * 12 + 'We left."', "en")
    assert len(found) == 13


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "run", ["あ" * 20_000, "㍿" * 6_000, "a" * 60_000, "(" * 9_000, "\0", "\ud83d"], ids=len
)
def test_nothing_after_an_awkward_run_is_lost(language, run):
    text = f"start {run} hotel"
    tokenised = tokenise(text, language)
    assert tokenised.lemmas[-1] == "hotel"
    assert text[slice(*tokenised.spans[-1])] == "hotel"
    assert max(end - start for start, end in tokenised.sentences) <= LONGEST


@pytest.mark.parametrize("language", LANGUAGES)
@given(text=TEXTS)
def test_sentences_cover_everything_but_white_space(language, text):
    spans = split_sentences(text, language)
    assert all(text[start:end] == text[start:end].strip() != "" for start, end in spans)
    assert all(first[1] <= second[0] for first, second in pairwise(spans))
    assert "".join("".join(sentences(text, language)).split()) == "".join(text.split())


@pytest.mark.parametrize("language", LANGUAGES)
@given(before=TEXTS, after=TEXTS)
def test_spans_survive_any_unicode(language, before, after):
    text = f"{before} , marker , {after}"
    tokenised = tokenise(text, language)
    tokens = []
    for number, (start, end) in enumerate(tokenised.sentences.tolist()):
        tokens += (row := tokenised.tokens(number))
        assert all(start <= token.start < token.end <= end and token.lemma for token in row)
    assert [text[t.start : t.end] for t in tokens if t.lemma == "marker"] == ["marker"]
    assert [token.start for token in tokens] == sorted(token.start for token in tokens)
    "".join(tokenised.lemmas).encode()  # no lone surrogate reaches a cache or an export
