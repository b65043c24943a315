import json
import subprocess
import sys

import pytest

from yoten.workspace.samples import samples

JAPANESE, CHINESE, ENGLISH = samples()
QUICK = ("--method", "word-lda", "--method", "blend")


@pytest.fixture
def no_parsers(monkeypatch, tmp_path):
    monkeypatch.setenv("YOTEN_PARSERS", str(tmp_path / "none"))


@pytest.mark.parametrize("sample", samples(), ids=lambda sample: sample.language)
def test_every_sentence_is_the_text_at_its_offsets(yoten, sample, no_parsers):
    documents = yoten("documents", sample.path, "--json").json["documents"]
    texts = {document["id"]: document["text"] for document in documents}
    asked = ("--query", sample.questions[0], "--sentences", 3, "--fast-events", "--json")
    summaries = yoten("compare", sample.path, *asked).json["summaries"]
    assert [s["method"] for s in summaries] == [
        "event-lda",
        "word-lda",
        "fstm",
        "subtopic",
        "blend",
    ]
    for summary in summaries[sample.language != "ja" :]:
        assert 1 <= len(summary["sentences"]) <= 3
        for each in summary["sentences"]:
            assert texts[each["document"]][each["start"] : each["end"]] == each["text"]
    assert all(len(summary["convergence"]) > 1 for summary in summaries[1:3])


def test_without_its_parser_one_column_says_so_and_the_others_work(yoten, no_parsers):
    asked = ("--method", "event-lda", "--method", "fstm", "--json")
    events, fstm = yoten("compare", ENGLISH.path, *asked).json["summaries"]
    assert not events["sentences"]
    assert "yoten parsers install" in events["notes"][0]
    assert len(fstm["sentences"]) == 5


def test_the_same_seed_gives_the_same_output(yoten):
    def curve_and_sentences(seed):
        return yoten("compare", ENGLISH.path, *QUICK, "--seed", seed, "--json").json

    assert curve_and_sentences(7) == curve_and_sentences(7) != curve_and_sentences(8)


def test_a_length_in_characters_leaves_out_white_space(yoten):
    for summary in yoten("compare", ENGLISH.path, *QUICK, "--characters", 300, "--json").json[
        "summaries"
    ]:
        assert 200 < sum(len("".join(s["text"].split())) for s in summary["sentences"]) <= 300


def test_a_filter_limits_the_sources(yoten):
    asked = (JAPANESE.path, "--where", "rating<=1", "--method", "lead", "--sentences", 9, "--json")
    sentences = yoten("compare", *asked).json["summaries"][0]["sentences"]
    assert {sentence["document"] for sentence in sentences} == {"R06", "R23", "R33"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--method", "magic"), "magic"),
        (("--set", "word-lda.topics=-3"), "topics must be a whole number"),
        (("--set", "word-lda.colour=red"), "no setting “colour”"),
        (("--set", "topics"), "word-lda.topics=20"),
        (("--sentences", "0"), "length"),
        (("--sentences", "3", "--words", "50"), "only one of"),
        (("--seed", "-1"), "seed"),
        (("--where", "stars<2"), "stars"),
        (("--corpus", "News"), "project"),
        (("missing.txt",), "missing.txt"),
    ],
)
def test_bad_input_is_refused_with_its_cause(yoten, arguments, cause):
    outcome = yoten("compare", JAPANESE.path, "--json", *arguments)
    assert (outcome.status, outcome.out) == (1, "")
    assert cause in outcome.err


def test_text_cannot_steer_the_terminal(yoten, tmp_path):
    path = tmp_path / "a.jsonl"
    path.write_text(json.dumps({"text": "The [red]room[/red] was \x1b[2J very clean."}))
    out = yoten("compare", path, "--method", "lead").out
    assert "[red]room[/red]" in out
    assert "\x1b" not in out


def test_segments_follow_the_change_of_subject(yoten, tmp_path):
    first = "\n".join(["river flood water bank", "flood water rain river"] * 4)
    second = "\n".join(["oven bread flour baker", "baker dough bread oven"] * 4)
    (tmp_path / "a.txt").write_text(f"{first}\n{second}")
    found = yoten("segment", tmp_path / "a.txt", "--line-per-sentence", "--json").json
    segments = [[0, len(first)], [len(first) + 1, len(first) + 1 + len(second)]]
    assert found == {"documents": [{"id": "a.txt", "segments": segments}]}


def test_help_loads_no_heavy_library():
    program = (
        "import sys, yoten.cli.app; yoten.cli.app.build_app();"
        "print(sorted({'numpy', 'numba', 'spacy', 'PySide6'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_a_method_keeps_its_name_and_settings_however_it_is_spelled(yoten):
    def summaries(*arguments):
        return yoten("compare", ENGLISH.path, *arguments, "--json").json["summaries"]

    plain = summaries("--method", "word-lda", "--set", "word-lda.iterations=3")
    assert plain[0]["convergence"][-1][0] == 3
    twice = ("--method", "Word_LDA", "--method", "WORD-LDA")
    assert summaries(*twice, "--set", "word-lda.iterations=3") == plain
    assert summaries("--method", "word-lda", "--set", "word_lda.iterations=3") == plain


def test_a_query_in_another_encoding_is_refused(yoten):
    query = "朝食".encode("cp932").decode(errors="surrogateescape")
    outcome = yoten("compare", JAPANESE.path, "--query", query)
    assert (outcome.status, outcome.out) == (2, "")
    assert "encoding" in outcome.err


@pytest.fixture
def mixed(tmp_path):
    (tmp_path / "a.txt").write_text("The room was clean.")
    (tmp_path / "b.txt").write_text("部屋は広くて清潔でした。" * 9, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize("command", ["documents", "segment"])
def test_a_listing_keeps_to_the_language_asked_for(yoten, mixed, command):
    found = yoten(command, mixed, "--only-language", "ja", "--json").json
    assert [document["id"] for document in found["documents"]] == ["b.txt"]
    assert "Chinese" in yoten(command, mixed, "--only-language", "zh").err


def test_of_equally_many_documents_the_longer_are_the_largest_language(yoten, mixed):
    assert yoten("compare", mixed, "--method", "lead", "--json").json["language"] == "ja"
