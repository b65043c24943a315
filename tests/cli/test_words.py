import pytest

import yoten as api

ROWS = """month,shop,text
2024-01,a,The room was clean. The soup was cold.
2024-01,b,The room was not clean.
2024-02,a,The soup was cold.
2024-02,c,The room was not clean. We waited.
2024-03,b,The soup was cold and the room was clean.
"""


@pytest.fixture
def source(tmp_path):
    (tmp_path / "rows.csv").write_text(ROWS, encoding="utf-8")
    return tmp_path / "rows.csv"


def test_the_commands_and_the_collection_agree(yoten, source):
    words = yoten("words", source, "--pos", "noun", "--top", 1, "--json").json["words"]
    assert [(w["text"], w["pos"], w["count"], w["documents"]) for w in words] == [
        ("room", "noun", 4, 4)
    ]
    network = yoten("network", source, "--unit", "document", "--edges", 5, "--json").json
    assert network["edges"][0] == {"a": "cold", "b": "soup", "jaccard": 1, "together": 3}
    assert "not clean" in {node["text"] for node in network["nodes"]}
    plot = yoten("correspondence", source, "--by", "shop", "--json").json
    assert [column["label"] for column in plot["columns"]] == ["a", "b", "c"]
    trends = yoten("trends", source, "--follow", "soup", "--json").json
    assert (trends["totals"], trends["series"][0]["counts"]) == ([2, 2, 1], [1, 1, 1])
    with api.read(source) as rows:
        assert rows.words(pos="noun").words[0].text == "room"
        assert len(rows.network(unit="document", edges=5).nodes) == len(network["nodes"])
        assert list(rows.correspondence("shop").inertia) == plot["inertia"]
        assert rows.trends("soup").series[0].shares == (0.5, 0.5, 1)


@pytest.mark.parametrize("command", ["words", "network", "correspondence --by shop", "trends"])
def test_each_writes_its_picture_and_its_table(yoten, source, tmp_path, command):
    files = [tmp_path / f"out.{suffix}" for suffix in ("png", "svg", "csv")]
    outcome = yoten(*command.split(), source, *(f"--output={file}" for file in files))
    assert "clean" in outcome.out
    assert files[0].read_bytes().startswith(b"\x89PNG")
    assert all("clean" in file.read_text("utf-8") for file in files[1:])


def test_bad_flags_name_their_cause_and_the_source_is_safe(yoten, source, tmp_path):
    assert "noun, name, verb" in yoten("words", source, "--pos", "nown").err
    assert ".png, .svg" in yoten("network", source, "--output", tmp_path / "a.gif").err
    assert "one of the sources" in yoten("words", source, "--output", source).err
    assert source.read_text("utf-8") == ROWS
