import numpy as np
import pytest

from tests.builders import text_of
from yoten.analysis.vectors import quick_vectors
from yoten.meaning.rows import pack, unpack
from yoten.work import finish

LATE = ["The delivery was two hours late.", "配達が二時間も遅れた。", "外卖晚了两个小时才送到。"]
OTHERS = ["Parliament passed the budget.", "朝食のパンがおいしかった。", "这座桥建于一九八五年。"]


def test_translations_are_nearer_than_other_sentences_of_one_language(models):
    vectors = finish(models.encode(LATE + OTHERS))
    cosines = vectors @ vectors.T
    assert np.diag(cosines) == pytest.approx(1, abs=1e-5)
    assert cosines[:3, :3].min() > cosines[:3, 3:].max() + 0.1


def test_the_reranker_finds_the_answer_in_every_language(models):
    scores = finish(models.rerank("How late was the delivery?", LATE + OTHERS))
    assert scores[:3].min() > 0 > scores[3:].max()


def test_a_result_does_not_depend_on_the_texts_sent_with_it(models):
    texts = LATE + OTHERS
    assert (finish(models.encode(texts))[1] == finish(models.encode(texts[1:2]))[0]).all()
    assert finish(models.rerank("late?", texts))[1] == finish(models.rerank("late?", texts[1:2]))[0]


def test_any_text_can_be_read(models):
    texts = ["", " ", "\ud800\x00", "</s><s>", "😊𠮷 Müller 서울", "長い文。" * 2000]
    assert np.isfinite(finish(models.encode(texts))).all()
    assert np.isfinite(finish(models.rerank("なぜ" * 500, texts))).all()
    assert finish(models.encode([])).shape == (0, 384)


def test_quick_vectors_find_a_subject_across_languages(models):
    quick = finish(quick_vectors(text_of(*LATE, *OTHERS), models))
    question = finish(models.encode(["slow delivery"]))[0]
    cosines = quick.cosines(question)
    assert cosines[:3].min() > cosines[3:].max()
    assert quick.vectors(np.arange(6)) @ question == pytest.approx(cosines, rel=0.3)


def test_packed_vectors_are_nearly_the_same():
    vectors = np.random.default_rng(0).normal(size=(5, 384)).astype(np.float32)
    vectors[0] = 0
    assert unpack(pack(vectors)) == pytest.approx(vectors, abs=0.02)
