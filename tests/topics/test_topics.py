import dataclasses
import math
import random

import pytest

from tests.builders import corpus_of
from tests.planted import SIZES, THEMES, ids_of, passage, planted
from yoten.corpus.scope import Scope
from yoten.corpus.vocabulary import Vocabulary
from yoten.messages import InputError
from yoten.project.encoding import decode, encode
from yoten.topics import run as topics
from yoten.topics.model import TopicSettings
from yoten.topics.quality import recommend
from yoten.topics.report import TopicReport, Trial
from yoten.topics.run import TopicRequest
from yoten.topics.tables import breakdown_table, features_table, topics_table
from yoten.work import finish

THREE = TopicRequest(settings=TopicSettings(topics=3, iterations=60))


def find(workspace, corpus, **changes):
    return finish(topics.find_topics(workspace, corpus, dataclasses.replace(THREE, **changes)))


@pytest.mark.parametrize("model", ["word-lda", "fstm"])
def test_planted_topics_come_back_largest_first(workspace, model):
    corpus = planted()
    report = find(workspace, corpus, model=model)
    assert [topic.number for topic in report.topics] == [1, 2, 3]
    for topic, (theme, words) in zip(report.topics, THEMES.items(), strict=True):
        assert {feature.text for feature in topic.top(0.0, 8)} == set(words)
        assert topic.share == pytest.approx(SIZES[theme] / len(corpus), abs=0.06)
        assert set(topic.documents) == ids_of(corpus, theme)
        quoted = [*topic.sentences, *(each.quotation for each in topic.typical)]
        assert {each.document for each in quoted} <= ids_of(corpus, theme)
        assert all(corpus.find(q.document).text[q.start : q.end] == q.text for q in quoted)
        assert topic.coherence > 0.3
    assert bool(report.sparsity) == (model == "fstm")
    assert report.convergence[-1][1] >= report.convergence[0][1]
    assert decode(encode(report), TopicReport) == report


def test_relevance_runs_from_frequent_to_distinctive(workspace):
    topic = find(workspace, planted(), model="fstm").topics[0]
    assert topic.top(1.0)[0].text == "report"
    assert topic.top(0.0)[-1].text == "report"


def test_event_topics_keep_a_denial_apart(workspace):
    corpus = corpus_of(
        *["部屋が清潔でした。朝食が美味しかった。"] * 8,
        *["部屋が清潔ではなかった。風呂が狭かった。"] * 5,
        language="ja",
    )
    settings = TopicSettings(topics=2, alpha=0.05, iterations=100)
    report = find(workspace, corpus, model="event-lda", settings=settings, fast_events=True)
    assert [{each.text for each in topic.top(count=2)} for topic in report.topics] == [
        {"部屋 → 清潔", "朝食 → 美味しい"},
        {"部屋 → 清潔（否定）", "風呂 → 狭い"},
    ]


def test_the_map_puts_halves_of_one_theme_together(workspace):
    report = find(workspace, planted(), model="fstm", settings=TopicSettings(topics=4))
    theme_of = {word: theme for theme, words in THEMES.items() for word in words}
    themes = {topic: theme_of[topic.top(0.0)[0].text] for topic in report.topics}
    pairs = [(a, b) for a in themes for b in themes if a.number < b.number]
    first, second = min(pairs, key=lambda pair: math.dist(pair[0].place, pair[1].place))
    assert themes[first] == themes[second]


def test_shares_by_category_month_and_band(workspace):
    by = {each.field: each for each in find(workspace, planted()).breakdowns}
    assert list(by) == ["theme", "date", "price"]  # a code per document makes no groups
    assert [(g.label, g.documents) for g in by["theme"].groups] == list(SIZES.items())
    assert all(group.shares[n] > 0.8 for n, group in enumerate(by["theme"].groups))
    assert [group.label for group in by["date"].groups] == ["2024-02", "2024-03", "2024-10"]
    assert by["price"].groups[0].label == "0 – 12"
    assert sum(group.documents for group in by["price"].groups) == 62


