"""What holds for all four methods."""

import dataclasses
import math
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import numpy as np
import pytest

from tests.builders import text_of
from yoten.analysis.query import Query, plain_query
from yoten.messages import InputError
from yoten.summaries.length import Length
from yoten.summaries.material import Material
from yoten.summaries.registry import DEFAULT_METHODS, METHODS, find_method
from yoten.summaries.selection import explain, select
from yoten.summaries.topical import shortlist
from yoten.work import finish

FOUR = ("event-lda", "word-lda", "fstm", "subtopic")
each_method = pytest.mark.parametrize("method", FOUR)
each_preset = pytest.mark.parametrize("preset", ["tuned", "published"])

SUBJECTS = {
    "朝食": (("パン", "卵", "味噌汁", "果物"), ("美味しい", "温かい", "甘い")),
    "風呂": (("浴槽", "湯", "脱衣所", "洗い場"), ("深い", "熱い", "広い")),
    "駅": (("改札", "通路", "階段", "出口"), ("近い", "遠い", "暗い")),
}
HOTEL = tuple(
    "".join(f"{subject}の{noun}が{word}です。" for noun, word in product(*words))
    for subject, words in SUBJECTS.items()
)


def japanese(*texts):
    """Events come from particles here, so that no parser is loaded."""
    return text_of(*texts, language="ja", fast_events=True)


@pytest.fixture(scope="module")
def hotel():
    return japanese(*HOTEL)


def ranked(method, analysis, query="", preset="tuned", seed=0, **changes):
    found = METHODS[method]
    settings = found.presets[preset].changed(changes)
    model = finish(found.fit(analysis, settings, seed))
    return finish(found.score(model, Material.of(analysis, plain_query(analysis, query)), settings))


def subjects(ranking, analysis, count, **rules):
    selection = select(ranking, analysis, Length(value=count), readable=True, **rules)
    return [analysis.sentences[pick.sentence].split("の")[0] for pick in selection.picks]


def test_the_registry_names_its_methods():
    assert (*FOUR, "blend") == DEFAULT_METHODS
    assert find_method(" Word_LDA ").id == "word-lda"
    with pytest.raises(InputError, match=r"no method “lda”.*event-lda, word-lda"):
        find_method("lda")


@each_method
@pytest.mark.parametrize("subject", SUBJECTS)
def test_a_keyword_finds_its_subject(hotel, method, subject):
    assert subjects(ranked(method, hotel, f"{subject}について"), hotel, 3) == [subject] * 3


@each_method
def test_each_line_of_a_query_is_answered(hotel, method):
    assert subjects(ranked(method, hotel, "朝食のパン\n駅"), hotel, 2) == ["朝食", "駅"]


@each_method
def test_a_query_of_very_many_lines_loses_none(hotel, method):
    query = "\n".join([*(f"宇宙{number}" for number in range(200)), "風呂"])
    assert subjects(ranked(method, hotel, query), hotel, 1) == ["風呂"]


@each_method
def test_a_tuned_summary_stops_before_it_is_padded(hotel, method):
    ranking = ranked(method, hotel, "風呂")
    selection = select(ranking, hotel, Length(value=36), readable=True)
    assert len(selection.picks) < 30
    assert "stops at" in selection.notes[0]


@each_method
def test_repeating_a_point_costs_and_repeating_the_query_does_not(method):
    buffets = [f"朝食はバイキング形式で{kind}の種類が豊富でした。" for kind in ("和食", "洋食")]
    analysis = japanese(*buffets, "朝食は会場が混んでいました。", *HOTEL[1:])

    def kept_after_the_first(**changes):
        ranking = ranked(method, analysis, "朝食", **changes)
        parts = ranking.gains([0])
        total = sum(parts.values())[1:3]
        return total / (total - parts["Redundancy"][1:3])

    buffet, crowding = kept_after_the_first()
    assert buffet < 0.4
    assert crowding == 1
    assert kept_after_the_first(relevance=1).tolist() == [1, 1]


@each_method
def test_an_overview_covers_every_subject(hotel, method):
    assert subjects(ranked(method, hotel), hotel, 3) == list(SUBJECTS)


@each_method
@each_preset
def test_an_unknown_query_gives_the_overview_with_a_note(hotel, method, preset):
    overview, unknown = (ranked(method, hotel, query, preset) for query in ("", "宇宙船"))
    assert subjects(unknown, hotel, 3) == subjects(overview, hotel, 3)
    assert not overview.notes
    assert "query" in unknown.notes[0]


@each_method
def test_a_line_that_cannot_be_asked_is_named(hotel, method):
    assert "No word of “宇宙船” is in the text." in ranked(method, hotel, "朝食\n宇宙船").notes


@each_method
@each_preset
@pytest.mark.parametrize("query", ["", "パンが甘い\n湯が熱い"])
def test_reasons_add_up_to_the_scores_that_chose(hotel, method, preset, query):
    ranking = ranked(method, hotel, query, preset)
    selection = select(ranking, hotel, Length(value=3), readable=preset == "tuned")
    for pick in selection.picks:
        reasons = explain(ranking, hotel, selection, pick.sentence)
        assert sum(value for _, value in reasons.parts) == pytest.approx(pick.score)
        assert max(other.score for other in reasons.runners_up) <= pick.score
        assert reasons.details


