"""Settings for every test: no screen, seeded properties, and none of the user's own files."""

import os

import pytest
from hypothesis import HealthCheck, settings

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


@pytest.fixture
def workspace():
    with Workspace() as opened:
        yield opened
