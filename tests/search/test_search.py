from dataclasses import replace

import pytest

from tests.builders import corpus_of
from tests.planted import ids_of, planted, reviews
from yoten.corpus.documents import Corpus
from yoten.corpus.scope import Scope
from yoten.corpus.vocabulary import Vocabulary
from yoten.messages import InputError
from yoten.models.similarity import MEASURES
from yoten.search.run import SearchRequest, label_conditions, scope_of, search
from yoten.search.topical import SearchSettings
from yoten.work import finish


def found(workspace, corpus, query="", **options):
    return finish(search(workspace, corpus, SearchRequest(query, **options)))


def order(result):
    return [hit.quotation.document for hit in result.hits]


@pytest.mark.parametrize("measure", MEASURES)
@pytest.mark.parametrize("model", ["word-lda", "fstm"])
def test_topics_find_documents_that_lack_the_word(workspace, model, measure):
    corpus, settings = planted(), SearchSettings(topics=3, measure=measure)
    result = found(workspace, corpus, "goat", model=model, settings=settings, relevant="theme=farm")
    assert set(order(result)) == ids_of(corpus, "farm")
    assert any("goat" not in corpus.find(each).text for each in order(result))
    assert result.quality.average_precision == 1


def test_events_tell_a_denial_apart_and_fall_back_on_words(workspace):
    good, bad = "部屋が良かった。朝食が美味しかった。", "部屋が良くなかった。風呂が狭かった。"
    corpus = corpus_of(*[good] * 5, *[bad] * 5, language="ja")
    options = {"model": "event-lda", "fast_events": True, "settings": SearchSettings(2), "top": 5}
    denial = found(workspace, corpus, "部屋が良くなかった", **options)
    assert {hit.quotation.text for hit in denial.hits} == {"部屋が良くなかった。"}
    keyword = found(workspace, corpus, "朝食", **options)
    assert {hit.quotation.text for hit in keyword.hits} == {"朝食が美味しかった。"}
    assert "through its words" in keyword.notes[0]


@pytest.mark.parametrize(
    ("language", "praise", "complaints"),
    [
        (
            "en",
            "The room was good",
            ["The room was bad", "The room was not good", "room complaints"],
        ),
        ("ja", "部屋が良かった", ["部屋が悪かった", "部屋が良くなかった", "部屋についての不満"]),
        ("zh", "房间很好", ["房间很差", "房间不好"]),
    ],
)
def test_the_default_follows_subject_and_polarity(workspace, language, praise, complaints):
    corpus = reviews(language)
    result = found(workspace, corpus, praise)
    assert set(order(result)[:2]) == {"d0", "d5"}  # d5 says it with a synonym
    assert next(h for h in result.hits if h.quotation.document == "d5").quotation.start > 0
    assert all(hit.score == pytest.approx(sum(hit.parts.values())) for hit in result.hits)
    for complaint in complaints:
        assert set(order(found(workspace, corpus, complaint))[:2]) == {"d1", "d2"}


@pytest.mark.parametrize(
    ("language", "plain", "denied"),
    [
        ("en", "The bridge opened on Monday.", "The bridge didn't open on Monday."),
        ("ja", "橋は月曜に開通しました。", "橋は月曜に開通しませんでした。"),
        ("zh", "大桥星期一开通了。", "大桥星期一没有开通。"),
    ],
)
def test_negation_counts_where_there_is_no_opinion(workspace, language, plain, denied):
    corpus = corpus_of(plain, denied, language=language)
    for query, expected in ((plain, ["d0", "d1"]), (denied, ["d1", "d0"])):
        result = found(workspace, corpus, query)
        assert order(result) == expected
        assert ["negation" in hit.parts for hit in result.hits] == [False, True]


def test_words_side_by_side_beat_words_apart(workspace):
    apart, broken = "The service ran past the room.", "It ran past the room. Service followed."
    corpus = corpus_of(apart, broken, "The room service ran past.")
    assert order(found(workspace, corpus, "room service")) == ["d2", "d0", "d1"]


def test_a_verdict_in_the_next_sentence_is_quoted_too(workspace):
    text = "駅に着いた。朝食はバイキングでした。まずかったです。部屋は快適でした。"
    result = found(workspace, corpus_of(text, language="ja"), "朝食への不満")
    assert result.hits[0].quotation.text == "朝食はバイキングでした。まずかったです。"


