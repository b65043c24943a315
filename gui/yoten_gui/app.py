"""`yoten-gui [PATH]...`: start the window."""

import multiprocessing
import sys
from pathlib import Path

_USAGE = "Usage: yoten-gui [PATH]...\n\nOpen a .yoten project, or import files and folders."


def main() -> int:
    # A worker process of a frozen app starts here too, and must not load Qt.
    multiprocessing.freeze_support()
    if sys.argv[1:] in (["-h"], ["--help"]):
        print(_USAGE)
        return 0
    if sys.argv[1:2] == ["--self-test"] and len(sys.argv) == 3:
        from yoten_gui.shell import self_test

        return self_test.main(Path(sys.argv[2]))

    from yoten_gui.shell.application import Application

    return Application(sys.argv).run()
