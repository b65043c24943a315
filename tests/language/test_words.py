import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from yoten.language.analyser import question_words, stop_words, tokenise
from yoten.language.detect import detect_languages
from yoten.language.normalise import fold
from yoten.language.tokens import CONTENT_TAGS


def words(text, language):
    tokenised = tokenise(text, language)
    tagged = zip(tokenised.lemmas, tokenised.tags, strict=True)
    return [
        lemma for lemma, tag in tagged if tag in CONTENT_TAGS and lemma not in stop_words(language)
    ]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("ja", "お部屋が広くて、東京のホテルを利用しました。", "部屋 広い 東京 ホテル 利用"),
        ("ja", "駐車場の従業員が不親切で使いにくかった", "駐車場 従業員 不親切 使いにくい"),
        (
            "ja",
            "チェックインの後、露天風呂とシーツとスイーツ",
            "チェックイン 露天風呂 シーツ スイーツ",
        ),
        ("ja", "居心地が良い。自動車も", "居心地 良い 自動車"),
        ("ja", "使えない。帰った。", "使える 帰る"),
        ("ja", "⽇本の⻑期滞在", "日本 長期 滞在"),
        ("zh", "房间很大，但是隔音不好，早餐不错。", "房间 大 隔音 好 早餐 不错"),
        ("zh", "显著的效果", "显著 效果"),
        ("zh", "顯著的著作", "显著 著作"),
        ("zh", "睡不著", "睡不着"),
        ("zh", "枕頭讓我睡不著", "枕头 睡不着"),
        ("zh", "用C++和C#写", "c++ c# 写"),
        ("ja", "C++とＣ＃で", "c++ c#"),
        ("en", "C++ and C# in room#4", "c++ c# room"),
        (
            "en",
            "The children were really playing in Paris's better rooms.",
            "child play paris good room",
        ),
        ("en", "A friendly, well-run hotel: see https://example.com/a.", "friendly run hotel"),
        ("en", "The accommo-\ndation was unfinished.", "accommodation unfinished"),
    ],
)
def test_words_are_content_words_in_dictionary_form(language, text, expected):
    assert words(text, language) == expected.split()


@pytest.mark.parametrize(
    ("language", "spellings", "lemma"),
    [
        *((language, "WiFi Ｗｉ－Ｆｉ wi-fi Wi‐Fi", "wifi") for language in ("ja", "zh", "en")),
        ("ja", "WiーFi", "wifi"),
        ("ja", "ベッド ﾍﾞｯﾄﾞ ヘ\u3099ット\u3099", "ベッド"),
        ("ja", "きれい 綺麗 キレイ", "きれい"),
        ("ja", "エレベータ エレベーター", "エレベーター"),
        ("zh", "櫃檯 柜台", "柜台"),
        ("en", "café cafe\u0301 CAFÉ ca\xadfé", "café"),
    ],
)
def test_spellings_of_one_word_meet(language, spellings, lemma):
    for spelling in spellings.split():
        assert tokenise(spelling, language).tokens(0)[0][:3] == (0, len(spelling), lemma)


@pytest.mark.parametrize(
    ("language", "text", "negator"),
    [
        *(("en", text, "not") for text in ("wasn't", "won’t", "cannot", "didnt")),
        *(("ja", text, "ない") for text in ("眠れない", "眠れません", "眠れず")),
        ("zh", "不好", "不"),
    ],
)
def test_negators_are_tokens_of_their_own(language, text, negator):
    assert negator in tokenise(text, language).lemmas[-2:]


@pytest.mark.parametrize(
    ("language", "question", "subject"),
    [
        ("ja", "朝食について教えてください", "朝食"),
        ("ja", "温泉の様子", "温泉"),
        ("zh", "请介绍关于早餐的看法", "早餐"),
        ("zh", "早餐的情况", "早餐"),
        ("en", "Summarize what was said regarding breakfast", "breakfast"),
    ],
)
def test_question_wording_leaves_the_subject(language, question, subject):
    assert set(words(question, language)) - question_words(language) == {subject}


def test_folding():
    assert fold("⽇本の⻑期 ＷｉＦｉ ﾍﾞｯﾄﾞ") == "日本の長期 wifi ベッド"
    assert fold("櫃檯", "zh") == "柜台"
    assert fold("長期", "ja") == "長期"


def test_each_document_has_its_own_language():
    texts = {
        "ja": ["部屋が広い", "ｻｲｺｰ", "iPhone 15 Pro Maxを買った https://example.com/a/b/c/d/e/f"],
        "zh": [
            "房间很干净",
            "這家飯店的櫃檯很親切",
            "我们昨天晚上在东京看了电影《となりのトトロ》，大家都觉得这部电影很好看",
        ],
        "en": ["The room was clean", "We ate 寿司 near the old station"],
    }
    expected = [language for language, group in texts.items() for _ in group]
    assert detect_languages([text for group in texts.values() for text in group]) == expected


@pytest.mark.parametrize("doubtful", ["最高", "安全第一", "★★★", "OK", ""])
def test_the_corpus_decides_doubtful_documents(doubtful):
    assert detect_languages([doubtful, "部屋が広い"]) == ["ja", "ja"]
    assert detect_languages([doubtful, "房间很干净"]) == ["zh", "zh"]


def test_threads_do_not_disturb_each_other():
    texts = [f"{number}階の部屋は広くて快適でした。" * 20 for number in range(40)]
    with ThreadPoolExecutor(4) as threads:
        found = list(threads.map(lambda text: tokenise(text, "ja").lemmas, texts))
    assert found == [tokenise(text, "ja").lemmas for text in texts]


def test_words_load_no_parser_and_print_nothing():
    program = (
        "import sys; from yoten.language.pool import tokenise\n"
        "for language in ('ja', 'zh', 'en'): tokenise('rooms', language)\n"
        "assert 'spacy' not in sys.modules"
    )
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, "", "")
