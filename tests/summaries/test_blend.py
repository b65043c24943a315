from itertools import pairwise

import pytest

from tests.builders import corpus_of, text_of
from yoten.analysis.query import Query, plain_query
from yoten.corpus.vocabulary import Vocabulary
from yoten.opinions.corrections import StatementCorrection
from yoten.opinions.question import Question
from yoten.points.edits import correct
from yoten.summaries.blend import method as blend
from yoten.summaries.blend import phrases as blend_phrases
from yoten.summaries.blend.settings import BlendSettings
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.length import Length
from yoten.summaries.material import Material
from yoten.summaries.selection import explain, select
from yoten.work import finish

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


def ranked(analysis, query="", **changes):
    settings = BlendSettings(**changes)
    model = finish(blend.fit(analysis, settings, 0))
    asked = plain_query(analysis, query) if isinstance(query, str) else query
    return finish(blend.score(model, Material.of(analysis, asked), settings))


def summary(analysis, query="", sentences=3, **changes):
    ranking = ranked(analysis, query, **changes)
    length = Length("sentences", sentences)
    picks = select(ranking, analysis, length, readable=True).picks
    return [analysis.sentences[pick.sentence] for pick in picks]


@pytest.fixture(scope="module")
def harbour():
    return text_of(*HARBOUR)


@pytest.fixture(scope="module")
def reviews():
    return text_of(*REVIEWS)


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
    assert summary(text_of(HARBOUR[1], *others), query, 2) == [
        "The lighthouse was built by local masons.",
        "A keeper named Olsen tended its lamp.",
    ]


def test_a_question_about_time_prefers_a_figure(harbour):
    assert "1874" in summary(harbour, "When was the lighthouse built?", 1)[0]


def test_a_figure_can_be_the_whole_query(harbour):
    assert summary(harbour, "1874", 1) == ["The lighthouse was built in 1874 from granite."]
    hotel = text_of("朝食は7時からです。", "チェックアウトは11時です。", language="ja")
    assert summary(hotel, "11時") == ["チェックアウトは11時です。"]


def test_an_overview_leads_with_what_the_text_keeps_saying(harbour):
    assert "harbour bridge" in summary(harbour, sentences=1)[0]


def test_a_headline_does_not_cost_the_opening_sentence_its_place():
    model = finish(blend.fit(text_of(f"Bridge news\n\n{HARBOUR[0]}"), BlendSettings(), 0))
    assert model.leads[1:3].tolist() == [1, 1 / 2]


def test_what_is_said_once_loses_worth(harbour):
    def bridges(novelty):
        return sum("bridge" in each for each in summary(harbour, sentences=4, novelty=novelty))

    assert bridges(1.0) < bridges(0.0)


def test_a_summary_stops_rather_than_pad(harbour):
    assert summary(harbour, "smoked eel", 5) == ["The market sells smoked eel on Fridays."]


@pytest.mark.parametrize(
    ("language", "text", "query"),
    [
        ("en", "The bridge carries trams. Tolls pay for it.", "Who discovered penicillin?"),
        ("ja", "料理のバランスが良い。レストランは二階です。", "フランスの首都はどこ？"),
        ("zh", "房间很干净。早餐种类很多。", "量子力学是什么？"),
    ],
)
def test_says_so_when_nothing_answers(language, text, query):
    analysis = text_of(text, language=language)
    assert summary(analysis, query) == []
    assert ranked(analysis, query).notes == [f"Nothing in the text answers “{query}”."]


def test_names_the_line_that_goes_unanswered_and_the_words_that_are_missing(harbour):
    notes = ranked(harbour, "Who tended the lamp?\nWhere is the volcano?\neel allergy").notes
    assert len(notes) == 2
    assert "Where is the volcano?" in notes[0]
    assert "never mentions allergy" in notes[1]


def test_asking_for_the_gist_gives_the_overview(harbour):
    query = "What are the main points of the article?"
    assert summary(harbour, query) == summary(harbour)
    assert "overview" in ranked(harbour, query).notes[0]


def test_a_framing_word_that_the_text_holds_is_still_a_keyword():
    analysis = text_of("The plot behind the barn is for sale.", *HARBOUR)
    assert summary(analysis, "plot", 1) == ["The plot behind the barn is for sale."]


