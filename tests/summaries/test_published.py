"""Each published method beside a slow, plain reading of its source."""

import random
from collections import Counter

import numpy as np
import pytest
from scipy.spatial.distance import cosine, jensenshannon
from scipy.stats import entropy

from tests.builders import text_of
from yoten.analysis.query import plain_query
from yoten.messages import InputError
from yoten.summaries.length import Length
from yoten.summaries.selection import select
from yoten.summaries.topical import fstm, subtopic, subtopic_model, word_lda
from yoten.work import finish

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
    ranking = finish(module.score(model, plain_query(analysis, query), settings))
    return model, select(ranking, analysis, Length(value=count), readable=False)


def assert_greedy(selection, size, worth):
    """Each pick scores what `worth` says, and no sentence was worth more."""
    for turn, pick in enumerate(selection.picks):
        before = selection.taken[:turn]
        best = max(worth(each, before) for each in range(size) if each not in before)
        assert pick.score == pytest.approx(best) == worth(pick.sentence, before)


def test_lda_follows_mmr_md(town):
    model, selection = run(word_lda, town, "cheese lamp", 5)
    [chain], words = model.topics.chains, town.words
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
    topics = model.topics.chains[0].row_topic_counts.toarray()

    def distance(sentences):
        return entropy(topics.sum(axis=0), topics[sentences].sum(axis=0) + 0.1)

    assert_greedy(selection, len(topics), lambda each, b: distance(b) - distance([*b, each]))


def test_fstm_takes_each_main_topic_and_then_fills_by_score(town):
    model, selection = run(fstm, town, "lamp", 8, topics=3, top_words=4, main_share=0.2)
    counts, [fitted] = town.words.counts.toarray(), model.fits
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
    planned = subtopic.plan(model, plain_query(town, "eel"), subtopic.METHOD.presets["published"])
    words = town.words
    market = Counter(words.names[word] for word in town.document_words.row(1))
    del market["eel"]
    assert market[planned.expansion["eel"]] == max(market.values())
    assert planned.kept == [1]
    holders = words.counts[:, words.known(["eel", planned.expansion["eel"]])].sum(axis=1) > 0
    assert ((planned.nearness[0] > 0) == holders).all()


def test_too_many_sentences_for_clustering_are_refused(town, monkeypatch):
    monkeypatch.setattr(subtopic_model, "MOST_SENTENCES", 30)
    with pytest.raises(InputError, match="at most 30 sentences, and there are 31"):
        run(subtopic, town, "", 1)
