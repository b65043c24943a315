import pytest

from tests.builders import corpus_of
from yoten.project.project import Project
from yoten.workspace.workspace import Workspace


@pytest.fixture
def path(tmp_path):
    """A closed project whose corpus "Hotel" has three documents."""
    folder = tmp_path / "山田 花子 #1?"
    folder.mkdir()
    with Project.create(folder / "調査.yoten") as project:
        project.add_corpus("Hotel", corpus_of("Quiet room.", "Cold soup.", "Kind staff."))
        project.keep("brief", "saved")
        return project.path


@pytest.fixture
def project(path):
    with Project.open(path) as opened:
        yield opened


@pytest.fixture
def workspace(project):
    with Workspace(project) as opened:
        yield opened
