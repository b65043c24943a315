import numpy as np
import pytest

from tests.builders import corpus_of, text_of
from yoten.analysis.query import read_query
from yoten.corpus.vocabulary import Vocabulary
from yoten.opinions.question import Question
from yoten.opinions.question_wording import read_wording
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.gathering import gather
from yoten.summaries.length import Length
from yoten.work import finish

REVIEWS = (
    "朝食の種類が少ない。部屋は広かったです。",
    "朝食は、もう少し種類が欲しかったです。",
    "朝食には特に不満はなく、大満足でした。",
    "朝食は種類が豊富でした。部屋は広いが、かなり汚い。",
    "朝食の会場がとても混んでいました。客室は快適でした。",
)


@pytest.fixture(scope="module")
def reviews():
    return text_of(*REVIEWS, language="ja", rating=[2, 3, 5, 4, 1])


def focus(text, query, question=None, wanted=6):
    read = finish(read_query(text, query, question))
    return finish(gather(text, read, Length(value=wanted)))


def allowed(analysis, query, question=None):
    found = focus(analysis, query, question)
    assert found.query.question is not None
    return found.text.sentences


@pytest.mark.parametrize(
    ("language", "query", "subjects", "polarity"),
    [
        ("ja", "朝食について何が不満か", "朝食", "negative"),
        ("ja", "お風呂の良かった点を教えてほしい", "風呂", "positive"),
        ("ja", "スタッフの対応で良くなかったことは？", "スタッフ", "negative"),
        ("ja", "朝食の種類と部屋への苦情", "朝食 部屋", "negative"),
        ("ja", "社員は上司の何に満足できないのか", "上司", "negative"),
        ("ja", "朝食でおいしかったもの", "朝食", "positive"),
        ("ja", "部屋の良い点と悪い点", "部屋", None),
        ("ja", "何が不満か", "", "negative"),
        ("en", "What do guests complain about regarding the rooms?", "room", "negative"),
        ("en", "What didn't people like about the hinge?", "hinge", "negative"),
        ("en", "What did guests like least about the pool?", "pool", "negative"),
        ("en", "Please list what people liked about the view", "view", "positive"),
        ("en", "I would like the complaints about the staff", "staff", "negative"),
        ("en", "What do employees hate about meetings?", "meeting", "negative"),
        ("en", "What do people think of the food?", "food", None),
        ("en", "How many people complained about the strap?", "strap", "negative"),
        ("en", "List the main complaints that were made about the pool.", "pool", "negative"),
        ("en", "Where does the battery fall short?", "battery", "negative"),
        ("ja", "朝食に不満な人は何人？", "朝食", "negative"),
        ("ja", "部屋が狭いという声", "部屋", "negative"),
        ("ja", "値段が高いと言っている人は何人？", "値段", "negative"),
        ("ja", "うるさいという苦情はあるか", "音", "negative"),
        ("ja", "新しい校舎についての意見", "校舎", None),
        ("ja", "図書館に関する住民の要望", "図書館", "negative"),
        ("en", "How many people said the room was dirty?", "room", "negative"),
        ("en", "Are customers happy with the price?", "price", None),
        ("en", "Complaints about the Kindle's buttons", "button", "negative"),
        ("zh", "有多少人觉得房间太小", "房间", "negative"),
        ("zh", "大家對螢幕滿不滿意", "萤幕", None),
        ("zh", "有多少人抱怨物流", "物流", "negative"),
        ("zh", "客人对早餐有什么不满？", "早餐", "negative"),
        ("zh", "關於房間的正面評價", "房间", "positive"),
        ("zh", "客人不喜欢屏幕的哪些地方", "屏幕", "negative"),
        ("zh", "服务有哪些需要改进的地方", "服务", "negative"),
    ],
)
def test_wording_is_read_into_subjects_and_polarity(language, query, subjects, polarity):
    asked = read_wording(query, language, Vocabulary())
    assert asked.wants_opinions
    assert (asked.phrases, asked.polarity) == (tuple((s,) for s in subjects.split()), polarity)