def test_compounds_widths_and_the_users_synonyms_are_found(workspace, models):
    texts = ("駅に近い。", "駐車場代を払った。", "Ｗｉ－Ｆｉを使った。", "電波を使った。")
    corpus = corpus_of(*texts, language="ja")
    workspace.project.set_vocabulary(Vocabulary(synonyms=(("WiFi", "電波"),)))
    assert order(found(workspace, corpus, "駐車"))[0] == "d1"
    assert set(order(found(workspace, corpus, "wifi"))[:2]) == {"d2", "d3"}


@pytest.mark.parametrize("model", ["blend", "word-lda", "fstm"])
def test_more_like_this_leaves_the_example_out(workspace, model):
    corpus = planted()
    result = found(workspace, corpus, like="d55", model=model, top=11, settings=SearchSettings(3))
    assert set(order(result)) == ids_of(corpus, "music") - {"d55"}


def test_only_hits_on_the_subject_are_summarised(workspace):
    corpus, request = reviews(), SearchRequest("breakfast", Scope(("label=good",)))
    result = finish(search(workspace, corpus, request))
    assert set(order(result)) == {"d0", "d3", "d5"}
    assert [document.id for document in scope_of(request, result).apply(corpus)] == ["d3"]


@pytest.mark.parametrize("model", ["blend", "word-lda", "fstm"])
@pytest.mark.parametrize("query", ["zeppelin", "the", "???"])
def test_an_unknown_word_finds_nothing_and_says_so(workspace, model, query):
    result = found(workspace, reviews(), query, model=model, only_bearing=True)
    assert not result.hits
    assert result.notes[-1].startswith("No ")


def test_praise_for_an_absent_subject_is_not_praise_for_anything(workspace):
    assert not found(workspace, reviews(), "The zeppelin was good", only_bearing=True).hits


def test_only_what_bears_is_listed_unless_more_is_asked_for(workspace):
    listed = found(workspace, reviews(), "breakfast", only_bearing=True)
    assert (set(order(listed)), listed.bearing) == ({"d3", "d4"}, 2)
    filled = found(workspace, reviews(), "breakfast", top=4)
    assert [hit.on_subject for hit in filled.hits] == [True, True, False, False]


@pytest.mark.parametrize("query", ["朝食への不満", "早餐很难吃", "complaints about breakfast"])
def test_a_query_finds_documents_in_every_language(workspace, models, query):
    corpus = Corpus(
        replace(each, id=f"{language}-{each.id}")
        for language in ("ja", "zh", "en")
        for each in reviews(language)
    )
    result = found(workspace, corpus, query, only_bearing=True)
    assert set(order(result)[:3]) == {"ja-d4", "zh-d4", "en-d4"}


def test_a_complaints_own_words_are_found_though_no_opinion_is_read_in_them(workspace):
    texts = ["冷氣聲音很大，晚上根本睡不著。", "太吵了，睡不著。", "這個枕頭讓我睡不著。"]
    corpus = corpus_of(*texts, "早餐種類太少。", "櫃檯服務很好。", language="zh")
    assert sorted(order(found(workspace, corpus, "睡不著", only_bearing=True))) == [
        "d0",
        "d1",
        "d2",
    ]


def test_offered_labels_can_be_used(workspace):
    corpus = corpus_of("A fox.", "A hen.", city=["Paris, TX", "Paris"])
    results = [found(workspace, corpus, "fox", relevant=each) for each in label_conditions(corpus)]
    assert [result.quality.average_precision for result in results] == [1, 0.5]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"query": " "}, "Give some words"),
        ({"query": "room", "like": "d0"}, "not for both"),
        ({"like": "d9"}, "has the id “d9”"),
        ({"like": "d0", "scope": Scope(documents=("d0",))}, "no other document"),
        ({"query": "room", "top": 0}, "top must be"),
        ({"query": "room", "scope": Scope(documents=())}, "No document is in the scope"),
        ({"query": "room", "relevant": "label=bad", "scope": Scope(("label=good",))}, "bad"),
    ],
)
def test_refusals_name_the_cause(workspace, options, message):
    with pytest.raises(InputError, match=message):
        found(workspace, reviews(), **options)
