import pytest

from tests.builders import corpus_of
from yoten.corpus.documents import Corpus, Document
from yoten.opinions.corrections import StatementCorrection
from yoten.points.edits import correct
from yoten.summaries.compare import compare, summarise
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.explanation import explain
from yoten.summaries.length import Length
from yoten.summaries.preparing import prepare
from yoten.work import finish
from yoten.workspace.workspace import Workspace

HARBOUR = (
    "The harbour bridge links the old town to the docks. The harbour bridge carries trams and "
    "lorries. Engineers repaint the harbour bridge every spring. Tolls on the harbour bridge pay "
    "for repairs.",
    "The lighthouse was built by local masons. The lighthouse was built in 1874 from granite. "
    "A keeper named Olsen tended its lamp.",
    "The market sells smoked eel on Fridays. Farmers bring cheese from the hills.",
)
REVIEWS = (
    *(f"The staff were friendly and {word}." for word in ("helpful", "kind", "polite", "warm")),
    *(f"The staff were very {word} to us." for word in ("welcoming", "courteous", "helpful")),
    *(f"The room was {word}." for word in ("spotless", "clean", "very clean", "nice and clean")),
    *(f"The breakfast was {word}." for word in ("delicious", "tasty", "really tasty")),
    "The parking was overpriced.",
    "The parking was too expensive.",
)


def chosen(corpus, query="", sentences=3, question=None, **changes):
    length = Length("sentences", sentences)
    request = CompareRequest(
        query, methods=("blend",), length=length, settings={"blend": changes}, question=question
    )
    prepared = finish(prepare(Workspace(), corpus, request))
    return prepared, finish(summarise(prepared, "blend"))


def summary(corpus, query="", sentences=3, **changes):
    return [each.text for each in chosen(corpus, query, sentences, **changes)[1].sentences]


@pytest.fixture(scope="module")
def harbour():
    return corpus_of(*HARBOUR)


@pytest.fixture(scope="module")
def reviews():
    return corpus_of(*REVIEWS)


def test_each_line_gets_its_answer_before_any_gets_a_second(harbour):
    query = "What does the harbour bridge carry?\nWho tended the lamp?\nWhat is sold on Fridays?"
    assert summary(harbour, query) == [
        "The harbour bridge carries trams and lorries.",
        "A keeper named Olsen tended its lamp.",
        "The market sells smoked eel on Fridays.",
    ]


def test_two_questions_may_be_answered_by_one_of_many_documents():
    others = [f"Pier {number} has a lamp and a lighthouse view." for number in range(12)]
    query = "Who tended the lamp?\nWhich masons built the lighthouse?"
    assert summary(corpus_of(HARBOUR[1], *others), query, 2) == [
        "The lighthouse was built by local masons.",
        "A keeper named Olsen tended its lamp.",
    ]


@pytest.mark.usefixtures("models")
def test_a_question_about_time_prefers_a_figure(harbour):
    assert "1874" in summary(harbour, "When was the lighthouse built?", 1)[0]


def test_a_figure_can_be_the_whole_query(harbour):
    assert summary(harbour, "1874", 1) == ["The lighthouse was built in 1874 from granite."]
    hotel = corpus_of("朝食は7時からです。", "チェックアウトは11時です。", language="ja")
    assert summary(hotel, "11時") == ["チェックアウトは11時です。"]


def test_an_overview_leads_with_what_the_text_keeps_saying(harbour):
    assert "harbour bridge" in summary(harbour, sentences=1)[0]


def test_what_is_said_once_loses_worth(harbour):
    def bridges(novelty):
        return sum("bridge" in each for each in summary(harbour, sentences=4, novelty=novelty))

    assert bridges(1.0) < bridges(0.0)


def test_a_summary_stops_rather_than_pad(harbour):
    assert set(summary(harbour, "smoked eel", 5)) <= set(summary(corpus_of(HARBOUR[2])))
    assert summary(harbour, "smoked eel", 5)[0] == "The market sells smoked eel on Fridays."


def test_a_line_with_no_answer_gets_a_note_and_no_sentence(harbour):
    _, result = chosen(harbour, "Who tended the lamp?\nWho discovered penicillin?", 5)
    assert {each.document for each in result.sentences} == {"d1"}
    assert "Nothing in the text answers “Who discovered penicillin?”." in result.notes


def test_a_short_reply_is_quoted_whole_among_many_documents():
    reply = [
        "Tsunami shelters will be built along the coast.",
        "The first three open in April.",
        "Each holds two hundred people.",
    ]
    subjects = "libraries schools roads buses parks taxes clinics farms ferries housing museums"
    others = [f"The council will review its {each} next year." for each in subjects.split()]
    assert summary(corpus_of(" ".join(reply), *others, *HARBOUR), "tsunami", 6) == reply


