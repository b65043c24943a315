import pytest

from tests.builders import corpus_of, text_of
from yoten.corpus.documents import Corpus, Document
from yoten.corpus.scope import Scope
from yoten.corpus.vocabulary import Vocabulary
from yoten.language.pool import AnalysisPool
from yoten.messages import InputError
from yoten.project.project import Project
from yoten.work import finish
from yoten.workspace.workspace import Workspace

MIXED = Corpus(
    [
        Document("ja1", "部屋が広い。", "ja"),
        Document("ja2", "朝食が美味しい。", "ja"),
        Document("en1", "Breakfast was cold.", "en"),
    ]
)
REVIEWS = corpus_of("部屋が広い。駅が近い。", "客室が広い。駅が近い。", language="ja")


@pytest.fixture
def parsed(monkeypatch):
    """The sentences that reach the parser."""
    seen, events = [], AnalysisPool.events

    def watched(pool, sentences, *arguments):
        seen.extend(sentences)
        return events(pool, sentences, *arguments)

    monkeypatch.setattr(AnalysisPool, "events", watched)
    return seen


def event_names(workspace):
    analysis = finish(workspace.analyse(REVIEWS, fast_events=True))
    return set(finish(analysis.events()).sentences.names)


@pytest.mark.parametrize(
    ("query", "scope", "language", "note"),
    [
        ("", Scope(), "ja", "1 document in English was left out"),
        ("parking", Scope(), "ja", "1 document in English was left out"),
        ("breakfast", Scope(), "en", "2 documents in Japanese were left out"),
        ("朝食", Scope(language="en"), "en", "2 documents in Japanese were left out"),
    ],
)
def test_a_mixed_corpus_is_analysed_in_one_language(workspace, query, scope, language, note):
    analysis = finish(workspace.analyse(MIXED, scope, query))
    assert (analysis.language, analysis.scope_languages) == (language, ("ja", "en"))
    assert note in analysis.notes[0]


@pytest.mark.parametrize(
    ("corpus", "scope", "cause"),
    [
        (Corpus([]), Scope(), "no documents"),
        (MIXED, Scope(documents=("gone",), label="Topic 3"), r"scope \(Topic 3\)"),
        (MIXED, Scope(language="zh"), "is in Chinese"),
    ],
)
def test_an_empty_scope_is_refused(workspace, corpus, scope, cause):
    with pytest.raises(InputError, match=cause):
        finish(workspace.analyse(corpus, scope))


def test_a_sentence_is_parsed_once_through_repeats_edits_and_reopening(tmp_path, parsed):
    with Workspace(Project.create(tmp_path / "a.yoten")) as workspace:
        assert event_names(workspace) == {"部屋 → 広い", "客室 → 広い", "駅 → 近い"}
        workspace.project.set_vocabulary(Vocabulary(synonyms=(("部屋", "客室"),)))
        assert event_names(workspace) == {"部屋 → 広い", "駅 → 近い"}
    with Workspace(Project.open(tmp_path / "a.yoten")) as workspace:
        assert event_names(workspace) == {"部屋 → 広い", "駅 → 近い"}
    assert sorted(parsed) == sorted(["部屋が広い。", "客室が広い。", "駅が近い。"])


def test_offsets_find_their_sentence():
    text = text_of("One here.", "Two here.  Three here.")
    found = [text.sentence_at("d1", offset) for offset in (0, 8, 9, 11, 22)]
    assert found == [1, 1, None, 2, None]
    assert text.quote(2).text == "Three here."


def test_fast_events_share_the_words(workspace):
    corpus = corpus_of("部屋が広かった。", language="ja")
    fast, parsed = (finish(workspace.analyse(corpus, fast_events=on)) for on in (True, False))
    assert (fast.fast_events, parsed.fast_events) == (True, False)
    assert fast.analysis is parsed.analysis


def test_a_scope_and_a_language_are_views_of_one_numbering(workspace):
    whole = finish(workspace.in_scope(MIXED))
    picked = finish(workspace.in_scope(MIXED, Scope(documents=("ja2", "en1"))))
    assert picked.analysis is whole.analysis
    assert sorted(picked.numbers) == [1, 2]
    assert {name: part.numbers.tolist() for name, part in picked.by_language.items()} == {
        "en": [2],
        "ja": [1],
    }
    assert picked.by_language["ja"].words.names == ("朝食", "美味しい")


def test_some_sentences_keep_what_their_documents_showed(workspace):
    corpus = corpus_of("The breakfast was served early. It was cold.", "We came by train.")
    part = finish(workspace.analyse(corpus)).only([1])
    assert (part.sentences, [each.id for each in part.documents]) == (["It was cold."], ["d0"])
    [said] = finish(part.opinions()).statements
    assert (said.sentence, said.subject, said.polarity) == (0, "breakfast", "negative")


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        (
            "en",
            "The sea view room comes with breakfast.",
            "The sea view room comes without breakfast.",
        ),
        ("en", "Rooms are not quiet with the fan on.", "Rooms are not quiet without the fan on."),
        ("ja", "海側の和室の宿泊プランは朝食ありです。", "海側の和室の宿泊プランは朝食なしです。"),
        ("zh", "酒店三楼的标准客房有空调。", "酒店三楼的标准客房无空调。"),
    ],
)
def test_with_and_without_are_no_repeats(language, one, other):
    text = text_of(one, other, one, language=language)
    assert sorted(text.repeats.of(0)) == [0, 2]
