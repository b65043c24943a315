import numpy as np
import pytest

from tests.builders import corpus_of
from yoten.analysis.vectors import encoded, quick_vectors
from yoten.corpus.documents import Corpus, Document
from yoten.evidence.finding import find_evidence
from yoten.evidence.verdict import judge
from yoten.project.project import Project
from yoten.work import finish
from yoten.workspace.workspace import Workspace

SPEECH = (
    "次に、繁華街の治安について質問します。夜の客引きが増え、住民は不安を感じています。"
    "警察と連携して巡回を増やすべきです。"
    "次に、津波対策について質問します。沿岸の防潮堤は高さが足りず、津波を防げません。"
    "避難ビルの指定も遅れています。津波の際に高齢者をどう避難させるかが課題です。"
    "最後に、学校給食について伺います。食材の値上がりで、献立の質が落ちています。"
)


@pytest.fixture(params=["models", "no_models"])
def either(request):
    """The same step serves with the models and without."""
    request.getfixturevalue(request.param)


def evidence_in(corpus, question):
    text = finish(Workspace().in_scope(corpus))
    return [text.sentence(each) for each in finish(find_evidence(text, question)).sentences]


def test_evidence_is_the_passage_without_its_agenda_line_or_the_next_subject(either):
    assert set(evidence_in(corpus_of(SPEECH, language="ja"), "津波対策")) == {
        "沿岸の防潮堤は高さが足りず、津波を防げません。",
        "避難ビルの指定も遅れています。",
        "津波の際に高齢者をどう避難させるかが課題です。",
    }


def test_evidence_is_as_large_as_the_subject(either):
    reviews = [f"Breakfast was cold on day {day}. The lift was slow." for day in range(90)]
    corpus = corpus_of(*reviews, "Parking cost ten pounds a night.")
    assert {each.split()[0] for each in evidence_in(corpus, "breakfast")} == {"Breakfast"}
    assert len(evidence_in(corpus, "breakfast")) == 90
    assert evidence_in(corpus, "parking") == ["Parking cost ten pounds a night."]


@pytest.mark.parametrize(("code", "place"), [("C", 0), ("C#", 1), ("C++", 2), ("c++", 2)])
def test_a_code_matches_exactly(either, code, place):
    texts = ["The driver is written in C.", "The form is written in C#.", "We ported it to C++."]
    assert evidence_in(corpus_of(*texts), code) == [texts[place]]


@pytest.mark.parametrize(
    ("language", "question", "texts"),
    [
        ("ja", "規則第14条", ["規則第十四条は公園の占用を定める。", "規則第四十条は改正しない。"]),
        ("ja", "規則第十四条", ["規則第１４条は公園の占用を定める。", "規則第4条は改正しない。"]),
        ("zh", "条例第14条", ["条例第十四条规定了公园的用途。", "条例第四十条不作修改。"]),
        ("en", "Article 14", ["Article Fourteen governs the parks.", "Article 40 is unchanged."]),
    ],
)
def test_a_number_matches_by_its_value(either, language, question, texts):
    assert evidence_in(corpus_of(*texts, language=language), question) == texts[:1]


def test_either_script_finds_the_same_words(either):
    texts = [
        "冷氣聲音很大，晚上根本睡不著。",
        "太吵了，睡不著。",
        "枕头让我睡不着。",
        "早餐種類太少。",
    ]
    assert set(evidence_in(corpus_of(*texts, language="zh"), "睡不著")) == set(texts[:3])


def test_a_link_is_no_evidence(either):
    article = "The library opens on Sundays.\nRelated stories\n• Flood wall fails\n• Who pays?"
    corpus = corpus_of(article, "Engineers said that the flood wall had been neglected for years.")
    assert evidence_in(corpus, "flood wall") == [corpus.documents[1].text]


def test_a_title_tells_two_documents_apart(either):
    corpus = Corpus(
        Document(title, f"The price is {price} dollars.", "en", title)
        for title, price in (("Kettle", "ten"), ("Toaster", "forty"))
    )
    assert evidence_in(corpus, "price of the toaster")[0] == "The price is forty dollars."


MIXED = Corpus(
    Document(f"d{number}", text, language)
    for number, (language, text) in enumerate(
        [
            ("en", "The breakfast was cold and tasteless."),
            ("en", "The car park is too narrow for a van."),
            ("ja", "朝食が冷めていて、おいしくなかった。"),
            ("ja", "駅から遠く、坂道がきつい。"),
            ("zh", "早餐是凉的，很难吃。"),
            ("zh", "前台的服务员很热情。"),
        ]
    )
)


@pytest.mark.parametrize("question", ["How was the breakfast?", "朝食", "早餐怎么样？"])
def test_every_language_with_something_to_say_is_heard(models, question):
    assert set(evidence_in(MIXED, question)) == {each.text for each in MIXED.documents[::2]}


def test_a_language_with_nothing_to_say_is_not(models):
    assert evidence_in(MIXED, "Is there room to park a van?") == [MIXED.documents[1].text]


def test_vectors_are_kept_and_the_same_whatever_was_kept(models, tmp_path, monkeypatch):
    def vectors(strings):
        with Workspace(Project.open_or_create(tmp_path / "a.yoten")) as workspace:
            text = finish(workspace.in_scope(MIXED))
            quick = finish(quick_vectors(text, models)).vectors(np.arange(len(text)))
            return np.vstack([quick, finish(encoded(text, models, strings))])

    fresh = finish(encoded(finish(Workspace().in_scope(MIXED)), models, ["late", "cold", "late"]))
    vectors(["cold"])
    partly_kept = vectors(["late", "cold", "late"])
    assert (partly_kept[-3:] == fresh).all()
    monkeypatch.setattr(models.splitter, "split", lambda _: pytest.fail("read again"))
    assert (vectors(["late", "cold", "late"]) == partly_kept).all()


def test_a_keyword_finds_its_synonym_but_not_another_of_its_kind(models):
    texts = ["朝食の価格が高い。", "朝食が冷めていた。", "駅から遠い。", "部屋が狭い。"]
    text = finish(Workspace().in_scope(corpus_of(*texts, language="ja")))
    verdicts = [
        finish(judge(finish(find_evidence(text, each)))).verdict for each in ("値段", "夕食")
    ]
    assert verdicts == ["answered", "related"]


def test_a_common_subject_is_translated_where_the_encoder_errs(models):
    texts = ["The taxi was quick.", "The elevator took ages.", "We took a cab to the lake."]
    assert evidence_in(corpus_of(*texts), "电梯") == [texts[1]]


def test_a_foreign_keyword_finds_more_than_the_encoder_reads(models):
    texts = [f"{day}日目は駐車場が満車でした。お風呂は広かったです。" for day in range(1, 100)]
    found = evidence_in(corpus_of(*texts, language="ja"), "parking")
    assert len(found) == len(texts)
    assert all("駐車場" in each for each in found)
