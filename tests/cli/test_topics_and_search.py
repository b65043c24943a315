import json

import pytest

from tests.planted import THEMES, planted


@pytest.fixture
def source(tmp_path):
    rows = ({"id": each.id, "text": each.text, **each.metadata} for each in planted())
    path = tmp_path / "planted.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return path


@pytest.mark.parametrize("model", ["word-lda", "fstm"])
def test_topics_as_json(yoten, source, model):
    value = yoten("topics", source, "--model", model, "--topics", 3, "--by", "Theme", "--json").json
    assert [topic["id"] for topic in value["topics"]] == [1, 2, 3]
    assert sum(topic["share"] for topic in value["topics"]) == pytest.approx(1)
    words, weights = zip(*value["topics"][0]["features"], strict=True)
    assert set(words) >= set(THEMES["sea"])
    assert list(weights) == sorted(weights, reverse=True)
    assert [group["label"] for group in value["groups"]] == list(THEMES)
    assert len(value["convergence"]) > 1
    assert ("sparsity" in value) == (model == "fstm")


def test_topics_for_people(yoten, source):
    out = yoten("topics", source, "--suggest", "--stability", "--set", "iterations=60").out
    assert "Try 3 topics." in out
    assert out.count("came back in 10 of 10 runs") == 3


def test_search_ranks_and_judges(yoten, source, models):
    asked = ("search", source, "-q", "violin", "--topics", 3, "--relevant", "theme=music")
    value = yoten(*asked, "--model", "word-lda", "--set", "word-lda.measure=js", "--json").json
    scores = [result["score"] for result in value["results"]]
    assert scores == sorted(scores, reverse=True)
    assert {each["document"] for each in value["results"][:12]} == {f"d{n}" for n in range(50, 62)}
    assert value["average_precision"] == 1
    assert "average precision: 1.000" in yoten(*asked).out
    like = yoten("search", source, "--like", "d0", "--where", "price<3", "--json").json
    assert {result["document"] for result in like["results"]} == {"d1", "d2"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["topics", "--topics", "0"], "from 2 to 300"),
        (["topics", "--topics", "3", "--suggest"], "not both"),
        (["topics", "--by", "code"], "does not divide"),
        (["topics", "--relevance", "nan"], "from 0 to 1"),
        (["topics", "--set", "fstm.steps=2"], "the model is word-lda"),
        (["topics", "--where", "price>99"], "No document is in the scope"),
        (["search"], "Give some words"),
        (["search", "-q", "goat", "--model", "lsa"], "blend, word-lda, event-lda, fstm"),
    ],
)
def test_bad_input_is_named(yoten, source, arguments, message):
    outcome = yoten(*arguments, source)
    assert (outcome.status, outcome.out) == (1, "")
    assert message in outcome.err
