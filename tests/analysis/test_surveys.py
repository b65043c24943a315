import pytest

from tests.builders import corpus_of, text_of
from yoten.corpus.documents import Corpus, Document, Origin, Place
from yoten.corpus.fields import group_by
from yoten.language.detect import detect_languages
from yoten.language.non_answers import is_non_answer
from yoten.opinions.question_wording import sign_asked
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.work import finish


def opinions_in(workspace, *documents):
    return finish(finish(workspace.analyse(Corpus(documents))).opinions())


def verdicts(opinions):
    return [(each.subject, each.polarity) for each in opinions.statements if each.score]


@pytest.mark.parametrize(
    "text",
    [
        *("No comments.", "None that I can think of", "N/A", "n.a.", "I don’t know", "Not sure"),
        *("Nothing for now, thanks!", "-", "...", "ー", "特になし", "特にありません。", "ﾅｼ"),
        *("今のところ思いつきません", "わからない", "无", "暂时没有什么建议", "沒有意見", "不知道"),
    ],
)
def test_non_answers(text):
    assert is_non_answer(text)


@pytest.mark.parametrize(
    "text",
    [
        *("No parking", "Not good", "Not for me", "Nothing works", "No complaints", "Thanks"),
        *(
            "Notes",
            "★★★",
            "👍",
            "5",
            "駐車場がない",
            "よくない",
            "説明がわからない",
            "没有热水",
            "不好",
        ),
    ],
)
def test_short_answers_that_say_something(text):
    assert not is_non_answer(text)


def test_non_answers_are_counted_apart_and_never_quoted(workspace):
    corpus = corpus_of("No idea", "The bus is late.", "Nothing to add", "No idea", "Fares rose.")
    result = finish(compare(workspace, corpus, CompareRequest(methods=("lead",))))
    assert {each.document for each in result.summaries[0].sentences} == {"d1", "d4"}
    assert result.notes == ("3 non-answers, such as “No idea”, are counted apart.",)


def test_a_non_answer_is_no_complaint():
    assert verdicts(finish(text_of("わかりません", "ない", language="ja").opinions())) == []


@pytest.mark.parametrize(
    ("language", "text", "subject"),
    [
        (
            "ja",
            "聞き手：なるほど、部屋が狭かったんですね。\n回答者：いえ、部屋は広いです。",
            "部屋",
        ),
        ("ja", "【インタビュアー】部屋は汚いですよね。\n【田中】部屋はきれいです。", "部屋"),
        ("ja", "――部屋が狭いと聞きました。\n佐藤さん：部屋は広いです。", "部屋"),
        ("zh", "主持人：房间太小了吧。\n受访者1：房间很干净。", "房间"),
        ("zh", "问:房间很脏。\n答:房间很干净。", "房间"),
        ("en", "Interviewer: I see. So the room was dirty.\nAda: It was spotless.", "room"),
        ("en", "Q1. The room was dirty, then.\nA: The room was spotless.", "room"),
        ("en", "Moderator:\nSo the room was dirty.\nAda:\nThe room was spotless.", "room"),
        (
            "en",
            "Kim: The bed was awful. Right?\nAda: We left early.\nKim: And then?\nAda: We drove.\n"
            "Kim: And the room?\nAda: The room was spotless.",
            "room",
        ),
    ],
)
def test_an_interviewer_has_no_opinions(language, text, subject):
    assert verdicts(finish(text_of(text, language=language).opinions())) == [(subject, "positive")]


def test_an_interviewer_is_known_from_subtitles_or_a_column(workspace):
    places = (Place(0, speaker="Interviewer"), Place(20, speaker="Ada"))
    spoken = Document(
        "a", "The room was dirty. The tea was great.", "en", "", {}, Origin(places=places)
    )
    row = Document("b", "The pool was dirty.", "en", metadata={"Speaker": "Moderator"})
    assert verdicts(opinions_in(workspace, spoken, row)) == [("tea", "positive")]


def test_the_label_of_a_form_is_a_subject_and_a_meeting_has_no_interviewer():
    assert verdicts(finish(text_of("Breakfast: awful.").opinions())) == [("breakfast", "negative")]
    assert not text_of("Ann: Is it red?\nBen: Is it blue?\n" * 4).is_prompt.any()


@pytest.mark.parametrize(
    ("language", "plain", "stickers"),
    [
        ("zh", "快递等了十天{}", "[微笑][旺柴]"),
        ("zh", "包装{}破了", "[捂臉]"),
        ("zh", "衣服周五到的{}。", "[开心到飞]"),
        ("en", "It came on Friday {}", "[Awesome] :thumbsup::smile:"),
        ("ja", "金曜日に届いた{}", "[スタンプ]"),
    ],
)
def test_stickers_are_no_words(language, plain, stickers):
    without, added = (text_of(plain.format(each), language=language) for each in ("", stickers))
    assert added.words.every_name == without.words.every_name
    assert verdicts(finish(added.opinions())) == verdicts(finish(without.opinions()))


def test_other_brackets_hold_words():
    assert "北京" in text_of("[北京]今天下雨", language="zh").words.names
    assert "manager" in text_of("He [the manager] left at 10:30:15.").words.names


