"""Removing means removed: these tests search the bytes of the file."""

import json
import random
import shutil
from dataclasses import replace

import pytest

import yoten
from tests.builders import corpus_of
from tests.project import fixture
from tests.project.test_reimporting import save
from yoten.brief.editing import BriefEditor
from yoten.brief.reports import brief_report
from yoten.cli.app import run_app
from yoten.corpus.documents import REMOVED, Corpus, Document
from yoten.export.brief import Brief, Item, finding
from yoten.export.clippings import Clipping, Passage, Provenance
from yoten.export.tables import Table
from yoten.messages import InputError, tr
from yoten.project.project import Project
from yoten.project.runs import read_run
from yoten.work import finish
from yoten.workspace.importing import import_files
from yoten.workspace.removing import Mention, mentions_of
from yoten.workspace.runs import load_run, save_run, update_run
from yoten.workspace.workspace import Workspace

SECRET = "Nurse Okonkwo mislaid my insulin."
ORIGIN = Provenance("terms", "Ward", "")


def traces(project, *words):
    """The project's folder would hold a journal too."""
    found = b"".join(file.read_bytes() for file in project.path.parent.iterdir()).lower()
    return [word for word in words or ("okonkwo", "insulin") if word.encode() in found]


def everything(project):
    with project.database.reading() as connection:
        tables = ("documents", "replaced", "runs", "queries", "kept")
        return [sorted(connection.execute(f"SELECT * FROM {table}")) for table in tables]


@pytest.fixture
def quoted(workspace):
    """The secret's quotation, which a brief holds beside an innocent one."""
    project = workspace.project
    project.add_corpus("Ward", corpus_of(SECRET, "The nurse was positive."))
    secret, plain = (each.quote(0, len(each.text)) for each in project.corpus("Ward"))
    clippings = (
        Clipping("Care", (Passage(secret), Passage(plain)), provenance=ORIGIN),
        Clipping("Okonkwo", table=Table("", ["Word"], [["insulin"], ["nurse"]]), provenance=ORIGIN),
    )
    note = Item("note", f"Ask about “{SECRET}” My own words stay.")
    project.keep("brief", Brief("", (*map(finding, clippings), note)))
    return secret


@pytest.mark.parametrize("whole", [False, True])
def test_every_kind_of_run_and_kept_value_loses_the_text_and_still_opens(tmp_path, whole):
    words = ("パン", "露天風呂も", "朝食のパンがおいしかった")
    with Workspace(
        Project.open(shutil.copy(fixture.FOLDER / "version-1.yoten", tmp_path))
    ) as open_:
        project = open_.project
        project.keep("links", [])  # the user's own typing of パン
        for run in project.runs():
            if run.kind == "clusters":
                project.remove_run(run.id)
        finish(open_.analyse(project.corpus("口コミ")))
        before, kinds = everything(project), len(project.runs())
        assert traces(project, *words) == list(words)
        ids = None if whole else [fixture.QUOTATION.document]
        told = [mention.describe() for mention in mentions_of(project, "口コミ", ids)]
        assert everything(project) == before
        assert {"Brief: 味", "Gold sentences", "Corrections"} <= set(told)
        assert ("Saved run: compare (all of it)" if whole else "Saved run: compare") in told

        project.remove_corpus("口コミ") if whole else project.remove_documents("口コミ", ids)
        assert traces(project, *words) == []
        assert len(project.runs()) == (0 if whole else kinds)
        for run in project.runs():
            kind = fixture.RUNS[run.kind]
            load_run(open_, run.id, type(kind.request), kind.result_type)
        for name, (kind, _) in fixture.KEPT.items():
            assert project.kept(name, kind, None) is not None
        project.undo()
        assert everything(project) == before


def test_the_brief_loses_only_what_came_from_the_document(project, quoted):
    project.add_query(SECRET)
    project.remove_documents("Ward", ["d0"])
    assert traces(project) == []
    care, table, note = brief_report(project.kept("brief", Brief, None)).parts
    assert [passage.quotation.text for passage in care.passages] == ["The nurse was positive."]
    assert [list(row) for row in table.table.rows] == [[REMOVED], ["nurse"]]
    assert note.text == f"Ask about “{REMOVED}.” My own words stay."


def test_quotations_stay_if_asked_or_if_another_corpus_has_the_document(project, quoted):
    before = project.kept("brief", Brief, None)
    project.remove_documents("Ward", ["d0"], keep_quotations=True)
    assert project.kept("brief", Brief, None) == before
    project.undo()
    project.add_corpus("Again", corpus_of(SECRET))
    project.remove_documents("Ward", ["d0"])
    assert project.kept("brief", Brief, None) == before


