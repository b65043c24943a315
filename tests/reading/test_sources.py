import json
import os

import pytest

from tests.reading import files
from tests.reading.files import pdf, pdf_text, read, reasons, refusal, texts, written
from yoten.cli import main
from yoten.messages import InputError
from yoten.work import finish
from yoten.workspace.sources import read_sources


def lines(*items):
    return "".join(json.dumps(item) + "\n" for item in items)


def test_json_lines_keep_text_ids_and_values_as_given(tmp_path):
    text = " a\r\nb\u2028c\0 \ud83d "
    metadata = {"zip": "0012", "tags": ["a", "b"], "n": 2.5, "none": None}
    content = lines({"id": " 7", "title": "T", "text": text, **metadata}, {"text": "x", "n": 1e999})
    first, second = read(written(tmp_path, "a.jsonl", content)).corpus
    assert (first.id, first.title, first.metadata) == (" 7", "T", metadata)
    assert first.text == text.replace("\ud83d", "\ufffd")
    assert (second.id, second.metadata) == ("a.jsonl:2", {"n": None})


def test_bad_json_lines_are_listed_and_the_rest_read(tmp_path):
    content = '{"text": "Good."}\n{"text": 5}\n[1]\n\n{"id": 1}\n{"Text": "Fine."}\n{"text": "Cu'
    reading = read(written(tmp_path, "a.jsonl", content))
    assert texts(reading) == ["Good.", "Fine."]
    causes = {2: "not text", 3: "not a JSON object", 5: "no text", 7: "not valid JSON"}
    assert len(reading.skipped) == len(causes)
    assert all(cause in reasons(reading)[f"a.jsonl, row {row}"] for row, cause in causes.items())


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
@pytest.mark.parametrize(
    "content",
    [
        json.dumps([{"text": "One."}, {"text": "Two."}]),
        json.dumps(["One.", "Two."]),
        json.dumps({"reviews": [{"text": "One."}, {"text": "Two."}]}, indent=1),
        json.dumps({"n": 2, "data": {"items": [{"body": "One."}, {"body": "Two."}]}}, indent=1),
        json.dumps({"a": {"text": "One."}, "b": {"text": "Two."}}, indent=1),
        lines({"text": "One."}, {"text": "Two."}),
        "\n".join(json.dumps({"text": text}, indent=2) for text in ("One.", "Two.")),
    ],
)
def test_json_in_its_usual_shapes(tmp_path, name, content):
    assert texts(read(written(tmp_path, name, content))) == ["One.", "Two."]


@pytest.mark.parametrize(
    "frame",
    [
        {"text": {"0": "One.", "1": "Two."}, "n": {"0": 5, "1": 1}},
        {"text": ["One.", "Two."], "n": [5, 1]},
        {"columns": ["text", "n"], "index": [0, 1], "data": [["One.", 5], ["Two.", 1]]},
    ],
)
def test_a_data_frame_saved_as_json_keeps_its_rows_together(tmp_path, frame):
    corpus = read(written(tmp_path, "a.json", json.dumps(frame))).corpus
    assert [(d.text, d.metadata) for d in corpus] == [("One.", {"n": 5}), ("Two.", {"n": 1})]


def test_json_without_a_text_key_names_its_keys(tmp_path):
    path = written(tmp_path, "a.jsonl", lines({"who": "Al", "said": "Good."}))
    assert "--text-column) of: who, said" in refusal(path)
    assert texts(read(path, text_column="said")) == ["Good."]


def test_an_id_that_one_file_gives_twice_is_an_error(tmp_path):
    written(tmp_path, "a.jsonl", lines({"id": "x", "text": "A."}, {"id": "x", "text": "B."}))
    with pytest.raises(InputError, match=r"“x”: a\.jsonl, row 1 and a\.jsonl, row 2.*--id-col"):
        finish(read_sources([tmp_path]))


def test_folders_are_read_in_natural_order_without_clutter(tmp_path):
    for name in ("10.txt", "2.TXT", "山田 花子/1.txt", ".DS_Store", "~$lock.docx", ".git/a.txt"):
        written(tmp_path, name, f"The room {name} was quiet.")
    reading = finish(read_sources([tmp_path, tmp_path / "2.TXT"]))
    assert [d.id for d in reading.corpus] == ["2.TXT", "10.txt", "山田 花子/1.txt"]
    assert not reading.skipped