def test_real_topics_return_and_chance_ones_do_not(workspace):
    report = find(workspace, planted(), runs=4)
    assert [topic.returns for topic in report.topics] == [4, 4, 4]
    assert "came back in 4 of 4 runs" in report.describe(report.topics[0])
    draw = random.Random(0)
    words = [f"{a}{b}{c}x" for a in "bdfgklmn" for b in "aeiou" for c in "prtvz"]
    noise = corpus_of(*(" ".join(draw.choices(words, k=20)) for _ in range(100)))
    chance = find(workspace, noise, runs=4, settings=TopicSettings(topics=8, iterations=60))
    assert max(topic.returns for topic in chance.topics) <= 1


def test_stability_is_refused_once_the_topics_have_changed(workspace):
    corpus = planted()
    report = find(workspace, corpus)
    workspace.project.set_vocabulary(Vocabulary(stop_words=("wave",)))
    with pytest.raises(InputError, match="no longer gives these topics"):
        finish(topics.count_returns(workspace, corpus, THREE, report))


@pytest.mark.parametrize("model", ["word-lda", "fstm"])
def test_suggest_finds_the_planted_number(workspace, model):
    report = find(workspace, planted(), model=model, suggest=True, settings=TopicSettings(10, 60))
    assert report.suggestion.topics == len(report.topics) == 3
    assert report.suggestion.reason.startswith("Try 3 topics.")


def test_a_recommendation_weighs_fit_before_coherence():
    trials = [Trial(2, 0.9, 95), Trial(5, 0.4, 52), Trial(10, 0.405, 50), Trial(20, 0.1, 50)]
    assert recommend(trials, without_topics=100).topics == 5
    assert "read them with care" in recommend(trials, without_topics=40).reason


def test_a_name_reaches_every_table_and_the_scope(workspace):
    corpus = planted()
    report = find(workspace, corpus).renamed(2, " Farm\nlife ")
    topic = report.topics[1]
    assert topics_table(report, 1.0).rows[1][:2] == (2, "Farm life")
    assert features_table(report, topic, 1.0).title == "2. Farm life"
    assert breakdown_table(report, report.breakdowns[0]).columns[3] == "2. Farm life"
    scope = topics.scope_of(THREE, topic)
    assert scope.describe() == "Topic 2. Farm life"
    assert {document.id for document in scope.apply(corpus)} == ids_of(corpus, "farm")
    assert report.renamed(2, "").topics[1].name.split(", ")[0] in THEMES["farm"]


def test_a_word_leads_to_its_sentences_in_the_topic_first(workspace):
    corpus = planted()
    topic = find(workspace, corpus).topics[2]
    quoted, total = finish(topics.sentences_with(workspace, corpus, THREE, topic, "report"))
    assert total == 4 * len(corpus)
    assert {each.document for each in quoted[:48]} == ids_of(corpus, "music")


def test_one_long_document_is_modelled_in_passages(workspace):
    draw = random.Random(0)
    report = find(workspace, corpus_of(" ".join(passage(theme, draw, 48) for theme in THEMES)))
    found = {frozenset(feature.text for feature in topic.top(0.0, 8)) for topic in report.topics}
    assert found == set(map(frozenset, THEMES.values()))
    assert any("passages" in note for note in report.notes)


@pytest.mark.parametrize("model", ["word-lda", "fstm"])
@pytest.mark.parametrize("texts", [("Red fox.",) * 3, ("Red fox.", "★★★", "Blue whale.")])
def test_more_topics_than_words_gives_a_note_and_no_nan(workspace, model, texts):
    report = find(workspace, corpus_of(*texts), model=model, settings=TopicSettings(20), runs=1)
    assert sum(topic.share for topic in report.topics) == pytest.approx(1)
    assert all(
        topic.features and topics.scope_of(THREE, topic).documents for topic in report.topics
    )
    assert "some are empty" in " ".join(report.notes)
    assert ("1 document has nothing" in " ".join(report.notes)) == ("★★★" in texts)
    assert decode(encode(report), TopicReport) == report


@pytest.mark.parametrize(
    ("texts", "changes", "message"),
    [
        (["One short sentence."], {}, "too little text"),
        (["★★★", "123"], {}, "no words"),
        (["Red fox.", "Blue whale."], {"suggest": True}, "too little text to compare"),
        (["Red fox."], {"scope": Scope(documents=())}, "No document is in the scope"),
        (["Red fox."], {"model": "lsa"}, "word-lda, event-lda, fstm"),
    ],
)
def test_refusals_name_the_cause(workspace, texts, changes, message):
    with pytest.raises(InputError, match=message):
        find(workspace, corpus_of(*texts), **changes)
