"""`yoten-gui [PATH]...`: start the window."""

import multiprocessing
import sys


def main() -> int:
    # A worker process of a frozen app starts here too, and must not load Qt.
    multiprocessing.freeze_support()
    from yoten_gui.application import Application

    return Application(sys.argv).run()
