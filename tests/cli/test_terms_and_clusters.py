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
    assert term.pop("text") in ("train station", "ferry harbour")
    assert term == {"c_value": 2, "count": 2, "documents": 2, "longer": []}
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
    links.write_text("apple\tferry\t1\nlemon\ttrain\t1\n")  # against their meaning
    for options in (("--reference", other, "--set", "meaning=0"), ("--links", links)):
        numbers = yoten(*command, *options, "--json").json["assignments"]
        assert numbers["r0"] == numbers["r3"] != numbers["r1"] == numbers["r2"]


def test_a_malformed_link_file_is_named(yoten, source, tmp_path):
    (links := tmp_path / "links.csv").write_text("apple,lemon,1\napple\n")
    outcome = yoten("cluster", source, "--clusters", 2, "--links", links, "--json")
    assert (outcome.status, outcome.out) == (1, "")
    assert "links.csv: Row 2" in outcome.err


def test_unfiltered_terms_give_the_sources_worked_example(yoten, tmp_path):
    sentences = [
        *["Staff Reporter of The Wall Street Journal."] * 19,
        "A copy of The Wall Street Journal.",
        *(f"{verb} The Wall Street Journal." for verb in ("Read", "Buy")),
        *(f"{word} Wall Street Journal." for word in ("One", "Any", "No", "My")),
        "The Wall Street crash.",
        *(f"Wall Street analysts {verb}." for verb in ("agree", "differ", "worry")),
        *(
            f"Wall Street {w}."
            for w in ["rose", "fell", "slept", "woke", "shut", "opened", "won", "lost"]
        ),
    ]
    (path := tmp_path / "news.txt").write_text("\n\n".join(sentences))
    terms = yoten("terms", path, "--unfiltered", "--least", 3, "--json").json["terms"]
    assert {
        term["text"]: round(term["c_value"], 2) for term in terms if "Wall Street" in term["text"]
    } == {
        "Staff Reporter of The Wall Street Journal": 114,
        "Wall Street Journal": 37.33,
        "The Wall Street Journal": 36,
        "Wall Street": 33,
        "The Wall Street": 31.33,
        "Wall Street analysts": 6,
        "of The Wall Street Journal": 4,
    }


def test_a_reference_is_read_with_the_reading_flags(yoten, tmp_path):
    def table(name, texts):
        rows = "".join(
            f"{text},A far longer remark that links nothing {n}\n" for n, text in enumerate(texts)
        )
        (tmp_path / name).write_text(f"a,b\n{rows}")
        return tmp_path / name

    other = table("other.csv", ["The apple and ferry.", "A lemon train."] * 8)
    flags = ("--clusters", 2, "--reference", other, "--text-column", "a", "--json")
    assert yoten("cluster", table("own.csv", TEXTS), *flags).json["links"] == 2


def test_search_results_are_clustered(yoten, tmp_path):
    texts = ["The jaguar hunts deer."] * 2 + ["The jaguar has an engine."] * 2 + ["Rain fell."]
    command = (
        "search",
        write_rows(tmp_path / "rows.jsonl", texts),
        "-q",
        "jaguar",
        "--clusters",
        2,
    )
    numbers = yoten(*command, "--json").json["clustering"]["assignments"]
    assert numbers.keys() == {"r0", "r1", "r2", "r3"}
    assert numbers["r0"] == numbers["r1"] != numbers["r2"] == numbers["r3"]
    assert "Cluster 2: 2 of 4" in yoten(*command).out
