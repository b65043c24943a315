"""Each published method beside a slow, plain reading of its source."""

import random
from collections import Counter

import numpy as np
import pytest
from scipy.spatial.distance import cosine, jensenshannon
from scipy.stats import entropy

from tests.builders import corpus_of, text_of
from yoten.analysis.query import plain_query
from yoten.corpus.scope import Scope
from yoten.messages import InputError
from yoten.models import linkage
from yoten.search.run import SearchRequest, search
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.length import Length
from yoten.summaries.material import Material
from yoten.summaries.selection import select
from yoten.summaries.topical import fstm, subtopic, subtopic_model, word_lda
from yoten.summaries.topical.asking import questions_of
from yoten.topics.segments import segment_documents
from yoten.work import finish
from yoten.workspace.samples import samples
from yoten.workspace.sources import read_sources

THEMES = (
    "harbour bridge tram lorry toll river steel",
    "market eel cheese farmer stall apple bread",
    "lighthouse keeper lamp granite storm rock gull",
)


@pytest.fixture(scope="module")
def town():
    """Documents of 12, 8, 5 and 6 sentences. The first and last share a theme."""
    draw = random.Random(0)
    return text_of(
        *(
            " ".join(
                f"The {' '.join(draw.sample(THEMES[theme].split(), draw.randint(3, 6)))}."
                for _ in range(size)
            )
            for theme, size in ((0, 12), (1, 8), (2, 5), (0, 6))
        )
    )


def run(module, analysis, query, count, **changes):
    settings = module.METHOD.presets["published"].changed(changes)
    model = finish(module.fit(analysis, settings, 0))
    ranking = finish(
        module.score(model, Material.of(analysis, plain_query(analysis, query)), settings)
    )
    return model, select(ranking, analysis, Length(value=count), readable=False)


def assert_greedy(selection, size, worth):
    """Each pick scores what `worth` says, and no sentence was worth more."""
    for turn, pick in enumerate(selection.picks):
        before = selection.taken[:turn]
        best = max(worth(each, before) for each in range(size) if each not in before)
        assert pick.score == pytest.approx(best) == worth(pick.sentence, before)


def test_lda_follows_mmr_md(town):
    model, selection = run(word_lda, town, "cheese lamp", 5)
    [chain], words = model.chains, town.words
    counts, theta = words.counts.toarray(), chain.theta()
    assert (chain.topics, chain.alpha, chain.beta, chain.curve[-1][0]) == (5, 0.1, 0.01, 200)
    smoothed = chain.topic_feature_counts.toarray() + 0.01
    query = sum(smoothed[:, w] / smoothed[:, w].sum() for w in words.known(["cheese", "lamp"]))

    def worth(sentence, before):
        match = 1 - jensenshannon(theta[sentence], query, base=2) ** 2
        nearest = max((1 - cosine(counts[sentence], counts[each]) for each in before), default=0)
        return 0.6 * match - 0.4 * nearest

    assert_greedy(selection, len(counts), worth)


def test_an_lda_overview_approaches_the_topics_of_the_text(town):
    model, selection = run(word_lda, town, "", 4)
    topics = model.chains[0].row_topic_counts.toarray()

    def distance(sentences):
        return entropy(topics.sum(axis=0), topics[sentences].sum(axis=0) + 0.1)

    assert_greedy(selection, len(topics), lambda each, b: distance(b) - distance([*b, each]))


def test_fstm_takes_each_main_topic_and_then_fills_by_score(town):
    model, selection = run(fstm, town, "lamp", 8, topics=3, top_words=4, main_share=0.2)
    counts, fitted = town.words.counts.toarray(), model.fitted
    theta = fitted.infer(town.document_words.grouped(np.array([0, 4])).counts).toarray()[0]
    beta = fitted.beta.toarray()
    for row in beta:
        row[np.argsort(-row, kind="stable")[4:]] = 0
    by_topic = counts @ (theta[:, None] * beta).T
    main = [topic for topic in np.argsort(-theta) if theta[topic] > 0.2]
    assert len(main) == 2
    first = [int(by_topic[:, topic].argmax()) for topic in main]
    assert selection.taken[:2] == first
    rest = np.sort(np.delete(by_topic.sum(axis=1), first))[::-1]
    assert [pick.score for pick in selection.picks[2:]] == pytest.approx(rest[:6])


def test_fstm_skips_repeats_and_breaks_ties_by_stop_words():
    bare, wordy = "Bridge tram toll.", "The bridge and the tram have a toll."
    analysis = text_of(f"{bare} {wordy} {wordy} Eel.")
    _, selection = run(fstm, analysis, "", 4, topics=1, main_share=1)
    assert selection.taken == [1, 0, 3]


