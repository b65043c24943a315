"""Every example in the manual runs, and every link leads somewhere."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.builders import corpus_of
from yoten.cli import main
from yoten.summaries import registry
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.work import finish

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "resources/yoten_resources/samples"
PAGES = {page.name: page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
# tests/meaning and tests/language run these against a local server.
DOWNLOADS = (["models", "install"], ["parsers", "install"])


def blocks(page, language):
    text = PAGES[page].read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def commands(page):
    text = PAGES[page].read_text(encoding="utf-8")
    lines = re.findall(r"^    (?:\.venv/bin/)?yoten (.*)", text, re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines]


@pytest.fixture
def examples(tmp_path, monkeypatch):
    shutil.copy(SAMPLES / "hotel-reviews.csv", tmp_path / "reviews.csv")
    shutil.copytree(SAMPLES / "marrow-flood", tmp_path / "flood")
    shutil.copytree(SAMPLES, tmp_path / SAMPLES.relative_to(ROOT))
    [task] = blocks("evaluation.md", "json")
    (tmp_path / "tasks.jsonl").write_text(json.dumps(json.loads(task)))
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", list(filter(commands, PAGES)))
def test_each_command_runs(page, examples, capsys):
    for words in (each for each in commands(page) if each[:2] not in DOWNLOADS):
        with pytest.raises(SystemExit) as end:
            main(words)
        printed = capsys.readouterr()
        assert not end.value.code, (words, printed.err)
        assert printed.out or printed.err


def test_the_python_example_runs(examples, capsys):
    [example] = blocks("reference.md", "python")
    exec(example, {})
    assert "朝食" in capsys.readouterr().out.splitlines()[-1]


def test_the_toy_method_summarises(workspace, monkeypatch):
    exec(blocks("architecture.md", "python")[0], names := {})
    monkeypatch.setitem(registry.METHODS, "longest", names["METHOD"])
    corpus = corpus_of("The room was small. The room had a very fine view of the old harbour.")
    result = finish(compare(workspace, corpus, CompareRequest("room", methods=("longest",))))
    assert "harbour" in max(result.summaries[0].sentences, key=lambda each: each.score).text


@pytest.mark.parametrize("page", [*PAGES.values(), ROOT / "CHANGELOG.md"], ids=lambda p: p.name)
def test_each_link_leads_to_a_page_and_heading(page):
    for name, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.is_file()
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