@pytest.mark.parametrize(
    ("language", "query"),
    [
        ("ja", ""),
        ("ja", "朝食は何時から？"),
        ("ja", "朝食について教えてほしい"),
        ("ja", "条約に不満を持ったのは誰か"),
        ("ja", "朝食の不満\n駅の名前は？"),
        ("en", "battery life"),
        ("en", "What is the room like?"),
        ("en", "Who complained about the treaty?"),
        ("en", "A judge refuses a request to bar the doctor from practising."),
        ("en", "How many rooms are there?"),
        ("zh", "早餐几点开始"),
        ("zh", "如何提高产量？"),
        ("zh", "怎样办理退房"),
        ("ja", "どうやって収量を上げるか"),
        ("ja", "朝食の予約はどうすればいいですか"),
        ("ja", "端末のバッテリー問題にメーカーはどう対応したか？"),
        ("ja", "住民の苦情を市はどのように処理したのか"),
        ("en", "How did the maker respond to the battery problem?"),
        ("en", "How does the hotel handle complaints?"),
        ("en", "What did the council do about the complaints?"),
        ("zh", "酒店如何处理投诉？"),
        ("zh", "厂家是怎么解决电池问题的"),
        ("ja", "人手不足はどんな影響を与えているか"),
        ("zh", "噪音有什么影响？"),
    ],
)
def test_factual_wording_asks_for_no_opinions(language, query):
    assert not read_wording(query, language, Vocabulary()).wants_opinions


@pytest.mark.parametrize(
    ("language", "query", "polarity"),
    [
        ("zh", "早餐如何？", None),
        ("zh", "早餐怎么样请总结", None),
        ("zh", "客人如何看待早餐", None),
        ("zh", "如何改进早餐", "negative"),
        ("ja", "客は朝食をどう思っているか", None),
        ("ja", "朝食はどうでしたか", None),
        ("ja", "インバウンドは好調か", None),
        ("ja", "朝食は好評ですか？", None),
        ("ja", "朝食のどこが好評か", "positive"),
        ("ja", "どのくらいの人が朝食に満足しているか", "positive"),
        ("zh", "早餐不错吗？", None),
        ("en", "How do guests feel about the pool?", None),
        ("en", "How could the hotel improve?", "negative"),
        ("ja", "朝食はどうすれば改善できるか", "negative"),
    ],
)
def test_how_and_whether_may_also_ask_for_a_verdict(language, query, polarity):
    asked = read_wording(query, language, Vocabulary())
    assert (asked.wants_opinions, asked.polarity) == (True, polarity)


def test_a_complaint_question_allows_only_complaints_and_loses_its_wording(reviews):
    found = focus(reviews, "朝食について何が不満か")
    assert (found.query.text, found.notes) == (
        "朝食",
        ("Complaints about 朝食: 3 of 5 documents.",),
    )
    assert allowed(reviews, "朝食について何が不満か") == [
        "朝食の種類が少ない。",
        "朝食は、もう少し種類が欲しかったです。",
        "朝食の会場がとても混んでいました。",
    ]


def test_a_question_that_names_a_theme_quotes_it(reviews):
    query = "朝食が混んでいるという声"
    found = focus(reviews, query, wanted=1)
    assert found.text.sentences == ["朝食の会場がとても混んでいました。"]


@pytest.mark.parametrize("query", ["新しい朝食の不満", "朝食の良い点を簡単に", "朝食の質への不満"])
def test_other_adjectives_name_no_theme(query):
    assert read_wording(query, "ja", Vocabulary()).qualities == ()


def test_a_theme_can_be_the_subject():
    answers = text_of("The menus are fiddly.", "The case is ugly.")
    assert allowed(answers, "Complaints about ease of use") == ["The menus are fiddly."]


@pytest.mark.parametrize("query", ["朝食以外の不満", "不満（朝食は除く）"])
def test_an_excepted_subject_is_left_out(reviews, query):
    assert allowed(reviews, query) == ["部屋は広いが、かなり汚い。"]


