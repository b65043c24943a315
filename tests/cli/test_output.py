"""Output that has nowhere to go, and Ctrl+C, in a real process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

INTERRUPTED_WHILE_LOADING = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupt(event, details):
    if event == "import" and details[0] == "typer":
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
from yoten.cli import main
main(["--version"])
"""


def documents(tmp_path, output):
    (path := tmp_path / "a.txt").write_text("The room was clean.")
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [sys.executable, "-m", "yoten", "documents", path]
    return subprocess.run(command, stdout=output, stderr=subprocess.PIPE, env=buffered)


def test_a_reader_that_has_left_ends_the_command_quietly(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        ended = documents(tmp_path, pipe)
    assert (ended.returncode, ended.stderr) == (1, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
def test_a_full_disk_is_named_in_one_line(tmp_path):
    with Path("/dev/full").open("wb") as full:
        ended = documents(tmp_path, full)
    assert ended.returncode == 1
    assert ended.stderr == b"yoten: The output could not be written: No space left on device.\n"


def test_ctrl_c_while_the_command_loads_is_quiet():
    ended = subprocess.run([sys.executable, "-c", INTERRUPTED_WHILE_LOADING], capture_output=True)
    assert (ended.returncode, ended.stdout, ended.stderr) == (130, b"", b"")
