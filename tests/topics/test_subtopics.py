import random

import pytest

from tests.builders import corpus_of
from tests.planted import THEMES, passage, two_part_documents
from yoten.messages import InputError
from yoten.topics.subtopics.run import (
    SubtopicRequest,
    find_subtopics,
    scope_of_subtopics,
    subtopics_in,
)
from yoten.work import finish


def find(workspace, corpus, *request, **options):
    return finish(find_subtopics(workspace, corpus, SubtopicRequest(*request, **options)))


def themes_in(text):
    return {theme for theme, words in THEMES.items() if any(word in text for word in words)}


def test_segments_cover_the_text_and_join_across_documents(workspace):
    corpus = two_part_documents()
    report = find(workspace, corpus)
    assert len(report.subtopics) == 3
    for subtopic in report.subtopics:
        assert len(themes_in(" ".join(each.text for each in subtopic.segments))) == 1
        assert len(subtopic.documents) == 2
    segments = sorted((s for each in report.subtopics for s in each.segments), key=lambda s: s.span)
    assert " ".join(each.text for each in segments) == " ".join(each.text for each in corpus)


def test_a_query_is_expanded_and_keeps_its_subtopic(workspace):
    corpus = two_part_documents()
    report = find(
        workspace, corpus, "goat zeppelin", preset="published", settings={"rare_words": True}
    )
    assert report.asked == ("goat",)
    assert report.expansion["goat"] in THEMES["farm"]
    assert [themes_in(each.name) for each in report.kept] == [{"farm"}]
    assert [
        each.id for each in scope_of_subtopics(SubtopicRequest(), report.kept).apply(corpus)
    ] == [
        "d0",
        "d1",
    ]


def test_a_sample_quotes_only_what_the_model_read(workspace):
    draw = random.Random(0)
    corpus = corpus_of(*(passage(theme, draw, 120) for theme in list(THEMES) * 6))
    report = find(workspace, corpus)
    quoted = sum(segment.text.count(".") for each in report.subtopics for segment in each.segments)
    assert quoted == sum(each.sentences for each in report.subtopics) == 2000
    assert "2,000 of the 2,160" in report.notes[0]


def test_the_reader_gets_the_subtopics_of_its_own_language(workspace):
    corpus = two_part_documents()
    (japanese,) = corpus_of("", "", "", "朝食が美味しい。", language="ja").documents[3:]
    mixed = type(corpus)([*corpus, japanese])
    report = finish(subtopics_in(workspace, mixed, SubtopicRequest(), japanese))
    assert [each.documents for each in report.subtopics] == [("d3",)]


def test_a_tuned_query_divides_only_its_evidence(workspace):
    report = find(workspace, two_part_documents(), "goat")
    assert themes_in(report.kept[0].words[0]) == {"farm"}
    assert sum(each.sentences for each in report.subtopics) <= 24


@pytest.mark.parametrize(("preset", "note"), [("tuned", "stood in"), ("published", "an overview")])
def test_tiny_text_and_unknown_words_get_notes(models, workspace, preset, note):
    report = find(workspace, corpus_of("A red fox."), "zeppelin", preset=preset)
    assert note in report.notes[0]
    assert "too short to divide" in report.notes[1]
    with pytest.raises(InputError, match="no words"):
        find(workspace, corpus_of("★★★"), preset=preset)


def test_an_opinion_question_is_asked_by_its_subject_unless_as_published(workspace):
    corpus = corpus_of(*["朝食が冷たくて不満でした。", "部屋が狭くて不満です。"] * 3, language="ja")
    requests = (SubtopicRequest("朝食の不満", preset=preset) for preset in ("tuned", "published"))
    asked = [finish(find_subtopics(workspace, corpus, request)).asked for request in requests]
    assert asked == [("朝食",), ("朝食", "不満")]
