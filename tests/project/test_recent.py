import pytest

from tests.builders import corpus_of
from yoten.messages import InputError
from yoten.project.project import Project
from yoten.workspace import recent


def names(project):
    return [info.name for info in project.corpora()]


def test_unnamed_work_is_there_at_the_next_launch_and_can_be_kept(tmp_path):
    with recent.startup_project() as first:
        first.add_corpus("Notes", corpus_of("x"))
    with recent.startup_project() as second:
        assert (recent.title_of(second), names(second)) == ("Unnamed project", ["Notes"])
        recent.keep_as(second, tmp_path / "Kept.yoten")
    with recent.startup_project() as third:
        assert (recent.title_of(third), names(third)) == ("Kept", ["Notes"])
    assert recent.recent_projects() == [tmp_path / "Kept.yoten"]


def test_a_second_copy_can_still_save_unnamed_work_that_the_first_has_kept(tmp_path):
    with recent.startup_project() as first, recent.startup_project() as second:
        second.add_corpus("Notes", corpus_of("x"))
        recent.keep_as(first, tmp_path / "First.yoten")
        try:
            second.add_query("Noise?")
        except InputError:  # the file has gone, which is said rather than hidden
            recent.keep_as(second, tmp_path / "Second.yoten")
            second.add_query("Noise?")
        saved = second.path
    with Project.open(saved) as project:
        assert (names(project), len(project.queries())) == (["Notes"], 1)


def test_unnamed_work_never_drops_off_the_list(tmp_path):
    recent.startup_project().close()
    paths = [tmp_path / f"{n}.yoten" for n in range(12)]
    for path in [*paths, paths[5]]:
        recent.remember(path)
    listed = recent.recent_projects()
    assert listed[:2] == [paths[5], paths[11]]
    assert listed[10:] == [recent.unnamed_path()]


def test_a_last_project_that_has_gone_is_named(path):
    recent.open_project(path).close()
    path.unlink()
    warnings = []
    with recent.startup_project(warnings.append) as project:
        assert project.path == recent.unnamed_path()
    assert warnings == [f"There is no project at {path}."]


@pytest.mark.parametrize("name", ["recent.json", "Unnamed.yoten"])
def test_garbage_in_the_data_folder_does_not_stop_the_launch(data_folder, name):
    data_folder.mkdir()
    (data_folder / name).write_bytes(b"\xff garbage")
    warnings = []
    with recent.startup_project(warnings.append) as project:
        project.add_corpus("Notes")
    if name == "Unnamed.yoten":
        assert (data_folder / name).read_bytes() == b"\xff garbage"
        assert "not saved until" in warnings[0]
