"""Each view against a plain recount."""

import itertools
import math
import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import chi2_contingency

from tests.builders import corpus_of
from yoten.corpus.documents import Corpus, Document, Origin
from yoten.corpus.scope import Scope
from yoten.corpus.vocabulary import Vocabulary
from yoten.messages import InputError
from yoten.models.correspondence import correspondence
from yoten.points.finding import find_points
from yoten.points.results import PointsRequest
from yoten.topics.model import TopicSettings
from yoten.topics.run import TopicRequest, find_topics
from yoten.words.correspondence import CorrespondenceRequest, map_correspondence
from yoten.words.counting import Counting
from yoten.words.frequencies import WordsRequest, count_words
from yoten.words.network import NetworkRequest, NetworkSettings, find_network
from yoten.words.places import PlacesRequest, Spot, find_places, spot_in_context
from yoten.words.trends import TrendsRequest, follow_trends
from yoten.work import finish
from yoten.workspace.runs import save_run

KINDS = {
    "fruit": ["apple", "lemon", "mango", "cherry", "basket"],
    "tools": ["hammer", "wrench", "chisel", "ladder", "basket"],
    "pets": ["rabbit", "kitten", "parrot", "hamster", "ladder"],
}


def planted(size=150):
    """Each document as (kind, month, sentences of words). Pets come only in the later months."""
    chance = random.Random(0)
    for _ in range(size):
        month = chance.choice(["2024-01", "2024-02", "2024-04", "2024-05"])
        kind = chance.choice(list(KINDS)[: 2 + (month > "2024-03")])
        lengths = [chance.randint(1, 4) for _ in range(chance.randint(1, 3))]
        yield kind, month, [chance.choices(KINDS[kind], k=length) for length in lengths]


ROWS = list(planted())
HELD = [set(itertools.chain(*sentences)) for *_, sentences in ROWS]
PLANTED = corpus_of(
    *(" ".join(f"The {' and the '.join(words)}." for words in row[2]) for row in ROWS),
    kind=[row[0] for row in ROWS],
    month=[row[1] for row in ROWS],
)


@pytest.fixture
def run(workspace):
    return lambda work, request, corpus=PLANTED: finish(work(workspace, corpus, request))


def counts(report):
    return {word.text: word.count for word in report.words}


def test_frequencies_equal_a_recount(run):
    report = run(count_words, WordsRequest())
    assert counts(report) == Counter(w for row in ROWS for words in row[2] for w in words)
    assert {w.text: w.documents for w in report.words} == Counter(itertools.chain(*HELD))
    assert list(counts(report).values()) == sorted(counts(report).values(), reverse=True)


def test_distinctive_words_are_ranked_by_the_log_likelihood_ratio(run):
    pets = run(count_words, WordsRequest(by="kind")).groups[-1]
    assert {word.text for word in pets.words[:4]} == set(KINDS["pets"][:4])
    for word in pets.words:
        cells = Counter((r[0] == "pets", word.text in h) for r, h in zip(ROWS, HELD, strict=True))
        table = [[cells[a, b] for b in (True, False)] for a in (True, False)]
        expected = chi2_contingency(table, False, "log-likelihood").statistic
        assert (word.documents, word.log_likelihood) == (table[0][0], pytest.approx(expected))
        assert word.share_elsewhere == pytest.approx(table[1][0] / sum(table[1]))


@pytest.mark.parametrize(
    ("language", "text", "classes"),
    [
        (
            "en",
            "We booked a spacious room in Chicago. The waiter was rude. They quickly served soup.",
            "book/verb spacious/adjective room/noun Chicago/name waiter/noun rude/adjective"
            " quickly/adverb serve/verb soup/noun",
        ),
        (
            "ja",
            "京都でゆっくり広い部屋に泊まった。",
            "京都/name ゆっくり/adverb 広い/adjective 部屋/noun 泊まる/verb",
        ),
        ("zh", "房間很乾淨。", "房間/noun 乾淨/adjective 很/adverb"),
    ],
)
def test_parts_of_speech_need_no_parser(run, monkeypatch, tmp_path, language, text, classes):
    monkeypatch.setenv("YOTEN_PARSERS", str(tmp_path))
    corpus, expected = corpus_of(text, language=language), [c.split("/") for c in classes.split()]
    for pos in {pos for _, pos in expected}:
        report = run(count_words, WordsRequest(counting=Counting(pos=(pos,))), corpus)
        assert set(counts(report)) == {word for word, own in expected if own == pos}


