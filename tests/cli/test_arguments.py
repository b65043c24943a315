"""Windows shells pass `~`, `%` and `*` on as they were typed."""

import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer.core

from yoten.cli import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    for name in ("report1.txt", "report[1].txt", "notes.md"):
        Path(name).write_text(f"The train in {name} was late.")


def test_on_windows_nothing_but_sources_is_expanded(monkeypatch):
    monkeypatch.setattr(typer.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    asked = ["compare", "report[1].txt", "--method", "lead", "-q", "*.md", "--output", "~/o.html"]
    monkeypatch.setattr(sys, "argv", ["yoten", *asked])
    with pytest.raises(SystemExit) as end:
        main()
    assert not end.value.code
    page = Path("o.html").read_text(encoding="utf-8")
    assert "<title>*.md</title>" in page
    assert "train in report[1].txt" in page


@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        ("*.txt", ["report1.txt", "report[1].txt"]),
        ("~/report?.txt", ["report1.txt"]),
        ("report[1].*", ["report[1].txt"]),
    ],
)
def test_wildcards_choose_sources(yoten, pattern, names):
    assert [each["id"] for each in yoten("documents", pattern, "--json").json["documents"]] == names
    assert yoten("import", "p.yoten", pattern, "--json").json["added"] == len(names)


def test_a_pattern_that_matches_nothing_is_named(yoten):
    assert "“*.pdf”" in yoten("documents", "*.pdf").err
