"""`yoten self-test`: does this installation work?"""

import subprocess
import sys
import tempfile
from pathlib import Path

import typer

from yoten.cli.output import say, warn

_WINDOW_SECONDS = 300


def register(app: typer.Typer) -> None:
    app.command("self-test")(self_test_command)


def self_test_command() -> None:
    """Check this installation: its methods, models, file readers, projects and window."""
    from yoten.workspace.self_test import SelfTestError, check_engine

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        project = Path(folder) / "要点 self-test.yoten"
        try:
            for shown in check_engine(project):
                say(f"ok  {shown}")
            # In a process of its own, as users start it; and the engine never imports Qt.
            window = subprocess.run(
                [*_window_command(), "--self-test", project],
                capture_output=True,
                errors="replace",
                timeout=_WINDOW_SECONDS,
            )
            if window.returncode:
                raise SelfTestError(f"The window failed. {window.stderr}")
        except (SelfTestError, subprocess.TimeoutExpired) as error:
            warn(f"yoten: the self-test failed. {error}")
            raise typer.Exit(1) from None
    say("ok  the window ran a comparison and painted it")


def _window_command() -> list[str | Path]:
    if getattr(sys, "frozen", False):
        return [Path(sys.executable).with_stem("yoten-gui")]
    return [sys.executable, "-m", "yoten_gui"]