def test_every_language_is_counted(run):
    texts = {"en": "Rooms.", "ja": "部屋が広い。", "zh": "房间。"}
    corpus = Corpus(Document(language, text, language) for language, text in texts.items())
    assert set(counts(run(count_words, WordsRequest(), corpus))) == {"room", "部屋", "広い", "房间"}


@pytest.mark.parametrize(
    ("language", "texts", "plain", "negated"),
    [
        ("ja", ("清潔です。", "清潔ではない。", "清潔なだけでなく広い。"), "清潔", "清潔（否定）"),
        (
            "en",
            ("It was clean.", "It wasn't clean.", "It is not only clean."),
            "clean",
            "not clean",
        ),
        ("zh", ("很干净。", "不干净。", "不仅干净。"), "干净", "干净（否定）"),
    ],
)
def test_a_negated_word_is_told_apart(run, language, texts, plain, negated):
    corpus = corpus_of(*texts, language=language)
    word = run(count_words, WordsRequest(), corpus).words[0]
    assert (word.text, word.count, word.negated) == (plain, 3, 1)
    apart = Counting(negation=True)
    found = counts(run(count_words, WordsRequest(counting=apart), corpus))
    assert (found[plain], found[negated]) == (2, 1)
    places = run(find_places, PlacesRequest(Spot((negated,)), counting=apart), corpus)
    assert ([each.text for each in places.sentences], places.entries) == ([texts[1]], (plain,))


def test_the_scope_and_the_vocabulary_are_followed(run, workspace):
    before = counts(run(count_words, WordsRequest(Scope(("kind=fruit",)))))
    workspace.project.set_vocabulary(Vocabulary(("basket",), (), (("apple", "lemon"),)))
    after = counts(run(count_words, WordsRequest(Scope(("kind=fruit",)))))
    assert set(after) == {"apple", "mango", "cherry"}
    assert after["apple"] == before["apple"] + before["lemon"]


def test_one_person_with_two_answers_is_one_respondent(run):
    corpus = Corpus(
        Document(str(n), text, "en", "", {"day": day}, Origin(respondent=person))
        for n, (person, day, text) in enumerate(
            [
                ("a", "2024-01", "Price."),
                ("a", "2024-01", "Price and noise."),
                ("b", "2024-02", "Noise."),
            ]
        )
    )
    words = {
        w.text: (w.documents, w.respondents) for w in run(count_words, WordsRequest(), corpus).words
    }
    assert words == {"price": (2, 1), "noise": (2, 2)}
    trends = run(follow_trends, TrendsRequest(chosen=("price",)), corpus)
    assert (trends.unit, trends.totals, trends.series[0].counts) == ("respondent", (1, 1), (1, 0))


@pytest.mark.parametrize(
    ("language", "text", "groups"),
    [
        (
            "ja",
            "売上と売上と売り上げ。手続と手続と手続き。機会と機械。ビルとビール。",
            "売上=売り上げ 手続=手続き",
        ),
        (
            "en",
            "The color, color and colour. " + "Breakfast. " * 10 + "The breakfest, tour, tor.",
            "color=colour breakfast=breakfest",
        ),
        ("zh", "账号和账号和帐号。", "账号=帐号"),
    ],
)
def test_spellings_of_one_word_are_suggested(run, language, text, groups):
    report = run(count_words, WordsRequest(), corpus_of(text, language=language))
    assert {"=".join(each.spellings) for each in report.variants} == set(groups.split())


@pytest.mark.parametrize("unit", ["sentence", "document"])
def test_the_edges_are_the_strongest_by_a_recount(run, unit):
    units = HELD if unit == "document" else [set(words) for row in ROWS for words in row[2]]
    expected = {
        frozenset(pair): sum(each >= set(pair) for each in units)
        / sum(bool(each & set(pair)) for each in units)
        for pair in itertools.combinations(set().union(*units), 2)
    }
    network = run(find_network, NetworkRequest(settings=NetworkSettings(unit, 20)))
    assert [edge.jaccard for edge in network.edges] == sorted(expected.values())[:-21:-1]
    assert all(edge.jaccard == expected[frozenset((edge.a, edge.b))] for edge in network.edges)
    assert all(n.documents == sum(n.text in held for held in HELD) for n in network.nodes)
    edge = network.edges[0]
    places = run(find_places, PlacesRequest(Spot((edge.a, edge.b)), unit=unit))
    assert (places.sentence_count if unit == "sentence" else places.documents) == edge.together