@pytest.mark.parametrize(
    ("language", "sign", "headings"),
    [
        (
            "en",
            -1,
            "What should we improve?|Cons|What did you like least?|Dislikes|Any complaints?",
        ),
        ("en", -1, "What could we do better?|How can we improve?|What didn't you like?"),
        ("en", 1, "Pros|What did you like most?|What went well?|Likes|What did you enjoy?"),
        ("en", 0, "How satisfied are you, and why?|Comments or suggestions|Pros and cons|Q3"),
        ("en", 0, "Would you recommend us? Why?|Did you enjoy your stay?|Please tell us more"),
        ("en", 0, "What would you like to tell us?|Reason for your score"),
        ("ja", -1, "改善してほしい点|不満な点を教えてください|悪かった点|ご要望|困っていること"),
        ("ja", 1, "良かった点|満足した点をお書きください|気に入ったところ"),
        (
            "ja",
            0,
            "ご意見・ご要望|満足度の理由|ご感想|良かった点・悪かった点|よろしければ理由をお書きください",
        ),
        ("zh", -1, "需要改进的地方|缺点|您最不满意的是什么"),
        ("zh", 1, "优点|您最喜欢哪些方面"),
        ("zh", 0, "满意度原因|您是否满意？为什么|优缺点|评价和建议"),
    ],
)
def test_what_a_heading_asks_for(language, sign, headings):
    headings = headings.split("|")
    assert {each: sign_asked(each, language) for each in headings} == dict.fromkeys(headings, sign)


@pytest.mark.parametrize(
    ("question", "language", "answer", "signs"),
    [
        ("改善してほしい点", "ja", "待ち時間", {-1}),
        ("改善してほしい点", "ja", "丁寧な説明", {-1}),
        ("改善してほしい点", "ja", "特にないです。とても満足しています。", {1}),
        ("改善してほしい点", "ja", "使っていません", set()),
        ("改善してほしい点", "ja", "特になし", set()),
        ("良かった点", "ja", "スタッフの対応", {1}),
        ("良かった点", "en", "The location", {1}),
        ("What should we improve?", "en", "Faster delivery", {-1}),
        ("What should we improve?", "en", "Better coffee", {-1}),
        ("What should we improve?", "en", "Cleanliness", {-1}),
        ("What should we improve?", "en", "More parking spaces", {-1}),
        ("What should we improve?", "en", "Open on Sundays", {-1}),
        ("What should we improve?", "en", "Nothing, great service", {1}),
        ("What should we improve?", "ja", "駐車場", {-1}),
        ("What did you like?", "en", "The room was dirty.", {-1}),
        ("需要改进的地方", "zh", "配送速度", {-1}),
        ("需要改进的地方", "zh", "服务很好", {1}),
        ("Where did you go?", "en", "The station", set()),
    ],
)
def test_a_question_colours_its_bare_answers(workspace, question, language, answer, signs):
    opinions = opinions_in(
        workspace, Document("a", answer, language, origin=Origin(question=question))
    )
    assert set(opinions.statements.signs.tolist()) - {0} == signs


def test_one_answer_under_two_questions_is_read_twice(workspace):
    answers = (Document(q, "Parking", "en", origin=Origin(question=q)) for q in ("Pros", "Cons"))
    opinions = opinions_in(workspace, *answers)
    signs = {opinions.id_of(n): each.polarity for n, each in enumerate(opinions.statements)}
    assert signs == {"Pros": "positive", "Cons": "negative"}


def test_a_title_counts_once_and_is_cited(workspace):
    opinions = opinions_in(
        workspace,
        Document("a", "We stayed in May.", "en", "Dirty room", origin=Origin("r.csv", row=2)),
        Document("b", "The room was filthy.", "en", "Dirty room", origin=Origin("r.csv", row=3)),
        Document("c", "We stayed in June.", "en", "dirty rooms", origin=Origin("dirty rooms.txt")),
    )
    found = [n for n in opinions.about(["room"]) if opinions.statements.signs[n] < 0]
    assert sorted((opinions.quote(n).citation, opinions.wording(n)) for n in found) == [
        ("r.csv, row 2, under the title “Dirty room”", "Dirty room"),
        ("r.csv, row 3", "The room was filthy"),
    ]
    assert (opinions.sentence_scores < 0).sum() == 1


def test_english_rules_judge_no_other_language():
    foreign = ("Le pain est délicieux.", "Das Bad war wunderbar.", "객실이 terrible 더러웠어요.")
    english = (
        "Awful à la carte menu",
        "Las Vegas was great.",
        "Terrible café",
        "Great Los Angeles hotel location",
    )
    opinions = finish(text_of(*foreign, *english).opinions())
    judged = opinions.ids_of(opinions.statements.signs.nonzero()[0])
    assert sorted(judged) == ["d3", "d4", "d5", "d6"]
    assert opinions.notes == (
        "3 documents are not in Japanese, Chinese or English, and were not judged.",
    )


@pytest.mark.parametrize(
    "ordered",
    [
        ("第一回", "第二回", "第十回", "第十一回"),
        ("Wave 1", "Wave 2", "Wave 10", "Pilot"),
        ("Under 18", "18-24", "25-34", "65+"),
        ("20歳未満", "20代", "30代", "60代以上"),
        ("First year", "Second year", "Third year"),
        ("1 Poor", "2 Fair", "3 Good"),
    ],
)
def test_numbered_groups_keep_their_order(ordered):
    labels = [label for times, label in enumerate(ordered, 1) for _ in range(times)]
    assert tuple(group_by(corpus_of(*labels, round=labels), "round")) == ordered


def test_names_with_a_numeral_are_no_series():
    labels = ["八戸", "八戸", "三重"]
    assert tuple(group_by(corpus_of(*labels, place=labels), "place")) == ("八戸", "三重")


def test_short_chinese_goes_with_its_neighbours():
    assert set(detect_languages(["快递等了十天", "包装破了", "味道很好吃[微笑]"])) == {"zh"}
    assert detect_languages(["部屋が広い", "満足", "快递等了十天"]) == ["ja", "ja", "zh"]
    assert detect_languages(["部屋が広い", "工事完了", "送餐太慢了。"]) == ["ja", "ja", "zh"]