def test_files_of_one_name_are_told_apart_by_folder(tmp_path):
    paths = [written(tmp_path, f"{month}/a.txt", f"Quiet in {month}.") for month in ("may", "june")]
    assert [d.id for d in finish(read_sources(paths)).corpus] == ["may/a.txt", "june/a.txt"]


def test_each_bad_file_is_named_with_its_cause_and_the_batch_goes_on(tmp_path):
    page = pdf_text((50, 600, "Some text."))
    key = f"<{'ab' * 32}>"
    lock = f"/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O {key} /U {key} >>"
    pdf(tmp_path / "scan.pdf", files.SCAN)
    pdf(tmp_path / "locked.pdf", page, trailer=lock)
    for name in ("locked.docx", "locked.xlsx"):
        written(tmp_path, name, files.compound_file("EncryptedPackage", b"secret"))
    cut = [
        pdf(tmp_path / "cut.pdf", page, page),
        files.docx(tmp_path / "cut.docx", "<p><t>Text.</t></p>"),
        files.xlsx(tmp_path / "cut.xlsx", S=[["text"], ["Text."]]),
        files.xls(tmp_path / "cut.xls", [["text"], ["Text."]]),
        written(tmp_path, "cut.json", json.dumps([{"text": "Text."}] * 3, indent=1)),
    ]
    for path in cut:
        path.write_bytes(path.read_bytes()[: min(path.stat().st_size * 2 // 3, 1200)])
    written(tmp_path, "empty.txt", "")
    written(tmp_path, "photo.png", b"\x89PNG")
    written(tmp_path, "z.txt", "The room was quiet.")
    reading = finish(read_sources([tmp_path]))
    assert texts(reading) == ["The room was quiet."]
    causes = {"scan": "only a picture", "locked": "password", "cut": "truncated"}
    causes |= {"empty": "empty", "photo": "damaged"}
    assert len(reading.skipped) == 11
    for source, reason in reasons(reading).items():
        assert causes[source.partition(".")[0]] in reason, source


def test_no_document_at_all_is_refused_with_the_causes(tmp_path):
    with pytest.raises(InputError, match=r"scan\.pdf: The file is only a picture"):
        finish(read_sources([pdf(tmp_path / "scan.pdf", files.SCAN)]))
    with pytest.raises(InputError, match=r"no file or folder called .*gone"):
        finish(read_sources([tmp_path / "gone"]))


def test_the_documents_command(tmp_path, capsys):
    content = "text,rating,day\n朝食は最高。駅から遠い,2,03/04/2024\n,3,\n良い宿でした。,5,\n"
    path = written(tmp_path, "t.csv", content)
    with pytest.raises(SystemExit) as ended:
        main(["documents", str(path), "--json", "--where", "rating<=2", "--date-order", "dmy"])
    assert not ended.value.code
    printed = json.loads(capsys.readouterr().out)
    [document] = printed["documents"]
    assert (document["language"], document["sentences"]) == ("ja", [[0, 6], [6, 11]])
    assert document["metadata"] == {"rating": 2, "day": "2024-04-03"}
    assert printed["skipped"] == [{"source": "t.csv, row 3", "reason": "There is no text."}]


def test_a_name_that_begins_with_a_tilde_is_only_a_name(tmp_path, monkeypatch):
    written(tmp_path, "~$notes.txt", "The room was quiet.")
    monkeypatch.chdir(tmp_path)
    assert texts(finish(read_sources(["~$notes.txt"]))) == ["The room was quiet."]
    with pytest.raises(InputError, match="no file or folder"):
        finish(read_sources(["~$absent.txt"]))


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_a_link_that_leads_nowhere_costs_its_folder_nothing(tmp_path):
    written(tmp_path, "a.txt", "The room was quiet.")
    (tmp_path / "loop.txt").symlink_to(tmp_path / "loop.txt")
    reading = finish(read_sources([tmp_path]))
    assert (texts(reading), list(reasons(reading))) == (["The room was quiet."], ["loop.txt"])