def test_a_wire_story_is_said_once_and_before_what_each_outlet_adds():
    lead = "he port will close its northern ferry terminal at the end of the winter"
    corpus = corpus_of(
        f"EASTHAM (Wire) - T{lead}. Nine pilots will be moved inland.",
        f"T{lead}, a spokeswoman said.",
        f"UPDATE: T{lead}. Islanders plan a protest march.",
        f"Officials said on Friday that t{lead}.",
    )
    first, *rest = summary(corpus, sentences=5)
    assert lead in first
    assert rest == ["Nine pilots will be moved inland.", "Islanders plan a protest march."]


@pytest.mark.usefixtures("models")
@pytest.mark.parametrize("query", ["", "When does the library close?", "図書館"])
def test_every_language_is_heard_even_where_they_say_the_same(query):
    texts = [
        ("en", "The city library closes in March. The library needs a new roof."),
        ("en", "The library lends tools. The library has a café. The library hosts a choir."),
        ("ja", "市立図書館は3月に閉館します。"),
        ("zh", "市图书馆将于3月闭馆。"),
    ]
    corpus = Corpus(Document(f"{at} {n}", text, at) for n, (at, text) in enumerate(texts))
    sentences = chosen(corpus, query)[1].sentences
    assert {each.document[:2] for each in sentences} == {"en", "ja", "zh"}


def test_asking_for_the_gist_gives_the_overview(harbour):
    query = "What are the main points of the article?"
    assert summary(harbour, query) == summary(harbour)
    assert "overview" in chosen(harbour, query)[0].notes[0]


def test_a_framing_word_that_the_text_holds_is_still_a_keyword():
    corpus = corpus_of("The plot behind the barn is for sale.", *HARBOUR)
    assert summary(corpus, "plot", 1) == ["The plot behind the barn is for sale."]


def test_a_statement_beats_a_question_with_the_same_words(models):
    corpus = corpus_of("Do tolls fund the bridge?", "Tolls fund the bridge.", HARBOUR[2])
    assert summary(corpus, "bridge tolls", 1) == ["Tolls fund the bridge."]


def test_an_overview_of_reviews_covers_the_subjects_and_both_sides(reviews):
    def subjects(**changes):
        return {sentence.split()[1] for sentence in summary(reviews, sentences=4, **changes)}

    assert subjects() == {"staff", "room", "breakfast", "parking"}
    assert subjects(opinions=0) != subjects()


def test_a_transcript_is_summarised_by_what_is_said_not_by_who_speaks():
    chatter = ["Next slide now.", "Lunch at noon.", "Close the door.", "Pens on the table."]
    points = ["A rubber case bounces off the floor.", "A rubber case costs two euros more."]
    turns = [f"Project Manager: {said}" for said in chatter]
    turns += [f"{who}: {said}" for who, said in zip(("Ann", "Ben"), points, strict=True)]
    chosen = summary(corpus_of("\n".join(turns)), sentences=2)
    assert chosen == turns[-2:]


def test_the_users_corrections_reach_an_overview(workspace):
    praise = [f"The {thing} was excellent." for thing in ("bed", "pool", "view", "staff") * 3]
    corpus = corpus_of(*praise, "The shuttle left at six.", "Our shuttle leaves at dawn.")
    request = CompareRequest(methods=("blend",), length=Length("sentences", 3))

    def quoted():
        [summary] = finish(compare(workspace, corpus, request)).summaries
        return " ".join(sentence.text for sentence in summary.sentences)

    assert "shuttle" not in quoted()
    for document in corpus.documents[-2:]:
        whole = document.quote(0, len(document.text))
        correct(workspace.project, StatementCorrection(whole, "negative"))
    assert "shuttle" in quoted()


def test_an_opinion_question_is_filled_from_its_answers_over_their_themes():
    said = ("too expensive", "overpriced", "really far too expensive", "too crowded")
    corpus = corpus_of(*(f"The breakfast was {each}." for each in said), *REVIEWS)
    assert "The breakfast was too crowded." in summary(corpus, "complaints about breakfast", 2)


def test_a_choice_is_explained_in_words_and_by_parts_that_add_up(harbour):
    prepared, result = chosen(harbour, "Who repaints the harbour bridge?", 2)
    explained = [finish(explain(prepared, result, *each.span[:2])) for each in result.sentences]
    first, second = sorted(explained, key=lambda each: each.reasons.turn)
    assert "Engineers" in first.quotation.text
    assert "likeliest answer" in first.in_words[0]
    assert dict(first.reasons.parts)["Redundancy"] == 0 > dict(second.reasons.parts)["Redundancy"]
    totals = [sum(value for _, value in each.reasons.parts) for each in explained]
    assert totals == pytest.approx([each.score for each in result.sentences])
    assert "not near enough" in finish(explain(prepared, result, "d2", 0)).reasons.verdict


def test_each_sentence_stands_for_a_subject_that_has_its_words(harbour):
    _, result = chosen(harbour)
    for sentence in result.sentences:
        assert any(word in sentence.text for word in result.topics[sentence.topic].words)
    shares = [each.share for each in result.topics]
    assert shares == sorted(shares, reverse=True)
    assert 0 < sum(shares) <= 1 + 1e-9