def test_communities_are_the_planted_ones(run):
    community = {node.text: node.community for node in run(find_network, NetworkRequest()).nodes}
    found = [{community[word] for word in words[:3]} for words in KINDS.values()]
    assert sorted(map(tuple, found)) == [(1,), (2,), (3,)]


def test_a_network_around_a_word_or_with_a_field(run):
    around = run(find_network, NetworkRequest(around="Kittens"))
    assert (around.around, {node.text for node in around.nodes}) == ("kitten", set(KINDS["pets"]))
    network = run(find_network, NetworkRequest(by="kind", settings=NetworkSettings("document")))
    assert {node.text for node in network.nodes if node.group} == set(KINDS)
    for edge in network.edges:
        pairs = [(edge.a in held, row[0] == edge.b) for row, held in zip(ROWS, HELD, strict=True)]
        assert edge.jaccard == sum(map(all, pairs)) / sum(map(any, pairs))


def test_events_and_saved_topics_are_counted_like_words(run, workspace):
    corpus = corpus_of(
        "部屋が広く、朝食がおいしい。", "朝食はおいしいし、部屋も広い。", language="ja"
    )
    request = NetworkRequest(counting=Counting("events", fast_events=True))
    assert "部屋 → 広い" in {node.text for node in run(find_network, request, corpus).nodes}
    workspace.project.add_corpus("Planted", list(PLANTED))
    corpus, asked = workspace.project.corpus("Planted"), TopicRequest(settings=TopicSettings(3))
    topics = run(find_topics, asked, corpus).renamed(1, "Mine")
    save_run(workspace, "topics", corpus, "Topics", asked, topics)
    [trend] = run(
        follow_trends, TrendsRequest(counting=Counting("topics"), chosen=("1",)), corpus
    ).series
    assert (trend.text, sum(trend.counts)) == ("1. Mine", len(topics.topics[0].documents))


def test_points_are_counted_as_the_points_tab_counts_them(run, models):
    texts = ["The delivery was late.", "The delivery was late. The soup was cold."] * 3
    corpus = corpus_of(*texts, month=["2024-01"] * 3 + ["2024-02"] * 3)
    sizes = {p.label: len(p.documents) for p in run(find_points, PointsRequest(), corpus).points}
    network = run(find_network, NetworkRequest(counting=Counting("points")), corpus)
    assert {node.text: node.documents for node in network.nodes} == sizes
    assert (network.unit, network.edges[0].jaccard) == ("document", 0.5)
    trends = run(follow_trends, TrendsRequest(counting=Counting("points")), corpus)
    assert [(each.before, each.after) for each in trends.rose] == [(1, 2)]
    assert "rough" in trends.notes[0]


def test_correspondence_gives_greenacres_figures_for_his_table_of_smokers():
    table = [[4, 2, 3, 2], [4, 3, 7, 4], [25, 10, 12, 4], [18, 24, 33, 13], [10, 6, 7, 2]]
    axes = correspondence(np.array(table))
    assert axes.inertia == pytest.approx([0.0748, 0.0100, 0.0004], abs=5e-5)
    assert axes.rows[:, 0] == pytest.approx([-0.066, 0.259, -0.381, 0.233, -0.201], abs=5e-4)
    assert axes.columns[:, 0] == pytest.approx([-0.393, 0.099, 0.196, 0.294], abs=5e-4)


def test_correspondence_equals_reciprocal_averaging_of_a_recount(run):
    result = run(map_correspondence, CorrespondenceRequest("month"))
    held = Counter((w, row[1]) for row, words in zip(ROWS, HELD, strict=True) for w in words)
    table = np.array([[held[r.label, c.label] for c in result.columns] for r in result.rows])
    assert result.counts == tuple(map(tuple, table))
    assert sum(result.inertia) == pytest.approx(chi2_contingency(table).statistic / table.sum())
    profiles, masses = table / table.sum(1)[:, None], table.sum(0) / table.sum()
    values, vectors = np.linalg.eig((table / table.sum(0)).T @ profiles)
    order = np.argsort(-values)[1:]  # the first is the trivial one
    assert result.inertia == pytest.approx(values[order])
    for name, axis in zip("xy", order, strict=False):
        columns = np.array([getattr(each, name) for each in result.columns])
        standard = vectors[:, axis] / math.sqrt(masses @ vectors[:, axis] ** 2)
        standard *= np.sign(standard @ columns)
        assert columns == pytest.approx(standard * math.sqrt(values[axis]))
        assert [getattr(each, name) for each in result.rows] == pytest.approx(profiles @ standard)