def test_subtopics_join_like_segments_across_documents(town):
    model, _ = run(subtopic, town, "", 1)
    by_document = np.split(model.sentence_subtopics, town.first_sentences[1:-1])
    assert [set(each.tolist()) for each in by_document] == [{0}, {1}, {2}, {0}]
    assert set(model.top_words(1)) < set(THEMES[1].split())


def test_subtopics_take_turns_from_the_largest_and_drop_the_irrelevant(town):
    model, selection = run(subtopic, town, "lamp tram", 4, expansion=0)
    assert model.sentence_subtopics[selection.taken].tolist() == [0, 2, 0, 2]
    words = town.words
    query = np.bincount(words.known(["lamp", "tram"]), minlength=len(words.names))
    nearness = np.array([1 - cosine(row, query) for row in words.counts.toarray()])
    for label, picks in ((0, selection.taken[::2]), (2, selection.taken[1::2])):
        best = np.sort(nearness[model.sentence_subtopics == label])[::-1]
        assert nearness[picks] == pytest.approx(best[:2])
    _, narrow = run(subtopic, town, "lamp tram", 4, subtopics=1)
    assert set(model.sentence_subtopics[narrow.taken]) == {0}


def test_expansion_adds_the_commonest_word_of_the_same_subtopics(town):
    model, _ = run(subtopic, town, "", 1)
    [asked] = questions_of(Material.of(town, plain_query(town, "eel")))
    planned = subtopic.plan(model, asked, subtopic.METHOD.presets["published"])
    words = town.words
    market = Counter(words.names[word] for word in town.document_words.row(1))
    del market["eel"]
    assert market[planned.expansion["eel"]] == max(market.values())
    assert planned.kept == [1]
    holders = words.counts[:, words.known(["eel", planned.expansion["eel"]])].sum(axis=1) > 0
    assert ((planned.nearness > 0) == holders).all()


def test_too_many_sentences_for_clustering_are_refused(town, monkeypatch):
    monkeypatch.setattr(subtopic_model, "MOST_SENTENCES", 30)
    with pytest.raises(InputError, match="at most 30 different sentences, and there are 31"):
        run(subtopic, town, "", 1)


def test_copies_of_one_answer_are_one_subtopic_and_pass_the_limits(monkeypatch):
    monkeypatch.setattr(subtopic_model, "MOST_SENTENCES", 30)
    monkeypatch.setattr(linkage, "MAX_LINKS", 0)
    model, _ = run(subtopic, text_of(*["No complaints."] * 100, "Cold soup."), "", 1)
    assert sorted(model.sizes) == [1, 100]


@pytest.mark.parametrize("method", ["fstm", "subtopic"])
def test_a_summary_in_words_is_the_start_of_a_longer_one(workspace, method):
    """So nothing short, such as a headline, is added because it happens to fit."""

    def chosen(length):
        request = CompareRequest(methods=(method,), length=length, preset="published")
        return finish(compare(workspace, corpus, request)).summaries[0].sentences

    corpus = finish(read_sources([samples()[2].path])).corpus
    ranked = chosen(Length(value=20))
    words = np.cumsum([len(each.text.split()) for each in ranked])
    for limit in (60, 90, 120):
        assert chosen(Length("words", limit)) == ranked[: np.count_nonzero(words <= limit)]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("朝食が美味しい", "“朝食 → 美味しい” occurs only once"),
        ("駅が遠い", "The text has none of its events"),
        ("朝食", "It has no event"),
    ],
)
def test_event_lda_says_why_it_could_not_use_a_query(workspace, query, cause):
    corpus = corpus_of("部屋が広くて、朝食が美味しい。", "部屋が広い。", language="ja")
    options = {"preset": "published", "fast_events": True}
    request = CompareRequest(query, methods=("event-lda",), **options)
    assert cause in finish(compare(workspace, corpus, request)).summaries[0].notes[0]
    found = finish(search(workspace, corpus, SearchRequest(query, model="event-lda", **options)))
    assert (found.hits, cause in found.notes[0]) == ((), True)


def test_no_article_of_the_sample_is_shattered(workspace):
    corpus = finish(read_sources([samples()[2].path])).corpus
    text, segments = (
        finish(workspace.analyse(corpus)),
        finish(segment_documents(workspace, corpus, Scope())),
    )
    for document, sentences in zip(text.documents, np.diff(text.first_sentences), strict=True):
        assert len(segments[document.id]) <= sentences / 2
