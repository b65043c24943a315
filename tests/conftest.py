"""Settings for every test: no screen, seeded properties, and none of the user's own files."""

import os

import pytest
from hypothesis import HealthCheck, settings

from yoten.meaning import networks
from yoten.meaning.files import FOLDER_VARIABLE
from yoten.meaning.networks import installed_models
from yoten.workspace import recent
from yoten.workspace.workspace import Workspace

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("user") / "data"
    monkeypatch.setattr(recent, "data_folder", lambda: folder)
    return folder


@pytest.fixture(scope="session")
def network_outputs():
    return {}


@pytest.fixture(autouse=True)
def each_text_encoded_once(request, network_outputs, monkeypatch):
    """Many tests read the same samples. Those of the models themselves run every text anew."""
    run = networks._Network._run_one

    def remembered(network, pieces):
        if (key := tuple(pieces)) not in network_outputs:
            network_outputs[key] = run(network, pieces)
        return network_outputs[key]

    if request.path.parent.name != "meaning":
        monkeypatch.setattr(networks._Network, "_run_one", remembered)


@pytest.fixture
def workspace():
    with Workspace() as opened:
        yield opened


@pytest.fixture
def models(request):
    """The real encoder and reranker. Where set-up could not fetch them, the test is skipped."""
    if (installed := installed_models()) is None:
        stop = pytest.fail if os.environ.get("YOTEN_TESTS_NEED_MODELS") else pytest.skip
        stop(f"{request.node.name} needs the models: run “yoten models install”")
    return installed


@pytest.fixture
def no_models(tmp_path, monkeypatch):
    """The models' folder, on a computer where they were never installed."""
    folder = tmp_path / "山田 花子" / "models"
    monkeypatch.setenv(FOLDER_VARIABLE, str(folder))
    return folder
