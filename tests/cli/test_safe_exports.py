"""No export destroys what Yoten reads, or gives away more than was shown."""

import json
import shutil
import sys
from pathlib import Path

import docx
import pytest

import yoten as api
from tests.export.contents import found_in
from yoten.export.report_files import FORMATS
from yoten.export.tables import Table, write_table

QUICK = ("--method", "lead", "--sentences", 1)
CODE = ("--code", "room=room", "--code-table")
ROWS = [
    ("From zebulon@example.org", "The room was dirty. Ring Quixote on 555-0142.", "Xanadu"),
    ("Another subject", "The soup was cold, said Yorick.", "Xanadu"),
]
UNQUOTED = ("zebulon", "Quixote", "Xanadu", "Yorick")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The working folder, which has `data/` with like rows as CSV and XLSX."""
    home = tmp_path / "hanako-yamada"
    (home / "data").mkdir(parents=True)
    monkeypatch.chdir(home)
    for suffix in ("csv", "xlsx"):
        rows = [(subject, f"{text} Filed as {suffix}.", city) for subject, text, city in ROWS]
        write_table(Table("t", ("subject", "text", "city"), rows), home / f"data/rows.{suffix}")
    return home


def refusal(yoten, *arguments):
    before = {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}
    outcome = yoten(*arguments)
    assert {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()} == before
    assert (outcome.status, outcome.out) == (1, "")
    return outcome.err


@pytest.mark.parametrize("source", ["data/rows.xlsx", "data"])
@pytest.mark.parametrize("command", [("compare", "--output"), ("opinions", *CODE)])
def test_a_source_is_not_replaced_however_it_is_spelt(yoten, folder, source, command):
    Path("hard.xlsx").hardlink_to("data/rows.xlsx")
    names = ["data/rows.xlsx", folder / "data/rows.xlsx", "none/../data/rows.xlsx", "hard.xlsx"]
    if sys.platform != "win32":
        Path("soft.xlsx").symlink_to("data/rows.xlsx")
        Path("alias").symlink_to("data")
        names += ["soft.xlsx", "alias/rows.xlsx"]
    for name in names:
        assert "one of the sources" in refusal(yoten, command[0], source, *command[1:], name)


def test_nor_is_a_file_of_the_folder_that_could_not_be_read(yoten):
    Path("data/broken.docx").write_bytes(b"PK\x03\x04")
    assert "one of the sources" in refusal(yoten, "compare", "data", "--output", "data/broken.docx")


def test_nor_a_file_that_any_corpus_of_the_project_imported(yoten):
    yoten("import", "p.yoten", "data/rows.xlsx", "--corpus", "A")
    yoten("import", "p.yoten", "data/rows.csv", "--corpus", "B")
    asked = ("p.yoten", "--corpus", "B")
    assert "was imported" in refusal(yoten, "compare", *asked, "--output", "data/rows.xlsx")
    assert "was imported" in refusal(yoten, "opinions", *asked, *CODE, "data/rows.csv")


def test_nor_any_project_under_any_name(yoten):
    yoten("import", "p.yoten", "data/rows.csv")
    shutil.copy("p.yoten", "backup.xlsx")
    Path("open.xlsx").hardlink_to("p.yoten")
    Path("tasks.jsonl").write_text(json.dumps({"documents": ["The river is up."]}))
    for name in ("backup.xlsx", "open.xlsx"):
        assert "Yoten project" in refusal(yoten, "compare", "p.yoten", "--output", name)
    for name in ("p.yoten", "p.yoten-journal", "NEW.YOTEN"):
        assert "Yoten project" in refusal(yoten, "evaluate", "tasks.jsonl", "--summaries", name)


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_report_in_the_source_folder_is_skipped_and_can_be_made_again(yoten, suffix):
    report = Path(f"data/out.{suffix}")
    for _ in range(2):
        assert yoten("compare", "data", *QUICK, "--output", report).status == 0
    report = report.rename(report.with_stem("renamed"))
    if suffix == "docx":
        docx.Document(report).save(report)
    listed = yoten("documents", "data", "--json").json
    assert len(listed["documents"]) == 4
    for skipped in (
        listed["skipped"],
        yoten("import", "p.yoten", "data", "--json").json["skipped"],
    ):
        assert any(s["source"] == report.name and "Yoten made" in s["reason"] for s in skipped)
    with api.read("data") as read:
        assert [each.source for each in read.skipped] == [report.name]


def test_a_report_that_is_named_is_a_source_like_any_other(yoten):
    yoten("compare", "data", *QUICK, "--output", "data/out.html")
    listed = yoten("documents", "data", "data/out.html", "--json").json
    assert (len(listed["documents"]), listed["skipped"]) == (5, [])
    assert "sources" in refusal(yoten, "compare", "data/out.html", "--output", "data/out.html")


@pytest.mark.parametrize("in_project", [False, True])
def test_no_export_holds_unquoted_text_or_the_users_folders(yoten, folder, in_project):
    source, private = folder / "data/rows.csv", (*UNQUOTED, folder.name, folder.parent.name)
    if in_project:
        yoten("import", folder / "p.yoten", source)
        source = folder / "p.yoten"
    for name in (f"out.{suffix}" for suffix in FORMATS):
        yoten("compare", source, *QUICK, "--output", folder / name)
        assert found_in(folder / name, "room was dirty", *private) == ["room was dirty"]
    for name in ("codes.csv", "codes.xlsx"):
        yoten("opinions", source, *CODE, folder / name)
        assert found_in(folder / name, "rows.csv", *private) == ["rows.csv"]


def test_nor_do_the_summaries_of_an_evaluation(yoten, folder):
    tasks, output = folder / "tasks.jsonl", folder / "out.jsonl"
    tasks.write_text(json.dumps({"documents": [ROWS[0][1]]}))
    yoten("evaluate", tasks, "--method", "lead", "--summaries", output)
    assert found_in(output, "lead", *UNQUOTED, folder.name) == ["lead"]


def test_the_home_folder_is_not_used_to_tell_two_files_apart(yoten, folder, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder))
    Path("rows.csv").write_text("text\nThe lift was slow.\nThe bar was loud.\n")
    documents = yoten("documents", "rows.csv", "data/rows.csv", "--json").json["documents"]
    assert [each["source"] for each in documents[::2]] == [
        "rows.csv, row 2",
        "data/rows.csv, row 2",
    ]


def test_source_text_goes_into_html_when_asked_for(yoten):
    asked = ("compare", "data/rows.csv", *QUICK, "--source-text")
    yoten(*asked, "--output", "out.html")
    assert found_in(Path("out.html"), *UNQUOTED) == ["zebulon", "Quixote"]
    assert ".html" in refusal(yoten, *asked, "--output", "out.docx")
    assert ".html" in refusal(yoten, *asked)
