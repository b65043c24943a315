import json

import pytest

import yoten as package
from tests.points.conftest import SURVEY


def lines(path, rows):
    path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return path


@pytest.fixture
def survey(tmp_path):
    return lines(tmp_path / "survey.jsonl", ({"id": k, "text": v} for k, v in SURVEY.items()))


def test_the_json_lists_the_largest_first_and_the_api_agrees(yoten, survey):
    result = yoten("points", survey, "--json").json
    sizes = [len(point["documents"]) for point in result["points"]]
    assert sizes == sorted(sizes, reverse=True) and list(result["assignments"]) == list(SURVEY)
    for said in result["points"][0]["statements"]:
        assert SURVEY[said["document"]][said["start"] : said["end"]] == said["text"]
    with package.read(survey) as collection:
        assert collection.points().assignments == result["assignments"]


def test_people_see_that_a_count_is_rough(yoten, survey):
    outcome = yoten("points", survey, "-q", "slow delivery")
    assert ": about " in outcome.out.splitlines()[0] and "No answer: 2" in outcome.out
    assert "Teach or check it" in outcome.err


def test_teaching_goes_on_from_a_file(yoten, survey, tmp_path):
    asked = ("points", survey, "-q", "slow delivery", "--teach", 4, "--json")
    first = yoten(*asked).json["teach"]
    taught = lines(tmp_path / "t.jsonl", ({"document": d, "belongs": d != first[0]} for d in first))
    second = yoten(*asked, "--taught", taught).json
    assert len(first) == 4 and not set(first) & set(second["teach"])
    assert set(first) & set(second["points"][0]["documents"]) == set(first[1:])


def test_a_checked_sample_gives_each_code_an_interval(yoten, survey, tmp_path):
    codebook = lines(tmp_path / "c.jsonl", [{"name": "late delivery", "examples": []}])
    asked = ("points", survey, "--codebook", codebook, "--sample", 20, "--json")
    sample = yoten(*asked).json["sample"]
    rows = ({"document": d, "points": ["late delivery"] * d.startswith("late")} for d in sample)
    (point,) = yoten(*asked, "--checked", lines(tmp_path / "k.jsonl", rows)).json["points"]
    assert point["id"] == "late delivery" and point["low"] <= 6 <= point["high"] <= 9


def test_no_table_replaces_the_codebook(yoten, survey, tmp_path):
    (codebook := tmp_path / "codes.csv").write_text("name,rule\nlate,late\n", encoding="utf-8")
    outcome = yoten("points", survey, "--codebook", codebook, "--point-table", codebook)
    assert outcome.status == 1 and "one of the sources" in outcome.err