def test_trends_have_their_denominators_and_a_gap_for_an_empty_month(run):
    trends = run(
        follow_trends, TrendsRequest(chosen=("Apples", "and the kitten", "zebra"), period="month")
    )
    assert trends.periods == tuple(f"2024-0{month}" for month in range(1, 6))
    within = [[h for r, h in zip(ROWS, HELD, strict=True) if r[1] == p] for p in trends.periods]
    assert trends.totals == tuple(map(len, within))
    apple, phrase, zebra = trends.series
    assert apple.counts == tuple(sum("apple" in held for held in each) for each in within)
    assert apple.shares[1:3] == (apple.counts[1] / trends.totals[1], None)
    assert sum(phrase.counts) == sum("and the kitten" in each.text for each in PLANTED) > 0
    assert not any(zebra.counts)
    assert "zebra" in trends.notes[0]
    assert (trends.before.last, trends.after.first) == ("2024-02", "2024-04")
    assert {change.text for change in trends.rose[:3]} < set(KINDS["pets"])
    assert all(change.share_after < change.share_before for change in trends.fell)


@pytest.mark.parametrize(
    ("period", "labels"),
    [
        ("week", ("2024-12-23", "2024-12-30")),
        ("quarter", ("2024 Q4", "2025 Q1")),
        ("year", ("2024", "2025")),
    ],
)
def test_periods(run, period, labels):
    corpus = corpus_of("Snow.", "Rain.", day=["2024-12-29", "2025-01-01"])
    assert run(follow_trends, TrendsRequest(period=period), corpus).periods == labels


def test_a_mark_leads_to_its_places_neighbours_and_compounds(run, workspace):
    texts = ("人手不足が続く。", "深刻な人手不足だ。", "人手が欲しい。")
    corpus = corpus_of(*texts, language="ja", shop=["a", "a", "b"])
    places = run(find_places, PlacesRequest(Spot(("人手",))), corpus)
    first = places.neighbours[0]
    assert (first.text, first.sentences, first.jaccard, first.after) == ("不足", 2, 2 / 3, 2)
    assert places.compounds == ("人手不足",)
    request = PlacesRequest(Spot(("人手",), "a"), by="shop")
    found = finish(spot_in_context(workspace, corpus, request, "text"))
    assert ([line.before for line in found.lines], found.out_of) == (["", "深刻な"], 2)
    group = run(find_places, replace(request, spot=Spot(group="b")), corpus)
    assert [each.text for each in group.sentences] == [texts[2]]


@pytest.mark.parametrize(
    ("work", "asked", "cause"),
    [
        (count_words, WordsRequest(Scope(("kind=pets",)), by="kind"), r"same “kind” \(pets\)"),
        (map_correspondence, CorrespondenceRequest("kind", Scope(("kind=pets",))), "same “kind”"),
        (map_correspondence, CorrespondenceRequest("shop"), "no field “shop”"),
        (follow_trends, TrendsRequest(by="kind"), "“kind” holds no dates. These do: month"),
        (follow_trends, TrendsRequest(period="day"), "only by: month"),
        (find_network, NetworkRequest(around="zebra"), "“zebra” does not occur"),
        (count_words, WordsRequest(counting=Counting(pos=("name",))), "nothing to count"),
    ],
)
def test_what_cannot_be_drawn_names_its_cause(run, work, asked, cause):
    with pytest.raises(InputError, match=cause):
        run(work, asked)


def test_an_empty_group_and_a_missing_value_are_noted(run):
    corpus = corpus_of("Apple, lemon.", "Apple, pear.", "★★★", "Pear.", shop=["a", "b", "c", None])
    result = run(map_correspondence, CorrespondenceRequest("shop"), corpus)
    assert [(each.label, each.y) for each in result.columns] == [("a", 0), ("b", 0)]
    assert "1 document has no value" in " ".join(result.notes)
    with pytest.raises(InputError, match="need a field with dates"):
        run(follow_trends, TrendsRequest(), corpus)