def test_undo_puts_quotations_back_into_a_brief_edited_meanwhile(project, quoted):
    editor = BriefEditor(project)
    items = editor.brief.items
    project.remove_documents("Ward", ["d0"])
    assert editor.catch_up()
    editor.insert(0, Item("heading", "New"))
    editor.save()
    project.undo()
    assert project.kept("brief", Brief, None).items == (Item("heading", "New"), *items)


def test_kinds_of_run_not_yet_written_are_covered(workspace, project, quoted):
    found = {"nodes": [{"text": "okonkwo"}], "by": {"Okonkwo": 1}, "mood": "positive"}
    kept = save_run(workspace, "network", "Ward", SECRET, {}, found)
    unsafe = save_run(workspace, "other", "Ward", "", {}, {"mood": "insulin"})
    chart = Clipping(png=b"\x89PNG\r\n", provenance=replace(ORIGIN, run=kept))
    project.keep("charts", [chart])
    project.remove_documents("Ward", ["d0"])
    assert traces(project) == []
    assert unsafe not in [run.id for run in project.runs()]
    left = {"nodes": [{"text": REMOVED}], "by": {REMOVED: 1}, "mood": "positive"}
    assert json.loads(read_run(project, kept)[1]) == left
    assert not project.kept("charts", list[Clipping], None)[0].png


@pytest.mark.parametrize("elsewhere", [False, True])
def test_work_still_running_cannot_write_the_text_back(workspace, project, quoted, elsewhere):
    old, editor = project.corpus("Ward"), BriefEditor(project)
    run = save_run(workspace, "test", old, "", {}, [])
    project.cache_for(old).put({"saved": b"insulin"})
    project.cache_for(old).put({"unsaved": b"insulin"})
    with Project.open(project.path) as other:
        (other if elsewhere else project).remove_documents("Ward", ["d0"])
    editor.rename("Late")
    late = (
        editor.save,
        lambda: save_run(workspace, "test", old, "", {}, [quoted]),
        lambda: update_run(workspace, run, [quoted]),
    )
    for write in late:
        if elsewhere:
            with pytest.raises(InputError):
                write()
        else:
            write()
    project.cache_for(old).put({"late": b"insulin"})
    project.cache_for(Corpus(old.documents[1:])).put({"fresh": b"innocent"})
    project.close()
    assert traces(project, "okonkwo", "insulin", "innocent") == ([] if elsewhere else ["innocent"])


def test_earlier_versions_go_with_their_document(workspace, project, tmp_path):
    for text in (SECRET, "Withdrawn."):
        finish(import_files(workspace, [save(tmp_path / "s.jsonl", "A.", text, "B.")], "R"))
    project.keep("gold", [project.replaced("R")[0].earlier.quote(6, 13)])
    project.remove_documents("R", ["s.jsonl:2"])
    assert traces(project) == []
    project.undo()
    assert [row.earlier.text for row in project.replaced("R")] == [SECRET]


def test_no_page_keeps_a_copy_of_a_row(project):
    rng = random.Random(0)
    rows = [Document(str(n), f"<{n}> " * rng.randint(1, 400), "en") for n in range(300)]
    project.add_corpus("Many", rows)
    gone = rng.sample(range(300), 200)
    for start in range(0, 200, 50):
        project.remove_documents("Many", [str(n) for n in gone[start : start + 50]])
    assert traces(project, *(f"<{n}> " for n in gone)) == []


def test_the_command_says_what_quotes_it_and_a_wrong_id_removes_nothing(project, quoted, capsys):
    def remove(*arguments):
        with pytest.raises(SystemExit) as end:
            run_app(["remove", str(project.path), "--corpus", "Ward", *arguments])
        return end.value.code, capsys.readouterr().out

    assert remove()[0] == remove("d0", "d9")[0] == 1
    assert "Brief: Care" in remove("d0", "--dry-run")[1]
    assert traces(project)
    assert json.loads(remove("d0", "--json")[1])["removed"] == 1
    assert traces(project) == []


def test_the_api_removes(project, quoted):
    with yoten.open_project(project.path, "Ward") as ward:
        assert ward.remove("d0")[0].title == "Care"
        assert len(ward.documents) == 1
    assert traces(project) == []


def test_an_item_that_yoten_titled_is_named_before_removal(project):
    project.add_corpus("Stays", list(corpus_of("The bed was hard.")))
    quotation = project.corpus("Stays").documents[0].quote(0, 17)
    title = tr("Complaints about {subject}", subject="bed")
    item = finding(Clipping(title, (Passage(quotation),), count=1))
    project.keep("brief", Brief(items=(item,)))
    assert Mention("Brief", "Complaints about bed") in mentions_of(project, "Stays")
