"""What holds for all four methods."""

import dataclasses
import math
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import numpy as np
import pytest

from tests.builders import text_of
from yoten.analysis.query import plain_query
from yoten.messages import InputError
from yoten.models.lda import has_levelled
from yoten.summaries.length import Length
from yoten.summaries.material import Material
from yoten.summaries.registry import DEFAULT_METHODS, METHODS, find_method
from yoten.summaries.selection import explain, select
from yoten.summaries.topical.replies import topics_for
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


def material_of(text, query, *by_line):
    """With `by_line`, each line of the query has those sentences as its evidence."""
    material = Material.of(text, plain_query(text, query))
    return dataclasses.replace(material, by_line=tuple(map(np.array, by_line)))


def ranked(method, text, query="", preset="tuned", seed=0, by_line=(), **changes):
    found = METHODS[method]
    settings = found.presets[preset].changed(changes)
    model = finish(found.fit(text, settings, seed))
    return finish(found.score(model, material_of(text, query, *by_line), settings))


def subjects(ranking, analysis, count, **rules):
    selection = select(ranking, analysis, Length(value=count), readable=True, **rules)
    return [analysis.sentences[pick.sentence].split("の")[0] for pick in selection.picks]


BREAKFAST, BATH, STATION = (range(first, first + 12) for first in (0, 12, 24))


def test_the_registry_names_its_methods():
    assert (*FOUR, "blend") == DEFAULT_METHODS
    assert find_method(" Word_LDA ").id == "word-lda"
    with pytest.raises(InputError, match=r"no method “lda”.*event-lda, word-lda"):
        find_method("lda")


@each_method
def test_a_preset_is_only_its_settings(hotel, method):
    published = METHODS[method].presets["published"].values()
    both = (
        ranked(method, hotel, "パンが甘い", **published),
        ranked(method, hotel, "パンが甘い", "published"),
    )
    first, second = (select(each, hotel, Length(value=5), readable=False).picks for each in both)
    assert first == second


@each_method
@pytest.mark.parametrize("subject", SUBJECTS)
def test_a_keyword_leads_to_its_subject(hotel, method, subject):
    assert subjects(ranked(method, hotel, subject), hotel, 1) == [subject]


@each_method
def test_the_lines_of_a_query_take_turns_in_their_own_evidence(hotel, method):
    ranking = ranked(method, hotel, "朝食\n風呂\n駅", by_line=(BREAKFAST, [12], STATION))
    taken = select(ranking, hotel, Length(value=5), readable=False).taken
    assert [sentence // 12 for sentence in taken] == [0, 1, 2, 0, 2]


@each_method
def test_the_order_of_the_evidence_does_not_enter_the_choice(hotel, method):
    rising, falling = (
        ranked(method, hotel, "パン", by_line=[order]) for order in (range(36), range(35, -1, -1))
    )
    assert sum(rising.gains([]).values()).tolist() == sum(falling.gains([]).values()).tolist()


@each_method
def test_the_best_evidence_stands_in_for_an_unknown_query(hotel, method):
    ranking = ranked(method, hotel, "宇宙船", by_line=[[*BATH, *BREAKFAST, *STATION]])
    assert subjects(ranking, hotel, 1) == ["風呂"]
    assert "best evidence stood in" in ranking.notes[0]
    two = ranked(method, hotel, "朝食\n宇宙船", by_line=(BREAKFAST, [*BATH, *STATION]))
    assert any("“宇宙船”" in note for note in two.notes)


@each_method
def test_a_question_is_not_answered_by_a_question_unless_most_of_the_evidence_asks(method):
    asking = ("パンは何が甘いですか？", "卵は何が温かいですか？")
    text = japanese(asking[0], "パンが甘いです。卵が温かいです。", asking[1])
    statements = ranked(method, text, asking[0], by_line=[[0, 1, 2]])
    selection = select(statements, text, Length(value=4), readable=False)
    assert selection.taken
    assert set(selection.taken) <= {1, 2}
    assert explain(statements, text, selection, 0).verdict.startswith("It asks a question")
    enquiries = ranked(method, text, asking[0], by_line=[[0, 3]])
    assert 0 in select(enquiries, text, Length(value=4), readable=False).taken


@each_method
def test_an_overview_covers_every_subject(hotel, method):
    assert set(subjects(ranked(method, hotel), hotel, 6)) == set(SUBJECTS)


@each_method
@each_preset
@pytest.mark.parametrize("query", ["", "パンが甘い"])
def test_each_sentence_stands_for_a_topic_that_is_listed(hotel, method, preset, query):
    ranking = ranked(method, hotel, query, preset)
    shares = [topic.share for topic in ranking.topics]
    assert shares == sorted(shares, reverse=True)
    assert 0 < sum(shares) < 1.001
    taken = select(ranking, hotel, Length(value=3), readable=False).taken
    for turn, sentence in enumerate(taken):
        words = ranking.topics[ranking.topic_of(sentence)].words
        assert any(word.split(" → ")[0] in hotel.sentences[sentence] for word in words)
        stands_for, *why = ranking.in_words(sentence, taken[:turn])
        assert words[0] in stands_for
        assert why


def test_by_default_there_are_few_enough_topics_to_read():
    assert [topics_for(size, 0) for size in (1, 10**6)] == [2, 50]


@pytest.mark.parametrize("method", FOUR[:3])
def test_a_fit_runs_until_it_is_level_or_says_that_it_is_not(hotel, method):
    level, cut_short = ranked(method, hotel), ranked(method, hotel, iterations=1)
    assert (level.converged, cut_short.converged) == (True, False)
    assert level.convergence[-1][0] < METHODS[method].presets["tuned"].iterations


def test_a_curve_is_level_only_once_it_has_stopped_climbing():
    steps = np.arange(1, 101)
    noise = np.random.default_rng(0).normal(size=100)
    for values, is_level in (
        (steps, False),
        (np.log(steps), False),
        (-1 / steps, True),
        (noise, True),
    ):
        assert has_levelled(np.column_stack([steps, values])) == is_level


@each_method
@each_preset
def test_an_unknown_query_gives_the_overview_with_a_note(hotel, method, preset):
    overview, unknown = (ranked(method, hotel, query, preset) for query in ("", "宇宙船"))
    assert subjects(unknown, hotel, 3) == subjects(overview, hotel, 3)
    assert not overview.notes
    assert "query" in unknown.notes[0]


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
def test_the_same_text_is_fitted_once(method):
    text, found = japanese(*HOTEL), METHODS[method]
    assert list(found.fit(text, found.presets["tuned"], 0))
    assert not list(found.fit(text, found.presets["tuned"], 0))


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
