"""Real misfortunes, in real processes. None may lose what was saved."""

import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.builders import as_given
from tests.project import mishaps
from yoten.corpus.documents import Corpus
from yoten.corpus.vocabulary import Vocabulary
from yoten.project import database
from yoten.project.database import ProjectError
from yoten.project.project import Project
from yoten.work import finish
from yoten.workspace.importing import import_files
from yoten.workspace.workspace import Workspace

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")


@contextmanager
def child(*arguments):
    """Run one of `mishaps`, and kill it on leaving the block."""
    command = [sys.executable, "-X", "utf8", mishaps.__file__, *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()
            process.stdout.read()  # on Windows that was a launcher, and Python ends a moment later


def told(*arguments):
    with child(*arguments) as process:
        return process.stdout.read().splitlines()


def test_a_kill_in_mid_save_keeps_the_previous_value(path):
    before = path.read_bytes()
    with child("killed_saving", path) as process:
        assert process.stdout.readline() == "ready\n"
    assert path.read_bytes() != before
    with Project.open(path) as project:
        assert project.kept("brief", str, "") == "saved"
    assert list(path.parent.iterdir()) == [path]


def test_a_kill_in_mid_import_leaves_whole_files_and_importing_again_finishes(path, tmp_path):
    small, large = tmp_path / "small.txt", tmp_path / "large.jsonl"
    small.write_text("One note.")
    large.write_text("".join(json.dumps({"text": f"{n} " * 900}) + "\n" for n in range(1200)))
    with child("killed_importing", path, small, large) as process:
        assert process.stdout.readline() == "ready\n"
    assert path.stat().st_size > 1_000_000

    with Workspace(Project.open(path)) as workspace:
        assert [d.id for d in workspace.project.corpus("Hotel")] == ["d0", "d1", "d2", "small.txt"]
        account = finish(import_files(workspace, [small, large], "Hotel"))
    assert (account.added, len(account.present)) == (1200, 1)


@pytest.mark.parametrize("commit", [2, 4, 5], ids=["words", "joining packs", "opinions"])
def test_a_kill_in_mid_analysis_loses_nothing_and_the_analysis_goes_on(path, commit):
    with child("killed_analysing", path, commit) as process:
        assert process.stdout.readline() == "ready\n"
    with Workspace(Project.open(path)) as workspace:
        assert workspace.project.kept("brief", str, "") == "saved"
        text = as_given(finish(workspace.analyse(workspace.project.corpus("Hotel"))))
        assert text.sentences == ["Quiet room.", "Cold soup.", "Kind staff."]
        assert finish(text.opinions()).statements.signs.tolist() == [1, -1, 1]
    assert list(path.parent.iterdir()) == [path]


def test_every_save_that_returned_survives_a_kill_at_any_moment(path):
    with child("saving_forever", path) as process:
        confirmed = {int(process.stdout.readline()) for _ in range(20)}
    with Project.open(path) as project:
        assert confirmed <= {query.id for query in project.queries()}
        assert {len(query.text) for query in project.queries()} == {50_000}


@posix
def test_a_full_disk_is_named_and_work_goes_on_once_there_is_room(path):
    corpus, brief, cache, copy, state, later = told("full_disk", path)
    assert all("is full" in message for message in (corpus, brief, copy))
    assert (cache, state, later) == ("done", "['Hotel'] saved", "done")
    assert list(path.parent.iterdir()) == [path]
    with Project.open(path) as project:
        assert (len(project.corpus("Hotel")), len(project.queries())) == (3, 1)


def test_a_failed_undo_can_be_tried_again(project):
    project.remove_query(project.add_query("q" * 100_000))
    with project.database.reading() as connection:
        connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(ProjectError, match="is full"):
        project.undo()
    connection.execute("PRAGMA max_page_count = 100000")
    project.undo()
    assert len(project.queries()) == 1


@posix
@pytest.mark.parametrize("file_mode", [0o444, 0o666])
def test_a_read_only_folder_can_be_read_and_saved_elsewhere(path, file_mode):
    # Not under tmp_path, which only its owner may enter.
    with tempfile.TemporaryDirectory() as locked, tempfile.TemporaryDirectory() as free:
        copy = Path(shutil.copy(path, locked))
        copy.chmod(file_mode)
        Path(locked).chmod(0o555)
        Path(free).chmod(0o777)
        count, change, cache, create, moved = told("read_only", copy, Path(free, "mine.yoten"))
        assert (count, cache, moved) == ("3", "done", "done")
        assert "read-only" in change
        assert "Permission denied" in create
        assert copy.read_bytes() == path.read_bytes()


def test_two_copies_writing_at_once_both_keep_their_work(project):
    with child("adding", project.path, "theirs") as process:
        assert process.stdout.readline() == "ready\n"
        print(file=process.stdin, flush=True)
        for number in range(15):
            project.add_corpus(f"mine{number}")
        assert process.wait() == 0
    project.refresh()
    assert len(project.corpora()) == 31


def test_a_second_copy_cannot_overwrite_an_edit_that_it_has_not_seen(project, path):
    with Project.open(path) as second:
        project.set_vocabulary(Vocabulary(terms=("first",)))
        with pytest.raises(ProjectError, match="Another copy"):
            second.set_vocabulary(Vocabulary(terms=("second",)))
        assert second.vocabulary == Vocabulary()
    with Project.open(path) as again:
        assert again.vocabulary.terms == ("first",)


def test_a_project_held_by_another_program_is_reported_as_busy(project, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    with closing(sqlite3.connect(project.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        project.cache_for(Corpus(())).put({"words": b"1"})
        assert not project.refresh()
        with pytest.raises(ProjectError, match="another program"):
            project.add_query("Noise?")
    project.add_query("Noise?")
    assert len(project.queries()) == 1


@posix
def test_saving_as_its_own_name_writes_a_file_that_was_replaced_meanwhile(project, path):
    Project.create(path.with_name("theirs.yoten")).close()
    path.with_name("theirs.yoten").replace(path)  # as a sync client does
    with pytest.raises(ProjectError, match="save the project elsewhere"):
        project.add_query("Lost?")
    project.save_as(path, replace=True)
    project.add_query("Noise?")
    with Project.open(path) as again:
        assert (len(again.corpus("Hotel")), len(again.queries())) == (3, 1)


@posix
def test_saving_as_the_name_that_the_open_file_was_moved_to_lets_work_go_on(project, path):
    project.save_as(path.rename(path.with_name("moved.yoten")), replace=True)
    project.add_query("Noise?")
    with Project.open(path.with_name("moved.yoten")) as again:
        assert len(again.queries()) == 1


def test_a_failed_save_as_leaves_its_target_the_journal_that_it_needs(path, monkeypatch):
    with child("killed_saving", path) as process:
        assert process.stdout.readline() == "ready\n"
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    assert len(before) == 2
    replace = Path.replace

    def in_use(draft, target):
        if target == path:
            raise PermissionError(13, "In use")
        return replace(draft, target)

    with Project.in_memory() as other:
        with monkeypatch.context() as patch, pytest.raises(ProjectError, match="In use"):
            patch.setattr(Path, "replace", in_use)
            other.save_as(path, replace=True)
        assert {file: file.read_bytes() for file in path.parent.iterdir()} == before
        other.save_as(path, replace=True)
    assert list(path.parent.iterdir()) == [path]
    with Project.open(path) as saved:
        assert saved.corpora() == []


def test_a_commit_waits_until_the_drive_has_it(project):
    with project.database.writing() as connection:
        asked = [connection.execute(f"PRAGMA {name}") for name in ("fullfsync", "synchronous")]
        assert [each.fetchone()[0] for each in asked] == [1, 3]


def assert_refused_untouched(path, cause):
    before = path.read_bytes()
    with pytest.raises(ProjectError, match=cause) as refusal:
        Project.open(path)
    assert path.name in str(refusal.value)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "not a Yoten project"),
        (lambda data: b"text,rating\nGood,5\n", "not a Yoten project"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:-100], "damaged"),
        (lambda data: data[:-4096] + b"\xff" * 4096, "damaged"),
        (lambda data: data[:100] + bytes(3996) + data[4096:], "damaged"),
        (lambda data: data.replace(b'{"en":3}', b'{"en":3]'), "damaged"),
    ],
)
def test_a_damaged_file_is_refused_and_left_untouched(path, damage, cause):
    path.write_bytes(damage(path.read_bytes()))
    assert_refused_untouched(path, cause)


def test_text_that_has_rotted_on_disk_is_never_quoted(path):
    path.write_bytes(path.read_bytes().replace(b"Cold soup.", b"Bold soup."))
    with Project.open(path) as project, pytest.raises(ProjectError, match="damaged"):
        project.corpus("Hotel")


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("PRAGMA user_version = 999", "newer version"),
        ("PRAGMA user_version = -1", "altered"),
        ("PRAGMA application_id = 7", "not a Yoten project"),
        ("CREATE TRIGGER t AFTER INSERT ON cache BEGIN DELETE FROM documents; END", "altered"),
        ("DROP TABLE kept; CREATE VIEW kept AS SELECT 'a' AS name, 'b' AS value", "altered"),
        ("ALTER TABLE queries ADD COLUMN c AS (length(name))", "altered"),
        ("DROP TABLE runs", "altered"),
    ],
)
def test_a_newer_or_altered_file_is_refused_and_left_untouched(path, statement, cause):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(statement)
    assert_refused_untouched(path, cause)


def test_a_missing_project_is_not_created_by_opening_it(tmp_path):
    with pytest.raises(ProjectError, match="no project at"):
        Project.open(tmp_path / "absent.yoten")
    assert list(tmp_path.iterdir()) == []