def test_a_mistyped_subject_is_mended_but_an_absent_one_is_not():
    answers = text_of("The breakfast was cold.", "The packing was poor.")
    assert allowed(answers, "complaints about brekfast") == ["The breakfast was cold."]
    assert allowed(answers, "complaints about parking") == []


def test_the_questions_own_word_is_quoted_before_its_synonyms():
    text = text_of(*["The pillow was awful."] * 9, *["The bed was lumpy."] * 9)
    found = focus(text, "complaints about the bed", wanted=3)
    assert set(found.text.sentences) == {"The bed was lumpy."}


def test_a_mixed_sentence_answers_only_one_side(reviews):
    assert allowed(reviews, "部屋の悪かった点") == ["部屋は広いが、かなり汚い。"]
    assert allowed(reviews, "部屋の良かった点") == ["部屋は広かったです。", "客室は快適でした。"]


def test_synonyms_are_suggested_and_count_once_added(reviews):
    question = Question(("部屋",), "positive")
    assert focus(reviews, "", question).query.question.suggestions == ("客室",)
    assert allowed(reviews, "", question) == ["部屋は広かったです。"]
    assert "客室は快適でした。" in allowed(reviews, "", Question(("部屋", "客室"), "positive"))


def test_a_question_that_is_switched_off_narrows_nothing(reviews):
    assert focus(reviews, "朝食の不満", Question()).query.question is None


def test_a_scope_without_the_complaint_or_the_subject_says_so():
    content = text_of("The breakfast was delicious.", "Lovely breakfast.")
    found = focus(content, "complaints about breakfast")
    assert not len(found.text)
    assert found.notes == ("No complaint about breakfast was found in this scope.",)
    found = focus(content, "complaints about the pool")
    assert found.notes == ("No document in this scope mentions pool.",)


def test_problems_in_a_factual_text_are_no_complaints():
    minutes = text_of("The team met on Monday. " * 70 + "The design is a problem.", "Agenda.")
    assert focus(minutes, "What are the problems of the plan?").query.question is None


def test_a_problem_with_a_reviewed_thing_is_no_complaint_in_the_news():
    news = text_of(*["The firm met on Monday. " * 8 + "The battery is bad. Sales are poor."] * 4)
    assert focus(news, "What is the battery problem?").query.question is None
    assert allowed(news, "Complaints about the battery")


def test_a_text_without_the_opinions_asked_for_is_searched_as_it_is():
    notes = text_of(*["The office logs each call about parking."] * 40)
    assert focus(notes, "Complaints about parking").query.question is None


def test_short_answers_that_only_report_are_still_asked_for_complaints():
    answers = text_of(*["We came on Monday."] * 40, "The kiosk won't print.")
    assert allowed(answers, "What problems did customers have with the kiosk?") == [
        "The kiosk won't print."
    ]


def test_one_sentence_a_review_is_allowed_when_there_are_enough_reviews():
    analysis = text_of(*["The bed was awful. The bed was lumpy."] * 7)
    found = focus(analysis, "complaints about the bed", wanted=6)
    assert np.bincount(analysis.sentence_documents[found.places]).tolist() == [1] * 7
    assert len(focus(analysis, "complaints about the bed", wanted=12).text) == 14


def test_every_tuned_method_gets_the_same_scope_and_published_gets_none(workspace):
    corpus = corpus_of(*REVIEWS, language="ja")
    request = CompareRequest("朝食について何が不満か", methods=("fstm", "word-lda", "blend"))
    for summary in finish(compare(workspace, corpus, request)).summaries:
        assert {sentence.document for sentence in summary.sentences} == {"d0", "d1", "d4"}
    request = CompareRequest(request.query, methods=("tfidf",), preset="published")
    published = finish(compare(workspace, corpus, request))
    assert published.question is None
    assert {each.document for each in published.summaries[0].sentences} - {"d0", "d1", "d4"}
