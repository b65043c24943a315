import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.project import fixture
from yoten.project import schema
from yoten.project.database import ProjectError
from yoten.project.encoding import encode
from yoten.project.project import Project
from yoten.project.runs import read_run
from yoten.workspace.runs import CHANGED_SINCE, list_runs, load_run
from yoten.workspace.workspace import Workspace

FIRST_KINDS = {
    "compare",
    "opinions",
    "topics",
    "terms",
    "clusters",
    "search",
    "subtopics",
    "evaluate",
}
NEXT_STEP = ("ALTER TABLE queries ADD COLUMN note TEXT NOT NULL DEFAULT 'none'",)


@pytest.fixture(params=range(1, schema.latest_version() + 1))
def released(request, tmp_path):
    """The committed file of each format version, opened in a copy."""
    copy = shutil.copy(fixture.FOLDER / f"version-{request.param}.yoten", tmp_path)
    with Workspace(Project.open(copy)) as workspace:
        yield workspace


def assert_nothing_lost(stored, loaded, where=""):
    """Later releases may add fields, but may not drop or rename one."""
    if isinstance(stored, dict):
        for name, value in stored.items():
            assert name in loaded, f"{where}.{name}"
            assert_nothing_lost(value, loaded[name], f"{where}.{name}")
    elif isinstance(stored, list):
        for before, after in zip(stored, loaded, strict=True):
            assert_nothing_lost(before, after, where)
    else:
        assert stored == loaded, where


def plain(value):
    return json.loads(encode(value))


def test_a_released_project_opens_whole(released):
    project = released.project
    found = {info.name: project.corpus(info.name).documents for info in project.corpora()}
    assert found == fixture.CORPORA
    assert project.vocabulary == fixture.VOCABULARY
    assert [(query.name, query.text) for query in project.queries()] == [("朝食", fixture.QUERY)]
    with project.database.reading() as connection:
        kept = connection.execute("SELECT name, value FROM kept").fetchall()
    for name, stored in kept:
        loaded = project.kept(name, fixture.KEPT[name][0], None)
        assert_nothing_lost(json.loads(stored), plain(loaded), name)


def test_its_runs_reopen_with_every_field_and_their_documents_unchanged(released):
    assert {run.kind for run in list_runs(released)} >= FIRST_KINDS
    for run in list_runs(released):
        kind = fixture.RUNS[run.kind]
        loaded = load_run(released, run.id, type(kind.request), kind.result_type)
        stored = [json.loads(part) for part in read_run(released.project, run.id)]
        assert_nothing_lost(stored, plain(loaded), run.kind)
        assert run.stale != CHANGED_SINCE


def version(path):
    with closing(sqlite3.connect(path)) as connection:
        return schema.version_of(connection)


def test_a_later_release_migrates_the_file_once(path, monkeypatch):
    before = version(path)
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS, NEXT_STEP))
    for _ in range(2):
        with Project.open(path) as project, closing(sqlite3.connect(path)) as connection:
            project.add_query("Noise?")
            assert connection.execute("SELECT note FROM queries").fetchall()[-1] == ("none",)
            assert len(project.corpus("Hotel")) == 3
    assert version(path) == before + 1


def test_a_migration_that_fails_half_way_changes_nothing(path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS, (*NEXT_STEP, "DROP TABLE absent")))
    with pytest.raises(ProjectError):
        Project.open(path)
    assert path.read_bytes() == before


def test_an_old_file_that_cannot_be_written_is_read_through_a_copy(path, tmp_path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS, NEXT_STEP))
    monkeypatch.setattr("yoten.project.database.BUSY_SECONDS", 0.01)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        project = Project.open(path)
    with project:
        assert len(project.corpus("Hotel")) == 3
        with pytest.raises(ProjectError, match="read-only"):
            project.add_query("Noise?")
        project.save_as(tmp_path / "new.yoten")
        project.add_query("Noise?")
    assert path.read_bytes() == before
    assert version(tmp_path / "new.yoten") == schema.latest_version()
