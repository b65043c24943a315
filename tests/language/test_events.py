import numpy as np
import pytest

from yoten.language import trees
from yoten.language.events import find_events
from yoten.language.japanese.ginza_encoder import Encoder


def events(sentence, language, fast=False):
    (found,) = find_events([sentence], language, fast)
    return {f"{e.dependent}>{'!' if e.negated else ''}{e.head}" for e in found}


@pytest.mark.parametrize("fast", [False, True])
@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("部屋が広くて、対応も丁寧でした。", "部屋>広い 対応>丁寧 広い>丁寧"),
        ("出張でホテルを利用した。", "ホテル>利用する 出張>利用する"),
        ("駅に近くて便利です。", "駅>近い 近い>便利"),
        ("広い部屋だった。", "部屋>広い"),
        ("部屋は清潔だった。", "部屋>清潔"),
        ("部屋は清潔ではなかった。", "部屋>!清潔"),
        ("部屋は清潔じゃない", "部屋>!清潔"),
        ("窓は大きくありません。", "窓>!大きい"),
        ("係は親切ではありませんでした。", "係>!親切"),
        ("Ｗｉ－Ｆｉが利用できませんでした。", "wifi>!利用する"),
        ("朝食については満足していません。", "朝食>!満足する"),
        ("温泉を楽しむことができませんでした。", "温泉>!楽しむ"),
        ("眠れない部屋", "部屋>!眠れる"),
        ("駅まで歩かなければならない。", "駅>歩く"),
        ("部屋は狭いかもしれません。", "部屋>狭い"),
        ("朝食が最高！", "朝食>最高"),
        ("新製品を発売。", "新製品>発売する"),
        ("ズンドコベロンチョが美味しい。", "ズンドコベロンチョ>美味しい"),
        ("駅前のホテル。", ""),
    ],
)
def test_japanese(sentence, expected, fast):
    assert events(sentence, "ja", fast) == set(expected.split())


def test_a_longer_japanese_sentence():
    sentence = "地元の農家が作った新鮮な野菜を母が駅前の店で買った。"
    assert {"農家>作る", "野菜>作る", "野菜>買う", "母>買う"} <= events(sentence, "ja")


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        ("en", "The room was not clean.", "room>!clean"),
        ("en", "The rooms were spacious.", "room>spacious"),
        (
            "en",
            "The staff weren't helpful or polite.",
            "staff>!helpful staff>!polite helpful>!polite",
        ),
        ("en", "The room was not only clean but also big.", "room>clean room>big clean>big"),
        ("en", "We had no problems with the friendly staff.", "problem>!have staff>friendly"),
        ("en", "The wifi never worked in our room.", "wifi>!work room>!work"),
        ("zh", "房间很干净。", "房间>干净"),
        ("zh", "房間不太乾淨。", "房间>!干净"),
        ("zh", "早餐不是很好吃。", "早餐>!好吃"),
        ("zh", "干净的房间", "房间>干净"),
        ("zh", "房间没有窗户。", "房间>!有 窗户>!有"),
    ],
)
def test_english_and_chinese(parser, language, sentence, expected):
    assert events(sentence, language) == set(expected.split())


def test_members_point_into_the_stored_sentence():
    sentence = "😊㍿のﾍﾞｯﾄﾞが\r\n硬い。"
    ((event,),) = find_events([sentence], "ja", fast=True)
    assert (event.dependent_at, event.head_at) == (sentence.index("ﾍ"), sentence.index("硬"))


@pytest.mark.parametrize(
    ("language", "plain"),
    [("ja", "古い宿だが部屋が広い。"), ("zh", "房间很干净。"), ("en", "The room was clean.")],
)
def test_awkward_sentences_disturb_no_other(parser, language, plain):
    awkward = ["", " ", "\u200b", "\0\ud800", "。", "㍿" * 1000 + plain]
    *_, after = find_events([*awkward, plain], language)
    assert after == find_events([plain], language)[0] != []


@pytest.mark.parametrize("language", ["ja"])
def test_the_encoder_gives_spacys_tensors_away_from_the_ends(parser):
    from spacy.tokens import Doc

    pipeline = trees._load(parser.path, parser.language)
    tok2vec = pipeline.get_pipe("tok2vec")
    words = ["部屋", "が", "広く", "て", "、", "対応", "も", "丁寧", "でし", "た"] * 3
    documents = [Doc(pipeline.vocab, words[:length]) for length in (29, 1, 30)]
    expected = tok2vec.predict(documents)
    Encoder(tok2vec).encode(documents)
    for document, tensor in zip(documents, expected, strict=True):
        np.testing.assert_allclose(document.tensor[8:-8], tensor[8:-8], atol=2e-3)
    # Nor does a sentence depend on its neighbours in the batch.
    alone = Doc(pipeline.vocab, words[:1])
    Encoder(tok2vec).encode([alone])
    np.testing.assert_allclose(alone.tensor, documents[1].tensor, atol=2e-3)