@each_method
@each_preset
@pytest.mark.parametrize("query", ["", "部屋"])
@pytest.mark.parametrize(
    "texts",
    [["部屋が広い。"], ["部屋が広い。"] * 5, ["★★★", "部屋が広い。", "……"]],
    ids=["one sentence", "identical documents", "rows without words"],
)
def test_a_degenerate_corpus_gives_its_sentence(method, preset, query, texts):
    analysis = japanese(*texts)
    ranking = ranked(method, analysis, query, preset)
    selection = select(ranking, analysis, Length(value=6), readable=preset == "tuned")
    assert {analysis.sentences[pick.sentence] for pick in selection.picks} == {"部屋が広い。"}
    assert all(math.isfinite(pick.score) for pick in selection.picks)
    assert "stops at" in selection.notes[0]
    for sentence in range(len(analysis)):
        assert explain(ranking, analysis, selection, sentence).verdict


@each_method
@each_preset
def test_a_text_with_nothing_to_model_is_refused(method, preset):
    with pytest.raises(InputError, match="The text has no"):
        ranked(method, japanese("★★★", "……"), preset=preset)


@pytest.mark.parametrize("method", FOUR[:3])
def test_more_topics_than_features_is_noted(hotel, method):
    ranking = ranked(method, hotel, "朝食", topics=300)
    assert any("more topics" in note for note in ranking.notes)
    assert subjects(ranking, hotel, 1) == ["朝食"]


@pytest.mark.parametrize("method", FOUR[:3])
def test_a_seed_decides_the_result_alone_or_beside_other_jobs(method):
    def scores(seed):
        return sum(ranked(method, japanese(*HOTEL), "パン", seed=seed).gains([]).values()).tolist()

    with ThreadPoolExecutor(3) as pool:
        first, other, again = pool.map(scores, [1, 2, 1])
    assert first == again == scores(1) != other


@each_method
def test_a_second_question_fits_nothing(method):
    analysis, found = japanese(*HOTEL), METHODS[method]
    settings = found.presets["tuned"]
    assert list(found.fit(analysis, settings, 0))
    assert not list(found.fit(analysis, dataclasses.replace(settings, relevance=0.5), 0))


@pytest.fixture(scope="module")
def large():
    return japanese(*(f"窓から{n}番の山が見えます。" * 10 for n in range(201)), *HOTEL)


@each_method
def test_a_large_text_is_shortlisted_with_a_note(large, method, monkeypatch):
    monkeypatch.setattr(shortlist, "SHORTLIST", 60)
    ranking = ranked(method, large, "風呂", most_sentences=2000)
    assert ranking.notes[0] == "The model read the 60 of 2,046 sentences nearest the query."
    assert subjects(ranking, large, 1) == ["風呂"]
    selection = select(ranking, large, Length(value=2), readable=True, pinned=[1000])
    assert selection.taken[0] == 1000
    assert "not in the part" in explain(ranking, large, selection, 1001).verdict
    assert explain(ranking, large, selection, selection.taken[1]).details


def test_a_shortlist_is_never_short_and_samples_the_whole_text(large, monkeypatch):
    assert len(shortlist.shortlist(large, plain_query(large, "風呂"))) == 2000
    monkeypatch.setattr(shortlist, "SHORTLIST", 160)
    sample = shortlist.shortlist(large, Query())
    assert np.diff(sample).max() < 200
    assert large.only(sample).sentences == [large.sentences[n] for n in sample]
    among = np.arange(len(large)) % 100 == 7
    assert among[shortlist.shortlist(large, Query(among=among))].sum() == among.sum()


def test_tuned_event_lda_says_that_it_used_words_and_published_does_not_use_them(hotel):
    assert "through its words" in ranked("event-lda", hotel, "朝食").notes[0]
    assert "could not be used" in ranked("event-lda", hotel, "朝食", "published").notes[0]
    assert not ranked("event-lda", hotel, "パンが甘い").notes


def test_event_lda_tells_a_negation_from_its_opposite():
    analysis = japanese(*HOTEL, "部屋は清潔ではなかった。", "部屋は清潔だった。")
    for query in ("部屋は清潔ではなかった。", "部屋は清潔だった。"):
        ranking = ranked("event-lda", analysis, query)
        [best] = select(ranking, analysis, Length(value=1), readable=True).taken
        assert analysis.sentences[best] == query


@pytest.mark.parametrize("similarity", ["cosine", "js", "kl", "symmetric-kl"])
@pytest.mark.parametrize("method", FOUR[:2])
def test_tuned_lda_works_with_every_measure(hotel, method, similarity):
    assert subjects(ranked(method, hotel, "風呂", similarity=similarity), hotel, 1) == ["風呂"]