def test_phrases_find_a_name_that_is_segmented_differently():
    analysis = text_of("杰克逊维尔位于河口。", "这座城市夏天很热。", language="zh")
    query = plain_query(analysis, "克逊维")
    assert not analysis.words.known(query.words)
    assert summary(analysis, query) == ["杰克逊维尔位于河口。"]
    assert summary(analysis, query, phrases=False) == []


def test_phrases_are_adjacent_pairs_within_sentences_whatever_the_batches(monkeypatch):
    monkeypatch.setattr(blend_phrases, "_SENTENCES_PER_STEP", 1)
    text = text_of("Red fox, red fox. Big dog.", "", "Big red fox.", "A dog.")
    phrases = finish(blend_phrases.find_phrases(text))
    rows = ["red fox red fox", "big dog", "big red fox", "a dog"]
    pairs = [list(pairwise(row.split())) for row in rows]
    shared = [[sum(b.count(pair) for pair in a) for b in pairs] for a in pairs]
    assert (phrases.counts @ phrases.counts.T).toarray().tolist() == shared
    [red_fox] = phrases.asked_by(*plain_query(text, "the red fox").lines)
    assert phrases.counts.toarray()[:, red_fox].tolist() == [2, 0, 1, 0]


def test_the_users_synonyms_reach_phrases(workspace):
    workspace.project.set_vocabulary(Vocabulary(synonyms=(("sofa", "couch"),)))
    text = finish(workspace.analyse(corpus_of("A green couch stood there.")))
    [line] = plain_query(text, "green sofa").lines
    assert len(finish(blend_phrases.find_phrases(text)).asked_by(line)) == 1


def test_a_statement_beats_a_question_with_the_same_words():
    analysis = text_of("Do tolls fund the bridge?", "Tolls fund the bridge.", HARBOUR[2])
    assert summary(analysis, "bridge tolls", 1) == ["Tolls fund the bridge."]


def test_an_overview_of_reviews_covers_the_subjects_and_both_sides(reviews):
    def subjects(**changes):
        return {sentence.split()[1] for sentence in summary(reviews, sentences=4, **changes)}

    assert subjects() == {"staff", "room", "breakfast", "parking"}
    assert subjects(opinions=0) != subjects()


def test_an_opinion_question_is_filled_from_its_answers_over_their_themes():
    complaints = [
        "The breakfast was too expensive.",
        "The breakfast was overpriced.",
        "The breakfast was really far too expensive.",
        "The breakfast was too crowded.",
        "It was bland.",
    ]
    analysis = text_of(*complaints, *REVIEWS)
    query = Query(plain_query(analysis, "breakfast").lines, question=Question(("breakfast",)))
    assert complaints[3] in summary(analysis.only(range(5)), query, 2)
    assert summary(analysis.only([4]), query) == ["It was bland."]


def test_the_named_parts_add_up_to_the_score_that_chose_the_sentence(harbour):
    ranking = ranked(harbour, "Who repaints the harbour bridge?")
    selection = select(ranking, harbour, Length("sentences", 2), readable=True)
    first, second = (explain(ranking, harbour, selection, each) for each in selection.taken)
    scores = {pick.sentence: pick.score for pick in selection.picks}
    assert sum(value for _, value in second.parts) == pytest.approx(scores[selection.taken[1]])
    assert max(first.parts, key=lambda part: part[1])[0] == "Answers the query"
    assert dict(first.parts)["Redundancy"] == 0 > dict(second.parts)["Redundancy"]
    assert "repaint" in dict(first.details)["Query words"]


def test_a_transcript_is_summarised_by_what_is_said_not_by_who_speaks():
    chatter = ["Next slide now.", "Lunch at noon.", "Close the door.", "Pens on the table."]
    points = ["A rubber case bounces off the floor.", "A rubber case costs two euros more."]
    turns = [f"Project Manager: {said}" for said in chatter]
    turns += [f"{who}: {said}" for who, said in zip(("Ann", "Ben"), points, strict=True)]
    chosen = summary(text_of("\n".join(turns)), sentences=2)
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
