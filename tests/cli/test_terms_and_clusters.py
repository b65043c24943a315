import json

import pytest

TEXTS = ["An apple orchard.", "A lemon grove.", "The train station.", "The ferry harbour."] * 2


def write_rows(path, texts):
    rows = ({"id": f"r{n}", "text": text, "kind": "ab"[n % 4 // 2]} for n, text in enumerate(texts))
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


@pytest.fixture
def source(tmp_path):
    return write_rows(tmp_path / "rows.jsonl", TEXTS)


def test_terms(yoten, source):
    (term,) = yoten("terms", source, "--top", 1, "--where", "kind=b", "--json").json["terms"]
    assert term == {"text": "train station", "c_value": 2, "count": 2, "documents": 2, "longer": []}
    assert "lemon grove" in yoten("terms", source).out


def test_a_keyword_in_context(yoten, source):
    lines = yoten("terms", source, "--context", "lemons", "--json").json["lines"]
    assert [(x["document"], x["start"], x["end"]) for x in lines] == [("r1", 2, 7), ("r5", 2, 7)]
    assert "A [lemon] grove." in yoten("terms", source, "--context", "lemon").out


def test_clusters_follow_a_link_file_or_a_reference(yoten, source, tmp_path):
    (links := tmp_path / "links.tsv").write_text("apple\tlemon\t1\ntrain\tferry\t1\n")
    command = ("cluster", source, "--clusters", 2, "--label", "kind")
    found = yoten(*command, "--links", links, "--json").json
    assert list(found["assignments"]) == [f"r{n}" for n in range(8)]
    assert (found["agreement"]["f"], found["links"]) == (1, 2)
    assert "1.000" in yoten(*command, "--links", links).out
    assert yoten(*command, "--links", links, "--no-links", "--json").json["links"] == 0
    other = write_rows(tmp_path / "other.jsonl", ["The apple and ferry.", "A lemon train."] * 8)
    numbers = yoten(*command, "--reference", other, "--json").json["assignments"]
    assert numbers["r0"] == numbers["r3"] != numbers["r1"] == numbers["r2"]


def test_a_malformed_link_file_is_named(yoten, source, tmp_path):
    (links := tmp_path / "links.csv").write_text("apple,lemon,1\napple\n")
    outcome = yoten("cluster", source, "--clusters", 2, "--links", links, "--json")
    assert (outcome.status, outcome.out) == (1, "")
    assert "links.csv: Row 2" in outcome.err
