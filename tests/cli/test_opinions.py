import json

import pytest

REVIEWS = {
    "a": "😊 The breakfast had little variety and few choices. The room was lovely.",
    "b": "Breakfast was delicious, but it was crowded.",
    "c": "We came by train.",
}


@pytest.fixture
def reviews(tmp_path):
    path = tmp_path / "reviews.jsonl"
    rows = ({"id": key, "text": text, "trip": key} for key, text in REVIEWS.items())
    path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return path


def test_a_question_gives_its_statements_and_counted_themes(yoten, reviews):
    result = yoten("opinions", reviews, "--query", "complaints about breakfast", "--json").json
    last = result["statements"][-1]
    assert REVIEWS["b"][last["start"] : last["end"]] == "but it was crowded"
    assert {(s["subject"], s["polarity"]) for s in result["statements"]} == {
        ("breakfast", "negative")
    }
    themes = {theme["label"]: theme["documents"] for theme in result["themes"]}
    assert themes.pop("breakfast: it was crowded (complaint)") == ["b"]
    assert {document for documents in themes.values() for document in documents} == {"a"}


def test_with_no_question_every_sentence_has_a_statement(yoten, reviews):
    statements = yoten("opinions", reviews, "--json").json["statements"]
    assert [(each["document"], each["polarity"]) for each in statements[-3:]] == [
        ("b", "positive"),
        ("b", "negative"),
        ("c", "neutral"),
    ]


def test_people_get_counts_with_their_denominator_and_quotations(yoten, reviews):
    out = yoten("opinions", reviews, "-q", "breakfast").out
    assert "Of the 2 documents that mention it, 1 praise it and 2 complain." in out
    assert f"- it was crowded: about 1\n    {REVIEWS['b']}" in out


def test_codes_are_written_as_a_table_of_documents(yoten, reviews, tmp_path):
    table = tmp_path / "codes.csv"
    codes = ("--code", "meals=breakfast OR dinner", "--code", "train")
    assert yoten("opinions", reviews, *codes, "--code-table", table).status == 0
    assert table.read_text("utf-8-sig").split() == [
        "Document,meals,train",
        "a,1,0",
        "b,1,0",
        "c,0,1",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--code", "x=(a"), "no partner"),
        (("--group-by", "age"), "no field “age”"),
        (("--group-by", "trip", "--group", "trip=a"), "not by both"),
        (("--code-table", "codes.csv"), "no codes"),
    ],
)
def test_bad_options_name_their_cause(yoten, reviews, arguments, cause):
    outcome = yoten("opinions", reviews, *arguments)
    assert (outcome.status, outcome.out) == (1, "")
    assert cause in outcome.err
