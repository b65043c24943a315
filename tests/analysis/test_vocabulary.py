import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.builders import corpus_of
from yoten.analysis.query import plain_query
from yoten.corpus.vocabulary import Vocabulary
from yoten.language.pool import AnalysisPool
from yoten.language.tokens import Event
from yoten.messages import InputError
from yoten.work import finish


def analyse(workspace, *texts, language="en", **entries):
    workspace.project.set_vocabulary(Vocabulary(**entries))
    return finish(workspace.analyse(corpus_of(*texts, language=language), fast_events=True))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "We loved the sky  LOUNGE."),
        ("en", "Both Sky Lounges were shut."),
        ("ja", "Ｓｋｙ Ｌｏｕｎｇｅが静かだった。"),
        ("zh", "酒店的Sky Lounge很安静。"),
    ],
)
def test_a_term_is_one_word_in_spite_of_its_space(workspace, language, text):
    words = analyse(workspace, text, language=language, terms=("Sky Lounge",)).words.names
    assert "Sky Lounge" in words
    assert not {"sky", "lounge"} & set(words)


@pytest.mark.parametrize("term", ["tip-speed ratio", "tip speed ratio"])
def test_a_term_is_found_with_or_without_its_hyphen(workspace, term):
    written = "A tip-speed ratio. The tip speed ratios. One tip - speed ratio."
    words = analyse(workspace, written, terms=(term,)).words
    assert [words.names_in(row) for row in range(3)] == [[term], [term], ["tip", "speed", "ratio"]]


@pytest.mark.parametrize("term", ["SH-07D", "非喫煙-個室", "C++-17", "B-"])
def test_a_term_with_a_hyphen_is_found_in_japanese(workspace, term):
    words = analyse(workspace, f"{term}を選ぶ。", language="ja", terms=(term,)).words
    assert words.names_in(0) == [term, "選ぶ"]


def test_the_longest_term_wins(workspace):
    terms = ("flood wall", "flood wall repair")
    text = analyse(workspace, "Flood wall repair and a flood wall.", terms=terms)
    assert text.words.names_in(0) == ["flood wall repair", "flood wall"]


def test_synonyms_reach_words_queries_and_events(workspace):
    synonyms = (("朝食", "朝ごはん"),)
    analysis = analyse(workspace, "朝ごはんが少ない。", language="ja", synonyms=synonyms)
    assert analysis.words.names_in(0) == ["朝食", "少ない"]
    assert plain_query(analysis, "朝ごはん").words == ["朝食"]
    assert finish(analysis.events()).sentences.names == ("朝食 → 少ない",)


def test_groups_that_share_a_word_are_one_under_the_first_name():
    vocabulary = Vocabulary.from_text("[synonyms]\nhotel, inn\nbed, cot\nmotel, lodge\nlodge, inn")
    assert vocabulary.synonyms == (("hotel", "inn", "motel", "lodge"), ("bed", "cot"))
    assert vocabulary.adding(same=["bunk", "cot"]).synonyms[1] == ("bed", "cot", "bunk")


def test_a_stop_word_takes_its_other_forms_and_synonyms_with_it(workspace):
    entries = {"stop_words": ("Hotels",), "synonyms": (("hotel", "inn"),)}
    text = analyse(workspace, "The hotel, the inn and the garden.", **entries)
    assert text.words.names == ("garden",)


def test_an_event_seen_once_stays_only_in_a_row_with_no_other(workspace, monkeypatch):
    text = analyse(workspace, "First one. Second one.", "Third one.")
    common, rare = Event("room", "clean"), Event("room", "clean", negated=True)
    found = list(enumerate([[common, rare], [Event("bed", "soft")], [common]]))
    monkeypatch.setattr(AnalysisPool, "events", lambda *_: (batch for batch in [found]))
    events = finish(text.events())
    rows = [events.sentences.names_in(row) for row in range(3)]
    assert rows == [["room → clean"], ["bed → soft"], ["room → clean"]]
    assert events.documents.names_in(0) == ["room → clean"]


entries = st.lists(st.text("ab語 ,、=#[]［", min_size=1), max_size=4)


@given(entries, entries, entries)
def test_any_vocabulary_survives_its_text_form(stop_words, terms, same):
    vocabulary = Vocabulary().adding(stop_words=stop_words, terms=terms, same=same)
    assert Vocabulary.from_text(vocabulary.to_text()) == vocabulary


def test_a_vocabulary_is_read_as_people_type_it():
    typed = (
        "\ufeff# mine\r\n［Stop_Words］\r\n 宿 \r\n\r\n[SYNONYMS]\r\n部屋、客室\r\n客室＝ルーム\r\n"
    )
    assert Vocabulary.from_text(typed) == Vocabulary(("宿",), (), (("部屋", "客室", "ルーム"),))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("hotel", "Line 1: expected"), ("[terms]\n[other]", "Line 2"), ("[synonyms]\ninn", "two")],
)
def test_a_malformed_vocabulary_names_its_line(typed, cause):
    with pytest.raises(InputError, match=cause):
        Vocabulary.from_text(typed)
